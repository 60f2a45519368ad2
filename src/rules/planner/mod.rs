//! Finds fast routes to a total, a rate, or things to own.
//!
//! [`plan`] turns a [`Goal`] into a [`Route`]. It reads no clock: its caller watches the [`Progress`] and says when
//! to stop.

mod aim;
mod batch;
mod bounded;
mod condition;
mod file;
pub(crate) mod foreign;
mod goal;
mod gpl;
mod route;
mod run;
mod search;
#[cfg(test)]
mod tests;
mod unattended;
mod wants;

#[cfg(feature = "client")]
pub(crate) use batch::Batch;
pub(crate) use condition::Condition;
pub(crate) use file::{Figures, MAX_ROUTE_BYTES};
pub(crate) use goal::{Goal, GoalError};
#[cfg(feature = "client")]
pub(crate) use route::LumpState;
pub(crate) use route::{Route, Step, StepKind};
pub(crate) use run::Illegal;

use self::run::Run;
use crate::rules::bakery::{Economy, MAX_MOVES};
use crate::rules::numbers::grouped;

/// Each further move of lookahead multiplies GPL's work by about fifty.
pub(crate) const MAX_LOOKAHEAD: u32 = 8;

/// No route may outlast this many sugar lumps, since each of them is a step.
const MAX_LUMPS: u64 = 100_000;

/// Past this many lumps not even the search could bring a first route back under [`MAX_LUMPS`].
const HOPELESS_LUMPS: u64 = 2 * MAX_LUMPS;

/// The most legs in a chain.
pub(crate) const MAX_LEGS: usize = 50;

/// How to look for a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// Greedy by payoff load, judging each purchase by the state `lookahead` moves on. It does not aim: it stops
    /// once the goal happens to hold.
    Gpl { lookahead: u32 },
    /// Improves on a first route until it is told [`Signal::Enough`] or has long found nothing better.
    Search { seed: u64 },
}

/// How planning is going. Reports come every few milliseconds, or more often.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Progress {
    /// Laying out the first route: how far it has come, from 0 to 1.
    Drafting { fraction: f64 },
    /// Searching for a better one: when the best so far finishes.
    Improving { completion_time: f64 },
}

/// The answer to a [`Progress`] report.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Signal {
    Continue,
    /// Return the best route so far. A first route is always drafted to its end.
    Enough,
    Cancel,
}

/// Why there is no route.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum PlanError {
    #[error(transparent)]
    Goal(#[from] GoalError),
    #[error(transparent)]
    Unreachable(#[from] Illegal),
    #[error("The lookahead must be from 1 to {MAX_LOOKAHEAD}.")]
    Lookahead,
    #[error("That goal takes more than {} moves. Choose a nearer one.", grouped(MAX_MOVES as u64))]
    TooManyMoves,
    #[error("Plain GPL does not aim, and never comes upon that goal. The search may still reach it.")]
    Blind,
    #[error("Planning was cancelled.")]
    Cancelled,
}

/// Plans a route to `goal`, asking `watch` now and then whether to go on.
pub(crate) fn plan(
    economy: &Economy,
    goal: &Goal,
    strategy: Strategy,
    mut watch: impl FnMut(Progress) -> Signal,
) -> Result<Route, PlanError> {
    let mut recorder = route::Recorder::new(goal.begin(economy)?);
    let start = recorder.run().for_planning()?;
    let actions = match strategy {
        Strategy::Gpl { lookahead: lookahead @ 1..=MAX_LOOKAHEAD } => gpl::plan(&start, lookahead, &mut watch)?,
        Strategy::Gpl { .. } => return Err(PlanError::Lookahead),
        Strategy::Search { seed } => search::plan(&start, seed, &mut watch)?,
    };
    for action in actions {
        recorder.make(action)?;
    }
    Ok(recorder.finish(goal.clone())?)
}
