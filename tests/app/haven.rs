//! The Haven, the Stormbreaker and the ending.

use super::harness::*;
use crate::protocol::FightResult;
use crate::rules::catalog::{Bonus, Stat};
use crate::rules::haven::Haven;

fn build(room: &str) -> request::BuildHaven {
    request::BuildHaven { room: room.into() }
}

fn haven(game: &Game, who: Who) -> Haven {
    game.latest::<reply::HavenState>(who).haven
}

#[test]
fn rooms_are_built_in_order_tier_by_tier_for_ranks() {
    let mut game =
        Game::modded(r#"(haven: (rooms: {"hearthstone": (tiers: [(1, 25), (2, 50)]), "armory": (tiers: [(4, 5)])}))"#);
    let (ann, bob) =
        (game.veteran("Ann", json!({ "hero": { "rank": 6 }, "haven": { "discovered": true } })), game.join("Bob"));
    assert_eq!(game.refusal(bob, build("hearthstone")), "You have not found the Haven yet.");
    assert_eq!(game.refusal(ann, build("armory")), "Build the Hearthstone first.");
    assert_eq!(game.refusal(ann, build("moat")), "The Haven has no such room.");
    (0..2).for_each(|_| game.send(ann, build("hearthstone")));
    assert_eq!(game.refusal(ann, build("hearthstone")), "That room is finished.");
    assert_eq!(game.refusal(ann, build("armory")), "That costs 4 PR.");
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!((game.hero(ann).rank, haven(&game, ann).bonuses(&game.content().haven).get(Bonus::AwayXp)), (3, 50.0));
}

#[test]
fn only_the_stormbreaker_fells_the_last_boss_whose_ending_comes_once() {
    let mut game = Game::modded(
        r#"(rooms: {32: (zone: "peak")}, zones: {"peak": (areas: 1, rank: 0)},
            hero: (damage: (base: 100000000), health: (base: 100000000), heal_seconds: 0.1, kills_per_boss: 1, kills_per_rematch: 1))"#,
    );
    let (content, forge) = (game.content(), request::ForgeStormbreaker {});
    let ranks: u32 = content.haven.rooms.values().map(|room| room.tiers[0].0).sum();
    let hero = json!({ "rank": ranks + content.haven.stormbreaker.price + 3, "zones": { "peak": { "kills": 1 } } });
    let ann = game.veteran("Ann", json!({ "hero": hero, "haven": { "discovered": true } }));
    game.enter(ann, MEADOW);
    assert!(game.wait_for::<reply::DuelStarted>(ann).duel.foe.immune);
    assert_eq!(game.wait_for::<reply::DuelEnded>(ann).result, FightResult::Lost);

    assert!(game.refusal(ann, forge.clone()).contains("only in the Storm Forge"));
    content.haven.rooms.keys().for_each(|room| game.send(ann, build(room)));
    game.ask::<reply::StormbreakerForged>(ann, forge.clone());
    assert!(game.refusal(ann, forge).contains("forged once"));
    assert_eq!(game.hero(ann).rank, 3);

    game.wait_for::<reply::Ending>(ann);
    game.crash(0.0);
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    while game.journal(ann).stat(Stat::LastBoss) < 2 {
        game.wait_for::<reply::DuelEnded>(ann);
    }
    assert_eq!(game.heard::<reply::Ending>(ann), []);
}
