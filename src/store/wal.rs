//! Checks the write-ahead log that a crash left, before SQLite sees it.
//!
//! SQLite takes the first bad frame for the end of a log, and applies a log to whatever database lies beside it, both
//! in silence. The layouts here are those of <https://sqlite.org/fileformat2.html#walformat> and
//! <https://sqlite.org/walformat.html>.

use std::path::Path;
use std::{fs, io};

use super::files::{self, INDEX, LOG};
use super::format::Fault;
use super::header::Header;

const HEADER: usize = 32;
const FRAME_HEADER: usize = 24;
/// The index begins with two copies of its header, and then the count of frames that have reached the database.
const INDEX_HEADER: usize = 48;

/// Marks the frames of one round of the log. SQLite changes both halves whenever it starts again from the top.
type Salt = [u8; 8];

/// No connection in this process may have `database` open: on Unix, closing the file here would drop its locks.
///
/// A log that merely ends early is no fault unless `is_original`, as a copy of a running world ends where it was read.
pub(super) fn check(database: &Path, is_original: bool) -> Result<(), Fault> {
    // A database that cannot be read this far has a worse fault, which opening it will name.
    let Ok(header) = Header::at(database) else { return Ok(()) };
    let read = |suffix| match fs::read(files::beside(database, suffix)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read.map_err(|error| Fault::Unreadable(error.to_string())),
    };
    // The index first: it is written after the log, so it can never be the newer of the two.
    let (index, bytes) = (Index::parse(&read(INDEX)?), read(LOG)?);
    let log = Log::parse(&bytes);
    if !header.expects_log {
        return if bytes.is_empty() { Ok(()) } else { Err(Fault::StrayLog) };
    }
    match log {
        Some(log) if log.has_lost_commits(index, is_original) => Err(Fault::BrokenLog),
        Some(log) if !log.continues(header) => Err(Fault::StrayLog),
        // The log's header is synced before any frame is written.
        None if bytes.iter().skip(HEADER).any(|byte| *byte != 0) => Err(Fault::BrokenLog),
        None if index.is_some_and(|index| index.committed > index.folded_in) => Err(Fault::BrokenLog),
        _ => Ok(()),
    }
}

struct Log<'a> {
    salt: Salt,
    /// The frames that SQLite will accept.
    whole: Vec<&'a [u8]>,
    /// The frames after those.
    rest: Vec<&'a [u8]>,
}

impl<'a> Log<'a> {
    /// None if the header is missing or bad.
    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let (header, frames) = bytes.split_first_chunk::<HEADER>()?;
        let order = if header[3] & 1 == 1 { u32::from_be_bytes } else { u32::from_le_bytes };
        let mut sum = Checksum { order, sums: [0; 2] };
        let page_size = u32::from_be_bytes(*header[8..].first_chunk()?) as usize;
        if !sum.add(&header[..24]).matches(&header[24..]) || !(512..=65_536).contains(&page_size) {
            return None;
        }
        let salt: Salt = *header[16..].first_chunk()?;
        let frames = frames.chunks_exact(FRAME_HEADER + page_size);
        let is_whole = |frame: &&[u8]| {
            frame[8..16] == salt && sum.add(&frame[..8]).add(&frame[FRAME_HEADER..]).matches(&frame[16..FRAME_HEADER])
        };
        let whole: Vec<_> = frames.clone().take_while(is_whole).collect();
        Some(Self { salt, rest: frames.skip(whole.len()).collect(), whole })
    }

    /// A write that a crash cut short loses nothing: only the last transaction can be torn, and no index counts it.
    fn has_lost_commits(&self, index: Option<Index>, is_original: bool) -> bool {
        let is_of_this_round = |frame: &&[u8]| frame[8..12] == self.salt[..4] || frame[12..16] == self.salt[4..];
        let ends_commit = |frame: &[u8]| frame[4..8] != [0; 4];
        let went_on = self.rest.windows(2).any(|pair| ends_commit(pair[0]) && pair.iter().all(is_of_this_round));
        let was_longer = index.is_some_and(|it| it.salt == self.salt && it.committed as usize > self.whole.len());
        went_on || was_longer && (is_original || self.rest.first().is_some_and(is_of_this_round))
    }

    /// Whether the database is as it was before the log's first commit, or after one of them.
    fn continues(&self, database: Header) -> bool {
        let first_pages = self.whole.iter().filter(|frame| frame[..4] == 1u32.to_be_bytes());
        let headers = first_pages.filter_map(|frame| frame[FRAME_HEADER..].first_chunk().map(Header::parse));
        let counts: Vec<_> = headers.map(|header| header.commits).collect();
        counts.first().zip(counts.last()).is_none_or(|(first, last)| database.commits.is_between(first.plus(-1), *last))
    }
}

/// It runs on from the header through every frame.
struct Checksum {
    order: fn([u8; 4]) -> u32,
    sums: [u32; 2],
}

impl Checksum {
    fn add(&mut self, bytes: &[u8]) -> &mut Self {
        let [a, b] = &mut self.sums;
        for [first, second] in bytes.as_chunks::<4>().0.as_chunks::<2>().0 {
            *a = a.wrapping_add((self.order)(*first)).wrapping_add(*b);
            *b = b.wrapping_add((self.order)(*second)).wrapping_add(*a);
        }
        self
    }

    fn matches(&self, stored: &[u8]) -> bool {
        self.sums.map(u32::to_be_bytes).as_flattened() == stored
    }
}

/// What the log's index said at the crash. SQLite updates it once a commit is on disk, and discards it on opening.
#[derive(Clone, Copy)]
struct Index {
    salt: Salt,
    /// Counts of frames.
    committed: u32,
    folded_in: u32,
}

impl Index {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let (header, rest) = bytes.split_first_chunk::<INDEX_HEADER>()?;
        let (copy, rest) = rest.split_first_chunk::<INDEX_HEADER>()?;
        (header == copy).then_some(Self {
            salt: *header[32..].first_chunk()?,
            committed: u32::from_ne_bytes(*header[16..].first_chunk()?),
            folded_in: u32::from_ne_bytes(*rest.first_chunk()?),
        })
    }
}
