//! Where a slime could be. Clients move their slimes themselves, so the server pays only for what was within reach.

use super::catalog::{Catalog, Gum, Room, Spot};
use super::ids::RoomId;
use super::movement::{ART_SCALE, COIN_REACH, HALF_SIZE, Physics, STEPS_PER_SECOND};
use super::place::Place;

/// Claims that were made this far apart may arrive together.
const LAG_SECONDS: f64 = 1.0;
/// A slime that skips from room to room is never more than this far behind, once it starts to walk.
const MAX_DELAY_SECONDS: f64 = 30.0;
/// How far from its middle a door can be used, in art pixels, with room for a doorway at one side of a building.
const DOOR_REACH: f32 = 250.0;
/// How far from the spot that a way leads to a slime may come out, in art pixels.
const THRESHOLD: f32 = 60.0;
/// Speed that gum gave is not lost the moment that it wears off.
const GUM_MARGIN_SECONDS: f64 = 5.0;

/// The values that one coordinate may have, in art pixels.
#[derive(Debug, Clone, Copy)]
struct Span(f32, f32);

impl Span {
    const ANYWHERE: Self = Self(f32::MIN, f32::MAX);

    fn around(middle: f32, reach: f32) -> Self {
        Self(middle - reach, middle + reach)
    }

    fn gap(self, other: Self) -> f32 {
        (other.0 - self.1).max(self.0 - other.1).max(0.0)
    }

    /// The part of `goal` that is within `distance` of this, which is at least its nearest end.
    fn moved_into(self, goal: Self, distance: f32) -> Self {
        Self((self.0 - distance).clamp(goal.0, goal.1), (self.1 + distance).clamp(goal.0, goal.1))
    }
}

/// What a slime's claims so far allow. Every doubt is decided for the player: it may have run flat out, through walls.
#[derive(Debug, Clone)]
pub(crate) struct Reach {
    /// The room that it says it is in.
    room: RoomId,
    /// The last room that it had a way to.
    reached: Option<RoomId>,
    /// Where its feet may have been at `time`, the earliest that it can have done all that it has claimed.
    feet: [Span; 2],
    time: f64,
    /// Where a warp or a wing has sent it.
    ticket: Option<Spot>,
    gum: Option<(Gum, f64)>,
}

impl Reach {
    /// At login, which starts from the saved spot.
    pub fn new(place: Place, is_reached: bool, now: f64) -> Self {
        let Spot { room, x } = place.spot();
        let feet = [Span::around(x, THRESHOLD), Span::ANYWHERE];
        Self { room, reached: is_reached.then_some(room), feet, time: now - LAG_SECONDS, ticket: None, gum: None }
    }

    /// Whether it is in a room that it had no way to, such as a warp's destination without the fare.
    pub fn is_astray(&self) -> bool {
        self.reached != Some(self.room)
    }

    /// Lets it go to `spot` once. Under lag it may take a door first, before it hears where it is sent.
    pub fn send_to(&mut self, spot: Spot) {
        self.ticket = Some(spot);
    }

    /// Puts it at `x` in the room that it is in.
    pub fn put_at(&mut self, x: f32) {
        self.feet = [Span::around(x, THRESHOLD), Span::ANYWHERE];
    }

    /// The earliest that it can be at `x` in the room that it is in.
    pub fn earliest_at(&self, x: f32, physics: &Physics, now: f64) -> f64 {
        self.walked(self.feet[0].gap(Span::around(x, THRESHOLD)), physics, now)
    }

    /// Lets it set out no sooner than `time`.
    pub fn hold_until(&mut self, time: f64) {
        self.time = self.time.max(time);
    }

    pub fn chew(&mut self, mut gum: Gum, now: f64) {
        // Claims that were made under the last piece may still be on their way.
        if let Some((last, _)) = self.gum.filter(|(_, until)| *until > now) {
            (gum.speed, gum.jump) = (gum.speed.max(last.speed), gum.jump.max(last.jump));
        }
        self.gum = Some((gum, now + f64::from(gum.seconds) + GUM_MARGIN_SECONDS));
    }

    /// Lets it go at `speed` in any direction, for as long as such a shot straight up would last.
    pub fn launch(&mut self, speed: f32, physics: &Physics, now: f64) {
        let seconds = 2.0 * speed / physics.gravity / STEPS_PER_SECOND as f32;
        self.chew(Gum { speed: speed / physics.top_speed, jump: speed / physics.jump, gravity: 1.0, seconds }, now);
    }

    /// Follows a change of room. That cannot be refused, but the walk to the door still takes its time.
    pub fn enter(&mut self, place: Place, catalog: &Catalog, now: f64) {
        let claimed = place.spot();
        let ticket = self.ticket.take_if(|to| to.room == claimed.room);
        let from_anywhere = [Some(catalog.game.home), ticket].into_iter().flatten().map(|to| (Span::ANYWHERE, to));
        let exits = catalog.rooms.get(&self.room).into_iter().flat_map(|room| exits(room, catalog));
        let miss = |to: &Spot| (to.x - claimed.x).abs();
        let way = (from_anywhere.chain(exits))
            .filter(|(_, to)| to.room == claimed.room && (to.room != self.room || miss(to) <= THRESHOLD))
            .min_by(|(_, a), (_, b)| miss(a).total_cmp(&miss(b)));
        if let Some((exit, to)) = way {
            self.time = self.walked(self.feet[0].gap(exit), &catalog.movement, now);
            self.put_at(to.x);
        } else if claimed.room != self.room {
            // It has skipped rooms. Once it has had the time to cross this one, it may be anywhere in it.
            self.time =
                self.walked(catalog.rooms.get(&claimed.room).map_or(0.0, |room| room.width), &catalog.movement, now);
            self.feet = [Span::ANYWHERE; 2];
        }
        let starts = [Some(catalog.game.home.room), self.reached, ticket.map(|to| to.room)];
        let is_within_a_walk = |start| catalog.reachable_from(start, |_| false).contains(&claimed.room);
        if starts.contains(&Some(claimed.room)) || starts.into_iter().flatten().any(is_within_a_walk) {
            self.reached = Some(claimed.room);
        }
        self.room = claimed.room;
    }

    /// Whether it can be touching the coin at `(x, y)` by now. If so, that is where it is.
    pub fn touch_coin(&mut self, (x, y): (f32, f32), physics: &Physics, now: f64) -> bool {
        self.move_into([x, y + HALF_SIZE].map(|at| Span::around(at, COIN_REACH)), physics, now)
    }

    /// The same for being about at `x`, at any height.
    pub fn stand_at(&mut self, x: f32, physics: &Physics, now: f64) -> bool {
        self.move_into([Span::around(x, THRESHOLD), Span::ANYWHERE], physics, now)
    }

    fn move_into(&mut self, goal: [Span; 2], physics: &Physics, now: f64) -> bool {
        let speeds = self.speeds(physics);
        let seconds = |axis: usize| f64::from(self.feet[axis].gap(goal[axis]) / speeds[axis]);
        let arrival = self.arrival_after(seconds(0).max(seconds(1)), now);
        if arrival > now {
            return false;
        }
        let spent = (arrival - std::mem::replace(&mut self.time, arrival)) as f32;
        self.feet = [0, 1].map(|axis| self.feet[axis].moved_into(goal[axis], spent * speeds[axis]));
        true
    }

    /// The time by which it can have come that much further.
    fn walked(&self, distance: f32, physics: &Physics, now: f64) -> f64 {
        let seconds = f64::from(distance / self.speeds(physics)[0]);
        self.arrival_after(seconds, now).min(now + MAX_DELAY_SECONDS)
    }

    /// A claim is never much older than its arrival, so standing still saves up no time for the claims after it.
    fn arrival_after(&self, seconds: f64, now: f64) -> f64 {
        (self.time + seconds).max(now - LAG_SECONDS)
    }

    /// The most art pixels in a second, across and up or down.
    fn speeds(&self, physics: &Physics) -> [f32; 2] {
        let speeds = |physics: Physics| {
            [physics.top_speed + physics.acceleration, physics.jump.max(physics.top_fall + physics.gravity)]
        };
        let gum = self.gum.filter(|(_, until)| *until > self.time);
        let (usual, chewing) = (speeds(*physics), speeds(gum.map_or(*physics, |(gum, _)| physics.chewing(gum))));
        [0, 1].map(|axis| usual[axis].max(chewing[axis]) * ART_SCALE * STEPS_PER_SECOND as f32)
    }
}

/// Each door and open edge of a room: from where it is used, and where it leads.
fn exits<'a>(room: &'a Room, catalog: &Catalog) -> impl Iterator<Item = (Span, Spot)> + use<'a> {
    catalog.ways_out(room, 0.0).map(|(x, to)| (Span::around(x, DOOR_REACH), to))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::movement::{Body, Keys, SO2};

    fn standing_at(x: f32) -> Reach {
        Reach::new(Place::on_ground(RoomId(1), x), true, 0.0)
    }

    #[test]
    fn standing_still_saves_up_time_for_one_coin_only() {
        let mut reach = standing_at(100.0);
        assert!(!reach.touch_coin((3000.0, 580.0), &SO2, 0.0));
        assert!(reach.touch_coin((3000.0, 580.0), &SO2, 1000.0));
        assert!(!reach.touch_coin((2000.0, 580.0), &SO2, 1000.0));
        assert!(reach.touch_coin((2000.0, 580.0), &SO2, 1002.0));
    }

    #[test]
    fn coins_that_lie_close_together_do_not_carry_a_slime_along() {
        let mut reach = standing_at(100.0);
        let taken = (0..100u8).filter(|coin| reach.touch_coin((100.0 + 30.0 * f32::from(*coin), 580.0), &SO2, 0.0));
        assert_eq!(
            taken.count(),
            14,
            "a second of lag is 340 pixels, and the reach of the first and last coins adds 72"
        );
    }

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn a_slime_that_plays_by_the_rules_is_never_refused(
            presses in prop::collection::vec((0..16u8, 1..90usize), 1..30),
            lags in prop::collection::vec(0.0..0.95f64, 1..9),
            speed in 0.1..4.0f32,
            jump in 0.1..4.0f32,
        ) {
            let room: Room = ron::from_str(r#"(name: "Test", width: 3000, platforms: [(900, 520), (1000, 440)])"#).unwrap();
            let mut coins: Vec<_> = (0..240u8).map(|n| (50.0 * f32::from(n / 4), 580.0 - 70.0 * f32::from(n % 4))).collect();
            let gum = Gum { jump, speed, gravity: 1.0, seconds: 60.0 };
            let (mut body, mut reach, mut heard) = (Body::standing(800.0), standing_at(800.0), 0.0f64);
            reach.chew(gum, 0.0);
            let steps = presses.into_iter().flat_map(|(keys, steps)| std::iter::repeat_n(Keys::from_byte(keys), steps));
            for (step, keys) in steps.enumerate() {
                body.step(keys, &SO2.chewing(gum), &room);
                heard = heard.max((step + 1) as f64 / STEPS_PER_SECOND + lags[step / 20 % lags.len()]);
                for coin in coins.extract_if(.., |coin| body.touches(*coin, COIN_REACH)) {
                    prop_assert!(reach.touch_coin(coin, &SO2, heard), "{coin:?} at step {step}");
                }
            }
        }
    }
}
