//! A greedy order of purchases that sees past an upgrade's needs.
//!
//! GPL cannot tell that a few poor buildings lead to a fine upgrade. Here an upgrade is scored together with the
//! buildings it still needs.

use super::edits::family;
use super::outline::{Outline, level_up_before};
use crate::rules::bakery::{Action, MAX_MOVES};
use crate::rules::planner::{Run, Signal};

/// An upgrade that is more buildings away than this is not looked at yet.
const MAX_BUNDLE: u32 = 60;

const REPORT_EVERY: usize = 64;

/// Keeps the purchases of `outline` until `from` cookies are baked, and chooses the rest anew.
///
/// `bias` has a factor for each building, by which the payback of that building and its upgrades is multiplied.
pub(super) fn redraft(
    start: &Run,
    outline: &Outline,
    from: f64,
    bias: &[f64],
    report: &mut dyn FnMut() -> Result<(), Signal>,
) -> Result<Outline, Signal> {
    let (mut run, mut trial) = (start.clone(), start.clone());
    let (mut kept, mut levels) = (outline.purchases.iter(), outline.levels.as_slice());
    let mut purchases = Vec::new();
    while purchases.len() < MAX_MOVES {
        let old = kept.next().filter(|&&purchase| run.state().baked + run.shortfall(purchase).max(0.0) < from);
        if old.is_none() {
            kept = [].iter();
        }
        let Some(purchase) = old.copied().or_else(|| best_purchase(&run, bias, &mut trial)) else { break };
        level_up_before(&mut run, &mut levels, Some(purchase), &mut |_, _, _| {});
        run.buy(purchase);
        purchases.push(purchase);
        if purchases.len().is_multiple_of(REPORT_EVERY) {
            report()?;
        }
    }
    Ok(Outline { purchases, levels: outline.levels.clone() })
}

/// The first purchase of the bundle that pays for itself soonest, of those that bring the finish forward.
fn best_purchase<'e>(run: &Run<'e>, bias: &[f64], trial: &mut Run<'e>) -> Option<Action> {
    let (state, finish) = (run.state(), run.finish_time());
    let mut best = (None, f64::INFINITY);
    for goal in run.catalogue() {
        let bias = family(run, goal).map_or(1.0, |building| bias[building.index()]);
        let to_beat = best.1 / bias;
        if run.shortfall(goal) > to_beat * run.rate() || missing_buildings(run, goal) > MAX_BUNDLE {
            continue;
        }
        trial.copy_from(run);
        if !buy_bundle(trial, goal, state.clock + to_beat) || trial.finish_time() >= finish {
            continue;
        }
        // Cookies from the bank take no time, but they could have bought something else.
        let wait = trial.state().clock - state.clock;
        let cost = state.bank - trial.state().bank + wait * run.rate();
        let gain = trial.rate() - run.rate();
        let payback = wait + cost / gain;
        if gain > 0.0 && payback < to_beat {
            best = (Some(next_towards(run, goal)), payback * bias);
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
