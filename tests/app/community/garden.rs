//! Planting, tending and picking trees.

use super::*;
use crate::rules::ids::RoomId;

const MINUTE: f64 = 60.0;

fn meadow<const N: usize>(names: [&str; N]) -> (Game, [Who; N]) {
    let (mut game, players) = town(names);
    players.into_iter().for_each(|who| game.enter(who, MEADOW));
    (game, players)
}

/// Lets time pass, and returns what is then said of trees.
fn after(game: &mut Game, who: Who, minutes: f64) -> Vec<Said> {
    game.said(who);
    game.jump(minutes * MINUTE);
    game.advance(0.1);
    game.said(who).into_iter().filter(|(id, _)| (63..=72).contains(id)).collect()
}

#[test]
fn a_seed_is_planted_only_in_a_free_spot_of_this_room() {
    let (mut game, [ann, bob]) = meadow(["Ann", "Bob"]);
    assert_eq!(game.said_as(bob, 63), Vec::from_iter((1..=24).map(|spot| body![spot])));
    assert_eq!(
        [(3, 25), (3, 0), (1, 1), (9, 1)].map(|(slot, spot)| game.say(ann, 65, body![slot, spot])),
        [NOTHING; 4]
    );
    let tree = body![2, game.pid(ann), 9u16, 0, 0, 0];
    assert_eq!(game.say(ann, 65, body![3, 2]), [(64, tree.clone()), (94, body![])]);
    assert_eq!(game.said(bob), [(64, tree)]);
    assert_eq!(game.say(bob, 65, body![6, 2]), [(41, body![6, 24u16])]);
    game.send(ann, request::LogOut {});
    assert_eq!(game.said_as(bob, 64), [body![2, 0u16, 9u16, 0, 0, 0]]);
    game.crash(0.0);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.profile_of(name));
    assert_eq!((ann.bag.items[2], ann.trees_planted, bob.bag.items), (0, 1, ITEMS));
}

#[test]
fn a_tree_grows_through_its_stages_while_the_server_is_stopped_and_only_its_owner_picks_it() {
    let (mut game, []) = town([]);
    let (ann, bob) = (game.holding("Ann", [9, 10, 10, 10, 10, 10, 10, 0, 0]), game.join_plain("Bob"));
    [ann, bob].into_iter().for_each(|who| game.enter(who, MEADOW));
    game.say(ann, 65, body![1, 1]);
    assert!((2..=6).all(|slot| game.say(ann, 69, body![slot, 1]) == [(69, body![1])]));
    assert_eq!(game.say(ann, 69, body![7, 1]), NOTHING, "five fairies at most");
    assert_eq!(after(&mut game, bob, 239.0), NOTHING);
    assert_eq!(after(&mut game, bob, 1.0), [(66, body![1, 1])]);

    game.crash((240.0 + 360.0 + 360.0) * MINUTE);
    game.advance(0.2);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    [ann, bob].into_iter().for_each(|who| game.enter(who, MEADOW));
    let shown: Vec<_> = game.said(bob).into_iter().filter(|(id, _)| [64, 72].contains(id)).collect();
    assert_eq!(shown, [(64, body![1, game.pid(ann), 9u16, 4, 0, 5]), (72, body![1, 9u16, 9u16, 9u16])]);
    assert_eq!(game.say(bob, 71, body![1, 1]), NOTHING);
    assert_eq!(game.say(ann, 71, body![1, 2]), [(71, body![1, 2]), (41, body![1, 9u16])]);
    assert_eq!([2, 0, 4].map(|fruit| game.say(ann, 71, body![1, fruit])), [NOTHING; 3]);
    game.say(ann, 71, body![1, 1]);
    assert_eq!(game.say(ann, 71, body![1, 3]).pop(), Some((66, body![1, 5])));
    assert_eq!(after(&mut game, bob, 60.0), [(63, body![1])]);
}

#[test]
fn a_pinwheel_cuts_what_is_left_of_growing_and_only_a_better_one_replaces_it() {
    let (mut game, []) = town([]);
    let (ann, bob) = (game.holding("Ann", [9, 11, 11, 13, 0, 0, 0, 0, 0]), game.join_plain("Bob"));
    [ann, bob].into_iter().for_each(|who| game.enter(who, MEADOW));
    game.say(ann, 65, body![1, 1]);
    after(&mut game, ann, 40.0);
    assert_eq!(
        [2, 3, 4].map(|slot| game.say(ann, 68, body![slot, 1])),
        [vec![(68, body![1, 11])], vec![], vec![(68, body![1, 13])]]
    );
    assert_eq!(after(&mut game, bob, 99.0), NOTHING);
    assert_eq!(after(&mut game, bob, 1.0 + 120.0), [(66, body![1, 1]), (66, body![1, 2])]);
}

#[test]
fn a_cannon_stands_for_a_day_and_what_is_done_in_it_is_passed_on() {
    let (mut game, []) = town([]);
    let (ann, bob) = (game.holding("Ann", [26, 26, 1, 0, 0, 0, 0, 0, 0]), game.join_plain("Bob"));
    [ann, bob].into_iter().for_each(|who| game.enter(who, MEADOW));
    let pid = game.pid(ann);
    assert_eq!(game.said_as(bob, 103), [body![1], body![2]]);
    assert_eq!([(3, 1), (1, 3)].map(|(slot, spot)| game.say(ann, 105, body![slot, spot])), [NOTHING; 2]);
    assert_eq!(game.say(ann, 105, body![1, 2]), [(104, body![2, 26u16, pid]), (107, body![])]);
    assert_eq!(game.say(ann, 105, body![2, 2]), [(41, body![2, 26u16])]);
    game.said(bob);
    let relayed = [
        (98, body![2, 45], body![pid, 2, 45]),
        (99, body![2, 50, 1], body![2, 50, 1]),
        (100, body![2, 80], body![2, 80]),
        (101, body![2, 50, 80, 300u16, 200u16], body![2, 50, 80, pid, 300u16, 200u16]),
    ];
    for (id, sent, heard) in relayed {
        assert_eq!((game.say(ann, id, sent), game.said(bob)), (vec![], vec![(id, heard)]));
    }
    game.crash(DAY - MINUTE);
    let bob = game.join_plain("Bob");
    game.enter(bob, MEADOW);
    assert_eq!(game.said_as(bob, 104), [body![2, 26u16, 0u16]]);
    game.jump(MINUTE);
    game.advance(0.1);
    assert_eq!((game.said_as(bob, 106), game.profile_of("Ann").objects_built), (vec![body![2]], 1));
}

#[test]
fn our_own_client_must_be_able_to_have_reached_the_plot() {
    let (mut game, []) = town([]);
    let ann = game.join("Ann");
    game.enter(ann, RoomId(191));
    assert_eq!(game.refusal_code(ann, request::Plant { slot: 3, spot: 1 }), "no-such-spot");
    assert_eq!(game.one::<reply::BagState>(ann).bag.items, ITEMS);
    game.advance(25.0);
    assert_eq!(game.ask::<reply::TreeDetails>(ann, request::Plant { slot: 3, spot: 1 }).seconds, 1200.0 * MINUTE);
}

impl Game {
    fn profile_of(&mut self, name: &str) -> crate::protocol::Profile {
        let who = self.join_plain(name);
        self.profile(who)
    }
}

#[test]
fn each_fruit_pays_a_hero_its_harvest_once() {
    let mut game = Game::modded(
        "(game: (items: [231]), gardens: (seeds: {231: (chance: 100, harvest: 40)}), pastimes: (par_bounty: 1000),
        civic: (away: (bounties_a_minute: 0)))",
    );
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    game.send(ann, request::Cast {});
    game.jump(MINUTE);
    game.send(ann, request::Plant { slot: 1, spot: 1 });
    game.jump(11.0 * MINUTE);
    let before = game.points(ann);
    [1, 1, 2].into_iter().for_each(|fruit| game.send(ann, request::PickFruit { spot: 1, fruit }));
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!(game.points(ann), before + 80);
}
