//! Runs a player's own worlds for the client, each as the real server on a thread.

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::sync::{Arc, mpsc};
use std::thread;

use super::Outcome;
use super::stop::Running;
use super::surroundings::Surroundings;
use crate::client::{Destination, Host, Hosted, OpenFailure};
use crate::content::{Content, UsedMod};
use crate::net::{Ticket, try_connecting};
use crate::protocol::{DEFAULT_PORT, WorldKey};
use crate::rules::refusal::Refusal;
use crate::server::{Policy, Server, ServerError, Setup, stored_mods, stored_owner, stored_owner_key};
use crate::store::WorldFolder;

pub(super) struct OwnWorlds(pub Surroundings);

impl Host for OwnWorlds {
    fn worlds(&self) -> Vec<String> {
        WorldFolder::list(&self.0.saves)
    }

    fn open(&self, world: Option<&str>, content: Arc<Content>) -> Result<Hosted, OpenFailure> {
        let fail = |refusal| OpenFailure { refusal, has_backup: false };
        let not_started = || fail(Refusal::new("server-not-started", "The world's server stopped as it started."));
        let folder = world.map(|name| self.0.world(name)).transpose().map_err(|error| fail(error.refusal()))?;
        let world_name = world.unwrap_or("sandbox").to_owned();
        let setup = Setup {
            content,
            folder: folder.clone(),
            policy: Policy { world_name, private: true, sandbox: world.is_none(), ..self.0.policy() },
        };
        let sources = folder.as_ref().map_or_else(|| self.0.sources.clone(), |folder| self.0.sources_of(folder));
        let (report, opened) = mpsc::channel();
        // An app cannot be sent to another thread, so the server is built on its own.
        let serve = move || match Server::open(setup) {
            Ok(mut server) => {
                report.send(Ok((server.handle(), server.content()))).ok();
                server.watch(sources);
                server.run().inspect_err(|error| drop(writeln!(io::stderr(), "error: {error}"))).is_ok()
            }
            Err(error) => {
                report.send(Err(error)).ok();
                false
            }
        };
        let thread = thread::Builder::new().name("server".into()).spawn(serve).map_err(|_| not_started())?;
        let (handle, content) = opened.recv().map_err(|_| not_started())?.map_err(|error| OpenFailure {
            has_backup: matches!(&error, ServerError::Store(error) if error.has_backup()),
            refusal: error.refusal(),
        })?;
        let owner = folder.and_then(|folder| stored_owner(&folder.read_town().ok()?));
        let listen_at = format!("0.0.0.0:{DEFAULT_PORT}");
        Ok(Hosted {
            handle: handle.clone(),
            content,
            owner,
            listen_at,
            _running: Box::new(Running::new(handle, thread)),
        })
    }

    fn used_mods(&self, world: &str) -> Vec<UsedMod> {
        self.0.world(world).map(|folder| stored_mods(&folder)).unwrap_or_default()
    }

    fn restore(&self, world: &str) -> Result<(), Refusal> {
        self.0.world(world).and_then(|folder| folder.restore(None)).map(drop).map_err(|error| error.refusal())
    }

    fn owner_key(&self, world: WorldKey, name: &str) -> Option<String> {
        self.worlds().iter().find_map(|own| stored_owner_key(&self.0.world(own).ok()?.read_town().ok()?, world, name))
    }
}

/// Finds what stands in the way of a destination named on the command line, so that it is said there too.
pub(super) fn try_reaching(destination: &Destination, here: &Surroundings) -> Outcome {
    match destination {
        Destination::World(name) => {
            let folder = here.world(name)?;
            folder.exists().then(|| folder.open()).transpose()?;
        }
        Destination::Server { address, .. } => {
            let address = address.parse::<Ticket>()?.address;
            try_connecting(&address).map_err(|error| {
                format!("no server answered at {address} ({error}); check the address and that it is running")
            })?;
        }
        Destination::Sandbox => {}
    }
    Ok(())
}
