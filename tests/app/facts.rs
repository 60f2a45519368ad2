//! Facts, the journal that observes them, and the requests that machines receive.

use std::sync::mpsc::{self, Receiver};

use super::harness::*;
use crate::protocol::{Counted, Tens};
use crate::rules::catalog::{Effect, Stat};
use crate::rules::ids::{RoomId, Slot, WarpList};
use crate::rules::upgrader::UpgradeKey;
use crate::server::Witness;

fn witness(game: &mut Game) -> Receiver<String> {
    let (sender, facts) = mpsc::channel();
    game.world().server.handle().run(|world| world.insert_resource(Witness(sender)));
    game.jump(0.0);
    facts
}

#[test]
fn the_town_says_who_did_what_and_where_and_the_journal_counts_it() {
    let mut game = Game::modded("(game: (items: []), items: {1: (price: 30)}, shops: {46: (slots: {1: (goods: 1)})})");
    let (ann, bob) = (game.join("Ann"), game.join_plain("Bob"));
    game.fund(bob, Effect::Warp { room: WARP_CENTER, list: WarpList::Fields, slot: 1 });
    let facts = witness(&mut game);
    game.send(ann, request::TakeCoin { index: 22 });
    game.enter(ann, ITEM_SHOP);
    game.send(ann, request::Buy { slot: 1 });
    game.send(ann, request::Sell { kind: 2, slots: Counted(vec![1]) });
    game.send(ann, invest(game.upgrade("gum_machine"), 1));
    game.warp(ann, WarpList::Fields, 1);
    game.send(bob, request::TakeCoin { index: 1 });
    assert_eq!(
        facts.try_iter().collect::<Vec<_>>(),
        [
            r#"Ann in room 42: CoinTaken {"worth":20}"#,
            r#"Ann in room 46: Bought {"kind":"Item","goods":1,"price":30}"#,
            r#"Ann in room 46: Sold {"kind":"Item","goods":1,"price":10}"#,
            r#"Ann in room 46: Invested {"upgrade":{"town":42,"category":"Other","slot":1},"points":100}"#,
            r#"Ann in room 51: Warped {"to":{"room":56,"x":316.0},"fare":150}"#,
            r#"Bob in room 42: CoinTaken {"worth":1}"#,
        ]
    );
    let counts = [Stat::Coins, Stat::Purchases, Stat::Invested, Stat::Warps].map(|stat| game.journal(ann).stat(stat));
    assert_eq!(counts, [1, 1, 100, 1]);
}

#[test]
fn so_do_fights_the_pond_and_the_anvil() {
    let mut game = Game::modded(
        r#"(hero: (damage: (base: 1000000)), zones: {"meadow": (monsters: ["dandelion"])},
            monsters: {"dandelion": (name: "Dandelion", sprite: "coin")}, blacksmith: (levels: {1: (chance: 100)}),
            fishing: (idle_chance: 100, fish: Replace({
                "minnow": (name: "Minnow", sprite: "fish_minnow", weight: 1, target: 10, price: 7, xp: 5, centimetres: (4, 4)),
            })))"#,
    );
    let enhancement = crate::rules::blacksmith::Enhancement { discovered: true, ..Default::default() };
    let ann = game.veteran("Ann", json!({ "hero": { "rank": 1 }, "enhancement": enhancement }));
    let facts = witness(&mut game);
    game.send(ann, request::Enhance { slot: Slot::Ring });
    game.enter(ann, MEADOW);
    game.wait_for::<reply::DuelEnded>(ann);
    game.send(ann, request::Cast {});
    (0..3).for_each(|_| _ = game.wait_for::<reply::Fishing>(ann));
    assert_eq!(
        facts.try_iter().collect::<Vec<_>>(),
        [
            r#"Ann in room 42: Enhanced {"slot":"Ring","from":0,"to":1}"#,
            r#"Ann in room 32: Defeated {"monster":"dandelion","tier":"Ordinary"}"#,
            r#"Ann in room 32: Caught {"catch":{"fish":"minnow","count":1,"centimetres":4.0},"kinds":1}"#,
        ]
    );
    let stats = [Stat::EnhanceAttempts, Stat::Kills, Stat::Bosses, Stat::Fish, Stat::FishKinds];
    assert_eq!(stats.map(|stat| game.journal(ann).stat(stat)), [1, 1, 0, 1, 1]);
}

#[test]
fn a_request_that_waits_for_its_answer_gets_one_where_there_is_no_machine() {
    let mut game = Game::new();
    let (ann, town) = (game.join("Ann"), RoomId(9999));
    let upgrade = UpgradeKey { town, ..game.upgrade("gum_machine") };
    assert_eq!(game.answers(ann, invest(upgrade, 1)), [reply::InvestDone {}.into()]);
    assert!(!game.ask::<reply::Page>(ann, request::AskPage { town, category: 0, page: 0 }).has_more);
    assert_eq!(
        game.ask::<reply::Remaining>(ann, request::AskRemaining { town, category: 0, slot: 1 }).tens,
        Tens(None)
    );
    assert_eq!(game.ask::<reply::Contributors>(ann, request::AskContributors { upgrade }).top, []);
    assert_eq!(game.ask::<reply::Warps>(ann, request::AskWarps { list: 1 }).entries, [(0, 0); 7]);
    assert_eq!([game.answers(ann, request::Buy { slot: 1 }), game.answers(ann, request::AskTracks {})], [[], []]);
}
