//! What shows before the server has answered.

use super::super::stories::screen::in_the_meadow;
use super::*;

#[test]
fn processing_shows_until_the_page_comes_and_a_silent_server_gets_a_retry() {
    let mut seat = Seat::with_points(0);
    seat.pip.press("E");
    (0..5).for_each(|_| seat.pip.frame());
    seat.assert_sees(&["Processing"]);
    (0..55).for_each(|_| seat.pip.frame());
    seat.assert_sees(&["The server has not answered."]);
    seat.press(&["Enter"]);
    seat.assert_sees(&["Soda Machine", "Still needed"]);
}

#[test]
fn a_skill_answers_in_the_next_frame_without_the_server() {
    let mut seat = in_the_meadow();
    seat.pip.press("Q");
    (0..2).for_each(|_| seat.pip.frame());
    seat.assert_sees(&["800"]);
}
