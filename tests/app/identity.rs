//! A world's key, the encrypted link, and who may take a slime over. The client's side is in `client/session/tests`.

use super::harness::*;
use crate::protocol::{EXTENSION_VERSION, LoginResult};
use crate::server::{stored_owner, stored_owner_key};
use crate::store::Order;

fn arrive(game: &mut Game, password: &str, visit: u64, is_reconnecting: bool) -> (Who, LoginResult) {
    let (who, _) = game.connect_encrypted();
    game.send(who, request::PrepareLogin { invitation: None, visit, is_reconnecting });
    let result = game.ask::<reply::LoggedIn>(who, log_in("Ann", password)).result;
    game.send(who, request::Hello { version: EXTENSION_VERSION });
    (who, result)
}

fn is_accepted((_, result): (Who, LoginResult)) -> bool {
    matches!(result, LoginResult::Accepted { .. })
}

#[test]
fn a_world_keeps_its_key_through_a_crash_and_shares_it_with_no_world_of_the_same_seed() {
    let mut game = Game::new();
    let (_, key) = game.connect_encrypted();
    game.crash(0.0);
    assert_eq!(game.connect_encrypted().1, key);
    assert_ne!(Game::new().connect_encrypted().1, key);
}

#[test]
fn encrypted_and_plain_clients_meet_on_one_port() {
    let mut game = Game::new();
    let (ann, bob) = (game.connect_encrypted().0, game.connect_by_tcp());
    for (who, name) in [(ann, "Ann"), (bob, "Bob")] {
        game.send(who, request::Register { name: name.into(), password: "secret12".into(), mac: String::new() });
        game.send(who, log_in(name, "secret12"));
    }
    game.send(ann, request::Hello { version: EXTENSION_VERSION });
    let digest = game.one::<reply::Mods>(ann).mods.remove(0).digest;
    let part = game.ask::<reply::ModPart>(ann, request::FetchMod { digest, offset: 0 });
    assert_eq!(part.bytes.len(), crate::protocol::MOD_PART_BYTES);
    game.send(ann, request::Say { text: "Hello".into() });
    assert_eq!(game.ask::<reply::Status>(bob, request::AskStatus {}).players, 2);
    assert_eq!(game.one::<reply::Said>(bob).text, "Hello");
}

#[test]
fn a_join_takes_a_slime_over_and_a_reconnection_only_from_itself() {
    let mut game = Game::new();
    let stranger = game.connect_by_tcp();
    game.send(stranger, request::Register { name: "Ann".into(), password: "secret12".into(), mac: String::new() });
    let (stale, _) = arrive(&mut game, "secret12", 1, false);
    game.send(stale, invest(game.upgrade("gum_machine"), 1));
    assert_eq!(arrive(&mut game, "secret13", 1, true).1, LoginResult::WrongPassword);
    assert_eq!(arrive(&mut game, "secret12", 2, true).1, LoginResult::AlreadyOnline);
    assert_eq!(game.points(stale), POINTS - 100);

    let (fresh, _) = arrive(&mut game, "secret12", 1, true);
    assert_eq!(game.profile(fresh).points, POINTS - 100);
    assert!(is_accepted(arrive(&mut game, "secret12", 2, false)));
    for replaced in [stale, fresh] {
        game.until(|game| game.farewell(replaced).is_some());
        assert_eq!(game.latest::<reply::Refused>(replaced).code.as_deref(), Some("replaced"));
    }
}

#[test]
fn an_owners_key_opens_that_one_slime_until_it_is_given_a_password() {
    let mut game = Game::new();
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join(name));
    let [anns, bobs] = [ann, bob].map(|who| game.ask::<reply::OwnerKey>(who, request::WatchHosting {}));
    let (key, records) = (anns.key.unwrap(), game.folder().read().unwrap());
    assert_eq!(stored_owner_key(&records, anns.world, "ann"), Some(key.clone()));
    assert_eq!(stored_owner_key(&records, Game::new().connect_encrypted().1, "ann"), None);
    assert_eq!(arrive(&mut game, &key, 1, false).1, LoginResult::AlreadyOnline, "the host's game is never replaced");

    game.restart(0.0);
    assert_eq!(arrive(&mut game, &bobs.key.unwrap(), 1, false).1, LoginResult::WrongPassword);
    let (guest, _) = arrive(&mut game, &key, 1, false);
    assert_eq!(game.profile(guest).name, "Ann");
    let hash = crate::server::hash_password("secret12").unwrap();
    game.world().server.order(Order::SetPassword { player: "Ann".into(), hash });
    game.until(|game| game.farewell(guest).is_some());
    assert_eq!(arrive(&mut game, &key, 1, false).1, LoginResult::WrongPassword);
}

#[test]
fn a_client_of_the_first_version_is_sent_nothing_of_the_second() {
    let mut game = Game::new();
    let (old, new) = (game.join_plain("Old"), game.join("New"));
    assert_eq!(game.ask::<reply::Welcome>(old, request::Hello { version: 1 }).version, 1);
    assert_eq!(game.answers(old, request::WatchHosting {}), []);
    game.send(new, request::Moderate { action: crate::rules::hosting::HostAction::Say("Tea time".into()) });
    assert_eq!([old, new].map(|who| game.one::<reply::Said>(who).text), ["[Host] Tea time", "Tea time"]);
}

#[test]
fn an_owner_is_still_the_owner_once_it_has_a_password() {
    let mut game = Game::new();
    let friend = game.connect_by_tcp();
    game.send(friend, request::Register { name: "Bob".into(), password: "secret12".into(), mac: String::new() });
    game.join("Ann");
    for player in ["Bob", "Ann", "Ann"] {
        let hash = crate::server::hash_password("secret13").unwrap();
        game.world().server.order(Order::SetPassword { player: player.into(), hash });
        game.jump(0.0);
        assert_eq!(stored_owner(&game.folder().read().unwrap()).as_deref(), Some("Ann"));
    }
}
