//! Using items, and the machines that sell gum and soda.

use bevy::ecs::system::SystemParam;

use super::unlockable::Amenities;
use crate::protocol::Spectacle;
use crate::rules::catalog::{ItemEffect, Stat, Use};
use crate::rules::hero::Hero;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::slime::Slime;
use crate::server::adventure::journal::Counted;
use crate::server::prelude::*;

/// SO2 fixes this.
const BUBBLES_BLOWN: u8 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_item)
        .add_observer(|asked: On<Asked<request::BuyGum>>, mut machines: Machines, mut outbox: ResMut<Outbox>| {
            if let Some((slot, item)) = machines.vend(asked.player, &Use::Gum) {
                outbox.to(asked.player, reply::GumBought { slot, item });
            }
        })
        .add_observer(|asked: On<Asked<request::BuySoda>>, mut machines: Machines, mut outbox: ResMut<Outbox>| {
            if let Some((slot, item)) = machines.vend(asked.player, &Use::Soda) {
                outbox.to(asked.player, reply::SodaBought { slot, item });
            }
        });
}

#[derive(SystemParam)]
struct Machines<'w, 's> {
    players: Query<'w, 's, (&'static Presence, &'static mut Purse, &'static mut Own<Slime>)>,
    amenities: Amenities<'w, 's>,
    content: Res<'w, ActiveContent>,
    dice: ResMut<'w, Dice>,
    saves: ResMut<'w, Saves>,
    commands: Commands<'w, 's>,
}

impl Machines<'_, '_> {
    /// Returns the bag slot that was filled, and with what.
    fn vend(&mut self, player: Entity, machine: &Use) -> Option<(u8, GoodsId)> {
        let (presence, mut purse, mut slime) = self.players.get_mut(player).ok()?;
        let vending = if *machine == Use::Gum { &self.content.game.gum } else { &self.content.game.soda };
        let slot = slime.bag.free_slot(Kind::Item).filter(|_| self.amenities.offers(presence.room, machine))?;
        let item = vending.dispense(&mut self.dice.vending).filter(|_| purse.spend(vending.price.into()))?;
        slime.bag.set(Kind::Item, slot, item);
        self.saves.player(player);
        self.commands.trigger(Counted::add(player, Stat::Purchases, 1));
        Some((slot, item))
    }
}

type User<'a> = (&'a Presence, &'a mut Purse, &'a mut Own<Slime>, Option<&'a mut Own<Hero>>);

fn use_item(
    asked: On<Asked<request::UseItem>>,
    mut players: Query<User>,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let player = asked.player;
    let Ok((presence, mut purse, mut slime, hero)) = players.get_mut(player) else { return };
    let Some(item) = slime.bag.get(Kind::Item, asked.slot) else { return };
    let (at, shown) = (asked.at.unwrap_or(presence.at), |spectacle| reply::ItemUsed { item, spectacle });
    match content.items.get(&item).map_or(&ItemEffect::Nothing, |goods| &goods.effect) {
        ItemEffect::Nothing => return,
        ItemEffect::Wing => {
            outbox.to(player, shown(Spectacle::WingTo(slime.saved_at)));
            outbox.to_room(presence.room, Some(player), shown(Spectacle::WingSeen(at)));
        }
        ItemEffect::Burst(_) | ItemEffect::Gum(_) => outbox.to_room(presence.room, None, shown(Spectacle::At(at))),
        ItemEffect::Bubbles => {
            let bubbles = Spectacle::Bubbles { at, direction: asked.direction.unwrap_or(0), amount: BUBBLES_BLOWN };
            outbox.to_room(presence.room, None, shown(bubbles));
        }
        ItemEffect::Points(points) if outbox.is_extended(player) => drop(purse.pay(player, *points, &mut outbox)),
        ItemEffect::Points(points) => drop(purse.earn(*points)),
        &ItemEffect::Boost { bonus, percent, seconds } => {
            if let Some(mut hero) = hero {
                hero.boost(item, bonus, percent, seconds, clock.seconds);
            }
        }
    }
    slime.bag.set(Kind::Item, asked.slot, 0);
    saves.player(player);
}
