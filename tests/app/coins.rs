//! Coins, and the rooms in which anything can be earned.

use super::harness::*;
use crate::protocol::PointsTotal;
use crate::rules::catalog::Effect;
use crate::rules::ids::WarpList;

fn take(game: &mut Game, who: Who, index: u8) -> PointsTotal {
    game.ask::<reply::Points>(who, request::TakeCoin { index }).total
}

#[test]
fn each_player_takes_each_coin_once_a_day() {
    let mut game = Game::new();
    let (ann, bob, worth) = (game.join("Ann"), game.join("Bob"), game.content().rooms[&TOWN].coins[1].2);
    game.jump(10.0);
    for who in [ann, bob] {
        assert_eq!(take(&mut game, who, 2), PointsTotal::Chiming { total: POINTS + worth });
        assert_eq!(take(&mut game, who, 2), PointsTotal::Silent { total: POINTS + worth });
    }
    game.restart(10.0);
    let ann = game.join("Ann");
    assert_eq!(game.one::<reply::CoinsTaken>(ann).indices, [2]);
    assert_eq!(take(&mut game, ann, 2), PointsTotal::Silent { total: POINTS + worth });
    assert_eq!(take(&mut game, ann, 255), PointsTotal::Silent { total: POINTS + worth });
    game.advance(0.1);
    game.jump(game.town_day());
    assert!(game.one::<reply::CoinsTaken>(ann).indices.is_empty());
    // The day away pays too, in Ann's turn.
    game.advance(2.0);
    let before = game.points(ann);
    assert_eq!(take(&mut game, ann, 2), PointsTotal::Chiming { total: before + worth });
}

#[test]
fn a_coin_is_one_point_to_a_plain_client_and_a_wallet_stops_at_ten_million() {
    let mut game = Game::built("()", |world| world.starting_points(9_999_999));
    let ann = game.join_plain("Ann");
    assert_eq!(
        [1, 2].map(|coin| take(&mut game, ann, coin)),
        [const { PointsTotal::Chiming { total: 10_000_000 } }; 2]
    );
}

#[test]
fn nothing_is_earned_in_a_room_until_the_town_opens_it() {
    let mut game = Game::new();
    let ann = game.veteran("Ann", json!({ "hero": { "rank": 9 } }));
    let attempts: [(_, Request); 4] = [
        (CAVE, request::TakeCoin { index: 1 }.into()),
        (MAGMA, request::EnterDungeon {}.into()),
        (crate::rules::ids::RoomId(121), request::Cast {}.into()),
        (game.content().races["canopy_run"].room, request::StartRace { race: "canopy_run".into() }.into()),
    ];
    for (room, request) in attempts {
        game.enter(ann, room);
        game.send(ann, request);
        game.advance(5.0);
        game.send(ann, request::FinishRace { tape: vec![2; 100].into() });
        let is_play = |reply: &Reply| {
            matches!(reply, Reply::DuelStarted(_) | Reply::DungeonMap(_) | Reply::Fishing(_) | Reply::Refused(_))
        };
        assert!(!game.everything(ann).iter().any(is_play), "room {room}");
    }
    assert_eq!(game.points(ann), POINTS);

    game.fund(ann, Effect::Warp { room: WARP_CENTER, list: WarpList::Fields, slot: 1 });
    game.warp(ann, WarpList::Fields, 1);
    game.jump(50.0);
    assert!(matches!(take(&mut game, ann, 1), PointsTotal::Chiming { .. }));
    game.wait_for::<reply::DuelStarted>(ann);
}
