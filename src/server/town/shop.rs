//! Shops: shared stock that refills each town day, and buying from it.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use serde::Serialize;

use super::unlockable::Amenities;
use super::upgrader::UpgradeCompleted;
use crate::protocol::{BuyFailure, Offer, Offers, Reply, StockChange};
use crate::rules::catalog::{Catalog, Effect, SO2_SHOP_SLOTS, Use};
use crate::rules::ids::{GoodsId, Kind, RoomId};
use crate::rules::transfer::{Parcel, Town, TransferRefusal};
use crate::server::engine::clock::DayBegan;
use crate::server::engine::machines;
use crate::server::engine::mods::ContentSettled;
use crate::server::prelude::*;
use crate::store::SlotSales;

pub(super) fn plugin(app: &mut App) {
    app.add_machine::<Shop>()
        .add_machine_request(buy)
        .add_observer(restore)
        .add_observer(|_: On<ContentLoaded>, mut shops: Query<&mut Shop>| {
            shops.iter_mut().for_each(|mut shop| shop.extra_stock = 0);
        })
        .add_observer(refresh_displays)
        .add_observer(improve)
        .add_observer(refill)
        .add_observer(show_offers)
        .add_observer(show_stock);
}

#[derive(Serialize)]
pub(in crate::server) struct Bought {
    pub kind: Kind,
    pub goods: GoodsId,
    pub price: u16,
}

/// The slots with a `when` that a player may buy from. To anyone else they are sold out.
#[derive(Component)]
pub(in crate::server) struct Entitled {
    pub room: RoomId,
    pub slots: Vec<u8>,
}

#[derive(Component, Default)]
pub(in crate::server) struct Shop {
    slots: BTreeMap<u8, SlotSales>,
    /// What completed upgrades add to each limited slot. It is summed again whenever the content loads.
    extra_stock: u32,
}

impl Machine for Shop {
    fn rooms(catalog: &Catalog) -> impl Iterator<Item = RoomId> {
        catalog.shops.keys().copied()
    }
}

impl MachineRequest for request::Buy {
    type Machine = Shop;
}

impl Shop {
    fn set_sales(&mut self, room: RoomId, slot: u8, sales: SlotSales, saves: &mut Saves) {
        self.slots.insert(slot, sales);
        saves.record(Record::ShopSlot(room, slot, sales));
    }
}

/// What a shop's offers depend on, apart from itself.
#[derive(SystemParam)]
struct Today<'w> {
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
}

impl Today<'_> {
    fn window<'a>(&'a self, room: RoomId, shop: &'a Shop) -> ShopWindow<'a> {
        ShopWindow { room, shop, catalog: &self.content, day: self.clock.town.day() }
    }
}

/// What one shop has on sale today.
#[derive(Clone, Copy)]
struct ShopWindow<'a> {
    room: RoomId,
    shop: &'a Shop,
    catalog: &'a Catalog,
    day: u32,
}

impl ShopWindow<'_> {
    fn sales(self, slot: u8) -> SlotSales {
        let sales = self.shop.slots.get(&slot).copied().unwrap_or_default();
        SlotSales { sold: if sales.sold_on == self.day { sales.sold } else { 0 }, sold_on: self.day, ..sales }
    }

    /// An open slot's offer, and how many are left if they are limited.
    fn offer(self, slot: u8) -> Option<(Offer, Option<u32>)> {
        let (listed, sales) = (self.catalog.shops.get(&self.room)?, self.sales(slot));
        let entry = listed.slots.get(&slot).filter(|entry| !entry.hidden || sales.unlocked)?;
        let left =
            entry.stock.map(|daily| self.shop.extra_stock.saturating_add(daily.into()).saturating_sub(sales.sold));
        let price = self.catalog.goods(listed.sells, entry.goods)?.price;
        Some((Offer { kind: listed.sells as u8, price, in_stock: left != Some(0), goods: entry.goods }, left))
    }

    fn offers(self) -> impl Iterator<Item = (u8, Offer, Option<u32>)> {
        let slots = self.catalog.shops.get(&self.room).into_iter().flat_map(|listed| listed.slots.keys());
        slots.filter_map(move |slot| self.offer(*slot).map(|(offer, left)| (*slot, offer, left)))
    }

    /// The list form cannot skip a slot or hold just one, so whatever it cannot carry follows singly.
    fn display(self) -> impl Iterator<Item = Reply> {
        let plain = move || self.offers().filter(|(slot, ..)| *slot <= SO2_SHOP_SLOTS);
        let unbroken = plain().zip(1..).take_while(|((slot, ..), position)| slot == position);
        let list = Some(unbroken.map(|((_, offer, _), _)| offer).collect::<Vec<_>>()).filter(|list| list.len() > 1);
        let singles = plain().skip(list.as_ref().map_or(0, Vec::len));
        let forms =
            list.map(Offers::List).into_iter().chain(singles.map(|(slot, offer, _)| Offers::Single(slot, offer)));
        forms.map(|offers| reply::Offered { offers }.into()).chain(self.more().map(Reply::from))
    }

    /// None for a shop that is no larger than SO2's.
    fn more(self) -> Option<reply::MoreOffers> {
        let offers = self.offers().filter(|(slot, ..)| *slot > SO2_SHOP_SLOTS).map(|(slot, offer, _)| (slot, offer));
        Some(reply::MoreOffers { offers: offers.collect() }).filter(|more| !more.offers.is_empty())
    }

    /// Tells the room of a change to one slot, with `so2_news` if that can carry it.
    fn announce_slot(self, slot: u8, so2_news: impl Into<Reply>, outbox: &mut Outbox) {
        let more = self.more().filter(|_| slot > SO2_SHOP_SLOTS);
        outbox.to_room(self.room, None, more.map_or_else(|| so2_news.into(), Reply::from));
    }

    fn stock(self) -> reply::StockLeft {
        reply::StockLeft { slots: self.offers().filter_map(|(slot, _, left)| Some((slot, left?))).collect() }
    }

    fn announce_offers(self, outbox: &mut Outbox) {
        self.display().for_each(|offers| outbox.to_room(self.room, None, offers));
        outbox.to_room(self.room, None, self.stock());
    }

    fn announce_restock(self, outbox: &mut Outbox) {
        outbox.to_room(self.room, None, reply::StockChanged { change: StockChange::Restocked });
        outbox.to_room(self.room, None, self.stock());
    }
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut shops = BTreeMap::<RoomId, Shop>::new();
    for record in &restored.0 {
        if let Record::ShopSlot(room, slot, sales) = *record {
            shops.entry(room).or_default().slots.insert(slot, sales);
        }
    }
    machines::restore(shops, &mut commands);
}

fn show_offers(entered: On<Entered<arrival::Offers>>, shops: Machines<Shop>, today: Today, mut outbox: ResMut<Outbox>) {
    if let Some(shop) = shops.get(entered.room) {
        today.window(entered.room, shop).display().for_each(|offers| outbox.to(entered.player, offers));
    }
}

fn show_stock(
    entered: On<Entered<arrival::Extension>>,
    shops: Machines<Shop>,
    today: Today,
    mut outbox: ResMut<Outbox>,
) {
    let window = shops.get(entered.room).map(|shop| today.window(entered.room, shop));
    // A player who logs in here has been shown the offers before its hello.
    window.and_then(ShopWindow::more).into_iter().for_each(|more| outbox.to(entered.player, more));
    let stock = window.map(ShopWindow::stock);
    outbox.to(entered.player, stock.unwrap_or(reply::StockLeft { slots: Vec::new() }));
}

fn refresh_displays(_: On<ContentSettled>, shops: Machines<Shop>, today: Today, mut outbox: ResMut<Outbox>) {
    shops.iter().for_each(|(room, shop)| today.window(room, shop).announce_offers(&mut outbox));
}

fn refill(_: On<DayBegan>, shops: Machines<Shop>, today: Today, mut outbox: ResMut<Outbox>) {
    for (room, shop) in shops.iter().filter(|(room, _)| today.content.shops.contains_key(room)) {
        today.window(room, shop).announce_restock(&mut outbox);
    }
}

fn improve(
    completed: On<UpgradeCompleted>,
    mut shops: Machines<Shop>,
    today: Today,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
) {
    let (Effect::ShopSlot { room, .. } | Effect::Stock { room, .. }) = completed.effect else { return };
    let Some(shop) = shops.get_mut(room) else { return };
    match completed.effect {
        Effect::ShopSlot { slot, .. } if !today.window(room, shop).sales(slot).unlocked => {
            let sales = SlotSales { unlocked: true, ..today.window(room, shop).sales(slot) };
            shop.set_sales(room, slot, sales, &mut saves);
            if let Some((offer, _)) = today.window(room, shop).offer(slot) {
                let news = reply::Offered { offers: Offers::Single(slot, offer) };
                today.window(room, shop).announce_slot(slot, news, &mut outbox);
                outbox.to_room(room, None, today.window(room, shop).stock());
            }
        }
        Effect::Stock { by, .. } => {
            shop.extra_stock = shop.extra_stock.saturating_add(by.into());
            if completed.replayed {
                today.window(room, shop).announce_offers(&mut outbox);
            } else {
                today.window(room, shop).announce_restock(&mut outbox);
            }
        }
        _ => {}
    }
}

fn buy(
    asked: On<Received<request::Buy>>,
    (mut shops, entitled): (Query<&mut Shop>, Query<&Entitled>),
    (today, amenities, mut transfers): (Today, Amenities, Transfers),
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let (player, room, slot) = (asked.player, asked.room, asked.slot);
    let Some(mut shop) = shops.get_mut(asked.machine).ok().filter(|_| !amenities.withholds(room, &Use::Shop)) else {
        return;
    };
    let Some((Offer { goods, price, in_stock, .. }, left)) = today.window(room, &shop).offer(slot) else { return };
    let is_entitled = today.content.shops[&room].slots[&slot].when.is_always()
        || entitled.get(player).is_ok_and(|it| it.room == room && it.slots.contains(&slot));
    if !in_stock || !is_entitled {
        return outbox.to(player, reply::BuyFailed { failure: BuyFailure::SoldOut { slot } });
    }
    let kind = today.content.shops[&room].sells;
    // SO2 is silent about a full bag, whether or not the points would do.
    if transfers.belongings(player).is_some_and(|held| held.bag.free_slot(kind).is_none()) {
        return outbox.refuse(player, TransferRefusal::BagFull);
    }
    let Ok(receipt) = transfers.exchange(player, &mut Town, Parcel::points(price.into()), Parcel::goods(kind, goods))
    else {
        return outbox.to(player, reply::BuyFailed { failure: BuyFailure::TooDear { slot: Some(slot) } });
    };
    let sales = today.window(room, &shop).sales(slot);
    shop.set_sales(room, slot, SlotSales { sold: sales.sold.saturating_add(1), ..sales }, &mut saves);
    outbox.to(player, reply::Bought { kind: kind as u8, slot: receipt.returned.articles[0].slot, goods, price });
    if left == Some(1) {
        let news = reply::StockChanged { change: StockChange::SoldOut { slot } };
        today.window(room, &shop).announce_slot(slot, news, &mut outbox);
    }
    outbox.to_room(room, None, today.window(room, &shop).stock());
    commands.announce(player, Bought { kind, goods, price });
}
