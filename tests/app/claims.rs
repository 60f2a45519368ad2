//! What a client claims is paid only as far as it can be true, and nothing that was paid for is lost.

use super::harness::*;
use crate::protocol::{Counted, FightResult, PointsTotal, Spectacle};
use crate::rules::catalog::Effect;
use crate::rules::ids::{RoomId, WarpList};
use crate::rules::place::Place;
use crate::rules::wallet::MAX_POINTS;

const OLD_WARP_CENTER: RoomId = RoomId(127);

fn is_paid(game: &mut Game, who: Who, index: u8) -> bool {
    matches!(game.ask::<reply::Points>(who, request::TakeCoin { index }).total, PointsTotal::Chiming { .. })
}

/// Claims every coin of the town from left to right, `pause` seconds apart. Returns the x of each that was paid.
fn sweep(game: &mut Game, who: Who, pause: f64) -> Vec<f32> {
    let coins = game.content().rooms[&TOWN].coins.clone();
    let paid = (1..).zip(coins).filter(|(index, _)| {
        game.jump(pause);
        is_paid(game, who, *index)
    });
    paid.map(|(_, (x, ..))| x).collect()
}

#[test]
fn a_slime_that_stands_still_gets_the_coins_beside_it_and_one_that_takes_its_time_gets_all() {
    let mut game = Game::new();
    game.jump(60.0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    assert_eq!(sweep(&mut game, ann, 0.0), [1140.0]);
    assert_eq!(game.latest::<reply::CoinsTaken>(ann).indices, [20], "the others are back on her screen");
    game.jump(HOUR);
    let after_a_wait = sweep(&mut game, ann, 0.0);
    assert!(!after_a_wait.is_empty() && after_a_wait.iter().all(|x| *x < 600.0), "{after_a_wait:?}");
    assert_eq!(sweep(&mut game, bob, 1.5).len(), game.content().rooms[&TOWN].coins.len());
}

#[test]
fn claiming_to_be_at_a_coin_does_not_put_a_slime_there() {
    let mut game = Game::new();
    let (ann, at_the_coin) = (game.join("Ann"), Place::on_ground(TOWN, 3420.0));
    game.send(ann, request::Stop { at: (at_the_coin.x, at_the_coin.y) });
    assert!(!is_paid(&mut game, ann, 40));
    game.send(ann, request::Enter { place: at_the_coin });
    assert!(!is_paid(&mut game, ann, 40));
    game.enter(ann, TOWN_HALL);
    game.send(ann, request::Enter { place: at_the_coin });
    assert!(!is_paid(&mut game, ann, 40));
    game.jump(5.0);
    assert!(is_paid(&mut game, ann, 40));
}

#[test]
fn nor_does_saving_that_claim_and_coming_back_to_it() {
    for by_wing in [false, true] {
        let mut game = Game::new();
        let (mut ann, place) = (game.join("Ann"), Place::on_ground(TOWN, 3420.0));
        game.send(ann, request::Stop { at: (place.x, place.y) });
        game.send(ann, request::SaveSpot {});
        if by_wing {
            game.ask::<reply::ItemUsed>(ann, request::UseItem { slot: 1, at: Some((0, 0)), direction: None });
            game.send(ann, request::Enter { place });
        } else {
            game.send(ann, request::LogOut {});
            ann = game.join("Ann");
        }
        assert!(!is_paid(&mut game, ann, 40));
        game.jump(10.0);
        assert!(is_paid(&mut game, ann, 40));
    }
}

#[test]
fn gum_that_speeds_a_slime_up_is_allowed_for() {
    let mut game = Game::modded("(game: (items: [27]), items: {27: (effect: Gum((speed: 4, seconds: 30)))})");
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.send(ann, request::UseItem { slot: 1, at: Some((0, 0)), direction: None });
    game.jump(2.0);
    assert_eq!([ann, bob].map(|who| is_paid(&mut game, who, 40)), [true, false]);
}

fn with_the_cave_open() -> Game {
    let mut game = Game::modded(r#"(zones: {"cave": (rank: 0)})"#);
    let backer = game.join("Backer");
    game.fund(backer, Effect::Warp { room: WARP_CENTER, list: WarpList::Fields, slot: 1 });
    game
}

/// Whether a fight starts, and whether that coin is paid, given plenty of time.
fn earns(game: &mut Game, who: Who, coin: u8) -> [bool; 2] {
    game.heard::<reply::DuelStarted>(who);
    game.jump(50.0);
    [!game.heard::<reply::DuelStarted>(who).is_empty(), is_paid(game, who, coin)]
}

#[test]
fn a_warps_destination_pays_only_those_who_paid_the_fare_this_time() {
    let mut game = with_the_cave_open();
    let ann = game.join("Ann");
    game.enter(ann, CAVE);
    assert_eq!(game.one::<reply::Refused>(ann).code.as_deref(), Some("astray"));
    assert_eq!(earns(&mut game, ann, 1), [false; 2]);
    game.warp(ann, WarpList::Fields, 1);
    assert_eq!(earns(&mut game, ann, 1), [true; 2]);
    game.enter(ann, TOWN);
    game.enter(ann, CAVE);
    assert_eq!(earns(&mut game, ann, 2), [false; 2]);
}

#[test]
fn a_fare_is_not_lost_by_taking_a_door_before_the_warp_is_heard_of() {
    let mut game = with_the_cave_open();
    let ann = game.join("Ann");
    game.enter(ann, WARP_CENTER);
    let place = game.ask::<reply::Warped>(ann, request::Warp { list: WarpList::Fields as u8, slot: 1 }).to;
    game.enter(ann, TOWN);
    game.send(ann, request::Enter { place });
    assert_eq!(earns(&mut game, ann, 1), [true; 2]);
}

#[test]
fn a_saved_spot_leads_back_only_to_a_room_that_was_paid_for() {
    for has_paid in [false, true] {
        let mut game = with_the_cave_open();
        let ann = game.join_plain("Ann");
        if has_paid {
            game.warp(ann, WarpList::Fields, 1)
        } else {
            game.enter(ann, CAVE)
        }
        game.send(ann, request::SaveSpot {});
        game.send(ann, request::Hello { version: 1 });
        assert_eq!(earns(&mut game, ann, 1), [has_paid; 2], "after a late hello");
        game.crash(0.0);
        let ann = game.join("Ann");
        assert_eq!(earns(&mut game, ann, 2), [has_paid; 2], "after logging in");
        game.enter(ann, TOWN);
        let wing = game.ask::<reply::ItemUsed>(ann, request::UseItem { slot: 1, at: Some((0, 0)), direction: None });
        let Spectacle::WingTo(place) = wing.spectacle else { panic!("{wing:?}") };
        game.send(ann, request::Enter { place });
        assert_eq!(earns(&mut game, ann, 3), [has_paid; 2], "after a wing");
    }
}

#[test]
fn the_second_towns_warps_do_not_save_the_fare_to_it() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    game.fund(ann, Effect::Warp { room: WARP_CENTER, list: WarpList::City, slot: 1 });
    game.fund(ann, Effect::Warp { room: OLD_WARP_CENTER, list: WarpList::Fields, slot: 1 });
    let (before, onwards) = (game.points(ann), request::Warp { list: WarpList::Fields as u8, slot: 1 });
    game.enter(ann, OLD_WARP_CENTER);
    assert_eq!((game.refusal_code(ann, onwards.clone()), game.points(ann)), ("astray".into(), before));
    game.warp(ann, WarpList::City, 1);
    game.enter(ann, OLD_WARP_CENTER);
    game.ask::<reply::Warped>(ann, onwards);
}

#[test]
fn logging_in_again_is_no_quicker_than_resting() {
    let mut game = Game::modded("(hero: (heal_seconds: 5))");
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    game.send(ann, request::SaveSpot {});
    game.wait_for::<reply::DuelEnded>(ann);
    game.send(ann, request::LogOut {});
    let ann = game.join("Ann");
    game.advance(4.5);
    assert_eq!(game.heard::<reply::DuelStarted>(ann), []);
    game.advance(0.6);
    game.one::<reply::DuelStarted>(ann);
}

#[test]
fn what_a_full_wallet_and_bank_cannot_be_paid_for_stays_in_the_bag() {
    let goods = "(bank: (most_points: 0), game: (items: [1, 1, 5]), items: {1: (price: 30), 5: (effect: Points(50))})";
    let mut game = Game::built(goods, |world| world.starting_points(MAX_POINTS - 15));
    let (ann, sale) = (game.join("Ann"), |slots: &[u8]| request::Sell { kind: 2, slots: Counted(slots.to_vec()) });
    assert_eq!(game.refusal_code(ann, sale(&[1, 2])), "bank-full");
    assert_eq!(game.one::<reply::Sold>(ann).earned, 0);
    assert_eq!(game.refusal_code(ann, request::UseItem { slot: 3, at: None, direction: None }), "wallet-full");
    let put_back = game.heard::<reply::Bought>(ann).into_iter().map(|it| (it.slot, it.goods, it.price));
    assert_eq!(Vec::from_iter(put_back), [(1, 1, 0), (2, 1, 0), (3, 5, 0)], "clients empty a slot as they ask");
    assert_eq!(game.ask::<reply::Sold>(ann, sale(&[2])).earned, 10);
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!((&game.profile(ann).bag.items[..3], game.points(ann)), (&[1, 0, 5][..], MAX_POINTS - 5));
}

#[test]
fn only_the_fish_that_the_wallet_has_room_for_are_sold() {
    let mut game = Game::modded(r#"(fishing: (fish: {"minnow": (price: 2000000)}))"#);
    let ann = game.veteran("Ann", json!({ "fishing": { "minnow": { "caught": 3, "unsold": 3 } } }));
    assert_eq!(game.refusal_code(ann, request::SellFish {}), "wallet-full");
    let unsold = game.latest::<reply::JournalState>(ann).journal.fish["minnow"].unsold;
    assert_eq!((unsold, game.points(ann)), (1, POINTS + 4_000_000));
}

#[test]
fn winnings_that_do_not_fit_are_owed_and_paid_when_there_is_room() {
    let mut game = Game::built("()", |world| world.starting_points(MAX_POINTS - 5));
    let ann = game.join("Ann");
    assert_eq!(game.refusal_code(ann, request::TakeCoin { index: 22 }), "points-owed");
    assert_eq!(game.points(ann), MAX_POINTS);
    game.restart(0.0);
    let ann = game.join("Ann");
    game.send(ann, invest(game.upgrade("gum_machine"), 1));
    game.advance(1.0);
    assert_eq!(game.points(ann), MAX_POINTS - 5 + 20 - 100);
}

#[test]
fn a_bounty_too_large_to_count_is_a_full_wallet() {
    let mut game = Game::modded(r#"(zones: {"meadow": (health: (base: 1), bounty: (base: 1e10))})"#);
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    let result = game.wait_for::<reply::DuelEnded>(ann).result;
    assert!(matches!(result, FightResult::Won { points: MAX_POINTS, .. }), "{result:?}");
}

#[test]
fn chat_cannot_turn_break_or_hide_its_line() {
    let mut game = Game::new();
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    for text in ["\u{202E}olleh", "one\u{2028}Host: two", "\u{200B}\u{3164}", "\u{1B}[2J\u{2066}hi"] {
        game.send(ann, request::Say { text: text.into() });
    }
    let heard: Vec<_> = game.heard::<reply::Said>(bob).into_iter().map(|said| said.text).collect();
    assert_eq!(heard, ["olleh", "one Host: two", "[2Jhi"]);
}
