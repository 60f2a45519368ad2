//! Fights by hand and with friends: stomps, skills, dodges, shared pay, and what a client cannot get by claiming it.

use proptest::prelude::*;

use super::harness::*;
use crate::protocol::{FightResult, HitKind, Message, Motion, Sighting};
use crate::rules::catalog::Tier;
use crate::rules::clock::TICK;
use crate::rules::fight::Role;
use crate::rules::movement::ART_SCALE;

/// Longer than the walk from the town to any spot in the meadow.
const WALK_SECONDS: f64 = 30.0;

/// A bare meadow, where one Grumpling of 1,000 health stands still 300 pixels from each hero, whose blows take 10.
/// The three arguments are further fields of `hero`, `fights` and the zone.
fn meadow(hero: &str, fights: &str, zone: &str) -> Game {
    Game::modded(&format!(
        r#"(hero: (damage: (base: 5), crit_chance: (base: 0), variance: 0, kill_xp: (50, 50), level_xp: (scale: 1e9),
                prestige: (damage: (scale: 0), crit_per_rank: 0), {hero}),
            fights: (flock: 1, spawn_distance: (300, 300), stroll_distance: 0, clearance: 0,
                stomp: (power: 1, combo_step: 0.5, longest_combo: 3), {fights}),
            gear: (drop_chance: (base: 0, each: 0)),
            rooms: {{32: (platforms: [])}},
            zones: {{
                "meadow": (health: (base: 1000), defence: (base: 0), bounty: (base: 9), xp: (base: 1),
                    monsters: ["grumpling"], {zone}),
                "cave": (health: (base: 100), defence: (base: 0), bounty: (base: 70), xp: (base: 3)),
            }})"#
    ))
}

fn harmless_meadow() -> Game {
    meadow("health: (base: 100000)", "idle_skill_seconds: 9999", "")
}

/// Walks a hero in with its hands on the keys, and returns the monster that has come for it.
fn arrive(game: &mut Game, who: Who) -> Sighting {
    game.send(who, request::Hands { are_on: true });
    game.enter(who, MEADOW);
    game.advance(WALK_SECONDS);
    let seen = game.heard::<reply::MonsterSeen>(who).into_iter().map(|seen| seen.monster);
    seen.filter(|it| it.is_quarry).max_by_key(|it| it.role.is_grand()).expect("a monster")
}

fn at(x: f32) -> (u16, u16) {
    ((x / ART_SCALE) as u16, 300)
}

fn stand(game: &mut Game, who: Who, x: f32) {
    game.send(who, request::Steer { motion: Motion::Landed { at: at(x) } });
}

fn hop(game: &mut Game, who: Who, x: f32) {
    game.send(who, request::Steer { motion: Motion::Jump { x: at(x).0 as i16 } });
    game.send(who, request::Steer { motion: Motion::JumpReleased });
}

/// The hits, other than the weapon's own, that a request causes.
fn hits(game: &mut Game, who: Who, request: impl Into<Request>) -> Vec<(HitKind, u64)> {
    game.heard::<reply::MonsterHit>(who);
    game.send(who, request);
    game.heard::<reply::MonsterHit>(who).into_iter().map(|it| (it.hit.kind, it.hit.damage)).collect()
}

fn stomp_on(monster: &Sighting) -> request::Stomp {
    request::Stomp { monster: monster.id, at: (at(monster.stride.x).0, 270) }
}

fn times_hurt(game: &mut Game, who: Who) -> usize {
    let pid = game.profile(who).pid;
    game.heard::<reply::HeroFared>(who).iter().filter(|it| it.pid == pid && it.damage.is_some()).count()
}

#[test]
fn stomps_in_a_row_build_a_combo_which_the_ground_ends() {
    let mut game = harmless_meadow();
    let ann = game.join("Ann");
    let monster = arrive(&mut game, ann);
    hop(&mut game, ann, monster.stride.x);
    for (combo, damage) in [(1, 10), (2, 15), (3, 20), (4, 20)] {
        game.advance(0.7);
        assert_eq!(hits(&mut game, ann, stomp_on(&monster)), [(HitKind::Stomp { combo }, damage)]);
    }
    stand(&mut game, ann, monster.stride.x);
    hop(&mut game, ann, monster.stride.x);
    game.advance(0.7);
    assert_eq!(hits(&mut game, ann, stomp_on(&monster)), [(HitKind::Stomp { combo: 1 }, 10)]);
}

#[test]
fn impossible_stomps_and_skills_gain_nothing() {
    let mut game = harmless_meadow();
    let ann = game.join("Ann");
    let monster = arrive(&mut game, ann);
    let (x, stomp) = (monster.stride.x, stomp_on(&monster));
    assert_eq!(hits(&mut game, ann, stomp.clone()), [], "from the ground");
    hop(&mut game, ann, x);
    assert_eq!(hits(&mut game, ann, request::Stomp { at: at(x + 300.0), ..stomp }), [], "beside it");
    assert_eq!(hits(&mut game, ann, request::Stomp { monster: 999, ..stomp }), [], "on nothing");
    let flood = (0..50).flat_map(|_| hits(&mut game, ann, stomp.clone()));
    assert_eq!(flood.count(), 1, "faster than a slime falls");

    let bash = request::UseSkill { slot: 0, at: at(x) };
    assert_eq!(hits(&mut game, ann, request::UseSkill { slot: 3, ..bash }), []);
    assert_eq!(hits(&mut game, ann, bash.clone()), [(HitKind::Skill { dazes: true, by_itself: false }, 16)]);
    game.advance(4.5);
    assert_eq!(hits(&mut game, ann, bash.clone()), [], "before its cooldown is over");
    assert_eq!(hits(&mut game, ann, request::UseSkill { slot: 1, at: at(x + 400.0) }), [], "out of its reach");
    game.advance(5.0);
    game.send(ann, request::UseSkill { slot: 2, at: at(x + 1200.0) });
    assert_eq!(hits(&mut game, ann, bash), [], "from where it cannot have got to");
}

#[test]
fn a_hop_avoids_an_announced_attack_though_lag_brings_it_late() {
    let mut game = meadow("health: (base: 100000), tiers: (ordinary: (seconds: 4))", "", "");
    let ann = game.join("Ann");
    let x = arrive(&mut game, ann).stride.x - 100.0;
    for (late, hurts) in [(-0.3, 0), (0.0, 0), (0.1, 0), (0.3, 1)] {
        stand(&mut game, ann, x);
        let warning = f64::from(game.wait_for::<reply::MonsterAttacks>(ann).warning);
        game.advance(((warning + late) / TICK).round() * TICK);
        hop(&mut game, ann, x);
        game.advance(1.5);
        assert_eq!(times_hurt(&mut game, ann), hurts, "{late} s late");
    }
}

#[test]
fn a_hero_left_alone_takes_every_attack_and_uses_its_skills_late_and_weakly() {
    let mut game = meadow("health: (base: 100000)", "idle_skill_seconds: 8, idle_skill_percent: 50", "");
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    game.wait_for::<reply::DuelStarted>(ann);
    game.advance(7.5);
    assert_eq!((times_hurt(&mut game, ann), game.heard::<reply::SkillUsed>(ann)), (3, vec![]));
    game.advance(0.6);
    let is_bash = |it: &reply::MonsterHit| it.hit.kind == HitKind::Skill { dazes: false, by_itself: true };
    assert_eq!(game.heard(ann).into_iter().find(is_bash).unwrap().hit.damage, 8);
}

#[test]
fn a_veteran_joins_a_newcomers_fight_and_each_is_paid_in_full_at_its_own_stage() {
    let mut game = harmless_meadow();
    let bob = game.veteran("Bob", json!({ "hero": { "zones": { "cave": { "kills": 1 } } } }));
    let ann = game.join("Ann");
    let monster = arrive(&mut game, ann);
    game.send(bob, request::Hands { are_on: true });
    game.enter(bob, MEADOW);
    game.advance(WALK_SECONDS);
    let seen = game.heard::<reply::MonsterSeen>(bob).into_iter().find(|it| it.monster.id == monster.id).unwrap();
    assert_eq!((monster.foe.health, seen.monster.foe.health, seen.monster.is_quarry), (1000, 100, false));

    hop(&mut game, bob, monster.stride.x);
    game.send(bob, stomp_on(&monster));
    assert_eq!(game.one::<reply::MonsterHit>(ann).hit.health, 0.9, "a tenth, as it would take from its own");
    assert_eq!(game.wait_for::<reply::Paid>(ann), reply::Paid { id: monster.id, xp: 50, points: 9 });
    assert_eq!(game.one::<reply::Paid>(bob), reply::Paid { id: monster.id, xp: 150, points: 70 });
    assert_eq!([ann, bob].map(|who| game.points(who) - POINTS), [9, 70]);
    assert_eq!(game.hero(ann).zones["meadow"].kills, 1);
}

#[test]
fn friends_share_one_boss_which_lasts_and_drops_gear_for_each() {
    let mut game = meadow("health: (base: 100000), tiers: (area_boss: (health: 0.2))", "", "");
    let due = json!({ "hero": { "zones": { "meadow": { "kills": 10 } } } });
    game.veteran("Ann", due.clone());
    let (bob, ann) = (game.veteran("Bob", due), game.join("Ann"));
    game.enter(ann, MEADOW);
    game.advance(5.0);
    game.enter(bob, MEADOW);
    game.advance(3.0);
    let [hers, his] = [ann, bob].map(|who| {
        let seen = game.heard::<reply::MonsterSeen>(who).into_iter().map(|it| it.monster);
        Vec::from_iter(seen.filter(|it| it.role == Role::Crowned && it.is_quarry).map(|it| it.id))
    });
    assert_eq!((hers.len(), hers), (1, his));
    game.wait_for::<reply::Looted>(ann);
    game.one::<reply::Looted>(bob);
    assert_eq!([ann, bob].map(|who| game.hero(who).zones["meadow"].area), [1, 1]);
}

#[test]
fn the_flock_slips_away_from_a_boss_fight() {
    let mut game = Game::modded("(hero: (health: (base: 1e6), kills_per_boss: 1, tiers: (area_boss: (health: 99))))");
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    game.advance(60.0);
    let gone = Vec::from_iter(game.heard::<reply::MonsterGone>(ann).iter().map(|it| it.id));
    let seen = game.heard::<reply::MonsterSeen>(ann).into_iter().map(|it| it.monster);
    let left = Vec::from_iter(seen.filter(|it| !gone.contains(&it.id)).map(|it| it.role));
    assert_eq!((gone.len() > 1, left), (true, vec![Role::Crowned]));
}

#[test]
fn however_strong_the_hero_a_boss_lasts_into_its_second_phase() {
    let mut game = Game::modded(
        r#"(hero: (damage: (base: 1e6), health: (base: 1e6), crit_chance: (base: 0)), zones: {"meadow": (areas: 1, health: (base: 1000))},
            fights: (idle_skill_seconds: 9999, builds: (boss: (fewest_blows: 20))))"#,
    );
    let ann = game.veteran("Ann", json!({ "hero": { "zones": { "meadow": { "kills": 10 } } } }));
    game.enter(ann, MEADOW);
    assert_eq!(game.wait_for::<reply::DuelStarted>(ann).duel.foe.tier, Tier::ZoneBoss);
    game.wait_for::<reply::MonsterEnraged>(ann);
    assert_eq!(game.heard::<reply::MonsterHit>(ann).len(), 10);
    assert!(game.heard::<reply::MonsterAttacks>(ann).iter().all(|attack| attack.warning >= 0.8));
    game.wait_for::<reply::Paid>(ann);
    assert_eq!(game.heard::<reply::MonsterHit>(ann).len(), 10);
}

#[test]
fn the_last_boss_drives_off_an_unarmed_hero_once_and_then_lets_it_be() {
    let mut game = meadow("health: (base: 100000), attack_seconds: 0.1", "", "areas: 1, last: true");
    let ann = game.veteran("Ann", json!({ "hero": { "zones": { "meadow": { "kills": 10 } } } }));
    game.enter(ann, MEADOW);
    assert_eq!(game.wait_for::<reply::DuelEnded>(ann).result, FightResult::Lost);
    assert!(game.one::<reply::DuelStarted>(ann).duel.foe.immune);
    assert!((0..12).all(|_| game.wait_for::<reply::DuelStarted>(ann).duel.foe.tier == Tier::Ordinary));
}

#[test]
fn a_popped_slime_is_up_at_a_friends_touch() {
    let mut game =
        meadow("health: (base: 1, each: 1000), defence: (base: 0)", "popped_seconds: 500, chase_speed: 10", "");
    let bob = game.veteran("Bob", json!({ "hero": { "dealt": [0, 0, 10, 0, 0, 0] } }));
    let ann = game.join("Ann");
    let (monster, pid) = (arrive(&mut game, ann), game.profile(ann).pid);
    let x = monster.stride.x;
    arrive(&mut game, bob);
    hop(&mut game, bob, x);
    game.send(bob, stomp_on(&monster));
    let health = |game: &mut Game| game.heard::<reply::HeroFared>(bob).into_iter().rfind(|it| it.pid == pid);
    game.send(ann, request::Hands { are_on: false });
    stand(&mut game, ann, x - 300.0);
    stand(&mut game, bob, x - 60.0);
    game.advance(4.5);
    assert_eq!((health(&mut game).unwrap().vitals.health, game.heard::<reply::DuelEnded>(ann)), (0.0, vec![]));
    stand(&mut game, bob, x - 260.0);
    game.advance(TICK);
    assert_eq!(health(&mut game).unwrap().vitals.health, 0.6);
}

#[test]
fn a_first_release_client_is_told_only_its_own_fight() {
    let mut game = meadow("health: (base: 100000), attack_seconds: 0.1", "", "");
    let (old, ann) = (game.join_plain("Old"), game.join("Ann"));
    game.send(old, request::Hello { version: 1 });
    [ann, old].into_iter().for_each(|who| game.enter(who, MEADOW));
    assert_eq!(game.wait_for::<reply::DuelEnded>(old).result, FightResult::Won { xp: 50, points: 9 });
    assert_eq!(game.one::<reply::DuelStarted>(old).duel.foe_health, 1000);
    assert!(!game.heard::<reply::Struck>(old).is_empty());
    assert!(game.everything(old).iter().all(|reply| reply.since() <= 1));
}

#[test]
fn in_a_crowd_each_hero_is_shown_only_a_few_monsters() {
    let mut game = harmless_meadow();
    let crowd: Vec<_> = (0..30).map(|number| game.join(&format!("slime{number}"))).collect();
    crowd.iter().for_each(|who| game.enter(*who, MEADOW));
    game.advance(5.0);
    for who in crowd {
        let seen = game.heard::<reply::MonsterSeen>(who);
        assert!((10..=11).contains(&seen.len()) && seen.iter().any(|it| it.monster.is_quarry), "{}", seen.len());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, ..crate::rules::seeded_cases() })]

    #[test]
    fn a_second_player_never_lowers_the_first_ones_reward(
        strength in 0..400u32,
        zone in prop::sample::select(&["meadow", "cave", "peak"][..]),
        delay in 0..80u32,
        stays in 1..200u32,
    ) {
        let outcome = |is_joined: bool| {
            let mut game = meadow("health: (base: 100000), attack_seconds: 0.2", "", "");
            let hero = json!({ "rank": 99, "dealt": [strength, 0, 0, 0, 0, 0], "zones": { zone: { "kills": 1 } } });
            let (bob, ann) = (game.veteran("Bob", json!({ "hero": hero })), game.join("Ann"));
            game.enter(ann, MEADOW);
            let (monster, mut ticks) = (game.wait_for::<reply::MonsterSeen>(ann).monster, 0);
            loop {
                if is_joined && ticks == delay {
                    game.send(bob, request::Hands { are_on: true });
                    game.enter(bob, MEADOW);
                    stand(&mut game, bob, monster.stride.x - 100.0);
                } else if is_joined && ticks == delay + stays {
                    game.enter(bob, TOWN);
                }
                game.advance(TICK);
                ticks += 1;
                if let Some(paid) = game.heard::<reply::Paid>(ann).pop() {
                    return (paid, ticks);
                }
            }
        };
        let (alone, together) = (outcome(false), outcome(true));
        prop_assert_eq!(together.0, alone.0);
        prop_assert!(together.1 <= alone.1);
    }
}
