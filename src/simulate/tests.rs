//! The base game's first 45 minutes, the reach of its coins and races, and the honesty of its prices.

use std::sync::{Arc, LazyLock};

use super::*;
use crate::content::Sources;
use crate::protocol::request;
use crate::rules::catalog::{ItemEffect, Stat};
use crate::rules::hero::Hero;
use crate::rules::ids::{GoodsId, Kind, Slot};
use crate::rules::movement::{Body, CHECKPOINT_REACH, COIN_REACH, Keys};

static BASE: LazyLock<Arc<Content>> = LazyLock::new(|| Arc::new(Sources::default().load().unwrap()));

fn modded(ron: &str) -> Arc<Content> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("content")).unwrap();
    std::fs::write(folder.path().join("mod.ron"), r#"(id: "test", name: "Test", version: "1.0.0", format: 1)"#)
        .unwrap();
    std::fs::write(folder.path().join("content/test.ron"), ron).unwrap();
    Arc::new(Sources { extra: vec![folder.path().into()], ..Sources::default() }.load().unwrap())
}

fn trial(hours: f64, seed: u64) -> Trial {
    Trial { hours, seed, enhanced: None, style: Style::Idle, players: 1, stint: None }
}

fn play(minutes: f64, seed: u64) -> Report {
    simulate(&BASE, trial(minutes / 60.0, seed)).unwrap()
}

#[test]
fn the_start_keeps_its_pace_up_to_the_first_prestige() {
    let report = play(45.0, 1);
    let minutes = |landmark| report.milestones[&landmark] as f64 / 60.0;
    assert!(minutes(Landmark::FirstInvestment) <= 2.0);
    assert!(minutes(Landmark::FirstUpgrade) <= 6.0);
    assert!(minutes(Landmark::FirstQuest) <= 10.0);
    assert!(minutes(Landmark::FirstEnhancement) <= 20.0);
    assert!(minutes(Landmark::FirstWarp) <= 30.0);
    assert!((15.0..=45.0).contains(&minutes(Landmark::Prestige1)));
    assert!(report.longest_dull_seconds < 600);
    assert!(report.first_fights[..3].iter().all(|fight| (3..=6).contains(&fight.blows)));
    assert!(report.first_fights.iter().all(|fight| fight.won));
}

#[test]
fn the_bot_funds_a_festival_and_each_kind_is_new_only_once() {
    let cheap =
        r#"(festivals: (need: (first: 100, growth: 1), hours: 0.5, kinds: {"harvest": Remove, "snow": Remove}))"#;
    let report = simulate(&modded(cheap), trial(0.2, 1)).unwrap();
    let festivals: Vec<_> = report.novelties.iter().filter(|(_, it)| it.starts_with("Festival")).collect();
    assert_eq!(festivals, [&(report.milestones[&Landmark::FirstFestival], "Festival: lantern".to_owned())]);
    let json = serde_json::to_value(&report).unwrap();
    assert!(json["milestones"]["first_festival"].as_u64() > json["milestones"]["first_upgrade"].as_u64());
    assert!(json["milestones"]["first_quest"].is_u64());
    assert_eq!(json["longest_dull_seconds_in_20_hours"], json["longest_dull_seconds"]);
    assert_eq!(json.get("pastime_points_an_hour"), None);
}

#[test]
fn a_dull_stretch_counts_from_the_start_and_up_to_the_end() {
    let novelties = [40, 50, 70, 500].map(|at| (at, String::new()));
    assert_eq!([30, 80, 200, 600].map(|end| report::longest_wait(&novelties, end)), [30, 40, 130, 430]);
}

#[test]
fn a_stint_plays_its_pastime_and_says_what_that_paid() {
    // Seeds cost more here than the coins that the bot brushes on its way to the plots.
    let content = modded("(items: {231: (price: 200)})");
    let stint = |pastime, seconds| {
        simulate(&content, Trial { stint: Some(Stint { pastime, seconds }), ..trial(0.02, 1) }).unwrap()
    };
    for (pastime, stat) in
        [(Pastime::Fighting, Stat::Kills), (Pastime::Fishing, Stat::Fish), (Pastime::Racing, Stat::Races)]
    {
        let report = stint(pastime, 60.0);
        assert!(report.end.stats[&stat] > 1 && report.pastime_points_an_hour > Some(0), "{pastime:?}");
    }
    let [sown, picked] =
        [60.0, 780.0].map(|seconds| stint(Pastime::Gardening, seconds).pastime_points_an_hour.unwrap());
    assert!(sown < 0 && picked > 0, "{sown} and {picked}");
}

#[test]
fn a_seed_replays_its_game_and_no_other() {
    let report = play(3.0, 7);
    assert_eq!(report, play(3.0, 7));
    assert_ne!(report, play(3.0, 8));
}

#[test]
fn hands_pay_and_friends_play_a_seed_alike_each_time() {
    let played = |style, players| simulate(&BASE, Trial { style, players, ..trial(0.2, 1) }).unwrap();
    let kills = |report: Report| report.end.stats[&Stat::Kills];
    assert!(2 * kills(played(Style::Active, 1)) > 3 * kills(played(Style::Idle, 1)));
    assert_eq!(played(Style::Active, 3), played(Style::Active, 3));
}

#[test]
fn milestones_are_written_by_name_and_only_once_reached() {
    let json = serde_json::to_value(play(0.5, 1)).unwrap();
    assert_eq!(json["milestones"].as_object().unwrap().keys().collect::<Vec<_>>(), ["first_investment"]);
    assert!(Landmark::NAMES.into_iter().all(|(landmark, name)| <&str>::from(landmark) == name));
}

#[test]
fn a_trial_can_start_enhanced() {
    let report = simulate(&BASE, Trial { enhanced: Some(7), ..trial(0.001, 1) }).unwrap();
    assert_eq!(report.end.enhancement, [7; 7]);
}

#[test]
fn absurd_trials_are_refused() {
    let refusal = |hours, enhanced| simulate(&BASE, Trial { enhanced, ..trial(hours, 1) }).unwrap_err().to_string();
    for hours in [0.0, -1.0, 401.0, f64::INFINITY, f64::NAN] {
        assert!(refusal(hours, None).starts_with("--hours must be above 0 and at most 400"), "{hours}");
    }
    assert_eq!(refusal(1.0, Some(11)), "there is no level +11; the blacksmith's table ends at +10");
}

#[test]
fn every_coin_can_be_reached() {
    for room in BASE.rooms.values() {
        let mut left: Vec<_> = room.coins.iter().map(|&(x, y, _)| (x, y)).collect();
        // Each search starts from the nearest place reached so far, since a short way is quick to find.
        let mut bodies: Vec<_> = left.iter().map(|(x, _)| Body::standing(*x)).collect();
        left.sort_by(|a, b| a.1.total_cmp(&b.1));
        while let Some((x, y)) = left.pop() {
            let distance = |body: &Body| (body.feet().0 - x).abs() + 10.0 * (body.feet().1 - y).abs();
            let mut body = *bodies.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
            let mut touched = body.touches((x, y), COIN_REACH);
            for keys in hops::through(body, &[(x, y)], COIN_REACH, &BASE.movement, room).unwrap_or_default() {
                body.step(keys, &BASE.movement, room);
                touched |= body.touches((x, y), COIN_REACH);
            }
            assert!(touched, "the coin at ({x}, {y}) in {}", room.name);
            bodies.push(body);
        }
    }
}

#[test]
fn there_is_no_way_to_a_point_in_the_sky() {
    let room = &BASE.rooms[&BASE.game.home.room];
    assert_eq!(hops::through(Body::standing(1550.0), &[(1550.0, 100.0)], COIN_REACH, &BASE.movement, room), None);
}

#[test]
fn every_race_can_be_won_with_gold() {
    for race in BASE.races.values() {
        let room = &BASE.rooms[&race.room];
        let keys = hops::through(Body::standing(race.start), &race.checkpoints, CHECKPOINT_REACH, &BASE.movement, room);
        let tape: Vec<u8> = keys.into_iter().flatten().map(Keys::to_byte).collect();
        let seconds = race.replay(&tape, &BASE.movement, room);
        assert_eq!(seconds.map(|seconds| race.medals_for(seconds)), Some(3), "{} in {seconds:?}", race.name);
    }
}

/// The most points that selling or using these goods brings.
fn resale(kind: Kind, id: GoodsId) -> f64 {
    let used = if let ItemEffect::Points(points) = BASE.goods(kind, id).unwrap().effect { points } else { 0 };
    used.max(BASE.sell_price(kind, id).unwrap().into()).into()
}

#[test]
fn nothing_in_a_shop_brings_back_more_than_its_price() {
    for shop in BASE.shops.values() {
        for slot in shop.slots.values() {
            let goods = BASE.goods(shop.sells, slot.goods).unwrap();
            assert!(resale(shop.sells, slot.goods) <= goods.price.into(), "{}", goods.name);
        }
    }
}

#[test]
fn vending_loses_points_in_the_long_run() {
    for machine in [&BASE.game.gum, &BASE.game.soda] {
        let weights: f64 = machine.items.iter().map(|(_, weight)| weight).sum();
        let winnings: f64 = machine.items.iter().map(|(item, weight)| weight * resale(Kind::Item, *item)).sum();
        assert!(winnings / weights < machine.price.into());
    }
}

#[test]
fn no_prestige_or_spending_of_ranks_pays_for_another_prestige() {
    for rank in 0..100 {
        let mut hero = Hero { rank, level: 9999, xp: u64::MAX, ..Hero::default() };
        hero.prestige(&[], 0, &BASE.hero).unwrap();
        assert_eq!((hero.rank, hero.level, hero.xp), (rank + 1, 1, 0));
        assert!((0..=hero.rank).all(|rank| Hero { rank, ..hero.clone() }.prestige(&[], 0, &BASE.hero).is_err()));
    }
}

#[test]
fn asking_again_and_again_earns_nothing() {
    let table = Table::open(&BASE, 1, 60.0).unwrap();
    let mut seat = Seat::take(&table, 0);
    table.play([async {
        for _ in 0..5 {
            seat.click(request::TakeCoin { index: 1 }).await.unwrap();
            seat.click(request::SellFish {}).await.unwrap();
            seat.click(request::FillOrder {}).await.unwrap();
            seat.click(request::Prestige { keep: Vec::new() }).await.unwrap();
            seat.click(request::Enhance { slot: Slot::Weapon }).await.unwrap();
        }
    }]);
    let (.., worth) = BASE.rooms[&BASE.game.home.room].coins[0];
    assert_eq!((seat.view.points, seat.view.hero.rank), (worth, 0));
}
