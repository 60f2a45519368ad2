//! The game that SO2 has: rooms, coins, the upgrader and all that it opens, and what players do for each other.

mod bank;
pub(super) mod board;
mod cannon;
mod chat;
mod clan;
mod classic;
pub(super) mod coins;
mod drops;
pub(super) mod finds;
pub(super) mod garden;
pub(super) mod items;
pub(super) mod mail;
mod music;
pub(super) mod presence;
pub(super) mod reach;
mod richest;
mod selling;
pub(super) mod shop;
mod sorting;
mod storage;
mod treasure;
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
    ))
    .add_plugins((bank::plugin, board::plugin, clan::plugin, mail::plugin, sorting::plugin, storage::plugin))
    .add_plugins((
        cannon::plugin,
        classic::plugin,
        drops::plugin,
        finds::plugin,
        garden::plugin,
        treasure::plugin,
    ));
}
