//! What the client is started with. It reaches worlds on this computer only through a [`Host`].

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{Task, block_on};

use super::Panel;
use crate::content::{Content, InPlay, Sources, UsedMod};
use crate::net::InboxHandle;
use crate::protocol::WorldKey;
use crate::rules::ids::RoomId;
use crate::rules::refusal::Refusal;

#[derive(Resource, Clone)]
pub(crate) struct Launch {
    pub content: Arc<Content>,
    /// Where to watch for edits. None keeps the content as it is.
    pub sources: Option<Sources>,
    /// Where settings, keys, routes and fetched mods are kept. None keeps them in memory.
    pub saves: Option<PathBuf>,
    pub host: Arc<dyn Host>,
    /// None shows the title screen.
    pub destination: Option<Destination>,
    pub name: Option<String>,
    /// A language's code, ahead of the one in the settings.
    pub language: Option<String>,
    pub room: Option<RoomId>,
    pub panel: Option<Panel>,
    /// The kind of festival to begin in a sandbox.
    pub festival: Option<String>,
    pub screenshot: Option<PathBuf>,
    pub seed: Option<u64>,
    /// Whether a frame waits for the work that it has handed to other threads, so that a run is the same on any machine.
    pub is_lockstep: bool,
    pub began: Instant,
}

impl Launch {
    /// The mods as that world has them turned on and off, or as a new one would.
    pub(super) fn sources_of(&self, world: Option<&str>) -> Option<Sources> {
        let sources = self.sources.as_ref()?;
        let folder = self.saves.as_ref().zip(world).map(|(saves, name)| saves.join(name));
        Some(folder.map_or_else(|| sources.clone(), |folder| sources.in_world(&folder)))
    }

    /// The task's result, if it is ready. In lockstep it always is.
    pub(super) fn result_of<T>(&self, task: &mut Task<T>) -> Option<T> {
        if self.is_lockstep { Some(block_on(task)) } else { check_ready(task) }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Destination {
    World(String),
    Sandbox,
    Server {
        /// As it was typed: an address, an invitation or a key line. The last two are secrets.
        address: String,
        /// Typed, for an existing SO2 account. Otherwise the client makes up a key.
        password: Option<String>,
    },
}

impl Destination {
    pub fn server(address: &str, password: Option<String>) -> Self {
        Self::Server { address: address.to_owned(), password }
    }
}

pub(crate) trait Host: Send + Sync {
    /// Most recently played first.
    fn worlds(&self) -> Vec<String>;

    /// Starts a server for the world of that name, or for a sandbox.
    fn open(&self, world: Option<&str>, content: Arc<Content>) -> Result<Hosted, OpenFailure>;

    /// Every mod that the world has run with.
    fn used_mods(&self, _world: &str) -> Vec<UsedMod> {
        Vec::new()
    }

    /// Brings back a world's newest good backup.
    fn restore(&self, world: &str) -> Result<(), Refusal>;

    /// The key to a slime from solo play, if the world that has that public key is one of these.
    fn owner_key(&self, world: WorldKey, name: &str) -> Option<String>;
}

/// A running server of the player's own.
pub(crate) struct Hosted {
    pub handle: InboxHandle,
    pub content: InPlay,
    /// The slime that has played this world alone before.
    pub owner: Option<String>,
    /// Where to listen once friends are invited.
    pub listen_at: String,
    /// Dropping this saves the world and stops the server.
    pub _running: Box<dyn Send + Sync>,
}

pub(crate) struct OpenFailure {
    pub refusal: Refusal,
    pub has_backup: bool,
}
