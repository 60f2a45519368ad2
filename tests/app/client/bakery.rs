//! The bakery's panel and its planner.

use super::*;

#[test]
fn clicking_bakes_enough_for_a_cursor() {
    let mut seat = Seat::with_points(0);
    seat.press(&["K"]);
    seat.assert_sees(&["bake more"]);
    seat.press(&["Space"; 15]);
    seat.click("Buy");
    seat.assert_sees(&["1 owned", "0.1 per second", "in "]);
}

#[test]
fn a_route_that_is_not_kept_to_stops_promising_a_time() {
    let mut seat = Seat::with_points(0);
    seat.press(&["K"]);
    seat.wait_for("Cookies baked (log scale)");
    // Five clicks a second would buy the first Cursor after 3 s.
    let asked_to_replan = |seat: &Seat| seat.pip.sees("fallen behind") && !seat.pip.sees("On this route");
    assert!(!asked_to_replan(&seat));
    seat.wait(15.0);
    assert!(asked_to_replan(&seat));
    seat.click("Plan");
    seat.wait_for("On this route");
}

#[test]
fn a_plan_shows_its_lump_steps_and_the_server_follows_it() {
    let mut seat = Seat::sandbox(None, Some(Panel::BAKERY));
    seat.wait_for("Cookies baked (log scale)");
    seat.assert_sees(&["1 trillion", "On this route", "NEXT", "#4", "3 sugar lumps"]);
    seat.click("Lumps only");
    seat.assert_sees(&["Sugar lump harvest #4", "level 0 → 1", "Lumps: "]);
    seat.click("Follow route");
    seat.press(&["F1"]);
    seat.click("Skip a real day");
    seat.wait_for("Welcome back!");
    seat.assert_sees(&["Sugar lumps ripened: 1", "trillion cookies baked"]);
}

#[test]
fn a_route_is_saved_by_name_and_a_broken_one_is_refused_by_step() {
    let saves = tempfile::tempdir().unwrap();
    let folder = saves.path().join("bakery.routes");
    let route = |second: &str| {
        let goal = r#"{"target": 1000, "clicksPerSecond": 8, "purchaseDelay": 1, "upgrades": true}"#;
        let steps = format!(
            r#"[{{"type": "buildingPurchase", "buildingName": "Cursor"}}, {{"type": "upgradePurchase", "upgradeName": "{second}"}}]"#
        );
        format!(r#"{{"goal": {goal}, "completionTime": 70.83796296296296, "steps": {steps}}}"#)
    };
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("old.json"), route("Farm tier 1")).unwrap();
    let mut seat = Seat::at(World::builder().sandbox(), |launch| {
        (launch.saves, launch.panel) = (Some(saves.path().into()), Some(Panel::ROUTES))
    });
    seat.click("Load");
    seat.assert_sees(&["refused", "tep 2"]);
    std::fs::write(folder.join("old.json"), route("Cursor tier 1")).unwrap();
    seat.click("Load");
    seat.assert_sees(&["2 steps", "Buy Cursor tier 1"]);
    seat.click("Routes");
    seat.press(&[".", ".", "/", "x", "Enter"]);
    seat.assert_sees(&["Name the route with letters"]);
    seat.press(&["Esc"]);
    seat.click("Routes");
    seat.press(&["m", "y", "Enter"]);
    assert!(std::fs::read_to_string(folder.join("my.json")).unwrap().contains("cookiesPerSecond"));
}
