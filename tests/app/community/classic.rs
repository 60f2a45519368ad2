//! Quests, races, the die, hazards and riding.

use std::collections::BTreeSet;

use super::*;
use crate::rules::ids::RoomId;

#[test]
fn a_quest_keeps_its_step_pays_once_and_stays_cleared() {
    let (mut game, []) = town([]);
    let ann = game.holding("Ann", [0, 1, 4, 4, 0, 0, 0, 0, 0]);
    game.say(ann, 83, body![1]);
    assert_eq!([1, 2].map(|step| game.say(ann, 92, body![1, step])), [NOTHING; 2]);
    game.say(ann, 85, body![]);
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert_eq!((game.profile(ann).quest, game.say(ann, 92, body![1, 2])), ((1, 2), vec![(75, body![2, 3, 9u16])]));
    for (id, body) in
        [(92, body![1, 2]), (86, body![]), (83, body![1]), (85, body![]), (92, body![1, 2]), (84, body![2])]
    {
        assert_eq!(game.say(ann, id, body), NOTHING);
    }
    assert_eq!([1, 2].map(|quest| game.say(ann, 87, body![quest])), [1, 2].map(|quest| [(87, body![quest, 0])]));
    [84, 83].into_iter().for_each(|id| _ = game.say(ann, id, body![1]));
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert_eq!((game.profile(ann).quest, game.say(ann, 87, body![1])), ((0, 0), vec![(87, body![1, 1])]));
}

#[test]
fn a_race_counts_only_by_its_checkpoints_and_has_a_prize_and_records_for_clans() {
    let (mut game, [ann]) = town(["Ann"]);
    let course = [91, 92, 94, 94, 95, 95, 97, 97, 98, 99, 100, 101, 102, 103];
    game.say(ann, 126, body!["Jellies"]);
    let mut run = |rooms: &[u16], seconds: f64| {
        game.say(ann, 121, body![1]);
        for room in rooms {
            game.enter(ann, RoomId(*room));
            game.say(ann, 122, body![]);
        }
        game.jump(seconds);
        game.say(ann, 123, body![1])
    };
    assert_eq!(run(&course[1..], 1.0), NOTHING);
    assert_eq!(run(&course, 400.0), [(120, body![2, 400_000u32])]);
    assert_eq!(run(&course, 90.0), [(120, body![2, 90_000u32]), (75, body![1, 2, 96u16])]);
    assert_eq!(run(&course, 95.0), [(120, body![2, 95_000u32])]);
    assert_eq!(
        (game.say(ann, 123, body![1]), game.say(ann, 120, body![3, 1])),
        (vec![], vec![(120, body![3, 300_000u32])])
    );
    let unset = body!["", 0u32].repeat(9);
    assert_eq!(
        game.say(ann, 120, body![1, 1]),
        [(120, body![1, "Ann", 90_000u32, unset, "Jellies", 90_000u32, unset])]
    );
}

#[test]
fn the_server_rolls_the_die_and_tells_the_thrower_and_the_room_alike() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    game.said(bob);
    let rolls = (0..60).map(|_| {
        let [(93, roll)] = &game.say(ann, 23, body![5])[..] else { panic!("no roll") };
        assert_eq!(game.said(bob), [(23, body![game.pid(ann), 13, roll[0]])]);
        roll[0]
    });
    assert_eq!(rolls.collect::<BTreeSet<_>>(), (1..=6).collect());
}

#[test]
fn hurts_and_rides_are_passed_on_whole_and_a_pit_costs_what_there_is() {
    let mut game = Game::built("()", |world| world.starting_points(14));
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    game.said(bob);
    for (id, body) in [(12, body![300u16, 200u16, 180u16, 65_000u16, 250u16]), (124, body![1, 2u16]), (125, body![])] {
        assert_eq!((game.say(ann, id, body.clone()), game.said(bob)), (vec![], vec![(id, body![game.pid(ann), body])]));
    }
    assert_eq!([(); 3].map(|()| game.say(ann, 53, body![1])), [4u32, 0, 0].map(|left| [(18, body![2, left])]));
}

#[test]
fn hazards_erupt_in_their_rooms_and_the_clock_counts_from_the_start() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    game.jump(2.5);
    game.enter(ann, RoomId(92));
    assert_eq!(game.said_as(ann, 118), [body![game.profile(ann).server_time + 2500]]);
    game.enter(bob, RoomId(95));
    assert_eq!(game.said_as(bob, 16)[0][..3], body![3, 95u16]);
    game.advance(30.0);
    assert_eq!(game.said_as(bob, 16), vec![body![3, 95u16, 0u16]; 6]);
    let (fireballs, rocks): (Vec<_>, Vec<_>) = game.said_as(ann, 16).into_iter().partition(|hazard| hazard[0] == 1);
    assert!(
        (5..=30).contains(&fireballs.len()) && fireballs.iter().all(|it| it[1] == 92 && (70..=110).contains(&it[7]))
    );
    assert!((4..=10).contains(&rocks.len()) && rocks.iter().all(|it| it[..3] == body![2, 92u16] && it.len() == 7));
}
