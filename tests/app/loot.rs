//! Drops, locks and spares.

use super::harness::*;
use crate::rules::hero::Satchel;
use crate::rules::ids::Slot;

/// Every kill is quick, and drops a Common piece that is worth 7 points.
const SHOWER: &str = r#"(hero: (damage: (base: 1000), attack_seconds: 0.1, heal_seconds: 0.1, kills_per_boss: 9999),
    gear: (drop_chance: (base: 100), drop_cap: 100,
        rarities: {Magic: (ordinary: 0), Rare: (ordinary: 0), Epic: (ordinary: 0)}),
    loot: (spares: 3, salvage: {Common: 7}), zones: {"meadow": (bounty: (base: 0, each: 0))})"#;

/// A hero with that many points of each attribute on every piece.
fn dressed(game: &mut Game, points: u32) -> Who {
    let piece =
        |slot| json!({ "slot": slot, "name": "Old", "rarity": "Common", "attributes": vec![points; 6], "affixes": [] });
    game.veteran("Ann", json!({ "hero": { "gear": Slot::ALL.map(piece) } }))
}

/// Whether each of the next drops was worn.
fn drops(game: &mut Game, who: Who, count: usize) -> Vec<bool> {
    game.enter(who, MEADOW);
    let worn = (0..count).map(|_| game.wait_for::<reply::Looted>(who).equipped).collect();
    game.enter(who, TOWN);
    worn
}

fn satchel(game: &Game, who: Who) -> Satchel {
    game.latest::<reply::SatchelState>(who).satchel
}

#[test]
fn worse_drops_wait_in_the_satchel_and_the_oldest_turn_into_points() {
    let mut game = Game::modded(SHOWER);
    let ann = dressed(&mut game, 50);
    assert_eq!(drops(&mut game, ann, 5), [false; 5]);
    assert_eq!(Vec::from_iter(satchel(&game, ann).spares.iter().map(|it| it.number)), [5, 4, 3]);
    assert_eq!(game.points(ann), POINTS + 2 * 7);
    assert_eq!(game.refusal_code(ann, request::WearSpare { number: 2 }), "spare-gone");
}

#[test]
fn a_weaker_spare_that_is_chosen_locks_its_slot_and_that_is_saved() {
    let mut game = Game::modded(SHOWER);
    let ann = dressed(&mut game, 50);
    drops(&mut game, ann, 1);
    let spare = satchel(&game, ann).spares[0].clone();
    game.send(ann, request::WearSpare { number: spare.number });
    game.crash(0.0);
    let (ann, slot) = (game.join("Ann"), spare.gear.slot as usize);
    assert_eq!(game.hero(ann).gear[slot], Some(spare.gear));
    assert_eq!((satchel(&game, ann).locked[slot], &satchel(&game, ann).spares[0].gear.name[..]), (true, "Old"));
}

#[test]
fn no_drop_replaces_a_locked_piece() {
    let mut game = Game::modded(SHOWER);
    let ann = dressed(&mut game, 0);
    Slot::ALL.into_iter().for_each(|slot| game.send(ann, request::LockSlot { slot, is_locked: true }));
    assert_eq!(drops(&mut game, ann, 5), [false; 5]);
    Slot::ALL.into_iter().for_each(|slot| game.send(ann, request::LockSlot { slot, is_locked: false }));
    assert_eq!(drops(&mut game, ann, 1), [true]);
}
