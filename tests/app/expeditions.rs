//! The dungeon as it is walked, alone and in a party, and the Storm Spire.

use super::harness::*;
use crate::protocol::HallView;
use crate::rules::catalog::{Effect, Stat};
use crate::rules::expedition::{Sign, Venture};
use crate::rules::ids::WarpList;

/// Heroes whom nothing stops, and a meadow that stands in for the last zone.
const MIGHTY: &str = r#"(hero: (damage: (base: 1e6), health: (base: 1e6), attack_seconds: 0.1, heal_seconds: 0.1),
    gear: (drop_chance: (base: 0, each: 0)), zones: {"meadow": (last: true), "peak": (last: false)},
    spire: (ranks: (base: 2, each: 0)))"#;
/// Longer than the walk across a hall.
const WALK_SECONDS: f64 = 4.0;

fn set_out(venture: Venture) -> request::SetOut {
    request::SetOut { venture, with: None, by_itself: false }
}

fn hall(game: &Game, who: Who) -> Option<HallView> {
    game.latest::<reply::HallState>(who).hall
}

fn go_to_the_gate(game: &mut Game, who: Who) {
    game.fund(who, Effect::Warp { room: WARP_CENTER, list: WarpList::Dungeon, slot: 1 });
    game.warp(who, WarpList::Dungeon, 1);
}

/// Waits until the hall's doors open.
fn cleared(game: &mut Game, who: Who) -> HallView {
    while hall(game, who).expect("to be inside").doors.is_empty() {
        game.wait_for::<reply::HallState>(who);
    }
    hall(game, who).unwrap()
}

/// Takes the first of those doors that there is, or else the hall's first.
fn take(game: &mut Game, who: Who, liked: &[Sign]) {
    let HallView { number, doors, .. } = cleared(game, who);
    let door = liked.iter().find_map(|liked| doors.iter().position(|sign| sign == liked)).unwrap_or(0);
    game.advance(WALK_SECONDS);
    game.send(who, request::TakeDoor { hall: number, door: door as u8 });
}

fn walk_to(game: &mut Game, who: Who, goal: Sign) -> HallView {
    while cleared(game, who).sign != Some(goal) {
        take(game, who, &[goal, Sign::Elite]);
    }
    cleared(game, who)
}

#[test]
fn a_walked_dungeon_waits_for_a_door_to_be_chosen_and_reached() {
    let mut game = Game::modded(MIGHTY);
    let ann = game.join("Ann");
    go_to_the_gate(&mut game, ann);
    game.send(ann, set_out(Venture::Dungeon));
    game.advance(60.0);
    let first = cleared(&mut game, ann);
    for (hall, door) in [(1, 0), (0, first.doors.len() as u8)] {
        game.send(ann, request::TakeDoor { hall, door });
    }
    assert_eq!((first.number, hall(&game, ann)), (0, Some(first.clone())));
    take(&mut game, ann, &[]);
    assert_eq!(hall(&game, ann).map(|it| (it.number, it.sign)), Some((1, Some(first.doors[0]))));
    game.send(ann, request::ExploreByItself { is_on: true });
    while !game.wait_for::<reply::Treasure>(ann).boss {}
}

#[test]
fn an_elite_offers_one_boon_of_three_which_ends_with_the_run() {
    let mut game = Game::modded(MIGHTY);
    let ann = game.join("Ann");
    go_to_the_gate(&mut game, ann);
    game.send(ann, set_out(Venture::Dungeon));
    let offer = walk_to(&mut game, ann, Sign::Elite).offer;
    assert_eq!(offer.len(), 3);
    for boon in ["no such boon", &offer[1], &offer[2]] {
        game.send(ann, request::ChooseBoon { boon: boon.into() });
    }
    assert_eq!(hall(&game, ann).map(|it| (it.boons, it.offer)), Some((vec![offer[1].clone()], vec![])));
    game.send(ann, request::GiveUp {});
    game.send(ann, set_out(Venture::Dungeon));
    assert_eq!(hall(&game, ann).unwrap().boons, [""; 0]);
}

#[test]
fn going_deeper_stakes_half_the_chest_and_the_next_boss_returns_it_threefold() {
    let mut game = Game::modded(MIGHTY);
    let ann = game.join("Ann");
    go_to_the_gate(&mut game, ann);
    game.send(ann, set_out(Venture::Dungeon));
    let top = walk_to(&mut game, ann, Sign::Boss);
    let (chest, before) = (game.latest::<reply::Treasure>(ann).points, game.points(ann));
    assert_eq!((top.doors, top.stake), (vec![Sign::Home, Sign::Deeper], chest / 2));
    take(&mut game, ann, &[Sign::Deeper]);
    assert_eq!((game.points(ann), hall(&game, ann).unwrap().level), (before - top.stake, 2));
    walk_to(&mut game, ann, Sign::Boss);
    let deep_chest = game.latest::<reply::Treasure>(ann).points;
    assert!(deep_chest.abs_diff(chest * 14 / 10 + 3 * top.stake) <= 1, "{chest} and then {deep_chest}");
    let before = game.points(ann);
    take(&mut game, ann, &[Sign::Home]);
    assert_eq!((game.points(ann), hall(&game, ann), game.journal(ann).stat(Stat::Dungeons)), (before, None, 2));
}

#[test]
fn a_friend_joins_at_the_gate_and_both_are_paid_while_another_party_sees_nothing() {
    let mut game = Game::modded(MIGHTY);
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| game.join(name));
    [ann, bob, cat].into_iter().for_each(|who| go_to_the_gate(&mut game, who));
    let with_ann = request::SetOut { with: Some(game.profile(ann).pid), ..set_out(Venture::Dungeon) };
    assert_eq!(game.refusal_code(bob, with_ann.clone()), "party-gone");
    [ann, cat].into_iter().for_each(|who| game.send(who, set_out(Venture::Dungeon)));
    assert_eq!(game.latest::<reply::Parties>(bob).parties.len(), 2);
    game.send(bob, with_ann);
    let number = walk_to(&mut game, ann, Sign::Boss).number;
    assert_eq!([bob, cat].map(|who| hall(&game, who).unwrap().number), [number, 0]);
    assert_eq!([ann, bob, cat].map(|who| game.journal(who).stat(Stat::Dungeons)), [1, 1, 0]);
    assert_eq!(game.heard::<reply::Paid>(ann).len(), game.heard::<reply::Paid>(bob).len());
    assert_eq!(game.heard::<reply::MonsterSeen>(cat), []);
    take(&mut game, ann, &[Sign::Home]);
    assert!(hall(&game, ann).is_none() && hall(&game, bob).is_some());
}

#[test]
fn the_spire_opens_after_the_ending_and_pays_ranks_for_each_new_best() {
    let mut game = Game::modded(MIGHTY);
    let ann = game.veteran("Ann", json!({ "journal": { "stats": { "LastBoss": 1 } } }));
    let bob = game.join("Bob");
    [ann, bob].into_iter().for_each(|who| game.enter(who, MEADOW));
    assert_eq!(game.refusal_code(bob, set_out(Venture::Spire)), "spire-shut");
    game.advance(WALK_SECONDS);
    game.send(ann, set_out(Venture::Spire));
    (0..6).for_each(|_| take(&mut game, ann, &[Sign::Up]));
    assert_eq!((cleared(&mut game, ann).level, game.hero(ann).rank), (6, 12));

    game.crash(0.0);
    let (bob, ann) = (game.join("Bob"), game.join("Ann"));
    [bob, ann].into_iter().for_each(|who| game.enter(who, MEADOW));
    let board = game.one::<reply::SpireBoard>(bob);
    assert_eq!((&board.best[0].name[..], board.best[0].score, board.own), ("Ann", 6.0, 0));
    game.advance(WALK_SECONDS);
    game.send(ann, set_out(Venture::Spire));
    take(&mut game, ann, &[Sign::Up]);
    assert_eq!((cleared(&mut game, ann).level, game.hero(ann).rank), (6, 12), "it starts above the last twist");
}
