//! Lays mods over each other, and makes [`Content`] of the result.
//!
//! A base game may be of another version than this program: a server's, or one that was unpacked long ago. The words,
//! art and newer fields that it lacks come from the player's own content.

mod plain;
mod stack;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock, OnceLock};

pub(super) use self::plain::Plain;
use self::stack::Stack;
use super::files::{ModFiles, Role};
use super::manifest::{self, Mod};
use super::names::{Files, Ledger};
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
    Stack::of(&[base], &mut Ledger::default(), Locales::default(), &mut Problems::default())
});

impl Content {
    /// Layers and checks `mods`, of which the first is the base. An error comes with the warnings too.
    ///
    /// Names get the numbers that a new world would give them.
    pub(super) fn layer(mods: Vec<Mod>) -> Result<Self, Problems> {
        Self::layer_by(manifest::in_load_order(mods)?, &mut Ledger::default())
    }

    /// The same content with a world's own numbers. Its ledger gains the names that are new to it.
    pub(crate) fn numbered_by(self: Arc<Self>, ledger: &mut Ledger) -> Result<Arc<Self>, Problems> {
        if self.names.agree_with(ledger) { Ok(self) } else { Self::layer_by(self.mods.clone(), ledger).map(Arc::new) }
    }

    fn layer_by(mods: Vec<Mod>, ledger: &mut Ledger) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let spare = (!mods[0].files.is_embedded).then(|| &*BUILT_IN);
        let mut stack =
            Stack::of(&mods, ledger, spare.map(|spare| spare.locales.clone()).unwrap_or_default(), &mut problems);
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
        let mut stack = Stack::of(&mods, &mut Ledger::default(), (*self.locales).clone(), &mut problems);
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

impl Stack {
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
        mut problems: Problems,
    ) -> Result<Content, Problems> {
        self.names.reword(&mut problems);
        let Some((catalog, economy)) = checked.filter(|_| !problems.has_errors()) else { return Err(problems) };
        Ok(Content {
            catalog,
            tree: Arc::new(self.layers.root),
            locales: Arc::new(self.locales),
            texts: Arc::new(texts),
            economy: Arc::new(economy),
            assets: Arc::new(self.assets),
            mods,
            names: Arc::new(self.names),
            plain: self.plain.into(),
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
    pub(super) fn parse(&mut self, from: &Mod, layer: usize, problems: &mut Problems) -> Files {
        self.is_mixed |= layer > 0;
        let (mut files, mut allowance) = (Files::new(), tree::MAX_VALUES);
        for path in from.files.paths_of(Role::Content) {
            let source = problems.absorb(from.files.source(path, Some(from.id()), layer).map_err(Problems::from));
            match source.as_ref().and_then(|source| tree::parse(source, &mut allowance, problems)) {
                Some(file) => files.push((path.to_owned(), file)),
                None => self.unparsed.push(source.unwrap_or_default()),
            }
            if allowance == 0 {
                break;
            }
        }
        files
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
