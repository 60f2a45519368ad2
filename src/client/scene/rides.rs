//! Rides: seats that go round, and the slimes on them. A rider's body waits in the street, and only its picture is
//! carried, so that getting on and off moves nothing that others have to follow.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use super::{Avatar, Face, Figure, Fixture, Ghost, InRoom, Mover, NameTag, Picture, Used, place};
use crate::client::model::{GoTo, per_session};
use crate::client::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::civic::{CivicNews, CivicOrder, Ride};
use crate::rules::ids::Pid;

/// The hop on to a seat or off it.
const HOP_SECONDS: f32 = 0.4;
const HOP_HEIGHT: f32 = 40.0;
/// How many times a seat rises in one turn.
const BOBS: f32 = 3.0;
/// How wide a seat looks as it turns towards the street or away.
const NARROWEST: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    per_session::<Riders>(app)
        .add_observer(|told: On<Told<reply::Civic>>, mut riders: ResMut<Riders>| {
            if let CivicNews::Riders { ride, seats } = &told.news {
                riders.0.retain(|_, (other, _)| other != ride);
                riders.0.extend(seats.iter().map(|(pid, seat)| (*pid, (ride.clone(), *seat))));
            }
        })
        .add_observer(|_: On<GoTo>, mut riders: ResMut<Riders>| riders.0.clear())
        .add_observer(get_on_or_off)
        .add_systems(Update, step_off.in_set(ClientSystems::Decide))
        .add_systems(
            Update,
            (open, turn, take_seats, carry).chain().after(ClientSystems::Animate).before(ClientSystems::Paint),
        );
}

/// The ride and the seat of each rider in the room.
#[derive(Resource, Default)]
struct Riders(BTreeMap<Pid, (String, u8)>);

/// A fixture that has been made a ride.
#[derive(Component)]
struct Open;

/// Something that goes round with a seat.
#[derive(Component)]
struct Turning {
    ride: String,
    seat: u8,
    is_pole: bool,
    /// The ride's own place and scale.
    origin: Vec3,
    scale: f32,
}

/// A slime that is on a ride, or hopping on or off.
#[derive(Component)]
pub(in crate::client) struct Seated {
    /// From 0 in the street to 1 on the seat.
    along: f32,
    /// Where it sat last.
    seat: Transform,
    usual_depth: f32,
}

fn get_on_or_off(used: On<Used>, riders: Res<Riders>, me: Res<Me>, requests: Requests) {
    match &used.0.does {
        Use::Ride(_) if riders.0.contains_key(&me.pid) => requests.ask(request::GiveUp {}),
        Use::Ride(ride) => requests.ask(request::Civic { order: CivicOrder::Board { ride: ride.clone() } }),
        _ => {}
    }
}

/// A step or a hop takes the player off at once.
fn step_off(
    avatar: Single<(&Mover, &Seated), With<Avatar>>,
    mut riders: ResMut<Riders>,
    me: Res<Me>,
    requests: Requests,
) {
    let (mover, seated) = *avatar;
    let is_restless = mover.keys.left || mover.keys.right || mover.body.vy < 0.0;
    if is_restless && seated.along >= 1.0 && riders.0.remove(&me.pid).is_some() {
        requests.ask(request::GiveUp {});
    }
}

fn open(
    mut fixtures: Query<(Entity, &mut Fixture, &mut Picture, &Transform), (Without<Ghost>, Without<Open>)>,
    (here, content, session): (Res<Here>, Res<ActiveContent>, If<Res<Session>>),
    mut commands: Commands,
) {
    for (id, ride) in content.civic.rides.iter().filter(|(_, it)| it.room == here.room() && session.is_newer_world()) {
        let Some(thing) = ride.thing(&content) else { continue };
        let found =
            fixtures.iter_mut().find(|(_, it, ..)| (&it.sprite, it.x, it.y) == (&thing.sprite, thing.x, thing.y));
        let Some((entity, mut fixture, mut picture, transform)) = found else { continue };
        fixture.0.does = Some(Use::Ride(id.clone()));
        ride.frame.iter().for_each(|frame| picture.sprite.clone_from(frame));
        commands.entity(entity).insert(Open);
        for (seat, sprite) in (0..).zip(&ride.seats) {
            let (origin, scale) = (transform.translation, thing.scale);
            for (sprite, is_pole) in ride.pole.iter().map(|pole| (pole, true)).chain([(sprite, false)]) {
                commands.spawn((
                    InRoom,
                    Picture::of(sprite),
                    Turning { ride: id.clone(), seat, is_pole, origin, scale },
                ));
            }
        }
    }
}

impl Turning {
    fn transform(&self, ride: &Ride, seconds: f64, bob: f32) -> Transform {
        let angle = ride.angle(self.seat, seconds);
        let (across, near) = angle.sin_cos();
        // The far half passes behind the ride itself.
        let depth = 0.05 * near.signum() + 0.1 * near;
        let (height, depth, scale) = if self.is_pole {
            (0.0, depth, Vec2::ONE)
        } else {
            let size = ride.seat_scale * (0.94 + 0.06 * near);
            let width = near.signum() * NARROWEST.lerp(1.0, (3.0 * near.abs()).min(1.0));
            (ride.height + bob * (BOBS * angle).cos(), depth + 0.004, Vec2::new(width, 1.0) * size)
        };
        let at = self.origin + place(Vec2::new(ride.radius * across, -height) * self.scale, depth);
        Transform::from_translation(at).with_scale((scale * self.scale).extend(1.0))
    }
}

fn turn(
    mut parts: Query<(&Turning, &mut Transform)>,
    (content, clock, settings): (Res<ActiveContent>, Res<TownClock>, Res<Settings>),
) {
    for (part, mut transform) in &mut parts {
        if let Some(ride) = content.civic.rides.get(&part.ride) {
            *transform = part.transform(ride, clock.seconds, if settings.reduced_motion { 0.0 } else { ride.bob });
        }
    }
}

fn take_seats(
    slimes: Query<(Entity, &NameTag, &Transform, Has<Avatar>), Without<Seated>>,
    riders: Res<Riders>,
    mut commands: Commands,
) {
    for (slime, tag, at, is_avatar) in &slimes {
        if tag.pid.is_some_and(|pid| riders.0.contains_key(&pid)) {
            commands.entity(slime).try_insert(Seated { along: 0.0, seat: *at, usual_depth: at.translation.z });
            if is_avatar {
                commands.write_message(Cue("ride"));
            }
        }
    }
}

fn carry(
    mut slimes: Query<(Entity, &NameTag, &mut Seated, &mut Figure, &mut Transform), Without<Turning>>,
    seats: Query<(&Turning, &Transform)>,
    (riders, time): (Res<Riders>, Res<Time>),
    mut commands: Commands,
) {
    for (slime, tag, mut seated, mut figure, mut transform) in &mut slimes {
        let booked = tag.pid.and_then(|pid| riders.0.get(&pid));
        let seat =
            seats.iter().find(|(it, _)| !it.is_pole && booked.is_some_and(|b| (&b.0, b.1) == (&it.ride, it.seat)));
        if let Some((_, seat)) = seat {
            let size = Vec2::splat(seat.scale.y).extend(1.0);
            seated.seat = Transform::from_translation(seat.translation + Vec3::Z * 0.008).with_scale(size);
            figure.faces_left = seat.scale.x < 0.0;
            figure.feel(Face::Joy, 1.0);
        }
        // There is no hopping down from a ride in the room before.
        let step = if seats.is_empty() { 1.0 } else { time.delta_secs() / HOP_SECONDS };
        seated.along = (seated.along + if seat.is_some() { step } else { -step }).clamp(0.0, 1.0);
        let (along, arc) = (seated.along, HOP_HEIGHT * (PI * seated.along).sin());
        let at = transform.translation.truncate().lerp(seated.seat.translation.truncate(), along) + Vec2::Y * arc;
        transform.translation = at.extend(if along < 0.9 { seated.usual_depth } else { seated.seat.translation.z });
        transform.scale = Vec3::ONE.lerp(seated.seat.scale, along);
        if along <= 0.0 && booked.is_none() {
            commands.entity(slime).try_remove::<Seated>();
        }
    }
}
