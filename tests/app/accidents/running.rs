//! Files that are deleted or replaced under a running world.

use std::fs;
use std::path::Path;

use crate::app_tests::harness::*;
use crate::app_tests::saves::{Farm, wallet};
use crate::rules::catalog::Stat;
use crate::server::{Server, ServerError};
use crate::store::StoreError;

// Windows refuses to delete or move any of these files while they are open.
#[cfg(unix)]
#[test]
fn a_world_whose_files_go_confirms_nothing_more_and_leaves_a_backup() {
    let slips: [fn(&Path) -> std::io::Result<()>; 4] = [
        |home| fs::remove_dir_all(home),
        |home| fs::rename(home, home.with_file_name("moved")),
        |home| fs::remove_file(home.join("world.sqlite")),
        |home| fs::remove_file(home.join("world.sqlite-wal")),
    ];
    for slip in slips {
        let mut game = Game::new();
        let (folder, gum) = (game.folder(), game.upgrade("gum_machine"));
        // With a fresh backup, none is under way when the files go.
        folder.back_up().unwrap();
        game.restart(0.0);
        let ann = game.join("Ann");
        game.send(ann, invest(gum, 1));
        game.everything(ann);
        slip(&game.mod_folder().with_file_name("home")).unwrap();
        game.queue(ann, invest(gum, 1));
        game.jump(0.0);
        game.reopen(0.0, |server, _| {
            let error = server.close().unwrap_err();
            assert!(matches!(error, ServerError::Store(StoreError::Removed { backup: Some(_), .. })), "{error}");
            folder.restore(None).unwrap();
        });
        let heard = game.everything(ann);
        assert!(matches!(heard[..], [Reply::Refused(_), Reply::Closing(_)]), "{heard:?}");
        let ann = game.join("Ann");
        let invested = game.journal(ann).stat(Stat::Invested);
        assert!(invested >= 100 && u64::from(POINTS - game.points(ann)) == invested, "{invested}");
    }
}

#[test]
fn a_backup_copied_over_a_running_world_stops_it_and_stays_as_it_was() {
    let mut game = Game::new();
    let (ann, gum) = (game.join("Ann"), game.upgrade("gum_machine"));
    let (setup, backup) = (game.world().setup.clone(), game.folder().back_up().unwrap());
    game.send(ann, invest(gum, 1));
    game.reopen(0.0, |server, home| {
        fs::copy(&backup, home.join("world.sqlite")).unwrap();
        assert!(matches!(server.close(), Err(ServerError::Store(StoreError::Removed { .. }))));
        assert!(matches!(Server::open(setup), Err(ServerError::Store(StoreError::StrayLog { .. }))));
    });
    let ann = game.join("Ann");
    assert_eq!(game.points(ann), POINTS);
}

#[test]
fn deleting_the_lock_file_lets_no_second_server_in() {
    let farm = Farm::new();
    let running = farm.folder.open().unwrap();
    assert_eq!(fs::remove_file(farm.database.with_file_name("world.lock")).is_ok(), cfg!(unix));
    assert!(matches!(farm.open(), Err(StoreError::AlreadyOpen(_))));
    assert!(matches!(farm.folder.restore(None), Err(StoreError::AlreadyOpen(_))));
    drop(running);
    assert_eq!(farm.open().unwrap(), [wallet(2)]);
}
