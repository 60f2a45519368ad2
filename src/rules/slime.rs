//! What every player has, with or without our extension: a wallet, a bag and a look.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::catalog::{Catalog, Game, Vending};
use super::chance::Chance;
use super::ids::{GoodsId, Kind, RoomId};
use super::movement::{ART_SCALE, GROUND};

/// SO2's limit on a wallet.
pub(crate) const MAX_POINTS: u32 = 10_000_000;
pub(crate) const BAG_SLOTS: usize = 9;
pub(crate) const NAME_RULE: &str = "3 to 20 letters, digits or _";

pub(crate) fn is_valid_name(name: &str) -> bool {
    (3..=20).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

pub(crate) fn is_valid_password(password: &str) -> bool {
    (6..=50).contains(&password.chars().count())
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Wallet(u32);

impl Wallet {
    pub fn new(points: u32) -> Self {
        Self(points.min(MAX_POINTS))
    }

    pub fn points(self) -> u32 {
        self.0
    }

    /// Adds as much of `points` as fits, and returns that.
    pub fn earn(&mut self, points: u32) -> u32 {
        let earned = points.min(MAX_POINTS - self.0);
        self.0 += earned;
        earned
    }

    #[must_use]
    pub fn spend(&mut self, points: u32) -> bool {
        self.0.checked_sub(points).map(|left| self.0 = left).is_some()
    }
}

/// A room and a position in wire pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub room: RoomId,
    pub x: u16,
    pub y: u16,
}

impl Place {
    pub fn on_ground(room: RoomId, art_x: f32) -> Self {
        Self { room, x: (art_x / ART_SCALE) as u16, y: (GROUND / ART_SCALE) as u16 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Look {
    pub outfit: GoodsId,
    pub acs1: GoodsId,
    pub acs2: GoodsId,
}

/// Nine slots of each kind, counted from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bag {
    pub outfits: [GoodsId; BAG_SLOTS],
    pub accessories: [GoodsId; BAG_SLOTS],
    pub items: [GoodsId; BAG_SLOTS],
}

impl Bag {
    pub fn slots(&self, kind: Kind) -> &[GoodsId] {
        match kind {
            Kind::Outfit => &self.outfits,
            Kind::Item => &self.items,
            Kind::Accessory => &self.accessories,
            Kind::Tool => &[],
        }
    }

    fn slots_mut(&mut self, kind: Kind) -> &mut [GoodsId] {
        match kind {
            Kind::Outfit => &mut self.outfits,
            Kind::Item => &mut self.items,
            Kind::Accessory => &mut self.accessories,
            Kind::Tool => &mut [],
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

    /// Puts `goods`, or 0 for nothing, in a slot. A slot that does not exist is left alone.
    pub fn set(&mut self, kind: Kind, slot: u8, goods: GoodsId) {
        if let Some(held) = usize::from(slot).checked_sub(1).and_then(|index| self.slots_mut(kind).get_mut(index)) {
            *held = goods;
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Slime {
    /// Where the next login starts, and where a wing leads.
    pub saved_at: Place,
    pub look: Look,
    pub bag: Bag,
    pub emotes: [u8; 5],
    /// The coins taken on `coin_day`, by room.
    pub coins: BTreeMap<RoomId, BTreeSet<u8>>,
    pub coin_day: u32,
}

impl Slime {
    pub fn newborn(game: &Game) -> Self {
        Self {
            saved_at: Place::on_ground(game.home.room, game.home.x),
            look: Look { outfit: game.outfit, acs1: game.accessories.first().copied().unwrap_or(0), acs2: 0 },
            bag: Bag {
                outfits: padded(&[game.outfit]),
                accessories: padded(&game.accessories),
                items: padded(&game.items),
            },
            emotes: padded(&game.emotes),
            ..Self::default()
        }
    }

    pub fn coins_taken(&self, room: RoomId, day: u32) -> Vec<u8> {
        self.coins.get(&room).filter(|_| day == self.coin_day).into_iter().flatten().copied().collect()
    }

    /// False if that coin was already taken today.
    pub fn take_coin(&mut self, room: RoomId, index: u8, day: u32) -> bool {
        if day != self.coin_day {
            self.coins.clear();
            self.coin_day = day;
        }
        self.coins.entry(room).or_default().insert(index)
    }
}

fn padded<T: Copy + Default, const N: usize>(values: &[T]) -> [T; N] {
    std::array::from_fn(|index| values.get(index).copied().unwrap_or_default())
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn a_wallet_holds_what_it_reported(moves in prop::collection::vec((any::<bool>(), 0..u32::MAX, 0..32u32), 0..40)) {
            let (mut wallet, mut books) = (Wallet::default(), 0i64);
            for (earning, amount, shift) in moves {
                let amount = amount >> shift;
                if earning {
                    books += i64::from(wallet.earn(amount));
                } else if wallet.spend(amount) {
                    books -= i64::from(amount);
                }
                prop_assert_eq!(books, i64::from(wallet.points()));
                prop_assert!(wallet.points() <= MAX_POINTS);
            }
        }
    }
}
