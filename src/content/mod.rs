//! From folders of RON, art and sound to checked [`Content`].
//!
//! [`Sources`] finds the mods and `files` reads them. `manifest` orders them, `tree` parses and layers their text and
//! reads the result as a [`Catalog`], and `check` tests what types alone cannot. `words` does the same for
//! translations. Each step adds to one list of [`Problems`] and carries on as far as it can.

mod assets;
mod bundle;
mod check;
mod disk;
#[cfg(test)]
mod examples;
mod files;
pub(crate) mod import;
mod manifest;
mod place;
mod problem;
mod sources;
mod suggest;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod tree;
mod watcher;
mod words;

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use blake2::{Blake2b256, Digest};

pub(crate) use self::assets::Asset;
use self::assets::Assets;
pub(crate) use self::bundle::{Bundle, MAX_BUNDLE_BYTES};
pub(crate) use self::disk::write_whole;
use self::files::{AssetKind, Role};
pub(crate) use self::files::{Format, ModFiles};
pub(crate) use self::manifest::{FORMAT, Mod, id_from};
use self::place::SourceFile;
pub(crate) use self::problem::{Problems, Severity};
pub(crate) use self::sources::{InstalledMod, Sources};
use self::tree::Node;
pub(crate) use self::watcher::Watcher;
pub(crate) use self::words::{Language, Words, say};
use self::words::{Locales, Texts};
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
    warnings: Problems,
    /// Worked out on first use, to keep it off the launch path.
    digest: OnceLock<[u8; 32]>,
}

impl Content {
    /// Layers and checks `mods`, of which the first is the base. An error comes with the warnings too.
    pub(crate) fn build(mods: Vec<ModFiles>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let mods = mods.into_iter().filter_map(|files| problems.absorb(Mod::open(files))).collect();
        Self::layer(problems.or_ok(mods)?)
    }

    fn layer(mods: Vec<Mod>) -> Result<Self, Problems> {
        let mods = manifest::in_load_order(mods)?;
        let mut problems = Problems::default();
        let (mut assets, mut locales) = (Assets::default(), Locales::default());
        let mut layers =
            Layers { root: Node::empty(mods[0].files.place("", Some(mods[0].id()))), unparsed: Vec::new() };
        for (layer, this) in mods.iter().enumerate() {
            problems.extend(this.files.strays().iter().cloned());
            layers.add(this, layer, &mut problems);
            locales.add(this, layer, &layers.root, &mut problems);
            assets.add(this, &mut problems);
        }
        let Some(catalog) = tree::read(&mut layers.root, layers.unparsed.is_empty(), &mut problems) else {
            return Err(problems);
        };
        let economy = check::run(&catalog, &layers, &assets, &mut problems);
        let texts = Texts::find(&layers.root);
        words::check(&locales, &texts, &mut problems);
        let Some(economy) = economy.filter(|_| !problems.has_errors()) else { return Err(problems) };
        Ok(Self {
            catalog,
            tree: Arc::new(layers.root),
            locales: Arc::new(locales),
            texts: Arc::new(texts),
            economy: Arc::new(economy),
            assets: Arc::new(assets),
            mods,
            warnings: problems,
            digest: OnceLock::new(),
        })
    }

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

    #[cfg(test)]
    pub(crate) fn sprite_names(&self) -> impl Iterator<Item = &str> {
        self.assets.names(AssetKind::Sprite)
    }

    /// The same for the same files in the same order of mods, wherever they were read from.
    pub(crate) fn digest(&self) -> [u8; 32] {
        *self.digest.get_or_init(|| {
            let mut hasher = Blake2b256::new();
            for this in &self.mods {
                hasher.update((this.files.iter().count() as u64).to_le_bytes());
                for part in this.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]) {
                    hasher.update((part.len() as u64).to_le_bytes());
                    hasher.update(part);
                }
            }
            hasher.finalize().into()
        })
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

/// The content files of every mod, merged.
struct Layers {
    root: Node,
    /// The files that are missing from `root`, having been reported.
    unparsed: Vec<Arc<SourceFile>>,
}

impl Layers {
    fn add(&mut self, from: &Mod, layer: usize, problems: &mut Problems) {
        let mut allowance = tree::MAX_VALUES;
        for (path, _) in from.files.iter().filter(|(path, _)| Role::of(path) == Some(Role::Content)) {
            let source = problems.absorb(from.files.source(path, Some(from.id()), layer).map_err(Problems::from));
            match source.as_ref().and_then(|source| tree::parse(source, &mut allowance, problems)) {
                Some(file) => tree::merge(&mut self.root, file, problems),
                None => self.unparsed.push(source.unwrap_or_default()),
            }
            if allowance == 0 {
                break;
            }
        }
    }
}
