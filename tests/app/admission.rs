//! Who may make an account, and what a host in the game can do.

use super::harness::*;
use crate::protocol::{EXTENSION_VERSION, LoginResult, Registration};
use crate::rules::hosting::HostAction::{self, *};

fn registration(name: &str) -> request::Register {
    request::Register { name: name.into(), password: "secret12".into(), mac: String::new() }
}

/// Registers as our client does. The error is the refusal's code.
fn register(game: &mut Game, name: &str, invitation: Option<&str>) -> Result<(), String> {
    let who = game.connect_by_tcp();
    game.send(who, request::PrepareLogin { invitation: invitation.map(Into::into), visit: 0, is_reconnecting: false });
    match game.ask::<reply::Registered>(who, registration(name)).result {
        Registration::Done => Ok(()),
        _ => Err(game.one::<reply::Refused>(who).code.unwrap()),
    }
}

fn guest(game: &mut Game, name: &str) -> Who {
    let who = game.connect_by_tcp();
    game.send(who, registration(name));
    game.send(who, log_in(name, "secret12"));
    game.send(who, request::Hello { version: EXTENSION_VERSION });
    who
}

fn host(game: &mut Game) -> Who {
    let host = game.join("Hana");
    game.send(host, request::WatchHosting {});
    host
}

#[track_caller]
fn act(game: &mut Game, host: Who, action: HostAction) -> reply::Hosting {
    game.send(host, request::Moderate { action });
    assert_eq!(game.heard::<reply::Refused>(host), []);
    game.latest(host)
}

fn private_game() -> Game {
    let mut game = Game::new();
    game.world().setup.policy.private = true;
    game.restart(0.0);
    game
}

#[test]
fn a_stranger_gets_so2s_refusal_and_only_our_client_gets_the_cause() {
    let mut game = private_game();
    let plain = game.connect_by_tcp();
    let refused = reply::Registered { result: Registration::NameRefused };
    assert_eq!(game.answers(plain, registration("Ann")), [refused.into()]);
    assert_eq!(register(&mut game, "Ann", None), Err("private".into()));
    assert_eq!(register(&mut game, "Zoë", None), Err("bad-name".into()));
    let host = host(&mut game);
    assert!(!act(&mut game, host, SetPrivate(false)).private);
    assert_eq!(register(&mut game, "Ann", None), Ok(()));
}

#[test]
fn an_allowed_name_outlasts_a_crash_and_makes_one_account() {
    let mut game = private_game();
    let before = host(&mut game);
    assert_eq!(act(&mut game, before, Allow("Ann".into())).allowed, ["Ann"]);
    game.crash(0.0);
    let host = host(&mut game);
    assert_eq!(register(&mut game, "ANN", None), Ok(()));
    game.advance(1.0);
    assert_eq!(game.latest::<reply::Hosting>(host).allowed, [""; 0]);
    act(&mut game, host, Delete("Ann".into()));
    assert_eq!(register(&mut game, "Ann", None), Err("private".into()));
}

#[test]
fn an_invitation_serves_several_friends_and_expires_while_the_world_is_stopped() {
    let mut game = private_game();
    let host = host(&mut game);
    let token = act(&mut game, host, Invite { hours: 2 }).invitation.unwrap();
    game.restart(2.0 * HOUR - 1.0);
    assert_eq!(["Ann", "Bob"].map(|name| register(&mut game, name, Some(&token))), [Ok(()), Ok(())]);
    assert_eq!(register(&mut game, "Cat", Some(&token[1..])), Err("invitation-expired".into()));
    game.restart(2.0);
    assert_eq!(register(&mut game, "Cat", Some(&token)), Err("invitation-expired".into()));
}

#[test]
fn an_address_makes_thirty_two_accounts_a_day() {
    let mut game = Game::new();
    let farmer = game.connect_by_tcp();
    for number in 0..32 {
        let registered = game.ask::<reply::Registered>(farmer, registration(&format!("bot{number}")));
        assert_eq!(registered.result, Registration::Done);
    }
    game.jump(DAY - 1.0);
    assert_eq!(register(&mut game, "Ann", None), Err("too-many-accounts".into()));
    game.jump(1.0);
    assert_eq!(register(&mut game, "Ann", None), Ok(()));
}

#[test]
fn only_the_host_moderates_and_never_to_its_own_exclusion() {
    let mut game = Game::new();
    let (host, ann) = (host(&mut game), guest(&mut game, "Ann"));
    assert_eq!(game.refusal_code(ann, request::Moderate { action: Mute("Hana".into()) }), "not-host");
    assert_eq!(game.refusal_code(ann, request::WatchHosting {}), "not-host");
    assert_eq!(game.heard::<reply::OwnerKey>(ann), []);
    let rename = |to: &str| Rename { name: "Ann".into(), to: to.into() };
    for (action, expected) in [
        (Ban("hana".into()), "host-itself"),
        (Kick("Nobody".into()), "no-such-player"),
        (rename("HANA"), "name-taken"),
        (rename("Änn"), "bad-name"),
        (Say("\u{200B}".into()), "bad-announcement"),
        (Say("a".repeat(101)), "bad-announcement"),
        (Disallow("Bob".into()), "not-allowed"),
    ] {
        assert_eq!(game.refusal_code(host, request::Moderate { action }), expected);
    }
    assert_eq!(game.points(ann), POINTS);
}

#[test]
fn a_mute_follows_the_account_through_a_restart_and_a_new_name() {
    let mut game = Game::new();
    let (before, _) = (host(&mut game), guest(&mut game, "Ann"));
    act(&mut game, before, Mute("ann".into()));
    assert_eq!(act(&mut game, before, Rename { name: "Ann".into(), to: "Anna".into() }).muted, ["Anna"]);
    game.crash(0.0);
    let (host, anna, hello) = (host(&mut game), guest(&mut game, "Anna"), request::Say { text: "Hello".into() });
    assert_eq!(game.refusal_code(anna, hello.clone()), "muted");
    assert_eq!(game.heard::<reply::Said>(host), []);
    act(&mut game, host, Unmute("Anna".into()));
    game.send(anna, hello);
    game.send(host, request::Pong {});
    assert_eq!(game.one::<reply::Said>(host).text, "Hello");
}

#[test]
fn whoever_is_sent_out_is_told_why() {
    let mut game = Game::new();
    let host = host(&mut game);
    let rename: fn(String) -> HostAction = |name| Rename { name, to: "Other".into() };
    for (action, why) in [(rename, "renamed"), (Kick, "kicked"), (Delete, "deleted"), (Ban, "banned")] {
        let who = guest(&mut game, why);
        act(&mut game, host, action(why.into()));
        game.until(|game| game.farewell(who).is_some());
        assert_eq!(game.one::<reply::Refused>(who).code.as_deref(), Some(why));
    }
    assert_eq!(game.latest::<reply::Hosting>(host).banned, ["banned"]);
}

#[test]
fn a_banned_name_leaves_the_lists_and_comes_back_with_the_unban() {
    let mut game = Game::new();
    let (host, ann, upgrade) = (host(&mut game), guest(&mut game, "Ann"), game.upgrade("gum_machine"));
    game.send(ann, invest(upgrade, 1));
    for (action, listed) in [(Ban("Ann".into()), 0), (Unban("Ann".into()), 1)] {
        act(&mut game, host, action);
        game.send(host, request::AskContributors { upgrade });
        assert_eq!(game.latest::<reply::Contributors>(host).top.len(), listed);
    }
}

#[test]
fn a_banned_or_deleted_name_leaves_the_lists_that_are_being_looked_at() {
    for action in [Ban("Ann".into()), Delete("Ann".into())] {
        let mut game = Game::modded(r#"(races: {"meadow_dash": (start: 2200, checkpoints: [(2200, 580)])})"#);
        let (host, ann, bob) = (host(&mut game), guest(&mut game, "Ann"), game.join("Bob"));
        let upgrade = game.upgrade("gum_machine");
        game.send(ann, invest(upgrade, 1));
        [ann, bob].into_iter().for_each(|who| game.enter(who, MEADOW));
        game.send(ann, request::StartRace { race: "meadow_dash".into() });
        game.send(ann, request::FinishRace { tape: vec![0].into() });
        game.enter(host, TOWN);
        game.send(host, request::AskContributors { upgrade });
        let shows_ann = |game: &Game| {
            [
                game.latest::<reply::Richest>(host).name == "Ann",
                game.latest::<reply::Contributors>(host).top.iter().any(|line| line.name == "Ann"),
                game.latest::<reply::RaceBoard>(bob).best.iter().any(|line| line.name == "Ann"),
            ]
        };
        assert_eq!(shows_ann(&game), [true; 3]);
        act(&mut game, host, action);
        assert_eq!(shows_ann(&game), [false; 3]);
    }
}

#[test]
fn an_account_deleted_while_its_password_is_checked_is_not_entered() {
    let mut game = Game::new();
    let host = host(&mut game);
    register(&mut game, "Ann", None).unwrap();
    let ann = game.connect_by_tcp();
    game.send(ann, request::Pong {});
    // The deletion is handled either before the login or during its hash, and the answer is the same.
    game.queue(ann, log_in("Ann", "secret12"));
    std::thread::sleep(std::time::Duration::from_millis(50));
    act(&mut game, host, Delete("Ann".into()));
    game.send(ann, request::Pong {});
    assert_eq!(game.one::<reply::LoggedIn>(ann).result, LoginResult::NoSuchAccount);
}

#[test]
fn a_clock_that_is_briefly_fast_neither_prolongs_an_invitation_nor_ends_one() {
    let mut game = private_game();
    let host = host(&mut game);
    let older = act(&mut game, host, Invite { hours: 3 }).invitation.unwrap();
    game.queue(host, request::Moderate { action: Invite { hours: 1 } });
    let world = game.world();
    world.server.step(crate::server::Reading { wall: world.wall + 365.0 * DAY, steady: world.wall });
    game.jump(0.0);
    let newer = game.latest::<reply::Hosting>(host).invitation.unwrap();
    game.jump(2.0 * HOUR);
    assert_eq!(register(&mut game, "Ann", Some(&newer)), Err("invitation-expired".into()));
    assert_eq!(register(&mut game, "Ann", Some(&older)), Ok(()));
}
