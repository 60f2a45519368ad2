//! How far a slime gets in a room without gum, a cannon or a friend's head. Every doubt is decided for the room.

use crate::rules::catalog::Room;
use crate::rules::movement::{ART_SCALE, Body, GROUND, Keys, PLATFORM_REACH, Physics};

/// The height that the trial hop starts from, which is more than any fall on a screen.
const CLIFF: f32 = 1000.0;
const MAX_FLIGHT_STEPS: usize = 3600;

/// The longest hop, from its top onwards: how far across and how far up it is after each step.
pub(super) struct Hop(Vec<(f32, f32)>);

impl Hop {
    pub(super) fn new(physics: &Physics) -> Self {
        let (room, start) = (Room { width: f32::MAX, ..Room::bare(String::new()) }, (100.0, GROUND - CLIFF));
        // A run overshoots its top speed by up to one step's gain.
        let vx = physics.top_speed + physics.acceleration;
        let mut body = Body { y: start.1 / ART_SCALE, vx, ..Body::standing(start.0) };
        let mut path = vec![(0.0, 0.0)];
        for step in 0..MAX_FLIGHT_STEPS {
            body.step(Keys { right: true, jump: step == 0, ..Keys::default() }, physics, &room);
            if body.vy < 0.0 {
                path.clear();
            }
            path.push((body.feet().0 - start.0, start.1 - body.feet().1));
            if body.grounded {
                break;
            }
        }
        Self(path)
    }

    pub(super) fn height(&self) -> f32 {
        self.0[0].1
    }

    /// Whether it can be `rise` above where it took off, when it has come `gap` across.
    fn clears(&self, gap: f32, rise: f32) -> bool {
        let above = self.0.partition_point(|(_, height)| *height >= rise);
        above > 0 && self.0[above.min(self.0.len() - 1)].0 >= gap
    }
}

/// The ground, and the platforms that hops lead to from there.
pub(super) struct Footholds<'a> {
    hop: &'a Hop,
    ledges: Vec<Ledge>,
}

#[derive(Clone, Copy)]
struct Ledge {
    middle: f32,
    half_width: f32,
    top: f32,
}

impl Ledge {
    /// Whether a hop from here brings the feet within `reach` of a point, across and up.
    fn leads_to(self, (x, y): (f32, f32), reach: (f32, f32), hop: &Hop) -> bool {
        hop.clears((x - self.middle).abs() - self.half_width - reach.0, self.top - y - reach.1)
    }
}

impl<'a> Footholds<'a> {
    pub(super) fn new(room: &Room, hop: &'a Hop) -> Self {
        let mut ledges = vec![Ledge { middle: room.width / 2.0, half_width: room.width / 2.0, top: GROUND }];
        let (mut others, mut next) = (room.platforms.clone(), 0);
        while let Some(&from) = ledges.get(next) {
            // A platform catches feet that are one pixel below it.
            let landed = others.extract_if(.., |platform| from.leads_to(*platform, (PLATFORM_REACH, 1.0), hop));
            ledges.extend(landed.map(|(middle, top)| Ledge { middle, half_width: PLATFORM_REACH, top }));
            next += 1;
        }
        Self { hop, ledges }
    }

    /// Whether the feet can come within `reach` of a point, across and up or down.
    pub(super) fn come_near(&self, point: (f32, f32), reach: (f32, f32)) -> bool {
        point.1 - reach.1 <= GROUND && self.ledges.iter().any(|ledge| ledge.leads_to(point, reach, self.hop))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::movement::SO2;

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn nowhere_that_a_slime_gets_to_is_out_of_reach(
            platforms in prop::collection::vec((400.0..900.0f32, 300.0..600.0f32), 0..12),
            presses in prop::collection::vec((0..16u8, 1..50usize), 1..40),
        ) {
            let (room, hop) = (Room { platforms, ..Room::bare(String::new()) }, Hop::new(&SO2));
            let (footholds, mut body) = (Footholds::new(&room, &hop), Body::standing(640.0));
            for keys in presses.into_iter().flat_map(|(keys, steps)| std::iter::repeat_n(Keys::from_byte(keys), steps)) {
                body.step(keys, &SO2, &room);
                prop_assert!(footholds.come_near(body.feet(), (0.1, 0.1)), "{:?}", body);
            }
        }
    }
}
