//! Hot reload, saves that outlive mods, and fetching mods from a server.

use super::harness::*;
use crate::content::{Bundle, Content, ModFiles};
use crate::protocol::{MOD_PART_BYTES, Tens};
use crate::rules::catalog::Effect;
use crate::rules::ids::Category;
use crate::rules::upgrader::UpgradeKey;

fn gum_needs(need: u32) -> String {
    format!(r#"(towns: {{42: (upgrades: {{"gum_machine": (need: {need})}})}})"#)
}

fn remaining(game: &mut Game, who: Who, UpgradeKey { town, category, slot }: UpgradeKey) -> Option<u32> {
    let Tens(tens) =
        game.ask::<reply::Remaining>(who, request::AskRemaining { town, category: category as u8, slot }).tens;
    tens.map(|tens| 10 * u32::from(tens))
}

/// Saves the mod while the server watches it, and returns the report that the player then gets.
fn edit(game: &mut Game, who: Who, ron: &str) -> String {
    std::fs::write(game.mod_folder().join("edit.tmp"), ron).unwrap();
    std::fs::rename(game.mod_folder().join("edit.tmp"), game.mod_folder().join("content/test.ron")).unwrap();
    game.until(|game| !game.heard::<reply::ContentBroken>(who).is_empty());
    game.latest::<reply::ContentBroken>(who).report
}

fn watched(ron: &str) -> Game {
    let mut game = Game::modded(ron);
    let sources = game.sources();
    game.world().server.watch(sources);
    game
}

pub(super) fn fetch_mods(game: &mut Game, who: Who) -> Vec<ModFiles> {
    let mut mods = Vec::new();
    for stamp in game.latest::<reply::Mods>(who).mods {
        let mut bytes = Vec::new();
        while (bytes.len() as u64) < stamp.bytes {
            let next = request::FetchMod { digest: stamp.digest.clone(), offset: bytes.len() as u64 };
            let part = game.ask::<reply::ModPart>(who, next).bytes;
            assert!((1..=MOD_PART_BYTES).contains(&part.len()));
            bytes.extend(part);
        }
        let bundle = Bundle::new(bytes);
        assert_eq!(bundle.digest, stamp.digest);
        mods.push(bundle.unpack().unwrap());
    }
    mods
}

#[test]
fn an_edit_takes_effect_at_once_and_a_broken_one_changes_nothing() {
    let mut game = watched(&gum_needs(3000));
    let (ann, gum) = (game.join("Ann"), game.upgrade("gum_machine"));
    let before = game.one::<reply::Mods>(ann).mods;
    game.send(ann, invest(gum, 2));
    assert_eq!((edit(&mut game, ann, &gum_needs(2000)), remaining(&mut game, ann, gum)), (String::new(), Some(1500)));
    let after = game.one::<reply::Mods>(ann).mods;
    assert!(after[0] == before[0] && after[1] != before[1]);

    let report = edit(&mut game, ann, &gum_needs(100).replace("need", "nead"));
    assert!(report.contains("test.ron:1:") && report.contains("nead"), "{report}");
    assert_eq!((remaining(&mut game, ann, gum), game.heard::<reply::Mods>(ann)), (Some(1500), vec![]));
}

#[test]
fn lowering_a_need_completes_it_once_and_raising_it_takes_nothing_back() {
    let mut game = watched(&gum_needs(3000));
    let (ann, gum) = (game.join("Ann"), game.upgrade("gum_machine"));
    game.send(ann, invest(gum, 2));
    for need in [400, 300, 9000] {
        edit(&mut game, ann, &gum_needs(need));
        assert_eq!(remaining(&mut game, ann, gum), Some(0));
    }
    game.one::<reply::Completed>(ann);
    game.one::<reply::Revealed>(ann);
    game.restart_with_mod(&gum_needs(9000));
    let ann = game.join_plain("Ann");
    assert_eq!(game.answers(ann, invest(gum, 1)), [reply::InvestDone {}.into()]);
    game.ask::<reply::GumBought>(ann, request::BuyGum {});
}

#[test]
fn a_reload_keeps_the_fight_the_stock_and_the_open_shop_up_to_date() {
    let shop = |price: u32| {
        format!(
            r#"(items: {{1: (price: {price})}}, shops: {{46: (slots: {{1: (goods: 1, stock: 1)}})}},
                towns: {{42: (upgrades: {{"item_stock_1": (effect: Stock(room: 46, by: 3))}})}})"#
        )
    };
    let mut game = watched(&shop(10));
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.fund(ann, Effect::Stock { room: ITEM_SHOP, by: 3 });
    game.enter(ann, ITEM_SHOP);
    game.send(ann, request::Buy { slot: 1 });
    game.enter(bob, MEADOW);
    game.wait_for::<reply::DuelStarted>(bob);
    edit(&mut game, ann, &shop(77));
    assert_eq!(game.latest::<reply::StockLeft>(ann).slots[0], (1, 3));
    assert!(
        matches!(game.latest::<reply::Offered>(ann).offers, crate::protocol::Offers::List(offers) if offers[0].price == 77)
    );
    assert_ne!(game.wait_for::<reply::DuelEnded>(bob).result, crate::protocol::FightResult::Abandoned);
}

#[test]
fn a_removed_mods_progress_lies_dormant_until_it_is_back() {
    let extras = r#"(
        towns: {42: (upgrades: {"kite": (category: Other, slot: 20, name: "Kite", need: 900)})},
        items: {90: (name: "Yo-yo", sprite: "coin", price: 30)}, game: (items: [90]),
        bakery: (buildings: {"Toaster": (base_price: 1, base_rate: 2, icon: "coin")}),
        haven: (rooms: {"attic": (name: "Attic", sprite: "coin", at: (9, 9), bonus: Xp, tiers: [(1, 5)])}),
    )"#;
    let kite = UpgradeKey { town: TOWN, category: Category::Other, slot: 20 };
    let holdings = |game: &mut Game| {
        let (ann, content) = (game.join("Ann"), game.content());
        let rate = game.latest::<reply::BakeryState>(ann).bakery.state(content.economy()).production.rates().passive;
        let xp =
            game.latest::<reply::HavenState>(ann).haven.bonuses(&content.haven).get(crate::rules::catalog::Bonus::Xp);
        let prices = game.ask::<reply::SellPrices>(ann, request::AskSellPrices { kind: 2 }).prices;
        (ann, (remaining(game, ann, kite), rate, xp, prices))
    };
    let mut game = Game::modded(extras);
    let ann = game
        .veteran("Ann", json!({ "bakery": { "buildings": { "Toaster": 3 } }, "haven": { "tiers": { "attic": 1 } } }));
    game.send(ann, invest(kite, 2));

    game.restart_with_mod("()");
    let (ann, dormant) = holdings(&mut game);
    assert_eq!(dormant, (None, 0.0, 0.0, vec![0]));
    game.send(ann, request::Sell { kind: 2, slots: crate::protocol::Counted(vec![1]) });
    game.send(ann, request::Bake { clicks: 1 });

    game.restart_with_mod(extras);
    assert_eq!(holdings(&mut game).1, (Some(400), 6.0, 5.0, vec![10]));
}

#[test]
fn a_client_fetches_the_servers_mods_and_builds_the_same_content() {
    let mut game = Game::modded(&gum_needs(4200));
    let ann = game.join("Ann");
    let mods = fetch_mods(&mut game, ann);
    let digest = game.one::<reply::Mods>(ann).mods.remove(0).digest;
    assert_eq!(game.answers(ann, request::FetchMod { digest, offset: u64::MAX }), []);
    assert_eq!(Content::build(mods).unwrap().digest(), game.content().digest());
    assert_eq!(game.answers(ann, request::FetchMod { digest: "../world.sqlite".into(), offset: 0 }), []);
}

#[test]
fn an_edited_line_is_reloaded_and_a_broken_one_is_reported() {
    let mut game = watched("()");
    let (ann, french) = (game.join("Ann"), game.mod_folder().join("locales/fr"));
    let save = |game: &mut Game, line: &str| {
        std::fs::create_dir_all(&french).unwrap();
        std::fs::write(game.mod_folder().join("edit.tmp"), line).unwrap();
        std::fs::rename(game.mod_folder().join("edit.tmp"), french.join("town.ftl")).unwrap();
        game.until(|game| !game.heard::<reply::ContentBroken>(ann).is_empty());
        let mods = fetch_mods(game, ann);
        let content = game.content().with_served(mods).unwrap();
        (content.translated(&content.words(&["fr"])).room_name(TOWN), game.latest::<reply::ContentBroken>(ann).report)
    };
    assert_eq!(save(&mut game, "rooms-42-name = Villeneuve"), ("Villeneuve".into(), String::new()));
    assert_eq!(save(&mut game, "rooms-42-name = Neuville"), ("Neuville".into(), String::new()));
    let (name, report) = save(&mut game, "rooms-42-name Neuf");
    assert!(name == "Neuville" && report.contains("town.ftl:1:"), "{name}: {report}");
}
