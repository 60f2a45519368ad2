//! A player's private store: for each kind of goods, pages that are each as large as the bag.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bag::{BAG_SLOTS, Bag};
use super::ids::{GoodsId, Kind};

/// SO2 fixes it.
pub(crate) const PAGES: usize = 20;

/// By page, from 1. Each page holds every kind, as a bag does.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Store(pub BTreeMap<u8, Bag>);

/// One of the 18 slots of the storage box, each counted from 1 on its own side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Page(u8),
    Bag(u8),
}

impl Side {
    pub fn from_code(code: u8) -> Option<Self> {
        match code {
            1..=9 => Some(Self::Page(code)),
            10..=18 => Some(Self::Bag(code - BAG_SLOTS as u8)),
            _ => None,
        }
    }
}

impl Store {
    pub fn page(&self, kind: Kind, page: u8) -> [GoodsId; BAG_SLOTS] {
        self.0.get(&page).map(|page| *page.slots(kind)).unwrap_or_default()
    }

    pub fn is_used(&self, kind: Kind, page: u8) -> bool {
        self.page(kind, page) != [0; BAG_SLOTS]
    }
}
