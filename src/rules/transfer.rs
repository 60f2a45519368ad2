//! The one way in which points and goods change hands: all of a transfer happens, or none of it.

use serde::{Deserialize, Serialize};

use super::bag::Bag;
use super::ids::{GoodsId, Kind};
use super::numbers::grouped;
use super::refusal::Refusal;
use super::wallet::Wallet;

/// What one side of a transfer hands over.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Parcel {
    pub points: u32,
    pub articles: Vec<Article>,
    /// The slot of the taker's bag that it goes to, if that is free.
    pub destination: Option<u8>,
}

/// One outfit, accessory or item.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Article {
    pub kind: Kind,
    pub goods: GoodsId,
    /// Where its holder keeps it: the giver beforehand, and the taker in a [`Receipt`]. 0 in the [`Town`].
    pub slot: u8,
}

impl Article {
    pub fn in_bag(bag: &Bag, kind: Kind, slot: u8) -> Option<Self> {
        bag.get(kind, slot).map(|goods| Self { kind, goods, slot })
    }
}

impl Parcel {
    pub fn points(points: u32) -> Self {
        Self { points, ..Self::default() }
    }

    pub fn of(articles: impl IntoIterator<Item = Article>) -> Self {
        Self { articles: articles.into_iter().collect(), ..Self::default() }
    }

    pub fn bound_for(self, slot: u8) -> Self {
        Self { destination: Some(slot), ..self }
    }

    /// Goods from a holder that has no slots, such as the town.
    pub fn goods(kind: Kind, goods: GoodsId) -> Self {
        Self::of([Article { kind, goods, slot: 0 }])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TransferRefusal {
    #[error("That takes {} more points.", grouped((*.missing).into()))]
    TooFewPoints { missing: u32 },
    #[error("The wallet has room for only {} more points.", grouped((*.room).into()))]
    WalletFull { room: u32 },
    #[error("That bank account cannot hold so much.")]
    BankFull,
    #[error("Your bag has no room for that.")]
    BagFull,
    #[error("That is no longer in the bag.")]
    NotHeld,
    #[error("That cannot be handed over there.")]
    Unwanted,
}

impl From<TransferRefusal> for Refusal {
    fn from(why: TransferRefusal) -> Self {
        let coded = |code| Self::new(code, why);
        match why {
            TransferRefusal::TooFewPoints { missing } => coded("too-few-points").with_number("missing", missing),
            TransferRefusal::WalletFull { room } => coded("wallet-full").with_number("room", room),
            TransferRefusal::BankFull => coded("bank-full"),
            TransferRefusal::BagFull => coded("bag-full"),
            TransferRefusal::NotHeld => coded("not-held"),
            TransferRefusal::Unwanted => coded("unwanted"),
        }
    }
}

/// Anything that keeps points or goods. Only [`exchange`] calls these, on a copy, so they may fail half done.
pub(crate) trait Holder: Clone {
    fn give(&mut self, parcel: &Parcel) -> Result<(), TransferRefusal>;

    /// Notes in each article where it was put.
    fn take(&mut self, parcel: &mut Parcel) -> Result<(), TransferRefusal>;
}

/// The two parcels of an exchange, as they were stowed.
#[derive(Debug, PartialEq)]
pub(crate) struct Receipt {
    pub given: Parcel,
    pub returned: Parcel,
}

/// `first` gives `given` to `second`, and gets `returned` for it. A refusal leaves both as they were.
pub(crate) fn exchange(
    first: &mut impl Holder,
    second: &mut impl Holder,
    mut given: Parcel,
    mut returned: Parcel,
) -> Result<Receipt, TransferRefusal> {
    let (mut first_after, mut second_after) = (first.clone(), second.clone());
    // Giving comes first, so that two full bags can swap.
    first_after.give(&given)?;
    second_after.give(&returned)?;
    first_after.take(&mut returned)?;
    second_after.take(&mut given)?;
    (*first, *second) = (first_after, second_after);
    Ok(Receipt { given, returned })
}

/// Where prizes and new goods come from, and where prices go. It never runs out or fills up.
#[derive(Clone, Copy)]
pub(crate) struct Town;

impl Holder for Town {
    fn give(&mut self, _: &Parcel) -> Result<(), TransferRefusal> {
        Ok(())
    }

    fn take(&mut self, parcel: &mut Parcel) -> Result<(), TransferRefusal> {
        parcel.articles.iter_mut().for_each(|article| article.slot = 0);
        Ok(())
    }
}

/// The points in a bank account.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Savings {
    pub points: u32,
    pub most: u32,
}

impl Holder for Savings {
    fn give(&mut self, parcel: &Parcel) -> Result<(), TransferRefusal> {
        self.points = less(self.points, parcel.points)?;
        if parcel.articles.is_empty() { Ok(()) } else { Err(TransferRefusal::NotHeld) }
    }

    /// Savings above a limit that a mod has lowered can still be drawn on.
    fn take(&mut self, parcel: &mut Parcel) -> Result<(), TransferRefusal> {
        let sum = self.points.checked_add(parcel.points).filter(|sum| *sum <= self.most.max(self.points));
        self.points = sum.ok_or(TransferRefusal::BankFull)?;
        if parcel.articles.is_empty() { Ok(()) } else { Err(TransferRefusal::Unwanted) }
    }
}

/// Points and at most one article on their way: in a letter, or on the ground.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pouch {
    pub points: u32,
    pub goods: Option<(Kind, GoodsId)>,
}

impl Holder for Pouch {
    fn give(&mut self, parcel: &Parcel) -> Result<(), TransferRefusal> {
        self.points = less(self.points, parcel.points)?;
        let is_held = parcel.articles.iter().all(|it| self.goods.take() == Some((it.kind, it.goods)));
        if is_held { Ok(()) } else { Err(TransferRefusal::NotHeld) }
    }

    fn take(&mut self, parcel: &mut Parcel) -> Result<(), TransferRefusal> {
        self.points = self.points.checked_add(parcel.points).ok_or(TransferRefusal::Unwanted)?;
        let fits = parcel.articles.iter().all(|it| self.goods.replace((it.kind, it.goods)).is_none());
        if fits { Ok(()) } else { Err(TransferRefusal::Unwanted) }
    }
}

fn less(held: u32, given: u32) -> Result<u32, TransferRefusal> {
    held.checked_sub(given).ok_or(TransferRefusal::TooFewPoints { missing: given.saturating_sub(held) })
}

/// What a player holds.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Belongings {
    pub wallet: Wallet,
    pub bag: Bag,
}

impl Holder for Belongings {
    fn give(&mut self, parcel: &Parcel) -> Result<(), TransferRefusal> {
        let missing = parcel.points.saturating_sub(self.wallet.points());
        self.wallet = self.wallet.without(parcel.points).ok_or(TransferRefusal::TooFewPoints { missing })?;
        for &Article { kind, goods, slot } in &parcel.articles {
            if self.bag.get(kind, slot) != Some(goods) {
                return Err(TransferRefusal::NotHeld);
            }
            self.bag.set(kind, slot, 0);
        }
        Ok(())
    }

    fn take(&mut self, parcel: &mut Parcel) -> Result<(), TransferRefusal> {
        let room = self.wallet.room();
        self.wallet = self.wallet.with(parcel.points).ok_or(TransferRefusal::WalletFull { room })?;
        for article in &mut parcel.articles {
            let is_free = |slot: &u8| self.bag.slots(article.kind).get(usize::from(*slot).wrapping_sub(1)) == Some(&0);
            let slot = parcel.destination.filter(is_free).or_else(|| self.bag.free_slot(article.kind));
            article.slot = slot.ok_or(TransferRefusal::BagFull)?;
            self.bag.set(article.kind, article.slot, article.goods);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::wallet::MAX_POINTS;

    const KINDS: [Kind; 4] = [Kind::Outfit, Kind::Item, Kind::Accessory, Kind::Tool];

    /// Small sums, and sums near the limits of a wallet and of the type.
    fn points() -> impl Strategy<Value = u32> {
        prop_oneof![4 => Just(0), 4 => 0..50u32, 2 => MAX_POINTS - 50..=MAX_POINTS, 1 => any::<u32>()]
    }

    fn belongings() -> impl Strategy<Value = Belongings> {
        let slots = || prop_oneof![prop::array::uniform9(0..3u16), prop::array::uniform9(1..3u16)];
        (points(), slots(), slots(), slots()).prop_map(|(points, outfits, accessories, items)| Belongings {
            wallet: Wallet::new(points),
            bag: Bag { outfits, accessories, items, tools: [0; 9] },
        })
    }

    fn parcel() -> impl Strategy<Value = Parcel> {
        let article =
            (0..4usize, 1..3u16, 0..11u8).prop_map(|(kind, goods, slot)| Article { kind: KINDS[kind], goods, slot });
        let articles = prop_oneof![Just(Vec::new()), prop::collection::vec(article, 1..3)];
        (points(), articles, prop::option::of(0..11u8)).prop_map(|(points, articles, destination)| Parcel {
            points,
            articles,
            destination,
        })
    }

    /// All the points and goods that the two hold between them.
    fn stocktake(holders: [&Belongings; 2]) -> (u32, Vec<(u8, GoodsId)>) {
        let of_kind =
            |kind| holders.into_iter().flat_map(move |it| it.bag.contents(kind).map(move |held| (kind as u8, held.1)));
        let mut goods: Vec<_> = KINDS.into_iter().flat_map(of_kind).collect();
        goods.sort();
        (holders.iter().map(|it| it.wallet.points()).sum(), goods)
    }

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn nothing_is_made_or_lost_and_a_refusal_changes_nothing(
            mut ann in belongings(), mut bob in belongings(), trades in prop::collection::vec((parcel(), parcel()), 0..30),
        ) {
            let total = stocktake([&ann, &bob]);
            for (given, returned) in trades {
                let before = (ann.clone(), bob.clone());
                match exchange(&mut ann, &mut bob, given, returned) {
                    Ok(Receipt { given, returned }) => {
                        prop_assert_eq!(ann.wallet.points() + given.points, before.0.wallet.points() + returned.points);
                        prop_assert!(given.articles.iter().all(|it| bob.bag.get(it.kind, it.slot) == Some(it.goods)));
                        prop_assert!(returned.articles.iter().all(|it| ann.bag.get(it.kind, it.slot) == Some(it.goods)));
                    }
                    Err(_) => prop_assert_eq!((&ann, &bob), (&before.0, &before.1)),
                }
                prop_assert_eq!(&stocktake([&ann, &bob]), &total);
                prop_assert!(ann.wallet.points().max(bob.wallet.points()) <= MAX_POINTS);
            }
        }
    }

    #[test]
    fn two_full_bags_can_swap_but_neither_can_take_a_gift() {
        let holding = |goods| Belongings { bag: Bag { items: [goods; 9], ..Bag::default() }, ..Belongings::default() };
        let item = |goods, slot| Parcel::of([Article { kind: Kind::Item, goods, slot }]);
        let (mut ann, mut bob) = (holding(1), holding(2));
        assert_eq!(exchange(&mut ann, &mut bob, item(1, 3), Parcel::default()), Err(TransferRefusal::BagFull));
        let receipt = exchange(&mut ann, &mut bob, item(1, 3), item(2, 7));
        assert_eq!(receipt, Ok(Receipt { given: item(1, 7), returned: item(2, 3) }));
    }
}
