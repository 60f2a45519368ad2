//! Particles. Each is an entity: a picture in the room, or one that a panel paints over itself.

use std::f32::consts::TAU;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::client::Launch;
use crate::client::art::Style;
use crate::client::prelude::*;
use crate::client::scene::{Daylight, InRoom, Lighting, Paint, Picture, View, depth, place, spot};
use crate::rules::catalog::{Particles, Rgb};
use crate::rules::chance::Chance;
use bevy::ecs::system::SystemParam;

/// Beyond this many at once, new ones are left out.
const MAX_PARTICLES: usize = 1500;
/// Motes keep above the ground.
const MOTE_FLOOR: f32 = 590.0;

pub(super) fn plugin(app: &mut App) {
    let rng = SmallRng::seed_from_u64(app.world().resource::<Launch>().seed.unwrap_or_else(rand::random));
    app.insert_resource(Scatter(rng))
        .add_observer(|burst: On<Burst>, mut spawner: Spawner| {
            spawner.spawn(&burst.name, None, burst.depth, |_| burst.at)
        })
        .add_systems(Update, (emit, drift_in, fly).in_set(ClientSystems::Animate));
}

#[derive(Event)]
pub(in crate::client) struct Burst {
    name: String,
    at: Vec2,
    /// None for a burst over a panel.
    depth: Option<f32>,
}

impl Burst {
    pub fn in_room(name: impl Into<String>, at: Vec2) -> Self {
        Self { name: name.into(), at, depth: Some(depth::PARTICLES) }
    }

    /// At a place in the panels' own 1280 by 720.
    pub fn on_screen(name: &str, x: f32, y: f32) -> Self {
        Self { name: name.into(), at: Vec2::new(x, y), depth: None }
    }
}

/// A steady source at its entity's place.
#[derive(Component)]
pub(in crate::client) struct Emitter {
    name: String,
    /// Seconds' worth of particles not yet spawned.
    owed: f32,
}

impl Emitter {
    pub fn new(name: String) -> Self {
        Self { name, owed: 0.0 }
    }

    /// How many particles are due this frame.
    fn due(&mut self, content: &ActiveContent, seconds: f32) -> u32 {
        self.owed += seconds * content.particles.get(&self.name).map_or(0.0, |effect| effect.count);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }
}

/// A steady source all over the view.
#[derive(Component)]
pub(in crate::client) struct Motes {
    emitter: Emitter,
    only_at_night: bool,
}

impl Motes {
    pub fn new(name: &str, only_at_night: bool) -> Self {
        Self { emitter: Emitter::new(name.to_owned()), only_at_night }
    }
}

#[derive(Component)]
pub(in crate::client) struct Particle {
    pub at: Vec2,
    pub turn: f32,
    velocity: Vec2,
    gravity: f32,
    drag: f32,
    spin: f32,
    scale: (f32, f32),
    opacity: f32,
    /// From 0 to 1.
    age: f32,
    seconds: f32,
}

impl Particle {
    pub fn scale(&self) -> f32 {
        self.scale.0.lerp(self.scale.1, self.age)
    }

    pub fn opacity(&self) -> f32 {
        self.opacity * (self.age * self.seconds / 0.05).min(1.0) * (2.5 * (1.0 - self.age)).min(1.0)
    }
}

/// The sprite and colour of a particle that a panel paints.
#[derive(Component)]
pub(in crate::client) struct OnScreen(pub String, pub Rgb);

#[derive(Resource)]
struct Scatter(SmallRng);

#[derive(SystemParam)]
struct Spawner<'w, 's> {
    content: Res<'w, ActiveContent>,
    rng: ResMut<'w, Scatter>,
    alive: Query<'w, 's, (), With<Particle>>,
    commands: Commands<'w, 's>,
}

impl Spawner<'_, '_> {
    /// Spawns `count`, or else a whole burst. An effect that a mod has removed is no error.
    fn spawn(&mut self, name: &str, count: Option<u32>, depth: Option<f32>, source: impl Fn(&mut SmallRng) -> Vec2) {
        let (Some(effect), rng) = (self.content.particles.get(name).filter(|_| count != Some(0)), &mut self.rng.0)
        else {
            return;
        };
        let room_for = MAX_PARTICLES.saturating_sub(self.alive.count());
        for _ in 0..(count.unwrap_or(effect.count.ceil() as u32) as usize).min(room_for) {
            let Some(sprite) = rng.one_of(&effect.sprites) else { return };
            let color = rng.one_of(&effect.colors).copied().unwrap_or(Rgb::WHITE);
            let mut particle = self.commands.spawn(launch(effect, source(rng), rng));
            match depth {
                Some(depth) => {
                    let transform = Transform::from_xyz(0.0, 0.0, depth).with_scale(Vec3::ZERO);
                    particle.insert((
                        InRoom,
                        Picture::of(sprite).styled(Style::Flat),
                        Lighting::Unlit.tinted(color, 0.0),
                        transform,
                    ))
                }
                None => particle.insert(OnScreen(sprite.clone(), color)),
            };
        }
    }
}

fn launch(effect: &Particles, source: Vec2, rng: &mut SmallRng) -> Particle {
    let mut between = |(low, high): (f32, f32)| low.lerp(high, rng.random());
    let angle = between(effect.angle).to_radians();
    Particle {
        at: source + Vec2::from_angle(between((0.0, TAU))) * between((0.0, effect.spread)),
        turn: if effect.spin == 0.0 { 0.0 } else { between((0.0, TAU)) },
        velocity: Vec2::new(angle.sin(), -angle.cos()) * between(effect.speed),
        gravity: effect.gravity,
        drag: effect.drag,
        spin: TAU * between((-effect.spin, effect.spin)),
        scale: effect.scale,
        opacity: effect.opacity,
        age: 0.0,
        seconds: between(effect.seconds),
    }
}

fn emit(
    mut emitters: Query<(&mut Emitter, &GlobalTransform)>,
    (view, time): (Res<View>, Res<Time>),
    mut spawner: Spawner,
) {
    for (mut emitter, transform) in &mut emitters {
        let at = transform.translation();
        if view.area.inflate(200.0).contains(spot(at)) {
            let due = emitter.due(&spawner.content, time.delta_secs());
            spawner.spawn(&emitter.name, Some(due), Some(at.z), |_| spot(at));
        }
    }
}

fn drift_in(
    mut motes: Query<&mut Motes>,
    (view, daylight, time): (Res<View>, Res<Daylight>, Res<Time>),
    mut spawner: Spawner,
) {
    for mut motes in &mut motes {
        let (share, top) = if motes.only_at_night { (daylight.night, 330.0) } else { (1.0, view.area.min.y) };
        let due = motes.emitter.due(&spawner.content, share * time.delta_secs());
        let anywhere = |rng: &mut SmallRng| {
            Vec2::new(view.area.min.x.lerp(view.area.max.x, rng.random()), top.lerp(MOTE_FLOOR, rng.random()))
        };
        spawner.spawn(&motes.emitter.name, Some(due), Some(depth::PARTICLES), anywhere);
    }
}

fn fly(
    mut particles: Query<(Entity, &mut Particle, Option<(&mut Transform, &mut Paint)>)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let seconds = time.delta_secs();
    for (entity, particle, picture) in &mut particles {
        let particle = particle.into_inner();
        particle.age += seconds / particle.seconds;
        if particle.age >= 1.0 {
            commands.entity(entity).try_despawn();
            continue;
        }
        particle.velocity =
            (particle.velocity + Vec2::Y * particle.gravity * seconds) * (1.0 - particle.drag).max(0.0).powf(seconds);
        particle.at += particle.velocity * seconds;
        particle.turn += particle.spin * seconds;
        if let Some((mut transform, mut paint)) = picture {
            *transform = Transform::from_translation(place(particle.at, transform.translation.z))
                .with_rotation(Quat::from_rotation_z(-particle.turn))
                .with_scale(Vec3::new(particle.scale(), particle.scale(), 1.0));
            paint.color.alpha = particle.opacity();
        }
    }
}
