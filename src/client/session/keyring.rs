//! The passwords that the client makes up, in `keys.ron`.
//!
//! | Entry | Is the key for |
//! |---|---|
//! | `name@world/KEY` | The world with that public key, wherever it is |
//! | `name@unproven/KEY` | Perhaps that world, which has accepted another name's old key from the same address |
//! | `name@plain/ADDRESS` | A server without encryption |
//! | `name@ADDRESS` | Whatever was at that address. The first release wrote these, and they are never changed |
//!
//! A key of the last three kinds is an *old key*. Once a world accepts it, it is filed as that world's too.

use super::key_file::KeyFile;
use super::shared_file::{FileError, SharedFile, filed_address};
use crate::client::Launch;
use crate::client::prelude::*;
use crate::net::{Peer, random_secret};

/// Each one that is tried counts against a server's limit on attempts.
const MAX_SIBLINGS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let saves = app.world().resource::<Launch>().saves.clone();
    app.insert_resource(Keyring(SharedFile::new(saves.as_deref(), "keys.ron")));
}

#[derive(Resource)]
pub(super) struct Keyring(SharedFile<KeyFile>);

/// A name on a server.
pub(super) struct Slime {
    pub name: String,
    address: String,
    pub peer: Peer,
}

impl Slime {
    pub fn new(name: &str, address: &str, peer: Peer) -> Self {
        Self { name: name.to_owned(), address: filed_address(address), peer }
    }

    fn place(&self) -> String {
        if let Peer::World(key) = self.peer { format!("world/{key}") } else { format!("plain/{}", self.address) }
    }

    fn address_places(&self) -> [String; 2] {
        [format!("plain/{}", self.address), self.address.clone()]
    }

    fn unproven_place(&self) -> Option<String> {
        if let Peer::World(key) = self.peer { Some(format!("unproven/{key}")) } else { None }
    }

    fn old_places(&self) -> impl Iterator<Item = String> {
        self.unproven_place().into_iter().chain(self.address_places())
    }

    fn entry(&self, place: &str) -> String {
        format!("{}@{place}", self.name.to_lowercase())
    }

    /// An unencrypted server's key stops being its own when a world takes it over.
    fn own_key(&self, keys: &KeyFile) -> Option<String> {
        let key = keys.get(&self.entry(&self.place()));
        key.filter(|key| self.peer != Peer::Plain || !keys.is_a_worlds(key)).cloned()
    }
}

impl Keyring {
    pub fn refresh(&mut self) -> Result<(), FileError> {
        self.0.refresh()
    }

    pub fn own_key(&self, slime: &Slime) -> Option<String> {
        slime.own_key(&self.0.held)
    }

    pub fn old_keys(&self, slime: &Slime) -> impl Iterator<Item = String> {
        slime.old_places().filter_map(|place| self.0.held.get(&slime.entry(&place)).cloned())
    }

    /// The old keys of any name that no world has claimed. The host may have renamed a slime that had one.
    pub fn unclaimed_keys(&self, slime: &Slime) -> Vec<String> {
        let places = slime.old_places().filter(|_| slime.peer != Peer::Plain);
        let keys = places.flat_map(|place| self.0.held.at(&place)).map(|(_, key)| key);
        keys.filter(|key| !self.is_a_worlds(key)).take(MAX_SIBLINGS).cloned().collect()
    }

    /// The player's other keys to the same world. The host may have renamed a slime, or restored a backup.
    pub fn siblings_keys(&self, slime: &Slime) -> impl Iterator<Item = String> {
        let count = if slime.peer == Peer::Plain { 0 } else { MAX_SIBLINGS };
        self.0.held.at(&slime.place()).map(|(_, key)| key.clone()).take(count)
    }

    pub fn is_a_worlds(&self, key: &str) -> bool {
        self.0.held.is_a_worlds(key)
    }

    pub fn own_or_new_key(&mut self, slime: &Slime) -> Result<String, FileError> {
        self.0.edit(|keys| {
            let key = slime.own_key(keys).unwrap_or_else(random_secret);
            keys.put(&slime.entry(&slime.place()), &key);
            key
        })
    }

    /// For a key that has just worked. If it was the address's, its other old keys follow this world, unproven.
    pub fn file(&mut self, slime: &Slime, key: &str) -> Result<(), FileError> {
        self.0.edit(|keys| {
            keys.put(&slime.entry(&slime.place()), key);
            let before = keys.clone();
            let at_address: Vec<_> = slime.address_places().iter().flat_map(|place| before.at(place)).collect();
            let was_the_addresses = at_address.iter().any(|(_, old)| *old == key);
            let Some(unproven) = slime.unproven_place().filter(|_| was_the_addresses) else { return };
            for (name, old) in at_address {
                let entry = format!("{name}@{unproven}");
                if !before.is_a_worlds(old) && !keys.contains_key(&entry) {
                    keys.put(&entry, old);
                }
            }
        })
    }
}
