//! The blacksmith: its table, a player's progress, and the roll.

mod favour;
mod forge;
mod odds;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub(crate) use self::favour::{Favour, FavourRules};
pub(crate) use self::forge::Forge;
pub(crate) use self::odds::Odds;
use super::catalog::Catalog;
use super::catalog::section::*;
use super::chance::Chance;
use super::discovery::Discovery;
use super::ids::Slot;
use crate::rules::refusal::Refusal;

pub(super) const SECTION: Section = Section {
    limits: &[
        ("blacksmith.discovery.chance|per_rank", FRACTION),
        ("blacksmith.levels", Count(1, 30)),
        ("blacksmith.levels", Keys(1, 30)),
        ("blacksmith.levels.*.chance", PERCENT),
        ("blacksmith.levels.*.price", Between(1.0, 10_000.0)),
        ("blacksmith.heat", Count(1, 30)),
        ("blacksmith.heat", Keys(1, 30)),
        ("blacksmith.heat.*", Between(1.0, 200.0)),
        ("blacksmith.favour.level|monsters", Between(1.0, 10_000.0)),
        ("blacksmith.**", FIGURE),
    ],
    flaws,
    ..Section::EMPTY
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let levels = &catalog.blacksmith.levels;
    let gap = levels.keys().find(|level| **level > 1 && !levels.contains_key(&(**level - 1))).map(|level| {
        let hint = format!("levels count from 1 without a gap, so add level {}", level - 1);
        Flaw::error(&[&"blacksmith", &"levels", level], format!("level {level} has no level before it"), hint)
    });
    let hopeless = levels.iter().filter(|(_, step)| step.chance == 0.0).map(|(level, _)| {
        let message = format!("level {level} can never be reached by luck");
        Flaw::warning(&[&"blacksmith", &"levels", level, &"chance"], message, "give it a chance above 0")
    });
    gap.into_iter().chain(hopeless).collect()
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blacksmith {
    pub discovery: Discovery,
    /// By the level attempted: 1, 2 and so on without a gap, up to at most 30.
    pub levels: BTreeMap<u8, Step>,
    /// What a sure strike takes, by the level attempted; from 1 to 200. A level that is not listed has the price of
    /// the nearest listed one below it, or else of the first.
    pub heat: BTreeMap<u8, u32>,
    pub favour: FavourRules,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    /// Percent, from 0 to 100.
    pub chance: f64,
    /// Levels lost on failure.
    #[serde(default)]
    pub lost: u8,
    /// Ranks, paid win or lose; from 1 to 10000.
    pub price: u32,
    /// The total percentage that gear gains at this level; not negative.
    pub bonus: f64,
}

impl Blacksmith {
    pub fn max_level(&self) -> u8 {
        self.levels.len() as u8
    }

    /// The attempt that a slot at `level` would make.
    pub fn step_from(&self, level: u8) -> Option<&Step> {
        self.levels.get(&level.checked_add(1)?)
    }

    /// A level past the end of a shortened table keeps the top bonus.
    pub fn bonus(&self, level: u8) -> f64 {
        self.levels.range(..=level).next_back().map_or(0.0, |(_, step)| step.bonus)
    }
}

/// A player's progress. This is also the format of `enhancement.json`, so no field may be missing.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Enhancement {
    pub discovered: bool,
    pub levels: [u8; 7],
    pub total_attempts: u32,
    pub total_successes: u32,
    pub total_failures: u32,
    pub highest_level_reached: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outcome {
    pub slot: Slot,
    pub from: u8,
    pub to: u8,
}

impl Outcome {
    pub fn succeeded(self) -> bool {
        self.to > self.from
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EnhanceRefusal {
    #[error("You have not found the blacksmith yet.")]
    Undiscovered,
    #[error("That slot is as strong as it gets.")]
    AtMax,
    #[error("That costs {0} PR.")]
    TooDear(u32),
    #[error("That strike cannot fail, so it needs no heat.")]
    NoRisk,
    #[error("A sure strike takes {0} heat.")]
    TooCold(u32),
}

impl From<EnhanceRefusal> for Refusal {
    fn from(why: EnhanceRefusal) -> Self {
        let coded = |code| Self::new(code, &why);
        match &why {
            EnhanceRefusal::Undiscovered => coded("blacksmith-undiscovered"),
            EnhanceRefusal::AtMax => coded("slot-at-max"),
            EnhanceRefusal::TooDear(ranks) => coded("too-few-ranks").with_number("ranks", *ranks),
            EnhanceRefusal::NoRisk => coded("strike-is-safe"),
            EnhanceRefusal::TooCold(heat) => coded("too-little-heat").with_number("heat", *heat),
        }
    }
}

impl Enhancement {
    pub fn level(&self, slot: Slot) -> u8 {
        self.levels[slot as usize]
    }

    /// Takes the price from `rank` and rolls, as one change.
    pub fn attempt(
        &mut self,
        table: &Blacksmith,
        slot: Slot,
        rank: &mut u32,
        rng: &mut impl Rng,
    ) -> Result<Outcome, EnhanceRefusal> {
        let (from, step) = (self.level(slot), self.next_step(table, slot)?);
        *rank = rank.checked_sub(step.price).ok_or(EnhanceRefusal::TooDear(step.price))?;
        let success = rng.percent(step.chance);
        Ok(self.record(slot, if success { from + 1 } else { from.saturating_sub(step.lost) }))
    }

    fn next_step(&self, table: &Blacksmith, slot: Slot) -> Result<Step, EnhanceRefusal> {
        if !self.discovered {
            return Err(EnhanceRefusal::Undiscovered);
        }
        table.step_from(self.level(slot)).copied().ok_or(EnhanceRefusal::AtMax)
    }

    /// Counts a strike that leaves `slot` at the level `to`.
    fn record(&mut self, slot: Slot, to: u8) -> Outcome {
        let outcome = Outcome { slot, from: self.level(slot), to };
        self.levels[slot as usize] = to;
        self.highest_level_reached = self.highest_level_reached.max(to);
        // The counts stop together, so that the first stays the sum of the other two.
        if self.total_attempts < u32::MAX {
            self.total_attempts += 1;
            *(if outcome.succeeded() { &mut self.total_successes } else { &mut self.total_failures }) += 1;
        }
        outcome
    }

    /// Why imported progress cannot be true, if it cannot.
    pub fn contradiction(&self, table: &Blacksmith) -> Option<String> {
        let (max, highest) = (table.max_level(), self.highest_level_reached);
        let best = Slot::ALL.into_iter().max_by_key(|slot| self.level(*slot))?;
        let (name, level) = (best.name(), self.level(best));
        let rolls = u64::from(self.total_successes) + u64::from(self.total_failures);
        if level > max {
            Some(format!("`levels` puts {name} at +{level}, but levels run from 0 to {max}"))
        } else if highest > max {
            Some(format!("`highest_level_reached` is {highest}, but levels run from 0 to {max}"))
        } else if highest < level {
            Some(format!("`highest_level_reached` is {highest}, but {name} is at +{level}"))
        } else if rolls != u64::from(self.total_attempts) {
            Some(format!("`total_attempts` is {}, but successes and failures add up to {rolls}", self.total_attempts))
        } else {
            None
        }
    }
}
