//! Reads a mod from disk without ever leaving its folder.

use std::io::ErrorKind;
use std::path::{Path, PathBuf, is_separator};
use std::{fs, io};

use super::strays::meant_by;
use super::{FOLDERS, MANIFEST, ModFiles, Role, listing, name_of};
use crate::content::problem::{Problem, Problems};
use crate::content::text::{self, TextError};

/// The most names that are looked at, whether or not they turn out to be the mod's files.
const MAX_VISITED: usize = 100_000;
const MAX_FOLDER_DEPTH: usize = 16;
/// The most names that are looked at in a misnamed folder.
const MAX_MISPLACED: usize = 200;

impl ModFiles {
    /// Reads the mod in `folder`.
    pub(crate) fn read(folder: &Path) -> Result<Self, Problems> {
        let origin = folder.display().to_string().trim_end_matches(is_separator).to_owned();
        let files = Self { origin: Some(origin), ..Self::default() };
        let refuse = |message: String| {
            Problem::error(&files.place("", None), message).with_hint(format!(
                "a mod is a folder or a zip that holds `{MANIFEST}`; `slimeforge mod new NAME` makes one"
            ))
        };
        let root = folder.canonicalize().map_err(|error| refuse(format!("cannot open this mod's folder: {error}")))?;
        if !root.is_dir() {
            return Err(refuse("this is a file, not a mod's folder".to_owned()).into());
        }
        let mut walk = Walk { root: root.clone(), files, bytes: 0, visited: 0, problems: Problems::default() };
        if let Err(excess) = walk.folder(&root, "") {
            walk.problems.push(excess);
        }
        walk.problems.or_ok(walk.files)
    }
}

/// Whether a file or folder is hidden, or an editor's temporary or backup copy.
pub(in crate::content) fn is_scratch(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.starts_with(['.', '#', '~'])
        || name == "__macosx"
        || ["~", ".tmp", ".bak", ".swp", ".orig", "___"].iter().any(|ending| name.ends_with(ending))
        || [".tmp.", ".bak."].iter().any(|middle| name.contains(middle))
}

struct Walk {
    root: PathBuf,
    files: ModFiles,
    bytes: u64,
    visited: usize,
    problems: Problems,
}

impl Walk {
    /// Reads `folder`, whose path in the mod is `prefix`. An error means that the mod is over a limit.
    fn folder(&mut self, folder: &Path, prefix: &str) -> Result<(), Problem> {
        if prefix.matches('/').count() > MAX_FOLDER_DEPTH {
            let message = format!("folders are nested more than {MAX_FOLDER_DEPTH} deep");
            return Err(self.error(prefix, message).with_hint("look for a link that leads back up"));
        }
        let listing = fs::read_dir(folder).and_then(|entries| {
            entries.take(MAX_VISITED + 1).map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()
        });
        let mut names = listing.map_err(|error| self.error(prefix, format!("cannot read this folder: {error}")))?;
        names.sort();
        self.visited += names.len();
        if let Some(excess) = self.files.excess(self.visited, 0).filter(|_| self.visited > MAX_VISITED) {
            return Err(excess);
        }
        for name in names.iter().filter(|name| !is_scratch(&name.to_string_lossy())) {
            self.entry(&folder.join(name), &format!("{prefix}{}", name.to_string_lossy()))?;
        }
        Ok(())
    }

    fn entry(&mut self, on_disk: &Path, path: &str) -> Result<(), Problem> {
        let role = Role::of(path);
        let is_wanted_folder = || path.contains('/') || FOLDERS.iter().any(|folder| path.eq_ignore_ascii_case(folder));
        if role.is_none() && !(is_wanted_folder() && on_disk.is_dir()) {
            if !path.contains('/') && meant_by(path).is_some() {
                self.note_misplaced(on_disk, path);
            } else {
                self.files.note_stray(path);
            }
        } else if on_disk.is_symlink() && !on_disk.canonicalize().is_ok_and(|target| target.starts_with(&self.root)) {
            let problem = self.error(path, "this link does not lead to anything inside the mod's folder");
            self.problems.push(problem.with_hint("a mod cannot read outside its folder; copy the file in"));
        } else if on_disk.is_dir() {
            self.folder(on_disk, &format!("{path}/"))?;
        } else if let Some(role) = role.filter(|_| on_disk.is_file()) {
            match text::read_bytes(on_disk, role.max_bytes()) {
                Ok(bytes) => {
                    self.bytes += bytes.len() as u64;
                    self.files.add(path, bytes);
                }
                // An editor is saving it by delete and create.
                Err(TextError::Io(error)) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => self.problems.push(self.error(path, error.to_string())),
            }
        }
        self.files.excess(self.files.files.len(), self.bytes).map_or(Ok(()), Err)
    }

    /// Warns of the files in a misnamed folder. Nothing there is an error, since none of it is loaded.
    fn note_misplaced(&mut self, folder: &Path, prefix: &str) {
        let mut paths: Vec<_> = vec![(folder.to_owned(), prefix.to_owned())];
        for _ in 0..MAX_MISPLACED {
            let Some((on_disk, path)) = paths.pop() else { return };
            if on_disk.is_dir() && !on_disk.is_symlink() {
                paths.extend(
                    listing(&on_disk).into_iter().rev().map(|it| (it.clone(), format!("{path}/{}", name_of(&it)))),
                );
            } else {
                self.files.note_stray(&path);
            }
        }
    }

    fn error(&self, path: &str, message: impl Into<String>) -> Problem {
        Problem::error(&self.files.place(path, None), message)
    }
}
