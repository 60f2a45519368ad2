//! From a modder's names to what the loaded content goes by. A name that it lacks is a slip in the test, so it panics.

use std::fmt::Display;

use crate::content::Content;
use crate::rules::ids::{GoodsId, Kind, RoomId};
use crate::rules::upgrader::UpgradeKey;

fn section(kind: Kind) -> &'static str {
    match kind {
        Kind::Outfit => "outfits",
        Kind::Item => "items",
        Kind::Accessory => "accessories",
        Kind::Tool => "tools",
    }
}

#[track_caller]
fn unknown(section: &str, name: &str, known: impl Iterator<Item = String>) -> ! {
    panic!("{name:?} is none of these {section}: {:?}", known.collect::<Vec<_>>())
}

#[track_caller]
pub(super) fn room(content: &Content, name: impl Display) -> RoomId {
    let name = name.to_string();
    match content.number_of("rooms", &name).map(RoomId).filter(|room| content.rooms.contains_key(room)) {
        Some(room) => room,
        None => unknown("rooms", &name, content.rooms.keys().map(|room| of_room(content, *room))),
    }
}

pub(super) fn of_room(content: &Content, room: RoomId) -> String {
    content.full_name_of("rooms", room.0)
}

#[track_caller]
pub(super) fn goods(content: &Content, kind: Kind, name: impl Display) -> GoodsId {
    let name = name.to_string();
    match content.number_of(section(kind), &name).filter(|goods| content.goods(kind, *goods).is_some()) {
        Some(goods) => goods,
        None => panic!("none of the {} is called {name:?}", section(kind)),
    }
}

pub(super) fn of_goods(content: &Content, kind: Kind, goods: GoodsId) -> String {
    content.full_name_of(section(kind), goods)
}

/// The one of a section's `keys` that a modder calls `name`.
#[track_caller]
pub(super) fn key<'k>(content: &Content, section: &str, name: &str, keys: impl Iterator<Item = &'k String>) -> String {
    let (key, keys) = (content.key_of(section, name), Vec::from_iter(keys));
    if !keys.iter().any(|it| *it == key) {
        unknown(section, name, keys.into_iter().map(|key| content.full_name_of(section, key)));
    }
    key.to_owned()
}

/// An upgrade, and the points that it needs.
#[track_caller]
pub(super) fn upgrade(content: &Content, town: impl Display, name: &str) -> (UpgradeKey, u32) {
    let town = room(content, town);
    let id = key(content, "upgrades", name, content.towns.get(&town).into_iter().flat_map(|town| town.upgrades.keys()));
    let upgrade = &content.towns[&town].upgrades[&id];
    (UpgradeKey::of(town, upgrade), upgrade.need)
}
