//! How a connection becomes a player: registering, logging in, and the extension's hello.

mod attempts;
mod hello;
mod log_in;
mod register;

pub(in crate::server) use self::hello::{Extended, Greeted};
pub(in crate::server) use self::log_in::{LastOrigins, LoggedIn};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((attempts::plugin, hello::plugin, log_in::plugin, register::plugin)).add_observer(
        |asked: On<Asked<request::PrepareLogin>>, mut commands: Commands| {
            commands.entity(asked.player).insert(Prepared((*asked.event()).clone()));
        },
    );
}

/// What our own client says before it logs in. A connection that has this can read a refusal.
#[derive(Component, Deref)]
struct Prepared(request::PrepareLogin);
