//! What a test may read of a running world. Nothing here changes it.

use std::sync::Arc;

use super::deeds::Done;
use super::script::situation;
use crate::content::Content;
use crate::rules::ids::RoomId;
use crate::rules::quest::Deed;
use crate::rules::script::Situation;
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::server::prelude::*;
use crate::server::town::upgrader;

pub(crate) struct Inspection<'w>(pub(in crate::server) &'w World);

/// Each deed, with who did it and where.
#[derive(Resource, Default)]
struct DeedLog(Vec<(String, RoomId, Deed)>);

pub(in crate::server) fn log_deeds(world: &mut World) {
    world.init_resource::<DeedLog>();
    world.add_observer(|done: On<Done>, players: Query<&Player>, mut log: ResMut<DeedLog>| {
        log.0.extend(players.get(done.player).map(|player| (player.name.clone(), done.room, done.deed.clone())));
    });
}

impl<'w> Inspection<'w> {
    pub fn content(&self) -> &'w Arc<Content> {
        &self.0.resource::<ActiveContent>().0
    }

    /// A player's room and all that conditions can ask about it. None unless it is online with the extension.
    pub fn player(&self, name: &str) -> Option<(RoomId, Situation<'w>)> {
        let accounts = self.0.resource::<Accounts>();
        let player = accounts.online(accounts.find(name)?)?;
        Some((self.0.get::<Presence>(player)?.room, situation(self.0, player)?))
    }

    pub fn funding(&self, upgrade: UpgradeKey) -> Funding {
        upgrader::funding_of(self.0, upgrade)
    }

    /// Those since [`log_deeds`].
    pub fn deeds(&self) -> &'w [(String, RoomId, Deed)] {
        self.0.get_resource::<DeedLog>().map_or(&[], |log| &log.0)
    }
}
