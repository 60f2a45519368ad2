//! Runs a player's own worlds for the client, each as the real server on a thread.

use std::io::{self, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use super::Outcome;
use super::stop::Running;
use super::surroundings::Surroundings;
use crate::client::{Destination, Host, Hosted, OpenFailure};
use crate::content::Content;
use crate::server::{Policy, Server, ServerError, Setup};
use crate::store::{Record, WorldFolder};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct OwnWorlds(pub Surroundings);

impl Host for OwnWorlds {
    fn worlds(&self) -> Vec<String> {
        WorldFolder::list(&self.0.saves)
    }

    fn open(&self, world: Option<&str>, content: Arc<Content>) -> Result<Hosted, OpenFailure> {
        let fail = |message: String| OpenFailure { message, has_backup: false };
        let folder = world.map(|name| self.0.world(name)).transpose().map_err(|error| fail(error.to_string()))?;
        let setup =
            Setup { content, folder: folder.clone(), policy: Policy { sandbox: world.is_none(), ..self.0.policy() } };
        let (sources, (report, opened)) = (self.0.sources.clone(), mpsc::channel());
        // An app cannot be sent to another thread, so the server is built on its own.
        let serve = move || match Server::open(setup) {
            Ok(mut server) => {
                report.send(Ok(server.handle())).ok();
                server.watch(sources);
                server.run().inspect_err(|error| drop(writeln!(io::stderr(), "error: {error}"))).is_ok()
            }
            Err(error) => {
                report.send(Err(error)).ok();
                false
            }
        };
        let thread =
            thread::Builder::new().name("server".into()).spawn(serve).map_err(|error| fail(error.to_string()))?;
        let handle =
            opened.recv().map_err(|_| fail("The world's server stopped as it started.".into()))?.map_err(|error| {
                OpenFailure {
                    has_backup: matches!(&error, ServerError::Store(error) if error.has_backup()),
                    message: error.to_string(),
                }
            })?;
        let owner =
            folder.and_then(|folder| folder.read().ok()).into_iter().flatten().find_map(|record| match record {
                Record::Account(_, identity) if identity.password_hash.is_none() => Some(identity.name),
                _ => None,
            });
        Ok(Hosted { handle: handle.clone(), owner, _running: Box::new(Running::new(handle, thread)) })
    }

    fn restore(&self, world: &str) -> Result<(), String> {
        self.0.world(world).and_then(|folder| folder.restore(None)).map(drop).map_err(|error| error.to_string())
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
            let attempts =
                address.to_socket_addrs().map(|found| found.map(|it| TcpStream::connect_timeout(&it, CONNECT_TIMEOUT)));
            let reached = attempts.and_then(|attempts| attempts.reduce(Result::or).transpose());
            reached.map_err(|error| {
                format!("no server answered at {address} ({error}); check the address and that it is running")
            })?;
        }
        Destination::Sandbox => {}
    }
    Ok(())
}
