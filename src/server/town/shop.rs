//! Shops: shared stock that refills each town day, buying and selling.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;

use super::fixtures::{self, Fixtures};
use super::unlockable::Amenities;
use super::upgrader::UpgradeCompleted;
use super::wardrobe::change_look;
use crate::protocol::{BuyFailure, Offer, Offers, StockChange};
use crate::rules::catalog::{Effect, Stat, Use};
use crate::rules::ids::{Kind, RoomId};
use crate::rules::slime::Slime;
use crate::server::adventure::journal::Counted;
use crate::server::engine::clock::DayBegan;
use crate::server::engine::mods::ContentSettled;
use crate::server::prelude::*;
use crate::store::SlotSales;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore)
        .add_observer(furnish)
        .add_observer(refresh_displays)
        .add_observer(improve)
        .add_observer(refill)
        .add_observer(|entered: On<Entered<arrival::Offers>>, shops: Shops, mut outbox: ResMut<Outbox>| {
            shops.display(entered.room).for_each(|offers| outbox.to(entered.player, offers));
        })
        .add_observer(|entered: On<Entered<arrival::Extension>>, shops: Shops, mut outbox: ResMut<Outbox>| {
            outbox.to(entered.player, shops.stock(entered.room));
        })
        .add_observer(buy)
        .add_observer(quote)
        .add_observer(sell);
}

#[derive(Component, Default)]
struct Shop {
    shelves: BTreeMap<u8, SlotSales>,
    /// What completed upgrades add to each limited slot. It is summed again whenever the content loads.
    extra_stock: u32,
}

#[derive(SystemParam)]
struct Shops<'w, 's> {
    shops: Fixtures<'w, 's, Shop>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
}

impl Shops<'_, '_> {
    /// A slot's state today.
    fn shelf(&self, room: RoomId, slot: u8) -> SlotSales {
        let shelf = self.shops.get(room).and_then(|shop| shop.shelves.get(&slot).copied()).unwrap_or_default();
        let today = self.clock.town.day();
        SlotSales { sold: if shelf.sold_on == today { shelf.sold } else { 0 }, sold_on: today, ..shelf }
    }

    fn set_shelf(&mut self, room: RoomId, slot: u8, shelf: SlotSales, saves: &mut Saves) {
        self.shops.get_mut(room).map(|mut shop| shop.shelves.insert(slot, shelf));
        saves.record(Record::ShopSlot(room, slot, shelf));
    }

    /// An open slot's offer, and how many are left if they are limited.
    fn offer(&self, room: RoomId, slot: u8) -> Option<(Offer, Option<u32>)> {
        let (shop, shelf) = (self.content.shops.get(&room)?, self.shelf(room, slot));
        let entry = shop.slots.get(&slot).filter(|entry| !entry.hidden || shelf.unlocked)?;
        let extra = self.shops.get(room)?.extra_stock;
        let left = entry.stock.map(|daily| extra.saturating_add(daily.into()).saturating_sub(shelf.sold));
        let price = self.content.goods(shop.sells, entry.goods)?.price;
        Some((Offer { kind: shop.sells as u8, price, in_stock: left != Some(0), goods: entry.goods }, left))
    }

    fn offers(&self, room: RoomId) -> impl Iterator<Item = (u8, Offer, Option<u32>)> {
        let slots = self.content.shops.get(&room).into_iter().flat_map(|shop| shop.slots.keys());
        slots.filter_map(move |slot| self.offer(room, *slot).map(|(offer, left)| (*slot, offer, left)))
    }

    /// The list form cannot skip a slot or hold just one, so whatever it cannot carry follows singly.
    fn display(&self, room: RoomId) -> impl Iterator<Item = reply::Offered> {
        let unbroken = self.offers(room).zip(1..).take_while(|((slot, ..), position)| slot == position);
        let list = Some(unbroken.map(|((_, offer, _), _)| offer).collect::<Vec<_>>()).filter(|list| list.len() > 1);
        let singles = self.offers(room).skip(list.as_ref().map_or(0, Vec::len));
        let forms =
            list.map(Offers::List).into_iter().chain(singles.map(|(slot, offer, _)| Offers::Single(slot, offer)));
        forms.map(|offers| reply::Offered { offers })
    }

    fn stock(&self, room: RoomId) -> reply::StockLeft {
        reply::StockLeft { slots: self.offers(room).filter_map(|(slot, _, left)| Some((slot, left?))).collect() }
    }

    fn announce_restock(&self, room: RoomId, outbox: &mut Outbox) {
        outbox.to_room(room, None, reply::StockChanged { change: StockChange::Restocked });
        outbox.to_room(room, None, self.stock(room));
    }
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut shops = BTreeMap::<RoomId, Shop>::new();
    for record in &restored.0 {
        if let Record::ShopSlot(room, slot, shelf) = *record {
            shops.entry(room).or_default().shelves.insert(slot, shelf);
        }
    }
    fixtures::spawn(shops, &mut commands);
}

fn furnish(_: On<ContentLoaded>, mut shops: Fixtures<Shop>, content: Res<ActiveContent>, mut commands: Commands) {
    shops.iter_mut().for_each(|(_, mut shop)| shop.extra_stock = 0);
    shops.furnish(content.shops.keys(), &mut commands);
}

fn refresh_displays(_: On<ContentSettled>, shops: Shops, mut outbox: ResMut<Outbox>) {
    for &room in shops.content.shops.keys() {
        shops.display(room).for_each(|offers| outbox.to_room(room, None, offers));
        outbox.to_room(room, None, shops.stock(room));
    }
}

fn improve(completed: On<UpgradeCompleted>, mut shops: Shops, mut saves: ResMut<Saves>, mut outbox: ResMut<Outbox>) {
    match completed.effect {
        Effect::ShopSlot { room, slot } if shops.shops.get(room).is_some() && !shops.shelf(room, slot).unlocked => {
            shops.set_shelf(room, slot, SlotSales { unlocked: true, ..shops.shelf(room, slot) }, &mut saves);
            if let Some((offer, _)) = shops.offer(room, slot) {
                outbox.to_room(room, None, reply::Offered { offers: Offers::Single(slot, offer) });
                outbox.to_room(room, None, shops.stock(room));
            }
        }
        Effect::Stock { room, by } => {
            let Some(mut shop) = shops.shops.get_mut(room) else { return };
            shop.extra_stock = shop.extra_stock.saturating_add(by.into());
            if completed.replayed {
                shops.display(room).for_each(|offers| outbox.to_room(room, None, offers));
                outbox.to_room(room, None, shops.stock(room));
            } else {
                shops.announce_restock(room, &mut outbox);
            }
        }
        _ => {}
    }
}

fn refill(_: On<DayBegan>, shops: Shops, mut outbox: ResMut<Outbox>) {
    shops.content.shops.keys().for_each(|room| shops.announce_restock(*room, &mut outbox));
}

fn buy(
    asked: On<Asked<request::Buy>>,
    mut players: Query<(&Presence, &mut Purse, &mut Own<Slime>)>,
    (mut shops, amenities): (Shops, Amenities),
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let (player, slot) = (asked.player, asked.slot);
    let Ok((&Presence { room, .. }, mut purse, mut slime)) = players.get_mut(player) else { return };
    let Some((offer, left)) = shops.offer(room, slot).filter(|_| !amenities.withholds(room, &Use::Shop)) else {
        return;
    };
    let kind = shops.content.shops[&room].sells;
    if !offer.in_stock {
        return outbox.to(player, reply::BuyFailed { failure: BuyFailure::SoldOut { slot } });
    }
    let Some(bag_slot) = slime.bag.free_slot(kind) else {
        return outbox.refuse(player, Refusal::new("bag-full", "Your bag has no room for that."));
    };
    if !purse.spend(offer.price.into()) {
        return outbox.to(player, reply::BuyFailed { failure: BuyFailure::TooDear { slot: Some(slot) } });
    }
    slime.bag.set(kind, bag_slot, offer.goods);
    let shelf = shops.shelf(room, slot);
    shops.set_shelf(room, slot, SlotSales { sold: shelf.sold.saturating_add(1), ..shelf }, &mut saves);
    saves.player(player);
    outbox.to(player, reply::Bought { kind: offer.kind, slot: bag_slot, goods: offer.goods, price: offer.price });
    if left == Some(1) {
        outbox.to_room(room, None, reply::StockChanged { change: StockChange::SoldOut { slot } });
    }
    outbox.to_room(room, None, shops.stock(room));
    commands.trigger(Counted::add(player, Stat::Purchases, 1));
}

fn quote(
    asked: On<Asked<request::AskSellPrices>>,
    slimes: Query<&Own<Slime>>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    let (Ok(slime), kind) = (slimes.get(asked.player), Kind::from_code(asked.kind).unwrap_or(Kind::Tool)) else {
        return;
    };
    let prices = slime.bag.contents(kind).map(|(_, goods)| content.sell_price(kind, goods).unwrap_or(0)).collect();
    outbox.to(asked.player, reply::SellPrices { prices });
}

fn sell(
    asked: On<Asked<request::Sell>>,
    mut players: Query<(&Player, &mut Purse, &mut Own<Slime>)>,
    content: Res<ActiveContent>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((player, mut purse, mut slime)) = players.get_mut(asked.player) else { return };
    let (kind, mut earned) = (Kind::from_code(asked.kind).unwrap_or(Kind::Tool), 0);
    for &slot in &asked.slots.0 {
        if let Some(price) = slime.bag.get(kind, slot).and_then(|goods| content.sell_price(kind, goods)) {
            slime.bag.set(kind, slot, 0);
            earned += purse.earn(price.into());
        }
    }
    saves.player(asked.player);
    outbox.to(asked.player, reply::Sold { earned });
    let look = slime.look.keeping(&slime.bag);
    change_look(asked.player, player, &mut slime, look, &mut outbox);
}
