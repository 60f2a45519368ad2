//! Achievements and goals.

use serde::Deserialize;

use super::Stat;
use super::section::*;

/// An achievement or a goal: it is met when `stat` has come to `reach`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Milestone {
    pub name: String,
    /// `{bakery}`, `{hero}` and the names of the other key bindings stand for the player's own keys.
    pub about: String,
    pub sprite: String,
    /// The heading that an achievement is listed under.
    #[serde(default)]
    pub category: String,
    pub stat: Stat,
    /// At least 1.
    pub reach: u64,
}

pub(super) const SECTION: Section = Section {
    limits: &[("achievements|goals", Count(0, MANY)), ("achievements|goals.*.reach", Between(1.0, u64::MAX as f64))],
    references: &[("achievements|goals.*.sprite", SPRITE)],
    texts: &[
        ("achievements.*.category", Naming::Heading("achievement-category")),
        ("achievements|goals.*.name|about", Naming::Path),
    ],
    ..Section::EMPTY
};
