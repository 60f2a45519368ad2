//! The database of a running world, and the watch on the files beneath it.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::backup::Schedule;
use super::figures::Figures;
use super::files::{self, INDEX, LOG};
use super::format::{self, PATIENCE};
use super::header::{Commits, Header};
use super::lock::{self, Lock};
use super::write::write;
use super::{Rankings, Record, StoreError, WorldFolder};

/// A database that this process alone may serve.
pub(crate) struct Database {
    pub(super) connection: Connection,
    commits: Commits,
    /// What is committed, and not yet in its tables.
    recent: Figures,
    /// None for a world that lives in memory. It is dropped after the connection, whose locks would go with its file.
    disk: Option<OnDisk>,
}

struct OnDisk {
    folder: WorldFolder,
    backups: Schedule,
    file: File,
    /// The count in that file when it was opened.
    first_commit: Commits,
    /// The database, its log and its index, as they were opened.
    identities: [Option<FileId>; 3],
    _lock: Lock,
}

/// How a commit must leave the tables.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tables {
    UpToDate,
    /// Behind the recent figures, if that is quicker.
    MayLag,
}

/// What has become of the files since they were opened.
#[derive(PartialEq)]
enum Files {
    InPlace,
    /// The log or its index has been deleted, moved or replaced.
    LogRemoved,
    DatabaseRemoved,
    /// Another database has been copied into the open file.
    Overwritten,
}

impl Database {
    /// A world that ends with the process.
    pub fn in_memory() -> Self {
        let mut connection = Connection::open_in_memory().expect("SQLite can open a database in memory");
        format::migrate(&mut connection).expect("the migrations apply to an empty database");
        Self { connection, commits: Commits::random(), recent: Figures::default(), disk: None }
    }

    pub(super) fn serve(connection: Connection, folder: WorldFolder, lock: Lock) -> Result<Self, Box<dyn Error>> {
        format::keep_log(&connection, true, PATIENCE)?;
        // This read opens the log, without which a checkpoint fails.
        let commits = Commits::read(&connection)?;
        // The log then starts a new round, so that what one crash left in it is not taken for damage after the next.
        connection.query_row("PRAGMA wal_checkpoint", [], |_| Ok(()))?;
        lock.sign()?;
        let (path, backups) = (folder.database(), Schedule::new(folder.clone()));
        let file = File::open(&path)?;
        let first_commit = Header::of(&file)?.commits;
        let disk = OnDisk { folder, backups, file, first_commit, identities: identities(&path), _lock: lock };
        let mut database = Self { recent: Figures::read(&connection)?, connection, commits, disk: Some(disk) };
        if !database.is_up_to_date() {
            database.commit([].iter(), Tables::UpToDate)?;
        }
        Ok(database)
    }

    pub fn rankings(&self) -> Result<Rankings, StoreError> {
        Rankings::read(&self.connection).map_err(StoreError::at(self.path()))
    }

    pub(super) fn path(&self) -> PathBuf {
        self.connection.path().unwrap_or_default().into()
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        self.recent.is_empty()
    }

    /// Writes all of `records` or none.
    pub(super) fn commit<'a>(
        &mut self,
        records: impl Iterator<Item = &'a Record> + Clone,
        tables: Tables,
    ) -> rusqlite::Result<()> {
        let mut figures = Figures::default();
        let others: Vec<_> = records.clone().filter(|record| !figures.take_in(record)).collect();
        // A figure that came to its table after a deletion would bring part of the account back.
        let may_lag = tables == Tables::MayLag && !others.iter().any(|it| matches!(it, Record::AccountDeleted(_)));
        let lags = may_lag && (figures.is_rush() || !self.recent.is_empty());
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if lags {
            figures.append(&transaction)?;
            others.into_iter().try_for_each(|record| write(&transaction, record))?;
        } else {
            self.recent.settle(&transaction)?;
            records.into_iter().try_for_each(|record| write(&transaction, record))?;
        }
        let commits = self.commits.plus(1);
        commits.write(&transaction)?;
        transaction.commit()?;
        self.commits = commits;
        if lags {
            self.recent.merge(figures)
        } else {
            self.recent = Figures::default()
        }
        Ok(())
    }

    /// Fails if what is committed no longer reaches the world's folder. What can still be read becomes a backup there.
    pub(super) fn ensure_in_place(&self) -> Result<(), StoreError> {
        let Some(disk) = &self.disk else { return Ok(()) };
        let rescued = match disk.files(self.commits) {
            Files::InPlace => return Ok(()),
            Files::LogRemoved | Files::DatabaseRemoved => disk.folder.back_up_from(&self.connection).ok(),
            Files::Overwritten => None,
        };
        let backup = rescued.or_else(|| disk.folder.newest_good_backup());
        Err(StoreError::Removed { folder: disk.folder.path.clone(), backup })
    }

    /// Starts a backup if one is due. The error is that of the last one.
    pub(super) fn keep_backed_up(&mut self) -> Result<(), StoreError> {
        self.disk.as_mut().map_or(Ok(()), |disk| disk.backups.keep())
    }

    /// Waits for any backup that is being made, and holds off the next until the result is dropped.
    pub(super) fn exclude_backups(&self) -> Option<File> {
        lock::exclude_backups(&self.disk.as_ref()?.folder.path).ok()
    }

    /// Makes the database refuse to grow, as a full disk would.
    #[cfg(test)]
    pub fn fill_disk(&self) {
        self.connection.pragma_update(None, "max_page_count", 1).unwrap();
    }
}

impl Drop for Database {
    /// Whatever fails here leaves the log in place, just as a crash does.
    fn drop(&mut self) {
        let Some(disk) = &mut self.disk else { return };
        disk.backups.finish();
        let files = disk.files(self.commits);
        let is_anothers = matches!(files, Files::DatabaseRemoved | Files::Overwritten);
        format::leave_log_on_close(&self.connection, is_anothers).ok();
        // A stopped world is one file that says so, and a copy of it is never mixed with the log of a later crash.
        if files == Files::InPlace {
            format::keep_log(&self.connection, false, Duration::ZERO).ok();
        }
    }
}

impl OnDisk {
    fn files(&self, last_commit: Commits) -> Files {
        let is_ours = |header: Header| header.expects_log && header.commits.is_between(self.first_commit, last_commit);
        let now = identities(&self.folder.database());
        if now[0] != self.identities[0] {
            Files::DatabaseRemoved
        } else if !Header::of(&self.file).is_ok_and(is_ours) {
            Files::Overwritten
        } else if now != self.identities {
            Files::LogRemoved
        } else {
            Files::InPlace
        }
    }
}

/// A device and an inode. Finding them must not open the file, since closing it would drop SQLite's locks.
type FileId = (u64, u64);

fn identities(database: &Path) -> [Option<FileId>; 3] {
    ["", LOG, INDEX].map(|suffix| fs::metadata(files::beside(database, suffix)).ok().map(|file| identity(&file)))
}

#[cfg(unix)]
fn identity(file: &fs::Metadata) -> FileId {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Windows lets nobody delete or move a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> FileId {
    (0, 0)
}
