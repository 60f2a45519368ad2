//! What a database's first bytes say of it, read without SQLite, which would first apply the log beside it.
//!
//! The layout is that of <https://sqlite.org/fileformat2.html#the_database_header>.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use rusqlite::Connection;

const LENGTH: usize = 100;
/// SQLite leaves this field of the header to the application.
const COMMITS: &str = "application_id";

#[derive(Clone, Copy)]
pub(super) struct Header {
    /// True of a running or crashed world. A backup and a stopped world say that they are whole.
    pub expects_log: bool,
    pub format: u32,
    pub commits: Commits,
}

impl Header {
    /// No connection in this process may be using `database`: on Unix, closing the file here would drop its locks.
    pub fn at(database: &Path) -> io::Result<Self> {
        Self::of(&File::open(database)?)
    }

    pub fn of(mut database: &File) -> io::Result<Self> {
        let mut bytes = [0; LENGTH];
        database.rewind()?;
        database.read_exact(&mut bytes)?;
        Ok(Self::parse(&bytes))
    }

    pub fn parse(bytes: &[u8; LENGTH]) -> Self {
        let word = |at: usize| bytes.as_chunks::<4>().0[at / 4];
        Self {
            expects_log: bytes[18..20] != [1, 1],
            format: u32::from_be_bytes(word(60)),
            commits: Commits(i32::from_be_bytes(word(68))),
        }
    }
}

/// How many commits a server has made, from a random start. It ties a log to the database that it continues.
#[derive(Clone, Copy)]
pub(super) struct Commits(i32);

impl Commits {
    pub fn random() -> Self {
        Self(rand::random())
    }

    pub fn read(connection: &Connection) -> rusqlite::Result<Self> {
        connection.pragma_query_value(None, COMMITS, |row| row.get(0)).map(Self)
    }

    pub fn write(self, connection: &Connection) -> rusqlite::Result<()> {
        connection.pragma_update(None, COMMITS, self.0)
    }

    pub fn plus(self, commits: i32) -> Self {
        Self(self.0.wrapping_add(commits))
    }

    /// Both ends count, and the count may have wrapped between them.
    pub fn is_between(self, first: Self, last: Self) -> bool {
        let since_first = |count: Self| count.0.wrapping_sub(first.0).cast_unsigned();
        since_first(self) <= since_first(last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_of_commits_may_wrap() {
        for first in [-2, 7, i32::MAX - 1].map(Commits) {
            let inside = [-1, 0, 2, 3, 4].map(|step| first.plus(step).is_between(first, first.plus(3)));
            assert_eq!(inside, [false, true, true, true, false]);
        }
    }
}
