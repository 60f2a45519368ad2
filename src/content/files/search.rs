//! Finds the mods at a path, however deep they were unpacked and whether or not they still are zipped.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{MANIFEST, ModFiles, is_scratch, zipped};
use crate::content::problem::Problems;

/// How many folders may lie around a mod.
const MAX_DEPTH: usize = 4;
const MAX_FOLDERS: usize = 1000;
/// The most names that are looked at in one folder.
const MAX_NAMES: usize = 10_000;

/// What lies at a path, with no file read yet.
#[derive(Default)]
pub(in crate::content) struct Search {
    /// Every folder that was looked into, those of the mods included.
    pub(in crate::content) folders: Vec<PathBuf>,
    pub(in crate::content) zips: Vec<PathBuf>,
    /// The folders that hold a manifest.
    mods: Vec<PathBuf>,
}

/// The files of what may be a mod.
pub(in crate::content) struct Found {
    /// Its folder. A folder in a zip is written as if the zip were one.
    pub(in crate::content) root: PathBuf,
    /// When its zip was written, if it is in one.
    pub(in crate::content) zipped_at: Option<SystemTime>,
    pub(in crate::content) files: Result<ModFiles, Problems>,
}

impl Search {
    /// `path` is a folder, a manifest, or a zip of any name.
    pub(in crate::content) fn of(path: &Path) -> Self {
        let mut search = Self::default();
        if !path.is_file() {
            search.look_into(path, 0);
        } else if is_manifest(path) {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
            search.look_into(folder.unwrap_or(Path::new(".")), 0);
        } else {
            search.zips.push(path.to_owned());
        }
        search
    }

    fn look_into(&mut self, folder: &Path, depth: usize) {
        self.folders.push(folder.to_owned());
        let inside = listing(folder);
        if inside.iter().any(|path| is_manifest(path)) {
            return self.mods.push(folder.to_owned());
        }
        for path in inside {
            if !path.is_dir() {
                self.zips.extend(is_zip(&path).then_some(path));
            } else if depth < MAX_DEPTH && self.folders.len() < MAX_FOLDERS {
                self.look_into(&path, depth + 1);
            }
        }
    }

    /// Where there is no manifest and no zip, this is the folder itself, for whatever it holds.
    pub(in crate::content) fn read(&self) -> Vec<Found> {
        let is_barren = self.mods.is_empty() && self.zips.is_empty();
        let folders = if is_barren { &self.folders[..1] } else { &self.mods[..] };
        let in_folder = |root: &PathBuf| Found { root: root.clone(), zipped_at: None, files: ModFiles::read(root) };
        let mut found: Vec<_> = folders.iter().map(in_folder).collect();
        for zip in &self.zips {
            let zipped_at = Some(fs::metadata(zip).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH));
            match zipped::read(zip) {
                Ok(mods) => found.extend(mods.into_iter().map(|(root, it)| Found { root, zipped_at, files: Ok(it) })),
                Err(problem) => found.push(Found { root: zip.clone(), zipped_at, files: Err(problem.into()) }),
            }
        }
        found
    }
}

/// What is in a folder, in order of name. Neither case nor being zipped changes the order.
pub(in crate::content) fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_NAMES);
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(|path| !is_scratch(&name_of(path))).collect();
    paths.sort_by_cached_key(|path| (without_zip(&name_of(path)).to_lowercase(), path.clone()));
    paths
}

pub(in crate::content) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name without its `.zip`, if it has one.
pub(in crate::content) fn without_zip(name: &str) -> &str {
    name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("zip")).map_or(name, |(stem, _)| stem)
}

pub(in crate::content) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && path.is_file()
}

pub(in crate::content) fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}
