//! The game that SO2 has: rooms, coins, the upgrader and everything that it opens.

mod chat;
pub(super) mod coins;
pub(super) mod items;
mod music;
pub(super) mod presence;
pub(super) mod reach;
mod richest;
mod selling;
pub(super) mod shop;
pub(super) mod unlockable;
pub(super) mod upgrader;
mod wardrobe;
pub(super) mod warp;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        chat::plugin,
        coins::plugin,
        items::plugin,
        music::plugin,
        presence::plugin,
        reach::plugin,
        richest::plugin,
        selling::plugin,
        shop::plugin,
        unlockable::plugin,
        upgrader::plugin,
        wardrobe::plugin,
        warp::plugin,
    ));
}
