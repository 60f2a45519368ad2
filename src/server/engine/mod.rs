//! What every feature stands on: connections, accounts, time, chance, content and saving.

pub(super) mod accounts;
pub(super) mod admission;
pub(super) mod clock;
pub(super) mod clock_watch;
pub(super) mod dice;
pub(super) mod facts;
pub(super) mod holdings;
pub(super) mod identity;
pub(super) mod inbox;
pub(super) mod loading;
pub(super) mod login;
pub(super) mod machines;
pub(super) mod mods;
pub(super) mod numbers;
pub(super) mod outbox;
pub(super) mod parts;
pub(super) mod passwords;
pub(super) mod persist;
pub(super) mod registry;
#[cfg(test)]
mod tests;
pub(super) mod transfer;
pub(super) mod used_mods;
pub(super) mod world_parts;

use std::time::Duration;

use super::prelude::*;
use crate::net::{Arrival, Inbox};
use crate::store::StoreError;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>().add_plugins((
        accounts::plugin,
        admission::plugin,
        clock::plugin,
        holdings::plugin,
        identity::plugin,
        inbox::plugin,
        login::plugin,
        mods::plugin,
        numbers::plugin,
        parts::plugin,
        passwords::plugin,
        persist::plugin,
        transfer::plugin,
        used_mods::plugin,
    ));
}

/// Present once the server is to stop.
#[derive(Resource, Default)]
pub(super) struct Stop {
    pub failure: Option<StoreError>,
}

pub(super) fn shut_down(world: &mut World, inbox: &Inbox) -> Result<(), StoreError> {
    let players: Vec<Entity> = world.query_filtered::<Entity, With<Player>>().iter(world).collect();
    players.into_iter().for_each(|player| persist::save_player(world, player));
    let clock = world.resource::<Clock>().0;
    world.resource_mut::<Saves>().record(Record::Clock(clock));
    world.resource_mut::<Outbox>().to_everyone(None, reply::Closing {});
    let delivery = world.resource_mut::<Outbox>().collect_all();
    persist::commit_then_send(world, delivery);
    world.resource::<Saves>().flush();
    // A failure of that last commit arrives like any other news from the writer.
    run_errands(world, inbox);
    let failure = world.remove_resource::<Stop>().and_then(|stop| stop.failure);
    let mut outbox = world.resource_mut::<Outbox>();
    if failure.is_some() {
        // What is still in the outbox may rest on the commit that failed.
        drop(outbox.collect_all());
        let refusal = Refusal::new("saving-failed", "The server could not save, and has stopped.");
        outbox.to_everyone(None, reply::Refused::new(refusal, None));
        outbox.to_everyone(None, reply::Closing {});
        outbox.collect_all().deliver();
    }
    let reason = failure.as_ref().map_or("The server has shut down.".into(), |error| format!("Saving failed. {error}"));
    outbox.hang_up_on_everyone(&reason);
    failure.map_or(Ok(()), Err)
}

/// Empties the inbox of a server that is taking no more requests.
pub(super) fn run_errands(world: &mut World, inbox: &Inbox) {
    for arrival in inbox.wait(Duration::ZERO).collect::<Vec<_>>() {
        match arrival {
            Arrival::Errand(errand) => errand(world),
            Arrival::Opened { replies, .. } => replies.close("The server has shut down."),
            Arrival::Request(..) | Arrival::Closed(_) => {}
        }
        world.flush();
    }
}
