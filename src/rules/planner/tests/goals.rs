//! Goals other than a total, categories and chains.

use proptest::option::weighted;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::select;
use proptest::test_runner::Config;
use serde_json::{Value, json};

use super::*;
use crate::rules::bakery::Move;

#[derive(Deserialize)]
pub(super) struct GoalCases {
    reference: Vec<Reference>,
    pub(super) small: Vec<Small>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reference {
    id: String,
    goal: Goal,
    times_to_beat: Vec<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Small {
    pub(super) goal: Goal,
    pub(super) optimal_time: f64,
}

pub(super) fn goal_cases() -> GoalCases {
    serde_json::from_str(include_str!("../../../../tests/fixtures/bakery/goal-cases.json")).unwrap()
}

/// Eight clicks a second and a delay of one second, unless `keys` says otherwise.
fn goal(keys: Value) -> Goal {
    let mut goal = json!({"clicksPerSecond": 8, "purchaseDelay": 1, "upgrades": true});
    goal.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    serde_json::from_value(goal).unwrap()
}

fn count(route: &Route, building: &str) -> u32 {
    route.ending.starting_buildings.get(building).copied().unwrap_or(0)
}

#[test]
fn a_brief_search_beats_every_reference_time() {
    for case in goal_cases().reference {
        let time = search(&case.goal, 1, 150).completion_time;
        assert!(case.times_to_beat.iter().all(|&reference| time < reference), "{}: {time}", case.id);
    }
}

#[test]
fn without_a_total_a_route_ends_with_the_move_that_meets_the_goal() {
    let route = play(&goal(json!({"buildings": {"Cursor": 2}})), &[build("Cursor"); 2]).unwrap();
    assert_close(route.completion_time, 2.875 + (18.0 - 0.1) / 8.1 + 1.0, 1e-12);
    assert_eq!((route.idle_completion_time, route.moves().pop()), (None, Some(Move::Build("Cursor".into(), 2))));
    assert_eq!(play(&route.goal, &[build("Cursor")]), Err(Illegal::Unmet));
    let file = serde_json::to_value(&route).unwrap();
    assert_eq!((&file["goal"]["buildings"], file["goal"].get("target")), (&json!({"Cursor": 2}), None));
}

#[test]
fn a_total_in_a_mix_limits_no_purchase_and_is_waited_for() {
    let mixed = |target| play(&goal(json!({"target": target, "buildings": {"Grandma": 1}})), &[build("Grandma")]);
    assert_eq!(mixed(10).unwrap().completion_time, 13.5);
    assert_eq!(mixed(190).unwrap().completion_time, 23.5);
}

#[test]
fn only_the_full_rate_counts_clicks_and_rounding_costs_no_purchase() {
    assert_eq!(search(&goal(json!({"rate": 8})), 1, 20).steps, []);
    assert!(!search(&goal(json!({"passiveRate": 8})), 1, 20).steps.is_empty());
    for cursors in 1..40 {
        let goal = goal(json!({"passiveRate": f64::from(cursors) / 10.0}));
        assert!(play(&goal, &vec![build("Cursor"); cursors as usize]).is_ok(), "{cursors}");
    }
}

#[test]
fn what_the_start_owns_counts() {
    let met = goal(json!({
        "buildings": {"Farm": 3}, "allBuildings": 5, "upgradesOwned": 1, "levels": {"Mine": 2}, "upgrades": false,
        "startingBuildings": {"Farm": 3, "Cursor": 2},
        "start": {"timeElapsed": 7, "upgrades": ["Mine tier 1"], "sugarLumps": {"unlockTime": 0, "buildingLevels": {"Mine": 2}}},
    }));
    for route in [search(&met, 1, 20), gpl(&met, 1).unwrap()] {
        assert_eq!((route.completion_time, route.steps.len()), (7.0, 0));
    }
    assert!(met.is_met(&met.state(economy()).unwrap()));
    assert!(!met.is_met(&Bakery::default().state(economy())));
}

#[test]
fn a_full_bank_buys_what_is_asked_for_and_nothing_else() {
    let route = search(&goal(json!({"eachBuilding": 2, "clicksPerSecond": 0, "start": {"bank": 1e30}})), 1, 50);
    assert_eq!((route.completion_time, route.steps.len(), route.batches().count()), (0.0, 40, 20));
}

#[test]
fn a_level_goal_races_to_the_unlock_and_keeps_its_lumps() {
    let route = search(&goal(json!({"levels": {"Farm": 2, "Wizard tower": 1}})), 1, 100);
    assert_close(route.completion_time, route.unlock_time.unwrap() + 4.0 * DAY, 1e-12);
    assert_close(route.unlock_time.unwrap(), search(&clicking(1e9), 1, 100).completion_time, 1e-3);
    assert!(count(&route, "Wizard tower") > 0);
}

#[test]
fn lumps_that_a_level_goal_can_spare_are_spent_on_speed() {
    let with_level = search(&goal(json!({"target": 1e18, "levels": {"Mine": 2}})), 1, 100);
    assert_close(with_level.completion_time, search(&clicking(1e18), 1, 100).completion_time, 0.01);
}

#[test]
fn the_rate_factor_is_one_more_global_factor() {
    let doubled = Goal { rate_factor: Some(2.0), clicks_per_second: 1.0, ..idle(170.0, "Farm") };
    let route = play(&doubled, &[]).unwrap();
    assert_eq!((route.start_rate, route.completion_time), (17.0, 10.0));
    assert_eq!(Route::from_json(economy(), &route.to_json()), Ok(route));
}

#[test]
fn impossible_goals_say_why() {
    for (keys, cause) in [
        (json!({}), "asks for nothing"),
        (json!({"buildings": {"Grandmother": 1}}), "Did you mean \"Grandma\"?"),
        (json!({"levels": {"Moon": 1}}), "no building called \"Moon\""),
        (json!({"buildings": {"Farm": 10_001}}), "room for 10,000"),
        (json!({"eachBuilding": 700}), "more than 10,000 purchases"),
        (json!({"allBuildings": u32::MAX}), "more than 10,000 purchases"),
        (json!({"upgradesOwned": 238}), "only 237 upgrades"),
        (json!({"upgradesOwned": 1, "upgrades": false}), "forbids buying any"),
        (json!({"levels": {"Farm": u32::MAX, "Mine": u32::MAX, "Bank": u32::MAX}}), "more than 100,000 sugar lumps"),
        (json!({"rate": -1}), "The rate must be"),
        (json!({"rate": 1, "rateFactor": 0}), "The rate factor must be"),
        (json!({"rate": 1, "clicksPerSecond": 0, "start": {"bank": 14}}), "Nothing is baking"),
        (json!({"rate": 1e40}), "too far off"),
        (json!({"buildings": {"Cursor": 1000}}), "too far off"),
    ] {
        let error = plan(economy(), &goal(keys), Strategy::Search { seed: 1 }, |_| Signal::Continue).unwrap_err();
        assert!(error.to_string().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn named_categories_have_their_terms_and_their_start() {
    assert_eq!(Goal::category(economy(), "Hardcore"), Some(Goal { upgrades: false, ..clicking(1e9) }));
    let neverclick = play(&Goal::category(economy(), "neverclick").unwrap(), &[]).unwrap();
    assert_close(neverclick.completion_time, 1.2 + (1e6 - 15.0) / 0.1, 1e-12);
    assert_eq!(Goal::category(economy(), "forty"), None);
}

#[test]
fn a_chain_carries_the_whole_state_over() {
    let whole = [build("Wizard tower"), build("Shipment"), level("Shipment"), build("Shipment")];
    let factored = |goal| Goal { rate_factor: Some(1.5), ..goal };
    let first = play(&factored(idle(7e10, "Shipment")), &whole[..3]).unwrap();
    let second = play(&Goal::new(2e11).after(&first), &whole[3..]).unwrap();
    let last_move = second.steps.iter().find(|step| step.kind.to_move().is_some()).unwrap();
    assert_eq!((last_move.time, count(&second, "Shipment")), (first.completion_time, 3));
    assert_close(second.start_baked, 7e10, 1e-12);
    assert_close(second.start_rate, 1.5 * (44_000.0 + 2.0 * 260_000.0 * 1.01), 1e-12);
    assert_eq!((second.unlock_time, last_move.lumps.as_ref().unwrap().spent), (first.unlock_time, 1));
}

#[test]
fn runs_of_one_purchase_are_batched() {
    let route = play(&clicking(1e3), &["Cursor", "Cursor", "Cursor", "Grandma", "Cursor"].map(build)).unwrap();
    let rows: Vec<_> = route.batches().map(|batch| format!("{} {batch} {}", batch.first, batch.amount())).collect();
    assert_eq!(rows, ["0 Buy Cursor #1 to #3 53", "3 Buy Grandma #1 100", "4 Buy Cursor #4 23"]);
}

proptest! {
    #![proptest_config(Config { cases: 48, ..crate::rules::seeded_cases() })]

    #[test]
    fn any_mix_is_met_by_a_sound_route_no_later_than_gpl_meets_it(
        (target, rate, passive_rate) in (weighted(0.3, 2.0..9.0), weighted(0.3, 1.0..5.0), weighted(0.3, 0.0..5.0)),
        (all_buildings, upgrades_owned) in (weighted(0.3, 0..150_u32), weighted(0.3, 0..25_u32)),
        (name, owned, level) in (select(&["Cursor", "Farm", "Bank"][..]), 0..30_u32, weighted(0.2, 1..3_u32)),
        (clicks_per_second, purchase_delay) in (select(&[0.0, 1.0, 8.0, 100.0][..]), select(&[0.0, 1.0, 10.0][..])),
        is_under_way in any::<bool>(),
    ) {
        let power = |power: Option<f64>| power.map(|power| 10_f64.powf(power));
        let mut goal = Goal {
            target: power(target),
            rate: power(rate),
            passive_rate: power(passive_rate),
            buildings: [(name.to_owned(), owned)].into(),
            levels: level.map(|level| (name.to_owned(), level)).into_iter().collect(),
            all_buildings,
            upgrades_owned,
            clicks_per_second,
            purchase_delay,
            ..idle(0.0, "Cursor")
        };
        if is_under_way {
            goal = goal.starting_at(&Bakery::sandbox(economy()).state(economy()));
        }
        let route = search(&goal, 1, 60);
        prop_assert!(goal.is_met(&route.ending.state(economy()).unwrap()));
        prop_assert!(route.completion_time <= gpl(&goal, 1).unwrap().completion_time * (1.0 + 1e-9));
        prop_assert_eq!(Route::from_json(economy(), &route.to_json()), Ok(route));
    }
}
