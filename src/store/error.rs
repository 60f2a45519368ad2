//! What can go wrong with a save, worded for the terminal and coded for the game's window.

use std::path::{self, Path, PathBuf};

use crate::rules::refusal::Refusal;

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
    #[error(
        "The world at {} was saved by a newer Slimeforge ({sign}); update the game. If no newer one has opened it, {} \
         brings back a backup.",
        .folder.display(), restore_command(.folder, None)
    )]
    Newer { folder: PathBuf, sign: String },
    #[error("The save in {} is damaged ({cause}) and has been kept aside there. {}", .folder.display(), offer(.folder, .backup))]
    Damaged { folder: PathBuf, cause: String, backup: Option<PathBuf> },
    /// Damage that was seen without opening the world, and so has been left where it is.
    #[error("The save in {} is damaged ({cause}). {}", .folder.display(), offer(.folder, .backup))]
    Unsound { folder: PathBuf, cause: String, backup: Option<PathBuf> },
    #[error(
        "The save in {} is damaged (its newest changes cannot be read from world.sqlite-wal) and has been kept aside \
         there. {} To go on from what can still be read, run {}.",
        .folder.display(), offer(.folder, .backup), restore_command(.folder, Some(.kept))
    )]
    BrokenLog { folder: PathBuf, kept: PathBuf, backup: Option<PathBuf> },
    #[error(
        "The save in {} was replaced by hand, and the world.sqlite-wal of the one before would have been mixed into \
         it. That log has been kept in {}; open the world again to play the copy.",
        .folder.display(), .kept.display()
    )]
    StrayLog { folder: PathBuf, kept: PathBuf },
    #[error("The save in {} was deleted, moved or replaced while its world ran. {}", .folder.display(), offer(.folder, .backup))]
    Removed { folder: PathBuf, backup: Option<PathBuf> },
    #[error("{} cannot be restored: {cause}.", .path.display())]
    BadBackup { path: PathBuf, cause: String },
    #[error("Cannot use {} ({cause}); check that the folder is writable and the disk has room.", .path.display())]
    Io { path: PathBuf, cause: String },
}

impl StoreError {
    /// For `map_err`: blames `path` for a failure of the disk or of SQLite.
    pub(super) fn at<E: std::fmt::Display>(path: impl Into<PathBuf>) -> impl FnOnce(E) -> Self {
        |cause| Self::Io { path: path.into(), cause: cause.to_string() }
    }

    /// Whether restoring the newest good backup is the way on.
    pub fn has_backup(&self) -> bool {
        use StoreError::*;
        matches!(self, Damaged { backup, .. } | Unsound { backup, .. } | BrokenLog { backup, .. } | Removed { backup, .. }
            if backup.is_some())
    }

    /// Whether it will be the same at every start, until a person does something.
    pub fn is_lasting(&self) -> bool {
        !matches!(self, Self::AlreadyOpen(_) | Self::StrayLog { .. } | Self::Io { .. })
    }

    pub fn refusal(&self) -> Refusal {
        let about = |refusal: Refusal, path: &Path| refusal.with_text("path", path.display().to_string());
        let backup = if self.has_backup() { "yes" } else { "no" };
        match self {
            Self::BadName(name) => Refusal::new("world-name", self).with_text("name", name),
            Self::ReservedName(name) => Refusal::new("world-name-reserved", self).with_text("name", name),
            Self::Missing(folder) => about(Refusal::new("world-missing", self), folder),
            Self::AlreadyOpen(folder) => about(Refusal::new("world-already-open", self), folder),
            Self::Newer { folder, .. } => about(Refusal::new("save-newer", self), folder),
            Self::Damaged { folder, .. } | Self::Unsound { folder, .. } | Self::BrokenLog { folder, .. } => {
                about(Refusal::new("save-damaged", self), folder).with_text("backup", backup)
            }
            Self::StrayLog { kept, .. } => about(Refusal::new("save-replaced", self), kept),
            Self::Removed { folder, .. } => {
                about(Refusal::new("save-removed", self), folder).with_text("backup", backup)
            }
            Self::BadBackup { path, .. } => about(Refusal::new("backup-unusable", self), path),
            Self::Io { path, cause } => about(Refusal::new("disk-failed", self), path).with_text("cause", cause),
        }
    }
}

fn offer(folder: &Path, backup: &Option<PathBuf>) -> String {
    match backup.as_ref().and_then(|path| path.file_name()) {
        Some(name) => {
            format!("Its newest good backup is {}; {} brings it back.", name.display(), restore_command(folder, None))
        }
        None => "It has no good backup; choose another world name to start again.".into(),
    }
}

/// Names the world and its saves in full, since a bare `admin restore` would roll the default one back.
fn restore_command(folder: &Path, file: Option<&PathBuf>) -> String {
    let world = folder.file_name().unwrap_or_default().display();
    let quoted = |path: &Path| format!("\"{}\"", path::absolute(path).as_deref().unwrap_or(path).display());
    let saves = quoted(folder.parent().unwrap_or(folder));
    let file = file.map(|file| format!(" {}", quoted(file))).unwrap_or_default();
    format!("`slimeforge admin restore --world \"{world}\" --saves {saves}{file}`")
}
