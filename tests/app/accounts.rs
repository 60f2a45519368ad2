//! Registering and logging in over TCP, and what can be done without.

use super::harness::*;
use crate::protocol::testing::random_requests;
use crate::protocol::{LoginResult, Registration};
use crate::store::{Order, Record};

fn register(game: &mut Game, name: &str, password: &str) -> Registration {
    let (who, name, password) = (game.connect_by_tcp(), name.into(), password.into());
    game.ask::<reply::Registered>(who, request::Register { name, password, mac: String::new() }).result
}

fn try_to(game: &mut Game, log_in: request::LogIn) -> LoginResult {
    let who = game.connect_by_tcp();
    game.ask::<reply::LoggedIn>(who, log_in).result
}

#[test]
fn only_the_password_opens_an_account_and_only_its_hash_is_kept() {
    let mut game = Game::new();
    assert_eq!(register(&mut game, "Ann", "secret12"), Registration::Done);
    for (name, password) in [("aNN", "secret34"), ("no", "secret12"), ("A B C", "secret12"), ("Bob", "short")] {
        assert_eq!(register(&mut game, name, password), Registration::NameRefused, "{name}");
    }
    game.crash(0.0);
    assert_eq!(try_to(&mut game, log_in("Bob", "secret12")), LoginResult::NoSuchAccount);
    assert_eq!(try_to(&mut game, log_in("Ann", "Secret12")), LoginResult::WrongPassword);
    let old = request::LogIn { version: "0.105".into(), ..log_in("Ann", "secret12") };
    assert_eq!(try_to(&mut game, old), LoginResult::WrongVersion);
    assert!(matches!(try_to(&mut game, log_in("ann", "secret12")), LoginResult::Accepted { .. }));
    assert_eq!(try_to(&mut game, log_in("Ann", "secret12")), LoginResult::AlreadyOnline);
    let saved = format!("{:?}", game.folder().read().unwrap());
    assert!(saved.contains("$argon2id$") && !saved.contains("secret12"));
}

#[test]
fn an_account_from_solo_play_cannot_be_entered_over_tcp() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    game.send(ann, request::LogOut {});
    assert_eq!(try_to(&mut game, log_in("Ann", "")), LoginResult::WrongPassword);
    assert_eq!(register(&mut game, "Ann", "secret12"), Registration::NameRefused);
}

#[test]
fn requests_sent_behind_a_login_wait_for_it_and_keep_their_order() {
    let mut game = Game::new();
    let ann = game.connect_by_tcp();
    game.queue(ann, request::Register { name: "Ann".into(), password: "secret12".into(), mac: String::new() });
    game.queue(ann, log_in("Ann", "secret12"));
    (0..100).for_each(|_| game.queue(ann, request::SaveSpot {}));
    game.send(ann, request::Say { text: "Done".into() });
    let heard = game.everything(ann);
    assert!(matches!(heard[..], [Reply::Registered(_), Reply::LoggedIn(_), .., Reply::SpotSaved(_), Reply::Said(_)]));
    assert_eq!(heard.iter().filter(|reply| matches!(reply, Reply::SpotSaved(_))).count(), 100);
}

#[test]
fn no_request_works_before_login() {
    let mut game = Game::built("()", |world| world.sandbox());
    let (ann, stranger) = (game.join("Ann"), game.connect());
    game.everything(ann);
    let saved = game.folder().read().unwrap();
    let needs_login =
        |request: &Request| !matches!(request, Request::Register(_) | Request::LogIn(_) | Request::Echo(_));
    random_requests(2).filter(needs_login).take(1000).for_each(|request| game.queue(stranger, request));
    game.send(stranger, request::Pong {});
    assert_eq!([game.everything(stranger), game.everything(ann)], [[], []]);
    assert_eq!((game.folder().read().unwrap(), game.farewell(stranger)), (saved, None));
    game.send(ann, request::Say { text: "Psst".into() });
    assert_eq!(game.everything(stranger), []);
}

#[test]
fn a_player_cannot_log_in_again_as_another() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    assert_eq!(game.answers(ann, log_in("Bob", "")), []);
    assert_eq!(game.folder().read().unwrap().iter().filter(|it| matches!(it, Record::Account(..))).count(), 1);
}

#[test]
fn a_banned_player_is_told_so_and_kept_out() {
    let mut game = Game::new();
    register(&mut game, "Ann", "secret12");
    let ann = game.connect_by_tcp();
    game.send(ann, log_in("Ann", "secret12"));
    game.send(ann, request::Hello { version: 1 });
    game.folder().place_order(&Order::Ban { player: "ann".into(), banned: true }).unwrap();
    game.until(|game| game.farewell(ann).is_some());
    assert_eq!(game.one::<reply::Refused>(ann).reason, "This account has been banned.");
    assert_eq!(try_to(&mut game, log_in("Ann", "secret12")), LoginResult::Banned);
}
