//! What fishing, racing and gardening pay. It rises with the hero's stage, so that they stay worth an hour of fighting.

use serde::Deserialize;

use super::catalog::Catalog;
use super::catalog::section::*;
use super::hero::Hero;
use super::wallet;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PastimeRules {
    /// The bounty at which prices are paid as they are written.
    pub par_bounty: f64,
    /// What each best rank adds to them, up to `most_ranks`.
    pub rank_percent: f64,
    pub most_ranks: u32,
    /// The points that a lap pays for each second of its race's gold time: with no medal, bronze, silver and gold.
    pub lap_pay: Vec<f64>,
}

pub(super) const SECTION: Section = Section {
    limits: &[("pastimes.par_bounty", AT_LEAST_ONE), ("pastimes.lap_pay", Count(4, 4)), ("pastimes.**", FIGURE)],
    ..Section::EMPTY
};

/// The factor on a pastime's written prices for one hero; at least 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PayRate(f64);

impl PayRate {
    pub fn of(hero: &Hero, catalog: &Catalog) -> Self {
        let rules = &catalog.pastimes;
        let ranks = f64::from(hero.best().min(rules.most_ranks));
        Self((hero.bounty(catalog) / rules.par_bounty).max(1.0) * (1.0 + ranks * rules.rank_percent / 100.0))
    }

    /// What is really paid for a written price.
    pub fn pay(self, price: impl Into<f64>) -> u32 {
        wallet::prize((price.into() * self.0).round())
    }
}
