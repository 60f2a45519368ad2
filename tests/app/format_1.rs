//! A world in the first save format, with every feature used, must open for ever with nothing lost.
//!
//! Never write `format-1.sqlite` again: a new format gets a new fixture beside it.

use std::fs;

use serde::Serialize;
use serde_json::Value;

use super::harness::*;
use crate::protocol::{LoginResult, Offers, Tracks};
use crate::rules::bag::Look;
use crate::rules::catalog::Rgb;
use crate::server::Server;
use crate::store::Record;

const WORLD: &[u8] = include_bytes!("../fixtures/saves/format-1.sqlite");
const RECORDS: &str = include_str!("../fixtures/saves/format-1.txt");

fn read_copy() -> Vec<Record> {
    let saves = tempfile::tempdir().unwrap();
    fs::create_dir(saves.path().join("old")).unwrap();
    fs::write(saves.path().join("old/world.sqlite"), WORLD).unwrap();
    let folder = Server::folder(saves.path(), "old").unwrap();
    folder.open().and_then(|_upgraded| folder.read()).unwrap()
}

/// Checks that Ann is told each of these fields of a part, or else all of them, just as they were saved.
#[track_caller]
fn assert_told(name: &str, told: impl Serialize, only: &[&str]) {
    let saved = read_copy().into_iter().find_map(|record| match record {
        Record::Part { account, part, json } if account.0 == 1 && part == name => serde_json::from_str(&json).ok(),
        _ => None,
    });
    let (Some(Value::Object(saved)), told) = (saved, json!(told)) else { panic!("no {name} was saved") };
    for (field, value) in saved.iter().filter(|(field, _)| only.is_empty() || only.contains(&field.as_str())) {
        assert_eq!(told[field], *value, "{name}.{field}");
    }
}

#[test]
fn every_record_reads_as_it_was_written() {
    let read: Vec<_> = read_copy().iter().map(|record| format!("{record:?}")).collect();
    // The list names each record as the first release's code did.
    let listed = RECORDS.replace("Shelf(", "ShopSlot(").replace("Shelf {", "SlotSales {");
    assert_eq!(read, listed.lines().collect::<Vec<_>>());
}

#[test]
fn a_player_is_told_all_that_it_had() {
    let mut game = Game::from_fixture(WORLD);
    let (ann, content) = (game.join("Ann"), game.content());
    let profile = game.profile(ann);
    assert_eq!((profile.points, profile.room, profile.at), (4_977_082, TOWN, (160, 300)));
    assert_eq!(profile.look, Look { outfit: 2, acs1: 1, acs2: 0 });
    assert_told("slime", json!({ "bag": profile.bag, "emotes": profile.emotes }), &["bag", "emotes"]);
    assert_eq!(game.one::<reply::Tints>(ann).tints, [(profile.pid, Rgb([255, 143, 184]))]);
    assert_eq!(game.one::<reply::CoinsTaken>(ann).indices, [2, 5]);
    assert_eq!(game.heard::<reply::WelcomeBack>(ann), []);

    assert_told("hero", game.hero(ann), &[]);
    assert_told("journal", game.latest::<reply::JournalState>(ann).journal, &[]);
    assert_told("haven", game.one::<reply::HavenState>(ann).haven, &[]);
    assert_told("enhancement", game.one::<reply::EnhancementState>(ann).enhancement, &[]);
    let bakery = game.latest::<reply::BakeryState>(ann).bakery;
    let timeless = ["buildings", "upgrades", "levels", "unlock_time", "lumps_spent", "prizes_paid", "last_order_day"];
    assert_told("bakery", &bakery, &timeless);
    assert_eq!((bakery.moves_left(), (bakery.state(content.economy()).bank / 1000.0).floor()), (3, 1839.0));
}

#[test]
fn the_town_is_as_it_was_left() {
    let mut game = Game::from_fixture(WORLD);
    let (ann, gum) = (game.join("Ann"), game.upgrade("gum_machine"));
    let upgrades = game.one::<reply::Funded>(ann).upgrades;
    assert_eq!(upgrades.iter().filter(|upgrade| upgrade.funding.complete).count(), 7);
    assert_eq!(upgrades.iter().map(|upgrade| upgrade.funding.paid).sum::<u32>(), 23_700);
    let top = game.ask::<reply::Contributors>(ann, request::AskContributors { upgrade: gum }).top;
    assert_eq!(top.iter().map(|line| (&*line.name, line.score)).collect::<Vec<_>>(), [("Ann", 900.0), ("Bob", 100.0)]);
    assert_eq!(game.one::<reply::Revealed>(ann).object, 1);

    game.enter(ann, ITEM_SHOP);
    assert!(matches!(game.latest::<reply::Offered>(ann).offers, Offers::Single(5, _)));
    game.enter(ann, TOWN_HALL);
    assert_eq!(game.one::<reply::SongChosen>(ann).song, game.content().music_changers[&TOWN_HALL].day.2);
    assert_eq!(game.ask::<reply::TracksListed>(ann, request::AskTracks {}).tracks, Tracks::CoolingDown);
    game.enter(ann, WARP_CENTER);
    assert_eq!(game.ask::<reply::Warps>(ann, request::AskWarps { list: 3 }).entries[0].0, 1);
    game.enter(ann, MEADOW);
    assert_eq!(game.one::<reply::RaceBoard>(ann).best[0].score, 8.95);
}

#[test]
fn passwords_bans_and_waiting_orders_still_hold() {
    let mut game = Game::from_fixture(WORLD);
    let (bob, cat) = (game.connect_by_tcp(), game.connect());
    game.send(bob, log_in("Bob", "secret12"));
    assert_eq!(game.profile(bob).points, 4_999_800 + 25);
    assert_eq!(game.ask::<reply::LoggedIn>(cat, log_in("Cat", "")).result, LoginResult::Banned);
}

#[test]
fn what_has_moved_to_a_part_of_its_own_survives_being_saved_there() {
    let mut game = Game::from_fixture(WORLD);
    game.join("Ann");
    game.restart(0.0);
    let ann = game.join("Ann");
    assert_told("journal", game.latest::<reply::JournalState>(ann).journal, &["fish", "races"]);
    assert_eq!(game.latest::<reply::BakeryState>(ann).bakery.moves_left(), 3);
    let saved = |name: &str| {
        game.folder().read().unwrap().into_iter().find_map(|record| match record {
            Record::Part { account, part, json } if account.0 == 1 && part == name => json.parse::<Value>().ok(),
            _ => None,
        })
    };
    assert_told("journal", json!({ "fish": saved("fishing"), "races": saved("races") }), &["fish", "races"]);
    assert_eq!(saved("journal").unwrap().get("fish"), None);
    assert_eq!(saved("route").unwrap().as_array().unwrap().len(), 3);
}
