//! Rooms, shops, warps, machines and neighbours.

use super::*;

#[test]
fn a_shop_sells_an_outfit_that_can_be_worn_and_sold_again() {
    let mut seat = Seat::in_sandbox(|it| it.panel("shop"));
    assert_eq!(seat.pip.room(), 44);
    seat.assert_sees(&["An empty shelf", "10 left today"]);
    seat.click("Overalls");
    seat.click("Buy for 300");
    seat.assert_sees(&["9 left today"]);
    seat.press(&["I", "Tab", "Right", "Enter", "Enter"]);
    seat.assert_sees(&["Take off"]);
    seat.press(&["Esc", "E", "Tab"]);
    seat.click("Sells for 100");
    seat.click("Sell for 100");
    assert_eq!(seat.pip.points(), 1_000_000 - 300 + 100);
    assert!(!seat.pip.sees("Sells for 100"));
}

#[test]
fn a_locked_warp_names_its_upgrade_and_an_open_one_charges_its_fare() {
    let mut seat = Seat::in_sandbox(|it| it.panel("warp"));
    seat.assert_sees(&["Fund Warp to the Small Cave"]);
    seat.press(&["F1"]);
    seat.click("Fund every upgrade");
    seat.press(&["E"]);
    seat.click("Go for 150");
    assert_eq!((seat.pip.room(), seat.pip.points()), (56, 1_000_000 - 150));
    seat.press(&["Esc"]);
    seat.click("Go home");
    assert_eq!(seat.pip.room(), 42);
}

#[test]
fn the_meadow_lies_off_the_edge_of_town_and_a_fight_starts_there() {
    let mut seat = Seat::with_points(0);
    seat.walk("Left", 6.0);
    assert_eq!(seat.pip.room(), 32);
    seat.wait_for("50 / 50");
    seat.wait_for("1 / 10 to the boss");
}

#[test]
fn a_room_with_no_map_has_a_way_home() {
    let mut seat = Seat::in_sandbox(|it| it.room(33));
    seat.walk("A", 0.4);
    seat.press(&["E"]);
    assert_eq!(seat.pip.room(), 42);
}

#[test]
fn gum_from_the_machine_changes_the_hop() {
    let gum =
        r#"(game: (gum: (items: [(27, 1)]), items: []), items: {27: (effect: Replace(Gum((jump: 2, seconds: 60))))})"#;
    let mut seat = Seat::with_mod(gum, |it| it.panel("debug"));
    seat.click("Fund every upgrade");
    seat.walk("A", 0.6);
    let hop = |seat: &mut Seat| {
        let ground = tag_of("Pip", &seat.pip).1;
        seat.pip.press("Space");
        let heights = (0..20).map(|_| {
            seat.wait(TICK);
            ground - tag_of("Pip", &seat.pip).1
        });
        heights.fold(0.0, f32::max)
    };
    let plain = hop(&mut seat);
    seat.press(&["E", "I"]);
    seat.click("Use");
    let chewing = hop(&mut seat);
    assert!((85.0..91.0).contains(&plain) && chewing > 3.5 * plain, "{plain} and {chewing}");
}

#[test]
fn the_music_changer_plays_a_choice_and_then_cools_down() {
    let mut seat = Seat::in_sandbox(|it| it.room(84).panel("debug"));
    seat.click("Fund every upgrade");
    seat.press(&["E"]);
    seat.click("Play");
    seat.press(&["E"]);
    seat.assert_sees(&["still enjoying the last choice"]);
}

#[test]
fn neighbours_see_each_other_move_and_talk() {
    let mut seat = Seat::with_points(0);
    let mut fern = seat.world.join("Fernando");
    fern.hold("D");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 1.2);
    fern.release("D");
    for key in ["Enter", "h", "i", "Enter"] {
        seat.world.play(&mut [&mut seat.pip, &mut fern], MOMENT);
        fern.press(key);
    }
    seat.world.play(&mut [&mut seat.pip, &mut fern], 2.0);
    let apart = |client: &Client| tag_of("Fernando", client).0 - tag_of("Pip", client).0;
    assert!(
        apart(&fern) > 300.0 && (apart(&fern) - apart(&seat.pip)).abs() < 6.0,
        "{} and {}",
        apart(&fern),
        apart(&seat.pip)
    );
    assert!(seat.pip.texts().contains(&"hi"));
    seat.press(&["O"]);
    seat.assert_sees(&["2 slimes", "Fernando"]);
    drop(fern);
    seat.wait(MOMENT);
    seat.assert_sees(&["Just you, for now"]);
}
