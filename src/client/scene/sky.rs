//! The light of the hour, and the sun, moon, stars and clouds that go with it.

use super::camera::{Parallax, SCREEN};
use super::{InRoom, Lighting, Paint, Picture, RoomBuilt, View, place};
use crate::client::canvas::Quad;
use crate::client::prelude::*;
use crate::rules::catalog::{Light, Rgb};

const HORIZON: f32 = 570.0;
const STARS: u32 = 46;
const CLOUDS: usize = 8;
/// Clouds wrap round a stretch this wide, which is more than any window shows.
const CLOUD_SPAN: f32 = 2400.0;
const SUNSHINE: Rgb = Rgb([255, 233, 163]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Daylight>()
        .add_observer(hang_the_heavens)
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn_batch([0, 1].map(|half| (SkyHalf(half), Quad::default())));
        })
        .add_systems(Update, (follow_the_hour, move_the_heavens).chain().in_set(ClientSystems::Animate))
        .add_systems(Update, paint_sky.in_set(ClientSystems::Paint));
}

#[derive(Resource, Default, PartialEq)]
pub(in crate::client) struct Daylight {
    /// Top, middle and horizon.
    pub sky: [Srgba; 3],
    pub world: Srgba,
    pub clouds: Srgba,
    pub glow: f32,
    /// How much of the light is day's and how much night's. The rest is golden hour's.
    pub day: f32,
    pub night: f32,
}

/// It fades from the colour of that index in [`Daylight::sky`] to the next.
#[derive(Component)]
struct SkyHalf(usize);

#[derive(Component)]
enum Heavenly {
    Sun,
    Star { phase: f32 },
    Cloud { start: f32, speed: f32 },
}

fn srgba(Rgb([red, green, blue]): Rgb) -> Srgba {
    Srgba::rgb_u8(red, green, blue)
}

fn follow_the_hour(
    (here, content, clock, time): (Res<Here>, Res<ActiveContent>, Res<TownClock>, Res<Time>),
    mut visit: Local<u32>,
    mut daylight: ResMut<Daylight>,
) {
    let is_new_room = std::mem::replace(&mut *visit, here.visit) != here.visit;
    if let Some((top, middle, horizon)) =
        super::room::scenery(&here.map(&content), &content).and_then(|scenery| scenery.sky)
    {
        let (sky, white) = ([top, middle, horizon].map(srgba), Srgba::WHITE);
        daylight.set_if_neq(Daylight { sky, world: white, clouds: white, glow: 1.0, day: 1.0, night: 0.0 });
        return;
    }
    let (sky, hours) = (&content.sky, clock.town.hours() as f32);
    let step = if is_new_room { 1.0 } else { time.delta_secs() / sky.fade_seconds.max(0.01) };
    let towards = |now: f32, is_due: bool| now + (f32::from(is_due) - now).clamp(-step, step);
    let day = towards(daylight.day, (sky.hours.0..sky.hours.1).contains(&hours));
    let night = towards(daylight.night, clock.town.is_night(sky.hours));
    let lights = [(&sky.day, day), (&sky.golden, 1.0 - day - night), (&sky.night, night)];
    let blend = |of: fn(&Light) -> Rgb| {
        Srgba::from_vec4(lights.iter().map(|(light, share)| srgba(of(light)).to_vec4() * *share).sum())
    };
    daylight.set_if_neq(Daylight {
        sky: [blend(|light| light.sky.0), blend(|light| light.sky.1), blend(|light| light.sky.2)],
        world: blend(|light| light.world),
        clouds: blend(|light| light.clouds),
        glow: lights.iter().map(|(light, share)| light.glow * share).sum(),
        day,
        night,
    });
}

fn hang_the_heavens(_: On<RoomBuilt>, here: Res<Here>, content: Res<ActiveContent>, mut commands: Commands) {
    if super::room::scenery(&here.map(&content), &content).is_some_and(|scenery| scenery.sky.is_some()) {
        return;
    }
    let hang = |at: Vec2, depth, factor| {
        (InRoom, Parallax { x: at.x, factor }, Transform::from_translation(place(at, depth)), Visibility::default())
    };
    let halo =
        (Picture::of("fx_glow"), Lighting::Sun.tinted(SUNSHINE, 0.55), Transform::from_scale(Vec3::new(3.2, 3.2, 1.0)));
    let disc = (Picture::of("sun"), Lighting::Sun.plain(), Transform::from_xyz(0.0, 0.0, 0.1));
    commands.spawn((Heavenly::Sun, hang(Vec2::new(192.0, 0.0), 2.0, 0.0), children![halo, disc]));
    commands.spawn((Picture::of("moon"), Lighting::Moon.plain(), hang(Vec2::new(800.0, 170.0), 2.0, 0.0)));
    // Stepping by irrational fractions scatters evenly, and the same way each time.
    for star in (1..=STARS).map(|index| index as f32) {
        let at =
            Vec2::new((star * 0.754_877).fract() * 1800.0 - 260.0, (star * 0.569_840).fract().powi(2) * 380.0 + 10.0);
        commands.spawn((
            Heavenly::Star { phase: star },
            Picture::of("fx_sparkle"),
            Lighting::Moon.plain(),
            hang(at, 1.0, 0.02),
        ));
    }
    for (index, sprite) in content.sky.clouds.iter().cycle().take(CLOUDS).enumerate() {
        let (start, height) =
            (index as f32 * CLOUD_SPAN / CLOUDS as f32 + 60.0, 120.0 + 170.0 * (index as f32 * 0.618 + 0.3).fract());
        // A little over white, or a warm tint would turn their lilac undersides grey.
        let paint = Paint { color: Srgba::new(1.085, 1.085, 1.085, 0.92), ..Lighting::Cloud.plain() };
        let cloud = Heavenly::Cloud { start, speed: 3.0 + (index % 3) as f32 };
        commands.spawn((
            cloud,
            Picture::of(sprite),
            paint,
            hang(Vec2::new(0.0, height), 4.0 + index as f32 / 10.0, 0.05),
        ));
    }
}

fn move_the_heavens(
    mut bodies: Query<(&Heavenly, &mut Parallax, &mut Transform)>,
    daylight: Res<Daylight>,
    time: Res<Time>,
) {
    let seconds = time.elapsed_secs();
    for (body, mut parallax, mut transform) in &mut bodies {
        match *body {
            Heavenly::Sun => transform.translation.y = -(290.0 - 70.0 * daylight.day + 160.0 * daylight.night),
            Heavenly::Star { phase } => {
                transform.scale = Vec3::splat(0.2 + 0.05 * (phase % 4.0) + 0.07 * (1.3 * seconds + phase).sin())
            }
            Heavenly::Cloud { start, speed } => {
                parallax.x = (start + speed * seconds) % CLOUD_SPAN - (CLOUD_SPAN - SCREEN.x) / 2.0
            }
        }
    }
}

fn paint_sky(mut halves: Query<(&SkyHalf, &mut Quad)>, daylight: Res<Daylight>, view: Res<View>) {
    let Rect { min, max } = view.area;
    let edges = [min.y, min.y.midpoint(HORIZON).round(), HORIZON];
    for (&SkyHalf(half), mut quad) in &mut halves {
        quad.area = Rect::new(min.x, edges[half], max.x, edges[half + 1]);
        (quad.tint, quad.fades_to) = (daylight.sky[half], Some(daylight.sky[half + 1]));
    }
}
