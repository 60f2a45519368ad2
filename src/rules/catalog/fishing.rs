//! Fishing. No figure here is negative, every range has its low end first, and every chance is a percentage.

use indexmap::IndexMap;
use serde::Deserialize;

use super::section::*;
use crate::rules::ids::RoomId;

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

pub(super) const SECTION: Section = Section {
    limits: &[
        ("fishing.wait", Rising),
        ("fishing.wait.*", Between(0.5, HUGE)),
        ("fishing.bite_seconds|sweep_seconds", Between(0.01, HUGE)),
        ("fishing.idle_chance", PERCENT),
        ("fishing.fish.*.target", PERCENT),
        ("fishing.fish.*.centimetres", Rising),
        ("fishing.**", FIGURE),
    ],
    references: &[("fishing.fish.*.sprite", SPRITE), ("fishing.fish.*.rooms.*", ROOM)],
    texts: &[("fishing.fish.*.name", Naming::Path)],
    ..Section::EMPTY
};
