//! A bot that plays a fresh world through the real server on a fast clock, to measure the game's pace.
//!
//! `seat` is the bot's connection and clock, `view` what it has been told, and `report` what is noted on the way.
//! `bot` decides what to do, and `hops` finds the keys that take it there.

mod bot;
pub(crate) mod hops;
mod report;
mod seat;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use self::bot::Bot;
pub(crate) use self::report::{Landmark, Report};
use self::seat::{Halt, Seat};
use crate::content::Content;
use crate::rules::blacksmith::Enhancement;
use crate::server::ServerError;

/// Ten times the length of the base game.
pub(crate) const MAX_HOURS: f64 = 400.0;
const SECONDS_PER_HOUR: f64 = 3600.0;

/// What to simulate.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Trial {
    pub hours: f64,
    pub seed: u64,
    /// A level that every slot has from the start, and keeps.
    pub enhanced: Option<u8>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SimulateError {
    #[error("--hours must be above 0 and at most {MAX_HOURS}, but is {0:?}")]
    Hours(f64),
    #[error("there is no level +{asked}; the blacksmith's table ends at +{max}")]
    Enhanced { asked: u8, max: u8 },
    #[error("the bot lost its connection: {0}")]
    Link(String),
    #[error(transparent)]
    Server(#[from] ServerError),
}

/// Plays for as long as `trial` says. The same content and trial give the same report.
pub(crate) fn simulate(content: &Arc<Content>, trial: Trial) -> Result<Report, SimulateError> {
    if !(trial.hours > 0.0 && trial.hours <= MAX_HOURS) {
        return Err(SimulateError::Hours(trial.hours));
    }
    let max = content.blacksmith.max_level();
    if let Some(asked) = trial.enhanced.filter(|level| *level > max) {
        return Err(SimulateError::Enhanced { asked, max });
    }
    let mut seat = Seat::open(content, trial.seed, trial.hours * SECONDS_PER_HOUR)?;
    if let Some(level) = trial.enhanced {
        seat.import(Enhancement { levels: [level; 7], highest_level_reached: level, ..Enhancement::default() });
    }
    let Err(halt) = Bot::new(&mut seat, content, trial).play();
    match halt {
        Halt::TimeUp => Ok(seat.into_report()),
        Halt::Link(reason) => Err(SimulateError::Link(reason)),
    }
}
