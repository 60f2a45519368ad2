//! Stories that are told through `slimeforge::headless` alone, as a modder or another crate would tell them.

mod language;
mod player;
mod quests;
#[cfg(feature = "client")]
pub mod screen;
mod tea_garden;

use slimeforge::headless::{Mod, Refusal, World};

/// What every player starts with.
const POINTS: u32 = 100_000;

/// A world with a mod called `test`, whose one content file is `ron`.
fn modded(ron: &str) -> World {
    let world = World::builder().temporary_saves().starting_points(POINTS).with_inline_mod(Mod::new("test", ron));
    world.open().unwrap_or_else(|error| panic!("{error}"))
}

/// The code of the refusal.
#[track_caller]
fn refused<T: std::fmt::Debug>(outcome: Result<T, Refusal>) -> String {
    outcome.unwrap_err().code().to_owned()
}

/// Has Bob complete one of New City's upgrades, and lets everyone notice.
fn fund(world: &mut World, upgrade: &str) {
    world.player("Bob").invest(42, upgrade, u32::MAX).unwrap();
    world.advance(1.1);
}
