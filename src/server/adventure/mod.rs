//! The game that our extension adds: the hero and all that it does, and the bakery.

mod activity;
mod away;
mod bakery;
pub(super) mod blacksmith;
mod discovery;
mod dungeon;
mod field;
mod fight;
mod fishing;
mod haven;
mod hero;
mod journal;
mod race;
mod sandbox;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        activity::plugin,
        away::plugin,
        bakery::plugin,
        blacksmith::plugin,
        fight::plugin,
        discovery::plugin,
        dungeon::plugin,
        field::plugin,
        fishing::plugin,
        hero::plugin,
        haven::plugin,
        journal::plugin,
        race::plugin,
        sandbox::plugin,
    ));
}
