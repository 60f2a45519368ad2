//! Races, the dungeon, prestige and the Haven.

use super::*;

#[test]
fn the_server_accepts_a_race_as_the_client_ran_it() {
    let course = r#"(races: Replace({"meadow": (name: "Dash", room: 32, start: 1800, checkpoints: [(1600, 510), (1200, 580)],
        gold: (seconds: 1, prize: 900), silver: (seconds: 3, prize: 50), bronze: (seconds: 9, prize: 5), daily_prize: 0)}),
        rooms: {32: (coins: [], platforms: [], things: Replace({"flag": (sprite: "race_flag", x: 1800, does: Race("meadow"))})),
            64: (things: Replace({})), 43: (things: Replace({}))},
        pastimes: (rank_percent: 0, lap_pay: [0, 0, 0, 0]))"#;
    let mut seat = Seat::with_mod(course, |it| it.panel("race"));
    seat.click("Start the race");
    seat.pip.hold("A");
    seat.wait_for("GO!");
    seat.wait(MOMENT);
    seat.press(&["Space"]);
    seat.wait_for("Silver!");
    seat.assert_sees(&["55 points"]);
}

#[test]
fn a_dungeon_run_shows_its_map_and_is_cleared() {
    let mut seat = Seat::with_mod(
        "(rooms: {91: (things: Replace({\"gate\": (x: 560, does: Dungeon)}))}, dungeons: {91: (new_room_seconds: 0.1, cleared_room_seconds: 0.1, ranks_per_size: 99)}, hero: (heal_seconds: 0.1, attack_seconds: 0.1))",
        |it| it.room(91),
    );
    seat.press(&["E"]);
    seat.click_control("Explore by itself");
    seat.click("Go in");
    seat.assert_sees(&["No key"]);
    seat.wait_for("Key found");
    seat.wait_for("Dungeon cleared!");
}

#[test]
fn prestige_previews_its_price_and_asks_twice() {
    let mut seat = Seat::with_mod("(game: (sandbox: (ranks: 0)))", |it| it.panel("debug"));
    seat.click("Grant 10 levels");
    seat.press(&["C", "Tab", "Tab", "Tab", "Enter"]);
    seat.assert_sees(&["0 → 1", "11 → 1", "Yes, start afresh"]);
    seat.press(&["Enter"]);
    seat.wait_for("Rank 1!");
}

#[test]
fn the_haven_is_built_room_by_room() {
    let mut seat = Seat::in_sandbox(|it| it.panel("haven"));
    seat.click("Build for 1");
    seat.assert_sees(&["Improve for 2", "59"]);
    seat.click_control("Storm Forge");
    seat.assert_sees(&["Storm Forge", "Build the War Room first."]);
}
