//! Where the community's things stand in each room. Positions are art pixels.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::catalog::Catalog;
use super::catalog::section::*;
use super::finds::FindSpot;
use super::ids::RoomId;
use super::movement::ART_SCALE;
use super::treasure::Treasure;

/// Each map but the first goes by the number that the wire and the save know the thing by.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Site {
    pub counters: IndexMap<String, Counter>,
    pub plots: BTreeMap<u8, f32>,
    pub building_spots: BTreeMap<u8, f32>,
    pub finds: BTreeMap<u8, FindSpot>,
    pub treasures: BTreeMap<u8, Treasure>,
    pub switches: BTreeMap<u8, (f32, f32)>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Counter {
    pub is: Service,
    /// A mailbox with news shows the sprite of this name with `_full` at its end, if there is one.
    pub sprite: String,
    pub x: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Service {
    Bank,
    Storage,
    Mailbox,
    Board,
    Clans,
    Notices,
    Stove,
}

impl Site {
    /// The x of each place where a slime stands a while.
    pub fn stations(&self) -> impl Iterator<Item = f32> {
        let spots = self.plots.values().chain(self.building_spots.values()).copied();
        spots.chain(self.counters.values().map(|it| it.x)).chain(self.switches.values().map(|(x, _)| *x))
    }
}

impl Catalog {
    pub fn has_counter(&self, room: RoomId, service: Service) -> bool {
        self.site(room).is_some_and(|site| site.counters.values().any(|counter| counter.is == service))
    }

    pub fn site(&self, room: RoomId) -> Option<&Site> {
        self.sites.get(&room)
    }
}

/// A place in art pixels, as the wire gives it.
pub(crate) fn on_the_wire(x: f32, y: f32) -> (u16, u16) {
    ((x / ART_SCALE) as u16, (y / ART_SCALE) as u16)
}

/// Whether `hour` lies from the first of `hours` up to the second, which may be on the next day.
pub(crate) fn is_within(hours: Option<(f64, f64)>, hour: f64) -> bool {
    hours.is_none_or(|(from, to)| if from <= to { (from..to).contains(&hour) } else { !(to..from).contains(&hour) })
}

/// An item that an older mod may have removed.
pub(super) const SOME_ITEM: Target = Preferably("items", "item");

pub(super) const SECTION: Section = Section {
    limits: &[
        ("sites", Count(0, MANY)),
        ("sites.*.counters", Count(0, 100)),
        ("sites.*.plots|building_spots|finds|treasures|switches", Keys(1, 255)),
        ("sites.*.treasures.*.hours.*", HOUR),
        ("sites.*.treasures.*.cage.switches", Count(1, 16)),
        ("sites.**", Between(0.0, 65_535.0)),
    ],
    references: &[("sites.*.counters.*.sprite", SPRITE), ("sites.*.finds.*.kind", Entry("finds", "find"))],
    flaws: super::treasure::flaws,
    ..Section::EMPTY
};
