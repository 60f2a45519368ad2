//! A bot that plays a fresh world through the real server on a fast clock, to measure the game's pace.
//!
//! `seat` is a bot's connection and clock, `view`, `sight` and `affairs` what it has been told,
//! and `report` what is noted on the way.
//! `bot` decides what to do, and `hops` finds the keys that take it there.

mod affairs;
mod bot;
pub(crate) mod hops;
mod report;
mod seat;
mod sight;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use self::bot::Bot;
pub(crate) use self::report::{Landmark, Report};
use self::seat::{Halt, Seat, Table};
use crate::content::Content;
use crate::rules::blacksmith::Enhancement;
use crate::server::ServerError;

/// Ten times the length of the base game.
pub(crate) const MAX_HOURS: f64 = 400.0;
pub(crate) const MAX_PLAYERS: u8 = 8;
pub(crate) const SECONDS_PER_HOUR: f64 = 3600.0;
/// The time that the bot is left to finish its errand before a stint, and its last round of that.
const GRACE_SECONDS: f64 = SECONDS_PER_HOUR;

/// What to simulate.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Trial {
    pub hours: f64,
    pub seed: u64,
    /// A level that every slot has from the start, and keeps.
    pub enhanced: Option<u8>,
    pub style: Style,
    /// At least 1. The report is the first one's.
    pub players: u8,
    /// What follows the `hours`.
    pub stint: Option<Stint>,
}

impl Trial {
    fn seconds(self) -> f64 {
        self.hours * SECONDS_PER_HOUR
    }
}

/// A stretch of one pastime and nothing else, to measure what it pays.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stint {
    pub pastime: Pastime,
    pub seconds: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Pastime {
    Fighting,
    Fishing,
    Racing,
    Gardening,
}

/// How the bots fight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Style {
    /// Never touches a key in a fight
    #[default]
    Idle,
    /// Stomps, dodges and uses skills
    Active,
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
    let overtime = trial.stint.map_or(0.0, |stint| stint.seconds + GRACE_SECONDS);
    let table = Table::open(content, trial.seed, trial.seconds() + overtime)?;
    let mut seats: Vec<_> = (0..trial.players.max(1)).map(|number| Seat::take(&table, number.into())).collect();
    if let Some(level) = trial.enhanced {
        let enhancement = Enhancement { levels: [level; 7], highest_level_reached: level, ..Enhancement::default() };
        seats.iter_mut().for_each(|seat| seat.import(enhancement.clone()));
    }
    let bots = seats.iter_mut().enumerate().map(|(number, seat)| Bot::new(seat, content, number, trial).play());
    for Err(halt) in table.play(bots) {
        if let Halt::Link(reason) = halt {
            return Err(SimulateError::Link(reason));
        }
    }
    Ok(seats.swap_remove(0).into_report())
}
