//! Getting about within a room, step by step, and picking up the coins that are touched.

use super::Bot;
use crate::protocol::request;
use crate::rules::catalog::{Room, Use};
use crate::rules::movement::{Body, COIN_REACH, Keys, STEPS_PER_SECOND};
use crate::rules::place::Place;
use crate::simulate::hops;
use crate::simulate::seat::Played;

/// A person stops to take aim for this many steps, where the route-finder would not.
const AIM_STEPS: usize = 30;
/// How long it takes to see where one has arrived.
const ARRIVAL_SECONDS: f64 = 1.5;
/// A pixel up or down counts as this many across when coins are compared, so that each ledge is cleared in one go.
const CLIMB_EFFORT: f32 = 2.0;

impl<'a> Bot<'a> {
    pub(super) fn room(&self) -> Option<&'a Room> {
        self.content.rooms.get(&self.seat.view.room)
    }

    pub(super) fn enter(&mut self, place: Place) -> Played {
        self.body = Body { x: place.x.into(), y: place.y.into(), grounded: true, ..Body::default() };
        self.seat.send(request::Enter { place })?;
        (self.seat.view.room, self.seat.view.boss_defeats) = (place.room, 0);
        self.seat.wait(ARRIVAL_SECONDS)
    }

    /// False if there is no way there.
    pub(super) fn walk_to(&mut self, x: f32) -> Played<bool> {
        let keys = self.room().and_then(|room| hops::to_ground(self.body, x, &self.content.movement, room));
        keys.map_or(Ok(false), |keys| self.press_and_stop(&keys).map(|()| true))
    }

    pub(super) fn walk_to_use(&mut self, purpose: &Use) -> Played<bool> {
        self.room().and_then(|room| room.thing_for(purpose)).map_or(Ok(false), |thing| self.walk_to(thing.x))
    }

    /// Goes for the nearest coin, again and again, until all have been tried or the wallet holds `enough`.
    pub(super) fn collect_coins(&mut self, enough: u32) -> Played {
        let Some(room) = self.room() else { return Ok(()) };
        let mut left: Vec<_> = coins(room).collect();
        while self.seat.view.points < enough {
            left.retain(|(index, _)| !self.seat.view.coins_taken.contains(index));
            let (x, y) = self.body.feet();
            let effort = |(to_x, to_y): (f32, f32)| (to_x - x).abs() + CLIMB_EFFORT * (to_y - y).abs();
            left.sort_by(|a, b| effort(b.1).total_cmp(&effort(a.1)));
            let Some((_, coin)) = left.pop() else { break };
            if let Some(keys) = hops::through(self.body, &[coin], COIN_REACH, &self.content.movement, room) {
                self.press_and_stop(&keys)?;
            }
        }
        Ok(())
    }

    /// Plays `keys` in real time, then ducks to a halt.
    pub(super) fn press_and_stop(&mut self, keys: &[Keys]) -> Played {
        let Some(room) = self.room() else { return Ok(()) };
        let mut steps = 0.0;
        for keys in keys.iter().chain(&[Keys { down: true, ..Keys::default() }; AIM_STEPS]) {
            self.body.step(*keys, &self.content.movement, room);
            steps += 1.0;
            for (index, coin) in coins(room) {
                if self.body.touches(coin, COIN_REACH) && self.seat.view.coins_taken.insert(index) {
                    self.seat.wait(std::mem::take(&mut steps) / STEPS_PER_SECOND)?;
                    self.seat.send(request::TakeCoin { index })?;
                }
            }
        }
        self.seat.wait(steps / STEPS_PER_SECOND)
    }
}

/// Each coin's number and centre.
fn coins(room: &Room) -> impl Iterator<Item = (u8, (f32, f32))> {
    (1..=u8::MAX).zip(room.coins.iter().map(|&(x, y, _)| (x, y)))
}
