//! What the server has said, kept as resources for the scene and the UI to read.

mod adventure;
mod anglers;
mod clans;
mod clock;
mod festival;
mod hall;
mod here;
mod mail;
mod me;
mod roster;
mod sights;
mod stories;
mod towns;

pub(super) use self::adventure::{AchievementShown, Adventure};
pub(super) use self::anglers::{Anglers, Line, Phase};
pub(super) use self::clans::{Banner, Clans};
pub(super) use self::clock::TownClock;
pub(super) use self::festival::Festivals;
pub(super) use self::here::GoTo;
pub(crate) use self::here::Here;
pub(super) use self::mail::Mail;
pub(crate) use self::me::Me;
pub(super) use self::roster::Roster;
pub(super) use self::sights::{Lying, Pickup, Planted, Sights};
pub(super) use self::stories::{Pantry, RecipeLearnt, Stories};
pub(super) use self::towns::Towns;
use super::prelude::*;
use super::session::SessionReset;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        adventure::plugin,
        anglers::plugin,
        clans::plugin,
        clock::plugin,
        festival::plugin,
        hall::plugin,
        here::plugin,
        mail::plugin,
        me::plugin,
        roster::plugin,
        sights::plugin,
        stories::plugin,
        towns::plugin,
    ));
}

/// Adds a resource that starts afresh with each session.
pub(super) fn per_session<R: Resource + FromWorld>(app: &mut App) -> &mut App {
    app.init_resource::<R>().add_observer(|_: On<SessionReset>, mut commands: Commands| {
        commands.queue(|world: &mut World| {
            let fresh = R::from_world(world);
            world.insert_resource(fresh);
        });
    })
}
