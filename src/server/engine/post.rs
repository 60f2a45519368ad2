//! Everything that the server says in one update, held in order until it may be sent.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::ops::Range;

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;

use crate::net::Pipe;
use crate::protocol::{Message, Reply, reply, write_frames};
use crate::rules::ids::RoomId;

/// Up to this many connections, news leaves at once.
const SMALL_CROWD: usize = 100;
/// How much longer news waits for each connection past that, which holds it to about 40,000 socket writes a second.
const LINGER_SECONDS: f64 = 25e-6;

/// Addresses connections by entity, by room or all at once. It never sends an extension message to a plain client.
///
/// What goes to a room or to everyone is *news*. A write to a socket costs far more than a message does, so on a crowded
/// server news lingers and leaves in bunches. A message to one connection never waits, and takes its news along.
#[derive(Resource, Default)]
pub(in crate::server) struct Post {
    seats: EntityHashMap<Seat>,
    rooms: BTreeMap<RoomId, Vec<Entity>>,
    /// The seats that have been sent something of their own in this update.
    addressed: Vec<Entity>,
    /// The seats whose first news came in this update.
    informed: Vec<Entity>,
    /// The seats with older news, and the world time at which it leaves.
    lingering: VecDeque<(Entity, f64)>,
    farewells: Mail,
    frames: Vec<u8>,
}

struct Seat {
    pipe: Pipe,
    mail: Vec<u8>,
    /// None before login.
    room: Option<RoomId>,
    extended: bool,
    /// Whether it is among the informed or the lingering.
    has_turn: bool,
}

/// What has left [`Post`] and is waiting for a commit.
#[derive(Default)]
pub(super) struct Mail {
    bytes: Vec<u8>,
    /// Each pipe's share of the bytes, and why it is then closed, if it is.
    letters: Vec<(Pipe, Range<usize>, Option<String>)>,
}

impl Mail {
    fn add(&mut self, seat: &mut Seat, farewell: Option<String>) {
        if seat.mail.is_empty() && farewell.is_none() {
            return;
        }
        let start = self.bytes.len();
        self.bytes.append(&mut seat.mail);
        seat.mail.shrink_to(1024);
        self.letters.push((seat.pipe.clone(), start..self.bytes.len(), farewell));
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn deliver(self) {
        for (pipe, bytes, farewell) in self.letters {
            pipe.write(&self.bytes[bytes]);
            farewell.inspect(|reason| pipe.close(reason));
        }
    }
}

impl Seat {
    /// Returns whether the frames were for a client of its kind.
    fn put(&mut self, frames: &[u8], is_extension: bool) -> bool {
        let understands = self.extended || !is_extension;
        if understands {
            self.mail.extend_from_slice(frames);
        }
        understands
    }

    fn put_news(&mut self, entity: Entity, frames: &[u8], is_extension: bool, informed: &mut Vec<Entity>) {
        if self.put(frames, is_extension) && !std::mem::replace(&mut self.has_turn, true) {
            informed.push(entity);
        }
    }
}

#[expect(clippy::wrong_self_convention, reason = "`to` names an addressee here, not a conversion")]
impl Post {
    pub fn to(&mut self, player: Entity, reply: impl Into<Reply>) {
        let is_extension = self.encode(reply.into());
        if self.seats.get_mut(&player).is_some_and(|seat| seat.put(&self.frames, is_extension)) {
            self.addressed.push(player);
        }
    }

    pub fn refuse(&mut self, player: Entity, reason: impl Display) {
        self.to(player, reply::Refused { reason: reason.to_string() });
    }

    pub fn to_room(&mut self, room: RoomId, except: Option<Entity>, reply: impl Into<Reply>) {
        let reply = reply.into();
        let mut listeners = self.rooms.get(&room).into_iter().flatten().filter(|player| Some(**player) != except);
        if listeners.all(|player| reply.is_extension() && !self.is_extended(*player)) {
            return;
        }
        let is_extension = self.encode(reply);
        for player in self.rooms.get(&room).into_iter().flatten().filter(|player| Some(**player) != except) {
            if let Some(seat) = self.seats.get_mut(player) {
                seat.put_news(*player, &self.frames, is_extension, &mut self.informed);
            }
        }
    }

    /// To all who have logged in.
    pub fn to_everyone(&mut self, except: Option<Entity>, reply: impl Into<Reply>) {
        self.broadcast(reply.into(), |player, _| Some(player) != except);
    }

    pub fn to_plain_clients(&mut self, reply: impl Into<Reply>) {
        self.broadcast(reply.into(), |_, seat| !seat.extended);
    }

    fn broadcast(&mut self, reply: Reply, wanted: impl Fn(Entity, &Seat) -> bool) {
        let is_extension = self.encode(reply);
        for (player, seat) in
            self.seats.iter_mut().filter(|(player, seat)| seat.room.is_some() && wanted(**player, seat))
        {
            seat.put_news(*player, &self.frames, is_extension, &mut self.informed);
        }
    }

    /// Leaves the frames in `self.frames`, and returns whether they are an extension message.
    fn encode(&mut self, reply: Reply) -> bool {
        self.frames.clear();
        write_frames(&reply, &mut self.frames);
        reply.is_extension()
    }

    pub fn occupants(&self, room: RoomId) -> &[Entity] {
        self.rooms.get(&room).map_or(&[], Vec::as_slice)
    }

    pub fn is_extended(&self, player: Entity) -> bool {
        self.seats.get(&player).is_some_and(|seat| seat.extended)
    }

    pub fn is_empty(&self) -> bool {
        self.seats.is_empty()
    }

    pub fn move_to(&mut self, player: Entity, room: Option<RoomId>) {
        let Some(seat) = self.seats.get_mut(&player) else { return };
        if let Some(occupants) = std::mem::replace(&mut seat.room, room).and_then(|left| self.rooms.get_mut(&left)) {
            occupants.retain(|other| *other != player);
        }
        if let Some(room) = room {
            self.rooms.entry(room).or_default().push(player);
        }
    }

    pub(super) fn connect(&mut self, connection: Entity, pipe: Pipe) {
        self.seats.insert(connection, Seat { pipe, mail: Vec::new(), room: None, extended: false, has_turn: false });
    }

    pub(super) fn extend(&mut self, player: Entity) {
        self.seats.entry(player).and_modify(|seat| seat.extended = true);
    }

    /// Closes a connection once its mail has been sent.
    pub(super) fn hang_up(&mut self, connection: Entity, reason: &str) {
        self.move_to(connection, None);
        if let Some(mut seat) = self.seats.remove(&connection) {
            self.farewells.add(&mut seat, Some(reason.to_owned()));
        }
    }

    /// Closes every connection now, dropping any mail, which may rest on a commit that never happened.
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
    pub(super) fn collect(&mut self, now: f64) -> Mail {
        let mut mail = std::mem::take(&mut self.farewells);
        let due = now + f64::from(self.crowding()) * LINGER_SECONDS;
        self.lingering.extend(self.informed.drain(..).map(|player| (player, due)));
        for connection in self.addressed.drain(..) {
            if let Some(seat) = self.seats.get_mut(&connection) {
                mail.add(seat, None);
            }
        }
        while let Some((player, _)) = self.lingering.pop_front_if(|(_, due)| *due <= now) {
            if let Some(seat) = self.seats.get_mut(&player) {
                seat.has_turn = false;
                mail.add(seat, None);
            }
        }
        mail
    }

    /// Takes everything, due or not.
    pub(super) fn collect_all(&mut self) -> Mail {
        self.collect(f64::INFINITY)
    }
}
