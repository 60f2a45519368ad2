//! Finding the blacksmith and the Haven.

use super::harness::*;
use crate::content::Sources;
use crate::protocol::Secret;
use crate::rules::catalog::Effect;
use crate::rules::ids::WarpList;

/// Both are found on the first tick on which they may be.
const CERTAIN: &str = "(blacksmith: (discovery: (chance: 1)), haven: (discovery: (rank: 10, chance: 1)),
    hero: (health: (base: 1000000)))";

fn secrets(game: &mut Game, who: Who) -> Vec<Secret> {
    game.heard::<reply::Discovered>(who).into_iter().map(|discovered| discovered.secret).collect()
}

#[test]
fn the_chance_starts_at_rank_15_and_grows_with_each_rank() {
    let discovery = Sources::default().load().unwrap().blacksmith.discovery;
    let per_million = [14, 15, 16, 20, u32::MAX].map(|rank| (discovery.chance_at(rank, false) * 1e6).round());
    assert_eq!(per_million, [0.0, 14.0, 21.0, 49.0, 1e6]);
}

#[test]
fn each_is_found_from_its_rank_once_and_for_good() {
    let mut game = Game::modded(CERTAIN);
    for (rank, expected) in [(9, &[][..]), (14, &[Secret::Haven]), (15, &[Secret::Blacksmith, Secret::Haven])] {
        let who = game.veteran(&format!("Rank{rank}"), json!({ "hero": { "rank": rank } }));
        game.advance(0.5);
        assert_eq!(secrets(&mut game, who), expected, "rank {rank}");
    }
    game.crash(0.0);
    let who = game.join("Rank15");
    game.advance(0.5);
    assert!(game.latest::<reply::EnhancementState>(who).enhancement.discovered && secrets(&mut game, who).is_empty());
}

#[test]
fn the_roll_is_made_once_a_tick() {
    const HEROES: usize = 120;
    let mut game = Game::built("(blacksmith: (discovery: (rank: 0, chance: 0.1, per_rank: 0)))", |world| world.seed(3));
    let heroes: Vec<Who> = (0..HEROES).map(|number| game.join(&format!("Hero{number}"))).collect();
    game.advance(0.7);
    // Seven rolls at 10% find it for 52%, which is 63 of these, give or take 5.5.
    let finders = heroes.into_iter().filter(|who| secrets(&mut game, *who) == [Secret::Blacksmith]).count();
    assert!((46..=80).contains(&finders), "{finders}");
}

#[test]
fn nothing_is_found_in_a_dungeon_at_a_pond_or_in_a_race() {
    let mut game = Game::modded(CERTAIN);
    let patron = game.join("Patron");
    game.fund(patron, Effect::Warp { room: WARP_CENTER, list: WarpList::Dungeon, slot: 1 });
    let activities: [(&str, _, Request); 3] = [
        ("Delver", MAGMA, request::EnterDungeon {}.into()),
        ("Angler", MEADOW, request::Cast {}.into()),
        ("Racer", MEADOW, request::StartRace { race: "meadow_dash".into() }.into()),
    ];
    for (name, room, begin) in activities {
        let who = game.veteran(name, json!({ "hero": { "rank": 15 } }));
        if room == MAGMA {
            game.warp(who, WarpList::Dungeon, 1)
        } else {
            game.enter(who, room)
        }
        game.send(who, begin);
        game.advance(15.0);
        assert_eq!(secrets(&mut game, who), [], "{name}");
        game.send(who, request::GiveUp {});
        game.advance(0.1);
        assert_eq!(secrets(&mut game, who), [Secret::Blacksmith, Secret::Haven], "{name}");
    }
}
