//! Dropped items, collectibles, one-time items and switches.

use super::*;

const ONE_OF_EACH: &str = r#"(game: (day_minutes: 1440, first_hour: 12, items: [1, 1, 1, 1, 1, 1, 1, 1]),
    finds: {"mushroom": (item: 20, minutes: (30, 30), ripens: [(58, (60, 60)), (59, (10, 10))])},
    sites: {42: (
        finds: {1: (kind: "mushroom", x: 200, y: 400), 2: (kind: "irrlicht", x: 600, y: 400)},
        switches: Replace({1: (1500, 600), 2: (1600, 600)}),
        treasures: Replace({
            1: (kind: Outfit, goods: 2, x: 200, y: 400), 2: (kind: Item, goods: 9, x: 600, y: 400, hours: (13, 14)),
            3: (kind: Accessory, goods: 4, x: 800, y: 400, cage: (switches: [1, 2], slimes: 2)),
        }),
    )})"#;

fn after(game: &mut Game, who: Who, minutes: f64, ids: [u16; 2]) -> Vec<Said> {
    game.said(who);
    game.jump(60.0 * minutes);
    game.advance(0.1);
    game.said(who).into_iter().filter(|(id, _)| ids.contains(id)).collect()
}

#[test]
fn a_dropped_item_goes_to_one_taker_alone_and_everyone_sees_it_go() {
    let (mut game, [ann, bob, cat, dan]) = town(["Ann", "Bob", "Cat", "Dan"]);
    let dropped = body![300u16, 200u16, 4u16, 1u16];
    assert_eq!(game.say(ann, 39, body![2, 300u16, 200u16]), [(39, dropped.clone())]);
    assert_eq!(game.say(ann, 39, body![2, 300u16, 200u16]), NOTHING);
    game.enter(dan, MEADOW);
    assert_eq!(game.say(dan, 40, body![1u16]), NOTHING, "from another room");
    game.enter(cat, TOWN);
    assert_eq!(game.said_as(cat, 39), [dropped]);
    [ann, bob].into_iter().for_each(|who| _ = game.said(who));
    game.queue(bob, request::PickUp { instance: 1 });
    assert_eq!(game.say(cat, 40, body![1u16]), [(40, body![1u16])]);
    assert_eq!(
        (game.said(bob), game.said(ann)),
        (vec![(41, body![7, 4u16]), (40, body![1u16])], vec![(40, body![1u16])])
    );
}

#[test]
fn a_dropped_item_outlasts_a_crash_and_a_full_bag_but_not_three_minutes() {
    let (mut game, []) = town([]);
    let ann = game.holding("Ann", [48, 1, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!(game.say(ann, 39, body![1, 0u16, 0u16]), NOTHING);
    game.say(ann, 39, body![2, 0u16, 0u16]);
    let bob = game.holding("Bob", [1; 9]);
    assert_eq!((game.said_as(bob, 39).len(), game.say(bob, 40, body![1u16])), (1, vec![]));
    assert_eq!(after(&mut game, bob, 2.9, [40, 40]), NOTHING);
    assert_eq!(after(&mut game, bob, 0.1, [40, 40]), [(40, body![1u16])]);
}

#[test]
fn the_first_to_come_takes_a_collectible_and_it_grows_back_and_ripens() {
    let mut game = Game::modded(ONE_OF_EACH);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    let shown = |item: u16| (32, body![1, 1, item, 100u16, 200u16]);
    assert_eq!(game.said_as(bob, 32), [shown(20).1]);
    assert_eq!(game.say(ann, 34, body![1]), [(34, body![9, 20u16])]);
    assert_eq!((game.said(bob), game.say(bob, 34, body![1])), (vec![(33, body![1])], vec![]));
    assert_eq!(after(&mut game, bob, 29.0, [32, 33]), NOTHING);
    assert_eq!(after(&mut game, bob, 1.0, [32, 33]), [shown(20)]);
    assert_eq!(game.say(ann, 34, body![1]), NOTHING, "a full bag destroys nothing");
    assert_eq!(after(&mut game, bob, 60.0, [32, 33]), [(33, body![1]), shown(58)]);
    game.crash(600.0);
    game.advance(0.1);
    let bob = game.join_plain("Bob");
    assert_eq!((game.say(bob, 34, body![2]), game.say(bob, 34, body![1])), (vec![], vec![(34, body![9, 59u16])]));
    let at_night = after(&mut game, bob, 600.0, [32, 32]);
    assert!(at_night.contains(&(32, body![1, 2, 61u16, 300u16, 200u16])), "{at_night:?}");
}

#[test]
fn each_player_takes_each_treasure_once_and_only_in_its_hours() {
    let mut game = Game::modded(ONE_OF_EACH);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    assert_eq!(game.said_as(ann, 35), [body![100u16, 200u16, 1, 2u16, 1]]);
    assert_eq!([1, 1, 2, 3, 9].map(|number| game.say(ann, 37, body![number]).len()), [1, 0, 0, 0, 0]);
    assert_eq!(game.say(bob, 37, body![1]), [(37, body![1, 2, 2u16])]);
    game.advance(0.1);
    assert_eq!(after(&mut game, ann, 60.0, [35, 36]), [(35, body![300u16, 200u16, 2, 9u16, 2])]);
    assert_eq!(after(&mut game, ann, 60.0, [35, 36]), [(36, body![2])]);
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert!(game.said_as(ann, 35).is_empty());
}

#[test]
fn a_slime_counts_once_on_a_switch_until_it_leaves_and_a_cage_takes_two() {
    let mut game = Game::modded(ONE_OF_EACH);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    assert_eq!(
        [1, 1, 2].map(|switch| game.say(ann, 116, body![switch])),
        [1, 1, 2].map(|it| [(116, body![42u16, it, 1])])
    );
    let caged = (35, body![400u16, 200u16, 3, 4u16, 3]);
    assert_eq!(game.say(bob, 116, body![2]), [(116, body![42u16, 2, 2]), caged]);
    let cat = game.join_plain("Cat");
    assert_eq!(game.said_as(cat, 116), [body![42u16, 1, 1], body![42u16, 2, 2]]);
    assert_eq!(game.say(ann, 37, body![3]), [(37, body![3, 2, 4u16])]);
    game.enter(ann, MEADOW);
    let told: Vec<_> = game.said(cat).into_iter().filter(|(id, _)| [36, 116].contains(id)).collect();
    assert_eq!(told, [(116, body![42u16, 1, 0]), (116, body![42u16, 2, 1]), (36, body![3])]);
}
