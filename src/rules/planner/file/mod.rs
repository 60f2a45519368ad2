//! Routes as JSON files.
//!
//! Only a file's goal and moves are taken from it. They are played again, and whatever else it says must agree.

mod claims;
mod format;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use self::format::{ChainFile, Outward, RouteFile, StepRecord, StepType};
use super::goal::{building_called, upgrade_called};
use super::route::Recorder;
use super::{Goal, GoalError, Illegal, Route};
use crate::rules::bakery::{Action, BakeryRefusal, Economy, MAX_MOVES};

/// The largest route file. One that lasts through every lump allowed takes about half of this.
pub(crate) const MAX_ROUTE_BYTES: u64 = 128 << 20;

/// Why a file is not a route.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum RouteError {
    #[error("A route file can be at most {} MiB.", MAX_ROUTE_BYTES >> 20)]
    TooLarge,
    #[error("This is not a route file: {0}")]
    Malformed(String),
    #[error(transparent)]
    Goal(#[from] GoalError),
    #[error("Step {order}: {problem}")]
    Step { order: usize, problem: String },
    #[error("Step {order}: {problem}")]
    Stale { order: usize, problem: String },
    #[error(transparent)]
    Unfinished(#[from] Illegal),
    #[error("{0}")]
    WrongTime(String),
    #[error("Leg {0}: {1}")]
    Leg(usize, Box<Self>),
}

impl RouteError {
    /// Whether [`Figures::Retime`] would get past it.
    pub(crate) fn is_stale(&self) -> bool {
        match self {
            Self::Stale { .. } | Self::WrongTime(_) => true,
            Self::Leg(_, error) => error.is_stale(),
            _ => false,
        }
    }
}

/// What to make of a file's times, prices and counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Figures {
    Check,
    /// Ignore them, and leave out the last moves if the target now comes before them.
    Retime,
}

/// A route, or the legs of a chain.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reading {
    pub(crate) legs: Vec<Route>,
    /// The moves that [`Figures::Retime`] left out.
    pub(crate) left_out: usize,
}

impl Route {
    /// Reads and checks a route file. It needs only its goal, and each move's type and name.
    #[cfg(test)]
    pub(crate) fn from_json(economy: &Economy, text: &str) -> Result<Self, RouteError> {
        Ok(replay(economy, parse(text)?, Figures::Check)?.0)
    }

    /// Reads a route file or a chain. Each later leg starts where the one before ends, whatever start it gives.
    pub(crate) fn read_legs(economy: &Economy, text: &str, figures: Figures) -> Result<Reading, RouteError> {
        if !matches!(parse(text), Ok(Outward { goal: None, legs: Some(_) })) {
            let (route, left_out) = replay(economy, parse(text)?, figures)?;
            return Ok(Reading { legs: vec![route], left_out });
        }
        let chain: ChainFile = parse(text)?;
        let mut reading = Reading { legs: Vec::new(), left_out: 0 };
        for (number, mut file) in (1..).zip(chain.legs) {
            if let Some(previous) = reading.legs.last() {
                file.goal = file.goal.after(previous);
            }
            let (leg, left_out) =
                replay(economy, file, figures).map_err(|error| RouteError::Leg(number, error.into()))?;
            reading.legs.push(leg);
            reading.left_out += left_out;
        }
        let claimed = chain.completion_time.filter(|_| figures == Figures::Check);
        claims::number("completionTime", claimed, reading.legs.last().map(|leg| leg.completion_time))
            .map_err(RouteError::WrongTime)?;
        Ok(reading)
    }

    /// The file of one route, or of the legs of a chain.
    #[cfg(feature = "client")]
    pub(crate) fn legs_to_json(legs: &[Self]) -> String {
        match legs {
            [only] => only.to_json(),
            _ => format!("{{\"legs\":[{}]}}", legs.iter().map(Self::to_json).collect::<Vec<_>>().join(",")),
        }
    }

    /// The route file, with every field of every step.
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a route has only text for keys")
    }
}

impl Goal {
    /// Reads what a route file has as its `goal`.
    pub(crate) fn from_json(text: &str) -> Result<Self, String> {
        serde_json::from_str(text).map_err(|error| brief(&error))
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = (1..).zip(&self.steps).map(|(order, step)| StepRecord::new(order, step)).collect();
        RouteFile { goal: self.goal.clone(), completion_time: Some(self.completion_time), steps }.serialize(serializer)
    }
}

fn parse<File: DeserializeOwned>(text: &str) -> Result<File, RouteError> {
    if text.len() as u64 > MAX_ROUTE_BYTES {
        return Err(RouteError::TooLarge);
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    serde_json::from_str(text).map_err(|error| RouteError::Malformed(brief(&error)))
}

/// The route, and how many moves were left out.
fn replay(economy: &Economy, file: RouteFile, figures: Figures) -> Result<(Route, usize), RouteError> {
    let mut recorder = Recorder::new(file.goal.begin(economy)?);
    let moves: Vec<_> = (1..).zip(&file.steps).filter(|(_, step)| step.kind != StepType::SugarLumpHarvest).collect();
    let mut left_out = 0;
    for (index, &(order, step)) in moves.iter().enumerate() {
        let refuse = |problem| RouteError::Step { order, problem };
        if index == MAX_MOVES {
            return Err(refuse(BakeryRefusal::RouteTooLong.to_string()));
        }
        match recorder.make(action(economy, step).map_err(refuse)?) {
            Ok(()) => {}
            Err(Illegal::PastTarget) if figures == Figures::Retime => {
                left_out = moves.len() - index;
                break;
            }
            Err(late @ Illegal::PastTarget) => return Err(RouteError::Stale { order, problem: late.to_string() }),
            Err(illegal) => return Err(refuse(illegal.to_string())),
        }
    }
    let route = recorder.finish(file.goal)?;
    if figures == Figures::Check {
        claims::check_steps(&file.steps, &route.steps)?;
        claims::number("completionTime", file.completion_time, Some(route.completion_time))
            .map_err(RouteError::WrongTime)?;
    }
    Ok((route, left_out))
}

/// The move of a step that is no harvest.
fn action(economy: &Economy, step: &StepRecord) -> Result<Action, String> {
    if step.kind == StepType::UpgradePurchase {
        let name = step.upgrade_name.as_deref().ok_or("It has no upgradeName.")?;
        return upgrade_called(economy, name).map(Action::Upgrade).map_err(|unknown| unknown.to_string());
    }
    let name = step.building_name.as_deref().ok_or("It has no buildingName.")?;
    let id = building_called(economy, name).map_err(|unknown| unknown.to_string())?;
    Ok(if step.kind == StepType::BuildingLevelUpgrade { Action::Level(id) } else { Action::Build(id) })
}

/// The parser quotes what it did not expect, which may be most of the file.
pub(super) fn brief(error: &serde_json::Error) -> String {
    const MAX_CHARS: usize = 300;
    let message = error.to_string();
    match message.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}… at line {} column {}", &message[..end], error.line(), error.column()),
        None => message,
    }
}
