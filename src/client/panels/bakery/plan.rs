//! What the player has asked the planner for, and the best answer so far.

use super::job::{Failure, Job, Outcome};
use crate::client::Launch;
use crate::client::prelude::*;
use crate::rules::bakery::{Move, State};
use crate::rules::planner::{Goal, Illegal, PlanError, Route};

/// A route whose finish has moved by this many seconds is planned again.
const DRIFT_SECONDS: f64 = 0.5;
/// Clicks and purchases come in bunches, so planning waits this long after the first.
const SETTLING_SECONDS: f64 = 2.0;

/// Whose bakery a plan begins with.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Start {
    /// The player's, as it stands whenever it is planned.
    #[default]
    Mine,
    /// The one that its first goal describes.
    Other,
    /// The same, taken from a save.
    Save,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Aim {
    pub name: Option<String>,
    /// A chain, if there are several.
    pub goals: Vec<Goal>,
    pub start: Start,
    /// The seconds that CookieRouter takes for each goal. These goals then have each a start of their own.
    pub rivals: Vec<f64>,
}

#[derive(Default)]
pub(super) struct Plan {
    pub aim: Aim,
    /// As they were planned or loaded.
    pub legs: Vec<Route>,
    pub failure: Option<Failure>,
    /// What the player's bakery would do if it were left to itself, for a plan that is meant that way.
    unattended: Option<Unattended>,
    job: Option<Job>,
    /// When it is to be planned, in the client's seconds.
    due: Option<f64>,
}

#[derive(Default)]
struct Unattended {
    moves: Vec<Move>,
    /// Those moves, from the bakery as it was last seen.
    timed: Option<Route>,
    /// Their finish when they were chosen.
    promised: Option<f64>,
}

impl Plan {
    pub fn new(aim: Aim) -> Self {
        let is_idle = |goal: &Goal| goal.clicks_per_second == 0.0;
        let unattended = (aim.start == Start::Mine && aim.goals.iter().all(is_idle)).then(Unattended::default);
        Self { aim, unattended, due: Some(0.0), ..default() }
    }

    pub fn loaded(legs: Vec<Route>) -> Self {
        let goals = legs.iter().map(|leg| leg.goal.clone()).collect();
        Self { aim: Aim { goals, start: Start::Other, ..default() }, legs, ..default() }
    }

    /// One that the bakery was following before the player came. Without `goals` it is kept to as it is.
    pub fn resumed(reply::FollowedRoute { moves, mut goals }: reply::FollowedRoute) -> Self {
        let start = if goals.is_empty() { Start::Other } else { Start::Mine };
        if let (Start::Other, Some(&Move::Reach(total))) = (start, moves.last()) {
            goals.push(Goal::new(total));
        }
        let unattended = Some(Unattended { moves, ..default() });
        Self { aim: Aim { goals, start, ..default() }, unattended, ..default() }
    }

    /// Makes it a plan for the player's bakery left to itself. One of theirs that counted on clicks is planned anew.
    pub fn leave_unattended(&mut self, leg: usize) {
        if self.aim.start == Start::Mine {
            if self.unattended.is_none() {
                let goals = self.aim.goals.iter().cloned().map(Goal::unattended).collect();
                *self = Self::new(Aim { goals, ..self.aim.clone() });
            }
        } else if self.unattended.is_none() {
            if !std::mem::take(&mut self.aim.rivals).is_empty() {
                self.legs = self.legs.get(leg).cloned().into_iter().collect();
                self.aim.goals = self.legs.iter().map(|leg| leg.goal.clone()).collect();
            }
            self.unattended = Some(Unattended { moves: moves_of(&self.legs), ..default() });
        }
    }

    pub fn is_unattended(&self) -> bool {
        self.unattended.is_some()
    }

    /// What a bakery that follows it is given.
    pub fn moves(&self) -> &[Move] {
        self.unattended.as_ref().map_or(&[], |unattended| &unattended.moves)
    }

    /// The route to show. Left unattended, a chain is one route.
    pub fn route(&self, leg: usize) -> Option<&Route> {
        self.unattended.as_ref().map_or(self.legs.get(leg), |unattended| unattended.timed.as_ref())
    }

    /// What goes into a file: a whole chain, but of goals with starts of their own only the one in view.
    pub fn saved_legs(&self, leg: usize) -> &[Route] {
        if self.aim.rivals.is_empty() { &self.legs } else { self.legs.get(leg..=leg).unwrap_or_default() }
    }

    pub fn goal(&self, leg: usize) -> Option<&Goal> {
        if self.is_unattended() { self.aim.goals.last() } else { self.aim.goals.get(leg) }
    }

    /// From 0 to 1, while planning.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::progress).or(self.due.filter(|_| self.failure.is_none()).map(|_| 0.0))
    }

    /// Has it planned again soon, if it is for the player's bakery.
    pub fn upset(&mut self, now: f64) {
        if self.aim.start == Start::Mine {
            self.due.get_or_insert(now + SETTLING_SECONDS);
        }
    }

    /// Leaves time for something that the player has just asked of the server.
    pub fn put_off(&mut self, now: f64) {
        self.due = Some(now + SETTLING_SECONDS / 4.0);
    }

    /// Times the moves from `state`, if the plan is unattended.
    pub fn retime(&mut self, state: &State) {
        let Some(unattended) = self.unattended.as_mut().filter(|it| !it.moves.is_empty()) else { return };
        let timed = Route::unattended(state, &unattended.moves);
        self.failure = timed.as_ref().err().cloned().map(Failure::Refused);
        unattended.timed = timed.ok();
    }

    /// Takes in the server's word on the bakery, which comes whenever anything but time has happened.
    pub fn hear(&mut self, state: &State, now: f64) {
        self.retime(state);
        let is_stuck = self.failure == Some(Failure::Refused(PlanError::Unreachable(Illegal::NothingBaking)));
        let has_changed = match &mut self.unattended {
            Some(Unattended { timed: Some(timed), promised, .. }) => {
                (timed.completion_time - *promised.get_or_insert(timed.completion_time)).abs() > DRIFT_SECONDS
            }
            Some(Unattended { moves, .. }) => is_stuck || !moves.is_empty(),
            None => self.failure.is_none(),
        };
        if has_changed {
            self.upset(now);
        }
    }

    /// The moves have gone to the server, whose answer will say when they finish.
    pub fn await_promise(&mut self) {
        self.unattended.iter_mut().for_each(|unattended| unattended.promised = None);
    }

    /// Whether [`Self::work`] has anything to do.
    pub fn has_work(&self, now: f64) -> bool {
        self.job.as_ref().map_or(self.due.is_some_and(|due| due <= now), Job::is_over)
    }

    /// Starts the planning, or takes its answer. Returns whether that has changed [`Self::moves`].
    pub fn work(&mut self, state: &State, launch: &Launch) -> bool {
        if let Some(job) = self.job.take() {
            return self.adopt(job.outcome(), state);
        }
        let mut goals = self.aim.goals.clone();
        if let (Start::Mine, Some(first)) = (self.aim.start, goals.first_mut()) {
            *first = first.clone().starting_at(state);
        }
        self.job = Some(Job::start(state.production.economy(), goals, self.aim.rivals.is_empty(), launch));
        self.due = None;
        false
    }

    fn adopt(&mut self, Outcome { legs, failure }: Outcome, state: &State) -> bool {
        (self.legs, self.failure) = (legs, failure);
        let Some(unattended) = self.unattended.as_mut().filter(|_| self.failure.is_none()) else { return false };
        let moves = moves_of(&self.legs);
        let timed = Route::unattended(state, &moves).ok();
        let finish = |timed: &Option<Route>| timed.as_ref().map_or(f64::INFINITY, |route| route.completion_time);
        // A search is not always as lucky as the last one.
        let is_better = unattended.timed.is_none() || finish(&timed) < finish(&unattended.timed);
        if is_better {
            (unattended.moves, unattended.timed) = (moves, timed);
        }
        unattended.promised = unattended.timed.as_ref().map(|route| route.completion_time);
        is_better
    }
}

/// Never none, which would tell a bakery to stop following and not that it has arrived.
fn moves_of(legs: &[Route]) -> Vec<Move> {
    let moves: Vec<_> = legs.iter().flat_map(Route::moves).collect();
    if moves.is_empty() { vec![Move::Reach(0.0)] } else { moves }
}
