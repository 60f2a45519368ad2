//! Rooms and what stands in them. Positions are art pixels from the top left; feet rest on the ground at y = 600.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::section::*;
use super::{Catalog, Rgb, one};
use crate::rules::ids::{GoodsId, RoomId};
use crate::rules::script::{self, Condition};

pub(crate) const RESIDENT_LINE: &str = "resident";

/// A place on the ground of a room.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spot {
    pub room: RoomId,
    /// Art pixels from the room's left edge.
    pub x: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Room {
    pub name: String,
    /// From 1280 to 10000.
    #[serde(default = "screen_width")]
    pub width: f32,
    /// Without scenery the room is drawn as the `stand_in` scenery, with a way home.
    #[serde(default)]
    pub scenery: Option<String>,
    #[serde(default)]
    pub zone: Option<String>,
    /// The songs for day and for night, unless a music changer has chosen others.
    #[serde(default)]
    pub songs: Option<(u8, u8)>,
    /// The rooms reached by walking off either edge.
    #[serde(default)]
    pub left: Option<RoomId>,
    #[serde(default)]
    pub right: Option<RoomId>,
    /// The middle of each platform's walking surface.
    #[serde(default)]
    pub platforms: Vec<(f32, f32)>,
    /// Each coin's centre and its worth in points; at most 255 coins.
    #[serde(default)]
    pub coins: Vec<(f32, f32, u32)>,
    /// Drawn in this order, from back to front.
    #[serde(default)]
    pub things: IndexMap<String, Thing>,
    /// By name.
    #[serde(default)]
    pub residents: IndexMap<String, Resident>,
    /// Where the room is marked on the `world_map` sprite.
    #[serde(default)]
    pub on_map: Option<(f32, f32)>,
}

impl Room {
    /// One screen of level ground.
    pub fn bare(name: String) -> Self {
        let (scenery, zone, songs, left, right, platforms, coins, things, residents, on_map) = Default::default();
        Self {
            name,
            width: screen_width(),
            scenery,
            zone,
            songs,
            left,
            right,
            platforms,
            coins,
            things,
            residents,
            on_map,
        }
    }

    /// The first thing here that is used for `purpose`.
    pub fn thing_for(&self, purpose: &Use) -> Option<&Thing> {
        self.things.values().find(|thing| thing.does.as_ref() == Some(purpose))
    }
}

impl Catalog {
    /// Each door and open edge of a room: the x from which it is used, and where it leads. An edge comes out `margin`
    /// inside the next room.
    pub fn ways_out<'a>(&self, room: &'a Room, margin: f32) -> impl Iterator<Item = (f32, Spot)> + use<'a> {
        let doors = room.things.values().filter_map(|thing| match thing.does {
            Some(Use::Door { room, x }) => Some((thing.x, Spot { room, x })),
            _ => None,
        });
        let left = room.left.and_then(|to| Some((0.0, Spot { room: to, x: self.rooms.get(&to)?.width - margin })));
        let right = room.right.map(|to| (room.width, Spot { room: to, x: margin }));
        doors.chain(left).chain(right)
    }
}

/// A building, machine, door or decoration.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Thing {
    /// None for a door that is painted on the backdrop.
    #[serde(default)]
    pub sprite: Option<String>,
    pub x: f32,
    #[serde(default = "building_line")]
    pub y: f32,
    /// Above 0, at most 8.
    #[serde(default = "one")]
    pub scale: f32,
    #[serde(default)]
    pub flip: bool,
    /// Degrees clockwise.
    #[serde(default)]
    pub turn: f32,
    /// 1 moves with the street; less lies behind it and more in front. From 0 to 2.
    #[serde(default = "one")]
    pub parallax: f32,
    /// Makes this the room's unlockable of that number: a ghost until an upgrade reveals it. Unique in the room.
    #[serde(default)]
    pub object: Option<u8>,
    #[serde(default)]
    pub does: Option<Use>,
    /// It is there only while this holds for the player.
    #[serde(default)]
    pub when: Condition,
    /// What the action key runs, unless it `does` more than to be admired.
    #[serde(default)]
    pub effects: Vec<script::Effect>,
    /// What the action key is said to do then.
    #[serde(default)]
    pub verb: Option<String>,
}

impl Thing {
    pub fn standing(sprite: &str, x: f32, does: Use) -> Self {
        let (sprite, y, does) = (Some(sprite.to_owned()), building_line(), Some(does));
        let (when, effects, verb) = Default::default();
        Self {
            sprite,
            x,
            y,
            scale: 1.0,
            flip: false,
            turn: 0.0,
            parallax: 1.0,
            object: None,
            does,
            when,
            effects,
            verb,
        }
    }
}

/// What the action key does at a thing. Most need an entry for this room in the section of the same name.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Use {
    Door {
        room: RoomId,
        x: f32,
    },
    Upgrader,
    Shop,
    WarpCenter,
    MusicChanger,
    Gum,
    Soda,
    Bakery,
    Anvil,
    RichSign,
    Pond,
    Dungeon,
    /// Starts the race of that id, whose `room` must be this one.
    Race(String),
    /// A decoration to play with: it shows `particles` and says `text`.
    Admire {
        text: String,
        particles: String,
    },
    /// The game itself stands the rest: the Spire's gate, the doors of a hall, and what a [`Site`](crate::rules::site::Site) has.
    #[serde(skip)]
    #[cfg(feature = "client")]
    Spire,
    #[serde(skip)]
    #[cfg(feature = "client")]
    HallDoor(usize),
    #[serde(skip)]
    #[cfg(feature = "client")]
    Counter(crate::rules::site::Service),
    #[serde(skip)]
    #[cfg(feature = "client")]
    Plot(u8),
    #[serde(skip)]
    #[cfg(feature = "client")]
    BuildingSpot(u8),
    #[serde(skip)]
    #[cfg(feature = "client")]
    Cannon(u8),
    #[serde(skip)]
    #[cfg(feature = "client")]
    Cage(u8),
    #[serde(skip)]
    #[cfg(feature = "client")]
    Dropped(u16),
    /// By name.
    #[serde(skip)]
    #[cfg(feature = "client")]
    Resident(String),
    /// A thing with effects, by its id.
    #[serde(skip)]
    #[cfg(feature = "client")]
    Scripted(String),
    #[serde(skip)]
    #[cfg(feature = "client")]
    Monument,
    #[serde(skip)]
    #[cfg(feature = "client")]
    Ride(String),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Resident {
    pub x: f32,
    pub tint: Rgb,
    #[serde(default)]
    pub outfit: GoodsId,
    #[serde(default)]
    pub accessory: GoodsId,
    /// Said in turn to whoever comes near.
    #[serde(default)]
    pub lines: Vec<String>,
    /// It is there only while this holds for the player.
    #[serde(default)]
    pub when: Condition,
    #[serde(default)]
    pub portrait: Option<String>,
    /// The sound of its speech.
    #[serde(default)]
    pub voice: Option<String>,
    /// What it may say when it is spoken to.
    #[serde(default)]
    pub talk: Vec<Remark>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Remark {
    #[serde(default)]
    pub when: Condition,
    /// `{name}` stands for the player, and `{helper}` for whoever has paid the most towards the towns.
    pub text: String,
}

fn screen_width() -> f32 {
    1280.0
}

fn building_line() -> f32 {
    574.0
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("rooms", Count(0, MANY)),
        ("towns|warp_centers", Count(0, 255)),
        ("rooms.*.name", Bytes(1, WIRE_TEXT)),
        ("rooms.*.width", Between(1280.0, 10_000.0)),
        ("rooms.*.coins", Count(0, 255)),
        ("rooms.*.platforms|things|residents", Count(0, 1000)),
        ("rooms.*.platforms|coins.*.0|1", PIXELS),
        ("rooms.*.on_map.*", PIXELS),
        ("rooms.*.things.*.x|y|turn", PIXELS),
        ("rooms.*.things.*.scale", Above(0.0, 8.0)),
        ("rooms.*.things.*.parallax", Between(0.0, 2.0)),
        ("rooms.*.things.*.verb", Bytes(1, WIRE_TEXT)),
        ("rooms.*.residents.*.x", PIXELS),
        ("rooms.*.residents.*.talk", Count(0, 200)),
        ("rooms.*.residents.*.talk.*.text", Bytes(1, SPEECH)),
    ],
    references: &[
        ("rooms.*.scenery", Entry("scenery", "scenery")),
        ("rooms.*.zone", Entry("zones", "zone")),
        ("rooms.*.songs.*", SONG),
        ("rooms.*.left|right", ROOM),
        ("rooms.*.things.*.sprite", SPRITE),
        ("rooms.*.things.*.does.Door.room", ROOM),
        ("rooms.*.things.*.does.Race.0", Entry("races", "race")),
        ("rooms.*.things.*.does.Admire.particles", PARTICLES),
        ("rooms.*.residents.*.outfit", EntryOrZero("outfits", "outfit")),
        ("rooms.*.residents.*.accessory", EntryOrZero("accessories", "accessory")),
        ("rooms.*.residents.*.portrait", SPRITE),
        ("rooms.*.residents.*.voice", Dormant("sounds", "sound")),
    ],
    texts: &[
        ("rooms.*.name", Naming::Path),
        ("rooms.*.things.*.does.text", Naming::Path),
        ("rooms.*.things.*.verb", Naming::Path),
        ("rooms.*.residents.*", Naming::Key(RESIDENT_LINE)),
        ("rooms.*.residents.*.lines.*", Naming::Path),
        ("rooms.*.residents.*.talk.*.text", Naming::Path),
    ],
    ..Section::EMPTY
};
