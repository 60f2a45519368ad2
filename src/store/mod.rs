//! A world's SQLite database: opening it safely, reading it once, and committing changes on a thread of their own.

mod backup;
mod folder;
mod orders;
mod read;
mod records;
mod write;
mod writer;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use self::folder::{Database, WorldFolder};
pub(crate) use self::orders::Order;
pub(crate) use self::records::*;
pub(crate) use self::writer::{Notice, Writer};

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{0:?} cannot name a world; use up to 64 letters, digits, spaces, - or _.")]
    BadName(String),
    #[error("{0:?} cannot name a world, because that folder name has another use; choose a different one.")]
    ReservedName(String),
    #[error("There is no world at {}; check --world and --saves.", .0.display())]
    Missing(PathBuf),
    #[error("The world at {} is already open in another process; close that first, or join it.", .0.display())]
    AlreadyOpen(PathBuf),
    #[error("{} was saved by a newer Slimeforge (format {found}, this reads up to {known}); update the game.", .path.display())]
    Newer { path: PathBuf, found: usize, known: usize },
    #[error("The save in {} is damaged ({cause}) and has been kept aside there. {}", .folder.display(), offer(.folder, .backup))]
    Damaged { folder: PathBuf, cause: String, backup: Option<PathBuf> },
    /// Damage that was seen without opening the world, and so has been left where it is.
    #[error("The save in {} is damaged ({cause}). {}", .folder.display(), offer(.folder, .backup))]
    Unsound { folder: PathBuf, cause: String, backup: Option<PathBuf> },
    #[error("{} cannot be restored: {cause}.", .path.display())]
    BadBackup { path: PathBuf, cause: String },
    #[error("Cannot use {} ({cause}); check that the folder is writable and the disk has room.", .path.display())]
    Io { path: PathBuf, cause: String },
}

impl StoreError {
    /// For `map_err`: blames `path` for a failure of the disk or of SQLite.
    fn at<E: std::fmt::Display>(path: impl Into<PathBuf>) -> impl FnOnce(E) -> Self {
        |cause| Self::Io { path: path.into(), cause: cause.to_string() }
    }
}

/// Names the world, since a bare `admin restore` would roll the default one back.
fn offer(folder: &Path, backup: &Option<PathBuf>) -> String {
    let world = folder.file_name().unwrap_or_default().display();
    match backup.as_ref().and_then(|path| path.file_name()) {
        Some(name) => format!(
            "Its newest good backup is {}; `slimeforge admin restore --world \"{world}\"` brings it back.",
            name.display()
        ),
        None => "It has no good backup; choose another world name to start again.".into(),
    }
}

/// Treats a file that is not there as already dealt with.
fn unless_absent(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
