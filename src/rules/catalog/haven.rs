//! The Haven's rooms, and the Stormbreaker that is forged there.

use indexmap::IndexMap;
use serde::Deserialize;

use super::section::*;
use super::{Bonus, Catalog};
use crate::rules::discovery::Discovery;
use crate::rules::graph;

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

pub(super) const SECTION: Section = Section {
    limits: &[
        ("haven.discovery.chance|per_rank", FRACTION),
        ("haven.rooms", Count(0, 255)),
        ("haven.rooms.*.at.*", PIXELS),
        ("haven.rooms.*.tiers", Count(1, 10)),
        ("haven.rooms.*.tiers.*.1", FIGURE),
    ],
    references: &[
        ("haven.rooms.*.sprite", SPRITE),
        ("haven.rooms.*.parents.*", Entry("haven.rooms", "Haven room")),
        ("haven.stormbreaker.sprite", SPRITE),
    ],
    texts: &[("haven.rooms.*.name", Naming::Path)],
    flaws,
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let rooms = &catalog.haven.rooms;
    let id = |index| rooms.get_index(index).map_or("", |(id, _)| id.as_str());
    let parents: Vec<Vec<usize>> =
        rooms.values().map(|room| room.parents.iter().filter_map(|id| rooms.get_index_of(id)).collect()).collect();
    let flaw = |ring: Vec<usize>| {
        let message = format!("these rooms wait for each other: {}", graph::describe_loop(&ring, id));
        let flaw = Flaw::error(&[&"haven", &"rooms"], message, "remove one of them from the other's `parents`");
        ring.iter().rev().fold(flaw, |flaw, &index| flaw.at(&[id(index), "parents"]))
    };
    graph::loops(&parents).into_iter().map(flaw).collect()
}
