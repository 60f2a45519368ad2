//! A dungeon run: a generated grid of rooms that a party walks, or a hero explores by itself.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::catalog::Catalog;
use super::catalog::section::*;
use super::chance::Chance;
use super::expedition::{DelvingRules, MOST_DOORS, Sign};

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

impl Dungeon {
    /// The elite and the boss are among them.
    pub fn all_monsters(&self) -> impl Iterator<Item = &String> {
        self.monsters.iter().chain([&self.elite, &self.boss])
    }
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Chamber {
    Entrance,
    Fight,
    Treasure,
    /// Holds the key to the boss's door.
    Elite,
    Boss,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub at: (u8, u8),
    pub chamber: Chamber,
    pub cleared: bool,
    /// What a `Fight` chamber holds in its place. Version 1 of the extension knows no more kinds of chamber.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instead: Option<Sign>,
}

impl Cell {
    pub fn sign(&self) -> Sign {
        self.instead.unwrap_or(match self.chamber {
            Chamber::Entrance | Chamber::Fight => Sign::Fight,
            Chamber::Treasure => Sign::Treasure,
            Chamber::Elite => Sign::Elite,
            Chamber::Boss => Sign::Boss,
        })
    }

    pub fn adjoins(&self, (x, y): (u8, u8)) -> bool {
        self.at.0.abs_diff(x) + self.at.1.abs_diff(y) == 1
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub cells: Vec<Cell>,
    /// The index of the cell that the hero is in.
    pub here: usize,
}

impl Dungeon {
    pub fn roll_size(&self, level: u32, rank: u32, rng: &mut impl Rng) -> Option<&DungeonSize> {
        let by_level = self.size_levels.iter().filter(|from| level >= **from).count();
        let usual = by_level + (rank / self.ranks_per_size.max(1)) as usize;
        let luck = [(-1, self.size_luck), (1, self.size_luck), (0, (100.0 - 2.0 * self.size_luck).max(0.0))];
        let size = usual.saturating_add_signed(rng.weighted(luck.into_iter()).unwrap_or(0));
        self.sizes.get(size).or(self.sizes.last())
    }
}

impl Run {
    pub fn generate(size: &DungeonSize, rules: &DelvingRules, rng: &mut impl Rng) -> Self {
        let middle = (size.grid / 2, size.grid / 2);
        let mut run = Self {
            cells: vec![Cell { at: middle, chamber: Chamber::Entrance, cleared: true, instead: None }],
            here: 0,
        };
        for _ in 1..rng.count(size.rooms) {
            let Some(at) = run.roll_site(size.grid, rng) else { break };
            run.cells.push(Cell { at, chamber: Chamber::Fight, cleared: false, instead: None });
        }
        // No path needs the farthest cell, so the locked boss can never cut off the key.
        let mut others: Vec<usize> = run.walk(|_| true).into_iter().skip(1).map(|(cell, _)| cell).collect();
        if let Some(farthest) = others.pop() {
            run.cells[farthest].chamber = Chamber::Boss;
        }
        others.shuffle(rng);
        let special =
            [Chamber::Elite].into_iter().chain(std::iter::repeat_n(Chamber::Treasure, size.treasure as usize));
        let mut others = others.into_iter();
        for (chamber, cell) in special.zip(&mut others) {
            run.cells[cell].chamber = chamber;
        }
        let share = |sign, percent: f64| std::iter::repeat_n(sign, (run.cells.len() as f64 * percent / 100.0) as usize);
        for (sign, cell) in
            share(Sign::Rest, rules.rest_percent).chain(share(Sign::Elite, rules.elite_percent)).zip(others)
        {
            run.cells[cell].instead = Some(sign);
        }
        run
    }

    /// A free square beside the rooms so far; one with few neighbours, so that corridors form.
    fn roll_site(&self, grid: u8, rng: &mut impl Rng) -> Option<(u8, u8)> {
        let squares = (0..grid).flat_map(|x| (0..grid).map(move |y| (x, y)));
        let sites: Vec<_> = (squares.filter(|at| self.cells.iter().all(|cell| cell.at != *at)))
            .map(|at| (at, self.cells.iter().filter(|cell| cell.adjoins(at)).count()))
            .filter(|(_, neighbours)| *neighbours > 0)
            .map(|(at, neighbours)| (at, if neighbours == 1 { 1.0 } else { 0.01 }))
            .collect();
        rng.weighted(sites.into_iter())
    }

    /// Every cell that can be reached through `passable` ones, nearest first, each with the first step towards it.
    fn walk(&self, passable: impl Fn(&Cell) -> bool) -> Vec<(usize, usize)> {
        let mut found = vec![(self.here, self.here)];
        let mut queue = VecDeque::from([(self.here, None)]);
        while let Some((from, first)) = queue.pop_front() {
            for (index, cell) in self.cells.iter().enumerate() {
                if cell.adjoins(self.cells[from].at) && found.iter().all(|(seen, _)| *seen != index) {
                    let first = first.unwrap_or(index);
                    found.push((index, first));
                    queue.extend(passable(cell).then_some((index, Some(first))));
                }
            }
        }
        found
    }

    pub fn has_key(&self) -> bool {
        self.cells.iter().all(|cell| cell.chamber != Chamber::Elite || cell.cleared)
    }

    /// A room shows on the map once it or a neighbour has been entered.
    pub fn is_revealed(&self, cell: &Cell) -> bool {
        let entered = self.cells.iter().enumerate().filter(|(index, other)| other.cleared || *index == self.here);
        entered.into_iter().any(|(_, other)| other.at == cell.at || other.adjoins(cell.at))
    }

    /// The cells that this room's doors lead to: the nearest of each kind that is next to a cleared one. Doors skip the
    /// way back through those, which would be a dull walk.
    pub fn doors(&self) -> Vec<usize> {
        let mut doors: Vec<usize> = Vec::new();
        for (index, _) in self.walk(|cell| cell.cleared) {
            let cell = &self.cells[index];
            let is_open = !cell.cleared && (cell.chamber != Chamber::Boss || self.has_key());
            if is_open && doors.iter().all(|other| self.cells[*other].sign() != cell.sign()) {
                doors.push(index);
            }
        }
        doors.sort_by_key(|index| self.cells[*index].chamber != Chamber::Boss);
        doors.truncate(MOST_DOORS);
        doors.reverse();
        doors
    }

    /// The neighbouring cell to go to: towards treasure in sight, then the boss once it can be faced, then the unknown.
    pub fn next_step(&self) -> Option<usize> {
        let goals = self.walk(|cell| cell.cleared).into_iter().filter(|(cell, _)| !self.cells[*cell].cleared);
        let urgency = |cell: usize| match self.cells[cell].chamber {
            Chamber::Treasure => Some(0),
            Chamber::Boss => self.has_key().then_some(1),
            _ => Some(2),
        };
        goals
            .filter_map(|(cell, step)| Some((urgency(cell)?, step)))
            .min_by_key(|(urgency, _)| *urgency)
            .map(|goal| goal.1)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;

    fn generate(seed: u64) -> Run {
        let size = DungeonSize { grid: 5, rooms: (8, 25), treasure: 2, rarity: 1, xp: (0.0, 0.0) };
        let rules = "(hall: (), rest_percent: 15, elite_percent: 10, pack: 1, mend_percent: 0, deeper: (), \
                     stake_percent: 0, stake_return: 0, boons: {})";
        Run::generate(&size, &ron::from_str(rules).unwrap(), &mut SmallRng::seed_from_u64(seed))
    }

    #[test]
    fn any_choice_of_doors_leads_to_the_boss() {
        for seed in 0..200 {
            let (mut run, mut rng) = (generate(seed), SmallRng::seed_from_u64(seed));
            assert!(run.cells.iter().any(|cell| cell.sign() == Sign::Rest));
            while run.cells[run.here].chamber != Chamber::Boss {
                run.cells[run.here].cleared = true;
                run.here = *rng.one_of(&run.doors()).expect("a door");
                assert!(!run.cells[run.here].cleared);
            }
            assert!(run.has_key(), "seed {seed}");
        }
    }

    #[test]
    fn every_run_has_one_key_and_reaches_its_boss_only_with_it() {
        for seed in 0..200 {
            let mut run = generate(seed);
            let count = |chamber| run.cells.iter().filter(|cell| cell.chamber == chamber).count();
            assert_eq!([Chamber::Elite, Chamber::Boss, Chamber::Treasure].map(count), [1, 1, 2]);
            while run.cells[run.here].chamber != Chamber::Boss {
                run.cells[run.here].cleared = true;
                let next = run.next_step().expect("somewhere left to go");
                assert!(run.cells[next].adjoins(run.cells[run.here].at) && run.is_revealed(&run.cells[next]));
                run.here = next;
            }
            assert!(run.has_key(), "seed {seed}");
        }
    }
}
