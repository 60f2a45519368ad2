//! The game that our extension adds: the hero and all that it does, and the bakery.

mod activity;
mod away;
mod bakery;
pub(super) mod blacksmith;
mod calling;
mod discovery;
mod expedition;
mod field;
mod fight;
mod fishing;
mod haven;
mod hero;
mod journal;
mod loot;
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
        expedition::plugin,
        field::plugin,
        fishing::plugin,
        hero::plugin,
        haven::plugin,
        journal::plugin,
        race::plugin,
        sandbox::plugin,
    ))
    .add_plugins((calling::plugin, loot::plugin));
}
