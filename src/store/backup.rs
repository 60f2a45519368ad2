//! Backups: making them while a world runs, and restoring one. A backup is good only if a server could start from it.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::files::{self, ALL};
use super::folder::REPLACED;
use super::format::{self, Fault};
use super::lock::{self, Lock};
use super::rotation::{self, Stamp};
use super::{StoreError, WorldFolder, wal};

const INTERVAL: Duration = Duration::from_secs(2 * 60 * 60);
/// After a backup has failed.
const RETRY: Duration = Duration::from_secs(10 * 60);
/// The bytes that a backup must leave free, for the world to go on. Its log alone grows to 4 MB.
const SPARE_ROOM: u64 = 8_000_000;

impl WorldFolder {
    /// Newest first.
    pub fn backups(&self) -> Vec<PathBuf> {
        rotation::newest_first(&self.path).into_iter().map(|backup| backup.path).collect()
    }

    pub(super) fn newest_good_backup(&self) -> Option<PathBuf> {
        self.backups().into_iter().find(|backup| self.vet(backup).is_ok())
    }

    /// Copies the world as of its last commit, and drops the copies that are no longer worth keeping.
    pub fn back_up(&self) -> Result<PathBuf, StoreError> {
        self.back_up_from(&*self.visit()?)
    }

    pub(super) fn back_up_from(&self, world: &Connection) -> Result<PathBuf, StoreError> {
        self.make_backup(world, &Stamp::now(), |folder| fs4::available_space(folder).ok())
    }

    /// Backs up as if the clock read `time`, such as `2026-06-01 18:30`, and the disk had `room` bytes free.
    #[cfg(test)]
    pub fn back_up_as_if(&self, time: &str, room: u64) -> Result<PathBuf, StoreError> {
        self.make_backup(&*self.visit()?, &Stamp::at(time), |_| Some(room))
    }

    fn make_backup(
        &self,
        world: &Connection,
        stamp: &Stamp,
        room_in: impl FnOnce(&Path) -> Option<u64>,
    ) -> Result<PathBuf, StoreError> {
        let folder = self.path.join(rotation::FOLDER);
        files::make_folder(&folder)?;
        let _turn = lock::exclude_backups(&self.path)?;
        let (draft, backup) = (folder.join("unfinished.part"), rotation::next_path(&self.path, stamp));
        files::place(&draft, &backup, || {
            let needed = format::size_of(world).map_err(|error| self.diagnose(error.into()))? + SPARE_ROOM;
            if let Some(room) = room_in(&folder).filter(|room| *room < needed) {
                let [needed, room] = [needed, room].map(|bytes| bytes as f64 / 1e6);
                return Err(StoreError::at(&folder)(format!("a backup needs {needed:.1} MB, and {room:.1} are free")));
            }
            copy(world, &draft).map_err(StoreError::at(&folder))?;
            self.vet(&draft).map(drop).map_err(|fault| self.diagnose(fault))
        })?;
        // Only now that a good one is in place. One that cannot be deleted is tried again next time.
        for old in rotation::expired(&self.path).into_iter().filter(|old| *old != backup) {
            files::remove_database(&old).ok();
        }
        Ok(backup)
    }

    /// Puts `backup`, or else the newest good one, in the world's place. What was there is kept aside.
    ///
    /// A file in this world's `backups` may be given by its name alone.
    pub fn restore(&self, backup: Option<&Path>) -> Result<PathBuf, StoreError> {
        let refuse = |path: &Path, cause: String| StoreError::BadBackup { path: path.to_owned(), cause };
        let locate = |given: &Path| {
            let own = self.path.join(rotation::FOLDER).join(given);
            if !given.exists() && own.exists() { own } else { given.to_owned() }
        };
        let backup = backup.map(locate).or_else(|| self.newest_good_backup());
        let backup = backup.ok_or_else(|| refuse(&self.path, "it has no good backup".into()))?;
        let source = self.vet(&backup).map_err(|fault| refuse(&backup, fault.to_string()))?;
        let (_lock, draft) = (Lock::exclusive(&self.path)?, self.path.join("world.part"));
        files::place(&draft, &self.database(), || {
            copy(&source, &draft).map_err(StoreError::at(&draft))?;
            drop(source);
            self.set_aside(REPLACED, &ALL).map(drop)
        })?;
        Ok(backup)
    }

    /// Opens a file that loads. One whose log is broken passes for what precedes the break.
    fn vet(&self, backup: &Path) -> Result<Connection, Fault> {
        if let Err(Fault::StrayLog) = wal::check(backup, false) {
            return Err(Fault::StrayLog);
        }
        let connection = format::connect(backup)?;
        format::vet(&connection, self.check).map(|()| connection)
    }
}

/// Copies a database, with whatever is still in its write-ahead log, to a single file that can be read anywhere.
fn copy(source: &Connection, path: &Path) -> Result<(), Box<dyn Error>> {
    let mut copy = Connection::open(path)?;
    // In one step: SQLite starts again after any commit between two, so a busy world would never be finished.
    if Backup::new(source, &mut copy)?.step(-1)? != StepResult::Done {
        return Err("the database is busy".into());
    }
    format::keep_log(&copy, false, Duration::ZERO)?;
    // An order that was waiting would be carried out again, and may be the very slip that a restore is to undo.
    Ok(copy.execute_batch("DELETE FROM orders")?)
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

    /// Starts a backup when one is due, on its own thread so that commits go on. The error is that of the last one.
    pub fn keep(&mut self) -> Result<(), StoreError> {
        if let Some(Ok(result)) = self.running.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
            result.inspect_err(|_| self.due = Instant::now() + RETRY)?;
        }
        if self.running.is_none() && Instant::now() >= self.due {
            self.due = Instant::now() + INTERVAL;
            let folder = self.folder.clone();
            let thread = thread::Builder::new().name("backup".into()).spawn(move || folder.back_up());
            self.running = Some(thread.map_err(StoreError::at(&self.folder.path))?);
        }
        Ok(())
    }

    /// Waits for a backup that is under way.
    pub fn finish(&mut self) {
        self.running.take().map(JoinHandle::join);
    }
}
