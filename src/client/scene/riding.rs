//! Standing on a friend's head, and being carried along there.

use super::{Angler, Avatar, Figure, InCannon, Mover, NameTag, Vigour, mover};
use crate::client::prelude::*;
use crate::client::settings::Tip;
use crate::protocol::RIDES_A_PLAYER;
use crate::rules::movement::ART_SCALE;

/// A slime's height at its usual size, and how far to the side of its middle another can land on it.
const HEAD: f32 = 36.0;
const HEAD_REACH: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(climb_on)
        .add_observer(|told: On<Told<reply::Dismounted>>, slimes: Query<(Entity, &NameTag)>, mut commands: Commands| {
            let rider = slimes.iter().find(|(_, tag)| tag.pid == Some(told.pid));
            rider.into_iter().for_each(|(rider, _)| _ = commands.entity(rider).try_remove::<Riding>());
        })
        .add_observer(|off: On<Remove, Riding>, avatar: Query<(), With<Avatar>>, requests: Requests| {
            avatar.contains(off.entity).then(|| requests.ask(request::Dismount {}));
        })
        .add_systems(FixedUpdate, (carry, land_on_a_friend).chain().after(mover::step));
}

#[derive(Component)]
#[relationship(relationship_target = Riders)]
pub(super) struct Riding(Entity);

#[derive(Component)]
#[relationship_target(relationship = Riding)]
pub(super) struct Riders(Vec<Entity>);

fn head(mover: &Mover, figure: &Figure) -> Vec2 {
    mover.feet() - Vec2::Y * HEAD * figure.size()
}

/// Two slimes on each other's heads would rise for ever.
fn can_ride(rider: Entity, carrier: Entity, riding: &Query<&Riding>) -> bool {
    rider != carrier && riding.iter_ancestors(carrier).take(100).all(|below| below != rider)
}

fn climb_on(
    told: On<Told<reply::Rode>>,
    slimes: Query<(Entity, &NameTag)>,
    riding: Query<&Riding>,
    mut commands: Commands,
) {
    let slime = |pid| slimes.iter().find(|(_, tag)| tag.pid == Some(pid)).map(|(slime, _)| slime);
    if let (RIDES_A_PLAYER, Some(rider), Some(carrier)) = (told.what, slime(told.pid), slime(told.which))
        && can_ride(rider, carrier, &riding)
    {
        commands.entity(rider).try_insert(Riding(carrier));
    }
}

/// A hop or a step takes a rider off.
fn carry(
    riders: Query<(Entity, &Riding, Has<InCannon>)>,
    mut slimes: Query<(&mut Mover, &Figure)>,
    mut commands: Commands,
) {
    for (rider, riding, is_in_cannon) in &riders {
        let Ok([(mut mover, _), (carrier, figure)]) = slimes.get_many_mut([rider, riding.0]) else { continue };
        if mover.body.vy < 0.0 || mover.keys.left || mover.keys.right || is_in_cannon {
            commands.entity(rider).try_remove::<Riding>();
        } else {
            let (body, seat) = (&mut mover.body, head(&carrier, figure) / ART_SCALE);
            (body.x, body.y, body.vx, body.vy, body.grounded) = (seat.x, seat.y, 0.0, 0.0, true);
        }
    }
}

/// Only with no key held and no fight on, so that nobody gets in anybody's way.
fn land_on_a_friend(
    avatar: Single<(Entity, &mut Mover, &Vigour), (With<Avatar>, Without<Riding>, Without<InCannon>, Without<Angler>)>,
    (mut friends, riding): (
        Query<(Entity, &NameTag, &Mover, &mut Figure), (Without<Avatar>, Without<Angler>)>,
        Query<&Riding>,
    ),
    mut settings: ResMut<Settings>,
    requests: Requests,
    mut commands: Commands,
) {
    let (slime, mut mover, vigour) = avatar.into_inner();
    if mover.body.vy <= 0.0 || mover.keys.left || mover.keys.right || vigour.target.is_some() {
        return;
    }
    let (feet, fallen) = (mover.feet(), mover.body.vy * ART_SCALE);
    for (friend, tag, below, mut figure) in &mut friends {
        let past = feet - head(below, &figure);
        let is_landing = past.x.abs() <= HEAD_REACH && (0.0..=fallen).contains(&past.y);
        if let Some(which) = tag.pid.filter(|_| is_landing && can_ride(slime, friend, &riding)) {
            requests.ask(request::Ride { what: RIDES_A_PLAYER, which });
            (mover.body.vy, mover.body.grounded) = (0.0, true);
            figure.squash(0.25);
            commands.entity(slime).insert(Riding(friend));
            commands.write_message(Cue("ride"));
            settings.tried.insert(Tip::Friends);
            return;
        }
    }
}
