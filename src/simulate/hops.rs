//! Finds the keys that take a slime over a room's platforms, by trying them on the real movement rules.
//!
//! It is an A* search whose nodes are moments with the feet down, joined by short runs and whole hops.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::rules::catalog::Room;
use crate::rules::movement::{ART_SCALE, Body, GROUND, Keys, Physics};

/// Keys change no more often than this many steps, a tenth of a second.
const RUN_STEPS: usize = 6;
/// The step of a flight at which the slime may steer another way.
const TURN_STEP: usize = 18;
/// A flight that a mod makes longer than this is not taken.
const MAX_FLIGHT_STEPS: usize = 600;
/// The search gives up after this many moments. The base game's longest race takes a small part of it.
const MAX_MOMENTS: usize = 200_000;
/// Moments this near each other, in wire pixels, count as one.
const GRAIN: f32 = 4.0;
/// How near a slime stands to something that it uses, in art pixels.
const ARMS_LENGTH: f32 = 40.0;

/// The keys for each step from `body` until it has come within `reach` of each of `points` in turn, and landed.
pub(crate) fn through(
    body: Body,
    points: &[(f32, f32)],
    reach: f32,
    physics: &Physics,
    room: &Room,
) -> Option<Vec<Keys>> {
    Course { points, reach, on_foot: false, physics, room }.search(body)
}

/// The keys for each step from `body` until it is on the ground beside `x`.
pub(crate) fn to_ground(body: Body, x: f32, physics: &Physics, room: &Room) -> Option<Vec<Keys>> {
    Course { points: &[(x, GROUND)], reach: ARMS_LENGTH, on_foot: true, physics, room }.search(body)
}

/// A run or a hop, which lasts until the feet are down again. Directions are -1, 0 or 1.
#[derive(Clone, Copy, Default)]
struct Stride {
    jump: bool,
    first: i8,
    then: i8,
}

impl Stride {
    fn all() -> impl Iterator<Item = Self> {
        let ways = |jump| (-1..=1).flat_map(move |first| (-1..=1).map(move |then| Self { jump, first, then }));
        ways(false).filter(|run| run.first == run.then).chain(ways(true))
    }

    fn keys(self, step: usize) -> Keys {
        let direction = if step < TURN_STEP { self.first } else { self.then };
        Keys { left: direction < 0, right: direction > 0, down: false, jump: self.jump && step == 0 }
    }
}

#[derive(Clone, Copy, Default)]
struct Moment {
    body: Body,
    /// How many of the points are behind.
    passed: usize,
    steps: usize,
    /// The index of the moment before, and the way from it.
    parent: usize,
    stride: Stride,
}

struct Course<'a> {
    points: &'a [(f32, f32)],
    reach: f32,
    /// A point does not count in mid-air.
    on_foot: bool,
    physics: &'a Physics,
    room: &'a Room,
}

impl Course<'_> {
    fn search(&self, body: Body) -> Option<Vec<Keys>> {
        let mut moments = vec![Moment { body, passed: self.progress(0, &body), ..Moment::default() }];
        let (mut frontier, mut seen) = (BinaryHeap::from([Reverse((0, 0))]), HashSet::new());
        while let Some(Reverse((_, index))) = frontier.pop().filter(|_| moments.len() < MAX_MOMENTS) {
            let Moment { body, passed, .. } = moments[index];
            if passed == self.points.len() {
                return Some(retrace(&moments, index));
            }
            if !seen.insert((passed, [body.x / GRAIN, body.y, body.vx].map(|part| part.round() as i32))) {
                continue;
            }
            for stride in Stride::all() {
                if let Some(next) = self.take(Moment { parent: index, stride, ..moments[index] }) {
                    frontier.push(Reverse((next.steps.saturating_add(self.steps_left(&next)), moments.len())));
                    moments.push(next);
                }
            }
        }
        None
    }

    /// Plays the stride of `moment` from where it stands.
    fn take(&self, mut moment: Moment) -> Option<Moment> {
        for step in 0..MAX_FLIGHT_STEPS {
            moment.body.step(moment.stride.keys(step), self.physics, self.room);
            moment.passed = self.progress(moment.passed, &moment.body);
            moment.steps += 1;
            if moment.body.grounded && step + 1 >= RUN_STEPS {
                return Some(moment);
            }
        }
        None
    }

    fn progress(&self, passed: usize, body: &Body) -> usize {
        let touches = self.points.get(passed).is_some_and(|point| body.touches(*point, self.reach));
        passed + usize::from(touches && (body.grounded || !self.on_foot))
    }

    /// The steps that the rest would take at top speed if it were all flat.
    fn steps_left(&self, moment: &Moment) -> usize {
        let (mut x, mut distance) = (moment.body.feet().0, 0.0);
        for (next, _) in &self.points[moment.passed..] {
            let nearest = x.max(next - self.reach).min(next + self.reach);
            distance += (nearest - x).abs();
            x = nearest;
        }
        (distance / ART_SCALE / self.physics.top_speed) as usize
    }
}

fn retrace(moments: &[Moment], mut index: usize) -> Vec<Keys> {
    let mut keys = Vec::new();
    while index > 0 {
        let Moment { steps, parent, stride, .. } = moments[index];
        keys.extend((0..steps - moments[parent].steps).rev().map(|step| stride.keys(step)));
        index = parent;
    }
    keys.reverse();
    keys
}
