//! Dungeons. No figure here is negative, and every range has its low end first.

use serde::Deserialize;

use super::Catalog;
use super::section::*;

/// The entrance, the elite's room and the boss's.
const FIXED_ROOMS: u32 = 3;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dungeon {
    /// At least one.
    pub monsters: Vec<String>,
    pub elite: String,
    pub boss: String,
    pub new_room_seconds: f64,
    pub cleared_room_seconds: f64,
    /// Points in a chest and for the boss, in ordinary bounties of the zone that the dungeon matches.
    pub treasure_bounties: f64,
    pub boss_bounties: f64,
    /// The hero takes one size up at each of these levels, and one for every `ranks_per_size` (at least 1) ranks.
    pub size_levels: Vec<u32>,
    pub ranks_per_size: u32,
    /// The chance of one size smaller, and again of one larger.
    pub size_luck: f64,
    /// From smallest to largest; at least one.
    pub sizes: Vec<DungeonSize>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DungeonSize {
    /// Cells along a side, from 3 to 15.
    pub grid: u8,
    /// At least `treasure + 3`, and no more than fit the grid.
    pub rooms: (u32, u32),
    pub treasure: u32,
    /// Steps by which a chest's gear is rarer.
    pub rarity: u8,
    /// Bonus XP for the boss, times the hero's XP rate.
    pub xp: (f64, f64),
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("dungeons.*.monsters", NOT_EMPTY),
        ("dungeons.*.ranks_per_size", AT_LEAST_ONE),
        ("dungeons.*.size_luck", PERCENT),
        ("dungeons.*.sizes", NOT_EMPTY),
        ("dungeons.*.sizes.*.grid", Between(3.0, 15.0)),
        ("dungeons.*.sizes.*.rooms|xp", Rising),
        ("dungeons.**", FIGURE),
    ],
    references: &[("dungeons.*.monsters.*", MONSTER), ("dungeons.*.boss", MONSTER), ("dungeons.*.elite", MONSTER)],
    flaws,
    ..Section::EMPTY
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (room, dungeon) in &catalog.dungeons {
        for (index, size) in dungeon.sizes.iter().enumerate() {
            let (fewest, most) = (size.treasure.saturating_add(FIXED_ROOMS), u32::from(size.grid).pow(2));
            if size.rooms.0 < fewest || size.rooms.1 > most {
                let message = "this dungeon cannot have that many rooms";
                let hint = format!("it needs at least {fewest} for its treasure, and its grid fits at most {most}");
                flaws.push(Flaw::error(&[&"dungeons", room, &"sizes", &index], message, hint).at(&["rooms"]));
            }
        }
    }
    flaws
}
