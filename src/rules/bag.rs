//! The goods that a slime carries, and those of them that it wears.

use serde::{Deserialize, Serialize};

use super::ids::{GoodsId, Kind};

pub(crate) const BAG_SLOTS: usize = 9;

/// Nine slots of each kind, counted from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bag {
    pub outfits: [GoodsId; BAG_SLOTS],
    pub accessories: [GoodsId; BAG_SLOTS],
    pub items: [GoodsId; BAG_SLOTS],
    #[serde(skip_serializing_if = "is_empty")]
    pub tools: [GoodsId; BAG_SLOTS],
}

fn is_empty(slots: &[GoodsId; BAG_SLOTS]) -> bool {
    *slots == [0; BAG_SLOTS]
}

impl Bag {
    pub fn slots(&self, kind: Kind) -> &[GoodsId; BAG_SLOTS] {
        match kind {
            Kind::Outfit => &self.outfits,
            Kind::Item => &self.items,
            Kind::Accessory => &self.accessories,
            Kind::Tool => &self.tools,
        }
    }

    fn slots_mut(&mut self, kind: Kind) -> &mut [GoodsId] {
        match kind {
            Kind::Outfit => &mut self.outfits,
            Kind::Item => &mut self.items,
            Kind::Accessory => &mut self.accessories,
            Kind::Tool => &mut self.tools,
        }
    }

    /// The filled slots, with their numbers.
    pub fn contents(&self, kind: Kind) -> impl Iterator<Item = (u8, GoodsId)> {
        (1..).zip(self.slots(kind).iter().copied()).filter(|(_, goods)| *goods != 0)
    }

    pub fn get(&self, kind: Kind, slot: u8) -> Option<GoodsId> {
        self.contents(kind).find(|(number, _)| *number == slot).map(|(_, goods)| goods)
    }

    pub fn free_slot(&self, kind: Kind) -> Option<u8> {
        self.slots(kind).iter().position(|goods| *goods == 0).map(|index| index as u8 + 1)
    }

    pub fn swap(&mut self, kind: Kind, first: u8, second: u8) {
        let [from_first, from_second] = [first, second].map(|slot| self.get(kind, slot).unwrap_or(0));
        self.set(kind, first, from_second);
        self.set(kind, second, from_first);
    }

    /// Puts like with like, and the empty slots last.
    pub fn sort(&mut self, kind: Kind) {
        self.slots_mut(kind).sort_by_key(|goods| (*goods == 0, *goods));
    }

    /// Puts `goods`, or 0 for nothing, in a slot. A slot that does not exist is left alone.
    pub fn set(&mut self, kind: Kind, slot: u8, goods: GoodsId) {
        if let Some(held) = usize::from(slot).checked_sub(1).and_then(|index| self.slots_mut(kind).get_mut(index)) {
            *held = goods;
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Look {
    pub outfit: GoodsId,
    pub acs1: GoodsId,
    pub acs2: GoodsId,
}

impl Look {
    /// Takes off whatever is no longer in the bag.
    pub fn keeping(self, bag: &Bag) -> Self {
        let held = |kind, goods| if bag.slots(kind).contains(&goods) { goods } else { 0 };
        Self {
            outfit: held(Kind::Outfit, self.outfit),
            acs1: held(Kind::Accessory, self.acs1),
            acs2: held(Kind::Accessory, self.acs2),
        }
    }
}
