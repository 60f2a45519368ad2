//! Fishing by hand and idly.

use super::harness::*;
use crate::rules::fishing::{FishingNews, Target};

/// The marker crosses the gauge in two seconds, so it is at `x` after `2x` seconds.
fn at_the_pond(idle_chance: u32) -> (Game, Who) {
    let mut game = Game::modded(&format!(
        r#"(fishing: (wait: (0.5, 0.5), bite_seconds: 4, sweep_seconds: 2, idle_chance: {idle_chance}, fish: Replace({{
            "minnow": (name: "Minnow", sprite: "fish_minnow", weight: 1, target: 10, price: 7, xp: 5, centimetres: (4, 9)),
        }})))"#
    ));
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    game.send(ann, request::Cast {});
    (game, ann)
}

fn bite(game: &mut Game, who: Who) -> Target {
    loop {
        if let FishingNews::Bite(target) = game.wait_for::<reply::Fishing>(who).news {
            return target;
        }
    }
}

fn reel(game: &mut Game, who: Who, seconds: f64) -> FishingNews {
    game.ask::<reply::Fishing>(who, request::Reel { seconds }).news
}

#[test]
fn a_well_timed_pull_lands_a_fish_that_is_logged_and_sells_once() {
    let (mut game, ann) = at_the_pond(0);
    let target = bite(&mut game, ann);
    let seconds = target.from + target.to;
    game.advance(seconds + 0.5);
    assert!(matches!(reel(&mut game, ann, seconds), FishingNews::Caught(catch) if catch.fish == "minnow"));
    assert_eq!(game.answers(ann, request::Reel { seconds }), []);
    assert_eq!((game.hero(ann).xp, game.heard::<reply::DuelStarted>(ann)), (5, vec![]));
    (0..2).for_each(|_| game.send(ann, request::SellFish {}));
    game.crash(0.0);
    let ann = game.join("Ann");
    let log = game.latest::<reply::JournalState>(ann).journal.fish["minnow"];
    assert_eq!((log.caught, log.unsold, game.points(ann)), (1, 0, POINTS + 7));
}

#[test]
fn a_time_that_the_servers_clock_does_not_bear_out_lands_nothing() {
    let (mut game, ann) = at_the_pond(100);
    let target = bite(&mut game, ann);
    assert_eq!(reel(&mut game, ann, target.from + target.to), FishingNews::Escaped);
    bite(&mut game, ann);
    assert_eq!(reel(&mut game, ann, f64::NAN), FishingNews::Escaped);
}

#[test]
fn an_idle_line_lands_its_share_until_the_player_stops() {
    let (mut game, ann) = at_the_pond(35);
    (0..6).for_each(|_| game.jump(50.0));
    let news: Vec<_> = game.heard::<reply::Fishing>(ann).into_iter().map(|fishing| fishing.news).collect();
    let caught = news.iter().filter(|news| matches!(news, FishingNews::Caught(_))).count();
    let escaped = news.iter().filter(|news| **news == FishingNews::Escaped).count();
    assert!((55..=65).contains(&(caught + escaped)) && (10..=33).contains(&caught), "{caught} and {escaped}");
    assert_eq!(game.ask::<reply::Fishing>(ann, request::GiveUp {}).news, FishingNews::Stopped);
    game.wait_for::<reply::DuelStarted>(ann);
}

#[test]
fn a_fish_sells_for_more_at_a_later_stage() {
    let mut game = Game::modded(
        r#"(fishing: (fish: {"minnow": (price: 10)}), pastimes: (par_bounty: 33, rank_percent: 50),
            zones: {"cave": (bounty: (base: 66, each: 0))})"#,
    );
    let hero = serde_json::json!({ "rank": 1, "zones": { "cave": { "kills": 1 } } });
    let ann = game.veteran("Ann", serde_json::json!({ "hero": hero, "fishing": { "minnow": { "unsold": 2 } } }));
    game.send(ann, request::SellFish {});
    assert_eq!(game.points(ann), POINTS + 2 * 30);
}

#[test]
fn others_see_an_angler_from_their_arrival_until_it_walks_off() {
    let (mut game, ann) = at_the_pond(100);
    let bob = game.join("Bob");
    game.enter(bob, MEADOW);
    game.advance(6.0);
    game.enter(ann, game.content().game.home.room);
    let mut seen: Vec<_> = game.heard::<reply::Angled>(bob).into_iter().map(|it| it.news).collect();
    seen.dedup();
    assert!(matches!(seen[..], [FishingNews::Waiting, FishingNews::Bite(_), FishingNews::Caught(_), ..]), "{seen:?}");
    assert_eq!((seen.last(), game.heard::<reply::Angled>(ann)), (Some(&FishingNews::Stopped), vec![]));
}
