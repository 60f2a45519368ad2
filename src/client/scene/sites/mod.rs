//! What a room's site has: counters, things to pick up, trees, cannons, switches and cages.

mod cannons;
mod counters;
mod garden;
mod pickups;
mod switches;

use bevy::ecs::system::SystemParam;

pub(in crate::client) use self::cannons::{Cannon, InCannon, Loaded};
use super::{Fixture, InRoom, depth, place};
use crate::client::model::Sights;
use crate::client::prelude::*;
use crate::rules::catalog::{Thing, Use};
use crate::rules::site::Site;

/// Where the spots stand that a plain server has and our map does not: the first, and the step to each next one.
const STRAY_SPOTS: (f32, f32) = (500.0, 150.0);
const POP_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cannons::plugin, counters::plugin, garden::plugin, pickups::plugin, switches::plugin))
        .add_systems(Update, pop_up.in_set(ClientSystems::Animate));
}

#[derive(SystemParam)]
struct Scene<'w> {
    here: Res<'w, Here>,
    mine: Res<'w, Adventure>,
    content: Res<'w, ActiveContent>,
    session: Option<Res<'w, Session>>,
}

impl Scene<'_> {
    /// A hall behind a gate has none of its room's things, and a first-release server has none at all.
    fn is_shown(&self) -> bool {
        self.mine.hall.is_none() && self.session.as_ref().is_none_or(|session| session.has_community())
    }

    fn site(&self) -> Option<&Site> {
        self.content.site(self.here.room()).filter(|_| self.is_shown())
    }

    fn sights(&self) -> Option<&Sights> {
        self.is_shown().then_some(&self.here.sights)
    }

    fn spot_x(&self, spot: u8, known: impl FnOnce(&Site) -> Option<&f32>) -> f32 {
        self.site().and_then(known).copied().unwrap_or(STRAY_SPOTS.0 + STRAY_SPOTS.1 * f32::from(spot % 5))
    }
}

/// Keeps one entity for each of `wanted`. A value holds all that its look depends on, so a change makes it afresh.
fn keep_up<K: Component + PartialEq + Clone>(
    shown: &Query<(Entity, &K)>,
    wanted: Vec<K>,
    commands: &mut Commands,
    mut dress: impl FnMut(&K, &mut EntityCommands),
) {
    shown.iter().filter(|(_, it)| !wanted.contains(it)).for_each(|(entity, _)| commands.entity(entity).try_despawn());
    for new in wanted.iter().filter(|new| shown.iter().all(|(_, it)| it != *new)) {
        dress(new, &mut commands.spawn((InRoom, new.clone(), Visibility::default())));
    }
}

/// Something that the action key can use, and that brings its own pictures.
fn usable(at: Vec2, does: Use) -> impl Bundle {
    let thing = Thing { sprite: None, y: at.y, ..Thing::standing("", at.x, does) };
    (Fixture(thing), Transform::from_translation(place(at, depth::PLATFORMS - 0.5)))
}

/// Springs to its size. It counts from 0 to 1.
#[derive(Component, Default)]
struct PoppingUp(f32);

fn pop_up(mut popping: Query<(Entity, &mut PoppingUp, &mut Transform)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut popping, mut transform) in &mut popping {
        popping.0 = (popping.0 + time.delta_secs() / POP_SECONDS).min(1.0);
        transform.scale = Vec2::splat(0.7.lerp(1.0, EaseFunction::BackOut.sample_clamped(popping.0))).extend(1.0);
        if popping.0 >= 1.0 {
            commands.entity(entity).try_remove::<PoppingUp>();
        }
    }
}
