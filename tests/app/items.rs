//! Using items, and the machines.

use super::harness::*;
use crate::protocol::Spectacle;
use crate::rules::catalog::Effect;
use crate::rules::place::Place;

/// In bag order: a wing, a firework, bubbles, a purse, two teas and a keepsake.
const BAG: &str = "(game: (items: [1, 2, 4, 5, 24, 24, 33]),
    items: {5: (effect: Points(50)), 24: (effect: Boost(bonus: Xp, percent: 15, seconds: 30))})";

fn using(slot: u8) -> request::UseItem {
    request::UseItem { slot, at: Some((10, 20)), direction: Some(1) }
}

#[test]
fn a_wing_leads_to_the_saved_spot_and_is_used_up() {
    let mut game = Game::modded(BAG);
    let (ann, bob) = (game.join_plain("Ann"), game.join_plain("Bob"));
    game.enter(ann, ITEM_SHOP);
    game.ask::<reply::SpotSaved>(ann, request::SaveSpot {});
    game.enter(ann, TOWN);
    let spot = Place { room: ITEM_SHOP, x: 160, y: 300 };
    assert_eq!(game.ask::<reply::ItemUsed>(ann, using(1)).spectacle, Spectacle::WingTo(spot));
    assert_eq!(game.one::<reply::ItemUsed>(bob).spectacle, Spectacle::WingSeen((10, 20)));
    assert_eq!(game.answers(ann, using(1)), []);
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert_eq!((game.profile(ann).room, game.profile(ann).bag.items[0]), (ITEM_SHOP, 0));
}

#[test]
fn the_room_sees_fireworks_and_bubbles_and_a_keepsake_is_kept() {
    let mut game = Game::modded(BAG);
    let (ann, bob) = (game.join_plain("Ann"), game.join_plain("Bob"));
    [2, 3, 7, 0, 10].into_iter().for_each(|slot| game.send(ann, using(slot)));
    let seen: Vec<_> = game.heard::<reply::ItemUsed>(bob).into_iter().map(|used| used.spectacle).collect();
    assert_eq!(seen, [Spectacle::At((10, 20)), Spectacle::Bubbles { at: (10, 20), direction: 1, amount: 5 }]);
    assert_eq!(game.ask::<reply::SellPrices>(ann, request::AskSellPrices { kind: 2 }).prices.len(), 5);
}

#[test]
fn a_purse_pays_once_and_silently_to_a_plain_client() {
    let mut game = Game::modded(BAG);
    let (ann, bob) = (game.join("Ann"), game.join_plain("Bob"));
    game.ask::<reply::Points>(ann, using(4));
    assert_eq!([game.answers(bob, using(4)), game.answers(bob, using(4))], [[], []]);
    assert_eq!([game.points(ann), game.points(bob)], [POINTS + 50; 2]);
}

#[test]
fn a_second_helping_makes_a_boost_last_longer() {
    let mut game = Game::modded(BAG);
    let ann = game.join("Ann");
    [5, 6].into_iter().for_each(|slot| game.send(ann, using(slot)));
    game.jump(59.0);
    assert_eq!(game.hero(ann).boosts.iter().map(|boost| boost.percent).collect::<Vec<_>>(), [15.0]);
    game.jump(2.0);
    assert_eq!(game.hero(ann).boosts, []);
}

#[test]
fn a_machine_charges_for_what_it_drops_until_the_bag_is_full() {
    let mut game = Game::modded(BAG);
    let (ann, soda) = (game.join_plain("Ann"), game.content().game.soda.clone());
    game.fund(ann, Effect::Reveal { room: TOWN, object: 2 });
    let before = game.points(ann);
    (0..3).for_each(|_| game.send(ann, request::BuySoda {}));
    let bought = game.heard::<reply::SodaBought>(ann);
    assert_eq!(bought.iter().map(|can| can.slot).collect::<Vec<_>>(), [8, 9]);
    assert!(bought.iter().all(|can| soda.items.iter().any(|(item, _)| *item == can.item)));
    assert_eq!(game.points(ann), before - 2 * u32::from(soda.price));
}
