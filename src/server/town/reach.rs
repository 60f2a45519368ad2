//! Judges where players say they are. Only earning depends on it: any room may be visited, and paid into.

use bevy::ecs::system::SystemParam;

use super::items::Used;
use super::warp::{OpenRooms, Travelled, Warped};
use crate::rules::catalog::{ItemEffect, Spot};
use crate::rules::ids::RoomId;
use crate::rules::movement::Physics;
use crate::rules::reach::Reach;
use crate::rules::site::Site;
use crate::rules::slime::Slime;
use crate::server::engine::login::LoggedIn;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(follow_entry)
        .add_observer(follow_warp)
        .add_observer(|trip: On<Fact<Travelled>>, mut judge: Judge| judge.send_to(trip.player, trip.to))
        .add_observer(follow_item)
        .add_observer(note_saved_spot)
        .add_observer(warn_if_astray);
}

/// A plain client has one too, since it may say hello at any time.
#[derive(Component, Deref, DerefMut)]
struct Trail(Reach);

/// Answers whether a player may earn where it is.
#[derive(SystemParam)]
pub(in crate::server) struct Judge<'w, 's> {
    trails: Query<'w, 's, (&'static Presence, &'static mut Trail)>,
    open: Res<'w, OpenRooms>,
    policy: Res<'w, Policy>,
}

impl Judge<'_, '_> {
    /// Whether a player has come to its room by no way that the content has. The sandbox's debug menu leads anywhere.
    pub fn is_astray(&self, player: Entity) -> bool {
        !self.policy.sandbox && self.trails.get(player).is_ok_and(|(_, trail)| trail.is_astray())
    }

    pub fn is_in_open_room(&self, player: Entity) -> bool {
        self.trails.get(player).is_ok_and(|(presence, _)| self.open.contains(&presence.room))
    }

    /// For players on our own client. A plain one has other maps, and needs only an open room.
    pub fn may_earn(&self, player: Entity) -> bool {
        self.is_in_open_room(player) && !self.is_astray(player)
    }

    pub(super) fn touches_coin(&mut self, player: Entity, coin: (f32, f32), physics: &Physics, now: f64) -> bool {
        self.policy.sandbox
            || self.trails.get_mut(player).is_ok_and(|(_, mut trail)| trail.touch_coin(coin, physics, now))
    }

    /// Whether a player can have got to `x` by now, as it says that it has.
    pub fn stands_at(&mut self, player: Entity, x: f32, physics: &Physics, now: f64) -> bool {
        self.policy.sandbox || self.trails.get_mut(player).is_ok_and(|(_, mut trail)| trail.stand_at(x, physics, now))
    }

    /// For a feature that sends a slime to another room.
    pub fn send_to(&mut self, player: Entity, to: Spot) {
        if let Ok((_, mut trail)) = self.trails.get_mut(player) {
            trail.send_to(to);
        }
    }

    /// For a feature that moves a slime within its room.
    pub fn put_at(&mut self, player: Entity, x: f32) {
        if let Ok((_, mut trail)) = self.trails.get_mut(player) {
            trail.put_at(x);
        }
    }
}

/// Judges claims to be at one of a room's plots, finds and the like.
#[derive(SystemParam)]
pub(super) struct Claims<'w, 's> {
    judge: Judge<'w, 's>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
}

impl Claims<'_, '_> {
    /// A player's room, if its site has the thing whose x is asked for, and the player can be there.
    pub fn room_at(&mut self, player: Entity, outbox: &Outbox, x: impl FnOnce(&Site) -> Option<f32>) -> Option<RoomId> {
        let room = self.judge.trails.get(player).ok()?.0.room;
        let x = x(self.content.site(room)?)?;
        let is_there = match outbox.is_extended(player) {
            true => {
                self.judge.may_earn(player)
                    && self.judge.stands_at(player, x, &self.content.movement, self.clock.seconds)
            }
            false => self.judge.is_in_open_room(player),
        };
        is_there.then_some(room)
    }

    pub fn allow_speed(&mut self, player: Entity, speed: f32) {
        if let Ok((_, mut trail)) = self.judge.trails.get_mut(player) {
            trail.launch(speed, &self.content.movement, self.clock.seconds);
        }
    }
}

pub(super) fn astray() -> Refusal {
    Refusal::new("astray", "You did not pay your way here. Go home, and come back by warp.")
}

fn start(login: On<LoggedIn>, slimes: Query<&Own<Slime>>, clock: Res<Clock>, mut commands: Commands) {
    if let Ok(slime) = slimes.get(login.player) {
        let mut reach = Reach::new(slime.saved_at, !slime.saved_astray, clock.seconds);
        reach.hold_until(slime.saved_reached_by);
        commands.entity(login.player).insert(Trail(reach));
    }
}

fn follow_entry(
    asked: On<Asked<request::Enter>>,
    mut trails: Query<&mut Trail>,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
) {
    if let Ok(mut trail) = trails.get_mut(asked.player) {
        trail.enter(asked.place, &content, clock.seconds);
    }
}

/// A plain client may warp from anywhere, which must not make a way for the hello that it could send next.
fn follow_warp(warped: On<Fact<Warped>>, mut trails: Query<&mut Trail>) {
    if let Some(mut trail) = trails.get_mut(warped.player).ok().filter(|trail| !trail.is_astray()) {
        trail.send_to(warped.to);
    }
}

fn follow_item(
    used: On<Fact<Used>>,
    mut players: Query<(&mut Trail, &Own<Slime>)>,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
) {
    let Ok((mut trail, slime)) = players.get_mut(used.player) else { return };
    match content.items.get(&used.item).map(|goods| &goods.effect) {
        Some(ItemEffect::Wing) if !slime.saved_astray => {
            trail.send_to(slime.saved_at.spot());
            trail.hold_until(slime.saved_reached_by);
        }
        Some(ItemEffect::Gum(gum)) => trail.chew(*gum, clock.seconds),
        _ => {}
    }
}

fn note_saved_spot(
    asked: On<Asked<request::SaveSpot>>,
    mut players: Query<(&Presence, &Trail, &mut Own<Slime>)>,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
) {
    if let Ok((presence, trail, mut slime)) = players.get_mut(asked.player) {
        slime.saved_astray = trail.is_astray();
        slime.saved_reached_by = trail.earliest_at(presence.place().spot().x, &content.movement, clock.seconds);
    }
}

fn warn_if_astray(entered: On<Entered<arrival::Extension>>, judge: Judge, mut outbox: ResMut<Outbox>) {
    if judge.is_in_open_room(entered.player) && judge.is_astray(entered.player) {
        outbox.refuse(entered.player, astray());
    }
}
