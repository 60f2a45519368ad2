//! Cannons: building one, climbing in, aiming and flying. Every client flies a slime by the same steps.

use bevy::ecs::system::SystemParam;

use super::{PoppingUp, Scene, keep_up, usable};
use crate::client::prelude::*;
use crate::client::scene::{
    Avatar, Face, Figure, Landed, Lighting, Mover, NameTag, Picture, Shake, Used, approach, depth, mover,
};
use crate::client::settings::Tip;
use crate::rules::catalog::Use;
use crate::rules::ids::{GoodsId, Kind, Pid};
use crate::rules::movement::ART_SCALE;

const FOOT: f32 = 594.0;
/// From the foot up to the barrel's pivot, and from there to the middle of a slime in its mouth.
const PIVOT: f32 = 44.0;
const MUZZLE: f32 = 72.0;
/// On the wire, an angle is degrees up from the right, and a power is a percentage. No power is climbing out.
const ANGLES: (f32, f32) = (15.0, 165.0);
const RESTING_ANGLE: f32 = 125.0;
const FULL_POWER: f32 = 100.0;
const DEGREES_A_SECOND: f32 = 70.0;
const CHARGE_SECONDS: f32 = 1.1;
/// Others are told of a change of this many degrees or percent.
const WORTH_TELLING: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_spot)
        .add_observer(land)
        .add_observer(|told: On<Told<reply::CannonEntered>>, mut battery: Battery| battery.load(told.cannon, told.pid))
        .add_observer(|told: On<Told<reply::CannonTurned>>, mut battery: Battery| {
            battery.cannon(told.cannon).into_iter().for_each(|mut it| it.angle = told.angle.into());
        })
        .add_observer(|told: On<Told<reply::CannonCharged>>, mut battery: Battery| {
            battery.cannon(told.cannon).into_iter().for_each(|mut it| it.power = told.power.into());
        })
        .add_observer(|told: On<Told<reply::CannonFired>>, mut battery: Battery| battery.fire(&told.0))
        .add_observer(|told: On<Told<reply::FuseLit>>, mut battery: Battery| {
            battery.cannon(told.cannon).into_iter().for_each(|mut it| it.is_lit = true);
        })
        .add_systems(FixedUpdate, hold.before(mover::step))
        .add_systems(Update, aim.in_set(ClientSystems::Decide))
        .add_systems(Update, (stand.in_set(ClientSystems::Arrange), point.in_set(ClientSystems::Animate)));
}

/// With the kit of what has been built on it.
#[derive(Component, Clone, PartialEq)]
struct BuildingSpot(u8, f32, Option<GoodsId>);

#[derive(Component)]
pub(in crate::client) struct Cannon {
    pub spot: u8,
    pub pivot: Vec2,
    angle: f32,
    pub power: f32,
    /// The speeds at no power and at full power.
    speeds: (f32, f32),
    is_lit: bool,
}

#[derive(Component)]
#[relationship(relationship_target = Loaded)]
pub(in crate::client) struct InCannon(pub Entity);

#[derive(Component)]
#[relationship_target(relationship = InCannon)]
pub(in crate::client) struct Loaded(Entity);

#[derive(Component)]
struct Flying;

#[derive(Component)]
enum Piece {
    Barrel,
    Base,
}

impl Cannon {
    /// With y downwards.
    fn way(&self) -> Vec2 {
        Vec2::from_angle(-self.angle.to_radians())
    }

    /// The feet of a slime in its mouth, in wire pixels.
    fn seat(&self) -> Vec2 {
        (self.pivot + self.way() * MUZZLE + Vec2::Y * 20.0) / ART_SCALE
    }
}

fn stand(shown: Query<(Entity, &BuildingSpot)>, scene: Scene, mut commands: Commands) {
    let spots = scene.sights().into_iter().flat_map(|it| &it.cannons);
    let wanted =
        spots.map(|(&spot, &kit)| BuildingSpot(spot, scene.spot_x(spot, |it| it.building_spots.get(&spot)), kit));
    keep_up(&shown, wanted.collect(), &mut commands, |&BuildingSpot(spot, x, kit), entity| {
        let cannons = &scene.content.cannons;
        let Some(kind) = kit.and_then(|kit| cannons.get(&kit).or(cannons.values().next())) else {
            entity.insert((Picture::of("building_spot"), usable(Vec2::new(x, FOOT), Use::BuildingSpot(spot))));
            return;
        };
        let (pivot, speeds) = (Vec2::new(x, FOOT - PIVOT), kind.speed);
        entity.insert((
            Cannon { spot, pivot, angle: RESTING_ANGLE, power: 0.0, speeds, is_lit: false },
            (usable(Vec2::new(x, FOOT), Use::Cannon(spot)), PoppingUp::default()),
            children![
                (Piece::Barrel, Picture::of("cannon_barrel").large(), Lighting::Character.plain()),
                (Piece::Base, Picture::of("cannon_base"), Lighting::Character.plain()),
            ],
        ));
    });
}

/// A loaded cannon is drawn in front of its slime.
fn point(
    cannons: Query<(&Cannon, Has<Loaded>)>,
    mut pieces: Query<(&Piece, &ChildOf, &mut Transform)>,
    time: Res<Time>,
) {
    for (piece, parent, mut transform) in &mut pieces {
        let Ok((cannon, is_loaded)) = cannons.get(parent.0) else { continue };
        let depth = if is_loaded { depth::HAZARDS - depth::PLATFORMS } else { 0.0 };
        if let Piece::Base = piece {
            transform.translation.z = depth + 0.01;
            continue;
        }
        let (swell, turn) = (0.14 * cannon.power / FULL_POWER, Quat::from_rotation_z(cannon.angle.to_radians()));
        transform.translation = Vec3::new(0.0, PIVOT, depth);
        transform.rotation = transform.rotation.slerp(turn, approach(&time, 0.1));
        transform.scale = Vec3::new(1.0 - swell, (1.0 + swell).copysign(90.0 - cannon.angle), 1.0);
    }
}

fn hold(mut slimes: Query<(&mut Mover, &InCannon)>, cannons: Query<&Cannon>) {
    for (mut mover, cannon) in slimes.iter_mut().filter_map(|(mover, it)| Some((mover, cannons.get(it.0).ok()?))) {
        mover.correct(cannon.seat().x, cannon.seat().y);
        (mover.stop, mover.body.vx, mover.body.vy, mover.body.grounded) = (1, 0.0, 0.0, false);
    }
}

#[derive(SystemParam)]
struct Battery<'w, 's> {
    cannons: Query<'w, 's, (Entity, &'static mut Cannon, Has<Loaded>)>,
    slimes: Query<'w, 's, (Entity, &'static NameTag, &'static mut Mover, &'static mut Figure)>,
    commands: Commands<'w, 's>,
}

impl Battery<'_, '_> {
    fn cannon(&mut self, spot: u8) -> Option<Mut<'_, Cannon>> {
        self.cannons.iter_mut().find(|(_, it, _)| it.spot == spot).map(|(_, cannon, _)| cannon)
    }

    fn load(&mut self, spot: u8, pid: Pid) {
        let Some((entity, mut cannon, _)) = self.cannons.iter_mut().find(|(_, it, _)| it.spot == spot) else { return };
        if let Some((slime, ..)) = self.slimes.iter().find(|(_, tag, ..)| tag.pid == Some(pid)) {
            (cannon.power, cannon.is_lit) = (0.0, false);
            self.commands.entity(slime).try_insert(InCannon(entity));
            self.commands.write_message(Cue("cannon_in"));
        }
    }

    fn fire(&mut self, &reply::CannonFired { cannon, angle, power, pid, at }: &reply::CannonFired) {
        let Some((_, mut cannon, _)) = self.cannons.iter_mut().find(|(_, it, _)| it.spot == cannon) else { return };
        let Some((slime, _, mut mover, mut figure)) = self.slimes.iter_mut().find(|it| it.1.pid == Some(pid)) else {
            return;
        };
        (cannon.angle, cannon.power, cannon.is_lit) = (angle.into(), 0.0, false);
        self.commands.entity(slime).try_remove::<InCannon>();
        if power > 0 {
            let speed = cannon.speeds.0.lerp(cannon.speeds.1, (f32::from(power) / FULL_POWER).min(1.0));
            mover.correct(at.0.into(), at.1.into());
            ((mover.body.vx, mover.body.vy), mover.stop) = ((cannon.way() * speed).into(), 0);
            figure.feel(Face::Joy, 2.0);
            self.commands.entity(slime).try_insert(Flying);
            self.commands.trigger(Burst::in_room("cannon_smoke", cannon.seat() * ART_SCALE));
            self.commands.write_message(Cue("cannon_fire"));
        }
    }
}

/// Or it would slide on for half a screen.
fn land(
    landed: On<Landed>,
    mut flyers: Query<&mut Mover, With<Flying>>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    if let Ok(mut mover) = flyers.get_mut(landed.entity) {
        mover.body.vx = mover.body.vx.clamp(-content.movement.top_speed, content.movement.top_speed);
        commands.entity(landed.entity).try_remove::<Flying>();
    }
}

fn use_spot(
    used: On<Used>,
    mut battery: Battery,
    (mut me, mut settings, locale): (ResMut<Me>, ResMut<Settings>, Res<Locale>),
    requests: Requests,
) {
    match used.0.does {
        Use::BuildingSpot(spot) => {
            let kit = me.bag.contents(Kind::Item).find(|(_, item)| locale.content.cannons.contains_key(item));
            let Some((slot, _)) = kit else {
                return battery.commands.trigger(Toast::warning(locale.get("cannon-no-kit")));
            };
            requests.ask(request::Build { slot, spot });
            me.put(Kind::Item, slot, 0);
        }
        Use::Cannon(spot) => match battery.cannons.iter().find(|(_, it, _)| it.spot == spot) {
            Some((_, _, true)) => requests.ask(request::LightFuse { cannon: spot }),
            Some((_, cannon, false)) => {
                requests.ask(request::EnterCannon { cannon: spot, angle: cannon.angle as u8 });
                battery.load(spot, me.pid);
                settings.tried.insert(Tip::Cannon);
            }
            None => {}
        },
        _ => {}
    }
}

/// Left and right turn the barrel, holding the hop key packs powder, and letting go of it fires.
fn aim(
    inside: Single<&InCannon, With<Avatar>>,
    mut battery: Battery,
    (mut controls, panel): (ResMut<Controls>, Res<State<Panel>>),
    (me, time): (Res<Me>, Res<Time>),
    requests: Requests,
) {
    let Ok((_, mut it, _)) = battery.cannons.get_mut(inside.0) else { return };
    let is_free = **panel == Panel::CLOSED && !controls.typing;
    let (is_tapped, is_leaving) = (is_free && controls.take(Action::Hop), is_free && controls.take(Action::Use));
    let held = |action| f32::from(is_free && controls.is_held(action));
    let (cannon, was, turn) = (it.spot, (it.angle, it.power), held(Action::Left) - held(Action::Right));
    let is_charging = is_tapped || held(Action::Hop) > 0.0;
    it.angle = (it.angle + turn * DEGREES_A_SECOND * time.delta_secs()).clamp(ANGLES.0, ANGLES.1);
    it.power = (it.power + f32::from(is_charging) * FULL_POWER / CHARGE_SECONDS * time.delta_secs()).min(FULL_POWER);
    let has_changed = |was: f32, now: f32| (was / WORTH_TELLING).floor() != (now / WORTH_TELLING).floor();
    if has_changed(was.0, it.angle) {
        requests.ask(request::TurnCannon { cannon, angle: it.angle as u8, way: if turn > 0.0 { 1 } else { 2 } });
    }
    if has_changed(was.1, it.power) {
        requests.ask(request::ChargeCannon { cannon, power: it.power as u8 });
    }
    let power = match it.power {
        _ if is_leaving => 0,
        _ if it.is_lit => FULL_POWER as u8,
        power if power > 0.0 && !is_charging => power.ceil() as u8,
        _ => return,
    };
    let (angle, at) = (it.angle as u8, (it.seat().x as u16, it.seat().y as u16));
    requests.ask(request::FireCannon { cannon, angle, power, at });
    battery.fire(&reply::CannonFired { cannon, angle, power, pid: me.pid, at });
    if power > 0 {
        battery.commands.trigger(Shake(6.0));
    }
}
