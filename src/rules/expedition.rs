//! What the dungeon and the Storm Spire share: halls that a party walks through, and the doors between them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::catalog::{Catalog, Linear, Room, Tier, Use, Zone};
use super::fight::Mettle;
use super::hero::{CHOICES, Talent};
use super::ids::RoomId;

pub(crate) const HALL_WIDTH: f32 = 1280.0;
/// Where a party comes into a hall, and where the middle of its doors stands, in art pixels.
pub(crate) const HALL_ENTRY: f32 = 220.0;
const DOORS_MIDDLE: f32 = 900.0;
const DOOR_SPACING: f32 = 190.0;
/// The stretch over which guards are spread.
const GUARDED: (f32, f32) = (480.0, 1180.0);
pub(crate) const MOST_DOORS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Venture {
    Dungeon,
    Spire,
}

/// What hangs over a door.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sign {
    Fight,
    Treasure,
    Rest,
    Elite,
    Boss,
    Home,
    Deeper,
    Up,
}

/// Where one of a hall's `count` doors stands.
pub(crate) fn door_x(index: usize, count: usize) -> f32 {
    DOORS_MIDDLE + DOOR_SPACING * (index as f32 - (count as f32 - 1.0) / 2.0)
}

pub(crate) fn guard_x(index: usize, count: usize) -> f32 {
    GUARDED.0 + (GUARDED.1 - GUARDED.0) * (index as f32 + 0.5) / count as f32
}

/// One screen wide.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hall {
    /// That of the gate's room if left out.
    #[serde(default)]
    pub scenery: Option<String>,
    /// Each a list of platforms. Halls take them in turn.
    #[serde(default)]
    pub layouts: Vec<Vec<(f32, f32)>>,
}

/// The rules of every dungeon.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DelvingRules {
    pub hall: Hall,
    /// The percentages of a maze's rooms that are rests, and that hold further elites.
    pub rest_percent: f64,
    pub elite_percent: f64,
    /// The monsters in a room that is walked; from 1 to 6. A hero that explores by itself meets one.
    pub pack: usize,
    /// The percentage of health that clearing a room gives back. A rest gives all.
    pub mend_percent: f64,
    /// Multiplied in once for each level down.
    pub deeper: Mettle,
    /// Going deeper stakes this percentage of the boss's chest, and the next boss gives it back that many times.
    pub stake_percent: f64,
    pub stake_return: f64,
    /// At least three.
    pub boons: IndexMap<String, Talent>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpireRules {
    pub name: String,
    /// Its gate, which stands in the room of the last zone.
    pub sprite: String,
    pub x: f32,
    pub hall: Hall,
    /// The monsters on a floor, besides its crowned one; at most 6.
    pub pack: usize,
    /// The first floor is like the last zone's last area, and this is multiplied in once for each above it.
    pub higher: Mettle,
    /// Every such floor has a boss and a twist, and a climb can start just above it; at least 1.
    pub twist_every: u32,
    /// They come in turn; at least one.
    pub twists: IndexMap<String, Twist>,
    /// For a new best, by its floor.
    pub ranks: Linear,
    /// Points on each floor's chest, in the zone's bounties.
    pub chest_bounties: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Twist {
    pub name: String,
    pub about: String,
    #[serde(default)]
    pub mettle: Mettle,
    /// How many bosses there are, from 1 to 3, and how many ordinary monsters with them, up to 6.
    pub bosses: usize,
    #[serde(default)]
    pub escort: usize,
}

/// A hero's record in the Spire.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ascent {
    /// The highest floor cleared.
    pub best: u32,
}

impl SpireRules {
    pub fn twist(&self, floor: u32) -> Option<&Twist> {
        let turn = floor.is_multiple_of(self.twist_every.max(1)).then(|| floor / self.twist_every.max(1))?;
        self.twists.get_index(turn.checked_sub(1)? as usize % self.twists.len().max(1)).map(|(_, twist)| twist)
    }

    /// Where a climb begins for a hero with that record.
    pub fn first_floor(&self, Ascent { best }: Ascent) -> u32 {
        (best - best % self.twist_every.max(1)).saturating_add(1)
    }

    /// Who guards a floor. The zones take turns to send their monsters.
    pub fn guards<'a>(&self, floor: u32, catalog: &'a Catalog) -> Vec<(&'a [String], Tier)> {
        let zone = |turn: usize| &catalog.zones[turn % catalog.zones.len()];
        let crowd = |count| std::iter::repeat_n((&zone(floor as usize).monsters[..], Tier::Ordinary), count);
        let Some(twist) = self.twist(floor) else {
            return crowd(self.pack).chain([(&zone(floor as usize).monsters[..], Tier::Elite)]).collect();
        };
        let first = (floor / self.twist_every.max(1)) as usize - 1;
        let boss = |turn| (std::slice::from_ref(&zone(first + turn).boss), Tier::DungeonBoss);
        (0..twist.bosses).map(boss).chain(crowd(twist.escort)).collect()
    }

    pub fn mettle(&self, floor: u32) -> Mettle {
        let twist = self.twist(floor).map(|twist| twist.mettle).unwrap_or_default();
        self.higher.compounded(floor.saturating_sub(1)).times(twist)
    }
}

impl Catalog {
    /// The room in which the Spire's gate stands, and that room's zone.
    pub fn summit(&self) -> Option<(RoomId, &Zone)> {
        self.rooms.keys().find_map(|room| Some((*room, self.zone_in(*room).filter(|(_, zone)| zone.last)?.1)))
    }

    /// Where a party comes out again in `room`.
    pub fn gate_x(&self, venture: Venture, room: RoomId) -> f32 {
        let Some(room) = self.rooms.get(&room) else { return HALL_ENTRY };
        match venture {
            Venture::Dungeon => room.thing_for(&Use::Dungeon).map_or(HALL_ENTRY, |gate| gate.x),
            Venture::Spire => self.spire.x.min(room.width - HALL_ENTRY),
        }
    }

    /// The map of an expedition's hall of that `number`, behind the gate in `outside`.
    pub fn hall(&self, venture: Venture, number: u32, outside: RoomId) -> Room {
        let (hall, name) = match venture {
            Venture::Dungeon => (&self.delving.hall, self.room_name(outside)),
            Venture::Spire => (&self.spire.hall, self.spire.name.clone()),
        };
        let (outside, own) =
            (self.rooms.get(&outside), hall.scenery.clone().filter(|id| self.scenery.contains_key(id)));
        Room {
            width: HALL_WIDTH,
            scenery: own.or_else(|| outside?.scenery.clone()),
            songs: outside.and_then(|room| room.songs),
            platforms: hall.layouts.get(number as usize % hall.layouts.len().max(1)).cloned().unwrap_or_default(),
            ..Room::bare(name)
        }
    }
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("delving|spire.hall.layouts", Count(0, 100)),
        ("delving|spire.hall.layouts.*", Count(0, 100)),
        ("delving.rest_percent|elite_percent|mend_percent|stake_percent", PERCENT),
        ("delving.pack", Between(1.0, 6.0)),
        ("delving.boons", Count(CHOICES, 255)),
        ("delving|spire.deeper|higher.*", Between(1.0, 10.0)),
        ("spire.name", Bytes(1, WIRE_TEXT)),
        ("spire.x", Between(0.0, 10_000.0)),
        ("spire.pack", Between(0.0, 6.0)),
        ("spire.twist_every", AT_LEAST_ONE),
        ("spire.twists", NOT_EMPTY),
        ("spire.twists.*.bosses", Between(1.0, 3.0)),
        ("spire.twists.*.escort", Between(0.0, 6.0)),
        ("spire.twists.*.mettle.haste", Between(0.1, 10.0)),
        ("delving|spire.**", FIGURE),
    ],
    references: &[
        ("delving.boons.*.sprite", SPRITE),
        ("spire.sprite", SPRITE),
        ("delving|spire.hall.scenery", Preferably("scenery", "scenery")),
    ],
    texts: &[
        ("delving.boons.*.name", Naming::Path),
        ("spire.name", Naming::Path),
        ("spire.twists.*.name|about", Naming::Path),
    ],
    ..Section::EMPTY
};
