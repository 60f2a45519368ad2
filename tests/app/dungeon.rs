//! The magma dungeon.

use super::harness::*;
use crate::protocol::FightResult;
use crate::rules::catalog::{Effect, Stat, Tier};
use crate::rules::dungeon::Chamber;
use crate::rules::ids::WarpList;

fn at_the_gate(hero: &str) -> (Game, Who) {
    let mut game =
        Game::modded(&format!("(hero: {hero}, dungeons: {{91: (new_room_seconds: 0.2, cleared_room_seconds: 0.1)}})"));
    let ann = game.join("Ann");
    game.fund(ann, Effect::Warp { room: WARP_CENTER, list: WarpList::Dungeon, slot: 1 });
    game.warp(ann, WarpList::Dungeon, 1);
    (game, ann)
}

#[test]
fn a_run_goes_past_the_elite_to_the_boss_and_then_begins_again() {
    let (mut game, ann) = at_the_gate("(damage: (base: 1000000), attack_seconds: 0.1, heal_seconds: 0.1)");
    let before = game.points(ann);
    let map = game.ask::<reply::DungeonMap>(ann, request::EnterDungeon {}).run.unwrap();
    assert_eq!(map.cells[map.here].chamber, Chamber::Entrance);
    let (mut paid, mut is_done) = (0, false);
    while !is_done {
        let treasure = game.wait_for::<reply::Treasure>(ann);
        (paid, is_done) = (paid + treasure.points, treasure.boss);
    }
    let foes = game.heard::<reply::DuelStarted>(ann).into_iter().map(|started| started.duel.foe.tier);
    assert_eq!(foes.filter(|tier| *tier != Tier::Ordinary).collect::<Vec<_>>(), [Tier::Elite, Tier::DungeonBoss]);
    for reply::DuelEnded { result } in game.heard(ann) {
        let FightResult::Won { points, .. } = result else { panic!("{result:?}") };
        paid += points;
    }
    assert_eq!((game.points(ann), game.journal(ann).stat(Stat::Dungeons)), (before + paid, 1));
    let next = game.latest::<reply::DungeonMap>(ann).run.unwrap();
    assert_eq!(next.cells.iter().filter(|cell| cell.cleared).count(), 1);
    assert!(game.hero(ann).zones.is_empty());
}

#[test]
fn losing_or_leaving_ends_the_run() {
    let (mut game, ann) = at_the_gate("(health: (base: 1, each: 0), damage: (base: 0, each: 0))");
    game.send(ann, request::EnterDungeon {});
    assert_eq!(game.wait_for::<reply::DuelEnded>(ann).result, FightResult::Lost);
    assert_eq!(game.latest::<reply::DungeonMap>(ann).run, None);
    game.send(ann, request::EnterDungeon {});
    game.enter(ann, TOWN);
    assert_eq!(game.one::<reply::DungeonMap>(ann).run, None);
    assert_eq!(game.answers(ann, request::EnterDungeon {}), []);
}
