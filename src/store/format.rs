//! The save format: connecting to a database, judging whether it loads, and upgrading it.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::files::{self, LOG};
use super::header::Commits;
use super::read::{Extent, read, scan};
use super::{Record, Unloadable};

/// A released step is never edited: a change to the format is a new one at the end.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/1_world.sql")),
    M::up(include_str!("migrations/2_world_parts.sql")),
    M::up(include_str!("migrations/3_recent_figures.sql")),
];
/// How long to wait for another process's transaction.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
pub(super) const POLL: Duration = Duration::from_millis(10);
/// Vetting a larger database takes seconds, so that is left to its backups. Each account is checked as it is loaded.
const VETTED_BYTES: u64 = 16 << 20;
/// How many records are in memory at once while a database is vetted.
const VETTED_AT_ONCE: usize = 5_000;

/// Whether a server could start from these records. Only the server knows what its features keep in them.
pub(super) type Check = fn(&[Record]) -> Result<(), Unloadable>;

/// What is wrong with a database's files.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0}")]
    Damaged(String),
    #[error("a newer Slimeforge saved it")]
    Newer(String),
    #[error("its newest changes cannot be read from its -wal file")]
    BrokenLog,
    #[error("the -wal file beside it is left over from another copy")]
    StrayLog,
    /// The files may be fine; they just cannot be read now.
    #[error("{0}")]
    Unreadable(String),
}

impl From<Unloadable> for Fault {
    fn from(fault: Unloadable) -> Self {
        match fault {
            Unloadable::Newer(sign) => Self::Newer(sign),
            Unloadable::Damaged(cause) => Self::Damaged(cause),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Unloadable::newer_column(&error).map_or_else(|| Self::Damaged(error.to_string()), Self::Newer)
            }
            Some(_) => Self::Unreadable(error.to_string()),
        }
    }
}

/// Opens a database whose format this version knows. Reading it changes neither it nor its log.
pub(super) fn connect(path: &Path) -> Result<Connection, Fault> {
    // SQLite would take an empty file for a new database, and delete the log beside it.
    if !files::has_bytes(path) {
        return Err(Fault::Damaged("its database is empty or gone".into()));
    }
    let has_log = files::has_bytes(&files::beside(path, LOG));
    // Not read-only, since only a writer can undo a transaction that a crash cut short.
    let connection = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    leave_log_on_close(&connection, has_log)?;
    connection.busy_timeout(PATIENCE)?;
    // A plain sync stops at the drive's cache on macOS, and only EXTRA syncs the folder when a journal is deleted.
    connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA")?;
    match number(&connection)? {
        0 => Err(Fault::Damaged("it holds no world".into())),
        found if found > MIGRATIONS.len() => {
            Err(Fault::Newer(format!("format {found}, this reads up to {}", MIGRATIONS.len())))
        }
        _ => Ok(connection),
    }
}

/// Otherwise the last connection to close folds the log into the database, and deletes it.
pub(super) fn leave_log_on_close(connection: &Connection, leave: bool) -> rusqlite::Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leave).map(drop)
}

/// What a server starts from, if it can.
pub(super) fn load(connection: &Connection, check: Check) -> Result<Vec<Record>, Fault> {
    if size_of(connection)? <= VETTED_BYTES {
        vet(connection, check)?;
        return Ok(read(connection, Extent::Town)?);
    }
    let records = read(connection, Extent::Town)?;
    check(&records)?;
    Ok(records)
}

/// Whether every page is sound, and a server could load every record.
pub(super) fn vet(connection: &Connection, check: Check) -> Result<(), Fault> {
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Fault::Damaged(verdict.replace('\n', " ")));
    }
    let (mut records, mut faults) = (Vec::new(), Vec::new());
    scan(connection, Extent::Everything, |record| {
        records.push(record);
        if records.len() == VETTED_AT_ONCE {
            faults.extend(check(&std::mem::take(&mut records)).err());
        }
    })?;
    Ok(Unloadable::gravest(faults.into_iter().chain(check(&records).err()))?)
}

pub(super) fn size_of(database: &Connection) -> rusqlite::Result<u64> {
    let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    database.query_row(query, [], |row| row.get(0)).map(i64::unsigned_abs)
}

fn number(connection: &Connection) -> rusqlite::Result<usize> {
    connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).map(|number| number as usize)
}

pub(super) fn is_current(connection: &Connection) -> rusqlite::Result<bool> {
    Ok(number(connection)? == MIGRATIONS.len())
}

/// The database must not be keeping a log, which the new count of commits would disown.
pub(super) fn migrate(connection: &mut Connection) -> rusqlite_migration::Result<()> {
    Commits::random().write(connection)?;
    Migrations::from_slice(MIGRATIONS).to_latest(connection)
}

/// Starts or stops keeping a write-ahead log. Stopping needs the database to itself, and SQLite waits for neither.
pub(super) fn keep_log(connection: &Connection, keep: bool, patience: Duration) -> rusqlite::Result<()> {
    let began = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", if keep { "WAL" } else { "DELETE" }) {
            Err(error) if is_busy(&error) && began.elapsed() < patience => thread::sleep(POLL),
            changed => return changed,
        }
    }
}

pub(super) fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_connection_syncs_past_the_drives_cache() {
        let file = tempfile::NamedTempFile::new().unwrap();
        migrate(&mut Connection::open(&file).unwrap()).unwrap();
        let connection = connect(file.path()).unwrap();
        keep_log(&connection, true, PATIENCE).unwrap();
        let setting = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
        assert_eq!(["fullfsync", "synchronous"].map(setting), [1, 3]);
    }
}
