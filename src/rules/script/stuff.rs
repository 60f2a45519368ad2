//! What can be given, taken and asked for, and how much of it a player has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::bag::Bag;
use crate::rules::catalog::Catalog;
use crate::rules::fishing::FishingLog;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::transfer::{Article, Parcel};
use crate::rules::wallet;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stuff {
    Points(u32),
    /// Points: that many ordinary bounties of the hero's best zone.
    Bounties(f64),
    /// An item, and how many.
    Item(GoodsId, u8),
    Outfit(GoodsId),
    Accessory(GoodsId),
    /// Those that are caught and not yet sold.
    Fish(String, u32),
    /// The cheapest go first.
    AnyFish(u32),
    /// In the bakery's bank. They can be taken, but not given: nothing outside the bakery adds to it.
    Cookies(u32),
}

impl Stuff {
    /// The goods that it stands for, and how many.
    pub fn goods(&self) -> Option<(Kind, GoodsId, u8)> {
        match *self {
            Self::Item(goods, count) => Some((Kind::Item, goods, count)),
            Self::Outfit(goods) => Some((Kind::Outfit, goods, 1)),
            Self::Accessory(goods) => Some((Kind::Accessory, goods, 1)),
            _ => None,
        }
    }

    /// How many points, things, fish or cookies it is, to a hero with that ordinary bounty.
    pub fn amount(&self, bounty: f64) -> u32 {
        match *self {
            Self::Bounties(bounties) => wallet::prize((bounties * bounty).round()),
            Self::Points(count) | Self::Fish(_, count) | Self::AnyFish(count) | Self::Cookies(count) => count,
            Self::Item(_, count) => count.into(),
            Self::Outfit(_) | Self::Accessory(_) => 1,
        }
    }
}

/// All that a player could hand over.
#[derive(Clone, Copy)]
pub(crate) struct Holdings<'a> {
    pub catalog: &'a Catalog,
    pub points: u32,
    /// An ordinary one of its hero's best zone.
    pub bounty: f64,
    pub bag: &'a Bag,
    pub fish: &'a FishingLog,
    pub cookies: f64,
}

/// Exactly what a list of stuff takes from one player.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Bill {
    pub parcel: Parcel,
    pub fish: BTreeMap<String, u32>,
    pub cookies: f64,
}

impl<'a> Holdings<'a> {
    pub fn wanted(self, stuff: &Stuff) -> u32 {
        stuff.amount(self.bounty)
    }

    pub fn held(self, stuff: &Stuff) -> u32 {
        match stuff {
            Stuff::Points(_) | Stuff::Bounties(_) => self.points,
            Stuff::Fish(id, _) => self.fish.get(id).map_or(0, |it| it.unsold),
            Stuff::AnyFish(_) => self.species().fold(0, |sum, (_, unsold, _)| sum.saturating_add(unsold)),
            Stuff::Cookies(_) => self.cookies as u32,
            Stuff::Item(..) | Stuff::Outfit(_) | Stuff::Accessory(_) => self.articles(stuff).count() as u32,
        }
    }

    /// None unless it is all there at once: nothing counts for two entries.
    pub fn bill(self, wanted: &[Stuff]) -> Option<Bill> {
        let (mut bill, mut any_fish) = (Bill::default(), 0u32);
        for stuff in wanted {
            let amount = self.wanted(stuff);
            match stuff {
                Stuff::Points(_) | Stuff::Bounties(_) => bill.parcel.points = bill.parcel.points.checked_add(amount)?,
                Stuff::Fish(id, _) => {
                    let sum = bill.fish.entry(id.clone()).or_default();
                    *sum = sum.checked_add(amount).filter(|sum| *sum <= self.held(stuff))?;
                }
                Stuff::AnyFish(_) => any_fish = any_fish.checked_add(amount)?,
                Stuff::Cookies(_) => bill.cookies += f64::from(amount),
                Stuff::Item(..) | Stuff::Outfit(_) | Stuff::Accessory(_) => {
                    for _ in 0..amount {
                        let next = self.articles(stuff).find(|it| !bill.parcel.articles.contains(it))?;
                        bill.parcel.articles.push(next);
                    }
                }
            }
        }
        let mut species: Vec<_> = self.species().filter(|_| any_fish > 0).collect();
        species.sort_by_key(|(.., price)| *price);
        for (id, unsold, _) in species {
            let taken = any_fish.min(unsold - bill.fish.get(id).unwrap_or(&0));
            if taken > 0 {
                *bill.fish.entry(id.clone()).or_default() += taken;
                any_fish -= taken;
            }
        }
        (any_fish == 0 && bill.parcel.points <= self.points && bill.cookies <= self.cookies).then_some(bill)
    }

    fn articles(self, stuff: &Stuff) -> impl Iterator<Item = Article> {
        stuff.goods().into_iter().flat_map(move |(kind, goods, _)| {
            self.bag.contents(kind).filter(move |it| it.1 == goods).map(move |(slot, _)| Article { kind, goods, slot })
        })
    }

    /// Each kind of fish that the content has, with how many are unsold and its price.
    fn species(self) -> impl Iterator<Item = (&'a String, u32, u32)> {
        self.fish.iter().filter_map(|(id, it)| Some((id, it.unsold, self.catalog.fishing.fish.get(id)?.price)))
    }
}
