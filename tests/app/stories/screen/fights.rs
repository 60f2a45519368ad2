//! Fighting with the keys, and what a friend sees of it.

use super::*;

#[test]
fn the_first_fight_teaches_the_stomp_and_a_friend_sees_it_land() {
    let mut seat = in_the_meadow();
    seat.wait_for("Hop on it!");
    let mut fern = seat.world.client("Fern").room(32).join();
    seat.world.play(&mut [&mut seat.pip, &mut fern], 2.0);
    seat.pip.press("Space");
    let (mut own, mut friends) = (Vec::new(), Vec::new());
    for _ in 0..30 {
        seat.world.play(&mut [&mut seat.pip, &mut fern], TICK);
        own.extend(seat.pip.texts().into_iter().map(str::to_owned));
        friends.extend(fern.texts().into_iter().map(str::to_owned));
    }
    assert!(own.contains(&"Combo ×3".into()) && !seat.pip.sees("Hop on it!"), "{own:?}");
    assert!(["250", "300", "350"].iter().all(|stomp| friends.contains(&(*stomp).into())), "{friends:?}");
}

#[test]
fn a_friend_is_offered_the_party_behind_the_gate_and_is_seen_only_once_inside() {
    let mut seat = Seat::in_sandbox(|it| it.room(91).panel("gate"));
    let mut fern = seat.world.client("Fern").room(91).join();
    seat.world.play(&mut [&mut seat.pip, &mut fern], 2.0);
    seat.click("Go in");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 1.0);
    assert!(!seat.pip.texts().contains(&"Fern"));
    std::mem::swap(&mut seat.pip, &mut fern);
    seat.open("gate");
    seat.click("Join");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 1.0);
    assert!(seat.pip.texts().contains(&"Depth 1"));
    seat.walk("D", 0.5);
    assert!(seat.pip.texts().contains(&"Pip"));
}
