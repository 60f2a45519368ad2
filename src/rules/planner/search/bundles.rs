//! A greedy order of purchases that sees past an upgrade's needs.
//!
//! GPL cannot tell that a few poor buildings lead to a fine upgrade. Here an upgrade is scored together with the
//! buildings it still needs.

use super::edits::family;
use super::outline::{Outline, level_up_before};
use super::outlook::Outlook;
use crate::rules::bakery::{Action, BuildingId, MAX_MOVES};
use crate::rules::planner::{HOPELESS_LUMPS, Run, Signal};

/// An upgrade that is more buildings away than this is not looked at yet.
const MAX_BUNDLE: u32 = 60;

const REPORT_EVERY: usize = 64;

/// How a draft departs from its own judgement.
pub(super) struct Leaning {
    /// A factor for each building, by which the payback of that building and its upgrades is multiplied.
    pub(super) bias: Vec<f64>,
    /// As in [`Outlook`].
    pub(super) boldness: f64,
}

impl Leaning {
    pub(super) fn none(start: &Run) -> Self {
        Self { bias: vec![1.0; start.economy().buildings().len()], boldness: 1.0 }
    }
}

/// Keeps the purchases of `outline` until `from` cookies are baked, and chooses the rest anew.
pub(super) fn redraft(
    start: &Run,
    outline: &Outline,
    from: f64,
    leaning: &Leaning,
    report: &mut dyn FnMut(&Run) -> Result<(), Signal>,
) -> Result<Outline, Signal> {
    let (mut run, mut trial) = (start.clone(), start.clone());
    let mut outlook = start.aim().map(|aim| Outlook::new(aim, start, leaning.boldness));
    let (mut kept, mut levels_made) = (outline.purchases.iter(), 0);
    let mut draft = Outline { purchases: Vec::new(), levels: outline.levels.clone() };
    while draft.purchases.len() < MAX_MOVES && !run.is_done() && run.state().lumps_ripened() <= HOPELESS_LUMPS {
        let old = kept.next().filter(|&&purchase| run.state().baked + run.shortfall(purchase).max(0.0) < from);
        if old.is_none() {
            kept = [].iter();
        }
        let choose = || {
            let mut outlook = outlook.as_mut().filter(|_| run.unmet_aim().is_some());
            outlook.iter_mut().for_each(|outlook| outlook.update(&run));
            let outlook = outlook.as_deref();
            best_purchase(&run, &leaning.bias, outlook, &mut trial).or_else(|| outlook?.last_resort(&run))
        };
        let Some(purchase) = old.copied().or_else(choose) else { break };
        loop {
            let mut levels = &draft.levels[levels_made..];
            level_up_before(&mut run, &mut levels, Some(purchase), &mut |_, _, _| {});
            levels_made = draft.levels.len() - levels.len();
            // A draft for an aim has no route before it to take its level-ups from.
            let wants_more = levels.is_empty() && levels_made < MAX_MOVES / 2 && run.unmet_aim().is_some();
            let Some(building) = wants_more.then(|| best_level(&run)).flatten() else { break };
            draft.levels.push(building);
        }
        run.buy(purchase);
        draft.purchases.push(purchase);
        if draft.purchases.len().is_multiple_of(REPORT_EVERY) {
            report(&run)?;
        }
    }
    Ok(draft)
}

/// The level that adds most for each lump, once one is ripe.
fn best_level(run: &Run) -> Option<BuildingId> {
    let production = &run.state().production;
    let owned = run.economy().buildings().filter(|&id| run.state().lumps_ripened() > 0 && production.count(id) > 0);
    let worth = |id| (run.rate_after(Action::Level(id)) - run.rate()) / production.level_cost(id) as f64;
    owned.max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
}

/// The first purchase of the bundle that pays for itself soonest, of those that bring the finish forward.
fn best_purchase<'e>(run: &Run<'e>, bias: &[f64], outlook: Option<&Outlook>, trial: &mut Run<'e>) -> Option<Action> {
    let (state, finish) = (run.state(), run.finish_time());
    let mut best = (None, f64::INFINITY);
    for goal in run.catalogue() {
        let bias = family(run, goal).map_or(1.0, |building| bias[building.index()]);
        let to_beat = best.1 / bias;
        if run.shortfall(goal) > to_beat * run.rate() || missing_buildings(run, goal) > MAX_BUNDLE {
            continue;
        }
        trial.copy_from(run);
        if !buy_bundle(trial, goal, state.clock + to_beat) {
            continue;
        }
        // Cookies from the bank take no time, but they could have bought something else.
        let wait = trial.state().clock - state.clock;
        let cost = state.bank - trial.state().bank + wait * run.rate();
        let payback = |gain: f64| if gain > 0.0 { wait + cost / gain } else { f64::INFINITY };
        let payback = match (payback(trial.rate() - run.rate()), outlook) {
            (at_best, Some(outlook)) if at_best < to_beat => payback(outlook.gain(run, trial, goal, cost)),
            (payback, None) if trial.finish_time() < finish => payback,
            _ => continue,
        };
        if payback < to_beat {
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
