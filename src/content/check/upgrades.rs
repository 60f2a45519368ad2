//! Each town's upgrade tree: its slots, its chains and what its effects aim at.

use std::collections::BTreeMap;

use super::cursor::Cursor;
use crate::content::problem::Problem;
use crate::content::problem::Severity::{Error, Warning};
use crate::rules::catalog::{Catalog, Effect, Town, Upgrade};
use crate::rules::graph;
use crate::rules::ids::{Category, RoomId, WarpList};
use crate::rules::upgrader::{AMOUNTS, ROWS_PER_PAGE, is_named};
use crate::rules::warp::WarpKey;

/// What remains to be paid crosses the wire in tens, as 16 bits.
const MAX_WIRE_NEED: u32 = 10 * u16::MAX as u32;

pub(super) fn check(root: Cursor, catalog: &Catalog) {
    for (id, town) in &catalog.towns {
        let at = root.at("towns").at(id).at("upgrades");
        for (id, upgrade) in &town.upgrades {
            check_need(at.at(id).at("need"), upgrade.need);
            check_effect(root, catalog, at.at(id), upgrade);
            for (index, opened) in upgrade.opens.iter().enumerate() {
                at.at(id).at("opens").at(index).refer(Error, at, "upgrade", opened);
            }
        }
        check_slots(at, town);
        if at.is_reliable() {
            check_chains(at, town);
        }
    }
    if root.at("towns").is_reliable() && !root.has_errors() {
        check_gates(root, catalog);
    }
}

fn check_need(at: Cursor, need: u32) {
    let smallest = AMOUNTS[0];
    if need > MAX_WIRE_NEED {
        let message = format!("a `need` of {need} is more than SO2's messages can carry");
        at.warn(message, format!("the original client is never told that more than {MAX_WIRE_NEED} remains"));
    } else if !need.is_multiple_of(smallest) {
        let message = format!("the original client's buttons cannot finish a `need` of {need}");
        at.warn(message, format!("use a multiple of {smallest}, such as {}", need.next_multiple_of(smallest)));
    }
}

/// An effect with no target does nothing, so the tree can still be played.
fn check_effect(root: Cursor, catalog: &Catalog, upgrade_at: Cursor, upgrade: &Upgrade) {
    let at = upgrade_at.at("effect");
    let finds = |section, noun, room| at.at("room").refer(Warning, root.at(section), noun, room);
    match upgrade.effect {
        Effect::Nothing if upgrade.opens.is_empty() && upgrade_at.is_reliable() => {
            at.warn(format!("`{}` does nothing", upgrade_at.field), "give it an `effect`, or upgrades that it `opens`");
        }
        _ if !at.node.is_intact() => {}
        Effect::Reveal { room, object } if finds("rooms", "room", room) => {
            let mut things = catalog.rooms.get(&room).into_iter().flat_map(|room| room.things.values());
            if !things.any(|thing| thing.object == Some(object)) && root.at("rooms").at(room).is_reliable() {
                let hint = format!("give one of its `things` the field `object: {object}`");
                at.at("object").warn(format!("room {room} has no object {object} to reveal"), hint);
            }
        }
        Effect::DaySong { room, slot } | Effect::NightSong { room, slot }
            if finds("music_changers", "music changer in room", room) && !(1..=3).contains(&slot) =>
        {
            at.at("slot").warn(format!("a music changer has no song {slot}"), "its songs are numbered 1 to 3");
        }
        Effect::Warp { room, list, slot } if finds("warp_centers", "warp center in room", room) => {
            at.at("slot").refer(Warning, root.at("warp_centers").at(room).at(list_field(list)), "warp in slot", slot);
        }
        Effect::ShopSlot { room, slot } if finds("shops", "shop in room", room) => {
            at.at("slot").refer(Warning, root.at("shops").at(room).at("slots"), "shop slot", slot);
        }
        Effect::Stock { room, by } if finds("shops", "shop in room", room) && by == 0 => {
            at.at("by").warn("this adds no stock", "make `by` at least 1");
        }
        _ => {}
    }
}

fn check_slots(at: Cursor, town: &Town) {
    let mut slots: BTreeMap<(Category, u8), (&String, &Upgrade)> = BTreeMap::new();
    let is_placed = |id: &str| ["category", "slot"].iter().all(|field| at.at(id).at(field).is_sound());
    for (id, upgrade) in town.upgrades.iter().filter(|(id, _)| is_placed(id)) {
        let Upgrade { category, slot, .. } = *upgrade;
        let (first, _) = *slots.entry((category, slot)).or_insert((id, upgrade));
        if first != id {
            let (blamed, other) = at.at(id).at("slot").blame(at.at(first).at("slot"));
            let is_taken = |slot| town.upgrades.values().any(|other| (other.category, other.slot) == (category, slot));
            let free = (1..=u8::MAX).take_while(|_| !at.is_flooded()).find(|slot| !is_taken(*slot));
            let problem =
                Problem::error(blamed.place(), format!("`{first}` and `{id}` are both in {category:?} slot {slot}"))
                    .with_related(other.place(), "the other")
                    .with_hint(free.map_or("use another category".to_owned(), |free| format!("slot {free} is free")));
            blamed.push(problem);
        }
    }
    if at.is_reliable() && slots.len() == town.upgrades.len() {
        Category::ALL.into_iter().for_each(|category| check_pages(at, category, &slots));
    }
}

/// The original client offers a next page only while that page's first slot is open (`has_more`).
fn check_pages(at: Cursor, category: Category, slots: &BTreeMap<(Category, u8), (&String, &Upgrade)>) {
    for first in (1..=u8::MAX).step_by(ROWS_PER_PAGE).skip(1) {
        let mut behind = slots
            .range((category, first)..=(category, u8::MAX))
            .map(|(_, entry)| *entry)
            .filter(|(id, _)| !is_named(id));
        let (state, hidden) = match slots.get(&(category, first)) {
            None => ("empty", behind.next()),
            Some((_, gate)) if gate.locked => ("locked", behind.find(|(_, upgrade)| !upgrade.locked)),
            Some(_) => continue,
        };
        if let Some((id, _)) = hidden {
            let message =
                format!("`{id}` is hidden from the original client while {category:?} slot {first} is {state}");
            let hint = format!(
                "it turns a page only if the next begins with an open slot (`has_more`); put one in slot {first}"
            );
            return at.at(id).at("slot").warn(message, hint);
        }
    }
}

fn check_chains(at: Cursor, town: &Town) {
    let upgrades = &town.upgrades;
    let id = |index| upgrades.get_index(index).map_or("", |(id, _)| id.as_str());
    let opens: Vec<Vec<usize>> =
        upgrades.values().map(|it| it.opens.iter().filter_map(|id| upgrades.get_index_of(id)).collect()).collect();
    // A misspelt id has been reported, and is probably why its upgrade never opens.
    if upgrades.values().zip(&opens).any(|(upgrade, found)| upgrade.opens.len() != found.len()) {
        return;
    }
    let loops = graph::loops(&opens);
    let open_at_first = (0..upgrades.len()).filter(|&index| !upgrades[index].locked);
    let can_open = graph::reached(&opens, open_at_first);
    for ring in &loops {
        let links = ring.iter().map(|&index| at.at(id(index)).at("opens"));
        let Some(link) = links.reduce(|a, b| b.blame(a).0) else { continue };
        let outcome = if can_open[ring[0]] { "" } else { ", so it can never open" };
        link.warn(format!("this chain loops{outcome}: {}", graph::describe_loop(ring, id)), "remove one of its links");
    }
    let is_explained = graph::reached(&opens, loops.into_iter().flatten());
    for index in (0..upgrades.len()).filter(|&index| !can_open[index] && !is_explained[index]) {
        let hint = "list it in the `opens` of an upgrade that can be finished, or remove `locked`";
        at.at(id(index)).at("locked").warn(format!("`{}` is locked and can never open", id(index)), hint);
    }
}

/// Finds the things that wait for an upgrade which no town has.
fn check_gates(root: Cursor, catalog: &Catalog) {
    let mut effects: BTreeMap<_, Vec<Effect>> = BTreeMap::new();
    for (_, upgrade) in catalog.upgrades() {
        if let Effect::Warp { room, .. } | Effect::ShopSlot { room, .. } | Effect::Reveal { room, .. } = upgrade.effect
        {
            effects.entry(room).or_default().push(upgrade.effect);
        }
    }
    // A hint is for pasting into the mod, so it has names where the mod has.
    let named = |room: RoomId| match root.at("rooms").node.entry(&room.to_string()) {
        Some(entry) if entry.full_name.is_some() => entry.key.text().to_owned(),
        _ => room.to_string(),
    };
    let require = |at: Cursor, room, effect, outcome: &str, written: String| {
        if !effects.get(&room).is_some_and(|effects| effects.contains(&effect)) {
            at.warn(format!("no upgrade opens this {outcome}"), format!("add an upgrade with `effect: {written}`"));
        }
    };
    for (key, _) in catalog.warps() {
        let (room, list, at) = (key.center, key.list, warp_entry(root, key));
        let written = format!("Warp(room: {}, list: {list:?}, slot: {})", named(room), at.key_place().text());
        require(at, room, key.effect(), "warp, so it is open from the start", written);
    }
    for (&room, shop) in &catalog.shops {
        for (&slot, _) in shop.slots.iter().filter(|(_, slot)| slot.hidden) {
            let at = root.at("shops").at(room).at("slots").at(slot);
            let written = format!("ShopSlot(room: {}, slot: {})", named(room), at.key_place().text());
            require(
                at.at("hidden"),
                room,
                Effect::ShopSlot { room, slot },
                "shop slot, so it is never on sale",
                written,
            );
        }
    }
    for (&room, contents) in &catalog.rooms {
        for (id, object) in contents.things.iter().filter_map(|(id, thing)| Some((id, thing.object?))) {
            let at = root.at("rooms").at(room).at("things").at(id).at("object");
            let written = format!("Reveal(room: {}, object: {})", named(room), at.node.place.text());
            require(at, room, Effect::Reveal { room, object }, "object, so it stays a ghost", written);
        }
    }
}

/// Where a warp is written.
pub(super) fn warp_entry(root: Cursor<'_>, key: WarpKey) -> Cursor<'_> {
    root.at("warp_centers").at(key.center).at(list_field(key.list)).at(key.slot)
}

fn list_field(list: WarpList) -> &'static str {
    match list {
        WarpList::City => "city",
        WarpList::Fields => "fields",
        WarpList::Dungeon => "dungeon",
    }
}
