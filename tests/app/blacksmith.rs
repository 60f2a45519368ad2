//! The anvil: its table, its odds, heat, the smith's favour, its place among the stats, and its achievements.

use std::collections::BTreeMap;

use super::harness::*;
use crate::content::Sources;
use crate::rules::blacksmith::{Enhancement, Favour, Forge, Odds, Outcome};
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Loadout, Stage};
use crate::rules::ids::Slot;

/// For +1 to +10: the percent chance, the levels lost, the price and the total bonus.
const TABLE: [(f64, u8, u32, f64); 10] = [
    (100.0, 0, 1, 1.0),
    (100.0, 0, 1, 2.0),
    (100.0, 0, 1, 4.0),
    (100.0, 0, 1, 6.0),
    (70.0, 1, 3, 9.0),
    (60.0, 1, 3, 13.0),
    (50.0, 1, 3, 18.0),
    (30.0, 2, 5, 25.0),
    (15.0, 2, 5, 35.0),
    (5.0, 2, 10, 50.0),
];

fn found(levels: [u8; 7]) -> Enhancement {
    let highest_level_reached = levels.into_iter().max().unwrap();
    Enhancement { discovered: true, levels, highest_level_reached, ..Enhancement::default() }
}

fn smith(game: &mut Game, name: &str, rank: u32, enhancement: &Enhancement) -> Who {
    game.veteran(name, json!({ "hero": { "rank": rank }, "enhancement": enhancement }))
}

fn progress(game: &Game, who: Who) -> Enhancement {
    game.latest::<reply::EnhancementState>(who).enhancement
}

fn forge(game: &Game, who: Who) -> Forge {
    game.latest::<reply::ForgeState>(who).forge
}

#[test]
fn each_row_has_its_rate_penalty_price_and_bonus() {
    use rand::SeedableRng;
    const ROLLS: u32 = 20_000;
    let (content, mut rng) = (Sources::default().load().unwrap(), rand::rngs::SmallRng::seed_from_u64(1));
    assert_eq!((content.blacksmith.max_level(), content.blacksmith.bonus(0)), (10, 0.0));
    for (from, (chance, lost, price, bonus)) in (0..).zip(TABLE) {
        let (mut progress, mut rank) = (found([from; 7]), ROLLS * price);
        for _ in 0..ROLLS {
            progress.levels[0] = from;
            let outcome = progress.attempt(&content.blacksmith, Slot::Weapon, &mut rank, &mut rng).unwrap();
            assert_eq!(outcome.to, if outcome.succeeded() { from + 1 } else { from - lost });
        }
        let percent = 100.0 * f64::from(progress.total_successes) / f64::from(ROLLS);
        let four_sigma = 4.0 * (chance * (100.0 - chance) / f64::from(ROLLS)).sqrt();
        assert!((percent - chance).abs() <= four_sigma, "+{} came out at {percent}%", from + 1);
        assert_eq!((rank, progress.total_successes + progress.total_failures), (0, ROLLS));
        assert_eq!((progress.highest_level_reached, content.blacksmith.bonus(from + 1)), (from + 1, bonus));
    }
}

#[test]
fn the_server_charges_and_rolls_by_the_table() {
    let mut game = Game::new();
    let ann = smith(&mut game, "Ann", 100_000, &found([0; 7]));
    (0..4000).for_each(|turn| game.queue(ann, request::Enhance { slot: Slot::ALL[turn % 7] }));
    game.send(ann, request::Pong {});
    let (mut paid, mut rolls) = (0, BTreeMap::<u8, (f64, f64)>::new());
    for reply::Enhanced { outcome } in game.heard(ann) {
        paid += TABLE[usize::from(outcome.from)].2;
        let (tried, won) = rolls.entry(outcome.from).or_default();
        (*tried, *won) = (*tried + 1.0, *won + f64::from(outcome.succeeded()));
    }
    assert_eq!(game.hero(ann).rank, 100_000 - paid);
    for (from, (tried, won)) in rolls {
        let chance = TABLE[usize::from(from)].0 / 100.0;
        assert!((won - tried * chance).abs() <= 4.0 * (tried * chance * (1.0 - chance)).sqrt(), "{won} of {tried}");
    }
}

#[test]
fn an_attempt_needs_the_blacksmith_the_ranks_and_a_level_to_go_to() {
    let mut game = Game::new();
    let (ann, bob) = (smith(&mut game, "Ann", 2, &found([10, 4, 0, 0, 0, 0, 0])), game.join("Bob"));
    assert_eq!(game.refusal(bob, request::Enhance { slot: Slot::Ring }), "You have not found the blacksmith yet.");
    assert_eq!(game.refusal(ann, request::Enhance { slot: Slot::Weapon }), "That slot is as strong as it gets.");
    assert_eq!(game.refusal(ann, request::Enhance { slot: Slot::Armor }), "That costs 3 PR.");
    assert_eq!((game.hero(ann).rank, progress(&game, ann).total_attempts), (2, 0));
}

#[test]
fn a_crash_in_mid_swing_neither_refunds_nor_rerolls() {
    let mut game = Game::modded("(blacksmith: (levels: {10: (chance: 0.001)}))");
    let ann = smith(&mut game, "Ann", 25, &found([9; 7]));
    let swing: reply::Enhanced = game.ask(ann, request::Enhance { slot: Slot::Boots });
    assert_eq!(swing.outcome, Outcome { slot: Slot::Boots, from: 9, to: 7 });
    game.crash(1.0);
    let ann = game.join("Ann");
    let after = Enhancement { total_attempts: 1, total_failures: 1, ..found([9, 9, 9, 9, 7, 9, 9]) };
    assert_eq!((game.hero(ann).rank, progress(&game, ann)), (15, after));
    assert_eq!((game.hero(ann).best(), forge(&game, ann).heat), (25, [0, 0, 0, 0, 10, 0, 0]));
}

#[test]
fn the_five_achievements_come_at_their_marks_and_once() {
    let certain: String = (5..=10).map(|level| format!("{level}: (chance: 100),")).collect();
    let mut game = Game::modded(&format!("(blacksmith: (levels: {{{certain}}}))"));
    let ann = smith(&mut game, "Ann", 500, &Enhancement { total_attempts: 40, total_failures: 40, ..found([0; 7]) });
    let (content, mut awarded) = (game.content(), Vec::new());
    let five = ["Apprentice Smith", "Journeyman Smith", "Master Smith", "Persistent Hammering", "Fully Enhanced"];
    for attempt in 1..=70 {
        game.send(ann, request::Enhance { slot: Slot::ALL[(attempt - 1) / 10] });
        game.advance(0.1);
        let earned = game.heard::<reply::Achieved>(ann).into_iter().map(|achieved| &content.achievements[&achieved.id]);
        awarded.extend(earned.filter(|it| five.contains(&&*it.name)).map(|it| (attempt, &*it.name, &*it.category)));
    }
    let expected: Vec<_> =
        [1, 5, 10, 60, 70].into_iter().zip(five).map(|(at, name)| (at, name, "Progression")).collect();
    assert_eq!(awarded, expected);
    game.restart(0.0);
    let ann = game.join("Ann");
    game.advance(0.2);
    assert_eq!(game.heard::<reply::Achieved>(ann), []);
}

#[test]
fn stats_go_gear_times_enhancement_then_haven_then_flat_prestige() {
    let mut game = Game::modded(
        r#"(hero: (attribute: 10, damage: (base: 5, each: 2), health: (base: 50, each: 10),
                prestige: (damage: (scale: 7, power: 1), health: (scale: 3, power: 1))),
            callings: {"guardian": (favour_percent: 0)}, haven: (rooms: {"armory": (bonus: Damage, tiers: [(1, 100)])}))"#,
    );
    let piece = |slot, strength, affixes| json!({ "slot": slot, "name": "Test", "rarity": "Rare", "attributes": [strength, 0, 0, 0, 0, 0], "affixes": affixes });
    let gear = json!([
        piece("Weapon", 13, json!([["Health", 20.0]])),
        piece("Armor", 3, json!([])),
        null,
        null,
        null,
        null,
        null
    ]);
    let (hero, haven) =
        (json!({ "rank": 2, "dealt": [4, 0, 0, 0, 0, 0], "gear": gear }), json!({ "tiers": { "armory": 1 } }));
    let enhancement = found([10; 7]);
    let ann = game.veteran("Ann", json!({ "hero": hero, "enhancement": enhancement, "haven": haven }));
    let (content, hero, haven): (_, Hero, Haven) =
        (game.content(), game.hero(ann), serde_json::from_value(haven).unwrap());
    let loadout = Loadout { catalog: &content, hero: &hero, enhancement: &enhancement, haven: &haven };

    // STR is 14, then 30, then 14 + 19.5 + 4.5: the halves add up, and the hero's own points are not scaled.
    let stages = [Stage::Own, Stage::Gear, Stage::Enhancement, Stage::Haven, Stage::Prestige];
    assert_eq!(stages.map(|stage| loadout.stats_through(stage).damage), [14.0, 30.0, 38.0, 76.0, 90.0]);
    assert_eq!(stages.map(|stage| loadout.stats_through(stage).health), [50.0, 70.0, 80.0, 80.0, 86.0]);
    game.enter(ann, MEADOW);
    assert_eq!(game.wait_for::<reply::DuelStarted>(ann).duel.hero_full_health, 86);
}

#[test]
fn the_odds_from_nothing_are_the_exact_ones() {
    let content = Sources::default().load().unwrap();
    let exact = [
        (4.0, 4, 4),
        (61.0 / 7.0, 7, 11),
        (118.0 / 7.0, 14, 28),
        (31.0, 25, 57),
        (299.0 / 3.0, 74, 210),
        (37_942.0 / 63.0, 424, 1360),
        (734_333.0 / 63.0, 8089, 26_799),
    ];
    for (target, (mean, median, p90)) in (4..).zip(exact) {
        let odds = Odds::new(&content.blacksmith, 0, target).unwrap();
        assert!((odds.mean.unwrap() / mean - 1.0).abs() < 1e-12, "+{target}");
        assert_eq!((odds.percentile(0.5), odds.percentile(0.9)), (Some(median), Some(p90)), "+{target}");
        assert!(odds.chance(median - 1) < 0.5 && odds.chance(median) >= 0.5 && odds.chance(u64::MAX) > 0.999_999);
    }
}

#[test]
fn a_level_with_no_chance_is_out_of_reach_unless_it_is_safely_behind() {
    let mut table = Sources::default().load().unwrap().blacksmith.clone();
    table.levels.get_mut(&2).unwrap().chance = 0.0;
    let blocked = Odds::new(&table, 0, 3).unwrap();
    assert_eq!((blocked.mean, blocked.percentile(0.5), blocked.chance(u64::MAX)), (None, None, 0.0));
    assert_eq!(Odds::new(&table, 2, 4).unwrap().mean, Some(2.0));
    assert!(Odds::new(&table, 0, 11).is_none());

    // From +4, one failure now falls below the level that can never be climbed again.
    table.levels.get_mut(&5).unwrap().lost = 4;
    let gamble = Odds::new(&table, 4, 5).unwrap();
    assert_eq!((gamble.mean, gamble.percentile(0.5), gamble.percentile(0.9)), (None, Some(3), None));
    assert!((gamble.chance(u64::MAX) - 0.7).abs() < 1e-12);
}

#[test]
fn with_heat_seven_slots_cost_about_a_thousand_ranks_and_luck_wins_most_levels_to_eight() {
    use rand::SeedableRng;
    const CLIMBS: u32 = 2000;
    let (content, mut rng) = (Sources::default().load().unwrap(), rand::rngs::SmallRng::seed_from_u64(1));
    let table = &content.blacksmith;
    let total = 7.0 * Odds::with_heat(table, 0, 10, 0).unwrap().mean.unwrap();
    assert!((800.0..=1500.0).contains(&total), "{total}");
    assert!((4..10).map(|level| table.heat_price(level).unwrap()).is_sorted());

    // Once heat covers the rest, every further level is won by a sure strike.
    let mut lucky_eights = 0;
    for _ in 0..CLIMBS {
        let (mut forge, mut progress, mut rank) = (Forge::default(), found([0; 7]), u32::MAX);
        while forge.heat[0] < table.heat_to_cover(progress.levels[0], 10) {
            forge.strike(&mut progress, table, Slot::Weapon, &mut rank, &mut rng).unwrap();
        }
        lucky_eights += u32::from(progress.highest_level_reached >= 8);
    }
    assert!(lucky_eights > CLIMBS * 2 / 3, "{lucky_eights}");
}

#[test]
fn failures_heat_their_slot_until_a_sure_strike_which_a_crash_does_not_undo() {
    let mut game = Game::modded("(blacksmith: (levels: {5: (chance: 0, lost: 0)}, heat: {5: 5}))");
    let ann = smith(&mut game, "Ann", 20, &found([4; 7]));
    game.send(ann, request::Enhance { slot: Slot::Armor });
    assert_eq!(game.refusal(ann, request::SureStrike { slot: Slot::Armor }), "A sure strike takes 5 heat.");
    game.send(ann, request::Enhance { slot: Slot::Armor });
    assert_eq!(forge(&game, ann).heat, [0, 6, 0, 0, 0, 0, 0]);
    let swing: reply::Enhanced = game.ask(ann, request::SureStrike { slot: Slot::Armor });
    assert_eq!(swing.outcome, Outcome { slot: Slot::Armor, from: 4, to: 5 });
    game.crash(1.0);
    let ann = game.join("Ann");
    let after =
        Enhancement { total_attempts: 3, total_successes: 1, total_failures: 2, ..found([4, 5, 4, 4, 4, 4, 4]) };
    assert_eq!((game.hero(ann).rank, progress(&game, ann)), (11, after));
    assert_eq!(forge(&game, ann).heat, [0, 1, 0, 0, 0, 0, 0]);
}

#[test]
fn a_sure_strike_needs_the_blacksmith_a_risk_its_own_slots_heat_and_the_ranks() {
    let mut game = Game::new();
    let (enhancement, heat) = (found([10, 0, 4, 4, 4, 4, 4]), [99, 99, 99, 9, 0, 0, 0]);
    let parts = json!({ "hero": { "rank": 2 }, "enhancement": enhancement, "forge": { "heat": heat } });
    let (ann, bob) = (game.veteran("Ann", parts), game.join("Bob"));
    assert_eq!(game.refusal_code(bob, request::SureStrike { slot: Slot::Ring }), "blacksmith-undiscovered");
    let codes = ["slot-at-max", "strike-is-safe", "too-few-ranks", "too-little-heat"];
    for (slot, code) in Slot::ALL.into_iter().zip(codes) {
        assert_eq!(game.refusal_code(ann, request::SureStrike { slot }), code);
    }
    assert_eq!((game.hero(ann).rank, progress(&game, ann), forge(&game, ann).heat), (2, enhancement, heat));
}

#[test]
fn the_smith_asks_a_favour_and_repays_it_with_one_free_strike() {
    let mut game = Game::modded("(blacksmith: (favour: (monsters: 2), levels: {1: (chance: 0)}))");
    let (ann, bob) = (game.veteran("Ann", json!({ "hero": { "level": 3 } })), game.join("Bob"));
    game.advance(0.2);
    assert_eq!((forge(&game, ann).favour, forge(&game, bob).favour), (Favour::Asked { left: 2 }, Favour::Unasked));
    assert_eq!(game.refusal_code(ann, request::Enhance { slot: Slot::Ring }), "blacksmith-undiscovered");
    game.enter(ann, MEADOW);
    for favour in [Favour::Asked { left: 1 }, Favour::Owed] {
        assert_eq!(game.wait_for::<reply::ForgeState>(ann).forge.favour, favour);
    }
    game.crash(1.0);
    let ann = game.join("Ann");
    let swing: reply::Enhanced = game.ask(ann, request::Enhance { slot: Slot::Ring });
    assert_eq!(swing.outcome, Outcome { slot: Slot::Ring, from: 0, to: 1 });
    game.crash(1.0);
    let ann = game.join("Ann");
    game.advance(0.2);
    let after =
        Enhancement { discovered: false, total_attempts: 1, total_successes: 1, ..found([0, 0, 0, 0, 0, 0, 1]) };
    assert_eq!((forge(&game, ann).favour, progress(&game, ann)), (Favour::Repaid, after));
    assert_eq!(game.refusal_code(ann, request::Enhance { slot: Slot::Boots }), "blacksmith-undiscovered");
}
