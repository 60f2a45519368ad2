//! Fights, bosses, gear and prestige.

use super::harness::*;
use crate::protocol::FightResult;
use crate::rules::catalog::{Stat, Tier};
use crate::rules::fight::Blow;
use crate::rules::hero::{Hero, ZoneProgress};
use crate::rules::ids::Slot;

/// A hero that wins with its first blow, in a meadow of two short areas.
const MIGHTY: &str = r#"(hero: (damage: (base: 1000000), attack_seconds: 0.1, heal_seconds: 0.1, kills_per_boss: 2),
    zones: {"meadow": (areas: 2)})"#;

#[test]
fn a_fight_keeps_its_timers_and_pays_what_it_says() {
    let mut game = Game::modded(
        r#"(hero: (damage: (base: 10), health: (base: 50), defence: (base: 1), crit_chance: (base: 0), variance: 0,
                attack_seconds: 1.5, heal_seconds: 2.5, kill_xp: (50, 50), level_xp: (scale: 100),
                tiers: (ordinary: (health: 1, damage: 1, defence: 1, reward: 1, seconds: 2))),
            gear: (drop_chance: (base: 0)),
            zones: {"meadow": (health: (base: 40), damage: (base: 8), defence: (base: 2), bounty: (base: 9), xp: (base: 1))})"#,
    );
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    game.wait_for::<reply::DuelStarted>(ann);
    game.advance(4.4);
    let (dealt, taken) =
        (Blow::Dealt { damage: 18, crit: false, twice: false }, Blow::Taken { damage: 7, reflected: 0 });
    let blows: Vec<_> = game.heard::<reply::Struck>(ann).into_iter().map(|struck| struck.blow).collect();
    assert_eq!(blows, [dealt, taken, dealt, taken]);
    game.advance(0.1);
    assert_eq!(game.one::<reply::DuelEnded>(ann).result, FightResult::Won { xp: 50, points: 9 });
    assert_eq!((game.hero(ann).xp, game.points(ann), game.journal(ann).stat(Stat::Kills)), (50, POINTS + 9, 1));
    game.advance(2.4);
    assert_eq!(game.heard::<reply::DuelStarted>(ann), []);
    game.advance(0.1);
    assert_eq!(game.one::<reply::DuelStarted>(ann).duel.hero_health, 50);
    game.enter(ann, TOWN);
    assert_eq!(game.one::<reply::DuelEnded>(ann).result, FightResult::Abandoned);
}

#[test]
fn kills_summon_each_areas_boss_and_bosses_always_drop_gear() {
    use Tier::{AreaBoss, Ordinary, ZoneBoss};
    let mut game = Game::modded(MIGHTY);
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    let tiers = [(); 6].map(|()| {
        let foe = game.wait_for::<reply::DuelStarted>(ann).duel.foe;
        game.wait_for::<reply::DuelEnded>(ann);
        assert!(!game.heard::<reply::Looted>(ann).is_empty() || foe.tier == Ordinary);
        foe.tier
    });
    assert_eq!(tiers, [Ordinary, Ordinary, AreaBoss, Ordinary, Ordinary, ZoneBoss]);
    let hero = game.hero(ann);
    assert_eq!(hero.zones["meadow"], ZoneProgress { area: 1, kills: 0, cleared: true });
    assert_eq!(hero.level, game.latest::<reply::LevelledUp>(ann).level);
    assert!(hero.gear.iter().any(Option::is_some));
    assert_eq!([Stat::Bosses, Stat::ZonesCleared].map(|stat| game.journal(ann).stat(stat)), [2, 1]);
}

#[test]
fn losing_costs_nothing_and_the_boss_returns_after_a_few_kills() {
    let mut game = Game::modded(
        "(hero: (kills_per_boss: 10, kills_per_rematch: 4, tiers: (area_boss: (health: 1000, damage: 1000))))",
    );
    let ann = game.veteran("Ann", json!({ "hero": { "xp": 7, "zones": { "meadow": { "kills": 10 } } } }));
    game.enter(ann, MEADOW);
    assert_eq!(game.wait_for::<reply::DuelEnded>(ann).result, FightResult::Lost);
    assert_eq!((game.hero(ann).xp, game.hero(ann).zones["meadow"].kills, game.points(ann)), (7, 6, POINTS));
}

#[test]
fn a_zone_above_the_heros_rank_sends_no_monsters() {
    let mut game = Game::modded(r#"(zones: {"meadow": (rank: 1)})"#);
    let (bob, ann) = (game.veteran("Bob", json!({ "hero": { "rank": 1 } })), game.join("Ann"));
    [ann, bob].into_iter().for_each(|who| game.enter(who, MEADOW));
    game.wait_for::<reply::DuelStarted>(bob);
    assert_eq!(game.heard::<reply::DuelStarted>(ann), []);
}

#[test]
fn prestige_trades_the_hero_for_a_rank_and_the_vault_keeps_what_it_holds() {
    let mut game = Game::modded(
        r#"(hero: (prestige: (levels: [10, 25])), haven: (rooms: {"vault": (bonus: Vault, tiers: [(3, 1)])}))"#,
    );
    let gear = Slot::ALL.map(|slot| json!({ "slot": slot, "name": "Old", "rarity": "Common", "attributes": [1, 1, 1, 1, 1, 1], "affixes": [] }));
    let hero = json!({ "level": 10, "xp": 5, "dealt": [9, 9, 9, 0, 0, 0], "gear": gear, "zones": { "meadow": { "area": 1 } } });
    let ann = game.veteran("Ann", json!({ "hero": hero, "haven": { "tiers": { "vault": 1 } } }));
    let greedy = request::Prestige { keep: vec![Slot::Weapon, Slot::Ring] };
    assert_eq!(game.refusal(ann, greedy), "Your Vault holds 1 piece of gear.");
    assert_eq!(game.ask::<reply::Prestiged>(ann, request::Prestige { keep: vec![Slot::Ring] }).rank, 1);
    assert_eq!(game.refusal(ann, request::Prestige { keep: vec![] }), "The next rank needs level 25.");

    game.crash(0.0);
    let ann = game.join("Ann");
    let hero = game.hero(ann);
    assert_eq!((hero.rank, hero.level, hero.xp, hero.dealt, hero.zones.len()), (1, 1, 0, [0; 6], 0));
    assert_eq!(hero.gear.iter().flatten().map(|gear| gear.slot).collect::<Vec<_>>(), [Slot::Ring]);
    assert_eq!((game.points(ann), game.journal(ann).stat(Stat::Prestiges)), (POINTS, 1));
}

#[test]
fn a_lasting_perk_adds_to_the_vault() {
    let mut game = Game::modded(
        r#"(hero: (prestige: (levels: [10, 25])), lasting_perks: {"safe": (name: "Safe", when: Always, bonus: Vault, percent: 1)})"#,
    );
    let gear = Slot::ALL.map(|slot| json!({ "slot": slot, "name": "Old", "rarity": "Common", "attributes": [1, 1, 1, 1, 1, 1], "affixes": [] }));
    let ann = game.veteran("Ann", json!({ "hero": { "level": 10, "gear": gear } }));
    game.advance(3.0);
    let greedy = request::Prestige { keep: vec![Slot::Weapon, Slot::Ring] };
    assert_eq!(game.refusal(ann, greedy), "Your Vault holds 1 piece of gear.");
}

#[test]
fn idle_gains_are_saved_within_thirty_seconds() {
    let mut game = Game::modded(MIGHTY);
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    game.wait_for::<reply::DuelEnded>(ann);
    game.enter(ann, TOWN);
    game.jump(30.1);
    let before = (game.hero(ann), game.points(ann));
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!((game.hero(ann), game.points(ann)), before);
}

#[test]
fn a_win_in_a_mods_easy_zone_does_not_set_a_hero_back() {
    let game = Game::modded(
        r#"(zones: {"lawn": (name: "Lawn", areas: 1, monsters: ["grumpling"], boss: "baron_gourd", gear: 1,
            health: (base: 50, each: 0), damage: (base: 1, each: 0), defence: (base: 0, each: 0),
            bounty: (base: 1, each: 0), xp: (base: 1, each: 0))})"#,
    );
    let best = |won: [&str; 2]| {
        let zones = won.map(|id| (id.to_owned(), ZoneProgress { kills: 1, ..ZoneProgress::default() })).into();
        Hero { zones, ..Hero::default() }.best_zone(&game.content()).0.clone()
    };
    assert_eq!([best(["cave", "lawn"]), best(["meadow", "lawn"])], ["cave", "lawn"]);
}
