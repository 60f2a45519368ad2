//! Callings, and the skills that each brings.

use serde::Deserialize;

use super::{Attribute, Hero};
use crate::rules::catalog::Catalog;
use crate::rules::catalog::section::*;

pub(crate) const SKILL_SLOTS: usize = 3;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Calling {
    pub name: String,
    pub about: String,
    /// The sprite in the slime's hand, and that of what it throws.
    pub weapon: String,
    #[serde(default)]
    pub shot: Option<String>,
    /// How far its ordinary blows carry, from a monster's side.
    pub reach: f32,
    /// What levels and gear have added to these attributes counts `favour_percent` more.
    pub favours: Vec<Attribute>,
    pub favour_percent: f64,
    /// Exactly three.
    pub skills: Vec<String>,
}

/// It does all that it names.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Skill {
    pub name: String,
    pub about: String,
    pub sprite: String,
    pub particles: String,
    /// Seconds.
    pub cooldown: f64,
    /// To monsters' sides, and to friends.
    pub reach: f32,
    /// It strikes this many of the nearest monsters, each for `power` ordinary blows.
    #[serde(default)]
    pub targets: usize,
    #[serde(default)]
    pub power: f64,
    /// Seconds for which those do nothing. A boss shrugs it off.
    #[serde(default)]
    pub daze: f64,
    /// Those take more damage, from everyone.
    #[serde(default)]
    pub mark: Option<Spell>,
    /// The hero and its friends take less damage, deal more, or get back this percentage of their health.
    #[serde(default)]
    pub guard: Option<Spell>,
    #[serde(default)]
    pub cheer: Option<Spell>,
    #[serde(default)]
    pub mend: f64,
}

/// A percentage that lasts a while.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spell {
    pub percent: f64,
    pub seconds: f64,
}

impl Spell {
    /// Its percentage as a fraction, or 0 once it has worn off.
    pub fn share(self) -> f64 {
        if self.seconds > 0.0 { self.percent / 100.0 } else { 0.0 }
    }

    pub fn wear_off(&mut self, seconds: f64) {
        self.seconds = (self.seconds - seconds).max(0.0);
    }

    /// A friend's spell never weakens or shortens one's own.
    pub fn renew(&mut self, other: Option<Self>) {
        if let Some(other) = other {
            *self = Self { percent: other.percent.max(100.0 * self.share()), seconds: other.seconds.max(self.seconds) };
        }
    }
}

impl Skill {
    pub fn helps_friends(&self) -> bool {
        self.guard.is_some() || self.cheer.is_some() || self.mend > 0.0
    }
}

impl Hero {
    /// The one that it chose, or else the first.
    pub fn calling<'a>(&self, catalog: &'a Catalog) -> (&'a String, &'a Calling) {
        let chosen = self.calling.as_ref().and_then(|id| catalog.callings.get_key_value(id));
        chosen.or(catalog.callings.first()).expect("content has at least one calling")
    }

    pub fn skill<'a>(&self, slot: usize, catalog: &'a Catalog) -> Option<(&'a String, &'a Skill)> {
        catalog.skills.get_key_value(self.calling(catalog).1.skills.get(slot)?)
    }
}

pub(in crate::rules) const SECTION: Section = Section {
    limits: &[
        ("callings", Count(1, 12)),
        ("callings.*.skills", Count(SKILL_SLOTS, SKILL_SLOTS)),
        ("callings|skills.*.reach", Between(10.0, 1000.0)),
        ("skills", Count(0, MANY)),
        ("skills.*.cooldown", Between(0.5, 600.0)),
        ("skills.*.targets", Between(0.0, 12.0)),
        ("skills.*.mend", PERCENT),
        ("skills.*.guard.percent", PERCENT),
        ("callings|skills.**", FIGURE),
    ],
    references: &[
        ("callings.*.weapon|shot", SPRITE),
        ("callings.*.skills.*", Entry("skills", "skill")),
        ("skills.*.sprite", SPRITE),
        ("skills.*.particles", Preferably("particles", "particle effect")),
    ],
    texts: &[("callings|skills.*.name|about", Naming::Path)],
    ..Section::EMPTY
};
