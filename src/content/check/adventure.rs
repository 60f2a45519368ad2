//! The blacksmith, the Haven, dungeons and races: rules that relate several of their figures.

use super::cursor::Cursor;
use super::graph;
use crate::rules::blacksmith::Blacksmith;
use crate::rules::catalog::{Catalog, DungeonSize, HavenRules, Race};

/// The entrance, the elite's room and the boss's.
const FIXED_DUNGEON_ROOMS: u32 = 3;

pub(super) fn check(root: Cursor, catalog: &Catalog) {
    check_blacksmith(root.at("blacksmith").at("levels"), &catalog.blacksmith);
    check_haven(root.at("haven").at("rooms"), &catalog.haven);
    for (room, dungeon) in &catalog.dungeons {
        for (at, size) in root.at("dungeons").at(room).at("sizes").children().zip(&dungeon.sizes) {
            check_dungeon_size(at, size);
        }
    }
    for (id, race) in &catalog.races {
        check_race(root.at("races").at(id), race);
    }
}

fn check_blacksmith(at: Cursor, blacksmith: &Blacksmith) {
    let mut levels = blacksmith.levels.keys().filter(|level| **level > 1);
    if let Some(level) = levels.find(|level| !at.may_have(**level - 1)) {
        let hint = format!("levels count from 1 without a gap, so add level {}", level - 1);
        at.at(level).error(format!("level {level} has no level before it"), hint);
    }
    for (level, _) in blacksmith.levels.iter().filter(|(_, step)| step.chance == 0.0) {
        at.at(level).at("chance").warn(format!("level {level} can never be reached"), "give it a chance above 0");
    }
}

fn check_haven(at: Cursor, haven: &HavenRules) {
    let rooms = &haven.rooms;
    let id = |index| rooms.get_index(index).map_or("", |(id, _)| id.as_str());
    let parents: Vec<Vec<usize>> =
        rooms.values().map(|room| room.parents.iter().filter_map(|id| rooms.get_index_of(id)).collect()).collect();
    for ring in graph::loops(&parents) {
        let links = ring.iter().map(|&index| at.at(id(index)).at("parents"));
        let Some(link) = links.reduce(|a, b| b.blame(a).0) else { continue };
        let message = format!("these rooms wait for each other: {}", graph::describe_loop(&ring, id));
        link.error(message, "remove one of them from the other's `parents`");
    }
}

fn check_dungeon_size(at: Cursor, size: &DungeonSize) {
    let (fewest, most) = (size.treasure.saturating_add(FIXED_DUNGEON_ROOMS), u32::from(size.grid).pow(2));
    if at.is_sound() && (size.rooms.0 < fewest || size.rooms.1 > most) {
        let hint = format!("it needs at least {fewest} for its treasure, and its grid fits at most {most}");
        at.at("rooms").error("this dungeon cannot have that many rooms", hint);
    }
}

fn check_race(at: Cursor, race: &Race) {
    let medals = [("gold", race.gold), ("silver", race.silver), ("bronze", race.bronze)];
    for [(better, fast), (worse, slow)] in medals.array_windows() {
        if fast.seconds > slow.seconds && at.is_sound() {
            let (blamed, _) = at.at(better).at("seconds").blame(at.at(worse).at("seconds"));
            blamed.error(format!("{better} is easier to win than {worse}"), format!("give {better} the shorter time"));
        }
    }
}
