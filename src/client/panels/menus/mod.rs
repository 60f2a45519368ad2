//! The frame around the game: the title screen, joining, pausing, settings and mods.

mod connecting;
mod debug;
mod mods;
mod pause;
mod settings;
mod start;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        connecting::plugin,
        debug::plugin,
        mods::plugin,
        pause::plugin,
        settings::plugin,
        start::plugin,
        title::plugin,
    ));
}
