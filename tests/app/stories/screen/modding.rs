//! A client in a modder's test.

use super::*;

fn grove(name: &str) -> Mod {
    let gate = r#"42: (things: {"gate": (x: 350, does: Door(room: "grove", x: 200))})"#;
    Mod::new("test", &format!(r#"(rooms: {{"grove": (name: {name:?}), {gate}}})"#))
}

#[test]
fn a_client_starts_in_a_mods_room_and_is_shown_each_reload() {
    let mut seat = Seat::new(World::builder().with_inline_mod(grove("Quiet Grove")), |it| it.room("test:grove"));
    assert_eq!(seat.world.slime("Pip").room, "test:grove");
    seat.assert_sees(&["Quiet Grove"]);
    seat.world.reload_with([grove("Noisy Grove")]).unwrap();
    seat.wait_for("Noisy Grove");
}

#[test]
fn a_reload_is_announced_once_the_world_has_it_in_play_and_a_refused_one_is_reported() {
    let mut seat = Seat::new(World::builder().with_inline_mod(grove("Quiet Grove")), |it| it.room("test:grove"));
    seat.world.reload_with([Mod::new("test", "(roms: {})")]).unwrap_err();
    seat.wait_for("roms");
    assert!(!seat.pip.sees("Mods reloaded"));
    seat.world.reload_with([grove("Noisy Grove")]).unwrap();
    seat.wait_for("Mods reloaded");
    assert!(seat.pip.sees("Noisy Grove") && !seat.pip.sees("roms"), "{:?}", seat.pip.texts());
}

#[test]
fn a_client_takes_over_the_slime_that_a_player_has_made_ready() {
    let mut world = World::builder().starting_points(1234).open().unwrap();
    let mut pip = world.player("Pip");
    pip.invest(42, "gum_machine", 500).unwrap();
    pip.log_out();
    let pip = world.client("Pip").panel("upgrader").language("de").join();
    assert_eq!((pip.points(), pip.panel().as_deref()), (734, Some("upgrader")));
    assert_sees(&pip, &["500 / 1.000"]);
}
