//! The small identifiers that content, saves and the wire have in common.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A room, by its SO2 number. A town goes by the number of its street.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct RoomId(pub u16);

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An outfit, accessory or item within its kind. 0 stands for none.
pub(crate) type GoodsId = u16;

/// A player's number from login to logout.
pub(crate) type Pid = u16;

/// 0 stands for none.
pub(crate) type ClanId = u16;

/// The kinds of goods, numbered as on the wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Outfit = 1,
    Item = 2,
    Accessory = 3,
    Tool = 4,
}

impl Kind {
    pub fn from_code(code: u8) -> Option<Self> {
        [Self::Outfit, Self::Item, Self::Accessory, Self::Tool].into_iter().find(|kind| *kind as u8 == code)
    }
}

/// The upgrader's five lists, numbered as on the wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Category {
    Other,
    WarpCenter,
    OutfitShop,
    AcsShop,
    ItemShop,
}

impl Category {
    pub const ALL: [Self; 5] = [Self::Other, Self::WarpCenter, Self::OutfitShop, Self::AcsShop, Self::ItemShop];

    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code)).copied()
    }

    /// The name in SO2's files and in the database.
    pub fn so2_name(self) -> &'static str {
        ["Other", "Warp Center", "Outfit Shop", "Acs Shop", "Item Shop"][self as usize]
    }
}

/// A warp center's three lists, numbered as on the wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum WarpList {
    City = 1,
    Fields = 2,
    Dungeon = 3,
}

impl WarpList {
    pub const ALL: [Self; 3] = [Self::City, Self::Fields, Self::Dungeon];

    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|list| *list as u8 == code)
    }
}

/// The seven places where a hero wears gear.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Slot {
    Weapon,
    Armor,
    Helmet,
    Gloves,
    Boots,
    Amulet,
    Ring,
}

impl Slot {
    pub const ALL: [Self; 7] =
        [Self::Weapon, Self::Armor, Self::Helmet, Self::Gloves, Self::Boots, Self::Amulet, Self::Ring];

    pub fn name(self) -> &'static str {
        ["Weapon", "Armor", "Helmet", "Gloves", "Boots", "Amulet", "Ring"][self as usize]
    }
}
