//! A world's folder, and the checks that stand between its files and a server.

use std::fs;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::files::{self, ALL, INDEX, LOG};
use super::format::{self, Check, Fault};
use super::lock::Lock;
use super::read::{Extent, read, scan, world_part};
use super::rotation::{self, Stamp};
use super::{Database, Record, StoreError, wal};
use crate::content::disk;

const MAX_NAME: usize = 64;
/// It lies beside the worlds.
const MODS_FOLDER: &str = "mods";
const DATABASE: &str = "world.sqlite";
/// Where files are kept aside.
const DAMAGED: &str = "damaged";
pub(super) const REPLACED: &str = "replaced";
/// How long an upgrade waits for another program to let go of the database.
const UPGRADE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, Clone)]
pub(crate) struct WorldFolder {
    pub(super) path: PathBuf,
    pub(super) check: Check,
}

/// A connection beside that of any running server.
pub(super) struct Visit {
    connection: Connection,
    _lock: Option<Lock>,
}

impl Deref for Visit {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl WorldFolder {
    /// The name becomes a folder, so it is held to what is plain text on every system.
    pub fn new(saves: &Path, name: &str, check: Check) -> Result<Self, StoreError> {
        let plain = name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
        if !plain || name.trim() != name || !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err(StoreError::BadName(name.to_owned()));
        }
        let path = saves.join(name);
        // Earlier versions allowed COM1 and its like, and such a world still opens.
        if name.eq_ignore_ascii_case(MODS_FOLDER) || disk::is_device_name(name) && !holds_world(&path) {
            return Err(StoreError::ReservedName(name.to_owned()));
        }
        Ok(Self { path, check })
    }

    /// The names of the worlds in `saves`, most recently played first.
    pub fn list(saves: &Path) -> Vec<String> {
        let entries = fs::read_dir(saves).into_iter().flatten().flatten();
        let mut worlds: Vec<_> = (entries.filter(|entry| holds_world(&entry.path())))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok(), entry.file_name().into_string().ok()?)))
            .collect();
        worlds.sort_by(|a, b| b.cmp(a));
        worlds.into_iter().map(|(_, name)| name).collect()
    }

    /// Whether a world has ever been here, even if its database is now gone.
    pub fn exists(&self) -> bool {
        holds_world(&self.path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn missing(&self) -> StoreError {
        StoreError::Missing(self.path.clone())
    }

    pub(super) fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }

    /// Locks the world, checks it, brings its format up to date and reads it as [`Self::read_town`] does. A new name makes a new world.
    pub fn open(&self) -> Result<(Database, Vec<Record>), StoreError> {
        let (lock, path) = (Lock::exclusive(&self.path)?, self.database());
        if !self.exists() {
            self.create()?;
        }
        let (mut connection, mut records) = self.load(&lock).map_err(|fault| self.reject(fault))?;
        // SQLite opens such a file without complaint, and would fail only at the first commit.
        if connection.is_readonly(rusqlite::MAIN_DB).map_err(StoreError::at(&path))? {
            return Err(StoreError::at(&path)("the file is read-only"));
        }
        if !format::is_current(&connection).map_err(StoreError::at(&path))? {
            records = self.upgrade(&mut connection)?;
        }
        Ok((Database::serve(connection, self.clone(), lock).map_err(StoreError::at(path))?, records))
    }

    /// The records that are wanted, of all that a world has, whether or not it is running.
    pub fn read_if(&self, is_wanted: impl Fn(&Record) -> bool) -> Result<Vec<Record>, StoreError> {
        let mut records = Vec::new();
        let scanned =
            scan(&*self.visit()?, Extent::Everything, |record| records.extend(Some(record).filter(&is_wanted)));
        scanned.map(|()| records).map_err(|error| self.diagnose(error.into()))
    }

    #[cfg(test)]
    pub fn read(&self) -> Result<Vec<Record>, StoreError> {
        self.read_if(|_| true)
    }

    /// All but the accounts' holdings and the rankings, which is quick however many have played.
    pub fn read_town(&self) -> Result<Vec<Record>, StoreError> {
        read(&*self.visit()?, Extent::Town).map_err(|error| self.diagnose(error.into()))
    }

    pub fn read_world_part(&self, part: &str) -> Result<Vec<Record>, StoreError> {
        world_part(&*self.visit()?, part).map_err(|error| self.diagnose(error.into()))
    }

    pub(super) fn visit(&self) -> Result<Visit, StoreError> {
        if !self.exists() {
            return Err(self.missing());
        }
        let lock = Lock::shared(&self.path);
        let connection = lock.as_ref().map_or_else(|| format::connect(&self.database()), |lock| self.connect(lock));
        Ok(Visit { connection: connection.map_err(|fault| self.diagnose(fault))?, _lock: lock })
    }

    /// For a stopped world. Connecting erases the evidence against its log, so that is weighed first.
    fn connect(&self, lock: &Lock) -> Result<Connection, Fault> {
        wal::check(&self.database(), lock.was_served_here())?;
        format::connect(&self.database())
    }

    fn load(&self, lock: &Lock) -> Result<(Connection, Vec<Record>), Fault> {
        let connection = self.connect(lock)?;
        format::load(&connection, self.check).map(|records| (connection, records))
    }

    /// Builds the database under another name first, so that an empty `world.sqlite` always means damage.
    fn create(&self) -> Result<(), StoreError> {
        let draft = self.path.join("new.sqlite");
        files::place(&draft, &self.database(), || {
            let mut connection = Connection::open(&draft).map_err(StoreError::at(&draft))?;
            format::migrate(&mut connection).map_err(StoreError::at(&draft))
        })
    }

    fn upgrade(&self, connection: &mut Connection) -> Result<Vec<Record>, StoreError> {
        let path = self.database();
        // This fails while another program has the database open, as an older server does whose lock was deleted.
        match format::keep_log(connection, false, UPGRADE_PATIENCE) {
            Err(error) if format::is_busy(&error) => return Err(StoreError::AlreadyOpen(self.path.clone())),
            alone => alone.map_err(StoreError::at(&path))?,
        }
        // An older version cannot open the result, so this backup is the only way back to it.
        self.back_up_from(connection)?;
        format::migrate(connection).map_err(StoreError::at(&path))?;
        read(connection, Extent::Town).map_err(StoreError::at(path))
    }

    /// Moves aside what is at fault. This is for the holder of the lock, who alone may move the world's files.
    fn reject(&self, fault: Fault) -> StoreError {
        let folder = self.path.clone();
        let rejected = match fault {
            Fault::Damaged(cause) => self.set_aside(DAMAGED, &ALL).map(|_| StoreError::Damaged {
                folder,
                cause,
                backup: self.newest_good_backup(),
            }),
            Fault::BrokenLog => self.set_aside(DAMAGED, &ALL).map(|shelter| StoreError::BrokenLog {
                folder,
                kept: shelter.join(DATABASE),
                backup: self.newest_good_backup(),
            }),
            Fault::StrayLog => {
                self.set_aside(REPLACED, &[LOG, INDEX]).map(|kept| StoreError::StrayLog { folder, kept })
            }
            Fault::Newer(_) | Fault::Unreadable(_) => Ok(self.diagnose(fault)),
        };
        rejected.unwrap_or_else(|unmoved| unmoved)
    }

    pub(super) fn diagnose(&self, fault: Fault) -> StoreError {
        let folder = self.path.clone();
        match fault {
            Fault::Newer(sign) => StoreError::Newer { folder, sign },
            Fault::Unreadable(cause) => StoreError::at(self.database())(cause),
            Fault::Damaged(_) | Fault::BrokenLog | Fault::StrayLog => {
                StoreError::Unsound { folder, cause: fault.to_string(), backup: self.newest_good_backup() }
            }
        }
    }

    /// Moves the database's files that have these suffixes into a new folder under `reason`, which it returns.
    pub(super) fn set_aside(&self, reason: &str, suffixes: &[&str]) -> Result<PathBuf, StoreError> {
        let shelter = self.path.join(reason).join(Stamp::now().to_string());
        for suffix in suffixes {
            let [from, to] = [&self.path, &shelter].map(|folder| files::beside(&folder.join(DATABASE), suffix));
            if from.exists() {
                files::make_folder(&shelter)?;
                disk::rename(&from, &to).map_err(StoreError::at(from))?;
            }
        }
        Ok(shelter)
    }
}

fn holds_world(folder: &Path) -> bool {
    [DATABASE, DAMAGED, REPLACED].iter().any(|name| folder.join(name).exists())
        || files::has_bytes(&files::beside(&folder.join(DATABASE), LOG))
        || rotation::found_in(folder).next().is_some()
}
