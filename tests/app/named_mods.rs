//! Format 2 mods in a world that lasts: each keeps its own progress, whatever comes and goes.

use std::sync::Arc;

use super::harness::*;
use super::mods::fetch_mods;
use crate::content::{Content, ModFiles};
use crate::protocol::{LOCKED_ROW, Offers, Tens};
use crate::rules::ids::{Category, Kind, WarpList};
use crate::rules::upgrader::UpgradeKey;

fn named(id: &str, text: &str) -> ModFiles {
    let manifest = format!(r#"(id: {id:?}, name: "Test", version: "1.0.0", format: 2)"#);
    ModFiles::from_iter([("mod.ron", manifest.as_str()), ("content/a.ron", text)])
}

/// Each has a grove, a tea and a statue of its own.
fn grove(id: &str, price: u16) -> ModFiles {
    let text = r#"(
      rooms: {"grove": (name: "Grove"), 42: (coins: Append([(700, 570, 5)]), things: {
        "statue": (sprite: "tree", x: 250, object: "statue"),
        "gate": (sprite: "signpost", x: 350, does: Door(room: "grove", x: 200))})},
      items: {"tea": (name: "Tea", sprite: "coin", price: PRICE)},
      shops: {46: (slots: {"tea": (goods: "tea", stock: 1)})},
      towns: {42: (upgrades: {"statue": (category: Other, name: "Statue", need: 300, effect: Reveal(room: 42, object: "statue"))})},
    )"#;
    named(id, &text.replace("PRICE", &price.to_string()))
}

/// Opens the world again with just these mods, and returns them as it has numbered them.
fn play_with(game: &mut Game, mods: impl IntoIterator<Item = ModFiles>) -> Arc<Content> {
    let content = Content::build([ModFiles::embedded()].into_iter().chain(mods).collect());
    game.world().setup.content = Arc::new(content.unwrap_or_else(|problems| panic!("{problems}")));
    game.crash(0.0);
    game.world().server.content().get()
}

fn statue(content: &Content, id: &str) -> UpgradeKey {
    UpgradeKey::of(TOWN, &content.towns[&TOWN].upgrades[&format!("{id}:statue")])
}

fn remaining(game: &mut Game, who: Who, UpgradeKey { town, category, slot }: UpgradeKey) -> Option<u16> {
    let asked = request::AskRemaining { town, category: category as u8, slot };
    let Tens(tens) = game.ask::<reply::Remaining>(who, asked).tens;
    tens.map(|tens| 10 * tens)
}

#[test]
fn a_mod_that_takes_anothers_place_gets_none_of_its_progress() {
    let mut game = Game::new();
    let first = play_with(&mut game, [grove("tea", 30)]);
    let ann = game.join("Ann");
    game.send(ann, invest(statue(&first, "tea"), 2));
    game.enter(ann, ITEM_SHOP);
    let tea = game.ask::<reply::Bought>(ann, request::Buy { slot: 6 }).goods;

    let second = play_with(&mut game, [grove("ruby", 3000)]);
    let ann = game.join("Ann");
    assert_eq!(remaining(&mut game, ann, statue(&second, "ruby")), Some(300));
    let object = second.rooms[&TOWN].things["ruby:statue"].object;
    assert!(game.heard::<reply::Revealed>(ann).iter().all(|told| Some(told.object) != object));
    assert!(game.profile(ann).bag.items.contains(&tea) && second.sell_price(Kind::Item, tea).is_none());

    let both = play_with(&mut game, [grove("ruby", 3000), grove("tea", 30)]);
    let ann = game.join("Ann");
    assert_eq!(["tea", "ruby"].map(|id| remaining(&mut game, ann, statue(&both, id))), [Some(0), Some(300)]);
    assert_eq!(Some(game.one::<reply::Revealed>(ann).object), both.rooms[&TOWN].things["tea:statue"].object);
    assert_eq!(both.sell_price(Kind::Item, tea), Some(10));
}

#[test]
fn a_new_name_does_not_inherit_what_a_format_1_mod_left() {
    let mut game = Game::modded(
        r#"(towns: {42: (upgrades: {"gate": (category: Other, slot: 10, name: "Gate", need: 5000, opens: ["carousel"])})})"#,
    );
    let ann = game.join("Ann");
    game.send(ann, invest(game.upgrade("gate"), 3));
    let content = play_with(&mut game, [grove("tea", 30)]);
    let ann = game.join("Ann");
    assert_eq!((statue(&content, "tea").slot, remaining(&mut game, ann, statue(&content, "tea"))), (11, Some(300)));
}

#[test]
fn a_plain_client_can_page_past_the_slots_of_removed_mods() {
    let mut game = Game::new();
    play_with(&mut game, ["a", "b", "c", "d", "e"].map(|id| grove(id, 30)));
    assert_eq!(statue(&play_with(&mut game, [grove("e", 30)]), "e").slot, 14);
    let ann = game.join_plain("Ann");
    let pages = [0, 1, 2, 3].map(|page| {
        game.ask::<reply::Page>(ann, request::AskPage { town: TOWN, category: Category::Other as u8, page })
    });
    assert_eq!(pages.each_ref().map(|page| page.has_more), [true, true, true, false]);
    assert_eq!(pages[2].rows.each_ref().map(|row| row.1), [LOCKED_ROW; 4]);
    assert_eq!(pages[3].rows[..3], [(String::new(), LOCKED_ROW), ("Statue".into(), 0), (String::new(), 0)]);
}

#[test]
fn a_slime_saved_in_a_missing_mods_room_wakes_in_town_until_it_is_back() {
    let mut game = Game::new();
    let room = play_with(&mut game, [grove("tea", 30)]).room_named("tea", "grove").unwrap();
    let ann = game.join("Ann");
    game.enter(ann, room);
    game.send(ann, request::SaveSpot {});
    for (mods, expected) in [(vec![grove("ruby", 9)], TOWN), (vec![], TOWN), (vec![grove("tea", 30)], room)] {
        play_with(&mut game, mods);
        let ann = game.join("Ann");
        assert_eq!(game.profile(ann).room, expected);
        game.advance(31.0);
    }
}

#[test]
fn running_without_a_mod_that_made_an_upgrade_dearer_does_not_complete_it() {
    let dearer = || named("dear", r#"(towns: {42: (upgrades: {"gum_machine": (need: 9000)})})"#);
    let mut game = Game::new();
    let gum = game.upgrade("gum_machine");
    play_with(&mut game, [dearer()]);
    let ann = game.join("Ann");
    game.send(ann, invest(gum, 4));
    for (mods, left) in [(vec![], 100), (vec![], 100), (vec![dearer()], 4000), (vec![], 100)] {
        play_with(&mut game, mods);
        let ann = game.join("Ann");
        assert_eq!((remaining(&mut game, ann, gum), game.heard::<reply::Revealed>(ann)), (Some(left), vec![]));
    }
    let bo = game.join("Bob");
    assert_eq!(game.ask::<reply::Completed>(bo, invest(gum, 1)).upgrade, gum, "a player may still choose to");
}

#[test]
fn only_our_own_client_is_told_of_slots_beyond_so2s() {
    let warps: String =
        (0..8).map(|index| format!(r#""w{index}": (to: (room: 32, x: 300), fare: {index}),"#)).collect();
    let mut game = Game::new();
    let content =
        play_with(&mut game, [grove("tea", 30), named("far", &format!("(warp_centers: {{51: (city: {{{warps}}})}})"))]);
    let (ann, plain) = (game.join("Ann"), game.join_plain("Bob"));
    [ann, plain].into_iter().for_each(|who| game.enter(who, ITEM_SHOP));
    let (slot, offer) = game.latest::<reply::MoreOffers>(ann).offers[0];
    assert_eq!((slot, Some(offer.goods), offer.price), (6, content.number_of("items", "tea:tea"), 30));
    game.send(ann, request::Buy { slot });
    assert!(!game.latest::<reply::MoreOffers>(ann).offers[0].1.in_stock);
    for reply in game.everything(plain) {
        match reply {
            Reply::Offered(reply::Offered { offers: Offers::Single(slot, _) }) => assert!(slot <= 5),
            Reply::Offered(reply::Offered { offers: Offers::List(list) }) => assert!(list.len() <= 5),
            other => assert!(!matches!(other, Reply::MoreOffers(_) | Reply::StockChanged(_)), "{other:?}"),
        }
    }

    game.enter(ann, WARP_CENTER);
    let more = game.ask::<reply::MoreWarps>(ann, request::AskWarps { list: WarpList::City as u8 });
    assert_eq!(more.entries, [(8, 6), (9, 7)]);
    assert_eq!(game.ask::<reply::Warped>(ann, request::Warp { list: WarpList::City as u8, slot: 9 }).to.room, MEADOW);
}

#[test]
fn a_released_client_is_sent_format_1_with_this_worlds_numbers() {
    let mut game = Game::new();
    play_with(&mut game, [grove("ruby", 9)]);
    let content = play_with(&mut game, [grove("tea", 30)]);
    for version in [1, 2] {
        let old = game.join_plain(&format!("Old{version}"));
        game.send(old, request::Hello { version });
        let fetched = Content::build(fetch_mods(&mut game, old)).unwrap();
        assert!(fetched.mods().iter().all(|it| it.manifest.format == 1));
        assert!(fetched.rooms.keys().eq(content.rooms.keys()) && fetched.shops[&ITEM_SHOP].slots.len() == 5);
        assert_eq!(statue(&fetched, "tea"), statue(&content, "tea"));
    }
}
