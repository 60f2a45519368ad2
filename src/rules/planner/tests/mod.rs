//! The timing of moves, GPL and the search, against worked examples and reference results.

mod exhaustive;
mod files;
mod following;
mod goals;

use serde::Deserialize;

use super::batch::Batch;
use super::route::Recorder;
use super::*;
use crate::rules::bakery::testing::{DAY, assert_close, definition, economy};
use crate::rules::bakery::{Action, Bakery};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    id: String,
    goal: Goal,
    peer_time: f64,
    gpl_times: [f64; 2],
    best_known_time: f64,
}

fn cases() -> Vec<Case> {
    #[derive(Deserialize)]
    struct File {
        cases: Vec<Case>,
    }
    serde_json::from_str::<File>(include_str!("../../../../tests/fixtures/bakery/route-cases.json")).unwrap().cases
}

fn clicking(target: f64) -> Goal {
    Goal { clicks_per_second: 8.0, purchase_delay: 1.0, ..Goal::new(target) }
}

fn idle(target: f64, building: &str) -> Goal {
    Goal { starting_buildings: [(building.to_owned(), 1)].into(), ..Goal::new(target) }
}

fn gpl(goal: &Goal, lookahead: u32) -> Result<Route, PlanError> {
    plan(economy(), goal, Strategy::Gpl { lookahead }, |_| Signal::Continue)
}

/// Searches for a number of progress reports, which unlike a time gives the same route on every machine.
fn search(goal: &Goal, seed: u64, mut reports: u32) -> Route {
    let watch = |_| {
        reports = reports.saturating_sub(1);
        if reports > 0 { Signal::Continue } else { Signal::Enough }
    };
    plan(economy(), goal, Strategy::Search { seed }, watch).unwrap()
}

fn build(name: &str) -> Action {
    Action::Build(economy().building(name).unwrap())
}

fn level(name: &str) -> Action {
    Action::Level(economy().building(name).unwrap())
}

fn play(goal: &Goal, actions: &[Action]) -> Result<Route, Illegal> {
    let mut recorder = Recorder::new(goal.begin(economy()).unwrap());
    actions.iter().try_for_each(|&action| recorder.make(action))?;
    recorder.finish(goal.clone())
}

fn shipment_route() -> Route {
    let actions = [build("Wizard tower"), build("Shipment"), level("Shipment"), build("Shipment")];
    play(&idle(1e11, "Shipment"), &actions).unwrap()
}

#[test]
fn purchases_take_clicking_and_then_the_delay() {
    let upgrade = Action::Upgrade(economy().upgrade("Cursor tier 1").unwrap());
    let route = play(&clicking(1000.0), &[build("Cursor"), upgrade]).unwrap();
    assert_eq!(route.steps[0].time, 2.875);
    assert_close(route.steps[1].time, 16.208333, 1e-7);
    assert_close(route.steps[1].rate, 16.2, 1e-12);
    assert_close(route.completion_time, 70.837963, 1e-7);
    assert_eq!(route.idle_completion_time, Some(125.0));
}

#[test]
fn lumps_unlock_in_mid_route_and_a_level_up_waits_for_one() {
    let route = shipment_route();
    let times = [1269.230769, 20561.993927, 89873.178138, 89873.178138, 89873.178138];
    assert_eq!(route.steps.len(), times.len());
    route.steps.iter().zip(times).for_each(|(step, time)| assert_close(step.time, time, 1e-9));
    assert_close(route.unlock_time.unwrap(), 3473.178138, 1e-9);
    assert_close(route.completion_time, 155650.398750, 1e-9);
    assert_eq!(route.steps[0].lumps, None);
}

#[test]
fn lump_events_display_their_counts_and_state() {
    let route = shipment_route();
    let show = |batch: Batch| format!("{batch} | {} | {}", batch.amount(), batch.last().lumps.as_ref().unwrap());
    assert_eq!(
        route.batches().skip(1).take(3).map(show).collect::<Vec<_>>(),
        [
            "Buy Shipment #2 | 5.86 B | 0 in hand, 0 spent, unlocked at 57 m 53 s",
            "Sugar lump harvest #1 | 1 in hand | 1 in hand, 0 spent, unlocked at 57 m 53 s",
            "Shipment level 0 → 1 | 1 lump | 0 in hand, 1 spent, unlocked at 57 m 53 s. Levels: Shipment 1",
        ]
    );
}

#[test]
fn an_unlock_during_the_delay_comes_at_the_passive_rate() {
    let goal = Goal { clicks_per_second: 260_000.0, purchase_delay: 20_000.0, ..idle(1e10, "Shipment") };
    let clicked = 5.865e9 - 20_000.0 * 260_000.0;
    let unlock_time = play(&goal, &[build("Shipment")]).unwrap().unlock_time.unwrap();
    assert_close(unlock_time, clicked / 520_000.0 + (1e9 - clicked) / 260_000.0, 1e-9);
}

#[test]
fn lumps_unlock_and_ripen_in_the_final_wait() {
    let route = play(&idle(5e10, "Shipment"), &[]).unwrap();
    let times: Vec<_> = route.steps.iter().map(|step| step.time).collect();
    assert_eq!(times, [1.0, 2.0].map(|days| 1e9 / 260_000.0 + days * DAY));
}

#[test]
fn a_purchase_may_reach_the_target_but_not_pass_it() {
    assert!(play(&clicking(15.0), &[build("Cursor")]).is_ok());
    assert_eq!(play(&clicking(14.0), &[build("Cursor")]), Err(Illegal::PastTarget));
    assert_eq!(play(&idle(1e10, "Shipment"), &[build("Shipment"), level("Shipment")]), Err(Illegal::PastTarget));
}

#[test]
fn level_ups_come_last_among_the_next_moves() {
    let mut state = idle(1000.0, "Cursor").begin(economy()).unwrap().state().clone();
    (state.unlock_time, state.clock) = (Some(0.0), 5.0 * DAY);
    let run = Run::new(state, run::Terms { target: 100.0, clicks: 0.0, delay: 0.0, upgrades: true });
    let menu: Vec<_> = run.catalogue().collect();
    let legal: Vec<_> = gpl::next_moves(&run, &menu).filter(|&action| run.wait_for(action).is_some()).collect();
    let upgrade = Action::Upgrade(economy().upgrade("Cursor tier 1").unwrap());
    assert_eq!(legal, [build("Cursor"), build("Grandma"), upgrade, level("Cursor")]);
}

#[test]
fn gpl_matches_the_reference_times() {
    for case in cases() {
        for (lookahead, expected) in (1..).zip(case.gpl_times) {
            assert_close(gpl(&case.goal, lookahead).unwrap().completion_time, expected, 1e-9);
        }
    }
}

#[test]
fn a_route_below_a_billion_is_planned_as_if_lumps_did_not_exist() {
    let mut def = definition();
    def.sugar_lumps.unlock_at = 1e300;
    let (goal, strategy) = (clicking(999_999_999.0), Strategy::Gpl { lookahead: 1 });
    let route = gpl(&goal, 1).unwrap();
    assert_eq!(plan(&Economy::new(&def).unwrap(), &goal, strategy, |_| Signal::Continue).as_ref(), Ok(&route));
    assert!(!route.to_json().contains("ugarLump"));
}

#[test]
fn a_brief_search_beats_the_peer_and_nears_the_best_known_times() {
    for case in cases() {
        let time = search(&case.goal, 1, 150).completion_time;
        assert!(time < case.peer_time && time < case.best_known_time * 1.001, "{}: {time}", case.id);
    }
}

#[test]
fn a_seed_repeats_a_search() {
    assert_eq!(search(&clicking(1e7), 5, 40), search(&clicking(1e7), 5, 40));
}

#[test]
fn a_search_with_nothing_to_gain_ends_by_itself() {
    let route = plan(economy(), &clicking(10.0), Strategy::Search { seed: 0 }, |_| Signal::Continue).unwrap();
    assert_eq!((route.steps.len(), route.completion_time), (0, 1.25));
}

#[test]
fn progress_rises_and_planning_can_be_cancelled() {
    for strategy in [Strategy::Gpl { lookahead: 1 }, Strategy::Search { seed: 0 }] {
        let mut last = 0.0;
        let outcome = plan(economy(), &clicking(1e15), strategy, |progress| {
            let Progress::Drafting { fraction } = progress else { panic!("it went on after being cancelled") };
            assert!((last..=1.0).contains(&fraction));
            last = fraction;
            if fraction < 0.5 { Signal::Continue } else { Signal::Cancel }
        });
        assert_eq!(outcome, Err(PlanError::Cancelled));
    }
}

#[test]
fn hopeless_goals_are_refused() {
    assert_eq!(gpl(&Goal::new(100.0), 1), Err(Illegal::NothingBaking.into()));
    assert_eq!(gpl(&clicking(1e30), 1), Err(Illegal::TooLong.into()));
    assert_eq!(gpl(&clicking(100.0), 0), Err(PlanError::Lookahead));
    let message = gpl(&clicking(f64::NAN), 1).unwrap_err().to_string();
    assert_eq!(message, "The target must be a number from 0 to 1e300, but is NaN.");
}

#[test]
fn extreme_goals_give_a_route_or_a_refusal() {
    for (clicks_per_second, purchase_delay) in [(1e-20, 0.0), (5e-324, 1.0), (1e300, 0.0), (8.0, 1e300), (1e300, 1e300)]
    {
        for target in [0.0, 1e18, 1e300] {
            let goal = Goal { clicks_per_second, purchase_delay, ..Goal::new(target) };
            let mut signals = [Signal::Continue; 25].into_iter();
            let watch = |_| signals.next().unwrap_or(Signal::Enough);
            if let Ok(route) = plan(economy(), &goal, Strategy::Search { seed: 1 }, watch) {
                assert!(route.completion_time.is_finite(), "{goal:?}");
            }
        }
    }
}

#[test]
fn a_route_from_a_bakery_continues_its_clock_and_its_lumps() {
    let bakery = Bakery::sandbox(economy());
    let route = gpl(&Goal::from_bakery(economy(), &bakery, 1e13), 1).unwrap();
    assert_eq!(route.start_time, bakery.state(economy()).clock);
    assert!(matches!(route.steps[0].kind, StepKind::LevelUp { level: 1, .. }));
    let first_harvest = route.steps.iter().find(|step| matches!(step.kind, StepKind::Harvest { .. })).unwrap();
    assert_eq!((&first_harvest.kind, first_harvest.time), (&StepKind::Harvest { number: 4 }, 4.0 * DAY));
}
