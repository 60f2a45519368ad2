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
