//! What players see of each other, and what a plain client is spared.

use super::harness::*;
use crate::protocol::testing::random_requests;
use crate::protocol::{BuyFailure, Message, Motion, Passage, Whereabouts};
use crate::rules::catalog::Rgb;

#[test]
fn comings_and_goings_reach_those_they_concern() {
    let mut game = Game::new();
    let (ann, bob) = (game.join_plain("Ann"), game.join_plain("Bob"));
    let pid = game.profile(bob).pid;
    assert_eq!(game.one::<reply::Met>(ann).who.whereabouts, Whereabouts::LoggedIn(TOWN));
    assert_eq!(game.one::<reply::Met>(bob).who.name, "Ann");
    game.send(bob, request::Steer { motion: Motion::AirLeft });
    game.enter(bob, MEADOW);
    game.send(bob, request::Steer { motion: Motion::AirRight });
    game.send(bob, request::Say { text: "Anyone?".into() });
    game.send(bob, request::LogOut {});
    let seen: [Reply; 3] = [
        reply::Steered { pid, motion: Motion::AirLeft }.into(),
        reply::Passed { pid, passage: Passage::Left }.into(),
        reply::LoggedOut { pid }.into(),
    ];
    assert!(game.everything(ann).ends_with(&seen));
}

#[test]
fn chat_is_tidied_cut_and_paced() {
    let mut game = Game::new();
    let (ann, bob) = (game.join("Ann"), game.join_plain("Bob"));
    for text in [" \n", &format!("\u{1b}{}", "a".repeat(150))] {
        game.send(ann, request::Say { text: text.into() });
    }
    assert_eq!(game.one::<reply::Said>(bob).text, "a".repeat(100));
    (0..12).for_each(|_| game.send(ann, request::Say { text: "Hi".into() }));
    assert_eq!([game.heard::<reply::Said>(bob).len(), game.heard::<reply::Refused>(ann).len()], [9, 3]);
    game.advance(1.1);
    game.ask::<reply::Said>(ann, request::Say { text: "Phew".into() });
}

#[test]
fn a_colour_is_remembered_and_shown_to_newcomers() {
    let mut game = Game::new();
    let (ann, tint) = (game.join("Ann"), Rgb([1, 2, 3]));
    game.send(ann, request::SetTint { tint });
    game.crash(0.0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    assert_eq!(game.one::<reply::Tints>(bob).tints, [(game.profile(ann).pid, tint)]);
}

#[test]
fn the_sign_names_the_richest_even_when_away() {
    let mut game = Game::new();
    let ann = game.join_plain("Ann");
    game.send(ann, request::TakeCoin { index: 1 });
    game.send(ann, request::LogOut {});
    let bob = game.join_plain("Bob");
    assert_eq!(game.one::<reply::Richest>(bob), reply::Richest { name: "Ann".into(), points: POINTS + 1 });
    [1, 2].into_iter().for_each(|index| game.send(bob, request::TakeCoin { index }));
    assert_eq!(game.ask::<reply::Richest>(bob, request::SaveSpot {}).name, "Bob");
}

#[test]
fn a_plain_client_is_never_sent_the_extension_whatever_anyone_does() {
    let mut game = Game::built("()", |world| world.sandbox());
    let (ann, bob) = (game.join("Ann"), game.join_plain("Bob"));
    let stays = |request: &Request| !matches!(request, Request::Hello(_) | Request::LogOut(_));
    for (turn, request) in random_requests(1).filter(stays).take(1000).enumerate() {
        game.queue(ann, request.clone());
        game.queue(bob, request);
        game.advance(if turn % 10 == 0 { 0.1 } else { 0.0 });
    }
    let heard = game.everything(bob);
    assert!(heard.len() > 100 && game.everything(ann).iter().any(Reply::is_extension));
    assert_eq!(heard.iter().find(|reply| reply.is_extension() || matches!(reply, Reply::Welcome(_))), None);
}

/// Ann and Bob, on a server with 933 connections, where news lingers for 50 ms.
fn crowded() -> (Game, Who, Who) {
    let mut game = Game::new();
    let (ann, bob) = (game.join_plain("Ann"), game.join_plain("Bob"));
    (2..933).for_each(|_| _ = game.connect());
    game.send(ann, request::Pong {});
    game.everything(ann);
    (game, ann, bob)
}

#[test]
fn on_a_crowded_server_news_leaves_in_bunches() {
    let (mut game, ann, bob) = crowded();
    for motion in [Motion::AirLeft, Motion::AirRight] {
        game.send(bob, request::Steer { motion });
        game.jump(0.024);
        assert_eq!(game.everything(ann), []);
    }
    game.jump(0.003);
    let motions: Vec<_> = game.heard::<reply::Steered>(ann).into_iter().map(|steered| steered.motion).collect();
    assert_eq!(motions, [Motion::AirLeft, Motion::AirRight]);
}

#[test]
fn neither_a_reply_nor_a_shutdown_overtakes_lingering_news() {
    let (mut game, ann, bob) = crowded();
    let steered: Reply = reply::Steered { pid: game.profile(bob).pid, motion: Motion::AirLeft }.into();
    game.send(bob, request::Steer { motion: Motion::AirLeft });
    game.queue(ann, request::SaveSpot {});
    game.jump(0.0);
    let heard = game.everything(ann);
    assert!(heard[0] == steered && heard.contains(&reply::SpotSaved {}.into()), "{heard:?}");
    game.send(bob, request::Steer { motion: Motion::AirLeft });
    game.restart(0.0);
    assert_eq!(game.everything(ann), [steered, reply::Closing {}.into()]);
}

#[test]
fn a_shop_sells_a_conditional_slot_only_to_those_it_holds_for() {
    let mut game = Game::modded(
        r#"(rooms: {42: (things: {"lever": (x: 500, effects: [Set("member")])})},
            shops: {46: (slots: {2: (when: Flag("member"))})})"#,
    );
    let ann = game.join("Ann");
    let plain = game.join_plain("Old");
    game.send(ann, request::UseThing { thing: "lever".into() });
    let bob = game.join("Bob");
    [ann, bob, plain].into_iter().for_each(|who| game.enter(who, ITEM_SHOP));
    game.advance(0.2);
    assert_eq!(game.ask::<reply::Bought>(ann, request::Buy { slot: 2 }).goods, 2);
    for who in [bob, plain] {
        assert_eq!(
            game.ask::<reply::BuyFailed>(who, request::Buy { slot: 2 }).failure,
            BuyFailure::SoldOut { slot: 2 }
        );
    }
}
