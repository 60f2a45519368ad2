//! What lets a world be large and busy: accounts that are loaded when needed, rankings, and figures that lag.

use std::fs;

use rusqlite::Connection;

use super::harness::*;
use super::saves::Farm;
use crate::protocol::{BankOrder, LongText};
use crate::rules::ids::Category;
use crate::rules::upgrader::UpgradeKey;
use crate::store::{AccountId, Order, Record, StoreError, Writer};

fn letter(to: &str, text: &str) -> request::SendLetter {
    request::SendLetter { paper: 1, ink: 1, to: to.into(), kind: 0, slot: 0, points: 0, text: LongText(text.into()) }
}

fn transfer(to: &str, amount: u32) -> request::UseBank {
    request::UseBank { order: BankOrder::Transfer { name: to.into(), amount } }
}

#[test]
fn what_is_sent_to_an_absent_player_joins_what_it_had() {
    let mut game = Game::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join(name));
    for who in [ann, bob] {
        game.send(who, request::UseBank { order: BankOrder::Deposit { amount: 100 } });
    }
    game.send(ann, letter("Bob", "One"));
    // Bob comes and goes within one update, and stays away for the others.
    game.queue(bob, request::LogOut {});
    game.send(ann, letter("Bob", "Two"));
    game.send(ann, transfer("Bob", 7));
    game.restart(0.0);
    let ann = game.join("Ann");
    game.queue(ann, transfer("Bob", 20));
    game.send(ann, letter("Bob", "Three"));
    let bob = game.join("Bob");
    assert_eq!(game.latest::<reply::Envelopes>(bob).envelopes.len(), 4, "with the welcome");
    assert_eq!(game.ask::<reply::Balance>(bob, request::AskBalance { case: 1 }).bank, 127);
}

#[test]
fn a_large_world_opens_with_one_player_unreadable_and_keeps_that_player_as_it_is() {
    let mut game = Game::new();
    ["Ann", "Bob"].into_iter().for_each(|name| _ = game.join(name));
    game.reopen(0.0, |server, home| {
        server.close().unwrap();
        let spoil = "UPDATE player_parts SET json = '{\"levels\": [1, 2' WHERE part = 'enhancement' AND account_id = 1;
            INSERT INTO player_parts VALUES (9, 'ballast', hex(zeroblob(9000000)))";
        Connection::open(home.join("world.sqlite")).unwrap().execute_batch(spoil).unwrap();
    });
    let folder = game.folder();
    let anns = || folder.read_if(|record| matches!(record, Record::Part { account: AccountId(1), .. })).unwrap();
    let (before, ann, bob) = (anns(), game.connect(), game.join("Bob"));
    game.send(ann, log_in("Ann", ""));
    assert_eq!(game.one::<reply::Refused>(ann).code.as_deref(), Some("account-unreadable"));
    assert_eq!(game.refusal_code(bob, letter("Ann", "Hello?")), "no-receiver");
    game.restart(0.0);
    assert_eq!(anns(), before);
    let error = folder.back_up().unwrap_err();
    assert!(
        matches!(&error, StoreError::Unsound { cause, .. } if cause.contains("enhancement of account 1")),
        "{error}"
    );
}

#[test]
fn a_ranking_counts_the_absent_and_follows_a_ban() {
    let mut game = Game::new();
    let upgrade = game.upgrade("soda_machine");
    for (name, times) in [("Ann", 1), ("Bob", 3), ("Cat", 2)] {
        let who = game.join(name);
        (0..times).for_each(|_| game.send(who, invest(upgrade, 1)));
    }
    game.restart(0.0);
    let ann = game.join("Ann");
    let top = |game: &mut Game| {
        game.heard::<reply::Contributors>(ann);
        let top = game.ask::<reply::Contributors>(ann, request::AskContributors { upgrade }).top;
        top.iter().map(|it| format!("{} {}", it.name, it.score)).collect::<Vec<_>>().join(", ")
    };
    game.send(ann, invest(upgrade, 1));
    assert_eq!(top(&mut game), "Bob 300, Ann 200, Cat 200");
    for (banned, expected) in [(true, "Ann 200, Cat 200"), (false, "Bob 300, Ann 200, Cat 200")] {
        game.world().server.order(Order::Ban { player: "Bob".into(), banned });
        game.advance(0.1);
        assert_eq!(top(&mut game), expected);
    }
}

#[test]
fn a_rush_of_investments_is_whole_in_a_crash_a_backup_and_a_stopped_world() {
    let key = UpgradeKey { town: TOWN, category: Category::Other, slot: 1 };
    let rush = |points| {
        let wallets = (1..=8).map(move |id| Record::Wallet(AccountId(id), 1000 - points));
        Vec::from_iter(wallets.chain((1..=8).map(|id| Record::Contribution(key, AccountId(id), points))))
    };
    let count = |file: &_, rows: &str| -> u32 {
        Connection::open(file)
            .unwrap()
            .query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0))
            .unwrap()
    };
    let (farm, crashed) = (Farm::new(), Farm::new());
    let (writer, (copied, is_copied)) =
        (Writer::start(farm.folder.open().unwrap().0, |_| {}).unwrap(), std::sync::mpsc::channel());
    writer.submit(rush(100), || {});
    writer.flush();
    // The writer waits for this, so the tables cannot catch up meanwhile.
    let folder = farm.folder.clone();
    writer.submit(rush(200), move || copied.send((folder.read().unwrap(), folder.back_up().unwrap())).unwrap());
    let (read, backup) = is_copied.recv().unwrap();
    assert_eq!(read, rush(200));
    assert!(count(&backup, "recent_figures") > 0, "it was no rush");

    fs::copy(&backup, &crashed.database).unwrap();
    crashed.open().unwrap();
    drop(writer);
    for stopped in [&farm, &crashed] {
        assert_eq!(stopped.folder.read().unwrap(), rush(200));
        let counts = ["recent_figures", "contributions WHERE points = 200"].map(|rows| count(&stopped.database, rows));
        assert_eq!(counts, [0, 8]);
    }
}

#[test]
fn an_account_that_is_deleted_in_a_rush_leaves_nothing() {
    let (farm, key) = (Farm::new(), UpgradeKey { town: TOWN, category: Category::Other, slot: 1 });
    let writer = Writer::start(farm.folder.open().unwrap().0, |_| {}).unwrap();
    let paid =
        |ids: std::ops::RangeInclusive<i64>| Vec::from_iter(ids.map(|id| Record::Contribution(key, AccountId(id), 5)));
    writer.submit(paid(1..=8), || {});
    writer.flush();
    writer.submit(vec![Record::AccountDeleted(AccountId(1))], || {});
    drop(writer);
    assert_eq!(farm.folder.read().unwrap(), paid(2..=8));
}
