//! Things that grow wild at fixed spots: the first to come takes one, and it grows back.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::chance::Chance;
use super::clock::WorldClock;
use super::ids::GoodsId;
use super::site::{SOME_ITEM, is_within};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Find {
    pub item: GoodsId,
    /// Real minutes until it is back.
    pub minutes: (f64, f64),
    /// The town hours between which it is there.
    #[serde(default)]
    pub hours: Option<(f64, f64)>,
    /// Left alone, it turns into each of these in turn, after so many more minutes.
    #[serde(default)]
    pub ripens: Vec<(GoodsId, (f64, f64))>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FindSpot {
    pub kind: String,
    pub x: f32,
    pub y: f32,
}

/// The world times at which a spot's find appears, and at which it ripens each time.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Growth(Vec<f64>);

impl Find {
    /// For one that appears `after` so many minutes.
    fn growth(&self, after: f64, now: f64, rng: &mut impl Rng) -> Growth {
        let waits = [after].into_iter().chain(self.ripens.iter().map(|(_, minutes)| rng.between(*minutes)));
        let times = waits.scan(now, |time, minutes| {
            *time += 60.0 * minutes;
            Some(*time)
        });
        Growth(times.collect())
    }

    pub fn first_growth(&self, now: f64, rng: &mut impl Rng) -> Growth {
        self.growth(0.0, now, rng)
    }

    pub fn regrowth(&self, now: f64, rng: &mut impl Rng) -> Growth {
        self.growth(rng.between(self.minutes), now, rng)
    }

    /// What is there to be taken.
    pub fn item_at(&self, Growth(times): &Growth, clock: &WorldClock) -> Option<GoodsId> {
        let items = [self.item].into_iter().chain(self.ripens.iter().map(|(item, _)| *item));
        let reached = items.zip(times).take_while(|(_, time)| **time <= clock.seconds).last();
        reached.map(|(item, _)| item).filter(|_| is_within(self.hours, clock.town.hours()))
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DropRules {
    /// How long a dropped item lies before it is swept up.
    pub seconds: f64,
    pub most_in_a_room: usize,
    pub undroppable: Vec<GoodsId>,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("finds", Count(0, MANY)),
        ("finds.*.minutes", Rising),
        ("finds.*.hours.*", HOUR),
        ("finds.*.ripens", Count(0, 16)),
        ("finds.*.ripens.*.1", Rising),
        ("drops.most_in_a_room", Between(1.0, 1000.0)),
        ("finds|drops.**", FIGURE),
    ],
    references: &[("finds.*.item", SOME_ITEM), ("finds.*.ripens.*.0", SOME_ITEM)],
    ..Section::EMPTY
};
