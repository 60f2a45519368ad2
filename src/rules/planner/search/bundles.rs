//! A greedy order of purchases that sees past an upgrade's needs.
//!
//! GPL cannot tell that a few poor buildings lead to a fine upgrade. Here an upgrade is scored together with the
//! buildings it still needs.

use super::outline::level_up_before;
use crate::rules::bakery::{Action, BuildingId, MAX_MOVES};
use crate::rules::planner::{Run, Signal};

/// An upgrade that is more buildings away than this is not looked at yet.
const MAX_BUNDLE: u32 = 60;

const REPORT_EVERY: usize = 64;

pub(super) fn draft(
    start: &Run,
    mut levels: &[BuildingId],
    report: &mut dyn FnMut() -> Result<(), Signal>,
) -> Result<Vec<Action>, Signal> {
    let (mut run, mut trial) = (start.clone(), start.clone());
    let mut purchases = Vec::new();
    while purchases.len() < MAX_MOVES
        && let Some(purchase) = best_purchase(&run, &mut trial)
    {
        level_up_before(&mut run, &mut levels, Some(purchase), &mut |_, _, _| {});
        run.buy(purchase);
        purchases.push(purchase);
        if purchases.len().is_multiple_of(REPORT_EVERY) {
            report()?;
        }
    }
    Ok(purchases)
}

/// The first purchase of the bundle that pays for itself soonest, of those that bring the finish forward.
fn best_purchase<'e>(run: &Run<'e>, trial: &mut Run<'e>) -> Option<Action> {
    let (state, finish) = (run.state(), run.finish_time());
    let mut best = (None, f64::INFINITY);
    for goal in run.catalogue() {
        if run.shortfall(goal) > best.1 * run.rate() || missing_buildings(run, goal) > MAX_BUNDLE {
            continue;
        }
        trial.copy_from(run);
        if !buy_bundle(trial, goal, state.clock + best.1) || trial.finish_time() >= finish {
            continue;
        }
        // Cookies from the bank take no time, but they could have bought something else.
        let wait = trial.state().clock - state.clock;
        let cost = state.bank - trial.state().bank + wait * run.rate();
        let gain = trial.rate() - run.rate();
        let payback = wait + cost / gain;
        if gain > 0.0 && payback < best.1 {
            best = (Some(next_towards(run, goal)), payback);
        }
    }
    best.0
}

fn missing_buildings(run: &Run, goal: Action) -> u32 {
    let Action::Upgrade(upgrade) = goal else { return 0 };
    let needs = run.economy()[upgrade].needs.iter();
    needs.map(|&(building, needed)| needed.saturating_sub(run.state().production.count(building))).sum()
}

/// False if that is illegal or runs past `deadline`.
fn buy_bundle(run: &mut Run, goal: Action, deadline: f64) -> bool {
    loop {
        let purchase = next_towards(run, goal);
        if !run.buy(purchase) || run.state().clock > deadline {
            return false;
        }
        if purchase == goal {
            return true;
        }
    }
}

fn next_towards(run: &Run, goal: Action) -> Action {
    let Action::Upgrade(upgrade) = goal else { return goal };
    run.state().production.unmet_need(upgrade).map_or(goal, |(building, _)| Action::Build(building))
}
