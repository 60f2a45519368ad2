//! A world's folder, and the checks that stand between its files and a server.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::backup::Schedule;
use super::read::read_all;
use super::{Record, StoreError, unless_absent};

/// A released step is never edited: a change to the format is a new one at the end.
const MIGRATIONS: &[M] =
    &[M::up(include_str!("migrations/1_world.sql")), M::up(include_str!("migrations/2_world_parts.sql"))];
const MAX_NAME: usize = 64;
/// Beside the worlds lies the folder of mods, and Windows keeps the rest for devices.
const RESERVED_NAMES: [&str; 5] = ["mods", "con", "prn", "aux", "nul"];
const DATABASE: &str = "world.sqlite";
/// How long to wait for another process's transaction.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, Clone)]
pub(crate) struct WorldFolder(pub(super) PathBuf);

/// A database that this process alone may serve.
pub(crate) struct Database {
    pub(super) connection: Connection,
    /// None for a world that lives in memory.
    pub(super) backups: Option<Schedule>,
    _lock: Option<File>,
}

/// What is wrong with a database file.
pub(super) enum Fault {
    Damaged(String),
    Newer(usize),
    /// The file may be fine; it just cannot be read now.
    Unreadable(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Unreadable(error),
        }
    }
}

impl WorldFolder {
    /// The name becomes a folder, so it is held to what is plain text on every system.
    pub fn new(saves: &Path, name: &str) -> Result<Self, StoreError> {
        let plain = name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
        if !plain || name.trim() != name || !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err(StoreError::BadName(name.to_owned()));
        }
        if RESERVED_NAMES.iter().any(|reserved| name.eq_ignore_ascii_case(reserved)) {
            return Err(StoreError::ReservedName(name.to_owned()));
        }
        Ok(Self(saves.join(name)))
    }

    /// The names of the worlds in `saves`, most recently played first.
    pub fn list(saves: &Path) -> Vec<String> {
        let entries = fs::read_dir(saves).into_iter().flatten().flatten();
        let mut worlds: Vec<_> = (entries.filter(|entry| Self(entry.path()).exists()))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok(), entry.file_name().into_string().ok()?)))
            .collect();
        worlds.sort_by(|a, b| b.cmp(a));
        worlds.into_iter().map(|(_, name)| name).collect()
    }

    /// Whether a world has ever been here, even if its database is now gone.
    pub fn exists(&self) -> bool {
        self.database().exists() || !self.backups().is_empty() || self.0.join("damaged").exists()
    }

    pub fn missing(&self) -> StoreError {
        StoreError::Missing(self.0.clone())
    }

    pub(super) fn database(&self) -> PathBuf {
        self.0.join(DATABASE)
    }

    /// Locks the world, checks it, brings its format up to date and reads it. A new name makes a new world.
    pub fn open(&self) -> Result<(Database, Vec<Record>), StoreError> {
        let (lock, path) = (self.lock()?, self.database());
        if !self.exists() {
            self.create()?;
        }
        if inspect(&path).map_err(|fault| self.reject(fault))? < MIGRATIONS.len() {
            self.back_up()?;
        }
        let mut connection = connect(&path).map_err(StoreError::at(&path))?;
        // SQLite opens such a file without complaint, and would fail only at the first commit.
        if connection.is_readonly(rusqlite::MAIN_DB).map_err(StoreError::at(&path))? {
            return Err(StoreError::at(&path)("the file is read-only"));
        }
        connection.pragma_update(None, "journal_mode", "WAL").map_err(StoreError::at(&path))?;
        migrate(&mut connection).map_err(StoreError::at(&path))?;
        match read_all(&connection) {
            Ok(records) => {
                Ok((Database { connection, backups: Some(Schedule::new(self.clone())), _lock: Some(lock) }, records))
            }
            Err(error) => {
                drop(connection);
                Err(self.reject(error.into()))
            }
        }
    }

    /// Reads a world whether or not it is running.
    pub fn read(&self) -> Result<Vec<Record>, StoreError> {
        read_all(&self.visit()?).map_err(|error| self.diagnose(error.into()))
    }

    /// A connection beside that of any running server.
    pub(super) fn visit(&self) -> Result<Connection, StoreError> {
        if !self.exists() {
            return Err(self.missing());
        }
        let visit = |path: &Path| {
            let connection = connect(require_bytes(path)?)?;
            format_of(&connection).map(|_| connection)
        };
        visit(&self.database()).map_err(|fault| self.diagnose(fault))
    }

    /// The system releases the lock when the process ends, however it ends.
    pub(super) fn lock(&self) -> Result<File, StoreError> {
        fs::create_dir_all(&self.0).map_err(StoreError::at(&self.0))?;
        let file = File::create(self.0.join("world.lock")).map_err(StoreError::at(&self.0))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(StoreError::AlreadyOpen(self.0.clone())),
            Err(TryLockError::Error(error)) => Err(StoreError::at(&self.0)(error)),
        }
    }

    /// Builds the database under another name first, so that an empty `world.sqlite` always means damage.
    fn create(&self) -> Result<(), StoreError> {
        let draft = self.0.join("new.sqlite");
        unless_absent(fs::remove_file(&draft)).map_err(StoreError::at(&draft))?;
        migrate(&mut Connection::open(&draft).map_err(StoreError::at(&draft))?).map_err(StoreError::at(&draft))?;
        fs::rename(&draft, self.database()).map_err(StoreError::at(&draft))
    }

    /// For the holder of the lock, who alone may move the world's files.
    fn reject(&self, fault: Fault) -> StoreError {
        match fault {
            Fault::Damaged(cause) => self.condemn(cause),
            fault => self.diagnose(fault),
        }
    }

    pub(super) fn diagnose(&self, fault: Fault) -> StoreError {
        match fault {
            Fault::Newer(found) => StoreError::Newer { path: self.database(), found, known: MIGRATIONS.len() },
            Fault::Unreadable(error) => StoreError::at(self.database())(error),
            Fault::Damaged(cause) => {
                StoreError::Unsound { folder: self.0.clone(), cause, backup: self.newest_good_backup() }
            }
        }
    }

    /// Moves a damaged database aside, and says which backup could take its place.
    pub fn condemn(&self, cause: String) -> StoreError {
        match self.set_aside("damaged") {
            Ok(()) => StoreError::Damaged { folder: self.0.clone(), cause, backup: self.newest_good_backup() },
            Err(error) => error,
        }
    }

    /// Moves the database and its log into a new folder under `reason`.
    pub(super) fn set_aside(&self, reason: &str) -> Result<(), StoreError> {
        let files = ["-wal", "-shm", ""].map(|suffix| format!("{DATABASE}{suffix}"));
        if !files.iter().any(|name| self.0.join(name).exists()) {
            return Ok(());
        }
        let shelter = self.0.join(reason).join(super::backup::stamp());
        fs::create_dir_all(&shelter).map_err(StoreError::at(&shelter))?;
        let moved = files.iter().try_for_each(|name| unless_absent(fs::rename(self.0.join(name), shelter.join(name))));
        moved.map_err(StoreError::at(&shelter))
    }
}

impl Database {
    /// A world that ends with the process.
    pub fn in_memory() -> Self {
        let mut connection = Connection::open_in_memory().expect("SQLite can open a database in memory");
        migrate(&mut connection).expect("the migrations apply to an empty database");
        Self { connection, backups: None, _lock: None }
    }

    pub(super) fn path(&self) -> PathBuf {
        self.connection.path().unwrap_or_default().into()
    }

    /// Makes the database refuse to grow, as a full disk would.
    #[cfg(test)]
    pub fn fill_disk(&self) {
        self.connection.pragma_update(None, "max_page_count", 1).unwrap();
    }
}

/// Checks a database file without changing it, and returns its format.
pub(super) fn inspect(path: &Path) -> Result<usize, Fault> {
    let connection = Connection::open_with_flags(require_bytes(path)?, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let format = format_of(&connection)?;
    match connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(format),
        verdict => Err(Fault::Damaged(verdict.replace('\n', " "))),
    }
}

/// SQLite would take an empty file for a new database, and delete the log beside it.
fn require_bytes(path: &Path) -> Result<&Path, Fault> {
    match fs::metadata(path) {
        Ok(file) if file.len() > 0 => Ok(path),
        _ => Err(Fault::Damaged("its database is empty or gone".into())),
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    connection.busy_timeout(PATIENCE)?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    Ok(connection)
}

fn format_of(connection: &Connection) -> Result<usize, Fault> {
    match connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize {
        0 => Err(Fault::Damaged("it holds no world".into())),
        format if format > MIGRATIONS.len() => Err(Fault::Newer(format)),
        format => Ok(format),
    }
}

fn migrate(connection: &mut Connection) -> rusqlite_migration::Result<()> {
    Migrations::from_slice(MIGRATIONS).to_latest(connection)
}
