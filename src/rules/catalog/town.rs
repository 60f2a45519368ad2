//! A town's upgrades, and the machines that they open: shops, warp centers and music changers.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;

use super::Spot;
use super::section::*;
use crate::rules::ids::{Category, GoodsId, Kind, RoomId, WarpList};
use crate::rules::script::Condition;

/// How many slots of a shop, and warps of a list, SO2's messages carry.
pub(crate) const SO2_SHOP_SLOTS: u8 = 5;
pub(crate) const SO2_WARPS: u8 = 7;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Town {
    pub upgrades: IndexMap<String, Upgrade>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upgrade {
    pub category: Category,
    /// From 1, and unique in the category. Progress is saved by category and slot.
    pub slot: u8,
    /// Never empty; at most 255 bytes, and no NUL.
    pub name: String,
    /// Points; above 0.
    pub need: u32,
    #[serde(default)]
    pub effect: Effect,
    /// Takes no points until an upgrade that `opens` it is complete.
    #[serde(default)]
    pub locked: bool,
    /// Ids of upgrades in the same town.
    #[serde(default)]
    pub opens: Vec<String>,
    /// The row's picture, if not that of the thing it gives.
    #[serde(default)]
    pub sprite: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Effect {
    /// For an upgrade that only opens others.
    #[default]
    Nothing,
    Reveal {
        room: RoomId,
        object: u8,
    },
    /// `slot` is 1 to 3.
    DaySong {
        room: RoomId,
        slot: u8,
    },
    NightSong {
        room: RoomId,
        slot: u8,
    },
    Warp {
        room: RoomId,
        list: WarpList,
        slot: u8,
    },
    ShopSlot {
        room: RoomId,
        slot: u8,
    },
    /// Adds to the daily stock of every limited slot.
    Stock {
        room: RoomId,
        by: u16,
    },
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shop {
    pub sells: Kind,
    /// Numbered from 1.
    pub slots: BTreeMap<u8, ShopSlot>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShopSlot {
    pub goods: GoodsId,
    /// Units a day, shared by all players; unlimited if left out.
    #[serde(default)]
    pub stock: Option<u16>,
    /// Not on sale until an upgrade opens it.
    #[serde(default)]
    pub hidden: bool,
    /// It is sold only to those for whom this holds.
    #[serde(default)]
    pub when: Condition,
}

/// Three lists of destinations, each numbered from 1.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct WarpCenter {
    pub city: BTreeMap<u8, Warp>,
    pub fields: BTreeMap<u8, Warp>,
    pub dungeon: BTreeMap<u8, Warp>,
}

impl WarpCenter {
    pub fn list(&self, list: WarpList) -> &BTreeMap<u8, Warp> {
        match list {
            WarpList::City => &self.city,
            WarpList::Fields => &self.fields,
            WarpList::Dungeon => &self.dungeon,
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Warp {
    pub to: Spot,
    pub fare: u16,
}

/// It works once the room's `MusicChanger` thing is there. The third song of each list needs an upgrade.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MusicChanger {
    pub day: (u8, u8, u8),
    pub night: (u8, u8, u8),
    pub plays_in: Vec<RoomId>,
}

impl MusicChanger {
    /// The songs of tracks 1 to 6.
    pub fn tracks(&self) -> [u8; 6] {
        [self.day.0, self.day.1, self.day.2, self.night.0, self.night.1, self.night.2]
    }
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("towns.*.upgrades", Count(0, 5 * 255)),
        ("towns.*.upgrades.*.slot", Between(1.0, 255.0)),
        ("towns.*.upgrades.*.name", Bytes(1, WIRE_TEXT)),
        ("towns.*.upgrades.*.need", AT_LEAST_ONE),
        ("shops.*.slots", Keys(1, 255)),
        ("warp_centers.*.*", Keys(1, 255)),
    ],
    references: &[
        ("towns.*.upgrades.*.sprite", SPRITE),
        ("warp_centers.*.*.*.to.room", ROOM),
        ("music_changers.*.day|night.*", SONG),
        ("music_changers.*.plays_in.*", ROOM),
    ],
    texts: &[("towns.*.upgrades.*.name", Naming::Path)],
    ..Section::EMPTY
};
