//! The places at a pond, and who gets which. The server gives out none, so every client works them out alike.

use bevy::ecs::system::SystemParam;

use crate::client::prelude::*;
use crate::client::scene::{Fixture, Ghost};
use crate::rules::catalog::{Thing, Use};
use crate::rules::movement::GROUND;

/// The seats in the street: how many to each side, how far out the first is, and the step to the next.
const STREET_SEATS: u8 = 6;
const BANK: f32 = 160.0;
const STREET_STEP: f32 = 66.0;
/// Where the first of those casts to, and how much farther in each next one does.
const SHALLOWS: Vec2 = Vec2::new(74.0, -16.0);
const CAST_STEP: f32 = 13.0;
/// A slime nearer than this to a seat is in its way.
const ELBOW_ROOM: f32 = 36.0;
/// Positions lose up to this much on the wire.
const WIRE_SLACK: f32 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Seat {
    /// Its place in its pond's order.
    pub number: usize,
    pub at: Vec2,
    pub bobber: Vec2,
}

#[derive(SystemParam)]
pub(super) struct Ponds<'w, 's> {
    fixtures: Query<'w, 's, &'static Fixture, Without<Ghost>>,
    here: Res<'w, Here>,
    content: Res<'w, ActiveContent>,
}

impl Ponds<'_, '_> {
    pub fn seats(&self) -> Vec<Seat> {
        self.all().flat_map(|pond| self.seats_at(pond)).collect()
    }

    pub fn seats_near(&self, x: f32) -> Vec<Seat> {
        self.nearest(x).map(|pond| self.seats_at(pond)).unwrap_or_default()
    }

    /// For when every seat is taken.
    pub fn standing_room(&self, feet: Vec2) -> Option<Seat> {
        self.nearest(feet.x).map(|pond| Seat { number: 0, at: feet, bobber: in_room(pond, SHALLOWS.with_x(0.0)) })
    }

    fn all(&self) -> impl Iterator<Item = &Thing> {
        self.fixtures.iter().map(|fixture| &fixture.0).filter(|thing| thing.does == Some(Use::Pond))
    }

    fn nearest(&self, x: f32) -> Option<&Thing> {
        self.all().min_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs()))
    }

    fn seats_at(&self, pond: &Thing) -> Vec<Seat> {
        let rig = pond.sprite.as_ref().and_then(|sprite| self.content.sprites.get(sprite));
        let own = rig.into_iter().flat_map(|rig| &rig.anglers);
        let own = own.map(|place| (in_room(pond, place.seat.into()), in_room(pond, place.bobber.into())));
        let street = (0..STREET_SEATS).map(f32::from).flat_map(|rank| {
            [1.0, -1.0].map(|side| {
                let bank = in_room(pond, Vec2::X * side * BANK).x;
                let at = Vec2::new(bank + (bank - pond.x).signum() * rank * STREET_STEP, GROUND);
                (at, in_room(pond, SHALLOWS.with_x(side * (SHALLOWS.x - rank * CAST_STEP))))
            })
        });
        let inside = ELBOW_ROOM..self.here.map(&self.content).width - ELBOW_ROOM;
        let places = own.chain(street).filter(|(at, _)| inside.contains(&at.x));
        places.enumerate().map(|(number, (at, bobber))| Seat { number, at, bobber }).collect()
    }
}

/// Where a point of the pond's sprite is.
fn in_room(pond: &Thing, point: Vec2) -> Vec2 {
    Vec2::new(pond.x, pond.y) + point * Vec2::new(if pond.flip { -pond.scale } else { pond.scale }, pond.scale)
}

/// The first seat that is free. `others` are where each other slime is, and whether it is fishing.
pub(super) fn choose(seats: &[Seat], others: &[(f32, bool)]) -> Option<Seat> {
    let anglers: Vec<_> = others.iter().filter(|(_, is_fishing)| *is_fishing).map(|(x, _)| *x).collect();
    let taken = share(seats.to_vec(), &anglers);
    let is_blocked =
        |seat: &Seat| seat.at.y >= GROUND && others.iter().any(|(x, _)| (x - seat.at.x).abs() < ELBOW_ROOM);
    seats.iter().copied().filter(|seat| !taken.contains(&Some(*seat))).min_by_key(is_blocked)
}

/// A seat for each of `bodies`, while they last. Whoever is nearest to one picks first, and the earlier of two as near.
pub(super) fn share(mut free: Vec<Seat>, bodies: &[f32]) -> Vec<Option<Seat>> {
    let nearest = |seats: &[Seat], x: f32| {
        seats.iter().enumerate().map(|(index, seat)| (((seat.at.x - x).abs() / WIRE_SLACK) as u32, index)).min()
    };
    let mut order: Vec<_> = (0..bodies.len()).collect();
    order.sort_by_cached_key(|body| nearest(&free, bodies[*body]).map(|(distance, _)| distance));
    let mut shared = vec![None; bodies.len()];
    for body in order {
        shared[body] = nearest(&free, bodies[body]).map(|(_, index)| free.remove(index));
    }
    shared
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(y: f32) -> Vec<Seat> {
        (0..3).map(|number| Seat { number, at: Vec2::new(100.0 * number as f32, y), bobber: Vec2::ZERO }).collect()
    }

    #[test]
    fn no_seat_is_given_twice_and_nobody_who_sits_is_moved() {
        let shared = share(row(500.0), &[90.0, 101.0, 100.0, 400.0]);
        assert_eq!(
            Vec::from_iter(shared.iter().map(|seat| seat.map(|it| it.number))),
            [Some(2), Some(1), Some(0), None]
        );
    }

    #[test]
    fn a_bystander_is_in_the_way_only_in_the_street() {
        let others = [(0.0, true), (110.0, false)];
        assert_eq!([500.0, GROUND].map(|y| choose(&row(y), &others).unwrap().number), [1, 2]);
    }
}
