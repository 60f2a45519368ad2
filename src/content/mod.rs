//! From folders of RON, art and sound to checked [`Content`].
//!
//! [`Sources`] and `installed` find the mods, and `files` reads them. `manifest` orders them, `names` gives what they
//! name its keys, and `layers` stacks them.
//! `tree` parses their text and reads the result as a [`Catalog`], and `check` tests what types alone cannot. `words`
//! does the same for translations. Each step adds to one list of [`Problems`] and carries on as far as it can.

mod assets;
mod bundle;
pub(crate) mod categories;
mod check;
pub(crate) mod disk;
pub(crate) mod edit;
#[cfg(test)]
mod examples;
mod files;
pub(crate) mod import;
mod installed;
mod layers;
mod manifest;
mod names;
mod pack;
mod place;
mod problem;
mod sources;
mod suggest;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod tree;
mod watcher;
mod words;

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use blake2::{Blake2b256, Digest};

use self::assets::Assets;
pub(crate) use self::assets::{Asset, font, picture, sound, svg};
pub(crate) use self::bundle::{Bundle, MAX_BUNDLE_BYTES};
pub(crate) use self::disk::write_whole;
use self::files::AssetKind;
pub(crate) use self::files::{Format, ModFiles};
#[cfg(feature = "client")]
pub(crate) use self::installed::{Added, Welcome};
pub(crate) use self::installed::{InstalledMod, UsedMod};
use self::layers::{Layers, Plain};
pub(crate) use self::manifest::{BASE_ID, FORMAT, Mod, id_from};
use self::names::Names;
pub(crate) use self::names::{Ledger, Played};
pub(crate) use self::problem::{Problems, Severity};
pub(crate) use self::sources::Sources;
use self::tree::Node;
pub(crate) use self::watcher::Watcher;
use self::words::{Locales, Texts};
pub(crate) use self::words::{Words, say};
use crate::rules::bakery::Economy;
use crate::rules::catalog::Catalog;

/// The base game with mods layered over it, free of errors.
#[derive(Clone)]
pub(crate) struct Content {
    catalog: Catalog,
    /// What the catalog was read from.
    tree: Arc<Node>,
    locales: Arc<Locales>,
    texts: Arc<Texts>,
    economy: Arc<Economy>,
    assets: Arc<Assets>,
    mods: Vec<Mod>,
    names: Arc<Names>,
    /// Of each mod.
    plain: Arc<[Plain]>,
    warnings: Problems,
    /// Worked out on first use, to keep it off the launch path.
    digest: OnceLock<[u8; 32]>,
}

impl Content {
    pub(crate) fn warnings(&self) -> &Problems {
        &self.warnings
    }

    /// In load order, the base first.
    pub(crate) fn mods(&self) -> &[Mod] {
        &self.mods
    }

    pub(crate) fn economy(&self) -> &Arc<Economy> {
        &self.economy
    }

    pub(crate) fn sprite(&self, name: &str) -> Option<&Asset> {
        self.assets.get(AssetKind::Sprite, name)
    }

    /// A recording from a mod's `audio` folder.
    pub(crate) fn sound(&self, name: &str) -> Option<&Asset> {
        self.assets.get(AssetKind::Sound, name)
    }

    pub(crate) fn font(&self, name: &str) -> Option<&Asset> {
        self.assets.get(AssetKind::Font, name)
    }

    pub(crate) fn fonts(&self) -> impl Iterator<Item = (&str, &Asset)> {
        self.assets.all(AssetKind::Font)
    }

    pub(crate) fn sprite_names(&self) -> impl Iterator<Item = &str> {
        self.assets.names(AssetKind::Sprite)
    }

    /// The mod that wrote the value at those steps from the top of a file, unless the base game did.
    pub(crate) fn author_of(&self, steps: &[&str]) -> Option<&str> {
        let node = steps.iter().try_fold(&*self.tree, |node, step| Some(&node.entry(step)?.node))?;
        (node.place.file.layer > 0).then(|| node.place.mod_id())
    }

    pub(crate) fn has_mod(&self, id: &str) -> bool {
        self.mods.iter().any(|this| this.id() == id)
    }

    /// The same for the same files in the same order of mods, wherever they were read from.
    pub(crate) fn digest(&self) -> [u8; 32] {
        *self.digest.get_or_init(|| digest_of(&self.mods))
    }
}

fn digest_of(mods: &[Mod]) -> [u8; 32] {
    let mut hasher = Blake2b256::new();
    for this in mods {
        hasher.update((this.files.iter().count() as u64).to_le_bytes());
        for part in this.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]) {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
    }
    hasher.finalize().into()
}

/// The content that a server is playing, with its world's numbers, for a client in the same program.
#[derive(Clone)]
pub(crate) struct InPlay(Arc<Mutex<Arc<Content>>>);

impl InPlay {
    pub(crate) fn new(content: Arc<Content>) -> Self {
        Self(Arc::new(Mutex::new(content)))
    }

    pub(crate) fn get(&self) -> Arc<Content> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn set(&self, content: Arc<Content>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = content;
    }
}

impl Deref for Content {
    type Target = Catalog;

    fn deref(&self) -> &Catalog {
        &self.catalog
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Content").field(&self.mods.iter().map(Mod::id).collect::<Vec<_>>()).finish()
    }
}
