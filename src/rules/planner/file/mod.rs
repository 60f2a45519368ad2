//! Routes as JSON files.
//!
//! Only a file's goal and moves are taken from it. They are played again, and whatever else it says must agree.

mod claims;
mod format;

use serde::{Serialize, Serializer};

use self::format::{RouteFile, StepRecord, StepType};
use super::route::Recorder;
use super::{GoalError, Illegal, Route};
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
    #[error(transparent)]
    Unfinished(#[from] Illegal),
    #[error("{0}")]
    WrongTime(String),
}

impl Route {
    /// Reads and checks a route file. It needs only its goal, its completion time and each move's type and name.
    pub(crate) fn from_json(economy: &Economy, text: &str) -> Result<Self, RouteError> {
        if text.len() as u64 > MAX_ROUTE_BYTES {
            return Err(RouteError::TooLarge);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let file: RouteFile = serde_json::from_str(text).map_err(|error| RouteError::Malformed(brief(&error)))?;
        let mut recorder = Recorder::new(file.goal.begin(economy)?);
        let moves = (1..).zip(&file.steps).filter(|(_, step)| step.kind != StepType::SugarLumpHarvest);
        for (index, (order, step)) in moves.enumerate() {
            let refuse = |problem| RouteError::Step { order, problem };
            if index == MAX_MOVES {
                return Err(refuse(BakeryRefusal::RouteTooLong.to_string()));
            }
            play(economy, &mut recorder, step).map_err(refuse)?;
        }
        let route = recorder.finish(file.goal)?;
        claims::check_steps(&file.steps, &route.steps)?;
        claims::number("completionTime", Some(file.completion_time), Some(route.completion_time))
            .map_err(RouteError::WrongTime)?;
        Ok(route)
    }

    /// The route file, with every field of every step.
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a route has only text for keys")
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps = (1..).zip(&self.steps).map(|(order, step)| StepRecord::new(order, step)).collect();
        RouteFile { goal: self.goal.clone(), completion_time: self.completion_time, steps }.serialize(serializer)
    }
}

fn play(economy: &Economy, recorder: &mut Recorder, step: &StepRecord) -> Result<(), String> {
    let building = || step.building_name.as_deref().map(|name| economy.building(name)).ok_or("It has no buildingName.");
    let action = match step.kind {
        StepType::BuildingPurchase => building()?.map(Action::Build),
        StepType::BuildingLevelUpgrade => building()?.map(Action::Level),
        StepType::UpgradePurchase => {
            economy.upgrade(step.upgrade_name.as_deref().ok_or("It has no upgradeName.")?).map(Action::Upgrade)
        }
        StepType::SugarLumpHarvest => return Ok(()),
    };
    action.map_err(Illegal::from).and_then(|action| recorder.make(action)).map_err(|illegal| illegal.to_string())
}

/// The parser quotes what it did not expect, which may be most of the file.
fn brief(error: &serde_json::Error) -> String {
    const MAX_CHARS: usize = 300;
    let message = error.to_string();
    match message.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}… at line {} column {}", &message[..end], error.line(), error.column()),
        None => message,
    }
}
