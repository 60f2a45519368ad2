//! Heat: failed strikes leave it in their slot, and sure strikes use it up.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Blacksmith, EnhanceRefusal, Enhancement, Favour, Outcome};
use crate::rules::ids::Slot;

/// What the smith keeps for a player. It is apart from [`Enhancement`], whose fields an import format fixes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Forge {
    /// By slot.
    pub heat: [u32; 7],
    pub favour: Favour,
}

impl Blacksmith {
    /// The heat that a sure strike takes. None if the next level is safe, or there is none.
    pub fn heat_price(&self, from_level: u8) -> Option<u32> {
        self.step_from(from_level).filter(|step| step.chance < 100.0)?;
        let listed = self.heat.range(..=from_level + 1).next_back().or(self.heat.first_key_value());
        listed.map(|(_, price)| *price)
    }

    /// The heat that makes every strike between two levels sure.
    pub fn heat_to_cover(&self, from: u8, to: u8) -> u32 {
        (from..to).filter_map(|level| self.heat_price(level)).sum()
    }
}

impl Forge {
    /// An ordinary strike, or the free one if the smith owes it. What a failure cost stays in the slot as heat.
    pub fn strike(
        &mut self,
        enhancement: &mut Enhancement,
        table: &Blacksmith,
        slot: Slot,
        rank: &mut u32,
        rng: &mut impl Rng,
    ) -> Result<Outcome, EnhanceRefusal> {
        if self.favour.pays_for(enhancement.level(slot)) {
            self.favour = Favour::Repaid;
            return Ok(enhancement.record(slot, 1));
        }
        let held = *rank;
        let outcome = enhancement.attempt(table, slot, rank, rng)?;
        if !outcome.succeeded() {
            self.heat[slot as usize] = self.heat[slot as usize].saturating_add(held - *rank);
        }
        Ok(outcome)
    }

    /// Takes the usual price and the level's heat, as one change, and cannot fail.
    pub fn sure_strike(
        &mut self,
        enhancement: &mut Enhancement,
        table: &Blacksmith,
        slot: Slot,
        rank: &mut u32,
    ) -> Result<Outcome, EnhanceRefusal> {
        let (from, price) = (enhancement.level(slot), enhancement.next_step(table, slot)?.price);
        let needed = table.heat_price(from).ok_or(EnhanceRefusal::NoRisk)?;
        let heat = self.heat[slot as usize].checked_sub(needed).ok_or(EnhanceRefusal::TooCold(needed))?;
        *rank = rank.checked_sub(price).ok_or(EnhanceRefusal::TooDear(price))?;
        self.heat[slot as usize] = heat;
        Ok(enhancement.record(slot, from + 1))
    }
}
