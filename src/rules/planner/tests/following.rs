//! A live bakery that follows a route keeps to its times.

use proptest::collection::vec;
use proptest::prelude::{any, proptest};
use proptest::sample::Index;

use super::*;
use crate::rules::bakery::BakeryEvent;

/// Follows `route` in ticks of `seconds` until it is finished, and gives the time of that and every event.
fn follow(bakery: &mut Bakery, route: &Route, seconds: f64) -> (f64, Vec<BakeryEvent>) {
    let mut events = bakery.follow(economy(), route.moves()).unwrap();
    while bakery.moves_left() > 0 {
        events.extend(bakery.advance(economy(), seconds));
    }
    let finish = events.iter().find_map(|event| match event {
        BakeryEvent::RouteFinished { at } => Some(*at),
        _ => None,
    });
    (finish.unwrap_or_else(|| panic!("the route stopped: {events:?}")), events)
}

fn one_cursor() -> Bakery {
    let mut bakery = Bakery::default();
    bakery.click(economy(), 15);
    bakery.buy_buildings(economy(), "Cursor", 1).unwrap();
    bakery
}

#[test]
fn a_week_of_lumps_goes_as_planned_in_one_call_or_in_many() {
    let route = search(&Goal::from_bakery(economy(), &one_cursor(), 1e15), 1, 60);
    let planned_levels = route.steps.iter().filter(|step| matches!(step.kind, StepKind::LevelUp { .. })).count();
    assert!(planned_levels >= 3);
    let [mut at_once, mut ticking] = [one_cursor(), one_cursor()];
    for (bakery, seconds) in [(&mut at_once, 8.0 * DAY), (&mut ticking, 97.3)] {
        let (finish, events) = follow(bakery, &route, seconds);
        assert_close(finish, route.completion_time, 1e-9);
        let levels = events.iter().filter(|event| matches!(event, BakeryEvent::LevelledUp { .. })).count();
        assert_eq!(levels, planned_levels);
    }
    ticking.advance(economy(), 8.0 * DAY - ticking.state(economy()).clock);
    let (at_once, ticking) = (at_once.state(economy()), ticking.state(economy()));
    assert_close(ticking.baked, at_once.baked, 1e-9);
    assert_close(ticking.bank, at_once.bank, 1e-9);
    assert_eq!(ticking.lumps_available(), at_once.lumps_available());
}

#[test]
fn tenths_of_a_second_add_up_to_the_planned_time() {
    let route = gpl(&Goal::from_bakery(economy(), &one_cursor(), 1e4), 1).unwrap();
    assert_close(follow(&mut one_cursor(), &route, 0.1).0, route.completion_time, 1e-9);
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn any_legal_route_takes_as_long_live_as_on_paper(
        picks in vec(any::<Index>(), 0..60),
        power in 10.0..13.0_f64,
        ticks in 1.0..20.0_f64,
    ) {
        let mut bakery = Bakery::sandbox(economy());
        let goal = Goal::from_bakery(economy(), &bakery, 10_f64.powf(power));
        let mut run = goal.begin(economy()).unwrap();
        let mut actions = Vec::new();
        for pick in picks {
            let levels = economy().buildings().filter(|&id| run.level_time(id).is_some()).map(Action::Level);
            let purchases = run.catalogue().filter(|&action| run.wait_for(action).is_some());
            let legal: Vec<_> = purchases.chain(levels).collect();
            if !legal.is_empty() {
                actions.push(*pick.get(&legal));
                run.make(*pick.get(&legal)).unwrap();
            }
        }
        let route = play(&goal, &actions).unwrap();
        let (finish, _) = follow(&mut bakery, &route, (route.completion_time - route.start_time) / ticks);
        assert_close(finish, route.completion_time, 1e-9);
        assert_close(bakery.state(economy()).production.rates().passive, run.rate(), 1e-12);
    }
}
