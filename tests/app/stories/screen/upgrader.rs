//! The upgrader's panel.

use super::*;

#[test]
fn a_newcomer_earns_coins_builds_the_gum_machine_and_finds_it_after_a_restart() {
    let mut seat = Seat::new(World::builder().temporary_saves().starting_points(960), |it| it);
    seat.assert_sees(&["Coming soon", "Collect 5 coins"]);
    seat.walk("A", 0.9);
    assert_eq!(seat.pip.points(), 1000);
    seat.walk("D", 0.9);
    seat.press(&["E"]);
    seat.click("500");
    seat.assert_sees(&["500 / 1,000", "50%", "Pip (you)"]);
    seat.press(&["2"]);
    assert_eq!(seat.pip.panel(), None, "the panel makes way for the ceremony");
    seat.wait_for("Bubblegum Machine is funded!");

    let mut world = seat.world.restart(5.0).unwrap();
    let mut seat = Seat { pip: world.join("Pip"), world };
    assert_eq!(seat.pip.points(), 0);
    seat.walk("A", 0.6);
    seat.assert_sees(&["Gum for 10"]);
}

#[test]
fn an_amount_that_cannot_be_given_says_why_and_takes_nothing() {
    let mut seat = Seat::with_points(120);
    seat.press(&["E", "2", "4"]);
    seat.assert_sees(&["380 short", "More than needed"]);
    assert_eq!(seat.pip.points(), 120);
    seat.press(&["Down", "Down", "Down", "1"]);
    seat.assert_sees(&["Locked", "Finish Flower Cart to open it"]);
    assert_eq!(seat.pip.points(), 120);
}

#[test]
fn the_keys_alone_reach_another_category_pin_a_goal_and_invest() {
    let mut seat = Seat::with_points(100);
    seat.press(&["E", "Tab", "Enter", "Enter"]);
    assert_eq!(seat.pip.points(), 0);
    seat.assert_sees(&["Opens a warp to"]);
    seat.click("Pin");
    seat.press(&["Esc"]);
    seat.assert_sees(&["PINNED GOAL"]);
}

#[test]
fn a_friends_investment_moves_the_bar_and_the_points_pool() {
    let mut seat = Seat::with_points(500);
    let mut fern = seat.world.join("Fern");
    seat.press(&["E"]);
    for key in ["E", "2"] {
        fern.press(key);
        seat.world.play(&mut [&mut seat.pip, &mut fern], 1.0);
    }
    seat.assert_sees(&["500 / 1,000", "Fern"]);
    seat.press(&["2", "E"]);
    seat.click("Town");
    seat.assert_sees(&["Built by 2 neighbours"]);
}
