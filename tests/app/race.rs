//! Races, whose times the server works out for itself.

use super::harness::*;
use crate::rules::movement::Keys;

/// A sprint to the left that takes about a second.
const SPRINT: &str = r#"(races: {"meadow_dash": (start: 2200, checkpoints: [(2050, 580), (1900, 580)],
    gold: (seconds: 1.5, prize: 500), silver: (seconds: 2.5, prize: 200), bronze: (seconds: 4, prize: 100),
    daily_prize: 10)}, pastimes: (lap_pay: [0, 0, 0, 0]), civic: (away: (bounties_a_minute: 0)))"#;

/// Dawdles for `idle` steps, and then runs for `running`.
fn tape(idle: usize, running: usize) -> request::FinishRace {
    let left = Keys { left: true, ..Keys::default() }.to_byte();
    request::FinishRace { tape: [vec![0; idle], vec![left; running]].concat().into() }
}

fn start(game: &mut Game, who: Who, then_wait: f64) {
    game.enter(who, MEADOW);
    game.send(who, request::StartRace { race: "meadow_dash".into() });
    game.jump(then_wait);
}

fn prize(game: &mut Game, who: Who, idle: usize) -> u32 {
    start(game, who, 5.0);
    game.ask::<reply::RaceFinished>(who, tape(idle, 100)).prize
}

#[test]
fn each_medal_pays_once_and_the_daily_prize_once_a_day() {
    let mut game = Game::modded(SPRINT);
    let ann = game.join("Ann");
    assert_eq!([220, 120, 120, 0, 0].map(|idle| prize(&mut game, ann, idle)), [0, 110, 0, 700, 0]);
    game.crash(game.town_day());
    let ann = game.join("Ann");
    assert_eq!((prize(&mut game, ann, 0), game.points(ann)), (10, POINTS + 820));
}

#[test]
fn the_board_keeps_each_players_best_across_a_crash() {
    let mut game = Game::modded(SPRINT);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    for (who, idle) in [(ann, 60), (bob, 0), (bob, 120)] {
        prize(&mut game, who, idle);
    }
    game.crash(0.0);
    let cat = game.join("Cat");
    game.enter(cat, MEADOW);
    let [first, second] = &game.one::<reply::RaceBoard>(cat).best[..] else { panic!("two have raced") };
    assert_eq!([&first.name, &second.name], ["Bob", "Ann"]);
    assert!((second.score - first.score - 1.0).abs() < 1e-9);
}

#[test]
fn impossible_times_are_refused() {
    let mut game = Game::modded(SPRINT);
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    assert_eq!(game.answers(ann, tape(0, 100)), []);
    let (too_soon, unfinished, overlong) = ((0.1, tape(0, 100)), (5.0, tape(0, 20)), (200.0, tape(7200, 100)));
    for (seconds, run) in [too_soon, unfinished, overlong] {
        start(&mut game, ann, seconds);
        assert_eq!(game.refusal(ann, run), "The judges could not accept that time.");
    }
    assert_eq!(game.answers(ann, tape(0, 100)), []);
    assert_eq!((game.points(ann), game.latest::<reply::JournalState>(ann).journal.races.len()), (POINTS, 0));
}

#[test]
fn every_lap_pays_and_a_faster_one_or_a_later_stage_pays_more() {
    let pay = "par_bounty: 1000, rank_percent: 10, lap_pay: [2, 4, 6, 8]";
    let mut game = Game::modded(&SPRINT.replace("lap_pay: [0, 0, 0, 0]", pay));
    let ann = game.join("Ann");
    assert_eq!([220, 0, 0, 120].map(|idle| prize(&mut game, ann, idle)), [3, 822, 12, 6]);
    let bob = game.veteran("Bob", serde_json::json!({ "hero": { "rank": 10 } }));
    assert_eq!([0, 0].map(|idle| prize(&mut game, bob, idle)), [800 + 2 * (10 + 12), 24]);
}
