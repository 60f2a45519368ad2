//! The bank, the chest, the board, the clan loom, the notice board, the stove, and the mailbox with its flag.

use super::{Scene, keep_up};
use crate::client::model::Mail;
use crate::client::prelude::*;
use crate::client::scene::{Fixture, depth, place};
use crate::rules::catalog::{Thing, Use};
use crate::rules::site::Service;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stand.in_set(ClientSystems::Arrange));
}

#[derive(Component, Clone, PartialEq)]
struct Standing(Service, String, f32);

fn stand(
    shown: Query<(Entity, &Standing)>,
    (scene, mail, settings): (Scene, Res<Mail>, Res<Settings>),
    mut commands: Commands,
) {
    let has_stories = scene.session.as_ref().is_none_or(|session| session.is_newer_world());
    let counters = scene.site().into_iter().flat_map(|site| site.counters.values());
    let served = counters.filter(|counter| has_stories || !matches!(counter.is, Service::Notices | Service::Stove));
    let wanted = served.map(|counter| {
        let full =
            (counter.is == Service::Mailbox && mail.is_flag_up(&settings)).then(|| format!("{}_full", counter.sprite));
        let sprite = full.filter(|full| scene.content.sprite(full).is_some()).unwrap_or_else(|| counter.sprite.clone());
        Standing(counter.is, sprite, counter.x)
    });
    keep_up(&shown, wanted.collect(), &mut commands, |Standing(service, sprite, x), entity| {
        let thing = Thing { y: 580.0, ..Thing::standing(sprite, *x, Use::Counter(*service)) };
        entity.insert((
            Transform::from_translation(place(Vec2::new(*x, thing.y), depth::PLATFORMS - 0.8)),
            Fixture(thing),
        ));
    });
}
