//! The bakery on the server.

use super::harness::*;
use crate::rules::bakery::{Bakery, BakeryEvent, Move};
use crate::rules::planner::{self, Goal, Signal, StepKind, Strategy};
use crate::store::Record;

fn bakery(game: &Game, who: Who) -> Bakery {
    *game.latest::<reply::BakeryState>(who).bakery
}

/// Clicks, and returns the cookies in the bank.
fn click(game: &mut Game, who: Who, clicks: u32) -> f64 {
    game.send(who, request::Bake { clicks });
    bakery(game, who).state(game.content().economy()).bank
}

fn events(game: &mut Game, who: Who) -> Vec<BakeryEvent> {
    game.heard::<reply::BakeryState>(who).into_iter().flat_map(|state| state.events).collect()
}

#[test]
fn clicks_buy_a_cursor_which_bakes_on_through_a_crash() {
    let mut game = Game::new();
    let (ann, cursor) = (game.join("Ann"), request::BuyBuildings { name: "Cursor".into(), count: 1 });
    click(&mut game, ann, 14);
    assert_eq!(game.refusal(ann, cursor.clone()), "That takes 1 more cookie.");
    click(&mut game, ann, 1);
    game.send(ann, cursor);
    game.crash(50.0);
    let ann = game.join("Ann");
    assert!((click(&mut game, ann, 0) - 5.0).abs() < 1e-6);
}

#[test]
fn clicks_beyond_the_limit_bake_nothing_even_after_logging_in_again() {
    let mut game = Game::modded("(bakery: (max_clicks_per_second: 10))");
    let ann = game.join("Ann");
    assert_eq!([u32::MAX, 1].map(|clicks| click(&mut game, ann, clicks)), [20.0, 20.0]);
    game.send(ann, request::LogOut {});
    let ann = game.join("Ann");
    assert_eq!(click(&mut game, ann, 100), 20.0);
    game.jump(1.0);
    assert_eq!(click(&mut game, ann, 100), 30.0);
    game.jump(50.0);
    assert_eq!(click(&mut game, ann, 100), 50.0);
}

#[test]
fn prizes_pay_once_and_the_order_once_a_day() {
    let mut game = Game::modded(
        "(bakery: (prizes: [50, 70], order: (min_cookies: 100, points: 400)), civic: (away: (bounties_a_minute: 0)))",
    );
    let ann = game.veteran("Ann", json!({ "bakery": { "baked": 999.0, "bank": 999.0 } }));
    click(&mut game, ann, 1);
    game.send(ann, request::FillOrder {});
    assert_eq!(game.points(ann), POINTS + 520);
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!(game.refusal(ann, request::FillOrder {}), "Today's order is filled. There is a new one tomorrow.");
    game.jump(game.town_day());
    game.send(ann, request::FillOrder {});
    assert_eq!((game.points(ann), click(&mut game, ann, 0)), (POINTS + 920, 800.0));
}

#[test]
fn lumps_unlock_ripen_and_buy_levels_each_with_its_event() {
    let mut game = Game::new();
    let ann = game.veteran("Ann", json!({ "bakery": { "baked": 999_999_999.0, "buildings": { "Cursor": 1 } } }));
    let level = request::LevelBuilding { name: "Cursor".into() };
    assert!(game.refusal(ann, level.clone()).starts_with("Sugar lumps start to grow"));
    click(&mut game, ann, 1);
    assert!(events(&mut game, ann).contains(&BakeryEvent::LumpsUnlocked { at: 0.0 }));
    game.jump(DAY - 1.0);
    assert_eq!(game.refusal(ann, level.clone()), "That level costs 1 sugar lump, and you have 0.");
    game.advance(3.0);
    game.send(ann, level);
    let harvested = BakeryEvent::Harvested { count: 1, available: 1, at: DAY };
    assert_eq!(
        events(&mut game, ann),
        [harvested, BakeryEvent::LevelledUp { building: "Cursor".into(), level: 1, cost: 1 }]
    );
}

#[test]
fn a_planned_route_is_followed_for_days_to_the_planned_time() {
    let mut game = Game::new();
    let (mut ann, content) = (game.join("Ann"), game.content());
    click(&mut game, ann, 15);
    game.send(ann, request::BuyBuildings { name: "Cursor".into(), count: 1 });
    let goal = Goal::from_bakery(content.economy(), &bakery(&game, ann), 1e15);
    let route = planner::plan(content.economy(), &goal, Strategy::Gpl { lookahead: 1 }, |_| Signal::Continue).unwrap();
    let levels = route.steps.iter().filter(|step| matches!(step.kind, StepKind::LevelUp { .. })).count();
    assert!(goal.clicks_per_second == 0.0 && levels >= 2 && route.completion_time > 3.0 * DAY, "{levels}");
    game.send(ann, request::FollowRoute { moves: route.moves(), goals: None });

    // A day is some play, a suspend and a crash.
    let mut happened = Vec::new();
    for _ in 0..=(route.completion_time / DAY) as u32 {
        game.advance(10.0);
        game.jump(0.5 * DAY);
        game.advance(2.0);
        happened.extend(events(&mut game, ann));
        game.crash(0.5 * DAY);
        ann = game.join("Ann");
    }
    happened.extend(events(&mut game, ann));
    let Some(BakeryEvent::RouteFinished { at }) =
        happened.iter().find(|it| matches!(it, BakeryEvent::RouteFinished { .. }))
    else {
        panic!("it never finished: {happened:?}");
    };
    assert!((at / route.completion_time - 1.0).abs() < 0.001, "{at} against {}", route.completion_time);
    assert_eq!(happened.iter().filter(|event| matches!(event, BakeryEvent::LevelledUp { .. })).count(), levels);
}

#[test]
fn a_long_route_is_written_once_however_much_is_bought_along_it() {
    let mut game = Game::new();
    let ann = game.veteran("Ann", json!({ "bakery": { "baked": 1000.0, "bank": 1000.0 } }));
    game.send(
        ann,
        request::FollowRoute {
            moves: (1..=10_000).map(|count| Move::Build("Farm".into(), count)).collect(),
            goals: None,
        },
    );
    let saved = |game: &Game, name: &str| {
        let parts = game.folder().read().unwrap().into_iter();
        let mut named = parts.filter_map(|record| match record {
            Record::Part { part, json, .. } if part == name => Some(json),
            _ => None,
        });
        named.next().unwrap()
    };
    let (route, before) = (saved(&game, "route"), saved(&game, "bakery"));
    game.jump(0.05);
    game.send(ann, request::BuyBuildings { name: "Cursor".into(), count: 0 });
    assert_eq!(saved(&game, "bakery"), before, "buying nothing writes nothing");

    game.send(ann, request::BuyBuildings { name: "Grandma".into(), count: 5 });
    game.jump(HOUR);
    game.send(ann, request::BuyBuildings { name: "Cursor".into(), count: 1 });
    game.restart(0.0);
    let left = bakery(&game, ann).moves_left();
    assert!(left < 10_000 && saved(&game, "bakery").len() < 500 && saved(&game, "route") == route, "{left}");
    let ann = game.join("Ann");
    game.jump(DAY);
    game.advance(1.0);
    let (content, bakery) = (game.content(), bakery(&game, ann));
    let farms = bakery.state(content.economy()).production.count(content.economy().building("Farm").unwrap());
    assert!(bakery.moves_left() < left - 1 && bakery.moves_left() + farms as usize == 10_000, "{farms}");
    game.send(ann, request::FollowRoute { moves: Vec::new(), goals: None });
    assert_eq!(saved(&game, "route"), "[]");
}

#[test]
fn a_login_is_told_the_whole_route_and_what_it_is_for() {
    let mut game = Game::new();
    let ann = game.veteran("Ann", json!({ "bakery": { "buildings": { "Cursor": 1 } } }));
    let moves: Vec<_> = (2..=9).map(|count| Move::Build("Cursor".into(), count)).collect();
    let goal = Goal { all_buildings: Some(9), ..Goal::default() };
    let told = |game: &mut Game| {
        game.crash(0.0);
        let ann = game.join("Ann");
        (ann, game.latest::<reply::BakeryState>(ann).followed)
    };
    let hostile = Goal { clicks_per_second: f64::NAN, ..goal.clone() };
    game.send(ann, request::FollowRoute { moves: moves.clone(), goals: Some(vec![hostile]) });
    game.refusal(ann, request::FollowRoute { moves: vec![Move::Upgrade("Luck".into())], goals: None });
    let (ann, followed) = told(&mut game);
    assert_eq!(followed, Some(reply::FollowedRoute { moves: moves.clone(), goals: vec![goal] }));

    game.send(ann, request::FollowRoute { moves: moves.clone(), goals: None });
    let (ann, followed) = told(&mut game);
    assert_eq!(followed, Some(reply::FollowedRoute { moves, goals: Vec::new() }));
    game.send(ann, request::FollowRoute { moves: Vec::new(), goals: None });
    assert_eq!(told(&mut game).1, None);
}
