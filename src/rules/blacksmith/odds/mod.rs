//! What enhancing really costs, worked out from the table rather than sampled.

mod bare;
mod heated;

use self::bare::Bare;
use self::heated::Heated;
use super::{Blacksmith, Step};

/// A budget that meets a probability exactly must not lose to rounding.
const ROUNDING: f64 = 1e-12;

/// The cost in ranks of taking a slot from one level until it first reaches another, retrying after each failure.
#[derive(Debug, Clone)]
pub(crate) struct Odds {
    /// None if the target may never be reached.
    pub mean: Option<f64>,
    spread: Spread,
}

#[derive(Debug, Clone)]
enum Spread {
    Bare(Bare),
    Heated(Heated),
}

impl Odds {
    /// By ordinary strikes alone. None if the table has no level `to`.
    pub fn new(table: &Blacksmith, from: u8, to: u8) -> Option<Self> {
        let (steps, from) = (steps_to(table, to)?, usize::from(from.min(to)));
        Some(Self { mean: bare::mean(&steps, from), spread: Spread::Bare(Bare::new(&steps, from)) })
    }

    /// For a slot that holds `heat`, and is struck ordinarily until its heat covers every risky level up to `to`, and
    /// surely from then on. None if the table has no level `to`.
    pub fn with_heat(table: &Blacksmith, from: u8, to: u8, heat: u32) -> Option<Self> {
        let steps = steps_to(table, to)?;
        let covers: Vec<u32> = (0..=to).map(|level| table.heat_to_cover(level, to)).collect();
        let heated = Heated::new(&steps, &covers, from.min(to).into(), heat);
        Some(Self { mean: Some(heated.mean), spread: Spread::Heated(heated) })
    }

    pub fn chance(&self, budget: u64) -> f64 {
        match &self.spread {
            Spread::Bare(bare) => bare.chance(budget),
            Spread::Heated(heated) => heated.chance(budget),
        }
    }

    /// The smallest budget that suffices with at least `probability`, if any that can be counted does.
    pub fn percentile(&self, probability: f64) -> Option<u64> {
        match &self.spread {
            Spread::Bare(bare) => bare.percentile(probability, self.mean.is_some()),
            Spread::Heated(heated) => heated.percentile(probability),
        }
    }
}

/// By the level that each starts from.
fn steps_to(table: &Blacksmith, to: u8) -> Option<Vec<Step>> {
    (0..to).map(|level| table.step_from(level).copied()).collect()
}
