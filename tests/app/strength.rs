//! No reward leaves a hero weaker.

use std::sync::LazyLock;

use proptest::prelude::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::first_release::recorded_base;
use super::harness::*;
use crate::content::{Content, Sources};
use crate::rules::blacksmith::{Enhancement, Forge};
use crate::rules::chance::Chance;
use crate::rules::haven::Haven;
use crate::rules::hero::{CHOICES, Hero, Loadout, PrestigeRefusal, Satchel, Source, Stats};
use crate::rules::ids::Slot;

static BASE: LazyLock<Content> = LazyLock::new(|| Sources::default().load().unwrap());

/// Each stat that a fight uses, turned so that more is better.
fn figures(stats: &Stats) -> [f64; 13] {
    let Stats { damage, health, defence, crit_chance, double_strike, reflect, crit_multiplier, .. } = *stats;
    let Stats { attack_seconds, heal_seconds, stomp, skill, recharge, xp_rate, .. } = *stats;
    let (speed, healing) = (-attack_seconds, -heal_seconds);
    [
        damage,
        health,
        defence,
        crit_chance,
        double_strike,
        reflect,
        crit_multiplier,
        speed,
        healing,
        stomp,
        skill,
        recharge,
        xp_rate,
    ]
}

#[test]
fn a_first_release_hero_is_as_strong_as_the_best_rank_in_its_journal() {
    let mut game = Game::new();
    let hero = json!({ "level": 40, "rank": 3, "dealt": [20, 20, 20, 20, 20, 20] });
    let ann = game.veteran("Ann", json!({ "hero": hero, "journal": { "stats": { "HighestRank": 16 } } }));
    let (saved, opened) = (serde_json::from_value(hero).unwrap(), game.hero(ann));
    assert_eq!((opened.rank, opened.best()), (3, 16));
    let stats = |catalog: &Content, hero: &Hero| {
        Loadout { catalog, hero, enhancement: &Enhancement::default(), haven: &Haven::default() }.stats()
    };
    let (then, now) = (stats(&Content::build(vec![recorded_base()]).unwrap(), &saved), stats(&BASE, &opened));
    assert!(now.damage > then.damage && figures(&now).iter().zip(figures(&then)).all(|(now, then)| *now >= then));
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn no_drop_strike_perk_or_purchase_lowers_what_a_hero_is_worth(seed: u64, rank in 0..120u32, calling in 0..3usize) {
        let (catalog, mut rng) = (&*BASE, SmallRng::seed_from_u64(seed));
        let calling = catalog.callings.keys().nth(calling).cloned();
        let (mut hero, mut haven) = (Hero { rank, calling, ..Hero::default() }, Haven { discovered: true, ..Haven::default() });
        let (mut enhancement, mut forge) = (Enhancement { discovered: true, ..Enhancement::default() }, Forge::default());
        for _ in 0..60 {
            let loadout = Loadout { catalog, hero: &hero, enhancement: &enhancement, haven: &haven };
            let (before, mut is_trade) = (loadout.stats(), false);
            match rng.random_range(0..4) {
                0 => {
                    let scale = rng.random_range(1.0..4.0);
                    let gear = catalog.gear.roll_drop(Source::Boss, scale, rank, &before.bonuses, &mut rng).unwrap();
                    if Satchel::default().would_wear(&gear, loadout) {
                        is_trade = hero.gear[gear.slot as usize].replace(gear).is_some();
                    }
                }
                1 => {
                    let slot = *rng.one_of(&Slot::ALL[..2]).unwrap();
                    let struck = forge.strike(&mut enhancement, &catalog.blacksmith, slot, hero.balance(), &mut rng);
                    // The table's own losses are the gamble that the player chose.
                    if struck.is_ok_and(|outcome| !outcome.succeeded()) {
                        continue;
                    }
                }
                2 => {
                    if let Some(offer) = hero.open_offer(&catalog.perks) {
                        hero.take_perk(offer, catalog.perks.offer(offer).nth(rng.random_range(0..CHOICES)).unwrap().0);
                    }
                }
                _ => {
                    let (room, _) = catalog.haven.rooms.get_index(rng.random_range(0..catalog.haven.rooms.len())).unwrap();
                    _ = haven.build(&catalog.haven, room, hero.balance());
                }
            }
            let after = Loadout { catalog, hero: &hero, enhancement: &enhancement, haven: &haven }.stats();
            prop_assert!(after.worth(&catalog.loot) >= before.worth(&catalog.loot));
            prop_assert!(after.prowess(&catalog.loot) >= before.prowess(&catalog.loot));
            prop_assert!(is_trade || figures(&after).iter().zip(figures(&before)).all(|(now, then)| *now >= then));
            prop_assert_eq!(hero.best(), rank);
        }
    }

    #[test]
    fn spending_ranks_buys_no_quicker_prestige(best in 1..200u32, spent in 0..200u32) {
        let (rules, spent) = (&BASE.hero, spent.min(best));
        let mut hero = Hero { rank: best, level: rules.prestige_level(best) - 1, ..Hero::default() };
        *hero.balance() -= spent;
        prop_assert_eq!(hero.prestige(&[], 0, rules), Err(PrestigeRefusal::TooLow(hero.level + 1)));
        hero.level += 1;
        hero.prestige(&[], 0, rules).unwrap();
        prop_assert!((best - spent + 1..=best + 1).contains(&hero.rank) && hero.best() >= best);
    }
}
