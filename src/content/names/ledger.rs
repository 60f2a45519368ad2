//! What a world has given to names, which holds for good.

use std::collections::{BTreeMap, BTreeSet};

use super::kinds::{Kind, OBJECTS, ROOMS, SHOP_SLOTS, SLOTS, WARPS};
use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;
use crate::rules::warp::WarpKey;

/// In a *sequence*, such as the rooms or the objects of one room, a key belongs to one name.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Ledger {
    pub(super) pages: BTreeMap<String, Page>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Page {
    /// The key of each `mod:name`. What a format 1 mod wrote as 200 is called `mod:#200`.
    pub given: BTreeMap<String, String>,
    /// Numbers that have saved progress, whoever it was for.
    pub played: BTreeSet<u16>,
}

/// Something numbered that a world has saved progress for.
pub(crate) enum Played {
    Upgrade(UpgradeKey),
    Object(RoomId, u8),
    ShopSlot(RoomId, u8),
    Warp(WarpKey),
}

/// Such as `rooms`, `objects/42` or `warps/51/city`.
pub(super) fn sequence(kind: &Kind, room: Option<&str>, list: Option<&str>) -> String {
    let parts = [Some(kind.id), room.filter(|_| kind.is_by_room), list.filter(|_| kind.is_by_room)];
    parts.into_iter().flatten().collect::<Vec<_>>().join("/")
}

impl Ledger {
    pub(crate) fn insert(&mut self, sequence: String, name: String, key: String) {
        self.pages.entry(sequence).or_default().given.insert(name, key);
    }

    /// Each sequence, name and key.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&String, &String, &String)> {
        self.pages.iter().flat_map(|(sequence, page)| page.given.iter().map(move |(name, key)| (sequence, name, key)))
    }

    /// Keeps a new name from inheriting progress, even that of a mod which was gone before the world had a ledger.
    pub(crate) fn note_played(&mut self, played: Played) {
        let (kind, room, list, number) = match played {
            Played::Upgrade(key) => (&SLOTS, key.town, Some(format!("{:?}", key.category)), key.slot),
            Played::Object(room, object) => (&OBJECTS, room, None, object),
            Played::ShopSlot(room, slot) => (&SHOP_SLOTS, room, None, slot),
            Played::Warp(key) => (&WARPS, key.center, Some(format!("{:?}", key.list)), key.slot),
        };
        let sequence = sequence(kind, Some(&room.to_string()), list.map(|list| list.to_lowercase()).as_deref());
        self.pages.entry(sequence).or_default().played.insert(number.into());
    }

    /// Whether some mod has had this room, loaded or not.
    pub(crate) fn has_room(&self, room: RoomId) -> bool {
        let room = room.to_string();
        self.pages.get(ROOMS.id).is_some_and(|page| page.given.values().any(|key| *key == room))
    }
}
