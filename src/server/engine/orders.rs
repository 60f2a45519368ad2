//! Carries out what `admin` and `import` have left in the database, for players who are online or not.

use super::inbox::disconnect;
use super::parts::{Part, to_json};
use crate::rules::hero::Hero;
use crate::server::prelude::*;
use crate::server::town::upgrader::CarriedOver;
use crate::store::{AccountId, Identity, Order};

pub(in crate::server) fn carry_out(world: &mut World, id: i64, order: Order) {
    // Progress must meet the world's own trees, so it waits for a server that has laid them out.
    if matches!(order, Order::CarryOver { .. }) && !super::mods::is_announced(world) {
        return;
    }
    world.resource_mut::<Saves>().record(Record::OrderDone(id));
    apply(world, order);
}

pub(in crate::server) fn apply(world: &mut World, order: Order) {
    let account = |world: &World, name: &str| world.resource::<Accounts>().find(name);
    match order {
        Order::Grant { player, points, ranks } => {
            let Some(id) = account(world, &player) else { return };
            grant(world, id, points);
            if ranks > 0 {
                edit_part(world, id, |hero: &mut Hero| hero.rank = hero.rank.saturating_add(ranks));
            }
        }
        Order::SetPassword { player, hash } => {
            let Some(id) = account(world, &player) else { return };
            edit_identity(world, id, |identity| identity.password_hash = Some(hash));
        }
        Order::Ban { player, banned } => {
            let Some(id) = account(world, &player) else { return };
            edit_identity(world, id, |identity| identity.banned = banned);
            if let Some(online) = world.resource::<Accounts>()[id].online.filter(|_| banned) {
                let reason = "This account has been banned.";
                world.resource_mut::<Outbox>().refuse(online, Refusal::new("banned", reason));
                disconnect(world, online, reason);
            }
        }
        Order::SetEnhancement { player, enhancement } => {
            let Some(id) = account(world, &player) else { return };
            edit_part(world, id, |held| *held = enhancement);
        }
        Order::CarryOver { upgrades } => world.trigger(CarriedOver(upgrades)),
    }
}

fn edit_identity(world: &mut World, id: AccountId, edit: impl FnOnce(&mut Identity)) {
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        accounts.edit_identity(id, &mut world.resource_mut::<Saves>(), edit);
    });
}

fn grant(world: &mut World, id: AccountId, points: u32) {
    let account = &mut world.resource_mut::<Accounts>().into_inner()[id];
    if let Some(player) = account.online {
        world.resource_scope(|world, mut outbox: Mut<Outbox>| {
            world.get_mut::<Purse>(player).map(|mut purse| purse.pay(player, points, &mut outbox))
        });
        world.resource_mut::<Saves>().player(player);
    } else {
        account.wallet.earn(points);
        let record = Record::Wallet(id, account.wallet.points());
        world.resource_mut::<Saves>().record(record);
    }
}

/// A player on a plain client is online without the extension's components, so its parts are edited where they lie.
fn edit_part<T: Part + Default>(world: &mut World, id: AccountId, edit: impl FnOnce(&mut T)) {
    if let Some(player) = world.resource::<Accounts>()[id].online
        && let Some(mut part) = world.get_mut::<Own<T>>(player)
    {
        edit(&mut part);
        return world.resource_mut::<Saves>().player(player);
    }
    let account = &mut world.resource_mut::<Accounts>().into_inner()[id];
    let mut part = account.part().unwrap_or_default();
    edit(&mut part);
    let json = to_json(&part);
    account.parts.insert(T::NAME.to_owned(), json.clone());
    world.resource_mut::<Saves>().record(Record::Part { account: id, part: T::NAME.to_owned(), json });
}
