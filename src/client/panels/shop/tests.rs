//! The shop alone, worked by its labels and by the keys.

use super::*;
use crate::client::ui::testing::Bench;
use crate::rules::bag::BAG_SLOTS;
use crate::rules::ids::GoodsId;
use crate::rules::wallet::{MAX_POINTS, Wallet};

const OFFER: Offer = Offer { kind: Kind::Item as u8, price: 20, in_stock: true, goods: 1 };

fn shopper(points: u32, items: &[GoodsId]) -> Me {
    let mut me = Me { wallet: Wallet::new(points), ..default() };
    me.bag.items[..items.len()].copy_from_slice(items);
    me
}

fn bench<'a>(me: &'a Me, shelves: Vec<Shelf<'a>>, prices: Option<&'a Vec<u16>>) -> Bench<'a, ShopAction> {
    let (room, kind, tint, is_selling) = (RoomId(46), Kind::Item, Rgb::WHITE, prices.is_some());
    let shelves = (1..).zip(shelves).collect();
    let view = ShopView { room, kind, me, tint, is_selling, shelves, prices: prices.ok_or(Unanswered::Pending) };
    let mut basket = Basket::default();
    Bench::new("en", move |ui| show(ui, &view, &mut basket))
}

#[test]
fn goods_are_sold_only_while_the_wallet_has_room_for_their_price() {
    for (held, expected) in [(MAX_POINTS - 100, Some(ShopAction::Sell(vec![1]))), (MAX_POINTS - 99, None)] {
        let (me, prices) = (shopper(held, &[1]), vec![100]);
        assert_eq!(bench(&me, Vec::new(), Some(&prices)).click("Sell for 100"), expected);
    }
}

#[test]
fn the_most_to_buy_is_what_the_wallet_the_stock_and_the_bag_allow() {
    for (points, left, carried, count) in [(79, None, 0, 3), (900, Some(4), 0, 4), (900, None, BAG_SLOTS - 2, 2)] {
        let me = shopper(points, &vec![2; carried]);
        let mut bench = bench(&me, vec![Shelf::Stocked(OFFER, left)], None);
        assert_eq!([bench.click("Max"), bench.click("One more")], [None, None]);
        assert_eq!(bench.click(&format!("Buy {count} for {}", 20 * count)), Some(ShopAction::Buy { slot: 1, count }));
    }
}

#[test]
fn the_keys_alone_buy_three() {
    let me = shopper(900, &[]);
    let mut bench = bench(&me, vec![Shelf::Stocked(OFFER, None)], None);
    for nav in [Nav::Confirm, Nav::Up, Nav::Confirm, Nav::Confirm, Nav::Down] {
        assert_eq!(bench.press(nav), None);
    }
    assert_eq!(bench.press(Nav::Confirm), Some(ShopAction::Buy { slot: 1, count: 3 }));
}

#[test]
fn what_is_not_yet_on_offer_says_so_and_cannot_be_bought() {
    let me = shopper(900, &[]);
    let mut bench = bench(&me, vec![Shelf::Withheld(OFFER)], None);
    assert!(bench.has("Not on offer yet"));
    assert_eq!([bench.click("Max"), bench.click("Buy for 20")], [None, None]);
}

#[test]
fn marks_gather_into_one_sale_that_leaves_out_what_is_worthless() {
    let (me, prices) = (shopper(0, &[1, 2, 1, 4]), vec![7, 30, 7, 0]);
    let mut bench = bench(&me, Vec::new(), Some(&prices));
    let [second, worthless] = [2, 4].map(|item| format!("Mark {}", bench.content().items[&item].name));
    assert!(!bench.has(&worthless));
    assert_eq!([bench.click("All of these"), bench.click(&second)], [None, None]);
    assert_eq!(bench.click("Sell 3 for 44"), Some(ShopAction::Sell(vec![1, 2, 3])));
    bench.click("Unmark");
    assert_eq!(bench.click("Sell 2 for 14"), Some(ShopAction::Sell(vec![1, 3])));
}
