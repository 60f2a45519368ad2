//! Gives each [`Picture`] in the scene its quads, and keeps them coloured and moving.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::Icons;
use super::cache::{Cache, scale_step};
use super::raster::{Raster, Style};
use crate::client::canvas::{Atlas, Patch, Quad};
use crate::client::prelude::*;
use crate::client::scene::{Bounds, Daylight, Paint, Picture, RoomBuilt, Undrawn, View};
use crate::rules::catalog::{Motion, Part};

/// Between one piece of a picture and the next.
const DEPTH_STEP: f32 = 0.0005;

pub(in crate::client) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .add_observer(forget_rooms_left)
        .add_systems(Update, (collect, attach, move_parts, colour).chain().in_set(ClientSystems::Paint));
}

#[derive(Resource, Default)]
pub(in crate::client) struct Pictures {
    cache: Cache<Drawn>,
    /// Screen pixels to an art pixel, as a step.
    scale: f32,
    /// Whether the window's scale is exactly that.
    is_exact: bool,
}

impl Pictures {
    pub fn is_busy(&self) -> bool {
        self.cache.is_busy()
    }
}

struct Drawn {
    bounds: Rect,
    pieces: Vec<(Arc<Patch>, Shard)>,
}

/// One of a picture's pieces.
#[derive(Component, Clone)]
struct Shard {
    bounds: Rect,
    part: Option<Part>,
}

impl Shard {
    fn pivot(&self) -> Vec2 {
        self.part.as_ref().map_or(Vec2::ZERO, |part| part.pivot.map_or(self.bounds.center(), Vec2::from))
    }
}

#[derive(Component)]
struct Moving {
    motion: Motion,
    rest: Vec3,
    /// Keeps neighbours from moving in step.
    phase: f32,
}

/// A day of wandering would otherwise end with every room in memory.
fn forget_rooms_left(built: On<RoomBuilt>, mut pictures: ResMut<Pictures>, icons: Res<Icons>) {
    if built.is_arrival {
        pictures.cache.forget_unused();
        icons.forget_unused();
    }
}

fn collect(
    mut pictures: ResMut<Pictures>,
    mut atlas: ResMut<Atlas>,
    (content, view): (Res<ActiveContent>, Res<View>),
    mut shown: Query<&mut Picture>,
) {
    let scale = scale_step(view.pixels_per_unit).max(1.0);
    let is_exact = scale == view.pixels_per_unit;
    if (pictures.scale, pictures.is_exact) != (scale, is_exact) {
        *pictures = Pictures { cache: default(), scale, is_exact };
    } else if content.is_changed() {
        pictures.cache.forget_edited(&content);
    } else {
        return pictures.cache.collect(|_, style, Raster { bounds, pieces }| {
            let upload = pieces.into_iter().map(|piece| {
                let stays_put = piece.part.as_ref().is_none_or(|part| part.motion == Motion::Lit);
                let is_unfiltered = is_exact && stays_put && matches!(style, Style::Still(_));
                let image = atlas.add(piece.size, piece.rgba, !is_unfiltered);
                (image, Shard { bounds: piece.bounds, part: piece.part })
            });
            Drawn { bounds, pieces: upload.collect() }
        });
    }
    shown.iter_mut().for_each(|mut picture| picture.set_changed());
}

/// A picture keeps its old pieces until the new ones are ready.
fn attach(
    waiting: Query<(Entity, &Picture, Option<&Children>), Or<(Changed<Picture>, With<Undrawn>)>>,
    shards: Query<(), With<Shard>>,
    (mut pictures, content): (ResMut<Pictures>, Res<ActiveContent>),
    mut commands: Commands,
) {
    let scale = pictures.scale;
    for (entity, picture, children) in &waiting {
        let Some(drawn) = pictures.cache.get(&picture.sprite, picture.style, scale * picture.sharpness, &content)
        else {
            commands.entity(entity).try_insert(Undrawn);
            continue;
        };
        children
            .into_iter()
            .flatten()
            .filter(|child| shards.contains(**child))
            .for_each(|child| commands.entity(*child).despawn());
        commands.entity(entity).remove::<Undrawn>().insert(Bounds(drawn.bounds));
        for (depth, (image, shard)) in drawn.pieces.iter().enumerate() {
            let rest = Vec3::new(shard.pivot().x, -shard.pivot().y, depth as f32 * DEPTH_STEP);
            let mut piece = commands.spawn((
                ChildOf(entity),
                Quad { image: Some(image.clone()), ..default() },
                shard.clone(),
                Transform::from_translation(rest),
            ));
            if let Some(part) = &shard.part {
                piece.insert(Moving { motion: part.motion, rest, phase: (entity.index_u32() as f32 * 0.618).fract() });
            }
        }
    }
}

fn move_parts(mut parts: Query<(&Moving, &mut Transform)>, time: Res<Time>, clock: Res<TownClock>) {
    let hours = clock.town.hours() as f32;
    for (&Moving { motion, rest, phase }, mut transform) in &mut parts {
        let seconds = time.elapsed_secs_wrapped() + 10.0 * phase;
        let (wave, clockwise) =
            (|period: f32| (TAU * seconds / period).sin(), |turns: f32| Quat::from_rotation_z(-TAU * turns));
        match motion {
            Motion::Spin(speed) => transform.rotation = clockwise(speed * seconds),
            Motion::Sway(degrees) => {
                transform.rotation = clockwise(degrees / 360.0 * wave(if degrees < 8.0 { 4.0 } else { 0.5 }))
            }
            Motion::Bob(pixels) => transform.translation.y = rest.y + pixels * wave(2.4),
            Motion::Flicker(by) => transform.scale.y = 1.0 + by * (0.6 * wave(0.7) + 0.4 * wave(0.27)),
            Motion::Blink => transform.scale.y = if seconds % (3.0 + 2.0 * phase) < 0.12 { 0.12 } else { 1.0 },
            Motion::HourHand => transform.rotation = clockwise(hours / 12.0),
            Motion::MinuteHand => transform.rotation = clockwise(hours.fract()),
            Motion::Fill(_) | Motion::Lit => {}
        }
    }
}

fn colour(
    mut shards: Query<(Ref<Shard>, &ChildOf, &mut Quad, &mut Visibility)>,
    paints: Query<Ref<Paint>>,
    daylight: Res<Daylight>,
) {
    for (shard, parent, mut quad, mut visibility) in &mut shards {
        let Some(paint) =
            paints.get(parent.0).ok().filter(|paint| paint.is_changed() || shard.is_added() || daylight.is_changed())
        else {
            continue;
        };
        let tint = paint.under(&daylight, shard.part.as_ref().is_some_and(|part| part.motion == Motion::Lit));
        let is_seen = tint.alpha > 0.004 && paint.risen > 0.0;
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
        let (hidden, Rect { min, max }) = (Vec2::Y * (1.0 - paint.risen), shard.bounds);
        quad.area = Rect { min: min + hidden * (max - min) - shard.pivot(), max: max - shard.pivot() };
        (quad.crop.min, quad.tint) = (hidden, tint);
    }
}
