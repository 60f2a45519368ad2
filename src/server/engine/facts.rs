//! What players do, told to whoever cares. A feature announces a fact and knows nothing of who observes it.

use serde::Serialize;

use super::parts::to_json;
use crate::rules::ids::RoomId;
use crate::server::prelude::*;

/// Who did what, and where.
#[derive(EntityEvent, Deref)]
pub(in crate::server) struct Fact<T: Send + Sync + 'static> {
    #[event_target]
    pub player: Entity,
    pub room: RoomId,
    #[deref]
    pub what: T,
}

impl<T: Serialize + Send + Sync + 'static> Fact<T> {
    /// Such as `Ann in room 46: Bought {"kind":"Item","goods":1,"price":20}`.
    fn describe(&self, who: &Player) -> String {
        let kind = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        format!("{} in room {}: {kind} {}", who.name, self.room, to_json(&self.what))
    }
}

pub(in crate::server) trait Announce {
    /// Triggers a [`Fact`] in the room that the player is in.
    fn announce(&mut self, player: Entity, what: impl Serialize + Send + Sync + 'static);
}

impl Announce for Commands<'_, '_> {
    fn announce(&mut self, player: Entity, what: impl Serialize + Send + Sync + 'static) {
        self.queue(move |world: &mut World| {
            let (Some(who), Some(presence)) = (world.get::<Player>(player), world.get::<Presence>(player)) else {
                return;
            };
            let fact = Fact { player, room: presence.room, what };
            debug!("{}", fact.describe(who));
            #[cfg(test)]
            if let Some(Witness(witness)) = world.get_resource() {
                _ = witness.send(fact.describe(who));
            }
            world.trigger(fact);
        });
    }
}

/// While a server has this, each fact is described to it.
#[cfg(test)]
#[derive(Resource)]
pub(crate) struct Witness(pub std::sync::mpsc::Sender<String>);
