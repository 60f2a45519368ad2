//! Reading CookieRouter's exports.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{damage, damaged};
use crate::rules::bakery::testing::{assert_close, economy};
use crate::rules::planner::foreign::testing::{Game, body, export, greedy};
use crate::rules::planner::foreign::{Retimed, RouterError, RouterLeg, Save, is_router_file, is_save, read_router};
use crate::rules::planner::{Goal, Route, StepKind};

fn goal(target: f64, clicks_per_second: f64, purchase_delay: f64) -> Goal {
    Goal { clicks_per_second, purchase_delay, ..Goal::new(target) }
}

fn read(route_type: &str, data: &Value) -> Result<Vec<RouterLeg>, RouterError> {
    read_router(economy(), &export(route_type, data), None)
}

fn only(data: &Value) -> (RouterLeg, Retimed) {
    let leg = read("calculatedRoute", data).unwrap().remove(0);
    let timed = leg.retime(economy()).unwrap();
    (leg, timed)
}

#[track_caller]
fn assert_is(leg: &RouterLeg, route: &Route) {
    let timed = leg.retime(economy()).unwrap();
    assert_eq!((&timed.route.goal, timed.route.moves()), (&route.goal, route.moves()));
    assert_close(timed.route.completion_time, route.completion_time, 1e-12);
    assert_close(leg.claimed_seconds.unwrap(), route.completion_time - route.start_time, 1e-9);
    assert_eq!((timed.lacking.len(), timed.passed_over), (0, 0));
}

#[test]
fn every_type_of_export_gives_its_moves_and_the_goal_that_it_does_not_hold() {
    let route = greedy(&goal(2.5e6, 5.0, 0.5));
    let data = body(&route);
    let saved = json!({ "name": "Sablé run", "categoryId": "mine", "versionId": "v2048", "routeData": data });
    let chain = json!({ "id": null, "routes": [{ "routeConfig": { "type": "category" }, "calculatedRoute": data }] });
    for (route_type, data, name) in [
        ("calculatedRoute", &data, "My run"),
        ("achievementRoute", &data, "My run"),
        ("savedRoute", &saved, "Sablé run"),
        ("routeChain", &chain, "My run"),
    ] {
        let text = export(route_type, data);
        assert!(is_router_file(&text) && !is_save(&text));
        let legs = read_router(economy(), &format!("\u{feff}{text}\r\n"), None).unwrap();
        assert_eq!((legs.len(), &*legs[0].name, legs[0].is_guessed), (1, name, true));
        assert_is(&legs[0], &route);
    }
    assert!(!is_router_file(&route.to_json()));
}

#[test]
fn a_file_without_its_first_figures_is_taken_to_click_as_usual() {
    let step =
        json!({ "buildingName": "Grandma", "cookiesRequired": 100, "cpsIncrease": 1, "timeSinceLastStep": 13.5 });
    let (leg, timed) = only(&json!({ "categoryId": "mine", "buildings": [step], "completionTime": 113.5 }));
    assert_eq!((leg.goal, timed.route.completion_time), (goal(1000.0, 8.0, 1.0), 113.5));
}

#[test]
fn level_ups_are_made_and_a_route_without_upgrades_is_not_raced_with_them() {
    let route = greedy(&Goal { upgrades: false, ..goal(1e12, 8.0, 1.0) });
    assert!(route.steps.iter().any(|step| matches!(step.kind, StepKind::LevelUp { .. })));
    let (leg, timed) = only(&body(&route));
    assert_close(leg.goal.target.unwrap(), 1e12, 1e-11);
    assert_close(timed.route.completion_time, route.completion_time, 1e-9);
    assert!(!leg.goal.upgrades && timed.route.steps.len() == route.steps.len());
}

#[test]
fn a_category_gives_the_total_whatever_the_pace_and_however_its_opening_is_listed() {
    for (clicks, delay) in [(8.0, 1.0), (3.0, 2.0)] {
        let route = greedy(&goal(1e6, clicks, delay));
        let mut data = body(&route);
        data["categoryId"] = json!("predefined-fledgling");
        assert_is(&only(&data).0, &route);

        // The first purchase, as if ten Cursors had come before it.
        let first = &mut data["buildings"][0];
        let rate = clicks + 1.0;
        *first = json!({
            "buildingName": "Cursor", "buildingCount": 11, "cookiesRequired": 61, "cpsIncrease": 0.1,
            "timeSinceLastStep": (61.0 - delay) / rate + delay, "initialCookiesPerSecond": rate + 0.1,
            "initialTimeElapsed": 99.0, "initialTotalCookies": 308,
        });
        data["buildings"].as_array_mut().unwrap().splice(1.., vec![json!({ "buildingName": "Cursor" }); 9]);
        let (leg, timed) = only(&data);
        assert_eq!((leg.goal, leg.is_guessed, timed.route.steps.len()), (goal(1e6, clicks, delay), false, 10));
    }
}

#[test]
fn a_category_without_clicks_was_planned_with_them() {
    let neverclick = Goal::category(economy(), "neverclick").unwrap();
    let route = greedy(&Goal { clicks_per_second: 8.0, purchase_delay: 1.0, ..neverclick });
    let mut data = body(&route);
    (data["categoryId"], data["buildings"][0]["initialTotalCookies"]) = (json!("predefined-neverclick"), json!(15));
    assert_is(&only(&data).0, &route);
}

#[test]
fn an_upgrade_that_we_lack_is_left_out_and_named() {
    let route = greedy(&goal(1e3, 8.0, 1.0));
    let mut data = body(&route);
    data["categoryId"] = json!("predefined-short");
    data["buildings"].as_array_mut().unwrap().push(json!({ "buildingName": "Kitten\u{1b} helpers" }));
    data["completionTime"] = json!(50.0);
    let (leg, timed) = only(&data);
    assert_eq!((timed.lacking, leg.claimed_seconds), (vec!["Kitten helpers".to_owned()], Some(50.0)));
    assert_eq!(timed.route.completion_time, route.completion_time);
}

#[test]
fn a_nearer_total_drops_the_moves_that_come_after_it() {
    let route = greedy(&goal(1e5, 8.0, 1.0));
    let (mut leg, _) = only(&body(&route));
    leg.goal.target = Some(1000.0);
    let timed = leg.retime(economy()).unwrap();
    assert!(timed.passed_over > 0 && timed.passed_over + timed.route.steps.len() == route.steps.len());
}

#[test]
fn a_later_leg_starts_with_what_the_file_says_and_may_lack_its_time() {
    let first = greedy(&goal(1e4, 6.0, 2.0));
    let mut inherited = goal(3e4, 6.0, 2.0).after(&first);
    let start = inherited.start.as_mut().unwrap();
    (start.time_elapsed, start.total_cookies, start.bank) = (0.0, 0.0, 0.0);
    let names: Vec<_> = start.upgrades.iter().cloned().chain(["Farm".to_owned()]).collect();
    let second = greedy(&inherited);
    let mut timeless = body(&second);
    timeless["completionTime"] = Value::Null;
    let legs = [(body(&first), vec![]), (body(&second), names.clone()), (timeless, names)];
    let legs = legs.map(|(body, names)| json!({ "calculatedRoute": body, "startingUpgrades": names }));
    let legs = read("routeChain", &json!({ "routes": legs })).unwrap();
    assert_is(&legs[0], &first);
    assert_is(&legs[1], &second);
    let timed = legs[2].retime(economy()).unwrap();
    assert_close(timed.route.completion_time, second.steps.last().unwrap().time, 1e-9);
}

#[test]
fn a_route_from_a_save_asks_for_that_save() {
    let save = Save::read(economy(), &Game::young().export()).unwrap();
    let mut from_save = goal(1e6, 4.0, 0.25);
    save.start(&mut from_save);
    let route = greedy(&from_save);
    let text = export("calculatedRoute", &body(&route));
    assert_eq!(read_router(economy(), &text, None), Err(RouterError::NeedsSave));
    assert_is(&read_router(economy(), &text, Some(&save)).unwrap()[0], &route);

    let fresh = greedy(&goal(1e3, 8.0, 1.0));
    assert_is(&read_router(economy(), &export("calculatedRoute", &body(&fresh)), Some(&save)).unwrap()[0], &fresh);
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal = |route_type, data| {
        let timed = read(route_type, &data).and_then(|legs| legs[0].retime(economy()));
        timed.unwrap_err().to_string()
    };
    let (cursor, tier) = (json!({ "buildingName": "Cursor" }), json!({ "buildingName": "Cheap hoes" }));
    let level = json!({ "type": "buildingLevelUpgrade", "buildingName": "Shed" });
    for (route_type, data, cause) in [
        ("savedRoute", json!({ "versionId": "v10466", "routeData": { "buildings": [] } }), "\"v10466\" of Cookie"),
        ("routeChain", json!({ "routes": [{ "routeConfig": { "versionId": "v10466_xmas" } }] }), "v10466_xmas"),
        ("routeChain", json!({ "routes": [] }), "has no routes"),
        ("routeChain", json!({ "routes": vec![json!({}); 51] }), "more than 50"),
        ("shoppingList", json!({}), "shoppingList"),
        ("calculatedRoute", json!({}), "no list of buildings"),
        ("calculatedRoute", json!({ "buildings": [cursor, {}] }), "Step 2: It has no buildingName"),
        ("calculatedRoute", json!({ "buildings": [level] }), "Step 1: There is no building called \"Shed\""),
        ("calculatedRoute", json!({ "buildings": vec![&cursor; 10_001] }), "at most 10,000 moves"),
        ("calculatedRoute", json!({ "buildings": [cursor, tier], "completionTime": 1e4 }), "Step 2: Farm tier 1 needs"),
    ] {
        let said = refusal(route_type, data);
        assert!(said.contains(cause), "{said}");
    }
    let whole = export("calculatedRoute", &body(&greedy(&goal(1e3, 8.0, 1.0))));
    for length in (60..whole.len() - 4).step_by(7) {
        assert!(is_router_file(&whole[..length]));
        assert_eq!(read_router(economy(), &whole[..length], None), Err(RouterError::CutShort), "{length}");
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn any_pace_and_total_are_recovered(target in 200..200_000_u32, clicks in 1..300_u32, delay in 0..40_u32) {
        let route = greedy(&goal(target.into(), f64::from(clicks) / 10.0, f64::from(delay) / 4.0));
        let (leg, timed) = only(&body(&route));
        prop_assert_eq!(leg.goal.target, route.goal.target);
        assert_close(timed.route.completion_time, route.completion_time, 1e-9);
    }

    #[test]
    fn a_damaged_export_is_refused_or_timed(edits in damage(), noise in any::<String>()) {
        let whole = export("calculatedRoute", &body(&greedy(&goal(300.0, 8.0, 1.0))));
        let inside = String::from_utf8(BASE64_STANDARD.decode(&whole).unwrap()).unwrap();
        let inside = BASE64_STANDARD.encode(damaged(&inside, usize::MAX, &edits));
        for text in [inside, damaged(&whole, usize::MAX, &edits), noise] {
            for leg in read_router(economy(), &text, None).unwrap_or_default() {
                prop_assert!(leg.retime(economy()).ok().is_none_or(|timed| timed.route.completion_time.is_finite()));
            }
        }
    }
}
