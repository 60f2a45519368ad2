//! Where mods come from: the base, the mods folder and the command line.

use std::path::PathBuf;

use super::files::ModFiles;
use super::installed::{Candidate, keep_newest};
use super::manifest::{BASE_ID, Mod, in_load_order};
use super::problem::Problems;
use super::{Content, digest_of};

#[derive(Debug, Clone, Default)]
pub(crate) struct Sources {
    /// A checkout's `assets`. Without it, the base is the one in the binary.
    pub base: Option<PathBuf>,
    /// The folders and zips in here hold mods, which load in order of name unless they are turned off.
    pub mods_folder: Option<PathBuf>,
    /// The folder of a world, which may turn those on and off for itself.
    pub world: Option<PathBuf>,
    /// Mods that load after those. One with the id of the base or of an installed mod takes its place.
    pub extra: Vec<PathBuf>,
    /// Mods that are in no folder. They load last.
    pub in_memory: Vec<ModFiles>,
}

impl Sources {
    pub(crate) fn load(&self) -> Result<Content, Problems> {
        let mut problems = Problems::default();
        let mods = self.open_all(&mut problems);
        if problems.has_errors() {
            return Err(problems);
        }
        let mut layered = Content::layer(mods);
        layered.as_mut().map_or_else(|errors| errors, |it| &mut it.warnings).extend(problems.iter().cloned());
        layered
    }

    /// The digest that a load would give, at a small part of its cost. None if the mods cannot even be put in order.
    pub(super) fn digest(&self) -> Option<[u8; 32]> {
        let mut problems = Problems::default();
        let mods = in_load_order(self.open_all(&mut problems)).ok()?;
        (!problems.has_errors()).then(|| digest_of(&mods))
    }

    /// The mods that can be opened. The others add to `problems`.
    pub(super) fn open_all(&self, problems: &mut Problems) -> Vec<Mod> {
        let base = self.base.as_deref().map_or_else(|| Ok(ModFiles::embedded()), ModFiles::read);
        let mut mods = Vec::from_iter(problems.absorb(base.and_then(Mod::open)));
        mods.extend(self.installed_candidates(problems).iter().filter_map(|it| it.admit(problems)));

        // Backwards, so that a mod that is given twice loads in the later place.
        let mut extra: Vec<_> = self.extra.iter().flat_map(|path| Candidate::all_at(path)).rev().collect();
        keep_newest(&mut extra);
        let extra: Vec<_> = extra.iter().rev().filter_map(|it| it.admit(problems)).collect();
        mods.retain(|this| extra.iter().all(|other| other.id() != this.id()));
        for this in extra {
            mods.insert(if this.id() == BASE_ID { 0 } else { mods.len() }, this);
        }
        mods.extend(self.in_memory.iter().filter_map(|files| problems.absorb(Mod::open(files.clone()))));
        mods
    }
}
