//! Making, moving and deleting a database's files so that the change outlasts a power cut.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::StoreError;
use crate::content::disk;

/// What SQLite adds to a database's name for its write-ahead log, and for that log's index.
pub(super) const LOG: &str = "-wal";
pub(super) const INDEX: &str = "-shm";
/// The database is first, so that a move which is cut short never leaves it in place without its log.
pub(super) const ALL: [&str; 4] = ["", LOG, INDEX, "-journal"];

pub(super) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn has_bytes(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

/// Has `make` write a database at `draft`, and only then moves it to `path`. A failure leaves nothing behind.
pub(super) fn place(
    draft: &Path,
    path: &Path,
    make: impl FnOnce() -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    remove_database(draft).map_err(StoreError::at(draft))?;
    let settle = || File::options().write(true).open(draft)?.sync_all().and_then(|()| disk::rename(draft, path));
    let placed = make().and_then(|()| settle().map_err(StoreError::at(path)));
    placed.inspect_err(|_| drop(remove_database(draft)))
}

pub(super) fn remove_database(path: &Path) -> io::Result<()> {
    ALL.iter().try_for_each(|suffix| match fs::remove_file(beside(path, suffix)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    })
}

pub(super) fn make_folder(path: &Path) -> Result<(), StoreError> {
    disk::make_folder(path).map_err(StoreError::at(path))
}
