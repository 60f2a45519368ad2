//! Backups: making them while a world runs, rotating them, and restoring one.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use super::folder::{Fault, inspect};
use super::{Database, StoreError, WorldFolder, unless_absent};

const KEPT: usize = 12;
const INTERVAL: Duration = Duration::from_secs(2 * 60 * 60);

impl WorldFolder {
    /// Newest first.
    pub fn backups(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.0.join("backups")).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_ours = |name: &str| name.starts_with("world-") && name.ends_with(".sqlite");
        let mut backups: Vec<_> =
            files.filter(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_ours)).collect();
        backups.sort_by(|a, b| b.cmp(a));
        backups
    }

    pub(super) fn newest_good_backup(&self) -> Option<PathBuf> {
        self.backups().into_iter().find(|backup| inspect(backup).is_ok())
    }

    /// Copies the world as of its last commit, and drops the oldest copies.
    pub fn back_up(&self) -> Result<PathBuf, StoreError> {
        let (connection, folder) = (self.visit()?, self.0.join("backups"));
        fs::create_dir_all(&folder).map_err(StoreError::at(&folder))?;
        let backup = folder.join(format!("world-{}.sqlite", stamp()));
        place(&backup, |draft| copy(&connection, draft))?;
        // Copies of a damaged world must never rotate the good ones out.
        if let Err(fault) = inspect(&backup) {
            fs::remove_file(&backup).map_err(StoreError::at(&backup))?;
            return Err(self.diagnose(fault));
        }
        // After the clock has been set back, the new backup sorts among the old ones.
        for old in self.backups().into_iter().filter(|other| *other != backup).skip(KEPT - 1) {
            fs::remove_file(&old).map_err(StoreError::at(old))?;
        }
        Ok(backup)
    }

    /// Puts `backup`, or else the newest good one, in the world's place. What was there is kept aside.
    ///
    /// A backup of this world may be given by its file name alone.
    pub fn restore(&self, backup: Option<&Path>) -> Result<PathBuf, StoreError> {
        let refuse = |path: &Path, cause: String| StoreError::BadBackup { path: path.to_owned(), cause };
        let locate = |given: &Path| self.backups().into_iter().find(|own| own.ends_with(given) && !given.exists());
        let backup = backup.map(|given| locate(given).unwrap_or_else(|| given.to_owned()));
        let backup = backup.or_else(|| self.newest_good_backup());
        let backup = backup.ok_or_else(|| refuse(&self.0, "it has no good backup".into()))?;
        inspect(&backup).map_err(|fault| match fault {
            Fault::Damaged(cause) => refuse(&backup, cause),
            Fault::Newer(_) => refuse(&backup, "a newer Slimeforge saved it".into()),
            Fault::Unreadable(error) => refuse(&backup, error.to_string()),
        })?;
        let _lock = self.lock()?;
        place(&self.database(), |draft| {
            copy(&Connection::open_with_flags(&backup, OpenFlags::SQLITE_OPEN_READ_ONLY)?, draft)?;
            Ok(self.set_aside("replaced")?)
        })?;
        Ok(backup)
    }
}

/// Copies a database, with whatever is still in its write-ahead log, to a single file that can be read anywhere.
fn copy(source: &Connection, path: &Path) -> Result<(), Box<dyn Error>> {
    unless_absent(fs::remove_file(path))?;
    let mut copy = Connection::open(path)?;
    // In one step: SQLite starts again after any commit between two, so a busy world would never be finished.
    if Backup::new(source, &mut copy)?.step(-1)? != StepResult::Done {
        return Err("the database is busy".into());
    }
    Ok(copy.pragma_update(None, "journal_mode", "DELETE")?)
}

/// Has `make` write a file under another name, and only then moves it to `path`.
fn place(path: &Path, make: impl FnOnce(&Path) -> Result<(), Box<dyn Error>>) -> Result<(), StoreError> {
    let draft = path.with_extension("part");
    let placed = make(&draft).and_then(|()| {
        File::options().write(true).open(&draft)?.sync_all()?;
        Ok(fs::rename(&draft, path)?)
    });
    placed.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(StoreError::at(path))
}

/// The time in UTC, as a name that sorts.
pub(super) fn stamp() -> String {
    let query = "SELECT strftime('%Y%m%d-%H%M%f', 'now')";
    let stamp = Connection::open_in_memory().and_then(|clock| clock.query_row(query, [], |row| row.get(0)));
    stamp.expect("SQLite can tell the time")
}

/// When a running world's next backup is due.
pub(super) struct Schedule {
    folder: WorldFolder,
    due: Instant,
    running: Option<JoinHandle<Result<PathBuf, StoreError>>>,
}

impl Schedule {
    pub fn new(folder: WorldFolder) -> Self {
        let age =
            folder.backups().first().and_then(|newest| fs::metadata(newest).ok()?.modified().ok()?.elapsed().ok());
        Self { folder, due: Instant::now() + INTERVAL.saturating_sub(age.unwrap_or(INTERVAL)), running: None }
    }
}

impl Drop for Schedule {
    fn drop(&mut self) {
        self.running.take().map(JoinHandle::join);
    }
}

impl Database {
    /// Starts a backup when one is due, on its own thread so that commits go on. The error is that of the last one.
    pub(super) fn keep_backed_up(&mut self) -> Result<(), StoreError> {
        let Some(schedule) = &mut self.backups else { return Ok(()) };
        if let Some(Ok(result)) = schedule.running.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
            result?;
        }
        if schedule.running.is_none() && Instant::now() >= schedule.due {
            schedule.due = Instant::now() + INTERVAL;
            let folder = schedule.folder.clone();
            let thread = thread::Builder::new().name("backup".into()).spawn(move || folder.back_up());
            schedule.running = Some(thread.map_err(StoreError::at(&schedule.folder.0))?);
        }
        Ok(())
    }
}
