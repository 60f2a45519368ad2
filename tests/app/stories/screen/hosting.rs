//! What players and a host do about each other in Who's online.

use super::*;

impl Seat {
    fn hear(&mut self, friend: &mut Client, letter: &str) {
        for key in ["Enter", letter, letter, letter, "Enter"] {
            friend.press(key);
            self.world.play(&mut [&mut self.pip, friend], MOMENT);
        }
    }
}

#[test]
fn hidden_chat_leaves_the_log_and_the_street_until_it_is_shown_again() {
    let mut seat = Seat::with_points(0);
    let mut fern = seat.world.join("Fernando");
    let toggle = |seat: &mut Seat| {
        seat.press(&["O"]);
        seat.click("Fernando");
        seat.click("Hide their chat");
        seat.press(&["Esc"]);
    };
    seat.wait(MOMENT);
    toggle(&mut seat);
    seat.hear(&mut fern, "x");
    assert!(fern.sees("xxx") && !seat.pip.sees("xxx"));
    toggle(&mut seat);
    seat.hear(&mut fern, "y");
    assert!(seat.pip.sees("yyy") && !seat.pip.sees("xxx"));
}

#[test]
fn hiding_a_player_called_town_does_not_hide_the_town() {
    let mut seat = Seat::with_points(0);
    let mut impostor = seat.world.join("Town");
    seat.wait(MOMENT);
    seat.press(&["O"]);
    seat.click("Town");
    seat.click("Hide their chat");
    seat.press(&["Esc"]);
    seat.hear(&mut impostor, "x");
    assert!(seat.pip.sees("Town has joined") && !seat.pip.sees("xxx"), "{:?}", seat.pip.texts());
}
