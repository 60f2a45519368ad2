//! The notice board's daily and weekly requests.

use super::*;
use crate::rules::requests::Board;

/// Twelve daily requests for a wing, and a weekly one to look into the item shop twice.
fn game() -> Game {
    let fields = r#"text: "T", from: "Basil", sprite: "coin""#;
    let daily: String = (0..12)
        .map(|id| format!(r#""r{id}": ({fields}, task: Bring([Item(1, 2)]), reward: [Give(Points(10))]),"#))
        .collect();
    let weekly = format!(r#""w": ({fields}, task: Enter, room: 46, times: 2, reward: [Give(Points(500))])"#);
    Game::modded(&format!("(requests: (daily: Replace({{{daily}}}), weekly: Replace({{{weekly}}})))"))
}

fn board(game: &mut Game, who: Who) -> Board {
    game.advance(1.1);
    game.latest::<reply::BoardState>(who).board
}

fn weekly_pay(game: &mut Game, who: Who) -> usize {
    game.advance(1.1);
    game.heard::<reply::RequestFilled>(who).iter().filter(|filled| filled.is_weekly).count()
}

#[test]
fn three_requests_come_a_day_and_pile_up_to_nine() {
    let mut game = game();
    let counts = [0.0, 1.0, 30.0].map(|days| {
        game.restart(days * game.town_day());
        let ann = game.join("Ann");
        board(&mut game, ann).notes.len()
    });
    assert_eq!(counts, [3, 6, 9]);
}

#[test]
fn a_request_takes_its_goods_and_pays_once_at_the_board() {
    let mut game = game();
    let ann = game.join("Ann");
    assert_eq!(board(&mut game, ann).ready, [0, 1, 2]);
    game.enter(ann, TOWN_HALL);
    assert_eq!(game.refusal_code(ann, request::FillRequest { number: 0 }), "no-notice-board");
    game.enter(ann, TOWN);
    game.ask::<reply::RequestFilled>(ann, request::FillRequest { number: 0 });
    game.crash(0.0);
    let ann = game.join("Ann");
    for number in [0, 1] {
        assert_eq!(game.refusal_code(ann, request::FillRequest { number }), "request-not-ready");
    }
    assert_eq!((board(&mut game, ann).notes.len(), game.points(ann)), (2, POINTS + 10));
}

#[test]
fn the_weekly_request_is_sized_to_the_town_and_pays_each_helper_once_even_an_absent_one() {
    let mut game = game();
    let [ann, ..] = ["Ann", "Bob", "Cat"].map(|name| game.join(name));
    board(&mut game, ann);
    game.restart(7.0 * game.town_day());
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| game.join(name));
    assert_eq!(board(&mut game, ann).weekly.unwrap().need, 6);
    game.enter(bob, ITEM_SHOP);
    game.send(bob, request::LogOut {});
    [ITEM_SHOP, TOWN].repeat(5).into_iter().for_each(|room| game.enter(ann, room));
    game.advance(1.1);
    assert!(board(&mut game, ann).weekly.unwrap().is_filled());
    assert_eq!(weekly_pay(&mut game, cat), 0);
    let pay = [21.0, 0.0].map(|days| {
        game.crash(days * game.town_day());
        let [ann, bob] = ["Ann", "Bob"].map(|name| game.join(name));
        [weekly_pay(&mut game, ann), weekly_pay(&mut game, bob)]
    });
    assert_eq!(pay, [[0, 1], [0, 0]]);
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!(board(&mut game, ann).weekly.unwrap().need, 2, "only whoever began this week has been about lately");
}
