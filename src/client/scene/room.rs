//! Builds the room when the player arrives, and again when its content is edited.

use std::collections::HashMap;

use super::camera::{Parallax, SCREEN};
use super::{Bounds, Lighting, Paint, Picture, depth, place};
use crate::client::art::Style;
use crate::client::canvas::Quad;
use crate::client::effects::Motes;
use crate::client::prelude::*;
use crate::rules::catalog::{Catalog, Layer, Room, Scenery};

/// How far beyond the usual screen the widest window sees on each side.
const OVERHANG: f32 = 700.0;
const CURTAIN: f32 = 4000.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_scenery)
        .add_systems(Update, rebuild.after(ClientSystems::Decide).before(ClientSystems::Arrange))
        .add_systems(Update, (tile, sway).in_set(ClientSystems::Animate));
}

/// Belongs to the present room, and goes with it.
#[derive(Component, Default)]
pub(in crate::client) struct InRoom;

/// The room is empty, and each part of the scene spawns its share.
#[derive(Event)]
pub(in crate::client) struct RoomBuilt {
    /// False when only the content has changed.
    pub is_arrival: bool,
}

/// The first copy of a layer, which is repeated once its width is known.
#[derive(Component)]
struct Tiling {
    every: Option<f32>,
    /// What must be covered, in the layer's own coordinates.
    span: (f32, f32),
}

/// Leans to and fro by this many degrees.
#[derive(Component)]
pub(super) struct Swaying(pub f32);

pub(super) fn scenery<'a>(room: &Room, catalog: &'a Catalog) -> Option<&'a Scenery> {
    catalog.scenery.get(room.scenery.as_deref().unwrap_or("stand_in"))
}

pub(in crate::client) fn rebuild(
    old: Query<Entity, With<InRoom>>,
    (here, content): (Res<Here>, Res<ActiveContent>),
    (mut visit, mut edition): (Local<u32>, Local<u32>),
    mut commands: Commands,
) {
    let is_arrival = std::mem::replace(&mut *visit, here.visit) != here.visit;
    let is_sketched = std::mem::replace(&mut *edition, here.edition) != here.edition;
    if is_arrival || is_sketched || content.is_changed() {
        old.iter().for_each(|entity| commands.entity(entity).try_despawn());
        commands.trigger(RoomBuilt { is_arrival });
    }
}

fn lay_scenery(_: On<RoomBuilt>, here: Res<Here>, content: Res<ActiveContent>, mut commands: Commands) {
    let room = here.map(&content);
    let [red, green, blue] = content.theme.colors.night.0;
    let night = Srgba::rgb_u8(red, green, blue);
    commands.insert_resource(ClearColor(night.into()));
    let Some(scenery) = scenery(&room, &content) else { return };
    for (order, layer) in scenery.layers.iter().enumerate() {
        let depth = 100.0 * layer.parallax + order as f32 / 50.0 - 0.5;
        lay(layer, (&layer.sprite, Lighting::World), depth, &room, &mut commands);
        if let Some(sprite) = &layer.by_day {
            lay(layer, (sprite, Lighting::ByDay), depth + 0.01, &room, &mut commands);
        }
    }
    for (at, sprite) in room.platforms.iter().flat_map(|at| Some(*at).zip(scenery.platform.as_ref())) {
        commands.spawn((
            InRoom,
            Picture::of(sprite).styled(Style::Still(0)),
            Transform::from_translation(place(at.into(), depth::PLATFORMS + at.1 / 1000.0)),
        ));
    }
    if let Some(motes) = &scenery.motes {
        commands.spawn((InRoom, Motes::new(motes, false)));
    }
    if scenery.sky.is_none() {
        commands.spawn((InRoom, Motes::new("fireflies", true)));
        return;
    }
    // An odd-shaped window would otherwise see past an indoor room's walls and ceiling.
    for (left, right, bottom) in
        [(-CURTAIN, 0.0, CURTAIN), (room.width, room.width + CURTAIN, CURTAIN), (0.0, room.width, 0.0)]
    {
        let curtain = Quad { area: Rect::new(left, -CURTAIN, right, bottom), tint: night, ..default() };
        commands.spawn((InRoom, curtain, Transform::from_xyz(0.0, 0.0, depth::CURTAINS)));
    }
}

fn lay(layer: &Layer, (sprite, lighting): (&String, Lighting), depth: f32, room: &Room, commands: &mut Commands) {
    // Only what is spaced out, such as reeds, ever sways.
    let style = if layer.every.is_some() { Style::Rigged(0) } else { Style::Still(0) };
    let span = (-OVERHANG - layer.x, SCREEN.x + layer.parallax * (room.width - SCREEN.x) + OVERHANG - layer.x);
    commands.spawn((
        InRoom,
        Parallax { x: layer.x, factor: layer.parallax },
        Transform::from_translation(place(Vec2::new(layer.x, layer.y), depth)),
        Visibility::default(),
        children![(Picture::of(sprite).styled(style), lighting.plain(), Tiling { every: layer.every, span })],
    ));
}

fn tile(
    firsts: Query<(Entity, &Tiling, &Picture, &Paint, Option<&Bounds>, &ChildOf)>,
    content: Res<ActiveContent>,
    mut widths: Local<HashMap<Option<u64>, f32>>,
    mut commands: Commands,
) {
    for (first, tiling, picture, paint, bounds, parent) in &firsts {
        // With the widths remembered, a room that is built again has no frame with gaps in it.
        let file = content.sprite(&picture.sprite).map(|file| file.hash);
        widths.extend(bounds.map(|bounds| (file, bounds.width())));
        let Some(&width) = widths.get(&file) else { continue };
        commands.entity(first).remove::<Tiling>();
        let every = tiling.every.unwrap_or(width).max(32.0);
        let sway = content.sprites.get(&picture.sprite).map_or(0.0, |rig| rig.sway);
        for copy in (tiling.span.0 / every).floor() as i32..=(tiling.span.1 / every) as i32 {
            let at = Transform::from_xyz(copy as f32 * every, 0.0, 0.0);
            let mut copy = if copy == 0 {
                commands.entity(first)
            } else {
                commands.spawn((parent.clone(), Picture::of(&picture.sprite).styled(picture.style), *paint, at))
            };
            copy.insert_if(Swaying(sway), || sway != 0.0);
        }
    }
}

fn sway(mut swaying: Query<(Entity, &Swaying, &mut Transform)>, time: Res<Time>) {
    for (entity, degrees, mut transform) in &mut swaying {
        transform.rotation = Quat::from_rotation_z(
            degrees.0.to_radians() * (1.5 * time.elapsed_secs_wrapped() + entity.index_u32() as f32).sin(),
        );
    }
}
