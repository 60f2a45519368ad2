//! The frame around the game: the title screen, joining, pausing, settings and mods.

mod connecting;
mod debug;
mod form;
mod invite;
mod join;
mod mods;
mod pause;
mod settings;
mod title;
mod worlds;

use bevy::prelude::*;

/// The screens that are not panels.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((connecting::plugin, title::plugin));
}
