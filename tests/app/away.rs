//! Time away pays once, whatever the clock and the process do.

use super::harness::*;
use crate::rules::catalog::Stat;

/// Away, a fresh hero gains one XP a second and never a level.
const STEADY: &str = r#"(hero: (away: (xp_per_second: 1, min_seconds: 60, max_days: 7), level_xp: (scale: 1000000)),
    zones: {"meadow": (xp: (base: 1))})"#;

fn with_ann() -> (Game, Who) {
    let mut game = Game::modded(STEADY);
    let ann = game.join("Ann");
    (game, ann)
}

/// Joins, and returns the XP in each summary and then the XP that the hero has.
fn come_back(game: &mut Game) -> (Vec<u64>, u64) {
    let ann = game.join("Ann");
    game.advance(2.0);
    (game.heard::<reply::WelcomeBack>(ann).iter().map(|summary| summary.xp).collect(), game.hero(ann).xp)
}

#[test]
fn every_figure_of_the_summary_is_the_real_change() {
    let mut game = Game::new();
    let ann = game.veteran("Ann", json!({ "bakery": { "buildings": { "Wizard tower": 20 } } }));
    assert_eq!(game.heard::<reply::WelcomeBack>(ann), []);
    game.restart(3.5 * DAY);
    let (ann, content) = (game.join("Ann"), game.content());
    let (summary, hero) = (game.one::<reply::WelcomeBack>(ann), game.hero(ann));
    let bakery = game.latest::<reply::BakeryState>(ann).bakery.state(content.economy());
    let xp = hero.xp + (1..hero.level).map(|level| content.hero.xp_to_leave(level)).sum::<u64>();
    let points = game.points(ann) - POINTS;
    let (levels, cookies, lumps) = (hero.level - 1, bakery.baked, bakery.lumps_available());
    assert_eq!(summary, reply::WelcomeBack { seconds: 3.5 * DAY, xp, levels, cookies, lumps, points });
    assert!(levels > 0 && lumps == 3 && points > 0, "{summary:?}");
}

#[test]
fn a_short_absence_has_no_summary_and_a_long_one_stops_at_a_week() {
    let (mut game, _) = with_ann();
    game.restart(59.0);
    assert_eq!(come_back(&mut game), (vec![], 0));
    game.restart(30.0 * DAY);
    assert_eq!(come_back(&mut game), (vec![604_800], 604_800));
}

#[test]
fn a_lasting_perk_adds_to_the_xp_of_time_away() {
    let perk = r#"(lasting_perks: {"lantern_tree": (when: Always, percent: 25)}, hero:"#;
    let mut game = Game::modded(&STEADY.replacen("(hero:", perk, 1));
    game.join("Ann");
    game.advance(3.0);
    game.restart(HOUR);
    assert_eq!(come_back(&mut game), (vec![4500], 4500));
}

#[test]
fn a_save_from_the_future_gains_and_loses_nothing_and_the_next_absence_pays() {
    let (mut game, _) = with_ann();
    game.restart(-365.0 * DAY);
    assert_eq!(come_back(&mut game), (vec![], 0));
    game.restart(HOUR);
    assert_eq!(come_back(&mut game), (vec![3600], 3600));
    game.restart(-DAY);
    game.crash(HOUR);
    assert_eq!(come_back(&mut game), (vec![3600], 7200));
}

#[test]
fn reopening_twice_or_crashing_on_the_summary_pays_once() {
    let (mut game, _) = with_ann();
    game.restart(HOUR);
    game.restart(0.0);
    assert_eq!(come_back(&mut game), (vec![3600], 3600));
    game.crash(1.0);
    assert_eq!(come_back(&mut game), (vec![], 3600));
    game.restart(1.0);
    assert_eq!(come_back(&mut game), (vec![], 3600));
}

#[test]
fn a_suspend_is_credited_once_and_its_ticks_are_not_run() {
    let (mut game, ann) = with_ann();
    game.enter(ann, MEADOW);
    game.jump(8.0 * HOUR);
    game.advance(1.0);
    let summary = game.one::<reply::WelcomeBack>(ann);
    assert!((28_800..=28_801).contains(&summary.xp), "{summary:?}");
    assert_eq!((game.hero(ann).xp, game.journal(ann).stat(Stat::Kills)), (summary.xp, 0));
    game.enter(ann, TOWN);
    game.crash(0.0);
    assert_eq!(come_back(&mut game), (vec![], summary.xp));
}

#[test]
fn a_clock_set_back_in_play_loses_nothing_and_time_goes_on() {
    let (mut game, ann) = with_ann();
    game.jump(-5.0 * HOUR);
    game.enter(ann, MEADOW);
    game.wait_for::<reply::Struck>(ann);
    assert_eq!(game.heard::<reply::WelcomeBack>(ann), []);
}

#[test]
fn time_at_play_is_never_also_time_away() {
    let mut game = Game::modded("(hero: (away: (min_seconds: 0)))");
    let ann = game.join("Ann");
    game.advance(3.0);
    game.jump(59.9);
    game.advance(2.0);
    assert_eq!((game.heard::<reply::WelcomeBack>(ann), game.hero(ann).xp), (vec![], 0));
}

#[test]
fn counters_stop_at_their_limits() {
    let mut game = Game::new();
    let hero = json!({ "level": 99_999, "xp": u64::MAX - 1, "rank": u32::MAX });
    let bakery = json!({ "baked": 1e300, "bank": 1e300, "buildings": { "You": 10_000 }, "prizes_paid": 0 });
    let journal = json!({ "stats": { "Coins": u64::MAX } });
    game.veteran("Ann", json!({ "hero": hero, "bakery": bakery, "journal": journal }));
    game.restart(1e12);
    let ann = game.join("Ann");
    game.send(ann, request::TakeCoin { index: 22 });
    assert_eq!((game.hero(ann).level, game.hero(ann).xp), (99_999, u64::MAX));
    assert_eq!((game.one::<reply::WelcomeBack>(ann).cookies, game.journal(ann).stat(Stat::Coins)), (0.0, u64::MAX));
    game.restart(0.0);
    let ann = game.join("Ann");
    assert_eq!(game.latest::<reply::BakeryState>(ann).bakery.state(game.content().economy()).baked, 1e300);
}
