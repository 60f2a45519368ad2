//! A mod that was found, and which of several copies of it loads.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::content::files::{Found, Search, is_manifest, listing};
use crate::content::manifest::Mod;
use crate::content::problem::{Problem, Problems};

pub(in crate::content) struct Candidate {
    /// Its folder. A folder in a zip is written as if the zip were one.
    pub(in crate::content) root: PathBuf,
    pub(in crate::content) zipped_at: Option<SystemTime>,
    pub(in crate::content) opened: Result<Mod, Problems>,
    /// Whether there is no mod to be had here: the zip cannot be read, or the folder has none of a mod's files.
    is_stray: bool,
    pub(super) is_enabled: bool,
    /// Whether `disabled.ron` names it, which a world can overrule.
    pub(super) is_off_by_default: bool,
    /// Whether another copy loads in its place.
    pub(super) is_superseded: bool,
    /// Why that one does, unless it goes without saying.
    pub(super) note: Option<Problem>,
}

impl Candidate {
    /// There is always one at least, if only to say what is wrong with `path`.
    pub(in crate::content) fn all_at(path: &Path) -> Vec<Self> {
        let mut all: Vec<_> = Search::of(path).read().into_iter().map(Self::open).collect();
        if all.iter().any(|it| !it.is_stray) {
            all.iter_mut().for_each(Self::pardon_if_stray);
        }
        all
    }

    /// The same without the other zips that lie beside a mod.
    pub(in crate::content) fn mods_at(path: &Path) -> Vec<Self> {
        let mut all = Self::all_at(path);
        all.retain(|it| it.opened.as_ref().err().is_none_or(Problems::has_errors));
        all
    }

    /// Leaves what is no mod at all with a warning, in place of its error.
    pub(super) fn pardon_if_stray(&mut self) {
        let problems = self.opened.as_ref().err().filter(|it| self.is_stray && it.has_errors());
        let Some(error) = problems.and_then(|problems| problems.iter().next()) else { return };
        let warning = Problem::warning(error.place(), format!("{}, so it is not loaded", error.message()));
        self.opened = Err(warning.with_hint(error.hint().unwrap_or_default()).into());
    }

    pub(super) fn failed(path: &Path, problem: Problem) -> Self {
        Self::open(Found { root: path.to_owned(), zipped_at: None, files: Err(problem.into()) })
    }

    fn open(Found { root, zipped_at, files }: Found) -> Self {
        let is_stray = match &files {
            Ok(files) => files.iter().next().is_none(),
            Err(_) => {
                zipped_at.is_some() || (root.read_dir().is_ok() && !listing(&root).iter().any(|it| is_manifest(it)))
            }
        };
        let opened = files.and_then(Mod::open);
        Self {
            root,
            zipped_at,
            opened,
            is_stray,
            is_enabled: true,
            is_off_by_default: false,
            is_superseded: false,
            note: None,
        }
    }

    pub(in crate::content) fn id(&self) -> Option<&str> {
        self.opened.as_ref().ok().map(Mod::id)
    }

    /// What is wrong with its files or its manifest, or why it gives way.
    pub(super) fn problems(&self) -> Problems {
        self.opened.as_ref().err().cloned().or_else(|| self.note.clone().map(Problems::from)).unwrap_or_default()
    }

    /// The mod, if it is to load. Otherwise any reason is added to `problems`.
    pub(in crate::content) fn admit(&self, problems: &mut Problems) -> Option<Mod> {
        if self.is_enabled {
            problems.extend(self.problems().iter().cloned());
        }
        self.opened.as_ref().ok().filter(|_| self.is_enabled && !self.is_superseded).cloned()
    }

    /// The newer version wins. Of the same version, a folder does, since it may be being edited; then the latest zip.
    fn rank(&self) -> impl Ord + use<> {
        let version = self.opened.as_ref().ok().and_then(Mod::version);
        (!self.is_off_by_default, version, self.zipped_at.is_none(), self.zipped_at)
    }
}

/// Leaves one copy of each mod to load. Two folders that differ, yet claim one version, both stay and are refused.
pub(in crate::content) fn keep_newest(all: &mut [Candidate]) {
    for index in 0..all.len() {
        let this = &all[index];
        let copies = all.iter().enumerate().filter(|(_, other)| other.is_enabled && other.id() == this.id());
        let best = copies.max_by_key(|(place, other)| (other.rank(), Reverse(*place)));
        let Some((_, best)) = best.filter(|(place, _)| *place != index && this.is_enabled) else { continue };
        let (Ok(loser), Ok(winner)) = (&this.opened, &best.opened) else { continue };
        let (id, old, new) = (loser.id(), &loser.manifest.version, &winner.manifest.version);
        let reason = if this.is_off_by_default != best.is_off_by_default || loser.files.iter().eq(winner.files.iter()) {
            None
        } else if loser.version() < winner.version() {
            Some(format!("version {old} of `{id}` is not loaded, since version {new} is newer"))
        } else if this.zipped_at.is_some() {
            Some(format!("this copy of `{id}` {old} is not loaded, since another of version {new} is"))
        } else {
            continue;
        };
        let note = reason.map(|reason| {
            Problem::warning(&loser.files.place("", Some(id)), reason)
                .with_hint(format!("the one that loads is {}; this one can go", best.root.display()))
        });
        (all[index].is_superseded, all[index].note) = (true, note);
    }
}
