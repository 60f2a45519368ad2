//! The warnings about content that loads, but cannot be played as its author meant.

use super::*;
use crate::content::tests::lines;

/// A room with a way in and a way out.
fn grove(fields: &str) -> String {
    format!(r#"(rooms: {{191: (right: 900), 900: (name: "Grove", scenery: "meadow", left: 191, {fields})}})"#)
}

#[track_caller]
fn expect_none(text: &str) {
    assert_eq!(lines(&problems_of([patch("m", text)])), [""; 0]);
}

#[test]
fn what_is_used_must_be_inside_its_room() {
    let outside = "is outside `Grove`; the room runs from 0 to 1280";
    expect(Warning, &grove("coins: [(9, 570, 1), ^(1300, 570, 1)]"), &format!("a coin {outside}"));
    expect(Warning, &grove("things: {d: (x: ^-50, does: Door(room: 42, x: 9))}"), &format!("the door `d` {outside}"));
    expect(
        Warning,
        &grove(r##"residents: {"Bo": (x: ^2000, tint: "#000000")}"##),
        &format!("the resident `Bo` {outside}"),
    );
    expect_none(&grove(r#"things: {t: (sprite: "tree", x: -50, y: 9)}"#));
}

#[test]
fn reach_follows_the_movement_rules_from_platform_to_platform() {
    let too_high = "a coin is out of reach in `Grove`; without gum a hop rises 90 pixels";
    expect_none(&grove("coins: [(400, 455, 1)]"));
    expect(Warning, &grove("coins: [^(400, 450, 1)]"), too_high);
    expect(Warning, &grove("coins: [^(400, 650, 1)]"), "a coin is out of reach in `Grove`; the ground is at y 600");
    expect_none(&grove("platforms: [(700, 440), (400, 511)], coins: [(700, 320, 1)]"));
    expect(Warning, &grove("platforms: [(700, 440), (400, 505)], coins: [^(700, 320, 1)]"), too_high);
    expect(Warning, &grove("platforms: [(800, 440), (400, 511)], coins: [^(800, 320, 1)]"), too_high);
    let door = "things: {d: (x: 400, y: ^400, does: Door(room: 42, x: 9))}";
    expect(Warning, &grove(door), "the door `d` is out of reach in `Grove`");
    expect_none(&grove(door).replace('^', "").replacen('(', "(movement: (jump: 6), ", 1));
}

#[test]
fn a_mod_that_strands_what_the_base_game_placed_is_blamed_once() {
    expect(Warning, "(movement: (jump: ^2))", "a coin is out of reach in `Clover Meadow`");
    expect(Warning, "(rooms: {42: (platforms: ^[])})", "a coin is out of reach in `New City`");
}

#[test]
fn things_keep_clear_of_each_other() {
    let pair = |one: &str, other: &str| grove(&format!("things: {{a: (x: 400, {one}), b: ({other})}}"));
    let (tree, on_top) = (r#"sprite: "tree""#, "the thing `b` is on top of the thing `a` in `Grove`");
    expect(Warning, &pair("does: Gum", "x: ^420, does: Soda"), on_top);
    expect(Warning, &pair(tree, r#"x: ^400, sprite: "coin""#), on_top);
    expect(Warning, &grove("coins: [(9, 570, 1), ^(9, 570, 5)]"), "a coin is on top of a coin");
    expect_none(&pair(tree, "x: 420, does: Soda"));
    expect_none(&pair(tree, &format!("x: 400, {tree}, parallax: 0.5")));
    expect_none(&pair("does: Gum, when: Hours(6, 18)", "x: 400, does: Soda, when: Hours(18, 6)"));
}

#[test]
fn a_room_needs_a_way_in_and_a_way_out() {
    expect(Warning, r#"(rooms: {^900: (name: "Isle")})"#, "the room `Isle` cannot be reached from home");
    expect_none(r#"(rooms: {199: (name: "A room of SO2's")})"#);
    let pit = |fields: &str| format!(r#"(rooms: {{191: (right: 900), ^900: (name: "Pit", {fields})}})"#);
    expect(Warning, &pit(r#"scenery: "cave""#), "the room `Pit` has no way out");
    expect_none(&pit("").replace('^', ""));
    expect_none(&pit(r#"scenery: "cave", things: {t: (x: 9, effects: [GoTo(room: 42, x: 9)])}"#).replace('^', ""));
    let ring = r#"(rooms: {191: (right: 900),
        900: (name: "A", scenery: "cave", right: 901), 901: (name: "B", scenery: "cave", left: 900)})"#;
    assert_eq!(problems_of([patch("m", ring)]).to_string().matches("no way out that leads back home").count(), 2);
}

#[test]
fn a_way_cannot_wait_for_an_upgrade_behind_it() {
    let isle = |way: &str, effect: &str, rest: &str| {
        let upgrade = format!(r#"u: (name: "Bridge", category: Other, slot: 1, need: 100, effect: {effect})"#);
        let room = r#"900: (name: "Isle", things: {u: (x: 900, does: Upgrader)})"#;
        format!("(rooms: {{{way} {room}}}, towns: {{900: (upgrades: {{{upgrade}}})}}, {rest})")
    };
    let door = |gate: &str| format!("44: (things: {{d: (x: 30, does: Door(room: 900, x: 9), {gate})}}),");
    let (reveal, behind) =
        ("Reveal(room: 44, object: 9)", "to `Isle` opens only with `Bridge`, an upgrade that lies behind");
    expect(Warning, &isle(&door("object: ^9"), reveal, ""), &format!("this door {behind}"));
    let funded = door(r#"when: ^Funded(900, "u")"#);
    expect(Warning, &isle(&funded, "Stock(room: 46, by: 1)", ""), &format!("this door {behind}"));
    let warp = "warp_centers: {51: (city: {^7: (to: (room: 900, x: 9), fare: 1)})}";
    expect(Warning, &isle("", "Warp(room: 51, list: City, slot: 7)", warp), &format!("this warp {behind}"));
    expect_none(&isle(&(door("object: 9") + "191: (right: 900),"), reveal, ""));
}

#[test]
fn goods_monsters_and_fish_must_be_found_somewhere() {
    let hat = r#"accessories: {^900: (name: "Fez", sprite: "coin", price: 9)}"#;
    expect(Warning, &format!("({hat})"), "nothing gives the accessory `Fez`");
    expect_none(&format!("({}, monsters: {{grumpling: (drops: [Give(Accessory(900))])}})", hat.replace('^', "")));
    expect(Warning, r#"(monsters: {^newt: (name: "Newt", sprite: "coin")})"#, "the monster `Newt` is in no zone");
    expect(Warning, "(fishing: (fish: {minnow: (name: \"Sprat\", rooms: ^[44])}))", "the fish `Sprat` has no pond");
    expect_none("(shops: {44: (slots: {1: Remove})})");
}

#[test]
fn nothing_that_is_sold_pays_more_than_it_costs() {
    let wing = |fields: &str| format!("(items: {{1: ({fields})}})");
    expect(Warning, &wing("effect: ^Points(11)"), "the item `Homing Wing` pays 11 points but costs 10");
    expect(Warning, &wing("effects: ^[Chance(50, [Give(Item(33, 1))])]"), "the item `Homing Wing` pays 150 points");
    expect_none(&wing("effect: Points(10)"));
    expect_none(&wing(r#"effects: [Daily(key: "k", then: [Give(Points(99))]), Chance(1, [Give(Points(99))])]"#));
    expect_none("(items: {21: (effect: Points(999))})");
    expect(Warning, "(items: {33: (price: ^9000)})", "the gum machine pays 33 points on average but costs 10");
}

#[test]
fn a_letter_that_no_font_has_is_reported() {
    // This ideograph is too new and too rare for the fonts that systems come with.
    let text = grove("residents: {\"Мария\": (x: 9, tint: \"#000000\", lines: [\"\u{2EE5D}\"])}");
    let warnings = lines(&problems_of([patch("m", &text)]));
    assert!(matches!(&warnings[..], [only] if only.contains("no font has the letter `\u{2EE5D}`")), "{warnings:?}");
}
