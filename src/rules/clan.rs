//! What founding a clan takes, and its limits.

use std::ops::RangeInclusive;

use serde::Deserialize;

use super::bag::Bag;
use super::catalog::Rgb;
use super::catalog::section::*;
use super::ids::{GoodsId, Kind};
use super::mail::TEXT_LIMIT;
use super::site::SOME_ITEM;
use super::text::plain;
use super::transfer::{Article, Parcel};

/// In characters. SO2 fixes it.
pub(crate) const NAME_LENGTH: RangeInclusive<usize> = 3..=15;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClanRules {
    pub price: u32,
    /// Items, which founding uses up.
    pub proofs: Vec<GoodsId>,
    /// Besides the leader's.
    pub places: u8,
    /// Between two invitations to the same player.
    pub invitation_seconds: f64,
    /// Of the news and the description, in bytes.
    pub longest_text: usize,
    /// A new clan's colours, and those that the game offers its leader.
    pub inner: Rgb,
    pub outer: Rgb,
    pub colors: Vec<Rgb>,
}

impl ClanRules {
    /// All that founding takes. None if the bag lacks a proof.
    pub fn fee(&self, bag: &Bag) -> Option<Parcel> {
        let mut left = bag.clone();
        let take = |proof: &GoodsId| {
            let (slot, goods) = left.contents(Kind::Item).find(|(_, goods)| goods == proof)?;
            left.set(Kind::Item, slot, 0);
            Some(Article { kind: Kind::Item, goods, slot })
        };
        Some(Parcel { articles: self.proofs.iter().map(take).collect::<Option<_>>()?, ..Parcel::points(self.price) })
    }
}

pub(crate) fn is_fit_name(name: &str) -> bool {
    NAME_LENGTH.contains(&name.chars().count()) && plain(name) == name
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("clans.proofs", Count(0, 4)),
        ("clans.places", Between(1.0, 100.0)),
        ("clans.invitation_seconds", FIGURE),
        ("clans.longest_text", TEXT_LIMIT),
        ("clans.colors", Count(1, 12)),
    ],
    references: &[("clans.proofs.*", SOME_ITEM)],
    ..Section::EMPTY
};
