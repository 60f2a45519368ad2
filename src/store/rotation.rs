//! Which files are a world's backups, in what order they were made, and which of them are kept.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use rusqlite::{Connection, Params};

use super::format;
use super::header::Header;

pub(super) const FOLDER: &str = "backups";
const RECENT: usize = 12;
const DAYS: usize = 7;
const WEEKS: usize = 8;

/// A time in UTC, such as `20260601-183000.250`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stamp(String);

impl Stamp {
    const SHAPE: &str = "00000000-000000.000";

    pub fn now() -> Self {
        Self::at("now")
    }

    /// `time` is in any form that SQLite reads, such as `2026-06-01 18:30`.
    pub fn at(time: &str) -> Self {
        Self(strftime(["%Y%m%d-%H%M%f", time]).expect("SQLite can tell the time"))
    }

    fn parse(text: &str) -> Option<Self> {
        let shape = text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        shape.eq(Self::SHAPE.bytes()).then(|| Self(text.to_owned()))
    }

    fn day(&self) -> String {
        format!("{}-{}-{}", &self.0[..4], &self.0[4..6], &self.0[6..8])
    }

    fn week(&self) -> Option<String> {
        strftime(["%G-%V", &self.day()])
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

fn strftime(pattern_and_time: impl Params) -> Option<String> {
    Connection::open_in_memory().ok()?.query_row("SELECT strftime(?, ?)", pattern_and_time, |row| row.get(0)).ok()
}

/// A file called `world-STAMP-nNUMBER.sqlite`, or `world-STAMP.sqlite` as the first release named them.
pub(super) struct Backup {
    pub path: PathBuf,
    stamp: Stamp,
    /// One more than that of the backup before, whatever the clock said.
    number: Option<u64>,
}

impl Backup {
    fn parse(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_prefix("world-")?.strip_suffix(".sqlite")?;
        let (stamp, number) = match name.split_once("-n") {
            Some((stamp, digits)) => (stamp, Some(digits.parse().ok().filter(|it: &u64| it.to_string() == digits)?)),
            None => (name, None),
        };
        Some(Self { stamp: Stamp::parse(stamp)?, number, path })
    }

    /// Those with no number came first. The world's own clock orders them, since it never runs backwards.
    fn place_in_order(&self) -> (Option<u64>, Option<i64>, Stamp) {
        let query = "SELECT CAST(seconds * 1000 AS INTEGER) FROM clock";
        let world_time = || format::connect(&self.path).ok()?.query_row(query, [], |row| row.get(0)).ok();
        (self.number, self.number.is_none().then(world_time).flatten(), self.stamp.clone())
    }

    fn format(&self) -> Option<u32> {
        Header::at(&self.path).ok().map(|header| header.format)
    }
}

pub(super) fn found_in(world: &Path) -> impl Iterator<Item = Backup> {
    let paths = fs::read_dir(world.join(FOLDER)).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter_map(Backup::parse).filter(|backup| backup.path.is_file())
}

pub(super) fn newest_first(world: &Path) -> Vec<Backup> {
    let mut backups: Vec<_> = found_in(world).collect();
    backups.sort_by_cached_key(|backup| Reverse(backup.place_in_order()));
    backups
}

pub(super) fn next_path(world: &Path, stamp: &Stamp) -> PathBuf {
    let number = found_in(world).filter_map(|backup| backup.number).max().unwrap_or(0).saturating_add(1);
    world.join(FOLDER).join(format!("world-{stamp}-n{number}.sqlite"))
}

/// All but the recent ones, and the last of each recent day, each recent week and each save format.
///
/// Only days and weeks that have a backup are counted, so a wrong clock takes one place and a long rest takes none.
pub(super) fn expired(world: &Path) -> Vec<PathBuf> {
    let (mut days, mut weeks, mut formats) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut is_kept = |place: usize, backup: &Backup| {
        let is_daily = days.len() < DAYS && days.insert(backup.stamp.day());
        let is_weekly = weeks.len() < WEEKS && weeks.insert(backup.stamp.week());
        let is_last_of_format = backup.format().is_some_and(|format| formats.insert(format));
        place < RECENT || is_daily || is_weekly || is_last_of_format
    };
    let backups = newest_first(world).into_iter().enumerate();
    backups.filter(|(place, backup)| !is_kept(*place, backup)).map(|(_, backup)| backup.path).collect()
}
