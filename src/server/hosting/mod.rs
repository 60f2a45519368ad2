//! What a host can do. The command line's orders and the requests of a host in the game meet in `actions`.

mod actions;
mod in_game;
pub(super) mod orders;

pub(super) use self::actions::Muted;
use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, in_game::plugin, orders::plugin));
}
