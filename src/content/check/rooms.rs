//! Rooms, the things in them, and the sections that are keyed by room.

use std::collections::BTreeMap;

use super::cursor::Cursor;
use super::upgrades::warp_entry;
use crate::content::problem::{Problem, Severity};
use crate::rules::catalog::{Catalog, Room, Use};
use crate::rules::ids::{Kind, RoomId};

/// Each use that needs an entry for its room, and the section of that entry.
const SERVICES: [(Use, &str); 5] = [
    (Use::Upgrader, "towns"),
    (Use::Shop, "shops"),
    (Use::WarpCenter, "warp_centers"),
    (Use::MusicChanger, "music_changers"),
    (Use::Dungeon, "dungeons"),
];

pub(super) fn check(root: Cursor, catalog: &Catalog) {
    let arrive = |at: Cursor, room, x| check_arrival(root, catalog, at, room, x);
    arrive(root.at("game").at("home").at("x"), catalog.game.home.room, catalog.game.home.x);
    for (key, warp) in catalog.warps() {
        let at = warp_entry(root, key);
        arrive(at.at("to").at("x"), warp.to.room, warp.to.x);
    }
    for (id, race) in &catalog.races {
        arrive(root.at("races").at(id).at("start"), race.room, race.start);
    }
    for (&id, room) in &catalog.rooms {
        check_things(root, catalog, id, room);
    }
    check_services(root, catalog);
    check_goods(root, catalog);
    if !root.at("scenery").may_have("stand_in") {
        root.at("scenery").at("stand_in").error("the scenery `stand_in` must exist", "rooms without their own use it");
    }
}

/// Checks that a slime put at `x` is inside the room.
fn check_arrival(root: Cursor, catalog: &Catalog, at: Cursor, room: RoomId, x: f32) {
    if let Some(width) = catalog.rooms.get(&room).map(|room| room.width)
        && !(0.0..=width).contains(&x)
        && root.at("rooms").at(room).at("width").is_sound()
    {
        at.warn(format!("{x} is outside room {room}"), format!("the room runs from 0 to {width}"));
    }
}

fn check_things(root: Cursor, catalog: &Catalog, id: RoomId, room: &Room) {
    let mut objects = BTreeMap::new();
    for (name, thing) in &room.things {
        let at = root.at("rooms").at(id).at("things").at(name);
        if let Some(object) = thing.object
            && let Some(first) = objects.insert(object, at.at("object"))
        {
            let (blamed, other) = at.at("object").blame(first);
            let problem = Problem::error(blamed.place(), format!("room {id} has two things with `object: {object}`"));
            blamed.push(problem.with_related(other.place(), "the other").with_hint("give each its own number"));
        }
        match &thing.does {
            Some(Use::Door { room, x }) => check_arrival(root, catalog, at.at("does").at("x"), *room, *x),
            Some(Use::Race(race)) => {
                if let Some(home) = catalog.races.get(race).map(|race| race.room).filter(|home| *home != id)
                    && root.at("races").at(race).at("room").is_sound()
                {
                    let message = format!("the race `{race}` is run in room {home}, not in room {id}");
                    at.at("does").error(message, "move this thing there, or change the race's `room`");
                }
            }
            Some(purpose) => {
                if let Some((_, section)) = SERVICES.iter().find(|(service, _)| service == purpose) {
                    at.at("does").refer(
                        Severity::Error,
                        root.at(section),
                        &format!("entry in `{section}` for room"),
                        id,
                    );
                }
            }
            None => {}
        }
    }
}

/// An entry that nothing leads to does no harm, and an imported tree may be for a town that no mod has built yet.
fn check_services(root: Cursor, catalog: &Catalog) {
    for (purpose, section) in &SERVICES {
        for at in root.at(section).children() {
            let Ok(id) = at.field.parse().map(RoomId) else { continue };
            if at.refer(Severity::Warning, root.at("rooms"), "room", id)
                && catalog.rooms.get(&id).is_some_and(|room| room.thing_for(purpose).is_none())
                && root.at("rooms").at(id).is_reliable()
            {
                let hint = format!("give one of its `things` the field `does: {purpose:?}`");
                at.warn(format!("nothing in room {id} lets players use this"), hint);
            }
        }
    }
}

fn check_goods(root: Cursor, catalog: &Catalog) {
    for (room, shop) in catalog.shops.iter().filter(|(room, _)| root.at("shops").at(room).at("sells").is_sound()) {
        let at = root.at("shops").at(room);
        let (section, noun) = match shop.sells {
            Kind::Outfit => ("outfits", "outfit"),
            Kind::Accessory => ("accessories", "accessory"),
            Kind::Item => ("items", "item"),
            Kind::Tool => ("tools", "tool"),
        };
        for (number, slot) in &shop.slots {
            at.at("slots").at(number).at("goods").refer(Severity::Error, root.at(section), noun, slot.goods);
        }
    }
    for at in root.matching("outfits|accessories|tools.*.effect") {
        at.warn("only an item can have an `effect`", "remove it");
    }
    for (machine, vending) in [("gum", &catalog.game.gum), ("soda", &catalog.game.soda)] {
        let at = root.at("game").at(machine).at("items");
        if vending.items.iter().all(|(_, weight)| *weight == 0.0) && at.is_reliable() {
            at.error(format!("the {machine} machine has nothing to give"), "list an item with a weight above 0");
        }
    }
}
