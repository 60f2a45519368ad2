//! Someone sets the system's clock while the world runs.

use crate::app_tests::harness::*;
use crate::server::{PROBATION, Reading};

const YEAR: f64 = 365.0 * DAY;

/// A world that Ann has just left. Away, she gains one XP a second.
fn with_ann_away() -> Game {
    let mut game = Game::modded(
        r#"(hero: (away: (xp_per_second: 1, min_seconds: 60, max_days: 7), level_xp: (scale: 1000000)),
            zones: {"meadow": (xp: (base: 1))})"#,
    );
    game.join("Ann");
    game.restart(0.0);
    game
}

/// Lets `seconds` really pass, with the system's clock `error` seconds fast from first to last.
fn run(game: &mut Game, error: f64, seconds: f64) {
    let world = game.world();
    for step in [0.0, seconds] {
        world.wall += step;
        world.server.step(Reading { wall: world.wall + error, steady: world.wall });
    }
}

/// Restarts at once on a clock that is `error` seconds fast, and returns how long Ann is paid for.
fn paid_after_restart(game: &mut Game, error: f64) -> u64 {
    game.restart(error);
    let ann = game.join("Ann");
    game.hero(ann).xp
}

#[test]
fn a_jump_that_is_taken_back_pays_nothing_and_time_goes_on_meanwhile() {
    for error in [YEAR, HOUR, 30.0, -HOUR, -YEAR] {
        let mut game = with_ann_away();
        run(&mut game, error, 100.0);
        run(&mut game, 0.0, 900.0);
        assert_eq!(paid_after_restart(&mut game, 0.0), 1000, "{error}");
    }
}

#[test]
fn stopping_while_the_clock_is_wrong_pays_nothing_either() {
    for error in [YEAR, -YEAR] {
        let mut game = with_ann_away();
        run(&mut game, error, 100.0);
        assert_eq!(paid_after_restart(&mut game, 0.0), 100, "{error}");
    }
}

#[test]
fn a_suspend_pays_at_once() {
    let mut game = with_ann_away();
    run(&mut game, 0.0, 8.0 * HOUR);
    let ann = game.join("Ann");
    assert_eq!(game.hero(ann).xp, 8 * 3600);
}

#[test]
fn a_jump_that_stands_is_paid_once_however_often_it_is_repeated() {
    let mut game = with_ann_away();
    for error in [HOUR, 0.0, HOUR, 0.0] {
        run(&mut game, error, PROBATION);
    }
    assert_eq!(paid_after_restart(&mut game, 0.0), (HOUR + 4.0 * PROBATION) as u64);
}

#[test]
fn a_clock_that_was_slow_at_the_start_pays_only_the_real_absence_once_it_is_set() {
    let mut game = with_ann_away();
    game.restart(-YEAR);
    run(&mut game, YEAR + HOUR, PROBATION);
    assert_eq!(paid_after_restart(&mut game, YEAR + HOUR), (HOUR + PROBATION) as u64);
}
