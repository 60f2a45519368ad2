//! Getting about within a room, step by step, and picking up the coins that are touched.

use super::Bot;
use crate::protocol::{Motion, request};
use crate::rules::catalog::{Effect, Room, Thing, Use};
use crate::rules::ids::RoomId;
use crate::rules::movement::{Body, COIN_REACH, Keys, STEPS_PER_SECOND};
use crate::rules::place::Place;
use crate::rules::site::Service;
use crate::simulate::hops;
use crate::simulate::seat::Played;

/// A person stops to take aim for this many steps, where the route-finder would not.
const AIM_STEPS: usize = 30;
/// How long it takes to see where one has arrived.
const ARRIVAL_SECONDS: f64 = 1.5;
/// A pixel up or down counts as this many across when coins are compared, so that each ledge is cleared in one go.
const CLIMB_EFFORT: f32 = 2.0;

impl<'a> Bot<'a, '_> {
    pub(super) fn room(&self) -> Option<&'a Room> {
        self.content.rooms.get(&self.seat.view.room)
    }

    pub(super) fn place(&self) -> Place {
        Place::on_ground(self.seat.view.room, self.body.feet().0)
    }

    /// Every thing that has been built, with its room and id.
    pub(super) fn things(&self) -> impl Iterator<Item = (RoomId, &'a String, &'a Thing)> {
        let all = self.content.rooms.iter().flat_map(|(at, room)| room.things.iter().map(|(id, it)| (*at, id, it)));
        all.filter(|&(room, _, thing)| {
            thing.object.is_none_or(|object| self.seat.view.has(Effect::Reveal { room, object }, self.content))
        })
    }

    pub(super) async fn enter(&mut self, place: Place) -> Played {
        self.body = Body { x: place.x.into(), y: place.y.into(), grounded: true, ..Body::default() };
        self.keys = Keys::default();
        (self.seat.view.room, self.seat.view.boss_defeats) = (place.room, 0);
        self.seat.view.town.finds.clear();
        self.seat.send(request::Enter { place })?;
        self.seat.wait(ARRIVAL_SECONDS).await
    }

    /// False if there is no way there.
    pub(super) async fn walk_to(&mut self, x: f32) -> Played<bool> {
        let Some(room) = self.room() else { return Ok(false) };
        self.walk_in(room, x).await
    }

    pub(super) async fn walk_in(&mut self, room: &Room, x: f32) -> Played<bool> {
        let Some(keys) = hops::to_ground(self.body, x, &self.content.movement, room) else { return Ok(false) };
        self.press_and_stop(&keys, room).await.map(|()| true)
    }

    pub(super) async fn walk_to_use(&mut self, purpose: &Use) -> Played<bool> {
        let Some(thing) = self.room().and_then(|room| room.thing_for(purpose)) else { return Ok(false) };
        self.walk_to(thing.x).await
    }

    pub(super) async fn walk_to_counter(&mut self, service: Service) -> Played<bool> {
        let site = self.content.site(self.seat.view.room);
        let Some(counter) = site.and_then(|site| site.counters.values().find(|it| it.is == service)) else {
            return Ok(false);
        };
        self.walk_to(counter.x).await
    }

    /// Goes for the nearest coin, again and again, until all have been tried or the wallet holds `enough`.
    pub(super) async fn collect_coins(&mut self, enough: u32) -> Played {
        let Some(room) = self.room() else { return Ok(()) };
        let mut left: Vec<_> = coins(room).collect();
        while self.seat.view.points < enough {
            left.retain(|(index, _)| !self.seat.view.coins_taken.contains(index));
            let (x, y) = self.body.feet();
            let effort = |(to_x, to_y): (f32, f32)| (to_x - x).abs() + CLIMB_EFFORT * (to_y - y).abs();
            left.sort_by(|a, b| effort(b.1).total_cmp(&effort(a.1)));
            let Some((_, coin)) = left.pop() else { break };
            if let Some(keys) = hops::through(self.body, &[coin], COIN_REACH, &self.content.movement, room) {
                self.press_and_stop(&keys, room).await?;
            }
        }
        Ok(())
    }

    /// Plays `keys` in real time, then ducks to a halt.
    pub(super) async fn press_and_stop(&mut self, keys: &[Keys], room: &Room) -> Played {
        self.set_hands(true);
        let halt = [Keys { down: true, ..Keys::default() }; AIM_STEPS];
        let start = self.seat.now();
        for (steps, keys) in keys.iter().chain(&halt).chain([&Keys::default()]).enumerate() {
            let now = start + steps as f64 / STEPS_PER_SECOND;
            if *keys != self.keys {
                self.seat.wait_until(now).await?;
            }
            self.step(*keys, room);
            for (index, coin) in coins(room) {
                if self.body.touches(coin, COIN_REACH) && self.seat.view.coins_taken.insert(index) {
                    self.seat.wait_until(now).await?;
                    self.seat.send(request::TakeCoin { index })?;
                }
            }
        }
        Ok(())
    }

    /// Takes one step, and tells the server of it as a client does.
    pub(super) fn step(&mut self, keys: Keys, room: &Room) {
        let (before, keys) = (self.body, Keys { jump: keys.jump && self.body.grounded, ..keys });
        let motions =
            Motion::between(std::mem::replace(&mut self.keys, keys), keys, before.wire_position(), before.grounded);
        self.body.step(keys, &self.content.movement, room);
        let landing = (self.body.grounded && before.vy > 1.0).then(|| Motion::Landed { at: self.body.wire_position() });
        motions.chain(landing).for_each(|motion| self.seat.post(request::Steer { motion }));
    }

    pub(super) fn set_hands(&mut self, are_on: bool) {
        if std::mem::replace(&mut self.has_hands_on, are_on) != are_on {
            self.seat.post(request::Hands { are_on });
        }
    }
}

/// Each coin's number and centre.
fn coins(room: &Room) -> impl Iterator<Item = (u8, (f32, f32))> {
    (1..=u8::MAX).zip(room.coins.iter().map(|&(x, y, _)| (x, y)))
}
