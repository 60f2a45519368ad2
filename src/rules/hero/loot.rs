//! What becomes of a drop: whether it is worn, and the spares that can be swapped back in.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Gear, Hero, Loadout, Stage, Stats};
use crate::rules::catalog::Rarity;
use crate::rules::catalog::section::*;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LootRules {
    /// How many pieces that are not worn are kept; at most 24.
    pub spares: usize,
    /// The points that an older one turns into.
    pub salvage: BTreeMap<Rarity, u32>,
    /// How much health a point of defence counts as.
    pub defence_weight: f64,
    /// Powers, beside damage a second at 1.
    pub toughness_weight: f64,
    pub xp_weight: f64,
    pub healing_weight: f64,
}

impl Stats {
    /// How well the hero fights, as a logarithm. It rises with every stat that a fight uses.
    pub fn prowess(&self, rules: &LootRules) -> f64 {
        let toughness = (self.health + rules.defence_weight * self.defence) * (1.0 + self.reflect / 100.0);
        let offence = self.damage * self.luck() / self.attack_seconds;
        offence.ln_1p() + rules.toughness_weight * toughness.ln_1p()
    }

    /// Its prowess, with how fast it learns and heals.
    pub fn worth(&self, rules: &LootRules) -> f64 {
        self.prowess(rules) + rules.xp_weight * self.xp_rate.ln_1p() - rules.healing_weight * self.heal_seconds.ln_1p()
    }
}

impl Loadout<'_> {
    /// The stats as they are, and as they would be with `gear` in its slot. Boosts are left out, since they pass.
    pub fn compare(self, gear: &Gear) -> [Stats; 2] {
        let mut dressed = self.hero.clone();
        dressed.gear[gear.slot as usize] = Some(gear.clone());
        [self, Loadout { hero: &dressed, ..self }].map(|loadout| loadout.stats_through(Stage::Prestige))
    }

    /// Whether `gear` fills an empty slot, or is worth more than what is worn and fights no worse.
    pub fn is_improved_by(self, gear: &Gear) -> bool {
        let ([now, then], rules) = (self.compare(gear), &self.catalog.loot);
        self.hero.gear[gear.slot as usize].is_none()
            || (then.prowess(rules) >= now.prowess(rules) && then.worth(rules) > now.worth(rules))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Satchel {
    /// By slot. No drop replaces what is worn in a locked one.
    pub locked: [bool; 7],
    /// The newest first.
    pub spares: VecDeque<Spare>,
    /// How many there have been.
    count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spare {
    /// Names it in a request, which more drops may overtake.
    pub number: u32,
    pub gear: Gear,
}

impl Satchel {
    pub fn would_wear(&self, gear: &Gear, loadout: Loadout) -> bool {
        let slot = gear.slot as usize;
        !(self.locked[slot] && loadout.hero.gear[slot].is_some()) && loadout.is_improved_by(gear)
    }

    /// Returns the points for what no longer fits.
    pub fn keep(&mut self, gear: Gear, rules: &LootRules) -> u32 {
        self.count = self.count.wrapping_add(1);
        self.spares.push_front(Spare { number: self.count, gear });
        self.salvage_beyond(rules.spares, rules)
    }

    /// Turns all but the newest `kept` into points.
    pub fn salvage_beyond(&mut self, kept: usize, rules: &LootRules) -> u32 {
        let old = self.spares.drain(kept.min(self.spares.len())..);
        old.filter_map(|spare| rules.salvage.get(&spare.gear.rarity).copied()).fold(0, u32::saturating_add)
    }

    /// Exchanges a spare for what is worn, and locks the slot if `is_step_down`, or the next drop would undo the choice.
    pub fn wear(&mut self, index: usize, hero: &mut Hero, is_step_down: bool) {
        let Some(Spare { number, gear }) = self.spares.remove(index) else { return };
        let slot = gear.slot as usize;
        self.locked[slot] |= is_step_down;
        if let Some(gear) = hero.gear[slot].replace(gear) {
            self.spares.insert(index, Spare { number, gear });
        }
    }
}

pub(in crate::rules) const SECTION: Section = Section {
    limits: &[("loot.spares", Between(0.0, 24.0)), ("loot.salvage.*", Between(0.0, 1e6)), ("loot.**", FIGURE)],
    ..Section::EMPTY
};
