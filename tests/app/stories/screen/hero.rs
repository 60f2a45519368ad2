//! The hero's sheet, its calling and its perks.

use super::*;

#[test]
fn a_calling_chosen_in_town_brings_its_skills_to_the_sheet() {
    let mut seat = Seat::in_sandbox(|it| it.panel("calling"));
    seat.click("Choose Slinger");
    seat.assert_sees(&["Choose Guardian"]);
    seat.click("Character");
    seat.assert_sees(&["Slinger", "Jawbreaker"]);
    assert!(!seat.pip.sees("Pan Bash"));
}

#[test]
fn the_sheet_leads_to_a_waiting_perk_which_is_free_once() {
    let mut seat = Seat::with_mod("(game: (sandbox: (ranks: 3)))", |it| it.panel("hero"));
    seat.click("A perk is waiting");
    seat.assert_sees(&["Rank 3: choose one", "+6% damage", "The next perk comes at rank 6."]);
    let points = seat.pip.points();
    seat.click("Take");
    assert_eq!(seat.pip.points(), points);
    seat.click("Swap: 500");
    assert_eq!(seat.pip.points(), points - 500);
    seat.click("Character");
    assert!(!seat.pip.sees("A perk is waiting"));
}

#[test]
fn a_lock_holds_for_its_own_slot_alone() {
    let mut seat = Seat::in_sandbox(|it| it.panel("hero"));
    seat.click_control("Boots");
    seat.click("Lock");
    seat.assert_sees(&["Unlock"]);
    seat.click_control("Ring");
    assert!(!seat.pip.sees("Unlock"));
}
