//! The town-wide pool: what a slot shows, and how much an investment takes.

use serde::{Deserialize, Serialize};

use super::catalog::{Catalog, Effect, Upgrade};
use super::ids::{Category, RoomId};

/// The points behind each of the four buttons, whose codes count from 1.
pub(crate) const AMOUNTS: [u32; 4] = [100, 500, 1000, 5000];
pub(crate) const ROWS_PER_PAGE: usize = 4;

/// Whether an upgrade is a format 2 mod's. The world chose its slot, so it must be reachable wherever that is.
pub(crate) fn is_named(id: &str) -> bool {
    id.contains(':')
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct UpgradeKey {
    pub town: RoomId,
    pub category: Category,
    pub slot: u8,
}

impl UpgradeKey {
    pub fn of(town: RoomId, upgrade: &Upgrade) -> Self {
        Self { town, category: upgrade.category, slot: upgrade.slot }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Funding {
    pub paid: u32,
    pub unlocked: bool,
    /// Kept apart from `paid`, so that a mod which raises `need` takes nothing back.
    pub complete: bool,
}

impl Funding {
    pub fn remaining(self, need: u32) -> u32 {
        if self.complete { 0 } else { need.saturating_sub(self.paid) }
    }

    /// Rounded to nearest, and held at 99 until complete.
    pub fn percent(self, need: u32) -> u8 {
        if self.complete {
            return 100;
        }
        let (paid, need) = (u64::from(self.paid), u64::from(need.max(1)));
        ((200 * paid + need) / (2 * need)).min(99) as u8
    }

    /// What an offer of `amount` would take from `wallet`, if it is accepted.
    pub fn take(self, need: u32, amount: u32, wallet: u32) -> Option<u32> {
        let take = amount.min(self.remaining(need));
        (self.unlocked && take > 0 && take <= wallet).then_some(take)
    }
}

impl Catalog {
    /// Every upgrade of every town.
    pub fn upgrades(&self) -> impl Iterator<Item = (UpgradeKey, &Upgrade)> {
        self.towns.iter().flat_map(|(id, town)| town.upgrades.values().map(|def| (UpgradeKey::of(*id, def), def)))
    }

    /// The first upgrade that has `effect`.
    pub fn upgrade_with(&self, effect: Effect) -> Option<(UpgradeKey, &Upgrade)> {
        self.upgrades().find(|(_, upgrade)| upgrade.effect == effect)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn open(paid: u32) -> Funding {
        Funding { paid, unlocked: true, complete: false }
    }

    #[test]
    fn percent_rounds_to_nearest_and_waits_for_completion() {
        assert_eq!([open(100).percent(1500), open(100).percent(30_000), open(29_900).percent(30_000)], [7, 0, 99]);
        assert_eq!(Funding { complete: true, ..open(100) }.percent(30_000), 100);
    }

    #[test]
    fn nothing_is_taken_for_a_locked_or_complete_slot() {
        assert_eq!(Funding::default().take(700, 100, 1000), None);
        assert_eq!(Funding { complete: true, ..open(100) }.take(700, 100, 1000), None);
    }

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn offers_never_take_more_than_is_needed_or_held(
            need in 1..20_000u32, mut wallet in 0..30_000u32, codes in prop::collection::vec(0..4usize, 0..60),
        ) {
            let (mut funding, total) = (open(0), wallet);
            for code in codes {
                if let Some(take) = funding.take(need, AMOUNTS[code], wallet) {
                    wallet -= take;
                    funding.paid += take;
                }
                prop_assert!(funding.paid <= need);
                prop_assert_eq!(funding.paid + wallet, total);
            }
        }
    }
}
