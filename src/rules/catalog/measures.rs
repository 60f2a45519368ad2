//! The quantities that content names: what it can improve, and what it can ask a player to reach.

use serde::{Deserialize, Serialize};

/// What Haven rooms and timed boosts improve. Amounts are percentages, except where noted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Bonus {
    Damage,
    Defence,
    AttackSpeed,
    /// Percentage points.
    Crit,
    DoubleStrike,
    HealTime,
    HealSpeed,
    Xp,
    AwayXp,
    Drops,
    /// Percentage points moved out of Common.
    Rarity,
    FishingTime,
    DoubleCatch,
    RacePrize,
    /// Pieces of gear kept through prestige.
    Vault,
    /// Above 0, the Stormbreaker can be forged.
    Forge,
}

#[cfg(feature = "client")]
impl Bonus {
    /// The id of the line that describes it.
    pub fn line(self) -> &'static str {
        match self {
            Self::Damage => "bonus-damage",
            Self::Defence => "bonus-defence",
            Self::AttackSpeed => "bonus-attack-speed",
            Self::Crit => "bonus-crit",
            Self::DoubleStrike => "bonus-double-strike",
            Self::HealTime => "bonus-heal-time",
            Self::HealSpeed => "bonus-heal-speed",
            Self::Xp => "bonus-xp",
            Self::AwayXp => "bonus-away-xp",
            Self::Drops => "bonus-drops",
            Self::Rarity => "bonus-rarity",
            Self::FishingTime => "bonus-fishing-time",
            Self::DoubleCatch => "bonus-double-catch",
            Self::RacePrize => "bonus-race-prize",
            Self::Vault => "bonus-vault",
            Self::Forge => "bonus-forge",
        }
    }
}

/// What a player's journal counts. None of these ever falls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Stat {
    Coins,
    /// Points.
    Invested,
    /// Completed upgrades that the player paid towards.
    UpgradesFunded,
    Purchases,
    Warps,
    Kills,
    Bosses,
    ZonesCleared,
    HighestLevel,
    Prestiges,
    HighestRank,
    /// The bakery's total as a power of ten.
    CookiePower,
    Buildings,
    BuildingLevels,
    BlacksmithFound,
    EnhanceAttempts,
    HighestEnhancement,
    /// The best level that all seven slots have held at once.
    FullEnhancement,
    HavenFound,
    HavenRooms,
    Stormbreaker,
    Fish,
    FishKinds,
    Races,
    GoldMedals,
    Dungeons,
    LastBoss,
}

#[cfg(feature = "client")]
impl Stat {
    /// Those on the hero's Stats page, under their headings. Each text is the id of a line.
    pub const LIFETIME: [(&str, &[(Self, &str)]); 2] = [
        (
            "stats-adventure",
            &[
                (Self::Kills, "stats-kills"),
                (Self::Bosses, "stats-bosses"),
                (Self::Dungeons, "stats-dungeons"),
                (Self::HighestLevel, "stats-level"),
                (Self::HighestRank, "stats-rank"),
                (Self::Prestiges, "stats-prestiges"),
                (Self::HavenRooms, "stats-haven-rooms"),
            ],
        ),
        (
            "stats-town",
            &[
                (Self::Coins, "stats-coins"),
                (Self::Invested, "stats-invested"),
                (Self::UpgradesFunded, "stats-funded"),
                (Self::Purchases, "stats-purchases"),
                (Self::Warps, "stats-warps"),
                (Self::Fish, "stats-fish"),
                (Self::Races, "stats-races"),
            ],
        ),
    ];
}
