//! Buying, selling and the daily refill.

use super::harness::*;
use crate::protocol::{BuyFailure, Counted, StockChange};

const SHOP: &str = "(game: (items: []), items: {1: (price: 20), 2: (price: 100)},
    civic: (away: (bounties_a_minute: 0)),
    shops: {46: (slots: {1: (goods: 1, stock: 2), 2: (goods: 2, stock: None)})})";

fn shopper(game: &mut Game, name: &str) -> Who {
    let who = game.join(name);
    game.enter(who, ITEM_SHOP);
    who
}

#[test]
fn stock_is_shared_and_refills_at_midnight() {
    let mut game = Game::modded(SHOP);
    let (ann, bob) = (shopper(&mut game, "Ann"), shopper(&mut game, "Bob"));
    game.advance(0.1);
    for who in [ann, bob] {
        let bought: reply::Bought = game.ask(who, request::Buy { slot: 1 });
        assert_eq!(bought, reply::Bought { kind: 2, slot: 1, goods: 1, price: 20 });
    }
    assert_eq!(game.one::<reply::StockChanged>(ann).change, StockChange::SoldOut { slot: 1 });
    assert_eq!(game.ask::<reply::BuyFailed>(ann, request::Buy { slot: 1 }).failure, BuyFailure::SoldOut { slot: 1 });
    assert_eq!(game.points(ann), POINTS - 20);
    game.jump(game.town_day());
    assert_eq!(game.one::<reply::StockChanged>(ann).change, StockChange::Restocked);
    assert_eq!(game.ask::<reply::Bought>(ann, request::Buy { slot: 1 }).slot, 2);
}

#[test]
fn a_restart_refills_the_shelves_only_if_a_day_has_begun() {
    let mut game = Game::modded(SHOP);
    let ann = shopper(&mut game, "Ann");
    game.send(ann, request::Buy { slot: 1 });
    for (seconds, left) in [(60.0, 1), (-DAY, 1), (game.town_day(), 2)] {
        game.crash(seconds);
        let ann = shopper(&mut game, "Ann");
        assert_eq!(game.latest::<reply::StockLeft>(ann).slots[0], (1, left), "{seconds}");
        assert_eq!((game.profile(ann).points, game.profile(ann).bag.items[0]), (POINTS - 20, 1));
    }
}

#[test]
fn an_empty_wallet_or_a_full_bag_buys_nothing() {
    let mut game = Game::built(SHOP, |world| world.starting_points(890));
    let ann = shopper(&mut game, "Ann");
    (0..8).for_each(|_| game.send(ann, request::Buy { slot: 2 }));
    let failed: reply::BuyFailed = game.ask(ann, request::Buy { slot: 2 });
    assert_eq!(failed.failure, BuyFailure::TooDear { slot: Some(2) });
    game.send(ann, request::Buy { slot: 1 });
    assert_eq!(game.refusal(ann, request::Buy { slot: 1 }), "Your bag has no room for that.");
    assert_eq!((game.points(ann), game.latest::<reply::StockLeft>(ann).slots[0]), (70, (1, 1)));
}

#[test]
fn goods_sell_for_a_third_and_only_once() {
    let mut game = Game::modded(SHOP);
    let ann = shopper(&mut game, "Ann");
    [1, 2].into_iter().for_each(|slot| game.send(ann, request::Buy { slot }));
    assert_eq!(game.ask::<reply::SellPrices>(ann, request::AskSellPrices { kind: 2 }).prices, [7, 33]);
    let sale = request::Sell { kind: 2, slots: Counted(vec![2, 2, 0, 1, 200]) };
    assert_eq!([0, 1].map(|_| game.ask::<reply::Sold>(ann, sale.clone()).earned), [40, 0]);
    assert_eq!(game.points(ann), POINTS - 80);
}

#[test]
fn selling_what_is_worn_takes_it_off() {
    let mut game = Game::new();
    let (ann, bob) = (shopper(&mut game, "Ann"), game.join_plain("Bob"));
    game.send(ann, request::Sell { kind: 1, slots: Counted(vec![1]) });
    assert_eq!(game.one::<reply::OutfitWorn>(bob), reply::OutfitWorn { pid: game.profile(ann).pid, goods: 0 });
}
