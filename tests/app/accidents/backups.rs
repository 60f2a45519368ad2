//! Which backups are ours, which are good, and which are kept.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::app_tests::saves::{Farm, wallet};
use crate::store::StoreError;

const FORMAT_1: &[u8] = include_bytes!("../../fixtures/saves/format-1.sqlite");

fn back_up_at(farm: &Farm, time: &str) -> PathBuf {
    farm.folder.back_up_as_if(time, u64::MAX).unwrap()
}

fn execute(database: &Path, statement: &str) {
    Connection::open(database).unwrap().execute_batch(statement).unwrap();
}

fn files_in_backups(farm: &Farm) -> usize {
    fs::read_dir(farm.backup.parent().unwrap()).unwrap().count()
}

/// A backup as the first release left it, whose world had run for `seconds`.
fn first_release_backup(farm: &Farm, stamp: &str, seconds: u32) -> PathBuf {
    let path = farm.backup.with_file_name(format!("world-{stamp}.sqlite"));
    fs::write(&path, FORMAT_1).unwrap();
    execute(&path, &format!("PRAGMA journal_mode = DELETE; UPDATE clock SET seconds = {seconds}"));
    path
}

#[test]
fn a_hosts_own_files_are_never_chosen_or_rotated() {
    let farm = Farm::new();
    let own = [
        "world-before-mods.sqlite",
        "world-2026-06-01-keep.sqlite",
        "world-20260601-183000.250-keep.sqlite",
        "world-20260601-183000.250-n07.sqlite",
        "world-20260601-183000.250-n7 (copy).sqlite",
        "world-20260601-183000.250-n7.sqlite.bak",
        "world-２０２６0601.sqlite",
        "before the party.sqlite",
    ];
    own.iter().for_each(|name| _ = fs::copy(&farm.backup, farm.backup.with_file_name(name)).unwrap());
    fs::remove_file(&farm.backup).unwrap();
    let mut made: Vec<_> = (0..14).map(|_| back_up_at(&farm, "2026-06-02")).collect();
    made.reverse();
    assert_eq!((farm.folder.backups(), files_in_backups(&farm)), (made[..12].to_vec(), 12 + own.len()));
    assert_eq!(farm.folder.restore(None).unwrap(), made[0]);
    farm.folder.restore(Some(Path::new(own[0]))).unwrap();
    assert_eq!(farm.open().unwrap(), [wallet(1)]);
}

#[test]
fn the_last_backup_made_is_the_newest_whatever_the_clock_said() {
    let farm = Farm::new();
    let times = ["2027-06-01", "2026-06-01", "1970-01-01", "2026-06-01"];
    let mut made = times.map(|time| back_up_at(&farm, time));
    made.reverse();
    assert_eq!(farm.folder.backups()[..4], made);
    assert_eq!(farm.folder.restore(None).unwrap(), made[0]);
}

#[test]
fn recent_daily_and_weekly_backups_are_kept_through_any_number_of_restarts() {
    let farm = Farm::new();
    fs::remove_file(&farm.backup).unwrap();
    // Sundays end a week.
    let sundays = ["04-05", "04-12", "04-19", "04-26", "05-03", "05-10", "05-17", "05-24", "05-31"];
    let days = ["06-01", "06-02", "06-03", "06-04", "06-05", "06-06", "06-07", "06-08"];
    for day in sundays.iter().chain(&days) {
        ["08:00", "20:00"].iter().for_each(|hour| drop(back_up_at(&farm, &format!("2026-{day} {hour}"))));
    }
    (0..15).for_each(|_| drop(back_up_at(&farm, "2026-06-09 12:00")));
    let name = |path: &PathBuf| path.file_name().unwrap().to_str().unwrap()["world-2026".len()..][..7].to_owned();
    let daily = ["0608-20", "0607-20", "0606-20", "0605-20", "0604-20", "0603-20"];
    let weekly = ["0531-20", "0524-20", "0517-20", "0510-20", "0503-20", "0426-20"];
    let kept: Vec<_> = farm.folder.backups().iter().map(name).collect();
    assert_eq!(kept, [&["0609-12"; 12][..], &daily, &weekly].concat());
}

#[test]
fn the_first_releases_backups_are_found_in_their_true_order_and_the_last_is_kept() {
    let farm = Farm::new();
    fs::remove_file(&farm.backup).unwrap();
    let on_a_fast_clock = first_release_backup(&farm, "20270601-120000.000", 100);
    let last = first_release_backup(&farm, "20260602-120000.000", 200);
    assert_eq!(farm.folder.backups(), [last.clone(), on_a_fast_clock.clone()]);
    assert_eq!(farm.folder.restore(None).unwrap(), last);

    assert!(farm.open().unwrap().len() > 20);
    let before_the_upgrade = farm.folder.backups().remove(0);
    (10..23).for_each(|year| drop(back_up_at(&farm, &format!("20{year}-01-10"))));
    assert_eq!(farm.folder.backups()[12..], [before_the_upgrade]);
}

#[test]
fn a_backup_is_good_only_if_it_loads() {
    let spoilers = [
        r#"INSERT INTO player_parts VALUES (1, 'hero', '{"level": 3')"#,
        r#"INSERT INTO player_parts VALUES (1, 'hero', '{"level": "three"}')"#,
        "UPDATE wallets SET points = 1 << 40",
        "DROP TABLE race_times",
    ];
    for spoiler in spoilers {
        let farm = Farm::new();
        let spoiled = farm.folder.back_up().unwrap();
        execute(&spoiled, spoiler);
        assert!(matches!(farm.folder.restore(Some(&spoiled)), Err(StoreError::BadBackup { .. })), "{spoiler}");

        // However often a world in that state is backed up, the last good copy stays.
        execute(&farm.database, spoiler);
        (0..2).for_each(|_| assert!(matches!(farm.folder.back_up(), Err(StoreError::Unsound { .. })), "{spoiler}"));
        assert_eq!(files_in_backups(&farm), 2);
        assert!(matches!(farm.open(), Err(StoreError::Damaged { backup: Some(it), .. }) if it == farm.backup));
        farm.folder.restore(None).unwrap();
        assert_eq!(farm.open().unwrap(), [wallet(1)], "{spoiler}");
    }
}

#[test]
fn a_variant_from_a_newer_version_is_refused_as_newer_and_left_untouched() {
    for novelty in [
        r#"INSERT INTO player_parts VALUES (1, 'journal', '{"stats": {"LettersSent": 3}}')"#,
        "INSERT INTO upgrader_state VALUES (42, 'Pets', 1, 0, TRUE, FALSE)",
    ] {
        let farm = Farm::new();
        execute(&farm.database, novelty);
        let before = fs::read(&farm.database).unwrap();
        let error = farm.open().unwrap_err();
        assert!(matches!(error, StoreError::Newer { .. }) && !error.has_backup(), "{error}");
        assert_eq!((fs::read(&farm.database).unwrap(), farm.kept("damaged")), (before, vec![]));
    }
}

#[test]
fn a_backup_that_would_fill_the_disk_is_not_begun_and_leaves_nothing() {
    let farm = Farm::new();
    fs::write(farm.backup.with_file_name("unfinished.part"), "left by a crash").unwrap();
    let error = farm.folder.back_up_as_if("2026-06-01", 1_000_000).unwrap_err();
    assert!(error.to_string().contains("and 1.0 are free"), "{error}");
    assert_eq!((farm.folder.backups(), files_in_backups(&farm)), (vec![farm.backup.clone()], 1));
}
