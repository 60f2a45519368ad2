//! What a crash leaves in `world.sqlite-wal`, and what can befall it before the next start.

use std::fs;
use std::path::PathBuf;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use crate::app_tests::saves::{Farm, rewrite, wallet};
use crate::store::{StoreError, Writer};

const FILES: [&str; 3] = ["world.sqlite", "world.sqlite-wal", "world.sqlite-shm"];
const LOG_HEADER: usize = 32;
const FRAME: usize = 24 + 4096;

/// The farm's files as a crash would leave them after each commit, of wallets from 3 to 6.
struct Crashes {
    farm: Farm,
    moments: Vec<[Vec<u8>; 3]>,
}

impl Crashes {
    fn new() -> Self {
        Self::of(Farm::new())
    }

    fn of(farm: Farm) -> Self {
        let writer = Writer::start(farm.folder.open().unwrap().0, |_| {}).unwrap();
        let commit = |points| {
            writer.submit(vec![wallet(points)], || {});
            writer.flush();
            FILES.map(|name| fs::read(farm.database.with_file_name(name)).unwrap())
        };
        let moments = (3..=6).map(commit).collect();
        drop(writer);
        Self { farm, moments }
    }

    /// Puts the files back as they were once the wallet held `points`, and returns the log.
    fn after(&self, points: usize) -> PathBuf {
        fs::remove_dir_all(self.farm.database.with_file_name("damaged")).ok();
        for (name, bytes) in FILES.iter().zip(&self.moments[points - 3]) {
            fs::write(self.farm.database.with_file_name(name), bytes).unwrap();
        }
        self.farm.database.with_file_name(FILES[1])
    }

    fn log_length(&self, points: usize) -> usize {
        self.moments[points - 3][1].len()
    }
}

#[test]
fn any_flipped_bit_in_a_log_is_noticed_and_the_files_kept() {
    let (crashes, mut rng) = (Crashes::new(), SmallRng::seed_from_u64(1));
    let length = crashes.log_length(6);
    let headers = (0..LOG_HEADER + 24).chain(length - FRAME..length - FRAME + 24).step_by(3);
    let anywhere: Vec<_> = (0..20).map(|_| rng.random_range(0..length)).collect();
    for at in headers.chain(anywhere) {
        let flipped = rewrite(&crashes.after(6), |log| log[at] ^= 1 << rng.random_range(0..8));
        assert!(matches!(crashes.farm.folder.read(), Err(StoreError::Unsound { .. })), "byte {at}");
        let Err(StoreError::BrokenLog { kept, backup: Some(_), .. }) = crashes.farm.open() else { panic!("byte {at}") };
        assert!(fs::read(kept.with_file_name(FILES[1])).unwrap() == flipped, "byte {at}");
    }
}

#[test]
fn a_log_that_was_cut_emptied_or_deleted_is_noticed() {
    let crashes = Crashes::new();
    for length in [crashes.log_length(5), crashes.log_length(6) - 1, 10, 0] {
        rewrite(&crashes.after(6), |log| log.truncate(length));
        assert!(matches!(crashes.farm.open(), Err(StoreError::BrokenLog { .. })), "{length} bytes");
    }
    fs::remove_file(crashes.after(6)).unwrap();
    assert!(matches!(crashes.farm.open(), Err(StoreError::BrokenLog { .. })));
}

#[test]
fn the_host_may_go_on_from_what_precedes_the_damage_even_with_the_index_gone() {
    let crashes = Crashes::new();
    rewrite(&crashes.after(6), |log| log[crashes.log_length(4) + 100] ^= 1);
    fs::remove_file(crashes.farm.database.with_file_name(FILES[2])).unwrap();
    let Err(StoreError::BrokenLog { kept, .. }) = crashes.farm.open() else { panic!("it went unnoticed") };
    assert!(matches!(crashes.farm.open(), Err(StoreError::Damaged { .. })));
    crashes.farm.folder.restore(Some(&kept)).unwrap();
    assert_eq!(crashes.farm.open().unwrap(), [wallet(4)]);
}

#[test]
fn a_commit_that_the_crash_cut_short_is_no_damage() {
    let crashes = Crashes::new();
    let (whole, next) = (crashes.log_length(5), &crashes.moments[3][1]);
    let mut torn = next.clone();
    torn[whole + 512..whole + 1024].fill(0xff);
    for log in [&next[..whole], &next[..whole + 10], &next[..whole + FRAME], &next[..next.len() - 1], &torn] {
        fs::write(crashes.after(5), log).unwrap();
        assert_eq!(crashes.farm.open().unwrap(), [wallet(5)]);
    }
}

#[test]
fn a_copy_put_beside_a_stale_log_is_neither_undone_nor_mixed() {
    let farm = Farm::new();
    // The first release left a stopped world expecting a log, as a running one does.
    let expecting_a_log = farm.backup.with_file_name("copied by hand.sqlite");
    fs::copy(&farm.backup, &expecting_a_log).unwrap();
    Connection::open(&expecting_a_log).unwrap().pragma_update(None, "journal_mode", "WAL").unwrap();
    let crashes = Crashes::of(farm);
    for copy in [&crashes.farm.backup, &expecting_a_log] {
        let log = fs::read(crashes.after(6)).unwrap();
        fs::copy(copy, &crashes.farm.database).unwrap();
        assert!(matches!(crashes.farm.folder.read(), Err(StoreError::Unsound { .. })));
        let Err(StoreError::StrayLog { kept, .. }) = crashes.farm.open() else { panic!("it went unnoticed") };
        assert!(fs::read(kept.join(FILES[1])).unwrap() == log);
        assert_eq!(crashes.farm.open().unwrap(), [wallet(1)]);
    }
}
