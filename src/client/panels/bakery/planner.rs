//! Plans routes from the bakery as it stands, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::client::Launch;
use crate::client::model::per_session;
use crate::client::prelude::*;
use crate::rules::bakery::State;
use crate::rules::planner::{self, Goal, Progress, Route, Signal, Step, StepKind, Strategy};

const THINKING: Duration = Duration::from_millis(800);
/// In lockstep, thinking is measured in the search's reports, which do not depend on the machine's speed.
const LOCKSTEP_REPORTS: f32 = 200.0;
/// The share of the progress bar that drafting the first route takes.
const DRAFT_SHARE: f32 = 0.2;
/// How late a player may be with a step.
const GRACE_SECONDS: f64 = 10.0;
/// What a plan assumes of a player who clicks.
pub(super) const CLICKS_PER_SECOND: f64 = 5.0;

pub(super) fn plugin(app: &mut App) {
    per_session::<Planner>(app)
        .add_observer(start)
        .add_systems(OnEnter(Panel::BAKERY), |planner: Res<Planner>, mut commands: Commands| {
            if !planner.is_loaded {
                commands.trigger(Plan);
            }
        })
        .add_systems(Update, collect.in_set(ClientSystems::Decide));
}

/// Plans afresh for the planner's goal.
#[derive(Event)]
pub(super) struct Plan;

#[derive(Resource, Default)]
pub(super) struct Planner {
    /// None is the first preset that lies ahead.
    pub target: Option<f64>,
    pub with_clicks: bool,
    /// The route, or the id of a line on why there is none.
    pub outcome: Option<Result<Route, &'static str>>,
    /// Whether the route came from a file, and so is not to be replaced unasked.
    pub is_loaded: bool,
    job: Option<Job>,
}

struct Job {
    thread: Option<JoinHandle<Result<Route, &'static str>>>,
    shared: Arc<Shared>,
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

impl Planner {
    pub fn route(&self) -> Option<&Route> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// From 0 to 1, while planning.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.shared.progress.load(Ordering::Relaxed) as f32 / 1000.0)
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn load(&mut self, route: Route) {
        *self = Self {
            target: route.goal.target,
            with_clicks: route.goal.clicks_per_second > 0.0,
            outcome: Some(Ok(route)),
            is_loaded: true,
            job: None,
        };
    }

    /// Whether the bakery has fallen so far behind the route that its times no longer hold.
    pub fn is_outdated(&self, state: &State) -> bool {
        self.route().filter(|route| !self.is_loaded && !route.goal.is_met(state)).is_some_and(|route| {
            let due = self.upcoming(state).next().map_or(route.completion_time, |step| step.time);
            state.clock > due + GRACE_SECONDS
        })
    }

    /// The route's steps that `state` has not yet made.
    pub fn upcoming<'a>(&'a self, state: &'a State) -> impl Iterator<Item = &'a Step> {
        let (production, economy) = (&state.production, state.production.economy());
        self.route().into_iter().flat_map(|route| &route.steps).filter(move |step| match &step.kind {
            StepKind::Building { name, count, .. } => {
                economy.building(name).is_ok_and(|id| production.count(id) < *count)
            }
            StepKind::Upgrade { name, .. } => economy.upgrade(name).is_ok_and(|id| !production.owns(id)),
            StepKind::LevelUp { name, level } => economy.building(name).is_ok_and(|id| production.level(id) < *level),
            StepKind::Harvest { number } => state.lumps_ripened() < *number,
        })
    }
}

fn start(
    _: On<Plan>,
    mut planner: ResMut<Planner>,
    (mine, content, time, launch): (Res<Adventure>, Res<ActiveContent>, Res<Time<Real>>, Res<Launch>),
) {
    let (economy, bakery, seed) = (content.economy().clone(), mine.bakery(&content, &time), launch.seed.unwrap_or(0));
    let (baked, is_still) = (bakery.state(&economy).baked, bakery.state(&economy).production.rates().passive == 0.0);
    let preset = economy.goals.iter().copied().find(|goal| *goal > baked).unwrap_or(10.0 * baked.max(100.0));
    let target = planner.target.filter(|target| *target > baked).unwrap_or(preset);
    planner.target = Some(target);
    // With no buildings, only clicks can start anything.
    planner.with_clicks |= is_still;
    let goal = Goal {
        clicks_per_second: if planner.with_clicks { CLICKS_PER_SECOND } else { 0.0 },
        ..Goal::from_bakery(&economy, &bakery, target)
    };
    let shared = Arc::new(Shared::default());
    let (watched, began, is_lockstep, mut reports) = (shared.clone(), Instant::now(), launch.is_lockstep, 0.0);
    let watch = move |progress| {
        reports += f32::from(matches!(progress, Progress::Improving { .. }));
        let spent = if is_lockstep { reports / LOCKSTEP_REPORTS } else { began.elapsed().div_duration_f32(THINKING) };
        let done = if let Progress::Drafting { fraction } = progress {
            DRAFT_SHARE * fraction as f32
        } else {
            DRAFT_SHARE.lerp(1.0, spent.min(1.0))
        };
        watched.progress.store((1000.0 * done) as u32, Ordering::Relaxed);
        match watched.is_cancelled.load(Ordering::Relaxed) {
            true => Signal::Cancel,
            false if spent >= 1.0 => Signal::Enough,
            false => Signal::Continue,
        }
    };
    // A goal from the panel lies ahead and has something baking, so it can only be out of reach.
    let work = move || planner::plan(&economy, &goal, Strategy::Search { seed }, watch).map_err(|_| "route-too-far");
    match thread::Builder::new().name("planner".into()).spawn(work) {
        Ok(thread) => planner.job = Some(Job { thread: Some(thread), shared }),
        Err(error) => {
            warn!("The planner's thread could not start: {error}");
            planner.outcome = Some(Err("route-no-planner"));
        }
    }
}

fn collect(mut planner: ResMut<Planner>, launch: Res<Launch>) {
    let Some(job) = &mut planner.job else { return };
    if let Some(thread) = job.thread.take_if(|thread| launch.is_lockstep || thread.is_finished()) {
        (planner.outcome, planner.is_loaded, planner.job) = (thread.join().ok(), false, None);
    }
}
