//! Gear: how it drops, what it is called and how it is compared.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Bonuses;
use crate::rules::catalog::{Affix, Bonus, GearRules, Rarity};
use crate::rules::chance::Chance;
use crate::rules::ids::Slot;

const RARITIES: [Rarity; 5] = [Rarity::Common, Rarity::Magic, Rarity::Rare, Rarity::Epic, Rarity::Legendary];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Gear {
    pub slot: Slot,
    pub name: String,
    pub rarity: Rarity,
    pub attributes: [u32; 6],
    pub affixes: Vec<(Affix, f64)>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Source {
    Kill,
    Boss,
    /// Rarer than a kill's drop by this many steps.
    Chest(u8),
}

impl Gear {
    /// A rough rank among pieces of any slot. Attributes that the hero is already strong in count for more.
    pub fn score(&self, own: [u32; 6], rules: &GearRules) -> f64 {
        let total = own.iter().map(|points| f64::from(*points)).sum::<f64>().max(1.0);
        let shares = own.map(|points| 1.0 + 100.0 * f64::from(points) / total);
        let attributes: f64 =
            self.attributes.iter().zip(shares).map(|(points, share)| f64::from(*points) * share).sum();
        let weight = |affix| rules.affixes.get(affix).map_or(0.0, |rules| rules.weight);
        attributes + self.affixes.iter().map(|(affix, value)| value * weight(affix)).sum::<f64>()
    }
}

impl GearRules {
    pub fn roll_drop(
        &self,
        source: Source,
        scale: f64,
        rank: u32,
        bonuses: &Bonuses,
        rng: &mut impl Rng,
    ) -> Option<Gear> {
        // The cap comes before the bonus, or the Trophy Hall would be useless at high ranks.
        let chance = self.drop_chance.at(rank).min(self.drop_cap) * bonuses.more(Bonus::Drops);
        if matches!(source, Source::Kill) && !rng.percent(chance) {
            return None;
        }
        let shift = f64::from(rank).min(self.rank_shift_cap) + bonuses.get(Bonus::Rarity);
        let rarity = self.roll_rarity(source, shift, rng)?;
        self.roll(*rng.one_of(&Slot::ALL)?, rarity, scale, rng)
    }

    fn roll_rarity(&self, source: Source, shift: f64, rng: &mut impl Rng) -> Option<Rarity> {
        let shift = shift.min(self.rarities.get(&Rarity::Common)?.ordinary);
        let to_rare = shift * self.shift_to_rare / 100.0;
        let weights = self.rarities.iter().map(|(rarity, rules)| {
            let weight = match (source, rarity) {
                (Source::Boss, _) => rules.boss,
                (_, Rarity::Common) => rules.ordinary - shift,
                (_, Rarity::Rare) => rules.ordinary + to_rare,
                (_, Rarity::Epic) => rules.ordinary + shift - to_rare,
                _ => rules.ordinary,
            };
            (*rarity as usize, weight)
        });
        let raised = if let Source::Chest(steps) = source { usize::from(steps) } else { 0 };
        RARITIES.get(rng.weighted(weights)? + raised).or(RARITIES.last()).copied()
    }

    pub fn roll(&self, slot: Slot, rarity: Rarity, scale: f64, rng: &mut impl Rng) -> Option<Gear> {
        let rules = self.rarities.get(&rarity)?;
        let mut attributes = [0u32; 6];
        for _ in 0..rng.count(self.rolls) {
            let points = &mut attributes[rng.random_range(0..6)];
            *points = points.saturating_add((rng.between(rules.attribute) * scale).round() as u32);
        }
        let kinds: Vec<Affix> = self.affixes.keys().copied().collect();
        let mut affixes = Vec::new();
        for _ in 0..rng.count(rules.affixes) {
            let affix = *rng.one_of(&kinds)?;
            let (range, precision) = match affix {
                Affix::Health => (rules.health, 1.0),
                Affix::CritMultiplier => (rules.crit_multiplier, 100.0),
                _ => (rules.percent, 10.0),
            };
            let value = (rng.between(range) * scale * precision).round() / precision;
            affixes.push((affix, value.min(u32::MAX.into())));
        }
        let noun = rng.one_of(&self.slots.get(&slot)?.nouns)?;
        let name = match (rarity, affixes.first()) {
            (Rarity::Common, _) => noun.clone(),
            (Rarity::Magic, _) | (_, None) => format!("Fine {noun}"),
            (_, Some((affix, _))) => self.affixes.get(affix)?.name.replace("{}", noun),
        };
        Some(Gear { slot, name, rarity, attributes, affixes })
    }
}
