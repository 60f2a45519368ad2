//! The blacksmith's strikes, heat and odds.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::{Blacksmith, Enhancement, Favour, FavourRules, Forge, Odds, Step};
use crate::rules::discovery::Discovery;
use crate::rules::ids::Slot;

const FAVOUR: FavourRules = FavourRules { level: 3, monsters: 2 };

/// Each row is a level's chance, levels lost, price and heat price.
fn table_of(rows: &[(f64, u8, u32, u32)]) -> Blacksmith {
    let numbered = || (1u8..=30).zip(rows.iter().copied());
    Blacksmith {
        discovery: Discovery { rank: 0, chance: 0.0, per_rank: 0.0 },
        levels: numbered()
            .map(|(at, (chance, lost, price, _))| (at, Step { chance, lost, price, bonus: 0.0 }))
            .collect(),
        heat: numbered().map(|(at, (.., heat))| (at, heat)).collect(),
        favour: FAVOUR,
    }
}

fn tables() -> impl Strategy<Value = Blacksmith> {
    let row = (select(vec![0.0, 5.0, 30.0, 50.0, 70.0, 100.0]), 0..4u8, 1..6u32, 1..12u32);
    vec(row, 1..6).prop_map(|rows| table_of(&rows))
}

fn found(level: u8) -> Enhancement {
    Enhancement { discovered: true, levels: [level; 7], ..Enhancement::default() }
}

/// The ranks that one climb to the top takes, by the real strikes and the policy that the odds assume.
fn climb(table: &Blacksmith, from: u8, heat: u32, rng: &mut SmallRng) -> u32 {
    let (mut forge, mut progress) = (Forge { heat: [heat; 7], ..Forge::default() }, found(from));
    let (top, mut rank) = (table.max_level(), u32::MAX);
    while progress.levels[0] < top {
        let level = progress.levels[0];
        if table.heat_price(level).is_some() && forge.heat[0] >= table.heat_to_cover(level, top) {
            forge.sure_strike(&mut progress, table, Slot::Weapon, &mut rank).unwrap();
        } else {
            forge.strike(&mut progress, table, Slot::Weapon, &mut rank, rng).unwrap();
        }
    }
    u32::MAX - rank
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn the_odds_with_heat_are_those_of_real_strikes(
        table in tables(),
        from in 0..3u8,
        heat in 0..10u32,
        seed in any::<u64>(),
    ) {
        const CLIMBS: u32 = 2000;
        let (mut rng, count) = (SmallRng::seed_from_u64(seed), f64::from(CLIMBS));
        let odds = Odds::with_heat(&table, from, table.max_level(), heat).unwrap();
        let costs: Vec<f64> = (0..CLIMBS).map(|_| f64::from(climb(&table, from, heat, &mut rng))).collect();
        let mean = costs.iter().sum::<f64>() / count;
        let variance = costs.iter().map(|cost| (cost - mean).powi(2)).sum::<f64>() / count;
        prop_assert!((odds.mean.unwrap() - mean).abs() <= 5.0 * (variance / count).sqrt() + 0.01);
        for probability in [0.1, 0.5, 0.9] {
            let budget = odds.percentile(probability).unwrap();
            let share = costs.iter().filter(|cost| **cost <= budget as f64).count() as f64 / count;
            prop_assert!((odds.chance(budget) - share).abs() <= 2.5 / count.sqrt());
        }
    }

    #[test]
    fn heat_is_the_ranks_paid_for_failures_less_what_sure_strikes_took(
        table in tables(),
        strikes in vec((0..7usize, any::<bool>()), 0..200),
        seed in any::<u64>(),
    ) {
        let (mut forge, mut progress, mut rng) = (Forge::default(), found(0), SmallRng::seed_from_u64(seed));
        let (mut rank, mut heat) = (300u32, [0u32; 7]);
        for (index, is_sure) in strikes {
            let (slot, before, held) = (Slot::ALL[index], progress.clone(), rank);
            let struck = if is_sure {
                forge.sure_strike(&mut progress, &table, slot, &mut rank)
            } else {
                forge.strike(&mut progress, &table, slot, &mut rank, &mut rng)
            };
            if let Ok(outcome) = struck {
                prop_assert_eq!(held - rank, table.step_from(outcome.from).unwrap().price);
                if is_sure {
                    prop_assert!(outcome.succeeded());
                    heat[index] -= table.heat_price(outcome.from).unwrap();
                } else if !outcome.succeeded() {
                    heat[index] += held - rank;
                }
            } else {
                prop_assert_eq!((&progress, rank), (&before, held));
            }
            prop_assert_eq!(forge.heat, heat);
        }
    }
}

#[test]
fn an_unlisted_level_takes_the_heat_price_below_it_or_else_the_first() {
    let mut table = table_of(&[50.0, 50.0, 100.0, 50.0, 50.0, 50.0].map(|chance| (chance, 0, 1, 1)));
    table.heat = BTreeMap::from([(2, 7), (5, 9)]);
    let prices = [0, 1, 2, 3, 4, 5, 6, u8::MAX].map(|level| table.heat_price(level));
    assert_eq!(prices, [Some(7), Some(7), None, Some(7), Some(9), Some(9), None, None]);
    assert_eq!((table.heat_to_cover(1, 5), table.heat_to_cover(5, 5)), (23, 0));
}

#[test]
fn heat_passes_a_level_that_luck_cannot() {
    let odds = Odds::with_heat(&table_of(&[(0.0, 0, 3, 10)]), 0, 1, 0).unwrap();
    assert_eq!((odds.mean, odds.percentile(0.5), odds.chance(14), odds.chance(15)), (Some(15.0), Some(15), 0.0, 1.0));
}

#[test]
fn the_odds_of_the_harshest_table_still_come_out() {
    let rows: Vec<_> =
        (0..30).map(|at| if at % 3 == 0 { (100.0, 0, 9999 - at, 200) } else { (50.0, 3, 1, 200) }).collect();
    let odds = Odds::with_heat(&table_of(&rows), 0, 30, 0).unwrap();
    let (median, p90) = (odds.percentile(0.5).unwrap(), odds.percentile(0.9).unwrap());
    assert!(odds.mean.unwrap().is_finite() && 99_000 < median && median <= p90);
    assert_eq!(odds.chance(u64::MAX), 1.0);
}

#[test]
fn the_favour_is_asked_of_a_hero_who_can_use_it_and_lapses_if_it_cannot() {
    let (new, raised) = (Enhancement::default(), Enhancement { levels: [1; 7], ..Enhancement::default() });
    for (level, progress) in [(2, &new), (3, &found(0)), (3, &raised)] {
        assert_eq!(Favour::Unasked.reviewed(FAVOUR, level, progress), Favour::Unasked);
    }
    let asked = Favour::Unasked.reviewed(FAVOUR, 3, &new);
    assert_eq!(
        (asked.after_victory(), asked.after_victory().after_victory()),
        (Favour::Asked { left: 1 }, Favour::Owed)
    );
    assert_eq!(Favour::Owed.reviewed(FAVOUR, 1, &found(0)), Favour::Owed);
    assert_eq!(Favour::Owed.reviewed(FAVOUR, 3, &raised), Favour::Repaid);
    assert_eq!(Favour::Repaid.reviewed(FAVOUR, 3, &new).after_victory(), Favour::Repaid);
}
