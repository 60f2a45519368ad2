//! Everything that the server says in one update, held in order until it may be sent.

mod delivery;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeBounds;

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

pub(super) use self::delivery::Delivery;
use crate::net::Pipe;
use crate::protocol::{EXTENSION_VERSION, Message, Reply, reply, write_frames};
use crate::rules::ids::RoomId;
use crate::rules::refusal::Refusal;

/// Up to this many connections, news leaves at once.
const SMALL_CROWD: usize = 100;
/// How much longer news waits for each connection past that, which holds it to about 16,000 socket writes a second.
const LINGER_SECONDS: f64 = 60e-6;
/// Even the smallest crowd waits this long, which is too short to see and saves most of its writes.
const LEAST_LINGER_SECONDS: f64 = 0.04;
/// What an emptied buffer keeps for next time.
const KEPT_BYTES: usize = 4096;
/// Every version of the extension, and 0 for a plain client.
const VERSIONS: usize = EXTENSION_VERSION as usize + 1;

/// Addresses connections by entity, by room or all at once. It never sends a client a message that is newer than the
/// version which it agreed.
///
/// What goes to a room or to everyone is *news*, written once for each room however many are in it. A write to a socket
/// costs far more than a message does, so on a crowded server news lingers and leaves in bunches. A message to one
/// connection never waits, and takes its news along.
#[derive(Resource, Default)]
pub(in crate::server) struct Outbox {
    seats: EntityHashMap<Seat>,
    /// Those that have someone in them.
    rooms: BTreeMap<RoomId, Room>,
    /// The seats whose messages leave with this update.
    addressed: Vec<Entity>,
    /// The rooms whose first news came in this update.
    informed: Vec<RoomId>,
    /// The rooms with older news, and the world time at which it leaves.
    lingering: VecDeque<(RoomId, f64)>,
    farewells: Delivery,
    frames: Vec<u8>,
    /// Whose request is being handled, and its name.
    pub(super) answering: Option<(Entity, &'static str)>,
}

struct Seat {
    pipe: Pipe,
    unsent: Vec<u8>,
    /// None before login.
    room: Option<RoomId>,
    version: u16,
    /// How many bytes of its room's news it has had, or was not meant to have.
    read: usize,
}

#[derive(Default)]
struct Room {
    occupants: Vec<Entity>,
    /// By version.
    editions: [Edition; VERSIONS],
    /// Whether it is among the informed or the lingering.
    has_turn: bool,
}

/// A room's news for the clients of one version. None is written while it has no readers.
#[derive(Default)]
struct Edition {
    readers: usize,
    news: Vec<u8>,
}

impl Seat {
    fn news<'a>(&self, rooms: &'a BTreeMap<RoomId, Room>) -> &'a [u8] {
        self.room.and_then(|id| rooms.get(&id)).map_or(&[], |room| room.news_for(self))
    }

    /// Moves its unread news into its own messages, ahead of whatever is put there next.
    fn catch_up(&mut self, rooms: &BTreeMap<RoomId, Room>) {
        self.unsent.extend_from_slice(&self.news(rooms)[self.read..]);
        self.skip_news(rooms);
    }

    fn skip_news(&mut self, rooms: &BTreeMap<RoomId, Room>) {
        self.read = self.news(rooms).len();
    }

    fn hand_over(&mut self, unread_news: &[u8], delivery: &mut Delivery) {
        delivery.add(&self.pipe, &[&self.unsent, unread_news], None);
        empty(&mut self.unsent);
    }
}

impl Room {
    fn news_for(&self, seat: &Seat) -> &[u8] {
        &self.editions[usize::from(seat.version)].news
    }

    fn seat(&mut self, player: Entity, version: u16) {
        self.occupants.push(player);
        self.editions[usize::from(version)].readers += 1;
    }

    fn unseat(&mut self, player: Entity, version: u16) {
        self.occupants.retain(|other| *other != player);
        self.editions[usize::from(version)].readers -= 1;
    }

    fn send_news(&mut self, seats: &mut EntityHashMap<Seat>, delivery: &mut Delivery) {
        for occupant in &self.occupants {
            let Some(seat) = seats.get_mut(occupant) else { continue };
            let read = std::mem::take(&mut seat.read);
            seat.hand_over(&self.news_for(seat)[read..], delivery);
        }
        self.editions.iter_mut().for_each(|edition| empty(&mut edition.news));
        self.has_turn = false;
    }
}

fn empty(buffer: &mut Vec<u8>) {
    buffer.clear();
    buffer.shrink_to(KEPT_BYTES);
}

#[expect(clippy::wrong_self_convention, reason = "`to` names an addressee here, not a conversion")]
impl Outbox {
    pub fn to(&mut self, player: Entity, reply: impl Into<Reply>) {
        let reply = reply.into();
        if reply.since() <= self.version(player) {
            self.before_hello(player, reply);
        }
    }

    /// For a connection that has agreed no version yet, but has shown by what it asked that it knows this reply.
    pub fn before_hello(&mut self, connection: Entity, reply: impl Into<Reply>) {
        if let Some(seat) = self.seats.get_mut(&connection) {
            seat.catch_up(&self.rooms);
            write_frames(&reply.into(), &mut seat.unsent);
            self.addressed.push(connection);
        }
    }

    /// To some players in a room. It is written once, and leaves with that room's news.
    pub fn to_each(&mut self, players: impl IntoIterator<Item = Entity>, reply: impl Into<Reply>) {
        let reply = reply.into();
        self.frames.clear();
        for player in players {
            let Some(seat) = self.seats.get_mut(&player).filter(|seat| reply.since() <= seat.version) else { continue };
            if self.frames.is_empty() {
                write_frames(&reply, &mut self.frames);
            }
            seat.catch_up(&self.rooms);
            seat.unsent.extend_from_slice(&self.frames);
            if let Some((id, room)) = seat.room.and_then(|id| Some((id, self.rooms.get_mut(&id)?)))
                && !std::mem::replace(&mut room.has_turn, true)
            {
                self.informed.push(id);
            }
        }
    }

    pub fn refuse(&mut self, player: Entity, refusal: impl Into<Refusal>) {
        let request = self.answering.filter(|(asker, _)| *asker == player).map(|(_, name)| name);
        self.to(player, reply::Refused::new(refusal.into(), request));
    }

    pub fn to_room(&mut self, room: RoomId, except: Option<Entity>, reply: impl Into<Reply>) {
        let reply = reply.into();
        let editions = self.rooms.get(&room).map_or(&[][..], |room| &room.editions[usize::from(reply.since())..]);
        let is_reader = |seat: &&Seat| seat.room == Some(room) && reply.since() <= seat.version;
        let excepted = except.and_then(|player| self.seats.get(&player)).filter(is_reader);
        if editions.iter().map(|edition| edition.readers).sum::<usize>() > usize::from(excepted.is_some()) {
            self.publish(room..=room, .., except, &reply);
        }
    }

    /// To all who have logged in.
    pub fn to_everyone(&mut self, except: Option<Entity>, reply: impl Into<Reply>) {
        self.publish(.., .., except, &reply.into());
    }

    pub fn to_plain_clients(&mut self, reply: impl Into<Reply>) {
        self.to_versions(0..=0, reply);
    }

    /// To all who have logged in and agreed one of these versions.
    pub fn to_versions(&mut self, versions: impl RangeBounds<u16>, reply: impl Into<Reply>) {
        self.publish(.., versions, None, &reply.into());
    }

    fn publish(
        &mut self,
        rooms: impl RangeBounds<RoomId>,
        versions: impl RangeBounds<u16>,
        except: Option<Entity>,
        reply: &Reply,
    ) {
        self.frames.clear();
        write_frames(reply, &mut self.frames);
        let mut excepted = except.and_then(|player| self.seats.get_mut(&player));
        excepted.iter_mut().for_each(|seat| seat.catch_up(&self.rooms));
        for (id, room) in self.rooms.range_mut(rooms) {
            for (version, edition) in (0..).zip(&mut room.editions).skip(reply.since().into()) {
                if edition.readers > 0 && versions.contains(&version) {
                    edition.news.extend_from_slice(&self.frames);
                }
            }
            if !std::mem::replace(&mut room.has_turn, true) {
                self.informed.push(*id);
            }
        }
        excepted.iter_mut().for_each(|seat| seat.skip_news(&self.rooms));
    }

    pub fn occupants(&self, room: RoomId) -> &[Entity] {
        self.rooms.get(&room).map_or(&[], |room| &room.occupants)
    }

    /// The version of the extension that was agreed: 0 for a plain client, and before the hello.
    pub fn version(&self, player: Entity) -> u16 {
        self.seats.get(&player).map_or(0, |seat| seat.version)
    }

    pub fn is_extended(&self, player: Entity) -> bool {
        self.version(player) > 0
    }

    pub fn is_empty(&self) -> bool {
        self.seats.is_empty()
    }

    pub fn move_to(&mut self, player: Entity, room: Option<RoomId>) {
        let Some(seat) = self.seats.get_mut(&player) else { return };
        seat.catch_up(&self.rooms);
        self.addressed.push(player);
        if let Some(left) = std::mem::replace(&mut seat.room, room) {
            let behind = self.rooms.entry(left).or_default();
            behind.unseat(player, seat.version);
            if behind.occupants.is_empty() {
                self.rooms.remove(&left);
            }
        }
        if let Some(room) = room {
            self.rooms.entry(room).or_default().seat(player, seat.version);
        }
        seat.skip_news(&self.rooms);
    }

    pub(super) fn connect(&mut self, connection: Entity, pipe: Pipe) {
        self.seats.insert(connection, Seat { pipe, unsent: Vec::new(), room: None, version: 0, read: 0 });
    }

    pub(super) fn agree(&mut self, player: Entity, version: u16) {
        let Some(seat) = self.seats.get_mut(&player) else { return };
        seat.catch_up(&self.rooms);
        if let Some(room) = seat.room.and_then(|id| self.rooms.get_mut(&id)) {
            room.unseat(player, seat.version);
            room.seat(player, version);
        }
        seat.version = version;
        seat.skip_news(&self.rooms);
    }

    /// Closes a connection once its messages have been sent.
    pub(super) fn hang_up(&mut self, connection: Entity, reason: &str) {
        self.move_to(connection, None);
        if let Some(seat) = self.seats.remove(&connection) {
            self.farewells.add(&seat.pipe, &[&seat.unsent], Some(reason.to_owned()));
        }
    }

    /// Closes every connection now, dropping any messages, which may rest on a commit that never happened.
    pub(super) fn hang_up_on_everyone(&mut self, reason: &str) {
        std::mem::take(self).seats.values().for_each(|seat| seat.pipe.close(reason));
    }

    /// How many connections there are beyond a small crowd.
    pub fn crowding(&self) -> u32 {
        self.seats.len().saturating_sub(SMALL_CROWD) as u32
    }

    /// The world time at which news is next due to leave.
    pub(super) fn next_turn(&self) -> Option<f64> {
        self.lingering.front().map(|(_, due)| *due)
    }

    /// Takes what is due to leave at the world time `now`.
    pub(super) fn collect(&mut self, now: f64) -> Delivery {
        let mut delivery = std::mem::take(&mut self.farewells);
        let due = match self.crowding() {
            0 => now,
            crowding => now + LEAST_LINGER_SECONDS.max(f64::from(crowding) * LINGER_SECONDS),
        };
        self.lingering.extend(self.informed.drain(..).map(|room| (room, due)));
        while let Some((id, _)) = self.lingering.pop_front_if(|(_, due)| *due <= now) {
            if let Some(room) = self.rooms.get_mut(&id) {
                room.send_news(&mut self.seats, &mut delivery);
            }
        }
        for connection in self.addressed.drain(..) {
            if let Some(seat) = self.seats.get_mut(&connection) {
                seat.catch_up(&self.rooms);
                seat.hand_over(&[], &mut delivery);
            }
        }
        delivery
    }

    /// Takes everything, due or not.
    pub(super) fn collect_all(&mut self) -> Delivery {
        self.collect(f64::INFINITY)
    }
}
