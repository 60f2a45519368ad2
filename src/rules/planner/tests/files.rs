//! Writing and reading route files.

use proptest::prelude::{any, prop_assert_eq, proptest};
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::*;

fn minimal() -> Value {
    json!({
        "goal": {"target": 1000, "clicksPerSecond": 8, "purchaseDelay": 1, "upgrades": true},
        "completionTime": 70.83796296296296,
        "steps": [
            {"type": "buildingPurchase", "buildingName": "Cursor", "note": ["other keys are ignored"]},
            {"type": "upgradePurchase", "upgradeName": "Cursor tier 1"},
        ],
    })
}

fn full() -> Value {
    serde_json::to_value(shipment_route()).unwrap()
}

fn read(file: &Value) -> Result<Route, String> {
    Route::from_json(economy(), &file.to_string()).map_err(|error| error.to_string())
}

#[test]
fn a_minimal_file_is_filled_in() {
    let route = read(&minimal()).unwrap();
    assert_eq!(route.steps[0].kind, StepKind::Building { name: "Cursor".into(), count: 1, price: 15.0 });
    assert_eq!((route.steps[1].baked, &route.steps[1].lumps), (115.0, &None));
}

#[test]
fn a_written_route_reads_back_the_same() {
    let under_way = Goal::from_bakery(economy(), &Bakery::sandbox(economy()), 1e14);
    for route in [shipment_route(), search(&under_way, 1, 40)] {
        assert_eq!(Route::from_json(economy(), &route.to_json()), Ok(route));
    }
}

#[test]
fn a_level_up_is_written_with_all_its_fields() {
    let mut step = full()["steps"][3].take();
    let lumps = step.as_object_mut().unwrap().remove("sugarLumps").unwrap();
    let expected = json!({
        "type": "buildingLevelUpgrade", "order": 4, "timeElapsed": shipment_route().steps[3].time,
        "buildingName": "Shipment", "level": 1, "previousLevel": 0, "cost": 1, "availableSugarLumps": 0,
    });
    assert_eq!(step, expected);
    assert_eq!((&lumps["unlocked"], &lumps["available"], &lumps["spent"]), (&json!(true), &json!(0), &json!(1)));
    assert_eq!(lumps["buildingLevels"].as_object().unwrap().len(), 20);
}

#[test]
fn harvests_and_lump_fields_may_be_absent() {
    let mut file = full();
    let steps = file["steps"].as_array_mut().unwrap();
    steps.remove(2);
    for step in steps {
        step.as_object_mut().unwrap().retain(|key, _| key != "sugarLumps" && key != "order");
    }
    assert_eq!(read(&file), Ok(shipment_route()));
}

#[test]
fn a_broken_file_is_refused_and_the_step_is_named() {
    let crowd: Value = (0..300).map(|number| (number.to_string(), 1)).collect();
    for (mut file, pointer, value, message) in [
        (minimal(), "/steps/0/buildingName", json!("Moon"), "Step 1: There is no building called \"Moon\"."),
        (minimal(), "/steps/0/buildingName", json!(null), "Step 1: It has no buildingName."),
        (minimal(), "/steps/0/buildingName", json!("Grandma"), "Step 2: Cursor tier 1 needs 1 × Cursor."),
        (minimal(), "/steps/1/type", json!("sale"), "step 2: unknown variant `sale`"),
        (minimal(), "/steps/1", json!(7), "step 2: invalid type: integer `7`, expected a step"),
        (minimal(), "/goal/upgrades", json!(false), "Step 2: This goal forbids upgrades."),
        (minimal(), "/goal/target", json!(100), "Step 2: The target is reached before"),
        (minimal(), "/goal/target", json!(-1), "The target must be a number from 0"),
        (full(), "/goal/startingBuildings", crowd, "it lists more than 256 buildings"),
        (minimal(), "/completionTime", json!(70), "completionTime is given as 70.0, but comes to 70.83"),
        (full(), "/steps/1/cookiesRequired", json!(1), "Step 2: cookiesRequired is given as 1.0"),
        (full(), "/steps/2/harvestNumber", json!(2), "Step 3: No such sugar lump ripens"),
        (full(), "/steps/4/sugarLumps/buildingLevels/Farm", json!(1), "Step 5: The level of Farm is given as 1"),
    ] {
        *file.pointer_mut(pointer).unwrap() = value;
        let error = read(&file).unwrap_err();
        assert!(error.contains(message), "{pointer}: {error}");
    }
}

#[test]
fn the_completion_time_may_be_left_out() {
    let mut file = minimal();
    file.as_object_mut().unwrap().remove("completionTime");
    assert_eq!(read(&file), read(&minimal()));
}

#[test]
fn retiming_ignores_figures_and_drops_what_no_longer_fits_but_refuses_other_illegal_moves() {
    let mut file = full();
    let retime = |file: &Value| Route::read_legs(economy(), &file.to_string(), Figures::Retime);
    file["steps"].as_array_mut().unwrap().remove(0);
    assert!(Route::from_json(economy(), &file.to_string()).unwrap_err().is_stale());
    let edited = [build("Shipment"), level("Shipment"), build("Shipment")];
    assert_eq!(retime(&file).unwrap().legs, [play(&idle(1e11, "Shipment"), &edited).unwrap()]);
    file["goal"]["target"] = json!(1e10);
    let reading = retime(&file).unwrap();
    assert_eq!((reading.left_out, reading.legs[0].steps.len()), (2, 1));
    file["steps"][0] = json!({"type": "upgradePurchase", "upgradeName": "Farm tier 1"});
    assert_eq!(retime(&file).unwrap_err().to_string(), "Step 1: Farm tier 1 needs 1 × Farm.");
}

#[test]
fn a_chain_is_read_leg_by_leg_and_an_edit_moves_the_later_ones() {
    let first = read(&minimal()).unwrap();
    let legs = [first.clone(), gpl(&clicking(1e4).after(&first), 1).unwrap()];
    let mut file = json!({"legs": legs, "completionTime": legs[1].completion_time});
    let read = |file: &Value, figures| Route::read_legs(economy(), &file.to_string(), figures);
    assert_eq!(read(&file, Figures::Check).unwrap().legs, legs);
    file["legs"][0] = minimal();
    file["legs"][0]["goal"]["purchaseDelay"] = json!(0);
    file["legs"][0]["completionTime"] = json!(null);
    assert!(read(&file, Figures::Check).unwrap_err().to_string().starts_with("Leg 2: Step 1: timeElapsed"));
    let retimed = read(&file, Figures::Retime).unwrap().legs;
    assert!(retimed[1].start_time == retimed[0].completion_time && retimed[1].start_time < first.completion_time);
    for (count, cause) in [(0, "no legs"), (MAX_LEGS + 1, "more than 50 legs")] {
        let error = read(&json!({"legs": vec![minimal(); count]}), Figures::Retime).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// The JSON pointer of every value inside `value`.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(list) => list.iter().enumerate().map(|(index, child)| (index.to_string(), child)).collect(),
        _ => Vec::new(),
    };
    let inner = children.into_iter().filter(|(key, _)| key != "buildingLevels");
    inner.flat_map(|(key, child)| pointers(child, &format!("{path}/{key}"))).chain([path.to_owned()]).collect()
}

fn oddities() -> Vec<Value> {
    let numbers = [0.0, -1.0, 5e-324, 1e300, f64::MAX].map(Value::from);
    let others = [json!(null), json!(""), json!([]), json!({}), json!(u32::MAX), json!(u64::MAX), json!("You")];
    numbers.into_iter().chain(others).collect()
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn a_file_with_any_value_changed_is_refused_or_sound(place in any::<Index>(), value in select(oddities())) {
        let mut file = full();
        file["goal"]["start"] =
            json!({"timeElapsed": 0, "bank": 0, "totalCookies": 0, "upgrades": [], "sugarLumps": null});
        let conditions = json!({"rate": 1, "allBuildings": 1, "levels": {"Shipment": 1}, "rateFactor": 1});
        file["goal"].as_object_mut().unwrap().extend(conditions.as_object().unwrap().clone());
        let places = pointers(&file, "");
        *file.pointer_mut(place.get::<String>(&places)).unwrap() = value;
        if let Ok(route) = read(&file) {
            prop_assert_eq!(Route::from_json(economy(), &route.to_json()), Ok(route));
        }
    }

    #[test]
    fn damaged_text_never_panics(place in any::<Index>(), cut in 0..40_usize, filler in "[ -~é]{0,8}") {
        let mut text = shipment_route().to_json();
        let from = place.index(text.len());
        text.replace_range(from..text.len().min(from + cut), &filler);
        let _ = Route::from_json(economy(), &text);
    }
}
