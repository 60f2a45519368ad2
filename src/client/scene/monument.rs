//! The monument that stands in a town once all of it is funded.

use super::{Fixture, InRoom, depth, place};
use crate::client::prelude::*;
use crate::rules::catalog::{Thing, Use};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stand.in_set(ClientSystems::Arrange));
}

#[derive(Component)]
struct Standing;

fn stand(
    standing: Query<(), With<Standing>>,
    (here, towns, content, session): (Res<Here>, Res<Towns>, Res<ActiveContent>, If<Res<Session>>),
    mut commands: Commands,
) {
    let Some(monument) = content.civic.monuments.get(&here.room()).filter(|_| standing.is_empty()) else { return };
    let (complete, all) = towns.tally(here.room(), &content);
    // A first-release server could not say who is on it.
    if complete == all && all > 0 && session.is_newer_world() {
        let thing = Thing::standing(&monument.sprite, monument.x, Use::Monument);
        let at = place(Vec2::new(thing.x, thing.y), depth::PLATFORMS - 0.9);
        commands.spawn((InRoom, Standing, Fixture(thing), Transform::from_translation(at), Visibility::default()));
    }
}
