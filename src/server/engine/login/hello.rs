//! Agreeing on a version of the extension.

use crate::protocol::EXTENSION_VERSION;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(accept_extension);
}

/// A player's client speaks our extension, and can now be sent its state.
#[derive(EntityEvent)]
pub(in crate::server) struct Greeted {
    #[event_target]
    pub player: Entity,
}

/// Every feature has dealt with [`Greeted`], so the player has all of the extension's components.
#[derive(EntityEvent)]
pub(in crate::server) struct Extended {
    #[event_target]
    pub player: Entity,
}

fn accept_extension(
    asked: On<Asked<request::Hello>>,
    policy: Res<Policy>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    if asked.version > 0 && !outbox.is_extended(asked.player) {
        let version = asked.version.min(EXTENSION_VERSION);
        outbox.agree(asked.player, version);
        outbox.to(asked.player, reply::Welcome { version, sandbox: policy.sandbox });
        commands.trigger(Greeted { player: asked.player });
        commands.trigger(Extended { player: asked.player });
    }
}
