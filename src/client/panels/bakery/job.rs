//! Planning, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::client::Launch;
use crate::client::prelude::*;
use crate::rules::bakery::Economy;
use crate::rules::planner::{self, Goal, PlanError, Progress, Route, Signal, Strategy};

/// For all the goals together.
const THINKING: Duration = Duration::from_millis(800);
/// In lockstep, thinking is measured in the search's reports, which do not depend on the machine's speed.
const LOCKSTEP_REPORTS: f32 = 200.0;
/// The share of the progress bar that drafting a first route takes.
const DRAFT_SHARE: f32 = 0.2;

/// Dropping it ends the planning.
pub(super) struct Job {
    thread: Option<JoinHandle<Outcome>>,
    shared: Arc<Shared>,
    is_lockstep: bool,
}

/// A route for each goal up to the first that fails.
#[derive(Default)]
pub(super) struct Outcome {
    pub legs: Vec<Route>,
    pub failure: Option<Failure>,
}

#[derive(Clone, PartialEq)]
pub(super) enum Failure {
    Refused(PlanError),
    NoPlanner,
}

#[derive(Default)]
struct Shared {
    /// In thousandths.
    progress: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.shared.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Job {
    /// In a chain, each goal starts where the one before it ends.
    pub fn start(economy: &Economy, goals: Vec<Goal>, is_chain: bool, launch: &Launch) -> Self {
        let (economy, seed, is_lockstep) = (economy.clone(), launch.seed.unwrap_or(0), launch.is_lockstep);
        let shared = Arc::new(Shared::default());
        let (watched, share) = (shared.clone(), 1.0 / goals.len().max(1) as f32);
        let work = move || {
            let mut legs: Vec<Route> = Vec::new();
            for goal in goals {
                let goal = match legs.last() {
                    Some(before) if is_chain => goal.after(before),
                    _ => goal,
                };
                let watch = watched.watch(legs.len() as f32 * share, share, is_lockstep);
                match planner::plan(&economy, &goal, Strategy::Search { seed }, watch) {
                    Ok(route) => legs.push(route),
                    Err(error) => return Outcome { legs, failure: Some(Failure::Refused(error)) },
                }
            }
            Outcome { legs, failure: None }
        };
        let thread = thread::Builder::new().name("planner".into()).spawn(work);
        let thread = thread.inspect_err(|error| warn!("The planner's thread could not start: {error}")).ok();
        Self { thread, shared, is_lockstep }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.shared.progress.load(Ordering::Relaxed) as f32 / 1000.0
    }

    pub fn is_over(&self) -> bool {
        self.is_lockstep || self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn outcome(mut self) -> Outcome {
        let outcome = self.thread.take().and_then(|thread| thread.join().ok());
        outcome.unwrap_or(Outcome { legs: Vec::new(), failure: Some(Failure::NoPlanner) })
    }
}

impl Shared {
    /// For a goal that has this `share` of the time and of the progress bar, from `before` on.
    fn watch(&self, before: f32, share: f32, is_lockstep: bool) -> impl FnMut(Progress) -> Signal {
        let (began, mut reports) = (Instant::now(), 0.0);
        move |progress| {
            reports += f32::from(matches!(progress, Progress::Improving { .. }));
            let spent =
                if is_lockstep { reports / LOCKSTEP_REPORTS } else { began.elapsed().div_duration_f32(THINKING) };
            let done = match progress {
                Progress::Drafting { fraction } => DRAFT_SHARE * fraction as f32,
                Progress::Improving { .. } => DRAFT_SHARE.lerp(1.0, (spent / share).min(1.0)),
            };
            self.progress.store((1000.0 * (before + share * done)) as u32, Ordering::Relaxed);
            match self.is_cancelled.load(Ordering::Relaxed) {
                true => Signal::Cancel,
                false if spent >= share => Signal::Enough,
                false => Signal::Continue,
            }
        }
    }
}
