//! Shopping by the handful, the bag, the map and the chat log, as a player works them.

use bevy_egui::egui;

use super::layout::{LANGUAGES, speaking};
use super::*;

const ITEM_SHOP: u16 = 46;

impl Seat {
    fn say(&mut self, text: &str) {
        self.press(&["Enter"]);
        self.pip.events.push(egui::Event::Paste(text.into()));
        self.wait(TICK);
        self.press(&["Enter"]);
        self.wait(2.0);
    }

    fn reads(&self, text: &str) -> bool {
        self.pip.texts().contains(&text)
    }
}

#[test]
fn several_are_bought_at_once_and_all_alike_sold_at_once() {
    let shop = "(game: (items: [24]), items: {1: (price: 30)}, shops: {46: (slots: {1: (goods: 1, stock: 3)})})";
    let mut seat = Seat::modded(shop, Some(ITEM_SHOP), Some(Panel::SHOP));
    seat.click("Max");
    seat.click("Buy 3 for 90");
    seat.assert_sees(&["Sold out until tomorrow"]);
    assert_eq!(seat.pip.points(), 1_000_000 - 90);
    seat.press(&["Tab"]);
    seat.click("Sells for 10");
    seat.click("All of these");
    seat.click("Sell 3 for 30");
    assert_eq!(seat.pip.points(), 1_000_000 - 60);
    assert!(!seat.reads("Sells for 10") && seat.pip.sees("Sells for"), "only what was alike has gone");
}

#[test]
fn a_shelf_comes_on_offer_when_its_condition_holds() {
    let shop = r#"(game: (items: [900]), shops: {46: (slots: {1: (goods: 1, when: Flag("member"))})},
        items: {1: (price: 30), 900: (name: "Card", sprite: "coin", price: 3, effects: [Set("member")])})"#;
    let mut seat = Seat::modded(shop, Some(ITEM_SHOP), Some(Panel::SHOP));
    seat.assert_sees(&["Not on offer yet"]);
    seat.click("Buy for 30");
    assert_eq!(seat.pip.points(), 1_000_000);
    seat.press(&["I"]);
    seat.click("Use");
    seat.show(Panel::SHOP);
    assert!(!seat.pip.sees("Not on offer yet"));
    seat.click("Buy for 30");
    assert_eq!(seat.pip.points(), 1_000_000 - 30);
}

#[test]
fn a_dish_says_what_it_does_and_is_served_from_a_sorted_bag() {
    let dish = r#"(game: (items: [900, 24, 1]), items: {900: (name: "Stew", sprite: "coin", price: 3,
        effects: [Give(Points(77)), Everyone([Boost(bonus: Xp, percent: 9, seconds: 60)])])})"#;
    let mut seat = Seat::modded(dish, None, Some(Panel::BAG));
    let stew_x = |seat: &Seat| seat.pip.drawn.iter().find(|label| label.text == "Stew").unwrap().area.left();
    let before = stew_x(&seat);
    seat.click("Sort");
    assert!(stew_x(&seat) > before + 300.0, "it has moved from the first slot to the third");
    seat.assert_sees(&["77 points", "9%", "For everyone in the room"]);
    seat.click("Use");
    assert_eq!(seat.pip.points(), 1_000_077, "the choice followed the dish to its new slot");
}

#[test]
fn the_map_shows_the_fare_and_takes_it_once() {
    let mut seat = Seat::sandbox(None, Some(Panel::MAP));
    seat.click("Small Cave");
    seat.click("Go there");
    assert_eq!((seat.panel(), seat.pip.room()), (Panel::MAP, 42));
    seat.press(&["F1"]);
    seat.click("Fund every upgrade");
    seat.show(Panel::MAP);
    let before = seat.pip.points();
    seat.click("Wastelands");
    seat.pip.click("Warp for 350");
    seat.wait(TICK);
    seat.pip.press("Enter");
    seat.wait(MOMENT);
    assert_eq!((seat.pip.room(), seat.pip.points()), (114, before - 350));
}

#[test]
fn a_friend_is_found_on_the_map_and_joined() {
    let mut seat = Seat::with_points(0);
    let mut fern = seat.world.join("Fernando");
    seat.press(&["M", "Tab"]);
    fern.hold("Left");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 6.0);
    fern.release("Left");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 2.0);
    assert_eq!(fern.room(), 32);
    seat.click("Fernando");
    seat.click("Go there, free");
    assert_eq!((seat.pip.room(), seat.pip.points()), (32, 0));
}

#[test]
fn a_chosen_place_and_a_full_basket_are_legible_in_every_language() {
    for language in LANGUAGES {
        let mut seat = speaking(language);
        let words = seat.world.launch("Pip").content.words(&[language]);
        let _fern = seat.world.join("Fernando");
        seat.show(Panel::MAP);
        for key in ["Left", "Up", "Right", "Tab"] {
            seat.press(&[key]);
            assert_eq!(seat.blemishes(), [""; 0], "{language}");
        }
        seat.show(Panel::SHOP);
        seat.click(&words.get("shop-most"));
        assert_eq!(seat.blemishes(), [""; 0], "{language}");
        seat.press(&["Tab"]);
        seat.click(&words.get("shop-mark"));
        assert_eq!(seat.blemishes(), [""; 0], "{language}");
    }
}

#[test]
fn chat_scrolls_back_by_keys_wheel_and_pad_and_holds_still_for_news() {
    let mut seat = Seat::sandbox(None, None);
    (1..=24).for_each(|number| seat.say(&format!("line {number}")));
    seat.wait(10.0);
    seat.press(&["Enter"]);
    assert!(seat.reads("line 24") && !seat.reads("line 1") && seat.pip.sees("Older lines"));
    seat.press(&["Up"; 8]);
    assert!(seat.reads("line 1") && !seat.reads("line 24") && !seat.pip.sees("Older lines"));
    seat.press(&["Down"; 8]);
    seat.press(&["Up"]);
    seat.assert_sees(&["Newer lines: 3"]);
    let _fern = seat.world.join("Fernando");
    seat.wait(MOMENT);
    assert!(seat.reads("Newer lines: 4") && seat.reads("line 21"), "{:?}", seat.pip.texts());

    let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
    seat.pip.events.push(egui::Event::MouseWheel { unit, phase, delta: egui::vec2(0.0, 900.0), modifiers: default() });
    seat.wait(1.0);
    assert!(seat.reads("line 1"));

    seat.press(&["Esc"]);
    seat.tap(&[GamepadButton::RightThumb, GamepadButton::DPadUp]);
    seat.assert_sees(&["Newer lines: 3"]);
    let before = tag_of("Pip", &seat.pip);
    seat.tap(&[GamepadButton::DPadRight, GamepadButton::East]);
    assert_eq!((seat.pip.sees("Newer lines"), tag_of("Pip", &seat.pip).x), (false, before.x));
}
