//! Slimes that fish. An angler's body waits in the street under its seat, and its picture hops up on to that.

mod seats;
mod tackle;

use std::f32::consts::PI;

use self::seats::{Ponds, Seat};
use super::riding::{Riders, Riding};
use super::{Avatar, Figure, Mover, NameTag, approach, depth, place, spot};
use crate::client::model::Anglers;
use crate::client::prelude::*;
use crate::rules::movement::ART_SCALE;

/// The hop on to a seat or off it.
const HOP_SECONDS: f32 = 0.3;
const HOP_HEIGHT: f32 = 30.0;
/// Each seat has a depth of its own, so that the layers of two slimes never interleave.
const SEAT_DEPTH: f32 = 0.03;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedPreUpdate, walk_off)
        .add_systems(Update, (sit_down, share_seats).chain().in_set(ClientSystems::Decide))
        .add_systems(
            Update,
            (carry, tackle::hand_out, tackle::pose, tackle::react)
                .chain()
                .after(ClientSystems::Animate)
                .before(ClientSystems::Paint),
        );
}

/// A slime that is fishing.
#[derive(Component, Default)]
pub(in crate::client) struct Angler {
    /// The keys that brought the player to the pond may still be down, and must not take it away again.
    has_let_go: bool,
}

/// A slime that is on an angler's seat, or hopping on or off.
#[derive(Component)]
pub(in crate::client) struct Perch {
    seat: Seat,
    /// Where it sits, which follows a change of seat smoothly.
    at: Vec2,
    /// From 0 in the street to 1 on the seat.
    along: f32,
    usual_depth: f32,
}

fn walk_off(avatar: Single<(&Avatar, &mut Angler)>, mut anglers: ResMut<Anglers>, me: Res<Me>, requests: Requests) {
    let (avatar, mut angler) = avatar.into_inner();
    if avatar.is_steered() && angler.has_let_go && anglers.line(me.pid).is_some() {
        anglers.stop(me.pid, &requests);
    }
    angler.has_let_go |= !avatar.is_steered();
}

/// The player's body goes to a free seat, which is how everyone else learns which it has taken.
fn sit_down(
    mut slimes: Query<(Entity, &NameTag, &mut Mover, Has<Angler>, Has<Avatar>)>,
    (anglers, ponds): (Res<Anglers>, Ponds),
    requests: Requests,
    mut commands: Commands,
) {
    let mut newcomer = None;
    for (slime, tag, _, was_fishing, is_avatar) in &slimes {
        match (was_fishing, tag.pid.and_then(|pid| anglers.line(pid))) {
            (false, Some(_)) => {
                commands.entity(slime).try_insert(Angler::default()).try_remove::<(Riding, Riders)>();
                newcomer = newcomer.or(is_avatar.then_some(slime));
            }
            (true, None) => _ = commands.entity(slime).try_remove::<Angler>(),
            _ => {}
        }
    }
    let Some(newcomer) = newcomer else { return };
    let others = slimes.iter().filter(|(slime, ..)| *slime != newcomer);
    let others: Vec<_> = others.map(|(_, _, mover, is_fishing, _)| (mover.feet().x, is_fishing)).collect();
    let Ok((_, _, mut mover, ..)) = slimes.get_mut(newcomer) else { return };
    if let Some(seat) = seats::choose(&ponds.seats_near(mover.feet().x), &others) {
        let y = mover.body.y;
        mover.correct(seat.at.x / ART_SCALE, y);
    }
    mover.body.vx = 0.0;
    requests.ask(request::Stop { at: mover.body.wire_position() });
}

fn share_seats(
    mut slimes: Query<(Entity, &NameTag, &Mover, &Transform, Option<&mut Perch>), With<Angler>>,
    ponds: Ponds,
    mut commands: Commands,
) {
    let mut anglers: Vec<_> = slimes.iter_mut().collect();
    if anglers.is_empty() {
        return;
    }
    anglers.sort_by_key(|(_, tag, ..)| tag.pid);
    let bodies: Vec<_> = anglers.iter().map(|(_, _, mover, ..)| mover.feet().x).collect();
    for ((slime, _, mover, transform, perch), seat) in anglers.into_iter().zip(seats::share(ponds.seats(), &bodies)) {
        let Some(seat) = seat.or_else(|| ponds.standing_room(mover.feet())) else { continue };
        if let Some(mut perch) = perch {
            perch.seat = seat;
        } else {
            let usual_depth = transform.translation.z;
            commands.entity(slime).try_insert(Perch { seat, at: seat.at, along: 0.0, usual_depth });
        }
    }
}

fn carry(
    mut slimes: Query<(Entity, &mut Perch, &mut Figure, &mut Transform, Has<Angler>)>,
    (here, time): (Res<Here>, Res<Time>),
    mut last_visit: Local<u32>,
    mut commands: Commands,
) {
    // There is no hopping down from a seat in the room before.
    let has_left = std::mem::replace(&mut *last_visit, here.visit) != here.visit;
    let step = if has_left { 1.0 } else { time.delta_secs() / HOP_SECONDS };
    for (slime, mut perch, mut figure, mut transform, is_fishing) in &mut slimes {
        perch.along = (perch.along + if is_fishing { step } else { -step }).clamp(0.0, 1.0);
        perch.at = perch.at.lerp(perch.seat.at, approach(&time, HOP_SECONDS));
        let arc = Vec2::Y * HOP_HEIGHT * (PI * perch.along).sin();
        let at = spot(transform.translation).lerp(perch.at, perch.along) - arc;
        let seated_depth = depth::ANGLERS + SEAT_DEPTH * (perch.seat.number % 20) as f32;
        transform.translation = place(at, if perch.along < 0.5 { perch.usual_depth } else { seated_depth });
        if is_fishing {
            figure.faces_left = perch.seat.bobber.x < perch.seat.at.x;
        } else if perch.along <= 0.0 {
            commands.entity(slime).try_remove::<Perch>();
        }
    }
}
