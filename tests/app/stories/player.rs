//! What `headless` itself promises: its player, its views, and changing the mods.

use super::*;

/// A grove behind a gate that takes funding, with a stall, a stove and a tea of the mod's own.
const GROVE: &str = r#"(
    game: (items: []),
    rooms: {
        42: (things: {"gate": (sprite: "signpost", x: 350, object: "gate", does: Door(room: "grove", x: 200))}),
        "grove": (name: "Grove", things: {"stall": (sprite: "counter", x: 700, does: Shop)}),
    },
    towns: {42: (upgrades: {"gate": (category: Other, name: "Gate", need: 700, effect: Reveal(room: 42, object: "gate"))})},
    shops: {"grove": (sells: Item, slots: {1: (goods: "leaf", stock: 1)})},
    sites: {"grove": (counters: {"stove": (is: Stove, sprite: "stove", x: 500)})},
    items: {
        "leaf": (name: "Leaf", sprite: "coin", price: 10),
        "tea": (name: "Tea", sprite: "coin", price: 10, effects: [Give(Points(4))]),
    },
    recipes: {"tea": (makes: "tea", takes: [Item("leaf", 1)])},
)"#;

fn gum_needs(need: u32) -> String {
    format!(r#"(towns: {{42: (upgrades: {{"gum_machine": (need: {need})}})}})"#)
}

#[test]
fn a_mods_own_names_are_what_a_player_is_told_to_do_and_what_the_facts_say() {
    let mut world = modded(GROVE);
    let mut ann = world.player("Ann");
    ann.invest(42, "test:gate", 600).unwrap();
    assert_eq!(refused(ann.use_thing("test:gate")), "not-there");
    ann.invest(42, "test:gate", 5000).unwrap();
    ann.use_thing("test:gate").unwrap();
    ann.buy("test:leaf").unwrap();
    assert_eq!([refused(ann.buy("test:leaf")), refused(ann.buy(1))], ["sold-out", "not-on-sale"]);
    assert_eq!([refused(ann.use_item("test:leaf")), refused(ann.use_item("test:tea"))], ["not-usable", "not-in-bag"]);
    ann.cook("test:tea").unwrap();
    assert_eq!((ann.slime().room, ann.slime().bag.items), ("test:grove".into(), vec!["test:tea".into()]));
    ann.use_item("test:tea").unwrap();
    assert_eq!(ann.slime().points, POINTS - 700 - 10 + 4);
    assert_eq!(
        world.facts().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "Ann in 42: Enter",
            "Ann in 42: Invest x500",
            "Ann in 42: Invest x100",
            "Ann in 42: Invest x100",
            "Ann in test:grove: Enter",
            "Ann in test:grove: Buy test:leaf",
            "Ann in test:grove: Cook test:tea",
            "Ann in test:grove: UseItem test:tea",
        ]
    );
}

#[test]
fn an_investment_stops_at_a_lock_or_an_empty_wallet() {
    let mut world = World::builder().starting_points(650).open().unwrap();
    let mut ann = world.player("Ann");
    assert_eq!(refused(ann.invest(42, "fountain", 100)), "locked");
    assert_eq!(refused(ann.invest(42, "gum_machine", 700)), "too-dear");
    let (gum, fountain) = (world.upgrade(42, "gum_machine"), world.upgrade(42, "fountain"));
    assert_eq!((gum.paid, gum.need, gum.is_locked, gum.is_complete), (600, 1000, false, false));
    assert_eq!((fountain.is_locked, world.slime("Ann").points), (true, 50));
}

#[test]
fn a_room_beyond_a_walk_takes_an_open_warp_and_its_fare() {
    let mut world = modded("()");
    assert_eq!(refused(world.player("Ann").go_to(56)), "no-way-there");
    fund(&mut world, "cave_warp");
    world.player("Ann").go_to(56).unwrap();
    assert_eq!((world.slime("Ann").room, world.slime("Ann").points), ("56".into(), POINTS - 150));

    let mut sandbox = World::builder().sandbox().open().unwrap();
    sandbox.player("Ann").go_to(91).unwrap();
    assert_eq!(sandbox.slime("Ann").room, "91");
}

#[test]
fn any_message_of_the_extension_is_sent_and_read_in_json() {
    let mut world = modded("()");
    let mut ann = world.player("Ann");
    assert_eq!(refused(ann.send(r#"{"ChooseCalling": {"calling": "juggler"}}"#)), "no-such-calling");
    ann.send(r#"{"ChooseCalling": {"calling": "slinger"}}"#).unwrap();
    assert!(ann.told("HeroState").unwrap().contains(r#""calling":"slinger""#));
    assert_eq!([ann.told("Ending"), ann.told("LoggedIn")], [None, None]);
}

#[test]
fn a_reload_takes_up_a_folders_edit_and_a_broken_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| std::fs::write(folder.path().join(path), text).unwrap();
    std::fs::create_dir(folder.path().join("content")).unwrap();
    write("mod.ron", r#"(id: "gum", name: "Gum", version: "1", format: 1)"#);
    write("content/gum.ron", &gum_needs(3000));
    let mut world = World::builder().with_mod(folder.path()).starting_points(POINTS).open().unwrap();
    world.player("Ann").invest(42, "gum_machine", 500).unwrap();
    write("content/gum.ron", &gum_needs(2000));
    world.reload().unwrap();
    write("content/gum.ron", &gum_needs(100).replace("need", "nead"));
    let report = world.reload().unwrap_err().to_string();
    assert!(report.contains("gum.ron:1:") && report.contains("nead"), "{report}");
    let gum = world.upgrade(42, "gum_machine");
    assert_eq!((gum.paid, gum.need), (500, 2000));
}

#[test]
fn inline_mods_are_swapped_under_a_player_and_outlast_a_restart() {
    let mut world = modded(&gum_needs(3000));
    world.player("Ann").invest(42, "gum_machine", 500).unwrap();
    let cheaper = Mod::new("test", "()").file("content/main.ron", gum_needs(400));
    world.reload_with([cheaper]).unwrap();
    assert!(world.player("Ann").sees("gum_machine"));
    assert!(world.reload_with([Mod::new("test", "(")]).is_err());
    world = world.restart(0.0).unwrap();
    world.reload().unwrap();
    assert_eq!(world.upgrade(42, "gum_machine").need, 400);
}

#[test]
fn a_doubtful_mod_has_its_warnings_and_a_broken_one_its_error() {
    let warnings = modded(&gum_needs(1050)).warnings();
    assert!(warnings.len() == 1 && warnings[0].contains("main.ron:1:"), "{warnings:?}");
    let escaping = Mod::new("test", "()").file("../art/gate.svg", "<svg/>");
    let error = World::builder().with_inline_mod(escaping).open().err().unwrap().to_string();
    assert!(error.contains("leads out of the mod's folder"), "{error}");
}

#[test]
fn a_world_in_memory_says_that_it_cannot_come_back() {
    let error = World::builder().open().unwrap().crash(0.0).err().unwrap().to_string();
    assert!(error.contains("temporary_saves"), "{error}");
}

#[test]
#[should_panic(expected = r#""grove" is none of these rooms: "#)]
fn a_name_that_the_content_lacks_is_a_slip_in_the_test() {
    _ = modded(GROVE).player("Ann").go_to("grove");
}
