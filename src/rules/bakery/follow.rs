//! Following a route: a live bakery makes each move as soon as it can pay for it.

use std::collections::VecDeque;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::live::wait_until;
use super::{Action, Bakery, BakeryEvent, BakeryRefusal, BuildingId, Economy, MAX_COOKIES, MAX_MOVES, State};
use crate::rules::numbers::spoken;

/// One move of a followed route. It names its outcome, so one that the player has made by hand is passed over.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    /// Own this many of a building.
    Build(String, u32),
    Upgrade(String),
    /// Have a building at this level.
    Level(String, u32),
    /// Have baked this many cookies in all. A planned route ends with its goal.
    Reach(f64),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Build(name, count) => write!(f, "Buy {name} #{count}"),
            Self::Upgrade(name) => write!(f, "Buy {name}"),
            Self::Level(name, level) => write!(f, "{name} level {} → {level}", level.saturating_sub(1)),
            Self::Reach(total) => write!(f, "Reach {} cookies", spoken(*total)),
        }
    }
}

#[cfg(feature = "client")]
impl Move {
    /// What it asks of `state` next: nothing if it is made, or is only a matter of waiting.
    pub(crate) fn next_action(&self, state: &State) -> Result<Option<Action>, BakeryRefusal> {
        Ok(if let Task::Make(action) = next_task(state, self)? { Some(action) } else { None })
    }
}

/// The moves still to make.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Following {
    moves: VecDeque<Move>,
    /// How many more a summary has left out.
    omitted: usize,
}

impl Following {
    pub(super) fn summary(&self) -> Self {
        Self { moves: self.moves.front().cloned().into_iter().collect(), omitted: self.len().saturating_sub(1) }
    }

    fn len(&self) -> usize {
        self.moves.len().saturating_add(self.omitted)
    }

    /// The building that the route will spend its next lumps on.
    pub(super) fn next_level(&self, state: &State) -> Option<BuildingId> {
        self.moves.iter().find_map(|step| match next_task(state, step) {
            Ok(Task::Make(Action::Level(building))) => Some(building),
            _ => None,
        })
    }
}

/// What a move still asks for.
enum Task {
    Done,
    Make(Action),
    Reach(f64),
}

fn next_task(state: &State, step: &Move) -> Result<Task, BakeryRefusal> {
    let (production, economy) = (&state.production, state.production.economy());
    let (done, task) = match step {
        Move::Build(name, count) => {
            let id = economy.building(name)?;
            (production.count(id) >= *count, Task::Make(Action::Build(id)))
        }
        Move::Upgrade(name) => {
            let id = economy.upgrade(name)?;
            (production.owns(id), Task::Make(Action::Upgrade(id)))
        }
        Move::Level(name, level) => {
            let id = economy.building(name)?;
            (production.level(id) >= *level, Task::Make(Action::Level(id)))
        }
        Move::Reach(total) if (0.0..=MAX_COOKIES).contains(total) => (state.baked >= *total, Task::Reach(*total)),
        Move::Reach(_) => return Err(BakeryRefusal::ImpossibleGoal),
    };
    Ok(if done { Task::Done } else { task })
}

impl Bakery {
    /// Follows `moves` from now on, in place of any earlier route, and makes those that are due at once.
    pub(crate) fn follow(&mut self, economy: &Economy, moves: Vec<Move>) -> Result<Vec<BakeryEvent>, BakeryRefusal> {
        if moves.len() > MAX_MOVES {
            return Err(BakeryRefusal::RouteTooLong);
        }
        let state = self.state(economy);
        let mut pending = VecDeque::new();
        for step in moves {
            if !matches!(next_task(&state, &step)?, Task::Done) {
                pending.push_back(step);
            }
        }
        let finished = pending.is_empty();
        self.route = Following { moves: pending, omitted: 0 };
        Ok(if finished { vec![BakeryEvent::RouteFinished { at: state.clock }] } else { self.advance(economy, 0.0) })
    }

    pub(crate) fn stop_following(&mut self) {
        self.route = Following::default();
    }

    /// The move that the bakery is saving up for, if it follows a route.
    pub(crate) fn next_move(&self) -> Option<&Move> {
        self.route.moves.front()
    }

    /// The moves still to make, as far as this copy has them.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.route.moves.iter().cloned().collect()
    }

    /// Whether the moves still to make are the last of `route`.
    pub(crate) fn follows_end_of(&self, route: &[Move]) -> bool {
        let made = route.len().checked_sub(self.route.moves.len());
        made.is_some_and(|made| self.route.moves.iter().eq(&route[made..]))
    }

    /// Puts back the moves that [`Bakery::summary`] left out, which are the last of `route`.
    pub(crate) fn resume(&mut self, route: &[Move]) {
        let omitted = std::mem::take(&mut self.route.omitted);
        self.route.moves.extend(route[route.len().saturating_sub(omitted)..].iter().cloned());
    }

    pub(crate) fn moves_left(&self) -> usize {
        self.route.len()
    }

    /// Runs the clock from one move to the next, for as long as they fall due by `until`.
    pub(super) fn make_due_moves(&mut self, state: &mut State, until: f64, events: &mut Vec<BakeryEvent>) {
        let mut purchases = 0;
        let mut ending = None;
        while let Some(step) = self.route.moves.front() {
            let outcome = match next_task(state, step) {
                Ok(Task::Done) => {
                    self.route.moves.pop_front();
                    ending = (self.route.len() == 0).then_some(BakeryEvent::RouteFinished { at: state.clock });
                    continue;
                }
                Ok(Task::Reach(total)) => Ok(reach(state, total, until, events)),
                Ok(Task::Make(action)) => self.make_when_due(state, action, until, events).inspect(|&made| {
                    purchases += u32::from(made && !matches!(action, Action::Level(_)));
                }),
                Err(refusal) => Err(refusal),
            };
            match outcome {
                Ok(true) => {}
                Ok(false) => break,
                Err(refusal) => {
                    self.stop_following();
                    ending = Some(BakeryEvent::route_stopped(refusal));
                }
            }
        }
        events.extend((purchases > 0).then_some(BakeryEvent::RouteBought { purchases }));
        events.extend(ending);
    }

    /// Waits for `action` to be affordable and makes it. False if that is after `until`.
    fn make_when_due(
        &mut self,
        state: &mut State,
        action: Action,
        until: f64,
        events: &mut Vec<BakeryEvent>,
    ) -> Result<bool, BakeryRefusal> {
        state.permit(action)?;
        let price = state.production.price(action);
        let due = match action {
            Action::Level(building) => {
                if state.unlock_time.is_none() {
                    reach(state, state.production.economy().lumps.unlock_at, until, events);
                }
                state.level_ready_at(building).map(|time| time.max(state.clock))
            }
            _ => state.seconds_until_affordable(price).map(|seconds| state.clock + seconds),
        };
        let Some(due) = due.filter(|&due| due <= until) else { return Ok(false) };
        wait_until(state, due, events);
        // Rounding may have left the bank a crumb short.
        state.bank = state.bank.max(price);
        self.make(state, action, events).map(|()| true)
    }
}

/// Waits until `total` cookies have been baked. False if that is after `until`.
fn reach(state: &mut State, total: f64, until: f64, events: &mut Vec<BakeryEvent>) -> bool {
    let due = state.seconds_to_bake(total - state.baked).map(|seconds| state.clock + seconds);
    let Some(due) = due.filter(|&due| due <= until) else { return false };
    wait_until(state, due, events);
    // Rounding may have left the total a crumb short, and lumps may unlock on that crumb.
    state.baked = state.baked.max(total);
    wait_until(state, due, events);
    true
}
