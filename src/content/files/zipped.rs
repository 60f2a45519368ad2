//! Reads the mods in a zip into memory. Nothing is ever unpacked to disk, so no name in it can lead anywhere.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use super::search::without_zip;
use super::{MANIFEST, ModFiles, Role, is_scratch};
use crate::content::place::Place;
use crate::content::problem::Problem;
use crate::content::text;

const MAX_ZIP_BYTES: u64 = 128 << 20;
/// Of all the mods in a zip together.
const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// A mod at its limit, with room for what macOS and Git add to it.
const MAX_ENTRIES: usize = 50_000;
const MAX_MODS: usize = 256;

#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error("this is not a zip, or it is damaged or cut short ({0})")]
    Damaged(#[from] ZipError),
    #[error("cannot read this zip: {0}")]
    Io(#[from] std::io::Error),
    #[error("this zip is larger than the limit of {}", text::size(MAX_ZIP_BYTES))]
    TooLarge,
    #[error("this zip unpacks to more than the limit of {}", text::size(MAX_UNPACKED_BYTES))]
    UnpacksTooLarge,
    #[error("this zip has more than {MAX_ENTRIES} files")]
    TooManyEntries,
    #[error("this zip has more than {MAX_MODS} mods")]
    TooManyMods,
    #[error("this zip has no `{MANIFEST}`")]
    NoMod,
    #[error("`{0}` leads out of this zip")]
    Escapes(String),
    #[error("`{0}` in this zip is a link")]
    Link(String),
    #[error("`{0}` in this zip is larger than the limit of {limit}", limit = text::size(*.1))]
    FileTooLarge(String, u64),
    #[error("`{0}` in this zip cannot be unpacked ({1})")]
    Unreadable(String, ZipError),
}

impl Flaw {
    fn at(self, zip: &Path) -> Problem {
        let hint = match self {
            Self::Damaged(_) | Self::Io(_) => "a mod is a folder or a zip; fetch or copy it again",
            Self::Unreadable(..) => "fetch it again, or unzip it yourself if it needs a password or another program",
            _ => "`slimeforge mod pack DIR` makes a zip that loads",
        };
        Problem::error(&Place::path(zip.display(), None), self.to_string()).with_hint(hint)
    }
}

/// Each mod in the zip, with its folder.
pub(super) fn read(path: &Path) -> Result<Vec<(PathBuf, ModFiles)>, Problem> {
    let mut unpacker = Unpacker { mods: Vec::new(), bytes_left: MAX_UNPACKED_BYTES, entries_left: MAX_ENTRIES };
    open(path).and_then(|mut zip| unpacker.unpack(&mut zip, path, true)).map_err(|flaw| flaw.at(path))?;
    if unpacker.mods.is_empty() { Err(Flaw::NoMod.at(path)) } else { Ok(unpacker.mods) }
}

/// What is wrong with a zip that cannot even be opened, as is the case while it is being copied.
pub(in crate::content) fn damage(path: &Path) -> Option<Problem> {
    open(path).err().map(|flaw| flaw.at(path))
}

fn open(path: &Path) -> Result<ZipArchive<BufReader<File>>, Flaw> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_ZIP_BYTES {
        return Err(Flaw::TooLarge);
    }
    Ok(ZipArchive::new(BufReader::new(file))?)
}

struct Unpacker {
    mods: Vec<(PathBuf, ModFiles)>,
    bytes_left: u64,
    entries_left: usize,
}

impl Unpacker {
    fn unpack<R: Read + Seek>(&mut self, zip: &mut ZipArchive<R>, at: &Path, is_outermost: bool) -> Result<(), Flaw> {
        self.entries_left = self.entries_left.checked_sub(zip.len()).ok_or(Flaw::TooManyEntries)?;
        let entries = files_in(zip)?;
        let roots = roots_among(&entries);
        if self.mods.len() + roots.len() > MAX_MODS {
            return Err(Flaw::TooManyMods);
        }
        for root in &roots {
            let folder = if root.is_empty() { at.to_owned() } else { at.join(root.trim_end_matches('/')) };
            let mut files = ModFiles { origin: Some(folder.display().to_string()), ..ModFiles::default() };
            for (name, index) in &entries {
                let Some(path) = name.strip_prefix(root) else { continue };
                match Role::of(path) {
                    Some(role) => files.add(path, self.bytes_of(zip, *index, name, role.max_bytes())?),
                    None => files.note_stray(path),
                }
            }
            self.mods.push((folder, files));
        }
        // Some sites zip whatever they are given, even a zip.
        let wrapped = entries.iter().filter(|(name, _)| is_outermost && roots.is_empty() && without_zip(name) != name);
        for (name, index) in wrapped {
            let bytes = self.bytes_of(zip, *index, name, MAX_ZIP_BYTES)?;
            self.unpack(&mut ZipArchive::new(Cursor::new(bytes))?, &at.join(name), false)?;
        }
        Ok(())
    }

    /// It counts what comes out, since a zip can lie about its sizes.
    fn bytes_of<R: Read + Seek>(
        &mut self,
        zip: &mut ZipArchive<R>,
        index: usize,
        name: &str,
        limit: u64,
    ) -> Result<Vec<u8>, Flaw> {
        let unreadable = |error| Flaw::Unreadable(name.to_owned(), error);
        let (entry, mut bytes) = (zip.by_index(index).map_err(unreadable)?, Vec::new());
        if entry.is_symlink() {
            return Err(Flaw::Link(name.to_owned()));
        }
        entry.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(error.into()))?;
        if bytes.len() as u64 > limit {
            return Err(Flaw::FileTooLarge(name.to_owned(), limit));
        }
        self.bytes_left = self.bytes_left.checked_sub(bytes.len() as u64).ok_or(Flaw::UnpacksTooLarge)?;
        Ok(bytes)
    }
}

/// The path and the index of each file that is not hidden, in order of path.
fn files_in<R: Read + Seek>(zip: &mut ZipArchive<R>) -> Result<Vec<(String, usize)>, Flaw> {
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        // macOS and Linux write UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
        if parts.contains(&"..") {
            return Err(Flaw::Escapes(name.to_owned()));
        }
        if !entry.is_dir() && !parts.iter().any(|part| is_scratch(part)) {
            files.push((parts.join("/"), index));
        }
    }
    files.sort();
    Ok(files)
}

/// The folders that hold a manifest and are in no other such folder. Each is empty or ends with a slash.
fn roots_among(files: &[(String, usize)]) -> Vec<&str> {
    let split = files.iter().map(|(path, _)| path.split_at(path.rfind('/').map_or(0, |slash| slash + 1)));
    let mut roots: Vec<_> = split.filter(|(_, name)| name.eq_ignore_ascii_case(MANIFEST)).map(|it| it.0).collect();
    roots.sort_unstable();
    roots.dedup_by(|inner, outer| inner.starts_with(*outer));
    roots.sort_by_cached_key(|root| root.to_lowercase());
    roots
}
