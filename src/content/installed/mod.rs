//! The mods folder: what is in it, what of that is turned on, and adding to it.

#[cfg(any(test, feature = "client"))]
mod adding;
mod candidate;
mod switches;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

#[cfg(feature = "client")]
pub(crate) use self::adding::{Added, Welcome};
pub(super) use self::candidate::{Candidate, keep_newest};
pub(crate) use self::switches::UsedMod;
use self::switches::{DISABLED, Switches};
use super::files::{FOLDERS, MANIFEST, Search, is_manifest, is_zip, listing, name_of};
use super::manifest::Manifest;
use super::place::Place;
use super::problem::{Problem, Problems};
use super::{Content, Sources};

/// A file in the mods folder with one of these endings was surely meant to be a mod.
const LOOKALIKES: [&str; 8] = [".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".ron", ".ron.txt"];

/// A mod in the mods folder, or something there that is no mod.
#[derive(Debug, Clone)]
pub(crate) struct InstalledMod {
    /// The name of the folder or zip that it is in.
    pub folder: String,
    /// Where its manifest is. A folder in a zip is written as if the zip were one.
    pub root: PathBuf,
    pub manifest: Option<Manifest>,
    pub enabled: bool,
    /// Whether another copy loads in its place.
    pub is_superseded: bool,
    /// For a mod that is off, only those with its files and its manifest.
    pub problems: Problems,
}

impl InstalledMod {
    /// What a world knows it by.
    pub(crate) fn id(&self) -> &str {
        self.manifest.as_ref().map_or(&self.folder, |manifest| &manifest.id)
    }
}

impl Sources {
    /// Everything in the mods folder, with the problems that it has or causes. This loads all the content.
    pub(crate) fn installed(&self) -> Vec<InstalledMod> {
        let layered = Content::layer(self.open_all(&mut Problems::default()));
        let mut installed = self.installed_unchecked();
        for problem in layered.as_ref().map_or_else(|problems| problems, Content::warnings).iter() {
            // The folder of a loose mod holds all the others.
            let owner = |file: &str| {
                let holders = installed
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| Path::new(file).starts_with(it.root.to_string_lossy().as_ref()));
                holders.max_by_key(|(_, it)| it.root.as_os_str().len()).map(|(index, _)| index)
            };
            let mut owners: Vec<_> = problem.paths().filter_map(owner).collect();
            owners.dedup();
            owners.into_iter().for_each(|index| installed[index].problems.push(problem.clone()));
        }
        installed
    }

    /// The same with no content loaded, and so with only the problems of files and manifests.
    pub(crate) fn installed_unchecked(&self) -> Vec<InstalledMod> {
        let describe = |(folder, it): (String, Candidate)| InstalledMod {
            folder,
            problems: it.problems(),
            enabled: it.is_enabled,
            is_superseded: it.is_superseded,
            root: it.root,
            manifest: it.opened.ok().map(|opened| opened.manifest),
        };
        self.candidates(&self.switches(&mut Problems::default()), |_| true).into_iter().map(describe).collect()
    }

    /// Those that may be turned on.
    pub(super) fn installed_candidates(&self, problems: &mut Problems) -> Vec<Candidate> {
        let switches = self.switches(problems);
        self.candidates(&switches, |name| switches.may_allow(name)).into_iter().map(|(_, it)| it).collect()
    }

    /// Each with its name in the mods folder.
    fn candidates(&self, switches: &Switches, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, Candidate)> {
        let (mut names, mut all) = (Vec::new(), Vec::new());
        for path in self.entries() {
            let name = name_of(&path);
            for mut candidate in if is_wanted(&name) { candidates_in(&path) } else { Vec::new() } {
                candidate.is_off_by_default = switches.is_off_by_default(&name);
                candidate.is_enabled = switches.allows(&name, candidate.id());
                names.push(name.clone());
                all.push(candidate);
            }
        }
        keep_newest(&mut all);
        names.into_iter().zip(all).collect()
    }

    /// What in the mods folder holds a mod, or was meant to. A mod that was unpacked loose there is its manifest.
    fn entries(&self) -> Vec<PathBuf> {
        let mut paths = self.mods_folder.as_deref().map(listing).unwrap_or_default();
        let has_loose_mod = paths.iter().any(|path| is_manifest(path));
        paths.retain(|path| match name_of(path).to_lowercase() {
            name if path.is_dir() => !(has_loose_mod && FOLDERS.contains(&name.as_str())),
            name => is_zip(path) || (name != DISABLED && LOOKALIKES.iter().any(|ending| name.ends_with(ending))),
        });
        paths
    }

    /// Every folder and zip that a load looks into.
    pub(super) fn searches(&self) -> impl Iterator<Item = Search> {
        self.entries()
            .into_iter()
            .filter(|path| !is_other_file(path))
            .chain(self.extra.clone())
            .map(|it| Search::of(&it))
    }
}

fn is_other_file(path: &Path) -> bool {
    !path.is_dir() && !is_zip(path) && !is_manifest(path)
}

/// People keep all sorts in the mods folder, so what is no mod at all stops nothing.
fn candidates_in(entry: &Path) -> Vec<Candidate> {
    if is_other_file(entry) {
        let problem = Problem::warning(&Place::path(entry.display(), None), "this file is not loaded")
            .with_hint(format!("a mod is a folder or a .zip that holds `{MANIFEST}`; unpack any other archive"));
        return vec![Candidate::failed(entry, problem)];
    }
    let mut found = Candidate::all_at(entry);
    for candidate in &mut found {
        match &mut candidate.opened {
            Ok(loose) if is_manifest(entry) => loose.files.forget_strays(),
            _ => candidate.pardon_if_stray(),
        }
    }
    found
}
