//! Where players are, and telling the others about it.

use std::marker::PhantomData;

use crate::protocol::{HeldKeys, Introduction, Passage, Reply, Whereabouts};
use crate::rules::ids::{Pid, RoomId};
use crate::rules::place::Place;
use crate::rules::slime::Slime;
use crate::server::engine::inbox::Leaving;
use crate::server::engine::login::{Extended, LoggedIn};
use crate::server::prelude::*;

/// Beyond this the high byte of x would look like a letter, and an introduction like its faulty form.
const MAX_X: u16 = 0x2FFF;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(introduce)
        .add_observer(catch_up)
        .add_observer(say_goodbye)
        .add_observer(enter)
        .add_observer(steer)
        .add_observer(stop)
        .add_observer(save_spot);
    relay(app, |pid, &request::Ride { what, which }| reply::Rode { pid, what, which });
    relay(app, |pid, request::Dismount {}| reply::Dismounted { pid });
}

/// Has each request of one kind passed on to the others in its sender's room.
pub(super) fn relay<R: Send + Sync + 'static, M: Into<Reply> + 'static>(app: &mut App, news: fn(Pid, &R) -> M) {
    app.add_observer(move |asked: On<Asked<R>>, players: Query<(&Player, &Presence)>, mut outbox: ResMut<Outbox>| {
        if let Ok((player, presence)) = players.get(asked.player) {
            outbox.to_room(presence.room, Some(asked.player), news(player.pid, &asked));
        }
    });
}

/// A player who has logged in and everyone else now know each other's pids.
#[derive(EntityEvent)]
pub(super) struct Introduced {
    #[event_target]
    pub player: Entity,
}

#[derive(Component)]
pub(in crate::server) struct Presence {
    pub room: RoomId,
    pub at: (u16, u16),
    keys: HeldKeys,
}

impl Presence {
    pub fn at(place: Place) -> Self {
        Self { room: place.room, at: (place.x.min(MAX_X), place.y), keys: default() }
    }

    pub fn place(&self) -> Place {
        Place { room: self.room, x: self.at.0, y: self.at.1 }
    }
}

/// A player has come into a room. SO2 fixes the order of what it is then told, while observers of one event have no
/// order, so this is triggered once for each step of [`arrival`].
#[derive(EntityEvent)]
pub(in crate::server) struct Entered<Step: Send + Sync + 'static> {
    #[event_target]
    pub player: Entity,
    pub room: RoomId,
    step: PhantomData<Step>,
}

/// The steps of [`Entered`], in order.
pub(in crate::server) mod arrival {
    pub struct Offers;
    pub struct Richest;
    pub struct Objects;
    pub struct Music;
    /// What lies, grows and stands there.
    pub struct Sights;
    /// For extended clients only. It is also triggered by the hello.
    pub struct Extension;
}

fn arrive<Step: Send + Sync + 'static>(player: Entity, room: RoomId, commands: &mut Commands) {
    commands.trigger(Entered::<Step> { player, room, step: PhantomData });
}

fn show_room(player: Entity, room: RoomId, outbox: &Outbox, commands: &mut Commands) {
    arrive::<arrival::Offers>(player, room, commands);
    arrive::<arrival::Richest>(player, room, commands);
    arrive::<arrival::Objects>(player, room, commands);
    arrive::<arrival::Music>(player, room, commands);
    arrive::<arrival::Sights>(player, room, commands);
    if outbox.is_extended(player) {
        arrive::<arrival::Extension>(player, room, commands);
    }
}

type Neighbour<'a> = (&'a Player, &'a Presence, &'a Own<Slime>);

fn describe((player, presence, slime): Neighbour, just_logged_in: bool) -> reply::Met {
    let whereabouts = match just_logged_in {
        true => Whereabouts::LoggedIn(presence.room),
        false => Whereabouts::Present(presence.room, presence.keys),
    };
    let who =
        Introduction { pid: player.pid, name: player.name.clone(), at: presence.at, look: slime.look, whereabouts };
    reply::Met { who }
}

fn introduce(
    login: On<LoggedIn>,
    players: Query<(Entity, Neighbour)>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let Ok((player, newcomer)) = players.get(login.player) else { return };
    outbox.to_everyone(None, describe(newcomer, true));
    for (_, other) in players.iter().filter(|(other, _)| *other != player) {
        outbox.to(player, describe(other, false));
    }
    outbox.move_to(player, Some(newcomer.1.room));
    commands.trigger(Introduced { player });
    show_room(player, newcomer.1.room, &outbox, &mut commands);
}

fn catch_up(ready: On<Extended>, players: Query<&Presence>, mut commands: Commands) {
    if let Ok(presence) = players.get(ready.player) {
        arrive::<arrival::Extension>(ready.player, presence.room, &mut commands);
    }
}

fn say_goodbye(leaving: On<Leaving>, players: Query<&Player>, mut outbox: ResMut<Outbox>) {
    if let Ok(player) = players.get(leaving.player) {
        outbox.to_everyone(Some(leaving.player), reply::LoggedOut { pid: player.pid });
    }
}

fn enter(
    asked: On<Asked<request::Enter>>,
    mut players: Query<(&Player, &mut Presence, &Own<Slime>)>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let (player, room) = (asked.player, asked.place.room);
    let Ok((&Player { pid, .. }, mut presence, _)) = players.get_mut(player) else { return };
    let left = std::mem::replace(&mut *presence, Presence::at(asked.place)).room;
    outbox.move_to(player, None);
    if left != room {
        outbox.to_room(left, None, reply::Passed { pid, passage: Passage::Left });
    }
    outbox.to_room(room, None, reply::Passed { pid, passage: Passage::Entered { at: presence.at } });
    for other in players.iter_many(outbox.occupants(room).to_vec()) {
        outbox.to(player, describe(other, false));
    }
    outbox.move_to(player, Some(room));
    show_room(player, room, &outbox, &mut commands);
}

fn steer(asked: On<Asked<request::Steer>>, mut players: Query<(&Player, &mut Presence)>, mut outbox: ResMut<Outbox>) {
    let Ok((player, mut presence)) = players.get_mut(asked.player) else { return };
    asked.motion.press(&mut presence.keys);
    presence.at = asked.motion.position().filter(|at| at.0 <= MAX_X).unwrap_or(presence.at);
    outbox.to_room(presence.room, Some(asked.player), reply::Steered { pid: player.pid, motion: asked.motion.clone() });
}

fn stop(asked: On<Asked<request::Stop>>, mut players: Query<(&Player, &mut Presence)>, mut outbox: ResMut<Outbox>) {
    let Ok((player, mut presence)) = players.get_mut(asked.player) else { return };
    *presence = Presence::at(Place { room: presence.room, x: asked.at.0, y: asked.at.1 });
    outbox.to_room(presence.room, Some(asked.player), reply::Stopped { pid: player.pid, at: presence.at });
}

fn save_spot(
    asked: On<Asked<request::SaveSpot>>,
    mut players: Query<(&Presence, &mut Own<Slime>)>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((presence, mut slime)) = players.get_mut(asked.player) else { return };
    (slime.saved_at, slime.dormant_spot) = (presence.place(), None);
    saves.player(asked.player);
    outbox.to(asked.player, reply::SpotSaved {});
}
