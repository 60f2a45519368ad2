//! Cooking, and sharing a dish with the room.

use proptest::prelude::*;

use super::*;
use crate::rules::bag::Bag;
use crate::rules::fishing::{Catches, FishingLog};
use crate::rules::script::{Holdings, Stuff};
use crate::rules::seeded_cases;

const KITCHEN: &str = r#"(
    sites: {42: (counters: {"stove": (is: Stove, sprite: "stove", x: 500)})},
    items: {900: (name: "Stew", sprite: "coin", price: 3, effects: [Everyone([Boost(bonus: Xp, percent: 9, seconds: 60)])])},
    recipes: {
        "stew": (makes: 900, takes: [Fish("candy_koi", 1), AnyFish(2), Cookies(40), Item(24, 1)]),
        "secret": (makes: 900, when: Rank(50), takes: [Points(1)]),
    },
)"#;

fn cook(recipe: &str) -> request::Cook {
    request::Cook { recipe: recipe.into() }
}

fn a_cook(game: &mut Game) -> Who {
    let fishing = json!({"minnow": {"unsold": 3}, "candy_koi": {"unsold": 2}});
    game.veteran("Ann", json!({"fishing": fishing, "bakery": {"bank": 50.0, "baked": 50.0}}))
}

#[test]
fn a_dish_takes_all_its_ingredients_or_none_and_the_cheapest_fish_first() {
    let mut game = Game::modded(KITCHEN);
    let ann = a_cook(&mut game);
    assert!(game.ask::<reply::Cooked>(ann, cook("stew")).is_first);
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!(game.refusal_code(ann, cook("stew")), "not-all-there");
    let fish = game.latest::<reply::JournalState>(ann).journal.fish;
    assert_eq!([fish["minnow"].unsold, fish["candy_koi"].unsold], [1, 1]);
    // Sorting an empty list is answered with the whole bag.
    let bag = game.ask::<reply::BagState>(ann, request::SortBag { kind: 4 }).bag;
    assert_eq!((game.latest::<reply::BakeryState>(ann).bakery.bank(), bag.items[3]), (10.0, 900));
}

#[test]
fn only_a_known_recipe_is_cooked_and_only_at_a_stove() {
    let mut game = Game::modded(KITCHEN);
    let ann = a_cook(&mut game);
    assert_eq!(["secret", "none"].map(|id| game.refusal_code(ann, cook(id))), ["recipe-unknown"; 2]);
    game.enter(ann, ITEM_SHOP);
    assert_eq!(game.refusal_code(ann, cook("stew")), "no-stove");
}

#[test]
fn a_dish_feeds_everyone_in_the_room_and_nobody_else() {
    let mut game = Game::modded(KITCHEN);
    let ann = a_cook(&mut game);
    let (bob, cat, _plain) = (game.join("Bob"), game.join("Cat"), game.join_plain("Old"));
    game.enter(cat, ITEM_SHOP);
    game.send(ann, cook("stew"));
    game.send(ann, request::UseItem { slot: 4, at: None, direction: None });
    assert_eq!([ann, bob, cat].map(|who| game.hero(who).boosts.len()), [1, 1, 0]);
    assert_eq!(game.one::<reply::Shown>(bob).pid, game.profile(ann).pid);
}

#[test]
fn a_bill_is_made_exactly_when_the_fish_are_there_and_takes_just_what_was_asked() {
    let (content, bag) = (Game::new().content(), Bag::default());
    let kinds = ["minnow", "candy_koi", "moss_pike"];
    proptest!(seeded_cases(), |(held in [0..5u32, 0..5, 0..5], named in [0..4u32, 0..4, 0..4], any in 0..8u32)| {
        let fish: FishingLog =
            kinds.iter().zip(held).map(|(id, unsold)| (id.to_string(), Catches { unsold, ..Catches::default() })).collect();
        let by_name = kinds.iter().zip(named).map(|(id, count)| Stuff::Fish(id.to_string(), count));
        let wanted: Vec<_> = [Stuff::AnyFish(any)].into_iter().chain(by_name).collect();
        let holdings = Holdings { catalog: &content, points: 0, bounty: 1.0, bag: &bag, fish: &fish, cookies: 0.0 };
        let total = any + named.iter().sum::<u32>();
        let is_there = held.iter().zip(named).all(|(held, named)| *held >= named) && held.iter().sum::<u32>() >= total;
        let bill = holdings.bill(&wanted);
        prop_assert_eq!(bill.as_ref().map(|bill| bill.fish.values().sum::<u32>()), is_there.then_some(total));
        prop_assert!(bill.iter().flat_map(|bill| &bill.fish).all(|(id, count)| *count <= fish[id].unsold));
    });
}
