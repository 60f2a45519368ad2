//! The town's pool, and each thing that it can open.

use super::harness::*;
use crate::protocol::{LOCKED_ROW, Offers, StockChange, Tens, Tracks};
use crate::rules::catalog::{Effect, Stat};
use crate::rules::ids::WarpList;
use crate::rules::upgrader::Funding;

/// A short tree with round figures: the root opens one upgrade in its own category and one in another.
const TREE: &str = r#"(towns: {42: (upgrades: Replace({
    "root": (category: Other, slot: 1, name: "Root", need: 700, effect: Reveal(room: 42, object: 1),
        opens: ["branch", "cousin"]),
    "branch": (category: Other, slot: 2, name: "Branch", need: 300, locked: true, opens: ["leaf"]),
    "leaf": (category: Other, slot: 3, name: "Leaf", need: 100, locked: true),
    "cousin": (category: ItemShop, slot: 1, name: "Cousin", need: 100, locked: true),
}))})"#;

fn percents(game: &mut Game, who: Who, category: u8) -> [u8; 4] {
    game.ask::<reply::Page>(who, request::AskPage { town: TOWN, category, page: 0 }).rows.map(|(_, percent)| percent)
}

fn charges(game: &mut Game, who: Who) -> Vec<u16> {
    game.heard::<reply::Charged>(who).into_iter().map(|charged| charged.points).collect()
}

#[test]
fn friends_pool_their_points_and_the_last_pays_only_what_is_left() {
    let mut game = Game::modded(TREE);
    let (ann, bob, root) = (game.join("Ann"), game.join_plain("Bob"), game.upgrade("root"));
    game.send(ann, invest(root, 2));
    assert_eq!(percents(&mut game, bob, 0)[0], 71);
    let left = game.ask::<reply::Remaining>(bob, request::AskRemaining { town: TOWN, category: 0, slot: 1 });
    assert_eq!(left.tens, Tens(Some(20)));

    let answers = game.answers(bob, invest(root, 4));
    assert_eq!(answers[..2], [reply::Charged { points: 200 }.into(), reply::InvestDone {}.into()]);
    assert_eq!([game.points(ann), game.points(bob)], [POINTS - 500, POINTS - 200]);
    assert_eq!(game.one::<reply::Completed>(ann).upgrade, root);
    assert_eq!(game.journal(ann).stat(Stat::UpgradesFunded), 1);
    let top = game.ask::<reply::Contributors>(ann, request::AskContributors { upgrade: root }).top;
    assert_eq!(top.iter().map(|line| (&*line.name, line.score)).collect::<Vec<_>>(), [("Ann", 500.0), ("Bob", 200.0)]);
}

#[test]
fn of_two_who_race_for_the_last_100_points_only_one_pays() {
    let mut game = Game::modded(TREE);
    let (ann, bob, root) = (game.join("Ann"), game.join("Bob"), game.upgrade("root"));
    game.send(ann, invest(root, 2));
    game.send(ann, invest(root, 1));
    game.everything(ann);
    game.queue(bob, invest(root, 1));
    game.send(ann, invest(root, 1));
    assert_eq!([charges(&mut game, bob), charges(&mut game, ann)], [vec![100], vec![]]);
    for who in [ann, bob] {
        game.one::<reply::InvestDone>(who);
        assert_eq!(game.one::<reply::Revealed>(who).object, 1);
        game.one::<reply::Completed>(who);
    }
}

#[test]
fn a_chain_opens_link_by_link_across_categories() {
    let mut game = Game::modded(TREE);
    let ann = game.join_plain("Ann");
    assert_eq!(
        [percents(&mut game, ann, 0), percents(&mut game, ann, 4)],
        [[0, LOCKED_ROW, LOCKED_ROW, 0], [LOCKED_ROW, 0, 0, 0]]
    );
    game.send(ann, invest(game.upgrade("root"), 3));
    assert_eq!([percents(&mut game, ann, 0), percents(&mut game, ann, 4)], [[100, 0, LOCKED_ROW, 0], [0; 4]]);
    game.send(ann, invest(game.upgrade("branch"), 3));
    game.send(ann, invest(game.upgrade("leaf"), 3));
    assert_eq!(charges(&mut game, ann), [700, 300, 100]);
}

#[test]
fn a_refused_investment_is_answered_and_costs_nothing() {
    let mut game = Game::built(TREE, |world| world.starting_points(800));
    let (ann, root) = (game.join_plain("Ann"), game.upgrade("root"));
    game.send(ann, invest(root, 3));
    let (complete, too_dear, locked) =
        (invest(root, 1), invest(game.upgrade("branch"), 2), invest(game.upgrade("leaf"), 1));
    let open = invest(game.upgrade("cousin"), 1);
    let wrong = [
        request::Invest { slot: 9, ..open },
        request::Invest { category: 5, ..open },
        request::Invest { town: MEADOW, ..open },
        request::Invest { code: 0, ..open },
        request::Invest { code: 5, ..open },
    ];
    for request in [complete, too_dear, locked].into_iter().chain(wrong) {
        assert_eq!(game.answers(ann, request), [reply::InvestDone {}.into()]);
    }
    assert_eq!(game.points(ann), 100);
}

#[test]
fn bars_move_live_in_any_room_once_a_tick() {
    let mut game = Game::modded(TREE);
    let (ann, bob, root) = (game.join("Ann"), game.join("Bob"), game.upgrade("root"));
    game.advance(0.1);
    game.enter(bob, ITEM_SHOP);
    (0..3).for_each(|_| game.send(ann, invest(root, 1)));
    game.advance(0.1);
    let [progress] = game.one::<reply::Funded>(bob).upgrades[..] else { panic!("one upgrade moved") };
    assert_eq!((progress.funding, progress.backers), (Funding { paid: 300, unlocked: true, complete: false }, 1));
    assert_eq!([game.heard::<reply::Invested>(ann).len(), game.heard::<reply::Invested>(bob).len()], [3, 0]);
}

#[test]
fn what_was_confirmed_is_still_there_after_a_crash() {
    let mut game = Game::modded(TREE);
    let ann = game.join("Ann");
    game.send(ann, invest(game.upgrade("root"), 3));
    game.send(ann, invest(game.upgrade("branch"), 1));
    game.crash(5.0);
    let ann = game.join("Ann");
    assert_eq!(game.profile(ann).points, POINTS - 800);
    assert_eq!(game.one::<reply::Revealed>(ann).object, 1);
    assert_eq!(percents(&mut game, ann, 0), [100, 33, LOCKED_ROW, 0]);
    assert_eq!(game.heard::<reply::Completed>(ann), []);
}

#[test]
fn a_machine_appears_to_its_own_room_only_and_then_works() {
    let mut game = Game::new();
    let (ann, bob) = (game.join_plain("Ann"), game.join_plain("Bob"));
    game.enter(bob, MEADOW);
    assert_eq!(game.answers(ann, request::BuyGum {}), []);
    game.fund(ann, Effect::Reveal { room: TOWN, object: 1 });
    assert_eq!([game.heard::<reply::Revealed>(ann).len(), game.heard::<reply::Revealed>(bob).len()], [1, 0]);
    assert_eq!(game.answers(bob, request::BuyGum {}), []);
    game.ask::<reply::GumBought>(ann, request::BuyGum {});
    assert_eq!(game.answers(ann, request::BuySoda {}), []);
}

#[test]
fn songs_open_one_at_a_time_and_stay_open() {
    let mut game = Game::new();
    let (ann, all) = (game.join_plain("Ann"), game.content().music_changers[&TOWN_HALL].tracks());
    let tracks = |game: &mut Game, who| {
        game.enter(who, TOWN_HALL);
        game.ask::<reply::TracksListed>(who, request::AskTracks {}).tracks
    };
    game.fund(ann, Effect::NightSong { room: TOWN_HALL, slot: 3 });
    assert_eq!(tracks(&mut game, ann), Tracks::Ready { songs: [all[0], all[1], 0, all[3], all[4], all[5]] });
    game.fund(ann, Effect::DaySong { room: TOWN_HALL, slot: 3 });
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert_eq!(tracks(&mut game, ann), Tracks::Ready { songs: all });
}

#[test]
fn a_warp_is_listed_and_charges_its_fare_once_funded() {
    let mut game = Game::new();
    let (ann, warp) = (game.join_plain("Ann"), game.content().warp_centers[&WARP_CENTER].fields[&1].clone());
    let (list, trip) = (request::AskWarps { list: 2 }, request::Warp { list: 2, slot: 1 });
    game.enter(ann, WARP_CENTER);
    assert_eq!(game.ask::<reply::Warps>(ann, list.clone()).entries, [(0, 0); 7]);
    assert_eq!(game.answers(ann, trip.clone()), []);
    game.fund(ann, Effect::Warp { room: WARP_CENTER, list: WarpList::Fields, slot: 1 });
    let before = game.points(ann);
    assert_eq!(game.ask::<reply::Warped>(ann, trip).to.room, warp.to.room);
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    game.enter(ann, WARP_CENTER);
    assert_eq!(game.ask::<reply::Warps>(ann, list).entries[..2], [(1, warp.fare), (0, 0)]);
    assert_eq!(game.points(ann), before - u32::from(warp.fare));
}

#[test]
fn a_shop_slot_past_a_gap_is_offered_by_itself() {
    let mut game = Game::new();
    let ann = game.join_plain("Ann");
    game.enter(ann, ITEM_SHOP);
    assert_eq!(game.answers(ann, request::Buy { slot: 5 }), []);
    game.fund(ann, Effect::ShopSlot { room: ITEM_SHOP, slot: 5 });
    assert!(matches!(game.one::<reply::Offered>(ann).offers, Offers::Single(5, _)));
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    game.enter(ann, ITEM_SHOP);
    let offers: Vec<_> = game.heard::<reply::Offered>(ann).into_iter().map(|offered| offered.offers).collect();
    assert!(matches!(&offers[..], [Offers::List(three), Offers::Single(5, _)] if three.len() == 3), "{offers:?}");
    game.ask::<reply::Bought>(ann, request::Buy { slot: 5 });
}

#[test]
fn more_stock_counts_today_and_every_day_but_only_once() {
    let mut game = Game::modded(
        r#"(shops: {46: (slots: {1: (stock: 1)})},
            towns: {42: (upgrades: {"item_stock_1": (effect: Stock(room: 46, by: 3))})})"#,
    );
    let ann = game.join("Ann");
    game.enter(ann, ITEM_SHOP);
    game.send(ann, request::Buy { slot: 1 });
    game.fund(ann, Effect::Stock { room: ITEM_SHOP, by: 3 });
    assert_eq!(game.latest::<reply::StockChanged>(ann).change, StockChange::Restocked);
    assert_eq!(game.latest::<reply::StockLeft>(ann).slots[0], (1, 3));
    for (seconds, left) in [(0.0, 3), (game.town_day(), 4)] {
        game.restart(seconds);
        let ann = game.join("Ann");
        game.enter(ann, ITEM_SHOP);
        assert_eq!(game.latest::<reply::StockLeft>(ann).slots[0], (1, left));
    }
}
