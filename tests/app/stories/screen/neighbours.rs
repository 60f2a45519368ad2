//! Neighbours, the notice board, the stove and a festival, as a player meets them.

use super::*;

/// A slime that is sent to the outfit shop stands at 650.
const SHOP: u16 = 44;

fn beside(counter: &str, more: &str) -> Seat {
    let site = format!(r#"sites: {{{SHOP}: (counters: {{"it": (is: {counter}, sprite: "stove", x: 650)}})}}"#);
    Seat::with_mod(&format!("(game: (items: [4]), {site}, {more})"), |it| it.room(SHOP))
}

#[test]
fn a_quest_is_offered_pinned_and_handed_in_and_leaves_its_mark() {
    let story = r##"(
        game: (items: [4]),
        rooms: {44: (residents: {"Tess": (x: 650, tint: "#FFA458",
            talk: [(when: QuestDone("errand"), text: "My hero, {name}.")])})},
        quests: {"errand": (name: "An Errand", giver: "Tess", offer: ["Will you?"], thanks: ["Ta."],
            steps: [(text: "Fetch it", task: Bring([Item(4, 1)]))], reward: [Give(Points(77))])},
    )"##;
    let mut seat = Seat::with_mod(story, |it| it.room(SHOP));
    seat.press(&["E"]);
    seat.wait_for("Accept");
    seat.assert_sees(&["Will you?", "An Errand", "77 points"]);
    seat.click("Accept");
    seat.assert_sees(&["AN ERRAND", "Fetch it", "1 / 1"]);
    seat.press(&["J"]);
    seat.assert_sees(&["UNDER WAY", "Unpin"]);
    seat.press(&["Esc", "E"]);
    seat.wait_for("FOR YOU");
    assert_eq!(seat.pip.points(), 1_000_077);
    seat.press(&["E", "E"]);
    seat.wait_for("My hero, Pip.");
}

#[test]
fn a_request_is_handed_in_at_the_board() {
    let request = r#"(text: "One, please", from: "Basil", sprite: "coin", task: Bring([Item(4, 1)]),
        reward: [Give(Points(31))])"#;
    let mut seat = beside("Notices", &format!(r#"requests: (daily: Replace({{"one": {request}}}))"#));
    seat.press(&["E"]);
    seat.assert_sees(&["One, please", "31 points"]);
    seat.click("Hand in");
    seat.assert_sees(&["Request filled", "All done. Come back tomorrow!"]);
    assert_eq!(seat.pip.points(), 1_000_031);
}

#[test]
fn a_dish_is_cooked_once_from_what_there_is() {
    let mut seat = beside("Stove", r#"recipes: Replace({"only": (makes: 240, takes: [Item(4, 1)])})"#);
    seat.press(&["E"]);
    seat.assert_sees(&["For everyone in the room", "1 / 1"]);
    seat.click("Cook");
    seat.assert_sees(&["Your first", "0 / 1"]);
}
