//! Full disks, damaged saves and backups.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;
use tempfile::TempDir;

use super::harness::*;
use crate::rules::bakery::Move;
use crate::server::{Server, ServerError};
use crate::store::{AccountId, Record, StoreError, WorldFolder, Writer};

/// A stopped world called "farm", whose wallet held 1 at its backup and holds 2 now.
pub(super) struct Farm {
    pub folder: WorldFolder,
    pub database: PathBuf,
    pub backup: PathBuf,
    _saves: TempDir,
}

impl Farm {
    pub fn new() -> Self {
        let saves = tempfile::tempdir().unwrap();
        let folder = Server::folder(saves.path(), "farm").unwrap();
        let set = |points| Writer::start(folder.open().unwrap().0, |_| {}).unwrap().submit(vec![wallet(points)], || {});
        set(1);
        let backup = folder.back_up().unwrap();
        set(2);
        Self { database: saves.path().join("farm/world.sqlite"), folder, backup, _saves: saves }
    }

    pub fn open(&self) -> Result<Vec<Record>, StoreError> {
        self.folder.open().map(|(_, records)| records)
    }

    /// The databases that have been set aside for that reason.
    pub fn kept(&self, reason: &str) -> Vec<PathBuf> {
        let shelters = fs::read_dir(self.database.with_file_name(reason)).into_iter().flatten();
        shelters.map(|shelter| shelter.unwrap().path().join("world.sqlite")).collect()
    }
}

pub(super) fn wallet(points: u32) -> Record {
    Record::Wallet(AccountId(1), points)
}

pub(super) fn rewrite(file: &Path, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = fs::read(file).unwrap();
    change(&mut bytes);
    fs::write(file, &bytes).unwrap();
    bytes
}

type Damage = fn(&mut Vec<u8>);

const DAMAGES: [(&str, Damage); 5] = [
    ("emptied", Vec::clear),
    ("cut at a page", |bytes| bytes.truncate(8192)),
    ("cut within the header", |bytes| bytes.truncate(40)),
    ("overwritten", |bytes| bytes.fill(b'x')),
    ("a page of zeros", |bytes| bytes[5 * 4096..6 * 4096].fill(0)),
];

#[test]
fn a_damaged_save_is_kept_aside_and_its_backup_offered_and_never_becomes_a_new_world() {
    for (name, damage) in DAMAGES {
        let farm = Farm::new();
        let damaged = rewrite(&farm.database, damage);
        for _ in 0..2 {
            let error = farm.open().unwrap_err();
            assert!(
                matches!(&error, StoreError::Damaged { backup: Some(it), .. } if *it == farm.backup),
                "{name}: {error}"
            );
            assert!(error.to_string().contains(r#"admin restore --world "farm""#), "{error}");
        }
        assert_eq!(farm.kept("damaged").iter().map(|kept| fs::read(kept).unwrap()).collect::<Vec<_>>(), [damaged]);
        farm.folder.restore(None).unwrap();
        assert_eq!(farm.open().unwrap(), [wallet(1)], "{name}");
    }
}

#[test]
fn a_deleted_save_is_not_a_new_world_either() {
    let farm = Farm::new();
    fs::remove_file(&farm.database).unwrap();
    assert!(matches!(farm.open(), Err(StoreError::Damaged { backup: Some(_), .. })));
}

#[test]
fn a_damaged_save_is_never_backed_up_over_the_good_ones() {
    for (name, damage) in DAMAGES {
        let farm = Farm::new();
        let damaged = rewrite(&farm.database, damage);
        let error = farm.folder.back_up().unwrap_err();
        assert!(matches!(error, StoreError::Unsound { backup: Some(_), .. }), "{name}: {error}");
        assert_eq!((farm.folder.backups(), fs::read(&farm.database).unwrap()), (vec![farm.backup], damaged), "{name}");
    }
}

#[test]
fn an_unreadable_part_of_a_player_is_damage_and_not_a_fresh_start() {
    let mut game = Game::new();
    game.join("Ann");
    let (setup, folder) = (game.world().setup.clone(), game.folder());
    game.reopen(0.0, |server, home| {
        server.close().unwrap();
        folder.back_up().unwrap();
        let spoil = "UPDATE player_parts SET json = '{\"levels\": [1, 2' WHERE part = 'enhancement'";
        assert_eq!(Connection::open(home.join("world.sqlite")).unwrap().execute(spoil, []), Ok(1));
        let error = Server::open(setup).err().unwrap().to_string();
        assert!(
            error.contains("the enhancement of account 1 is unreadable") && error.contains("kept aside"),
            "{error}"
        );
        folder.restore(None).unwrap();
    });
    game.join("Ann");
}

#[test]
fn a_save_from_a_newer_version_is_refused_untouched() {
    let farm = Farm::new();
    Connection::open(&farm.database).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let before = fs::read(&farm.database).unwrap();
    for result in [farm.open().map(drop), farm.folder.read().map(drop), farm.folder.back_up().map(drop)] {
        assert!(matches!(result, Err(StoreError::Newer { ref sign, .. }) if sign.contains("format 999")), "{result:?}");
    }
    assert_eq!((fs::read(&farm.database).unwrap(), farm.kept("damaged")), (before, vec![]));
}

#[test]
fn restoring_passes_over_a_bad_backup_and_keeps_what_it_replaces() {
    let farm = Farm::new();
    let newest = farm.folder.back_up().unwrap();
    rewrite(&newest, |bytes| bytes.truncate(5000));
    assert!(matches!(farm.folder.restore(Some(&newest)), Err(StoreError::BadBackup { .. })));
    let running = farm.folder.open().unwrap();
    assert!(matches!(farm.folder.restore(None), Err(StoreError::AlreadyOpen(_))));
    drop(running);
    assert_eq!((farm.folder.restore(None).unwrap(), farm.open().unwrap()), (farm.backup.clone(), vec![wallet(1)]));
    farm.folder.restore(Some(&farm.kept("replaced")[0])).unwrap();
    assert_eq!(farm.open().unwrap(), [wallet(2)]);
    farm.folder.restore(farm.backup.file_name().map(Path::new)).unwrap();
    assert_eq!(farm.open().unwrap(), [wallet(1)]);
}

#[test]
fn restoring_a_copy_of_a_crashed_world_includes_its_log() {
    let (farm, elsewhere) = (Farm::new(), tempfile::tempdir().unwrap());
    let writer = Writer::start(farm.folder.open().unwrap().0, |_| {}).unwrap();
    writer.submit(vec![wallet(3)], || {});
    writer.flush();
    for file in ["world.sqlite", "world.sqlite-wal"] {
        fs::copy(farm.database.with_file_name(file), elsewhere.path().join(file)).unwrap();
    }
    writer.submit(vec![wallet(4)], || {});
    drop(writer);
    farm.folder.restore(Some(&elsewhere.path().join("world.sqlite"))).unwrap();
    assert_eq!(farm.open().unwrap(), [wallet(3)]);
}

#[test]
fn a_large_world_is_backed_up_while_it_commits_without_pause() {
    let (farm, is_done) = (Farm::new(), AtomicBool::new(false));
    let writer = Writer::start(farm.folder.open().unwrap().0, |_| {}).unwrap();
    let ballast = Record::Part { account: AccountId(1), part: "ballast".into(), json: "0".repeat(16 << 20) };
    writer.submit(vec![ballast], || {});
    writer.flush();
    let commits = std::thread::scope(|scope| {
        let busy = scope.spawn(|| {
            let commit = |points: &u32| {
                writer.submit(vec![wallet(*points)], || {});
                writer.flush();
            };
            (0..20_000).inspect(commit).take_while(|_| !is_done.load(Ordering::Relaxed)).count()
        });
        // The first commits are slow, while the log is folded into the database.
        while !farm.folder.read().unwrap().iter().any(|record| matches!(record, Record::Wallet(_, 50..))) {}
        assert!(fs::metadata(farm.folder.back_up().unwrap()).unwrap().len() > 16 << 20);
        is_done.store(true, Ordering::Relaxed);
        busy.join().unwrap()
    });
    assert!(commits < 20_000, "the backup ended only when the commits did");
}

#[test]
fn a_full_disk_confirms_nothing_says_why_and_leaves_the_save_whole() {
    let mut game = Game::new();
    let (ann, gum) = (game.join("Ann"), game.upgrade("gum_machine"));
    game.send(ann, invest(gum, 1));
    game.fill_disk();
    let ann = game.join("Ann");
    game.everything(ann);
    // The long route is what needs new pages, and the investment shares its commit.
    game.queue(ann, request::FollowRoute { moves: vec![Move::Reach(1e200); 5000], goals: None });
    game.queue(ann, invest(gum, 1));
    game.advance(0.1);
    game.queue(ann, invest(gum, 1));
    game.advance(0.1);
    game.reopen(0.0, |server, _| {
        let error = server.close().unwrap_err();
        assert!(
            matches!(error, ServerError::Store(StoreError::Io { .. })) && error.to_string().contains("disk is full")
        );
    });
    let last_words = reply::Refused::new(
        crate::rules::refusal::Refusal::new("saving-failed", "The server could not save, and has stopped."),
        None,
    );
    assert_eq!(game.everything(ann), [last_words.into(), reply::Closing {}.into()]);
    assert!(game.farewell(ann).unwrap().starts_with("Saving failed."));
    let ann = game.join("Ann");
    assert_eq!((game.points(ann), game.journal(ann).stat(crate::rules::catalog::Stat::Invested)), (POINTS - 100, 100));
}

#[test]
fn a_failed_commit_is_reported_before_anyone_stops_waiting_for_it() {
    for _ in 0..200 {
        let (database, (notices, heard)) = (crate::store::Database::in_memory(), std::sync::mpsc::channel());
        database.fill_disk();
        let writer = Writer::start(database, move |notice| drop(notices.send(notice))).unwrap();
        let large = Record::Part { account: AccountId(1), part: "large".into(), json: "0".repeat(50_000) };
        writer.submit(vec![large], || panic!("it was confirmed"));
        writer.flush();
        assert!(matches!(heard.try_recv(), Ok(crate::store::Notice::Failed(_))));
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_named_and_the_save_left_whole() {
    // Permissions do not bind an administrator, so the obstacles are a file for a folder and a folder for a file.
    let farm = Farm::new();
    let error = Server::folder(&farm.database, "inside").unwrap().open().err().unwrap();
    assert!(error.to_string().contains("check that the folder is writable"), "{error}");
    let lock = farm.database.with_file_name("world.lock");
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    assert!(matches!(farm.open(), Err(StoreError::Io { .. })));
    fs::remove_dir(&lock).unwrap();
    assert_eq!(farm.open().unwrap(), [wallet(2)]);
}

#[test]
fn a_read_only_save_is_refused_before_anyone_plays() {
    let farm = Farm::new();
    let mut permissions = fs::metadata(&farm.database).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&farm.database, permissions).unwrap();
    // An administrator can write to it all the same.
    if fs::File::options().write(true).open(&farm.database).is_err() {
        assert!(farm.open().unwrap_err().to_string().contains("the file is read-only"));
    }
    assert_eq!(farm.folder.read().unwrap(), [wallet(2)]);
}

#[test]
fn no_new_world_has_a_name_that_windows_keeps_for_a_device() {
    let saves = tempfile::tempdir().unwrap();
    for name in ["CON", "nul", "Aux", "prn", "com0", "COM9", "lpt1", "Lpt³", "mods"] {
        assert!(matches!(Server::folder(saves.path(), name), Err(StoreError::ReservedName(_))), "{name}");
    }
    assert!(["console", "com", "com10", "lpt 1"].iter().all(|name| Server::folder(saves.path(), name).is_ok()));
    if cfg!(unix) {
        Server::folder(saves.path(), "old").unwrap().open().unwrap();
        fs::rename(saves.path().join("old"), saves.path().join("com1")).unwrap();
        assert!(Server::folder(saves.path(), "com1").unwrap().open().is_ok(), "an earlier release allowed it");
    }
}
