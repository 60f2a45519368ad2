//! How the blacksmith and the Haven are found.

use serde::Deserialize;

use super::clock::TICK;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Discovery {
    /// The rank from which it can be found.
    pub rank: u32,
    /// The probability each tick at that rank, from 0 to 1, and what each further rank adds.
    pub chance: f64,
    pub per_rank: f64,
}

impl Discovery {
    /// The probability this tick. Nothing is found while `busy` with an activity, such as a race.
    pub fn chance_at(&self, rank: u32, busy: bool) -> f64 {
        match rank.checked_sub(self.rank) {
            Some(above) if !busy => (self.chance + self.per_rank * f64::from(above)).clamp(0.0, 1.0),
            _ => 0.0,
        }
    }

    /// The mean seconds of play until it is found, if it can be at this rank.
    pub fn expected_wait(&self, rank: u32) -> Option<f64> {
        Some(TICK / self.chance_at(rank, false)).filter(|seconds| seconds.is_finite())
    }
}
