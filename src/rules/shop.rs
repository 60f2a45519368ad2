//! What shops pay, and what vending machines drop.

use rand::Rng;

use super::catalog::{Catalog, Vending};
use super::chance::Chance;
use super::ids::{GoodsId, Kind};

impl Catalog {
    /// A third of the list price, rounded to nearest. None for goods from a mod that is not loaded.
    pub fn sell_price(&self, kind: Kind, goods: GoodsId) -> Option<u16> {
        self.goods(kind, goods).map(|goods| ((u32::from(goods.price) + 1) / 3) as u16)
    }
}

impl Vending {
    pub fn dispense(&self, rng: &mut impl Rng) -> Option<GoodsId> {
        rng.weighted(self.items.iter().copied())
    }
}
