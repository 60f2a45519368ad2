//! A route as the search holds it: what to buy, and apart from that what to level up.

use crate::rules::bakery::{Action, BuildingId, MAX_MOVES};
use crate::rules::planner::Run;
use crate::rules::planner::wants::Wants;

/// Each level-up is made as soon as its lumps are ripe, in the middle of saving up if need be.
/// Purchases that turn out to be illegal are passed over, and what the goal still lacks is added at the end, so every
/// outline plays as a legal route.
#[derive(Debug, Clone, Default)]
pub(super) struct Outline {
    pub(super) purchases: Vec<Action>,
    pub(super) levels: Vec<BuildingId>,
}

impl Outline {
    pub(super) fn from_actions(actions: &[Action]) -> Self {
        let mut outline = Self::default();
        for &action in actions {
            match action {
                Action::Level(building) => outline.levels.push(building),
                purchase => outline.purchases.push(purchase),
            }
        }
        outline
    }

    /// Plays every move, leaving only the final wait. Before each, `visit` is shown the run, the move and its time.
    pub(super) fn play<'e>(&self, start: &Run<'e>, mut visit: impl FnMut(&Run, Action, f64)) -> Run<'e> {
        let mut run = start.clone();
        let mut levels = self.levels.as_slice();
        for &purchase in &self.purchases {
            buy(&mut run, &mut levels, purchase, &mut visit);
        }
        if let Some(aim) = start.aim().filter(|_| run.unmet_aim().is_some()) {
            let wants = Wants::of(aim, &run);
            for _ in 0..MAX_MOVES {
                let Some(purchase) = wants.next(aim, &run) else { break };
                buy(&mut run, &mut levels, purchase, &mut visit);
            }
            if !aim.is_stocked(&run) {
                return run;
            }
            let missing: Vec<_> = aim.missing_levels(&run).collect();
            level_up_before(&mut run, &mut missing.as_slice(), None, &mut visit);
        }
        level_up_before(&mut run, &mut levels, None, &mut visit);
        run
    }

    /// Infinite if it never finishes, or has more moves than a route may.
    pub(super) fn finish_time(&self, start: &Run) -> f64 {
        let mut moves = 0;
        let time = self.play(start, |_, _, _| moves += 1).finish_time();
        if moves < MAX_MOVES { time } else { f64::INFINITY }
    }

    /// The same, with what the opening bank pays for sorted by kind, which is easier to follow.
    pub(super) fn tidied(self, start: &Run) -> Self {
        let (mut tidy, mut run) = (Self::from_actions(&self.actions(start)), start.clone());
        let is_paid = |&&purchase: &&Action| !run.is_done() && run.shortfall(purchase) <= 0.0 && run.buy(purchase);
        let paid = tidy.purchases.iter().take_while(is_paid).count();
        tidy.purchases[..paid].sort_by_key(|purchase| match purchase {
            Action::Build(building) => building.index(),
            _ => usize::MAX,
        });
        if tidy.finish_time(start) <= self.finish_time(start) * (1.0 + 1e-12) { tidy } else { self }
    }

    pub(super) fn actions(&self, start: &Run) -> Vec<Action> {
        let mut actions = Vec::new();
        self.play(start, |_, action, _| actions.push(action));
        actions
    }
}

#[inline]
fn buy(run: &mut Run, levels: &mut &[BuildingId], purchase: Action, visit: &mut impl FnMut(&Run, Action, f64)) {
    level_up_before(run, levels, Some(purchase), visit);
    if let Some(wait) = run.wait_for(purchase).filter(|_| !run.is_done()) {
        visit(run, purchase, run.state().clock + wait);
        run.buy(purchase);
    }
}

/// Takes from `levels` and makes those that are ripe before `purchase` is paid for, or with none before the finish.
#[inline]
pub(super) fn level_up_before(
    run: &mut Run,
    levels: &mut &[BuildingId],
    purchase: Option<Action>,
    visit: &mut impl FnMut(&Run, Action, f64),
) {
    while let [building, rest @ ..] = *levels
        && !run.is_done()
        && let Some(time) = run.level_time(*building)
        && purchase.is_none_or(|purchase| run.wait_for(purchase).is_some_and(|wait| time <= run.state().clock + wait))
    {
        visit(run, Action::Level(*building), time);
        // This fails only on a clock so far gone that a day is lost in its rounding.
        *levels = if run.make(Action::Level(*building)).is_ok() { rest } else { &[] };
    }
}
