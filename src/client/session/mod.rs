//! One visit to one server, from connecting to leaving.

mod hosting;
mod key_file;
mod keyring;
mod known_worlds;
mod login;
pub(super) mod mods;
mod reconnect;
mod remote;
mod shared_file;
mod start;
#[cfg(test)]
mod tests;
mod trouble;

use bevy::ecs::system::SystemParam;

pub(super) use self::hosting::{Hosting, InviteFriends};
pub(super) use self::known_worlds::{KnownWorld, KnownWorlds};
use self::login::Stage;
pub(super) use self::reconnect::Reconnecting;
use self::remote::Remote;
use self::trouble::Abandon;
pub(super) use self::trouble::{Proceed, Trouble};
use super::prelude::*;
use super::{Destination, Hosted};
use crate::content::Words;
use crate::net::{Link, Listener, Peer, Ticket};
use crate::protocol::{Message as _, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, login::plugin, remote::plugin, reconnect::plugin, trouble::plugin)).add_plugins((
        hosting::plugin,
        keyring::plugin,
        known_worlds::plugin,
        mods::plugin,
    ));
}

#[derive(Event, Clone)]
pub(super) struct Connect {
    pub destination: Destination,
    /// Otherwise the world's own slime, or the name in the settings.
    pub name: Option<String>,
    /// Opens a world of the player's own to others at once.
    pub for_friends: bool,
}

/// Ends the session, or dismisses its trouble, and goes back to the title screen.
#[derive(Event)]
pub(super) struct Leave;

/// A session is about to begin, has ended or has lost its link. Whatever describes it starts afresh.
#[derive(Event)]
pub(super) struct SessionReset;

#[derive(Resource)]
pub(super) struct Session {
    pub connect: Connect,
    name: String,
    stage: Stage,
    /// The version of the extension that was agreed, or 0 with a plain server.
    pub version: u16,
    /// Whether the server speaks our extension. If not, there is only the town.
    pub extended: bool,
    pub sandbox: bool,
    /// What opens this slime from another computer.
    slime_key: Option<Ticket>,
    /// None in a world of the player's own.
    remote: Option<Remote>,
    // The server stops before its sockets do, so that friends are told.
    hosted: Option<Hosted>,
    listener: Option<Listener>,
}

impl Session {
    pub fn is_own_world(&self) -> bool {
        self.hosted.is_some()
    }

    /// Whether the server has mail, gardens and the rest of SO2, which only the first release lacks.
    pub fn has_community(&self) -> bool {
        self.version != 1
    }

    /// Whether it has what the second release added. A plain server and the first release do not.
    pub fn is_newer_world(&self) -> bool {
        self.version >= 2
    }

    pub fn is_encrypted(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| matches!(remote.peer, Some(Peer::World(_))))
    }

    /// A secret that Join accepts on another computer. There is none in a sandbox, or for a typed password.
    pub fn key_line(&self) -> Option<String> {
        self.slime_key.as_ref().map(Ticket::to_string)
    }

    /// A title and what is missing, on a server that has the first version of the extension.
    pub fn older_server_notice(&self, words: &Words) -> Option<(String, String)> {
        let is_older = self.version == 1;
        is_older.then(|| (words.get("session-older-server"), words.get("session-older-server-lacks")))
    }
}

/// Present once the server has accepted the extension, with the version that was agreed.
#[derive(Resource)]
struct Welcomed(u16);

/// Sends requests, if there is a server to send them to. It is never sent one that is newer than it.
#[derive(SystemParam)]
pub(super) struct Requests<'w> {
    link: Option<Res<'w, Link>>,
    welcomed: Option<Res<'w, Welcomed>>,
}

impl Requests<'_> {
    pub fn ask(&self, request: impl Into<Request>) {
        let request = request.into();
        let version = self.welcomed.as_ref().map_or(0, |welcomed| welcomed.0);
        if let Some(link) = self.link.as_ref().filter(|_| request.since() <= version) {
            link.send(request);
        }
    }
}
