//! Fishing: what bites, and whether a pull on the line lands it.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::catalog::{Bonus, Catalog, Use};
use super::chance::Chance;
use super::hero::Bonuses;
use super::ids::RoomId;
use super::pastime::PayRate;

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
    /// For a new hero; see [`Fish::worth`].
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

/// By the id of the fish.
pub(crate) type FishingLog = BTreeMap<String, Catches>;

/// A player's record with one kind of fish.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Catches {
    pub caught: u32,
    pub unsold: u32,
    pub longest: f64,
}

/// The stretch of the gauge, from 0 to 1, in which the marker must be stopped.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Target {
    pub from: f64,
    pub to: f64,
}

#[derive(Debug, Clone)]
pub(crate) struct Bite {
    pub fish: String,
    pub target: Target,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Catch {
    pub fish: String,
    pub count: u32,
    pub centimetres: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum FishingNews {
    Waiting,
    Bite(Target),
    Caught(Catch),
    Escaped,
    Stopped,
}

impl FishingRules {
    pub fn roll_wait(&self, bonuses: &Bonuses, rng: &mut impl Rng) -> f64 {
        rng.between(self.wait) * bonuses.less(Bonus::FishingTime)
    }

    pub fn roll_bite(&self, room: RoomId, rng: &mut impl Rng) -> Option<Bite> {
        let here = self.fish.iter().filter(|(_, fish)| fish.lives_in(room));
        let (id, fish) = rng.weighted(here.map(|entry| (entry, entry.1.weight)))?;
        let width = fish.target / 100.0;
        // The marker starts at 0, so the target keeps clear of it while there is room.
        let from = rng.between(((1.0 - width).min(0.3), 1.0 - width));
        Some(Bite { fish: id.clone(), target: Target { from, to: from + width } })
    }

    /// Where the marker is, `seconds` after the bite: it sweeps from 0 to 1 and back.
    pub fn marker(&self, seconds: f64) -> f64 {
        1.0 - ((seconds / self.sweep_seconds).rem_euclid(2.0) - 1.0).abs()
    }

    /// What comes out of the water when the line is pulled `reeled` seconds after the bite, or left alone.
    pub fn land(&self, bite: Bite, reeled: Option<f64>, bonuses: &Bonuses, rng: &mut impl Rng) -> Option<Catch> {
        let landed = match reeled {
            Some(seconds) => (bite.target.from..=bite.target.to).contains(&self.marker(seconds)),
            None => rng.percent(self.idle_chance),
        };
        let centimetres = rng.between(self.fish.get(&bite.fish).filter(|_| landed)?.centimetres).round();
        Some(Catch { fish: bite.fish, count: 1 + u32::from(rng.percent(bonuses.get(Bonus::DoubleCatch))), centimetres })
    }
}

impl Catalog {
    /// The rooms that have a pond.
    pub fn ponds(&self) -> impl Iterator<Item = RoomId> + Clone {
        self.rooms.iter().filter(|(_, room)| room.thing_for(&Use::Pond).is_some()).map(|(id, _)| *id)
    }
}

impl Fish {
    pub fn lives_in(&self, room: RoomId) -> bool {
        self.rooms.is_empty() || self.rooms.contains(&room)
    }

    /// The points that one sells for.
    pub fn worth(&self, rate: PayRate) -> u32 {
        rate.pay(self.price)
    }
}

impl Catches {
    pub fn add(&mut self, catch: &Catch) {
        self.caught = self.caught.saturating_add(catch.count);
        self.unsold = self.unsold.saturating_add(catch.count);
        self.longest = self.longest.max(catch.centimetres);
    }
}
