//! Getting from room to room: by doors, edges, warps and the pause menu's way home.

use std::collections::{BTreeMap, VecDeque};

use super::{Bot, PANEL_SECONDS};
use crate::protocol::request;
use crate::rules::catalog::{Spot, Use};
use crate::rules::ids::RoomId;
use crate::rules::place::Place;
use crate::rules::warp::WarpKey;
use crate::simulate::seat::Played;

/// How far inside a room a slime appears after walking off the edge of the last, in art pixels.
const EDGE_MARGIN: f32 = 40.0;

#[derive(Clone, Copy)]
enum Leg {
    /// A door or an edge at `x`.
    Walk {
        x: f32,
        to: Spot,
    },
    Warp {
        key: WarpKey,
        fare: u16,
    },
    Home,
}

#[derive(Clone, Default)]
pub(super) struct Journey {
    legs: Vec<Leg>,
    pub fares: u32,
}

impl Journey {
    pub fn rooms_crossed(&self) -> usize {
        self.legs.len()
    }
}

impl Bot<'_, '_> {
    /// The way through the fewest rooms to each room that the towns have opened.
    pub(super) fn journeys_from(&self, start: RoomId) -> BTreeMap<RoomId, Journey> {
        let (mut found, mut queue) = (BTreeMap::from([(start, Journey::default())]), VecDeque::from([start]));
        while let Some(room) = queue.pop_front() {
            for (leg, to) in self.exits(room) {
                if !found.contains_key(&to) {
                    let mut journey = found[&room].clone();
                    journey.legs.push(leg);
                    journey.fares += if let Leg::Warp { fare, .. } = leg { fare.into() } else { 0 };
                    found.insert(to, journey);
                    queue.push_back(to);
                }
            }
        }
        found
    }

    /// The journeys from here whose fares the wallet covers.
    pub(super) fn affordable_journeys(&self) -> BTreeMap<RoomId, Journey> {
        let mut journeys = self.journeys_from(self.seat.view.room);
        journeys.retain(|_, journey| journey.fares <= self.seat.view.points);
        journeys
    }

    /// False if there is no way there that the wallet covers.
    pub(super) async fn go_to(&mut self, room: RoomId) -> Played<bool> {
        let Some(journey) = self.affordable_journeys().remove(&room) else { return Ok(false) };
        self.make_journey(&journey).await
    }

    /// False if the way turned out to be barred.
    pub(super) async fn make_journey(&mut self, journey: &Journey) -> Played<bool> {
        for leg in &journey.legs {
            let Some(place) = self.leave_by(*leg).await? else { return Ok(false) };
            self.enter(place).await?;
        }
        Ok(true)
    }

    async fn leave_by(&mut self, leg: Leg) -> Played<Option<Place>> {
        let on_ground = |spot: Spot| Place::on_ground(spot.room, spot.x);
        match leg {
            Leg::Walk { x, to } => Ok(self.walk_to(x).await?.then(|| on_ground(to))),
            Leg::Warp { key, fare } => {
                if self.walk_to_use(&Use::WarpCenter).await? {
                    self.seat.wait(PANEL_SECONDS).await?;
                    self.seat.click(request::Warp { list: key.list as u8, slot: key.slot }).await?;
                }
                Ok(self.seat.view.warped.take().inspect(|_| self.seat.view.pay(fare)))
            }
            Leg::Home => self.seat.wait(PANEL_SECONDS).await.map(|()| Some(on_ground(self.content.game.home))),
        }
    }

    /// Going home comes first, being quicker than any walk.
    fn exits(&self, id: RoomId) -> Vec<(Leg, RoomId)> {
        let mut exits = vec![(Leg::Home, self.content.game.home.room)];
        let Some(room) = self.content.rooms.get(&id) else { return exits };
        exits.extend(self.content.ways_out(room, EDGE_MARGIN).map(|(x, to)| (Leg::Walk { x, to }, to.room)));
        let warps = self.content.warps().filter(|(key, _)| key.center == id);
        let open = warps.filter(|(key, _)| self.seat.view.has(key.effect(), self.content));
        exits.extend(open.map(|(key, warp)| (Leg::Warp { key, fare: warp.fare }, warp.to.room)));
        exits
    }
}
