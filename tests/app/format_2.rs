//! A world in the second save format, which adds rows of the world and parts of their own for fishing, races and routes.
//!
//! It is `format-1.sqlite` after more play. Never write `format-2.sqlite` again: a new format gets a new fixture.

use super::harness::*;
use crate::protocol::Registration;
use crate::rules::wallet::MAX_POINTS;
use crate::store::{AccountId, Record};

fn open_copy() -> Game {
    Game::from_fixture(include_bytes!("../fixtures/saves/format-2.sqlite"))
}

#[test]
fn the_world_keeps_its_key_and_its_hosts_lists() {
    let mut game = open_copy();
    let ann = game.join("Ann");
    let lists: reply::Hosting = game.ask(ann, request::WatchHosting {});
    assert_eq!(game.latest::<reply::OwnerKey>(ann).key.as_deref(), Some("d521a2f0995bb0c2de7afdfdceeb80c4"));
    assert_eq!([lists.allowed, lists.muted, lists.banned], [["Dot"], ["Bob"], ["Cat"]]);
    assert_eq!(lists.invitation.as_deref(), Some("mqiakug0qqqfthxruxfqjzws"));
}

#[test]
fn a_deleted_accounts_id_is_not_given_again() {
    let mut game = open_copy();
    let fay = game.connect_by_tcp();
    let registration = request::Register { name: "Fay".into(), password: "secret12".into(), mac: String::new() };
    assert_eq!(game.ask::<reply::Registered>(fay, registration).result, Registration::Done);
    let records = game.folder().read().unwrap();
    assert!(records.iter().any(|it| matches!(it, Record::Account(AccountId(6), who) if who.name == "Fay")));
}

#[test]
fn a_player_keeps_its_fish_races_and_route() {
    let mut game = open_copy();
    let ann = game.join("Ann");
    let pages = game.latest::<reply::JournalState>(ann).journal;
    assert_eq!(
        Vec::from_iter(pages.fish.iter().map(|(id, it)| (&id[..], it.caught))),
        [("bubble_carp", 1), ("minnow", 1)]
    );
    assert_eq!(pages.races["meadow_dash"].best, Some(8.95));
    assert_eq!(game.latest::<reply::BakeryState>(ann).bakery.moves_left(), 3);
}

#[test]
fn what_the_town_owes_and_a_spot_that_was_not_reached_are_remembered() {
    let mut game = open_copy();
    let eve = game.join("Eve");
    assert_eq!(game.one::<reply::Refused>(eve).code.as_deref(), Some("astray"));
    game.send(eve, invest(game.upgrade("soda_machine"), 1));
    game.advance(1.0);
    assert_eq!(game.points(eve), MAX_POINTS - 100 + 20);
}
