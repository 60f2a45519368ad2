//! Achievements and goals.

use serde::{Deserialize, Serialize};

use super::section::*;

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

pub(super) const SECTION: Section = Section {
    limits: &[("achievements|goals", Count(0, MANY)), ("achievements|goals.*.reach", Between(1.0, u64::MAX as f64))],
    references: &[("achievements|goals.*.sprite", SPRITE)],
    texts: &[
        ("achievements.*.category", Naming::Heading("achievement-category")),
        ("achievements|goals.*.name|about", Naming::Path),
    ],
    ..Section::EMPTY
};
