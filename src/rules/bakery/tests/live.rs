//! The live bakery: clicking, buying, time away and followed routes.

use super::*;

fn bakery(json: &str) -> Bakery {
    serde_json::from_str(json).unwrap()
}

fn build(name: &str, count: u32) -> Move {
    Move::Build(name.to_owned(), count)
}

#[test]
fn clicks_pay_for_buildings_which_bake_by_themselves() {
    let (economy, mut bakery) = (economy(), Bakery::default());
    bakery.click(economy, 40);
    assert_eq!(bakery.buy_buildings(economy, "Cursor", 3), Err(BakeryRefusal::TooFewCookies { missing: 13.0 }));
    assert_eq!(bakery.buy_buildings(economy, "Cursor", 2), Ok(Vec::new()));
    bakery.advance(economy, 50.0);
    let state = bakery.state(economy);
    assert_eq!((state.clock, state.baked, state.bank), (50.0, 50.0, 17.0));
}

#[test]
fn refusals_leave_the_bakery_as_it_was() {
    let (economy, mut bakery) = (economy(), Bakery::sandbox(economy()));
    let refusals = [
        bakery.level_up(economy, "Moon"),
        bakery.buy_buildings(economy, "Cursor", u32::MAX),
        bakery.buy_upgrade(economy, "Cursor tier 1"),
        bakery.buy_upgrade(economy, "Bank tier 2"),
        bakery.buy_upgrade(economy, "Recipe 3"),
        bakery.follow(economy, vec![Move::Reach(f64::NAN)]),
    ];
    assert_eq!(
        refusals.map(|result| result.unwrap_err().to_string()),
        [
            "There is no building called \"Moon\".",
            "A bakery has room for 10,000 of each building, Cursor included.",
            "You already have Cursor tier 1.",
            "Bank tier 2 needs 5 × Bank.",
            "That takes 8.72 M more cookies.",
            "That route's goal is not a number of cookies that can be baked.",
        ]
    );
    assert_eq!(bakery, Bakery::sandbox(economy));
}

#[test]
fn each_prize_is_paid_once() {
    let (economy, mut bakery) = (economy(), Bakery::default());
    assert_eq!(bakery.click(economy, 99), []);
    assert_eq!(
        bakery.click(economy, 901),
        [BakeryEvent::Prize { power: 2, points: 50 }, BakeryEvent::Prize { power: 3, points: 100 }]
    );
    assert_eq!(bakery.click(economy, 1), []);

    let mut veteran = self::bakery(r#"{"baked": 1e20, "unlock_time": 0, "prizes_paid": 18}"#);
    assert_eq!(veteran.advance(economy, 0.0), [BakeryEvent::Prize { power: 20, points: 5000 }]);
}

#[test]
fn the_order_is_filled_once_a_day() {
    let (economy, mut bakery) = (economy(), bakery(r#"{"bank": 700, "buildings": {"Grandma": 1}}"#));
    assert_eq!(bakery.fill_order(economy, 0), Ok(vec![BakeryEvent::OrderFilled { cookies: 300.0, points: 400 }]));
    assert_eq!(bakery.fill_order(economy, 0), Err(BakeryRefusal::OrderAlreadyFilled));
    assert!(bakery.fill_order(economy, 1).is_ok());
    assert_eq!(Bakery::default().fill_order(economy, 0), Err(BakeryRefusal::TooFewCookies { missing: 100.0 }));
}

#[test]
fn time_away_reports_the_unlock_and_the_harvests() {
    let economy = economy();
    let mut bakery = bakery(r#"{"baked": 999999000, "prizes_paid": 7, "buildings": {"Grandma": 10}}"#);
    assert_eq!(
        bakery.advance(economy, 3.5 * DAY),
        [
            BakeryEvent::LumpsUnlocked { at: 100.0 },
            BakeryEvent::Harvested { count: 3, available: 3, at: 100.0 + 3.0 * DAY },
            BakeryEvent::Prize { power: 9, points: 1300 },
        ]
    );
    assert_eq!(bakery.state(economy).seconds_to_next_lump(), Some(0.5 * DAY + 100.0));
    let levelled = BakeryEvent::LevelledUp { building: "Grandma".to_owned(), level: 1, cost: 1 };
    assert_eq!(bakery.level_up(economy, "Grandma"), Ok(vec![levelled]));
}

#[test]
fn a_click_can_unlock_lumps() {
    let mut bakery = bakery(r#"{"clock": 7, "baked": 999999998, "prizes_paid": 8}"#);
    assert_eq!(bakery.click(economy(), 1), []);
    assert_eq!(bakery.click(economy(), 1), [BakeryEvent::LumpsUnlocked { at: 7.0 }]);
}

#[test]
fn time_never_runs_backwards() {
    let mut bakery = Bakery::sandbox(economy());
    assert_eq!([-5.0, f64::NAN].map(|seconds| bakery.advance(economy(), seconds)), [[], []]);
    assert_eq!(bakery, Bakery::sandbox(economy()));
    assert_eq!(bakery.state(economy()).lumps_available(), 3);
}

#[test]
fn what_a_removed_mod_added_lies_dormant() {
    let mut def = definition();
    def.buildings.insert("Moon".to_owned(), def.buildings["Farm"].clone());
    let modded = Economy::new(&def).unwrap();
    let mut bakery = bakery(r#"{"buildings": {"Moon": 2, "Grandma": 1}, "upgrades": ["Gone"]}"#);
    bakery.advance(economy(), 10.0);
    assert_eq!(bakery.state(economy()).baked, 10.0);
    assert_eq!(bakery.state(&modded).production.rates().passive, 17.0);
}

#[test]
fn a_route_passes_over_what_the_player_has_bought() {
    let (economy, mut bakery) = (economy(), bakery(r#"{"prizes_paid": 9, "buildings": {"Grandma": 1}}"#));
    bakery.follow(economy, vec![build("Grandma", 1), build("Grandma", 2), build("Cursor", 1)]).unwrap();
    assert_eq!((bakery.next_move(), bakery.moves_left()), (Some(&build("Grandma", 2)), 2));
    bakery.click(economy, 115);
    bakery.buy_buildings(economy, "Grandma", 1).unwrap();
    assert_eq!(
        bakery.advance(economy, 1000.0),
        [BakeryEvent::RouteBought { purchases: 1 }, BakeryEvent::RouteFinished { at: 7.5 }]
    );
    assert_eq!(bakery.state(economy).production.count(building("Grandma")), 2);
}

#[test]
fn a_route_waits_while_nothing_bakes_and_stops_at_an_impossible_move() {
    let (economy, mut bakery) = (economy(), Bakery::default());
    bakery.follow(economy, vec![build("Cursor", 1), Move::Upgrade("Farm tier 1".to_owned())]).unwrap();
    assert_eq!(bakery.advance(economy, DAY), []);
    bakery.click(economy, 15);
    let stopped = BakeryEvent::route_stopped(BakeryRefusal::NeedsBuildings {
        upgrade: "Farm tier 1".into(),
        building: "Farm".into(),
        needed: 1,
    });
    assert_eq!(bakery.advance(economy, 1.0), [BakeryEvent::RouteBought { purchases: 1 }, stopped]);
    assert_eq!(bakery.moves_left(), 0);
}

#[test]
fn spending_the_lumps_that_a_route_is_saving_stops_it() {
    let (economy, mut bakery) = (economy(), Bakery::sandbox(economy()));
    bakery.follow(economy, vec![build("Temple", 1), Move::Level("Bank".to_owned(), 2)]).unwrap();
    assert_eq!(bakery.level_up(economy, "Bank").unwrap().len(), 1);
    let stopped = BakeryEvent::route_stopped(BakeryRefusal::LumpsPromised("Bank".into()));
    assert_eq!(bakery.level_up(economy, "Farm").unwrap().last(), Some(&stopped));
}

#[test]
fn a_summary_keeps_only_the_next_move_of_a_route() {
    let (economy, mut bakery) = (economy(), Bakery::sandbox(economy()));
    bakery.follow(economy, (1..=1000).map(|count| build("Temple", count)).collect()).unwrap();
    let mut bytes = Vec::new();
    ciborium::into_writer(&bakery.summary(), &mut bytes).unwrap();
    assert!(bytes.len() < 600, "{} bytes", bytes.len());
    let received: Bakery = ciborium::from_reader(bytes.as_slice()).unwrap();
    assert_eq!((received.next_move(), received.moves_left()), (Some(&build("Temple", 1)), 1000));
    assert_eq!(received.state(economy).production.rates(), bakery.state(economy).production.rates());
}
