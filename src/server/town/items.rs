//! Using items, and the machines that sell gum and soda.

use bevy::ecs::system::SystemParam;
use serde::Serialize;

use super::selling::put_back;
use super::shop::Bought;
use super::unlockable::Amenities;
use crate::protocol::Spectacle;
use crate::rules::catalog::{ItemEffect, Use, Vending};
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::transfer::{Article, Parcel, Town};
use crate::server::prelude::*;

/// SO2 fixes this.
const BUBBLES_BLOWN: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_dice::<Vending>(0)
        .add_observer(use_item)
        .add_observer(|asked: On<Asked<request::BuyGum>>, mut vendors: Vendors, mut outbox: ResMut<Outbox>| {
            if let Some((slot, item)) = vendors.vend(asked.player, &Use::Gum) {
                outbox.to(asked.player, reply::GumBought { slot, item });
            }
        })
        .add_observer(|asked: On<Asked<request::BuySoda>>, mut vendors: Vendors, mut outbox: ResMut<Outbox>| {
            if let Some((slot, item)) = vendors.vend(asked.player, &Use::Soda) {
                outbox.to(asked.player, reply::SodaBought { slot, item });
            }
        });
}

#[derive(Serialize)]
pub(in crate::server) struct Used {
    pub item: GoodsId,
}

#[derive(SystemParam)]
struct Vendors<'w, 's> {
    players: Query<'w, 's, &'static Presence>,
    amenities: Amenities<'w, 's>,
    transfers: Transfers<'w, 's>,
    content: Res<'w, ActiveContent>,
    dice: ResMut<'w, Dice<Vending>>,
    commands: Commands<'w, 's>,
}

impl Vendors<'_, '_> {
    /// Returns the bag slot that was filled, and with what.
    fn vend(&mut self, player: Entity, machine: &Use) -> Option<(u8, GoodsId)> {
        self.players.get(player).ok().filter(|presence| self.amenities.offers(presence.room, machine))?;
        self.transfers.belongings(player)?.bag.free_slot(Kind::Item)?;
        let vending = if *machine == Use::Gum { &self.content.game.gum } else { &self.content.game.soda };
        let (kind, goods, price) = (Kind::Item, vending.dispense(&mut self.dice.rng)?, vending.price);
        let receipt = self
            .transfers
            .exchange(player, &mut Town, Parcel::points(price.into()), Parcel::goods(kind, goods))
            .ok()?;
        self.commands.announce(player, Bought { kind, goods, price });
        Some((receipt.returned.articles[0].slot, goods))
    }
}

fn use_item(
    asked: On<Asked<request::UseItem>>,
    players: Query<&Presence>,
    mut transfers: Transfers,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let (player, slot) = (asked.player, asked.slot);
    let (Ok(presence), Some(slime)) = (players.get(player), transfers.slime(player)) else { return };
    let (Some(item), saved_at) = (slime.bag.get(Kind::Item, slot), slime.saved_at) else { return };
    let Some(effect) = content.items.get(&item).filter(|goods| goods.is_usable()).map(|goods| &goods.effect) else {
        return;
    };
    let article = Article { kind: Kind::Item, goods: item, slot };
    // Effects need a hero, which a plain client's player does not have.
    if *effect == ItemEffect::Nothing && !outbox.is_extended(player) {
        return outbox.to(player, put_back(article));
    }
    let used_up = Parcel::of([article]);
    let points = if let ItemEffect::Points(points) = effect { *points } else { 0 };
    if let Err(refusal) = transfers.exchange(player, &mut Town, used_up, Parcel::points(points)) {
        outbox.to(player, put_back(article));
        outbox.refuse(player, refusal);
        // A client adds a bag of points to its own total.
        return transfers.show_points(player, &mut outbox);
    }
    let (at, shown) = (asked.at.unwrap_or(presence.at), |spectacle| reply::ItemUsed { item, spectacle });
    match effect {
        ItemEffect::Wing => {
            outbox.to(player, shown(Spectacle::WingTo(saved_at)));
            outbox.to_room(presence.room, Some(player), shown(Spectacle::WingSeen(at)));
        }
        ItemEffect::Burst(_) | ItemEffect::Gum(_) => outbox.to_room(presence.room, None, shown(Spectacle::At(at))),
        ItemEffect::Bubbles => {
            let bubbles = Spectacle::Bubbles { at, direction: asked.direction.unwrap_or(0), amount: BUBBLES_BLOWN };
            outbox.to_room(presence.room, None, shown(bubbles));
        }
        ItemEffect::Points(_) if outbox.is_extended(player) => transfers.show_points(player, &mut outbox),
        ItemEffect::Points(_) | ItemEffect::Boost { .. } | ItemEffect::Nothing => {}
    }
    commands.announce(player, Used { item });
}
