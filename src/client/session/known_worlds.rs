//! Who was at each address that the player has joined, in `servers.ron`.

use serde::{Deserialize, Serialize};

use super::Connect;
use super::shared_file::{FileError, SharedFile, filed_address};
use crate::client::prelude::*;
use crate::client::{Destination, Launch};
use crate::protocol::WorldKey;
use crate::rules::text::plain;

const MAX_KEPT: usize = 1000;
const MAX_RECENT: usize = 8;
const MAX_NAME_CHARS: usize = 64;

pub(super) fn plugin(app: &mut App) {
    let mut known = KnownWorlds(SharedFile::new(app.world().resource::<Launch>().saves.as_deref(), "servers.ron"));
    // The next join reads it again, and says what is wrong with it.
    known.refresh().ok();
    app.insert_resource(known);
}

/// Most recently joined first, and one for each address.
#[derive(Resource)]
pub(in crate::client) struct KnownWorlds(SharedFile<Vec<KnownWorld>>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::client) struct KnownWorld {
    /// Its address, if it has given no name.
    pub name: String,
    pub address: String,
    pub slime: String,
    /// None for a server without encryption.
    key: Option<WorldKey>,
}

impl KnownWorld {
    pub fn connect(&self) -> Connect {
        let destination = Destination::server(&self.address, None);
        Connect { destination, name: Some(self.slime.clone()), for_friends: false }
    }

    fn is_at(&self, address: &str) -> bool {
        filed_address(&self.address) == filed_address(address)
    }
}

impl KnownWorlds {
    /// A world that has moved is listed once, where it was last.
    pub fn recent(&self) -> impl Iterator<Item = &KnownWorld> {
        let all = &self.0.held;
        let has_moved = |at: usize| all[at].key.is_some() && all[..at].iter().any(|later| later.key == all[at].key);
        (0..all.len()).filter(move |at| !has_moved(*at)).map(|at| &all[at]).take(MAX_RECENT)
    }

    pub(super) fn refresh(&mut self) -> Result<(), FileError> {
        self.0.refresh()?;
        for known in &mut self.0.held {
            [&mut known.name, &mut known.address, &mut known.slime].into_iter().for_each(|text| *text = plain(text));
        }
        Ok(())
    }

    pub(super) fn key_at(&self, address: &str) -> Option<WorldKey> {
        self.0.held.iter().find(|known| known.is_at(address))?.key
    }

    pub(super) fn visit(&mut self, address: &str, key: Option<WorldKey>, slime: &str) -> Result<(), FileError> {
        self.0.edit(|all| {
            let name = all.iter().find(|known| key.is_some() && known.key == key).map_or(address, |known| &known.name);
            let visited = KnownWorld { name: name.into(), address: address.into(), slime: slime.into(), key };
            all.retain(|known| !known.is_at(address));
            all.insert(0, visited);
            all.truncate(MAX_KEPT);
        })?;
        self.refresh()
    }

    pub(super) fn set_name(&mut self, address: &str, name: &str) -> Result<(), FileError> {
        let name: String = plain(name).chars().take(MAX_NAME_CHARS).collect();
        self.0.edit(|all| {
            if let Some(known) = all.iter_mut().find(|known| known.is_at(address) && !name.is_empty()) {
                known.name = name;
            }
        })?;
        self.refresh()
    }
}
