//! Sorting the bag, trips from the map, and who is where.

use super::harness::*;
use crate::rules::catalog::Effect;
use crate::rules::ids::{Kind, RoomId, WarpList};
use crate::rules::warp::MOST_SOUGHT;

const OLD_CITY: RoomId = RoomId(121);
const WASTELANDS: RoomId = RoomId(114);
const CAVE_WARP: Effect = Effect::Warp { room: WARP_CENTER, list: WarpList::Fields, slot: 1 };

fn travel(room: RoomId, fare: u32) -> request::TravelTo {
    request::TravelTo { room, fare }
}

#[test]
fn sorting_puts_like_with_like_and_outlasts_a_crash() {
    let mut game = Game::modded("(game: (items: [24, 2, 1, 24, 1]))");
    let ann = game.join("Ann");
    game.send(ann, request::Sell { kind: Kind::Item as u8, slots: crate::protocol::Counted(vec![2]) });
    let sorted = [1, 1, 24, 24, 0, 0, 0, 0, 0];
    assert_eq!(game.ask::<reply::BagState>(ann, request::SortBag { kind: Kind::Item as u8 }).bag.items, sorted);
    assert_eq!(game.refusal_code(ann, request::SortBag { kind: 99 }), "no-such-kind");
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!(game.profile(ann).bag.items, sorted);
}

#[test]
fn a_trip_needs_an_open_way_and_costs_its_fare_and_no_more() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    for nowhere in [CAVE, ITEM_SHOP, TOWN, RoomId(999)] {
        assert_eq!(game.refusal_code(ann, travel(nowhere, 9999)), "no-way-there", "{nowhere}");
    }
    game.fund(ann, CAVE_WARP);
    let before = game.points(ann);
    assert_eq!(game.refusal_code(ann, travel(CAVE, 149)), "fare-changed");
    assert_eq!(game.points(ann), before);
    let place = game.ask::<reply::Warped>(ann, travel(CAVE, 9999)).to;
    assert_eq!((place.room, game.points(ann)), (CAVE, before - 150));
    let on_arrival = game.answers(ann, request::Enter { place });
    assert!(!on_arrival.iter().any(|reply| matches!(reply, Reply::Refused(_))), "{on_arrival:?}");
}

#[test]
fn a_trip_adds_up_its_warps_and_a_walk_is_free() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    game.fund(ann, Effect::Warp { room: WARP_CENTER, list: WarpList::City, slot: 1 });
    game.fund(ann, Effect::Warp { room: RoomId(127), list: WarpList::Fields, slot: 1 });
    for (room, fare) in [(WASTELANDS, 200 + 150), (MEADOW, 0), (OLD_CITY, 200), (WASTELANDS, 150)] {
        let before = game.points(ann);
        let place = game.ask::<reply::Warped>(ann, travel(room, fare)).to;
        assert_eq!((place.room, game.points(ann)), (room, before - fare));
        game.send(ann, request::Enter { place });
    }
}

#[test]
fn a_slime_that_is_astray_or_short_of_the_fare_goes_nowhere() {
    let free_way = "warp_centers: {51: (fields: {3: (to: (room: 64, x: 300), fare: 40)})}";
    let mut game = Game::built(&format!("({free_way})"), |world| world.starting_points(39));
    let ann = game.join("Ann");
    let answers = game.answers(ann, travel(RoomId(64), 40));
    assert!(matches!(answers[..], [Reply::Refused(_)]), "{answers:?}");
    game.enter(ann, MAGMA);
    assert_eq!(game.refusal_code(ann, travel(MEADOW, 0)), "astray");
    assert_eq!(game.points(ann), 39);
}

#[test]
fn the_first_players_sought_are_found_and_everyone_is_counted() {
    let mut game = Game::new();
    let (ann, bob, cat) = (game.join("Ann"), game.join_plain("Bob"), game.join("Cat"));
    game.enter(bob, ITEM_SHOP);
    let [bob, cat] = [bob, cat].map(|who| game.profile(who).pid);
    let players = [vec![bob], vec![9999; MOST_SOUGHT - 1], vec![cat]].concat();
    let found: reply::WhoIsWhere = game.ask(ann, request::AskWhoIsWhere { players });
    assert_eq!((found.players, found.crowds), (vec![(bob, ITEM_SHOP)], vec![(TOWN, 2), (ITEM_SHOP, 1)]));
}
