//! Dungeons, fishing, races, the Haven, and the milestones that mark progress. No figure here is negative, every
//! range has its low end first, and every chance is a percentage from 0 to 100.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::Bonus;
use crate::rules::discovery::Discovery;
use crate::rules::ids::RoomId;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dungeon {
    /// At least one.
    pub monsters: Vec<String>,
    pub elite: String,
    pub boss: String,
    pub new_room_seconds: f64,
    pub cleared_room_seconds: f64,
    /// Points in a chest and for the boss, in ordinary bounties of the zone that the dungeon matches.
    pub treasure_bounties: f64,
    pub boss_bounties: f64,
    /// The hero takes one size up at each of these levels, and one for every `ranks_per_size` (at least 1) ranks.
    pub size_levels: Vec<u32>,
    pub ranks_per_size: u32,
    /// The chance of one size smaller, and again of one larger.
    pub size_luck: f64,
    /// From smallest to largest; at least one.
    pub sizes: Vec<DungeonSize>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DungeonSize {
    /// Cells along a side, from 3 to 15.
    pub grid: u8,
    /// At least `treasure + 3`, and no more than fit the grid.
    pub rooms: (u32, u32),
    pub treasure: u32,
    /// Steps by which a chest's gear is rarer.
    pub rarity: u8,
    /// Bonus XP for the boss, times the hero's XP rate.
    pub xp: (f64, f64),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FishingRules {
    /// Seconds from the cast to a bite; at least 0.5.
    pub wait: (f64, f64),
    /// Seconds that a fish stays on the hook; above 0.
    pub bite_seconds: f64,
    /// Seconds for the marker to cross the gauge; above 0.
    pub sweep_seconds: f64,
    /// The chance of landing a fish that nobody reels in.
    pub idle_chance: f64,
    pub fish: IndexMap<String, Fish>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fish {
    pub name: String,
    pub sprite: String,
    /// How often it bites, against the others in the pond.
    pub weight: f64,
    /// The percentage of the gauge that lands it.
    pub target: f64,
    pub price: u32,
    /// Times the hero's prestige multiplier.
    pub xp: f64,
    pub centimetres: (f64, f64),
    /// Where it lives; every pond if empty.
    #[serde(default)]
    pub rooms: Vec<RoomId>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Race {
    pub name: String,
    pub room: RoomId,
    /// The x at which the runner starts, on the ground.
    pub start: f32,
    /// Passed in order; at least one.
    pub checkpoints: Vec<(f32, f32)>,
    /// The times to beat, fastest first and none above 120 s. Each medal pays its prize once.
    pub gold: Medal,
    pub silver: Medal,
    pub bronze: Medal,
    /// For the first medal-winning run of each town day.
    pub daily_prize: u32,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Medal {
    pub seconds: f64,
    pub prize: u32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HavenRules {
    pub discovery: Discovery,
    pub rooms: IndexMap<String, HavenRoom>,
    pub stormbreaker: Stormbreaker,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HavenRoom {
    pub name: String,
    pub sprite: String,
    /// Where it stands on the `haven_backdrop` sprite.
    pub at: (f32, f32),
    /// Rooms that must be built first; no loops.
    #[serde(default)]
    pub parents: Vec<String>,
    pub bonus: Bonus,
    /// Each tier's price in ranks and its amount, which replaces the tier before; from 1 to 10 tiers.
    pub tiers: Vec<(u32, f64)>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stormbreaker {
    pub sprite: String,
    /// Ranks.
    pub price: u32,
}

/// An achievement or a goal: it is met when `stat` has come to `reach`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Milestone {
    pub name: String,
    /// `{bakery}`, `{hero}` and the names of the other key bindings stand for the player's own keys.
    pub about: String,
    pub sprite: String,
    /// The heading that an achievement is listed under.
    #[serde(default)]
    pub category: String,
    pub stat: Stat,
    /// At least 1.
    pub reach: u64,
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
