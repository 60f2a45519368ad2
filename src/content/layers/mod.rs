//! Lays mods over each other, and makes [`Content`] of the result.
//!
//! A base game may be of another version than this program: a server's, or one that was unpacked long ago. The words,
//! art and newer fields that it lacks come from the player's own content.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock, OnceLock};

use super::assets::Assets;
use super::files::{ModFiles, Role};
use super::manifest::{self, Mod};
use super::place::SourceFile;
use super::problem::{Problems, Severity};
use super::tree::{self, Node};
use super::words::{self, Locales, Texts};
use super::{Content, check};
use crate::rules::bakery::Economy;
use crate::rules::catalog::{ADDED_FIELDS, Catalog};

/// How long a chain of things may be left out of a server's content because each needs the one before.
const MAX_SKIPPING_ROUNDS: usize = 16;

/// The base game in the binary, unchecked.
static BUILT_IN: LazyLock<Stack> = LazyLock::new(|| {
    let base = Mod::open(ModFiles::embedded()).expect("the tests load the base game");
    Stack::of(&[base], Locales::default(), &mut Problems::default())
});

impl Content {
    /// Layers and checks `mods`, of which the first is the base. An error comes with the warnings too.
    pub(super) fn layer(mods: Vec<Mod>) -> Result<Self, Problems> {
        let (mods, mut problems) = (manifest::in_load_order(mods)?, Problems::default());
        let spare = (!mods[0].files.is_embedded).then(|| &*BUILT_IN);
        let mut stack = Stack::of(&mods, spare.map(|spare| spare.locales.clone()).unwrap_or_default(), &mut problems);
        // Even over the built-in base, a mod can discard a field that its author never knew of.
        if spare.is_some() || mods.len() > 1 {
            stack.layers.fill_in(&BUILT_IN.layers.root);
        }
        if let Some(spare) = spare {
            stack.assets.fill_in(&spare.assets);
        }
        let checked = stack.check(&mut problems);
        let texts = Texts::find(&stack.layers.root);
        words::check(&stack.locales, &texts, &mut problems);
        stack.finish(checked, texts, mods, problems)
    }

    /// A server's mods, as far as this version understands them. The player's languages carry over from `self`.
    pub(crate) fn with_served(&self, mods: Vec<ModFiles>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let mods = manifest::in_load_order(open_all(mods.into_iter().map(ModFiles::into_served))?)?;
        let mut stack = Stack::of(&mods, (*self.locales).clone(), &mut problems);
        stack.layers.fill_in(&self.tree);
        stack.assets.fill_in(&self.assets);
        stack.skip_unknown();
        let checked = stack.check(&mut problems);
        let texts = Texts::find(&stack.layers.root);
        stack.finish(checked, texts, mods, problems)
    }

    #[cfg(test)]
    pub(crate) fn build(mods: Vec<ModFiles>) -> Result<Self, Problems> {
        Self::layer(open_all(mods)?)
    }
}

fn open_all(mods: impl IntoIterator<Item = ModFiles>) -> Result<Vec<Mod>, Problems> {
    let mut problems = Problems::default();
    let mods = mods.into_iter().filter_map(|files| problems.absorb(Mod::open(files))).collect();
    problems.or_ok(mods)
}

/// Everything in some mods, each laid over the last.
struct Stack {
    layers: Layers,
    locales: Locales,
    assets: Assets,
}

impl Stack {
    fn of(mods: &[Mod], locales: Locales, problems: &mut Problems) -> Self {
        let layers = Layers {
            root: Node::empty(mods[0].files.place("", Some(mods[0].id()))),
            unparsed: Vec::new(),
            is_mixed: false,
        };
        let mut stack = Self { layers, locales, assets: Assets::default() };
        for (layer, this) in mods.iter().enumerate() {
            problems.extend(this.files.strays().iter().cloned());
            stack.layers.add(this, layer, problems);
            // A line that cannot be read is only ever a reason to show English, and a player cannot mend a server's.
            let mut unheeded = Problems::default();
            let heeded = if this.files.is_from_server { &mut unheeded } else { &mut *problems };
            stack.locales.add(this, layer, &stack.layers.root, heeded);
            stack.assets.add(this, problems);
        }
        stack
    }

    fn check(&mut self, problems: &mut Problems) -> Option<(Catalog, Economy)> {
        let catalog = tree::read(&mut self.layers.root, self.layers.unparsed.is_empty(), problems)?;
        let economy = check::run(&catalog, &self.layers, &self.assets, problems)?;
        Some((catalog, economy))
    }

    /// Leaves out what is unknown, and then whatever is wrong without it, such as a door to a room that went.
    fn skip_unknown(&mut self) {
        for _ in 0..MAX_SKIPPING_ROUNDS {
            if !tree::skip_unknown::<Catalog>(&mut self.layers.root) {
                return;
            }
            // Reading marks what it reports, which would hide that from the check that counts.
            let (unread, mut problems) = (self.layers.root.clone(), Problems::default());
            self.check(&mut problems);
            self.layers.root = unread;
            let errors = problems.iter().filter(|problem| problem.severity() == Severity::Error);
            tree::skip_at(&mut self.layers.root, &errors.map(|problem| problem.place()).collect::<Vec<_>>());
        }
        tree::skip_unknown::<Catalog>(&mut self.layers.root);
    }

    fn finish(
        self,
        checked: Option<(Catalog, Economy)>,
        texts: Texts,
        mods: Vec<Mod>,
        problems: Problems,
    ) -> Result<Content, Problems> {
        let Some((catalog, economy)) = checked.filter(|_| !problems.has_errors()) else { return Err(problems) };
        Ok(Content {
            catalog,
            tree: Arc::new(self.layers.root),
            locales: Arc::new(self.locales),
            texts: Arc::new(texts),
            economy: Arc::new(economy),
            assets: Arc::new(self.assets),
            mods,
            warnings: problems,
            digest: OnceLock::new(),
        })
    }
}

/// The content files of every mod, merged.
pub(super) struct Layers {
    pub(super) root: Node,
    /// The files that are missing from `root`, having been reported.
    pub(super) unparsed: Vec<Arc<SourceFile>>,
    /// Whether this is more than one base game: it has mods, or sections that were taken from another.
    pub(super) is_mixed: bool,
}

impl Layers {
    pub(super) fn add(&mut self, from: &Mod, layer: usize, problems: &mut Problems) {
        self.is_mixed |= layer > 0;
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

    /// A whole section is taken only if it is missing, or an entry that a mod removed from it would come back.
    fn fill_in(&mut self, donor: &Node) {
        for steps in ADDED_FIELDS {
            let has = |section: &str| self.root.table().is_some_and(|root| root.entries.contains_key(section));
            if !matches!(steps, [section] if has(section)) {
                self.is_mixed |= steps.len() == 1;
                tree::fill_in(&mut self.root, donor, steps);
            }
        }
    }
}
