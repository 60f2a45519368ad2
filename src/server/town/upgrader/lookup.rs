//! What others may ask of the upgraders: what is funded, and by whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Pool, Upgrader};
use crate::protocol::Standing;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::server::engine::machines;
use crate::server::prelude::*;
use crate::store::AccountId;

fn pool(world: &World, key: UpgradeKey) -> Option<&Pool> {
    machines::find::<Upgrader>(world, key.town)?.0.get(&key)
}

fn pools_of(world: &World, town: RoomId) -> impl Iterator<Item = &Pool> {
    machines::find::<Upgrader>(world, town).into_iter().flat_map(|upgrader| upgrader.0.values())
}

pub(in crate::server) fn funding_of(world: &World, key: UpgradeKey) -> Funding {
    pool(world, key).map(|pool| pool.funding).unwrap_or_default()
}

pub(in crate::server) fn is_funded(world: &World, key: UpgradeKey) -> bool {
    funding_of(world, key).complete
}

pub(in crate::server) fn has_backed(world: &World, key: UpgradeKey, account: AccountId) -> bool {
    pool(world, key).is_some_and(|pool| pool.backers.contains_key(&account))
}

/// The name of whoever has paid the most towards all the towns.
pub(in crate::server) fn top_backer(world: &World) -> Option<String> {
    let pools = world.resource::<ActiveContent>().towns.keys().flat_map(|town| pools_of(world, *town));
    ranked(world, pools, 1).0.pop().map(|top| top.name)
}

/// The `most` who have paid most towards an upgrade, and how many more have paid.
pub(in crate::server) fn backers_of_upgrade(world: &World, key: UpgradeKey, most: usize) -> (Vec<Standing>, u32) {
    ranked(world, pool(world, key), most)
}

/// The same for all of a town's upgrades together.
pub(in crate::server) fn backers_of_town(world: &World, town: RoomId, most: usize) -> (Vec<Standing>, u32) {
    ranked(world, pools_of(world, town), most)
}

/// What an account has paid towards all of a town's upgrades.
pub(in crate::server) fn paid_by(world: &World, town: RoomId, account: AccountId) -> u64 {
    pools_of(world, town).filter_map(|pool| pool.backers.get(&account)).map(|points| u64::from(*points)).sum()
}

/// Accounts go by their present names, and those that are banned are left out. The older of two equals comes first.
fn ranked<'a>(world: &World, pools: impl IntoIterator<Item = &'a Pool>, most: usize) -> (Vec<Standing>, u32) {
    let (accounts, mut totals) = (world.resource::<Accounts>(), BTreeMap::<AccountId, u64>::new());
    for (account, points) in pools.into_iter().flat_map(|pool| &pool.backers) {
        *totals.entry(*account).or_default() += u64::from(*points);
    }
    let mut totals: Vec<_> = totals.into_iter().filter(|(id, _)| accounts.welcome_name(*id).is_some()).collect();
    totals.sort_by_key(|(_, points)| Reverse(*points));
    let top = totals.iter().take(most).filter_map(|(id, points)| accounts.standing(*id, *points as f64));
    (top.collect(), totals.len().saturating_sub(most) as u32)
}
