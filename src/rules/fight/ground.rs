//! Where monsters may stand, and how they get about.

use serde::{Deserialize, Serialize};

use crate::rules::movement::{GROUND, PLATFORM_REACH};

/// Monsters keep this far from a room's edges, where slimes come in.
const EDGE: f32 = 140.0;
/// Monsters would stand on top of each other in less.
const ROOM_TO_STAND: f32 = 100.0;
/// A slime that hops at a monster under a platform this low lands on the platform, in art pixels above the ground.
const LOW_PLATFORM: f32 = 95.0;
const BESIDE_A_PLATFORM: f32 = 30.0;

/// The stretches of a room that are away from its edges, its low platforms and all that can be used, from left to right.
pub(crate) struct ClearGround(Vec<(f32, f32)>);

impl ClearGround {
    /// A room that is all doors and ponds has its middle.
    pub fn of(width: f32, platforms: &[(f32, f32)], usable: impl IntoIterator<Item = f32>, clearance: f32) -> Self {
        let low = platforms
            .iter()
            .filter(|(_, y)| GROUND - y <= LOW_PLATFORM)
            .map(|(x, _)| (*x, PLATFORM_REACH + BESIDE_A_PLATFORM));
        let mut busy: Vec<_> =
            usable.into_iter().map(|x| (x, clearance)).chain(low).map(|(x, reach)| (x - reach, x + reach)).collect();
        busy.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut spans, mut start) = (Vec::new(), EDGE);
        for (from, to) in busy.into_iter().chain([(width, width)]) {
            spans.extend(Some((start, from.min(width - EDGE))).filter(|(start, end)| end - start >= ROOM_TO_STAND));
            start = start.max(to);
        }
        Self(if spans.is_empty() { vec![(width / 2.0, width / 2.0)] } else { spans })
    }

    pub fn all_of(stretch: (f32, f32)) -> Self {
        Self(vec![stretch])
    }

    pub fn nearest(&self, x: f32) -> f32 {
        let within = self.0.iter().map(|(start, end)| x.clamp(*start, *end));
        within.min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs())).unwrap_or(x)
    }
}

/// A monster on its way along the ground, which the server and its clients both run on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stride {
    pub x: f32,
    pub to: f32,
    /// Pixels a second.
    pub speed: f32,
}

impl Stride {
    pub fn still(x: f32) -> Self {
        Self { x, to: x, speed: 0.0 }
    }

    pub fn is_moving(self) -> bool {
        self.x != self.to
    }

    pub fn advance(&mut self, seconds: f32) {
        let (left, step) = (self.to - self.x, self.speed * seconds);
        self.x = if left.abs() <= step { self.to } else { self.x + step.copysign(left) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn monsters_keep_off_ponds_edges_and_low_platforms() {
        let nearest = [0.0, 500.0, 850.0, 950.0, 1490.0, 3000.0]
            .map(|x| ClearGround::of(2000.0, &[(1500.0, 525.0), (500.0, 400.0)], [900.0, 100.0], 200.0).nearest(x));
        assert_eq!(nearest, [300.0, 500.0, 700.0, 1100.0, 1386.0, 1860.0]);
        assert_eq!(ClearGround::of(2000.0, &[], [900.0, 100.0], 5000.0).nearest(0.0), 1000.0);
    }
}
