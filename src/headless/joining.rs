//! Starting clients, and keeping them in step with the world.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Instant;

use super::client::panel_called;
use super::{Client, World, names};
use crate::client::{Destination, Host, Hosted, Launch, OpenFailure};
use crate::content::{Content, InPlay};
use crate::net::InboxHandle;
use crate::protocol::WorldKey;
use crate::rules::clock::TICK;
use crate::rules::refusal::Refusal;

/// Enough for logging in, and for the first room to be drawn.
const SECONDS_TO_JOIN: f64 = 0.8;
/// Enough for going on to another room, and for a panel to open there.
const SECONDS_TO_ARRIVE: f64 = 0.4;

impl World {
    /// Starts a client and has it join as `name`.
    pub fn join(&mut self, name: &str) -> Client {
        self.client(name).join()
    }

    /// Begins to describe a client that does not start as [`Self::join`] would have it.
    pub fn client(&mut self, name: &str) -> ClientBuilder<'_> {
        ClientBuilder { launch: self.launch(name), world: self }
    }

    /// Lets `seconds` pass, with one frame of each client for every tick of the server.
    pub fn play(&mut self, clients: &mut [&mut Client], seconds: f64) {
        for _ in 0..(seconds / TICK).round() as u64 {
            self.advance(TICK);
            clients.iter_mut().for_each(|client| client.frame());
        }
    }

    pub(crate) fn launch(&self, name: &str) -> Launch {
        Launch {
            content: self.setup.content.clone(),
            sources: None,
            saves: None,
            host: Arc::new(OneWorld(self.server.handle(), self.server.content())),
            destination: Some(Destination::World(super::WORLD.into())),
            name: Some(name.into()),
            language: None,
            room: None,
            panel: None,
            festival: None,
            screenshot: None,
            seed: self.setup.policy.seed,
            is_lockstep: true,
            began: Instant::now(),
        }
    }
}

/// How a [`Client`] starts. Its choices are those of `slimeforge play`.
#[must_use]
pub struct ClientBuilder<'w> {
    world: &'w mut World,
    launch: Launch,
}

impl ClientBuilder<'_> {
    /// Starts in this room. Outside a sandbox, it earns nothing in one that it had no way to.
    ///
    /// # Panics
    ///
    /// If there is no such room.
    #[track_caller]
    pub fn room(mut self, room: impl Display) -> Self {
        self.launch.room = Some(names::room(self.world.content(), room));
        self
    }

    /// Starts with this panel open, such as `"shop"`, in a room that has it.
    ///
    /// # Panics
    ///
    /// If no panel has that name.
    #[track_caller]
    pub fn panel(mut self, panel: &str) -> Self {
        self.launch.panel = Some(panel_called(panel));
        self
    }

    /// Plays in the language of this code, such as `"de"`. What that lacks is in English.
    pub fn language(mut self, code: &str) -> Self {
        self.launch.language = Some(code.into());
        self
    }

    /// Starts the client, and plays until it has joined.
    pub fn join(self) -> Client {
        let Self { world, launch } = self;
        let has_errand = launch.room.is_some() || launch.panel.is_some();
        let mut client = Client::start(launch);
        world.play(&mut [&mut client], SECONDS_TO_JOIN + if has_errand { SECONDS_TO_ARRIVE } else { 0.0 });
        client
    }
}

struct OneWorld(InboxHandle, InPlay);

impl Host for OneWorld {
    fn worlds(&self) -> Vec<String> {
        vec![super::WORLD.into()]
    }

    fn open(&self, _: Option<&str>, _: Arc<Content>) -> Result<Hosted, OpenFailure> {
        Ok(Hosted {
            handle: self.0.clone(),
            content: self.1.clone(),
            owner: None,
            listen_at: "127.0.0.1:0".into(),
            _running: Box::new(()),
        })
    }

    fn restore(&self, _: &str) -> Result<(), Refusal> {
        Err(Refusal::new("backup-unusable", "A headless world has no backup.").with_text("path", super::WORLD))
    }

    fn owner_key(&self, _: WorldKey, _: &str) -> Option<String> {
        None
    }
}
