//! Prices, rates, sugar lumps and the checking of content.

mod live;

use super::definition::{Effect, UpgradeDef};
use super::testing::{DAY, assert_close, definition, economy};
use super::*;

fn building(name: &str) -> BuildingId {
    economy().building(name).unwrap()
}

/// A locked bakery at time 0 with these counts and levels, and these upgrades.
fn state(holdings: &[(&str, u32, u32)], upgrades: &[&str]) -> State<'static> {
    let holding = |id| holdings.iter().find(|(name, ..)| building(name) == id).map_or((0, 0), |held| (held.1, held.2));
    let upgrades = upgrades.iter().map(|name| economy().upgrade(name).unwrap());
    State { production: Production::with(economy(), holding, upgrades), ..Bakery::default().state(economy()) }
}

fn with_lumps(ripe: u32, holdings: &[(&str, u32, u32)]) -> State<'static> {
    State { unlock_time: Some(0.0), clock: f64::from(ripe) * DAY, ..state(holdings, &[]) }
}

#[test]
fn prices_grow_by_fifteen_percent_and_round_up() {
    let prices = |name| [0, 1, 2, 3].map(|owned| economy().building_price(building(name), owned));
    assert_eq!(prices("Cursor"), [15.0, 18.0, 20.0, 23.0]);
    assert_eq!(prices("Grandma"), [100.0, 115.0, 133.0, 153.0]);
    assert_eq!(economy().building_price(building("Cursor"), MAX_OWNED), MAX_COOKIES);

    let state = State { bank: 60.0, ..state(&[("Cursor", 1, 0)], &[]) };
    assert_eq!(state.price_of(building("Cursor"), 3), 61.0);
    assert_eq!(state.affordable(building("Cursor")), 2);
    assert_eq!(state.seconds_until_affordable(61.0), Some(10.0));
}

#[test]
fn effects_apply_in_their_fixed_order() {
    let upgrades = ["Recipe 1", "Mouse tier 1", "Fingers tier 2", "Farm synergy", "Cursor tier 1"];
    let production = state(&[("Cursor", 10, 2), ("Grandma", 5, 0), ("Farm", 15, 0)], &upgrades).production;
    let fingers = 0.1 * 5.0 * 20.0;
    let cursors = 10.0 * (0.1 * 2.0 + fingers) * 1.02;
    let passive = (cursors + 5.0 * 2.0 + 15.0 * 8.0 * 1.05) * 1.01;
    assert_close(production.rates().passive, passive, 1e-12);
    assert_close(production.rates().per_click, 2.0 + 0.01 * passive + fingers, 1e-12);
    assert_close(production.building_rate(building("Cursor")), cursors * 1.01, 1e-12);
    assert_close(economy().buildings().map(|id| production.building_rate(id)).sum(), passive, 1e-12);
}

#[test]
fn a_preview_equals_the_change_itself() {
    let holdings = [("Cursor", 30, 1), ("Grandma", 7, 2), ("Farm", 15, 3), ("Mine", 15, 0)];
    let production = state(&holdings, &["Farm synergy", "Fingers tier 1", "Mouse tier 1"]).production;
    let buildings = economy().buildings().flat_map(|id| [Action::Build(id), Action::Level(id)]);
    for action in buildings.chain(production.available_upgrades().map(Action::Upgrade)) {
        let mut after = production.clone();
        after.apply(action);
        assert_eq!(production.rates_after(action), after.rates(), "{action:?}");
    }
}

#[test]
fn levels_add_one_percent_each_without_compounding() {
    for (level, rate) in [(0, 0.1), (1, 0.101), (2, 0.102), (3, 0.103), (100, 0.2)] {
        assert_close(state(&[("Cursor", 1, level)], &[]).production.rates().passive, rate, 1e-12);
    }
}

#[test]
fn lumps_unlock_at_the_instant_of_the_billionth_cookie() {
    let mut state = state(&[], &[]);
    state.bake_until(1.0, 999_999_999.0);
    assert_eq!(state.unlock_time, None);
    state.bake_until(11.0, 0.25);
    assert_eq!(state.unlock_time, Some(5.0));
    state.bake_until(20.0, 1e9);
    assert_eq!(state.unlock_time, Some(5.0));
}

#[test]
fn a_lump_ripens_each_day_after_the_unlock() {
    let available = |unlock_time, clock, lumps_spent| {
        State { unlock_time, clock, lumps_spent, ..state(&[], &[]) }.lumps_available()
    };
    assert_eq!(available(None, 9.0 * DAY, 0), 0);
    assert_eq!(available(Some(100.0), 50.0, 0), 0);
    assert_eq!(available(Some(100.0), DAY + 99.9, 0), 0);
    assert_eq!(available(Some(100.0), DAY + 100.0, 0), 1);
    assert_eq!(available(Some(0.0), 216_000.0, 1), 1);
    assert_eq!(available(Some(0.0), 216_000.0, 3), 0);
}

#[test]
fn waiting_for_a_lump_always_yields_it() {
    for number in 1..2000 {
        let mut state = State { unlock_time: Some(3473.178138 * number as f64 / 7.0), ..state(&[], &[]) };
        state.clock = state.ripe_at(number).unwrap();
        assert_eq!(state.lumps_available(), number);
        state.clock = state.clock.next_down();
        assert_eq!(state.lumps_available(), number - 1);
    }
}

#[test]
fn a_level_costs_its_own_number_of_lumps() {
    let mut state = with_lumps(5, &[("Cursor", 10, 2)]);
    assert_eq!(state.level_up(building("Cursor")), Ok(()));
    assert_eq!((state.production.level(building("Cursor")), state.lumps_spent, state.lumps_available()), (3, 3, 2));
}

#[test]
fn a_refused_level_up_changes_nothing() {
    let cursors = [("Cursor", 10, 2)];
    for (mut state, name, message) in [
        (state(&cursors, &[]), "Cursor", "Sugar lumps start to grow once you have baked 1 billion cookies."),
        (with_lumps(5, &cursors), "Farm", "You have no Farm to level up."),
        (with_lumps(2, &cursors), "Cursor", "That level costs 3 sugar lumps, and you have 2."),
    ] {
        let before = state.production.rates();
        assert_eq!(state.level_up(building(name)).unwrap_err().to_string(), message);
        assert_eq!((state.production.rates(), state.lumps_spent), (before, 0));
    }
}

#[test]
fn every_flaw_is_reported_with_its_path() {
    let mut def = definition();
    def.price_growth = f64::NAN;
    def.buildings["Farm"].base_price = -1.0;
    def.upgrades["Cursor tier 1"].needs.insert("Cursr".to_owned(), 1);
    def.upgrades["Recipe 1"].effects.push(Effect::Multiply { target: "Zeppelin".to_owned(), by: 2.0 });
    let flaws = Economy::new(&def).unwrap_err();
    let lines: Vec<_> = flaws.iter().map(|flaw| format!("{}: {}", flaw.path.join("/"), flaw.message)).collect();
    assert_eq!(
        lines,
        [
            "price_growth: this must be a finite number, but is NaN",
            "buildings/Farm/base_price: this must be at least 1, but is -1.0",
            "upgrades/Cursor tier 1/needs/Cursr: there is no building called `Cursr`",
            "upgrades/Recipe 1/effects/1/target: there is no building called `Zeppelin`",
        ]
    );
    assert_eq!((flaws[2].hint.as_deref(), &flaws[3].hint), (Some("did you mean `Cursor`?"), &None));
}

#[test]
fn numbers_stay_finite_whatever_a_mod_multiplies_by() {
    let (mut def, huge, cursor) = (definition(), f64::MAX, || "Cursor".to_owned());
    let effects = vec![
        Effect::Multiply { target: cursor(), by: huge },
        Effect::Multiply { target: "You".to_owned(), by: huge },
        Effect::Synergy { target: cursor(), source: cursor(), each: huge },
        Effect::Global { percent: huge },
        Effect::Click { by: huge },
        Effect::ClickShare { share: huge },
        Effect::Fingers { by: huge },
    ];
    def.sugar_lumps.bonus_per_level = huge;
    for name in ["Yeast", "More yeast"] {
        let upgrade = UpgradeDef { price: 5e5, needs: Default::default(), effects: effects.clone() };
        def.upgrades.insert(name.to_owned(), upgrade);
    }
    let economy = Economy::new(&def).unwrap();
    let mut bakery = Bakery::sandbox(&economy);
    bakery.buy_upgrade(&economy, "Yeast").unwrap();
    bakery.buy_upgrade(&economy, "More yeast").unwrap();
    bakery.level_up(&economy, "Cursor").unwrap();
    bakery.click(&economy, u32::MAX);
    bakery.advance(&economy, f64::INFINITY);

    let state = bakery.state(&economy);
    assert_eq!([state.baked, state.bank, state.production.rates().passive, state.order_price()], [MAX_COOKIES; 4]);
    assert_eq!(state.production.building_rate(building("You")), 0.0);
    assert_eq!(serde_json::from_str::<Bakery>(&serde_json::to_string(&bakery).unwrap()).unwrap(), bakery);
}
