//! Announced attacks: the parts that content builds them from, where and when each lands, and what avoids it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::rules::chance::Chance;
use crate::rules::movement::{Body, GROUND};

/// Seconds. A little under 0.8, which an `f32` cannot hold exactly.
pub(super) const SHORTEST_WARNING: f64 = 0.799;
/// How far off the ground feet must be to clear what comes along it, and to be above a sweep.
const OVER_THE_LOW: f32 = 16.0;
const OVER_THE_HIGH: f32 = 250.0;
/// A bump also catches a slime that stands this far behind the monster's middle.
const BUMP_BEHIND: f32 = 50.0;
/// A charge stops this far from the room's edge.
const WALL_MARGIN: f32 = 110.0;
/// In a crowd, things fall on this many heroes at most.
const MOST_MARKED: usize = 6;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    /// Seconds from its announcement to its first part; at least 0.8.
    pub warning: f32,
    /// A factor on the monster's damage, which its harmful parts share equally.
    #[serde(default = "whole")]
    pub power: f64,
    /// From 1 to 8.
    pub parts: Vec<Part>,
}

fn whole() -> f64 {
    1.0
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    /// Seconds after the part before.
    #[serde(default)]
    pub after: f32,
    pub does: Move,
    /// What rolls, falls or flies.
    #[serde(default)]
    pub sprite: Option<String>,
}

/// Speeds are pixels a second.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Move {
    /// A shove at what stands in front.
    Bump { reach: f32 },
    /// Runs along the ground, both ways.
    Wave { speed: f32, reach: f32 },
    /// One on each hero, and the rest of `spots` within `spread` of them.
    Fall { spots: u8, spread: f32, radius: f32 },
    /// The monster runs through the first hero, and `distance` beyond.
    Charge { speed: f32, distance: f32 },
    /// Flies at head height, both ways.
    Sweep { speed: f32, reach: f32 },
    /// Small helpers join in.
    Call { count: u8 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Danger {
    Bump,
    Wave,
    Fall,
    Charge,
    Sweep,
}

/// A stretch of ground that is about to be dangerous.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hazard {
    /// Which harmful part of its attack it belongs to. A part hits each hero once at most.
    pub part: u8,
    pub danger: Danger,
    pub from: f32,
    pub to: f32,
    /// Seconds after the announcement at which it is at `from`.
    pub at: f32,
    /// None if it strikes the whole stretch at once.
    pub speed: Option<f32>,
    pub sprite: Option<String>,
}

/// An attack as it has been aimed.
#[derive(Debug, Clone, Default)]
pub(crate) struct Plan {
    pub hazards: Vec<Hazard>,
    /// When helpers come, and how many.
    pub calls: Vec<(f32, u8)>,
    /// The share of the monster's damage that each harmful part does.
    pub power: f64,
}

/// What matters about a slime when something comes at it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Posture {
    pub x: f32,
    /// Of its feet above the ground.
    pub height: f32,
    pub is_ducking: bool,
}

impl Posture {
    pub fn of(body: &Body, holds_down: bool) -> Self {
        let (x, y) = body.feet();
        Self { x, height: GROUND - y, is_ducking: holds_down && body.grounded }
    }
}

impl Attack {
    /// Aims it from `x` at the heroes who stand at `heroes`, in a room `width` wide.
    pub fn plan(&self, mut x: f32, heroes: &[f32], width: f32, rng: &mut impl Rng) -> Plan {
        let (mut plan, mut at, mut part) = (Plan::default(), self.warning, 0);
        let aim = heroes.first().copied().unwrap_or(x);
        for Part { after, does, sprite } in &self.parts {
            at += after;
            let ahead = if aim > x { 1.0 } else { -1.0 };
            let mut lay = |danger, from, to, speed| {
                plan.hazards.push(Hazard { part, danger, from, to, at, speed, sprite: sprite.clone() });
            };
            match *does {
                Move::Bump { reach } => lay(Danger::Bump, x - ahead * BUMP_BEHIND, x + ahead * reach, None),
                Move::Wave { speed, reach } => {
                    [-reach, reach].into_iter().for_each(|reach| lay(Danger::Wave, x, x + reach, Some(speed)));
                }
                Move::Sweep { speed, reach } => {
                    [-reach, reach].into_iter().for_each(|reach| lay(Danger::Sweep, x, x + reach, Some(speed)));
                }
                Move::Fall { spots, spread, radius } => {
                    for spot in scatter(heroes, spots.into(), spread, radius, rng) {
                        lay(Danger::Fall, spot - radius, spot + radius, None);
                    }
                }
                Move::Charge { speed, distance } => {
                    let end = (aim + ahead * distance).clamp(WALL_MARGIN, width - WALL_MARGIN);
                    lay(Danger::Charge, std::mem::replace(&mut x, end), end, Some(speed));
                }
                Move::Call { count } => {
                    plan.calls.push((at, count));
                    continue;
                }
            }
            part += 1;
        }
        Plan { power: self.power / f64::from(part.max(1)), ..plan }
    }
}

/// Spots on the heroes, and more around them. Those keep a slime's room between them, so there is always a way out.
fn scatter(heroes: &[f32], spots: usize, spread: f32, radius: f32, rng: &mut impl Rng) -> Vec<f32> {
    const TRIES: usize = 24;
    const GAP: f32 = 90.0;
    let mut marked: Vec<f32> = Vec::new();
    let strays = (0..TRIES).filter_map(|_| Some(rng.one_of(heroes)? + spread * rng.between((-1.0, 1.0)) as f32));
    for (index, spot) in heroes.iter().copied().take(MOST_MARKED).chain(strays).enumerate() {
        let is_on_hero = index < heroes.len().min(MOST_MARKED);
        let apart = if is_on_hero { radius } else { 2.0 * radius + GAP };
        if (is_on_hero || marked.len() < spots) && marked.iter().all(|other| (other - spot).abs() >= apart) {
            marked.push(spot);
        }
    }
    marked
}

impl Plan {
    /// Seconds from the announcement until it is all over.
    pub fn seconds(&self) -> f32 {
        self.hazards.iter().map(Hazard::ends).chain(self.calls.iter().map(|(at, _)| *at)).fold(0.0, f32::max)
    }
}

impl Hazard {
    /// Seconds after the announcement at which it gets to `x`, if it ever does.
    pub fn reaches(&self, x: f32) -> Option<f32> {
        let is_in_its_way = (self.from.min(self.to)..=self.from.max(self.to)).contains(&x);
        is_in_its_way.then(|| self.at + self.speed.map_or(0.0, |speed| (x - self.from).abs() / speed))
    }

    pub fn ends(&self) -> f32 {
        self.reaches(self.to).unwrap_or(self.at)
    }

    pub fn misses(&self, slime: Posture) -> bool {
        self.reaches(slime.x).is_none()
            || match self.danger {
                Danger::Bump | Danger::Wave | Danger::Charge => slime.height > OVER_THE_LOW,
                Danger::Sweep => slime.is_ducking || slime.height > OVER_THE_HIGH,
                Danger::Fall => false,
            }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;

    fn plan(moves: &[Move], heroes: &[f32], seed: u64) -> Plan {
        let parts = moves.iter().map(|does| Part { after: 0.5, does: *does, sprite: None }).collect();
        Attack { warning: 1.0, power: 3.0, parts }.plan(600.0, heroes, 1280.0, &mut SmallRng::seed_from_u64(seed))
    }

    #[test]
    fn each_part_has_its_own_answer() {
        let standing = Posture { x: 500.0, height: 0.0, is_ducking: false };
        let (hop, duck) = (Posture { height: 60.0, ..standing }, Posture { is_ducking: true, ..standing });
        let answers = |does| {
            let hazards = plan(&[does], &[500.0], 1).hazards;
            [standing, hop, duck, Posture { x: 390.0, ..standing }].map(|it| hazards.iter().all(|one| one.misses(it)))
        };
        assert_eq!(answers(Move::Bump { reach: 150.0 }), [false, true, false, true]);
        assert_eq!(answers(Move::Wave { speed: 400.0, reach: 600.0 }), [false, true, false, false]);
        assert_eq!(answers(Move::Charge { speed: 400.0, distance: 200.0 }), [false, true, false, false]);
        assert_eq!(answers(Move::Sweep { speed: 400.0, reach: 600.0 }), [false, false, true, false]);
        assert_eq!(answers(Move::Fall { spots: 1, spread: 0.0, radius: 60.0 }), [false, false, false, true]);
    }

    #[test]
    fn parts_follow_each_other_and_share_the_damage() {
        let charge = Move::Charge { speed: 400.0, distance: 300.0 };
        let plan = plan(&[charge, Move::Call { count: 2 }, charge], &[500.0], 1);
        let lanes: Vec<_> = plan.hazards.iter().map(|it| (it.part, it.from, it.to, it.at)).collect();
        assert_eq!(lanes, [(0, 600.0, 200.0, 1.5), (1, 200.0, 800.0, 2.5)]);
        assert_eq!((plan.seconds(), plan.power, &plan.calls[..]), (4.0, 1.5, &[(2.0, 2)][..]));
    }

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn falling_things_leave_a_lone_hero_room_on_both_sides(seed: u64, spots in 1..12u8, radius in 20.0..90.0f32) {
            let hazards = plan(&[Move::Fall { spots, spread: 500.0, radius }], &[500.0], seed).hazards;
            let is_safe = |x| hazards.iter().all(|it| it.reaches(x).is_none());
            prop_assert!(!is_safe(500.0) && is_safe(500.0 - radius - 45.0) && is_safe(500.0 + radius + 45.0));
        }
    }
}
