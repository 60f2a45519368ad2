//! Fighting with the keys, and what a friend sees of it.

use super::*;

/// One sturdy monster at a time, which appears in a bare meadow right under a slime whose blows take 500.
const UNDERFOOT: &str = r#"(fights: (flock: 1, spawn_distance: (0, 0), stroll_distance: 0, clearance: 0, idle_skill_seconds: 999),
    hero: (damage: (base: 250), crit_chance: (base: 0), health: (base: 1e6), tiers: (ordinary: (seconds: 99))),
    rooms: {32: (platforms: [], coins: [])},
    zones: {"meadow": (health: (base: 1e6), defence: (base: 0), monsters: ["grumpling"])})"#;

fn in_the_meadow() -> Seat {
    let folder = tempfile::tempdir().unwrap();
    write_mod(folder.path(), UNDERFOOT);
    let mut seat = Seat::at(World::builder().with_mod(folder.path()), |launch| launch.room = Some(RoomId(32)));
    // The server must believe that it has walked there.
    seat.wait(12.0);
    seat
}

#[test]
fn a_skill_answers_in_the_next_frame_without_the_server() {
    let mut seat = in_the_meadow();
    seat.pip.press("Q");
    (0..2).for_each(|_| seat.pip.frame());
    seat.assert_sees(&["800"]);
}

#[test]
fn the_first_fight_teaches_the_stomp_and_a_friend_sees_it_land() {
    let mut seat = in_the_meadow();
    seat.wait_for("Hop on it!");
    let mut fern = Client::start(Launch { room: Some(RoomId(32)), ..seat.world.launch("Fern") });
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
    let mut seat = Seat::sandbox(Some(91), Some(Panel::GATE));
    let mut fern = Client::start(Launch { room: Some(RoomId(91)), ..seat.world.launch("Fern") });
    seat.world.play(&mut [&mut seat.pip, &mut fern], 2.0);
    seat.click("Go in");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 1.0);
    assert!(!seat.pip.texts().contains(&"Fern"));
    std::mem::swap(&mut seat.pip, &mut fern);
    seat.show(Panel::GATE);
    seat.click("Join");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 1.0);
    assert!(seat.pip.texts().contains(&"Depth 1"));
    seat.walk("D", 0.5);
    assert!(seat.pip.texts().contains(&"Pip"));
}
