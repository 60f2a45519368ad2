//! Buildings, machines and decorations. One that is not funded yet stands as a ghost that fills with colour.

use super::camera::Parallax;
use super::room::Swaying;
use super::{Bounds, InRoom, Lighting, Paint, Picture, RoomBuilt, approach, place};
use crate::client::art::Style;
use crate::client::effects::Emitter;
use crate::client::model::Stories;
use crate::client::prelude::*;
use crate::rules::catalog::{Effect, Motion, Rgb, Thing};
use crate::rules::movement::GROUND;

const LAMPLIGHT: Rgb = Rgb([255, 206, 110]);
/// The width of the `fx_glow` and `shadow` sprites.
const GLOW_WIDTH: f32 = 128.0;
const SHADOW_WIDTH: f32 = 100.0;
const POP_SECONDS: f32 = 0.5;
/// An empty tank still holds a little, or the upgrader would look broken.
const LOWEST_TANK: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<RoomBuilt>, mut commands: Commands| commands.run_system_cached(stand_things))
        .add_systems(Update, stand_things.run_if(resource_changed::<Stories>).in_set(ClientSystems::Arrange))
        // After the arranging, which may take a fixture away.
        .add_systems(
            Update,
            (dress, cast_shadows, fill_tanks).chain().after(ClientSystems::Arrange).before(ClientSystems::Animate),
        )
        .add_systems(Update, (fill_ghosts, pop).in_set(ClientSystems::Animate));
}

/// A thing of the present room. Its entity stands at its origin.
#[derive(Component, Deref)]
pub(in crate::client) struct Fixture(pub Thing);

/// The id of a fixture that is on the room's map.
#[derive(Component)]
pub(super) struct Mapped(pub String);

#[derive(Component, Default)]
pub(in crate::client) struct Ghost {
    /// None on a plain server, and for a thing that no upgrade reveals.
    pub percent: Option<u8>,
}

/// The coloured part of a ghost.
#[derive(Component)]
struct Rising;

#[derive(Component)]
struct Popping(f32);

#[derive(Component)]
struct Tank;

/// Those with a `when` come and go with it.
fn stand_things(
    standing: Query<(Entity, &Mapped)>,
    (here, stories, content): (Res<Here>, Res<Stories>, Res<ActiveContent>),
    mut commands: Commands,
) {
    let room = here.map(&content);
    for (order, (id, thing)) in room.things.iter().enumerate() {
        match (standing.iter().find(|(_, mapped)| mapped.0 == *id), stories.has_thing(here.room(), id, thing)) {
            (None, true) => {}
            (Some((entity, _)), false) => {
                commands.entity(entity).try_despawn();
                continue;
            }
            _ => continue,
        }
        let (transform, parallax) = stance(thing, 3.0 * order as f32 / room.things.len() as f32);
        commands
            .spawn((InRoom, Fixture(thing.clone()), Mapped(id.clone()), transform, parallax, Visibility::default()))
            .insert_if(Popping(0.0), || !standing.is_empty());
    }
}

/// Where and how a thing stands. `layer` orders those of the same parallax, from back to front.
pub(super) fn stance(thing: &Thing, layer: f32) -> (Transform, Parallax) {
    let depth = 100.0 * thing.parallax + layer * if thing.parallax == 1.0 { 1.0 } else { 0.1 };
    let transform = Transform::from_translation(place(Vec2::new(thing.x, thing.y), depth))
        .with_rotation(Quat::from_rotation_z(-thing.turn.to_radians()))
        .with_scale(full_size(thing));
    (transform, Parallax { x: thing.x, factor: thing.parallax })
}

fn full_size(thing: &Thing) -> Vec3 {
    Vec3::new(if thing.flip { -thing.scale } else { thing.scale }, thing.scale, 1.0)
}

/// Gives a fixture its pictures when it is new, and again when it stops being a ghost.
fn dress(
    fixtures: Query<(Entity, Ref<Fixture>, Has<Ghost>)>,
    (here, content): (Res<Here>, Res<ActiveContent>),
    mut commands: Commands,
) {
    for (entity, thing, was_ghost) in &fixtures {
        let is_ghost = !here.has(&thing);
        let Some(sprite) = thing.sprite.as_ref().filter(|_| thing.is_added() || is_ghost != was_ghost) else {
            continue;
        };
        let mut fixture = commands.entity(entity);
        fixture.despawn_children().remove::<(Ghost, Tank)>();
        if is_ghost {
            let colour = (
                Rising,
                Picture::of(sprite).styled(Style::Flat),
                Paint { risen: 0.0, ..default() },
                Transform::from_xyz(0.0, 0.0, 0.01),
            );
            fixture
                .insert((Ghost::default(), Picture::of(sprite).styled(Style::Ghost), Lighting::Unlit.plain()))
                .with_child(colour);
            continue;
        }
        let rig = content.sprites.get(sprite).cloned().unwrap_or_default();
        let is_still = (thing.scale, thing.turn, rig.sway) == (1.0, 0.0, 0.0) && thing.object.is_none();
        let style = if is_still { Style::Still(0) } else { Style::Rigged(0) };
        fixture
            .insert((Picture::of(sprite).styled(style), Paint::default()))
            .insert_if(Popping(0.0), || was_ghost)
            .insert_if(Swaying(rig.sway), || rig.sway != 0.0 && thing.turn == 0.0)
            .insert_if(Tank, || rig.parts.values().any(|part| matches!(part.motion, Motion::Fill(_))));
        for (x, y, width) in rig.glows {
            let transform =
                Transform::from_translation(place(Vec2::new(x, y), 0.03)).with_scale(Vec3::splat(width / GLOW_WIDTH));
            fixture.with_child((Picture::of("fx_glow"), Lighting::Lamp.tinted(LAMPLIGHT, 0.5), transform));
        }
        for (x, y, particles) in rig.emits {
            fixture.with_child((Emitter::new(particles), Transform::from_translation(place(Vec2::new(x, y), 0.03))));
        }
    }
}

#[derive(Component)]
struct Shadow;

fn cast_shadows(
    drawn: Query<(Entity, &Fixture, &Bounds, &Children), (Changed<Bounds>, Without<Ghost>)>,
    shadows: Query<(), With<Shadow>>,
    mut commands: Commands,
) {
    for (entity, thing, bounds, children) in &drawn {
        // A sprite that reaches below its origin has its own shadow painted in.
        let needs_one = thing.parallax == 1.0 && thing.y > GROUND - 40.0 && bounds.max.y <= 1.0;
        if needs_one && !children.iter().any(|child| shadows.contains(child)) {
            let transform = Transform::from_xyz(5.0, 0.0, -0.02).with_scale(Vec3::new(
                1.08 * bounds.width() / SHADOW_WIDTH,
                0.9,
                1.0,
            ));
            commands.entity(entity).with_child((Shadow, Picture::of("shadow"), transform));
        }
    }
}

fn fill_ghosts(
    mut ghosts: Query<(&Fixture, &mut Ghost)>,
    mut colours: Query<(&ChildOf, &mut Paint), With<Rising>>,
    (here, towns, content, time): (Res<Here>, Res<Towns>, Res<ActiveContent>, Res<Time>),
) {
    for (parent, mut paint) in &mut colours {
        let Ok((thing, mut ghost)) = ghosts.get_mut(parent.0) else { continue };
        let upgrade =
            thing.object.and_then(|object| content.upgrade_with(Effect::Reveal { room: here.room(), object }));
        ghost.percent = upgrade.and_then(|(key, upgrade)| {
            towns.funding(key).filter(|funding| funding.unlocked).map(|funding| funding.percent(upgrade.need))
        });
        let risen = paint.risen.lerp(f32::from(ghost.percent.unwrap_or(0)) / 100.0, approach(&time, 0.4));
        paint.set_if_neq(Paint { risen, ..*paint });
    }
}

fn fill_tanks(
    mut tanks: Query<&mut Picture, With<Tank>>,
    (here, towns, mine, content): (Res<Here>, Res<Towns>, Res<Adventure>, Res<ActiveContent>),
) {
    for mut picture in &mut tanks {
        let goal = towns.goal_in(mine.journal.pinned, here.room(), &content);
        let fullness = goal.map_or(0.75, |(_, upgrade, funding)| {
            LOWEST_TANK.lerp(1.0, f32::from(funding.percent(upgrade.need)) / 100.0)
        });
        let level = (fullness * f32::from(Style::FULL)) as u8;
        let style = if let Style::Still(_) = picture.style { Style::Still(level) } else { Style::Rigged(level) };
        picture.reborrow().map_unchanged(|it| &mut it.style).set_if_neq(style);
    }
}

fn pop(mut popping: Query<(Entity, &Fixture, &mut Popping, &mut Transform)>, time: Res<Time>, mut commands: Commands) {
    for (entity, thing, mut popping, mut transform) in &mut popping {
        popping.0 = (popping.0 + time.delta_secs() / POP_SECONDS).min(1.0);
        let swell = 1.0 + 0.2 * (1.0 - popping.0).powi(2) * (9.0 * popping.0).cos();
        transform.scale = full_size(thing) * Vec3::new(swell, swell, 1.0);
        if popping.0 >= 1.0 {
            commands.entity(entity).remove::<Popping>();
        }
    }
}
