//! The hero's home: a tree of rooms bought with ranks.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::catalog::{Bonus, Catalog};
use super::discovery::Discovery;
use super::graph;
use super::hero::Bonuses;
use crate::rules::refusal::Refusal;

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

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Haven {
    pub discovered: bool,
    /// The tier of each room that has been built, from 1.
    pub tiers: BTreeMap<String, u8>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BuildRefusal {
    #[error("You have not found the Haven yet.")]
    Undiscovered,
    #[error("The Haven has no such room.")]
    NoSuchRoom,
    #[error("Build the {0} first.")]
    NeedsParent(String),
    #[error("That room is finished.")]
    Finished,
    #[error("That costs {0} PR.")]
    TooDear(u32),
}

impl From<BuildRefusal> for Refusal {
    fn from(why: BuildRefusal) -> Self {
        let coded = |code| Self::new(code, &why);
        match &why {
            BuildRefusal::Undiscovered => coded("haven-undiscovered"),
            BuildRefusal::NoSuchRoom => coded("haven-no-such-room"),
            BuildRefusal::NeedsParent(room) => coded("haven-needs-room").with_text("thing", room),
            BuildRefusal::Finished => coded("haven-room-finished"),
            BuildRefusal::TooDear(ranks) => coded("too-few-ranks").with_number("ranks", *ranks),
        }
    }
}

impl Haven {
    pub fn tier(&self, room: &str) -> usize {
        self.tiers.get(room).copied().unwrap_or(0).into()
    }

    /// The price of a room's next tier, if it may be built.
    pub fn price(&self, rules: &HavenRules, id: &str) -> Result<u32, BuildRefusal> {
        if !self.discovered {
            return Err(BuildRefusal::Undiscovered);
        }
        let room = rules.rooms.get(id).ok_or(BuildRefusal::NoSuchRoom)?;
        if let Some(parent) = room.parents.iter().find(|parent| self.tier(parent) == 0) {
            return Err(BuildRefusal::NeedsParent(rules.rooms.get(parent).map_or(parent, |room| &room.name).clone()));
        }
        room.tiers.get(self.tier(id)).map(|(price, _)| *price).ok_or(BuildRefusal::Finished)
    }

    pub fn build(&mut self, rules: &HavenRules, id: &str, rank: &mut u32) -> Result<(), BuildRefusal> {
        let price = self.price(rules, id)?;
        *rank = rank.checked_sub(price).ok_or(BuildRefusal::TooDear(price))?;
        *self.tiers.entry(id.to_owned()).or_default() += 1;
        Ok(())
    }

    pub fn bonuses(&self, rules: &HavenRules) -> Bonuses {
        let built = rules.rooms.iter().filter_map(|(id, room)| {
            let (_, amount) = room.tiers.iter().take(self.tier(id)).next_back()?;
            Some((room.bonus, *amount))
        });
        built.collect()
    }
}
