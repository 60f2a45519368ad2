//! GPL, the baseline planner: greedy by payoff load.

use super::{HOPELESS_LUMPS, Illegal, MAX_LUMPS, PlanError, Progress, Run, Signal};
use crate::rules::bakery::{Action, MAX_MOVES};

/// How many states are expanded between two progress reports.
const REPORT_EVERY: u32 = 128;

pub(super) fn plan(
    start: &Run,
    lookahead: u32,
    watch: &mut dyn FnMut(Progress) -> Signal,
) -> Result<Vec<Action>, PlanError> {
    let mut run = start.clone();
    let mut actions = Vec::new();
    let mut expanded = 0;
    let mut menu: Vec<_> = run.catalogue().filter(|&purchase| run.shortfall(purchase) <= run.ceiling()).collect();
    while !run.is_done() {
        let action = match best_level(&run) {
            Some(level) => level,
            None => {
                let mut scorer =
                    Scorer { start, menu: &menu, origin: &run, least: f64::INFINITY, expanded: &mut expanded, watch };
                let Some(purchase) = scorer.best_purchase(lookahead)? else { break };
                purchase
            }
        };
        run.make(action)?;
        actions.push(action);
        if let Action::Upgrade(_) = action {
            menu.retain(|&purchase| purchase != action);
        }
        if actions.len() >= MAX_MOVES {
            let too_long = run.state().lumps_ripened() > MAX_LUMPS;
            return Err(if too_long { Illegal::TooLong.into() } else { PlanError::TooManyMoves });
        }
    }
    match run.unmet_aim() {
        Some(_) if run.rate() == 0.0 => Err(Illegal::NothingBaking.into()),
        Some(_) => Err(PlanError::Blind),
        None => Ok(actions),
    }
}

/// The level-up that raises the rate most, of those that are affordable now.
fn best_level(run: &Run) -> Option<Action> {
    let mut best = (None, run.rate());
    for level in run.state().affordable_levels().map(Action::Level) {
        let rate = run.rate_after(level);
        if rate > best.1 {
            best = (Some(level), rate);
        }
    }
    best.0
}

/// The purchases on `menu`, legal or not, and then every level-up that needs no wait.
pub(super) fn next_moves(run: &Run, menu: &[Action]) -> impl Iterator<Item = Action> {
    menu.iter().copied().chain(run.state().affordable_levels().map(Action::Level))
}

/// Chooses one purchase.
struct Scorer<'a, 'e> {
    start: &'a Run<'e>,
    /// The purchases that may yet be made, in table order.
    menu: &'a [Action],
    /// The state that loads are measured from.
    origin: &'a Run<'e>,
    /// The least load so far. No load is below its own cost, so dearer states need no look.
    least: f64,
    expanded: &'a mut u32,
    watch: &'a mut dyn FnMut(Progress) -> Signal,
}

impl Scorer<'_, '_> {
    fn best_purchase(&mut self, lookahead: u32) -> Result<Option<Action>, PlanError> {
        self.best_of(self.origin, self.menu.iter().copied(), lookahead)
    }

    /// The one of `moves` that leads to the least load `depth` moves on, if any beats the least so far.
    fn best_of(
        &mut self,
        run: &Run,
        moves: impl Iterator<Item = Action>,
        depth: u32,
    ) -> Result<Option<Action>, PlanError> {
        self.report()?;
        let rate = self.origin.rate();
        let speedup = if rate > 0.0 { run.rate() / rate } else { f64::INFINITY };
        let mut best = None;
        for action in moves {
            if run.shortfall(action) > self.least * speedup {
                continue;
            }
            let Some(wait) = run.wait_for(action) else { continue };
            let cost = rate * (run.state().clock + wait - self.origin.state().clock);
            if cost >= self.least {
                continue;
            }
            if depth == 1 {
                let gain = run.rate_after(action) - rate;
                let load = cost * (1.0 + rate / gain);
                if gain > 0.0 && load < self.least {
                    self.least = load;
                    best = Some(action);
                }
            } else {
                let mut next = run.clone();
                next.make(action)?;
                if self.best_of(&next, next_moves(&next, self.menu), depth - 1)?.is_some() {
                    best = Some(action);
                }
            }
        }
        Ok(best)
    }

    fn report(&mut self) -> Result<(), PlanError> {
        let due = self.expanded.is_multiple_of(REPORT_EVERY);
        *self.expanded = self.expanded.wrapping_add(1);
        if !due {
            return Ok(());
        }
        if self.origin.state().lumps_ripened() > HOPELESS_LUMPS {
            return Err(if self.origin.unmet_aim().is_some() { PlanError::Blind } else { Illegal::TooLong.into() });
        }
        match (self.watch)(Progress::Drafting { fraction: self.origin.progress_since(self.start) }) {
            Signal::Cancel => Err(PlanError::Cancelled),
            Signal::Continue | Signal::Enough => Ok(()),
        }
    }
}
