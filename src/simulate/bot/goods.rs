//! The bag: buying, foraging, using things, and making room.

use super::errands::Errand;
use super::{Bot, PANEL_SECONDS};
use crate::protocol::{Counted, Request, request};
use crate::rules::bag::BAG_SLOTS;
use crate::rules::catalog::{Bonus, Effect, Goods, ItemEffect, Shop, Use};
use crate::rules::ids::{GoodsId, Kind, RoomId};
use crate::rules::movement::COIN_REACH;
use crate::simulate::hops;
use crate::simulate::seat::Played;

/// The bot buys up to this many of a boost, each for at most this share of its wallet.
const HELPINGS: u32 = 4;
const TREAT_SHARE: f64 = 0.05;

impl Bot<'_, '_> {
    /// The goods of a kind that the towns have put on sale, and where.
    pub(super) fn on_sale(&self, kind: Kind) -> impl Iterator<Item = (RoomId, GoodsId)> {
        let shops = self.content.shops.iter().filter(move |(_, shop)| shop.sells == kind);
        let slots = shops.flat_map(|(&room, shop)| shop.slots.iter().map(move |(&slot, it)| (room, slot, it)));
        slots
            .filter(|&(room, slot, it)| !it.hidden || self.seat.view.has(Effect::ShopSlot { room, slot }, self.content))
            .map(|(room, _, it)| (room, it.goods))
    }

    pub(super) async fn buy(&mut self, goods: GoodsId) -> Played {
        let shop = self.content.shops.get(&self.seat.view.room);
        if let Some((&slot, _)) = shop.and_then(|shop| shop.slots.iter().find(|(_, it)| it.goods == goods))
            && self.walk_to_use(&Use::Shop).await?
        {
            self.make_room(1).await?;
            self.seat.click(request::Buy { slot }).await?;
        }
        Ok(())
    }

    pub(super) async fn vend(&mut self, machine: &Use, purchase: Request) -> Played {
        if self.walk_to_use(machine).await? {
            self.make_room(1).await?;
            self.seat.click(purchase).await?;
        }
        Ok(())
    }

    pub(super) fn sells_boosts(&self, shop: &Shop) -> bool {
        shop.sells == Kind::Item
            && shop.slots.values().any(|it| self.content.items.get(&it.goods).is_some_and(is_a_treat))
    }

    /// It takes them on the spot.
    pub(super) async fn buy_boosts(&mut self) -> Played {
        let content = self.content;
        let (Some(shop), true) = (content.shops.get(&self.seat.view.room), self.walk_to_use(&Use::Shop).await?) else {
            return Ok(());
        };
        self.seat.wait(PANEL_SECONDS).await?;
        self.make_room(1).await?;
        for (slot, left) in self.seat.view.stock.clone() {
            let Some(id) = shop.slots.get(&slot).map(|entry| entry.goods) else { continue };
            let Some(item) = content.items.get(&id).filter(|item| is_a_treat(item)) else { continue };
            for _ in 0..left.min(HELPINGS) {
                if f64::from(item.price) <= TREAT_SHARE * f64::from(self.seat.view.points) {
                    self.seat.click(request::Buy { slot }).await?;
                    self.use_item(id).await?;
                }
            }
        }
        Ok(())
    }

    /// Takes each of that item that grows here, while it is wanted. What is past it makes way for a fresh one.
    pub(super) async fn forage(&mut self, item: GoodsId) -> Played {
        let (content, Some(room)) = (self.content, self.room()) else { return Ok(()) };
        for (&spot, place) in content.site(self.seat.view.room).into_iter().flat_map(|site| &site.finds) {
            let Some(find) = content.finds.get(&place.kind) else { continue };
            let stage_of =
                |item| [find.item].into_iter().chain(find.ripens.iter().map(|it| it.0)).position(|it| it == item);
            let there = self.seat.view.town.finds.get(&spot).and_then(|there| stage_of(*there));
            if stage_of(item).is_some_and(|wanted| there >= Some(wanted))
                && self.wishes_for(Errand::Forage(item))
                && let Some(keys) = hops::through(self.body, &[(place.x, place.y)], COIN_REACH, &content.movement, room)
            {
                self.make_room(1).await?;
                self.press_and_stop(&keys, room).await?;
                self.seat.send(request::TakeFind { spot })?;
                self.seat.view.town.finds.remove(&spot);
            }
        }
        Ok(())
    }

    pub(super) fn slot_of(&self, item: GoodsId) -> Option<u8> {
        self.seat.view.town.bag.contents(Kind::Item).find(|(_, it)| *it == item).map(|(slot, _)| slot)
    }

    pub(super) async fn use_item(&mut self, item: GoodsId) -> Played {
        let Some(slot) = self.slot_of(item) else { return Ok(()) };
        self.part_with(slot, request::UseItem { slot, at: None, direction: None }).await
    }

    /// SO2 leaves it to the client to empty the slot.
    pub(super) async fn part_with(&mut self, slot: u8, request: impl Into<Request>) -> Played {
        self.seat.view.town.bag.set(Kind::Item, slot, 0);
        self.seat.click(request).await
    }

    /// Eats the dishes and boosts that nobody wants, and leaves room for a gift.
    pub(super) async fn tidy_bag(&mut self) -> Played {
        let is_edible = |(_, item): &(u8, GoodsId)| {
            let goods = self.content.items.get(item);
            goods.is_some_and(|it| matches!(it.effect, ItemEffect::Boost { .. }) || !it.effects.is_empty())
        };
        let bag = &self.seat.view.town.bag;
        if bag.contents(Kind::Item).any(|it| is_edible(&it))
            && let Some((_, item)) = self.sort_out().0.into_iter().find(is_edible)
        {
            self.use_item(item).await?;
        }
        self.make_room(1).await
    }

    /// Sells what nobody wants if the bag has fewer free slots than that, and failing that what is wanted least.
    pub(super) async fn make_room(&mut self, slots: usize) -> Played {
        let held = self.seat.view.town.bag.contents(Kind::Item).count();
        let Some(lacking) = (held + slots).checked_sub(BAG_SLOTS).filter(|lacking| *lacking > 0) else { return Ok(()) };
        let (spare, wanted) = self.sort_out();
        let count = lacking.max(spare.len());
        self.sell(spare.into_iter().chain(wanted.into_iter().rev()).take(count).map(|(slot, _)| slot).collect()).await
    }

    async fn sell(&mut self, slots: Vec<u8>) -> Played {
        self.seat.wait(PANEL_SECONDS).await?;
        slots.iter().for_each(|slot| self.seat.view.town.bag.set(Kind::Item, *slot, 0));
        self.seat.click(request::Sell { kind: Kind::Item as u8, slots: Counted(slots) }).await
    }

    /// The items that nobody wants, and then the rest, the most wanted first.
    fn sort_out(&self) -> (Vec<(u8, GoodsId)>, Vec<(u8, GoodsId)>) {
        let (mut spare, mut wanted): (Vec<_>, _) = (self.seat.view.town.bag.contents(Kind::Item).collect(), Vec::new());
        for (kind, goods, count) in self.wishes().stuff.iter().filter_map(|stuff| stuff.goods()) {
            wanted.extend(spare.extract_if(.., |(_, it)| kind == Kind::Item && *it == goods).take(count.into()));
        }
        (spare, wanted)
    }
}

fn is_a_treat(item: &Goods) -> bool {
    matches!(item.effect, ItemEffect::Boost { bonus: Bonus::Xp | Bonus::Damage, .. })
}
