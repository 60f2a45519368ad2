//! Perks: one out of three, for every few ranks of a hero's best.

use indexmap::IndexMap;
use serde::Deserialize;

use super::Hero;
use crate::rules::catalog::section::*;
use crate::rules::refusal::Refusal;

/// How many perks or boons there are to choose from at once.
pub(crate) const CHOICES: usize = 3;
/// Far beyond any play; it bounds the list for a hero that a host has given millions of ranks.
const MOST_PERKS: u32 = 60;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PerkRules {
    /// At least 1.
    pub every_ranks: u32,
    /// Points, for taking another in place of one that was chosen.
    pub change_price: u32,
    /// They are offered three at a time, in this order and round again; at least three.
    pub choices: IndexMap<String, Talent>,
}

/// A perk, or a dungeon's boon.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Talent {
    pub name: String,
    pub sprite: String,
    pub knack: Knack,
    pub percent: f64,
}

/// What a talent improves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Knack {
    Damage,
    Health,
    Defence,
    AttackSpeed,
    /// This and the next add percentage points.
    Crit,
    Reflect,
    Stomp,
    Skill,
    /// Skills recharge that much faster.
    Recharge,
    Xp,
}

impl PerkRules {
    /// The choices of one offer, counted from 0.
    pub fn offer(&self, offer: u32) -> impl Iterator<Item = (&String, &Talent)> {
        self.choices.iter().cycle().skip(offer as usize * CHOICES % self.choices.len().max(1)).take(CHOICES)
    }
}

impl Hero {
    /// How many offers it has earned.
    pub fn perk_offers(&self, rules: &PerkRules) -> u32 {
        (self.best() / rules.every_ranks.max(1)).min(MOST_PERKS)
    }

    /// What it took from an offer, unless a mod has since changed the offer.
    pub fn perk<'a>(&self, offer: u32, rules: &'a PerkRules) -> Option<(&'a String, &'a Talent)> {
        let chosen = self.perks.get(offer as usize)?.as_ref()?;
        rules.offer(offer).find(|(id, _)| *id == chosen)
    }

    /// The first offer that it has yet to take.
    pub fn open_offer(&self, rules: &PerkRules) -> Option<u32> {
        (0..self.perk_offers(rules)).find(|offer| self.perk(*offer, rules).is_none())
    }

    /// The points that taking `perk` from `offer` costs, if it can be taken.
    pub fn perk_price(&self, offer: u32, perk: &str, rules: &PerkRules) -> Result<u32, Refusal> {
        if offer >= self.perk_offers(rules) || rules.offer(offer).all(|(id, _)| id != perk) {
            return Err(Refusal::new("perk-not-offered", "That perk is not on offer."));
        }
        Ok(self.perk(offer, rules).filter(|(id, _)| *id != perk).map_or(0, |_| rules.change_price))
    }

    pub fn take_perk(&mut self, offer: u32, perk: &str) {
        self.perks.resize(self.perks.len().max(offer as usize + 1), None);
        self.perks[offer as usize] = Some(perk.to_owned());
    }
}

pub(in crate::rules) const SECTION: Section = Section {
    limits: &[("perks.every_ranks", AT_LEAST_ONE), ("perks.choices", Count(CHOICES, 255)), ("perks.**", FIGURE)],
    references: &[("perks.choices.*.sprite", SPRITE)],
    texts: &[("perks.choices.*.name", Naming::Path)],
    ..Section::EMPTY
};
