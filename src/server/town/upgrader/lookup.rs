//! What others may ask of the upgraders: what is funded, and by whom.

use super::Upgrader;
use super::shares::Shares;
use crate::protocol::Standing;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::server::engine::machines;
use crate::server::prelude::*;
use crate::store::{AccountId, Ranking, Rankings};

pub(in crate::server) fn funding_of(world: &World, key: UpgradeKey) -> Funding {
    let pool = machines::find::<Upgrader>(world, key.town).and_then(|upgrader| upgrader.0.get(&key));
    pool.map(|pool| pool.funding).unwrap_or_default()
}

pub(in crate::server) fn is_funded(world: &World, key: UpgradeKey) -> bool {
    funding_of(world, key).complete
}

/// For an account that is online.
pub(in crate::server) fn has_backed(world: &World, key: UpgradeKey, account: AccountId) -> bool {
    world.resource::<Shares>().has_backed(account, key)
}

/// What an account that is online has paid towards all of a town's upgrades.
pub(in crate::server) fn paid_by(world: &World, town: RoomId, account: AccountId) -> u64 {
    world.resource::<Shares>().in_town(account, town)
}

/// The name of whoever has paid the most towards all the towns.
pub(in crate::server) fn top_backer(world: &World) -> Option<String> {
    standings(Some(&world.resource::<Rankings>().all_towns), 1, world.resource()).0.pop().map(|top| top.name)
}

/// The `most` who have paid most towards an upgrade, and how many more have paid.
pub(in crate::server) fn backers_of_upgrade(world: &World, key: UpgradeKey, most: usize) -> (Vec<Standing>, u32) {
    standings(world.resource::<Rankings>().upgrades.get(&key), most, world.resource())
}

/// The same for all of a town's upgrades together.
pub(in crate::server) fn backers_of_town(world: &World, town: RoomId, most: usize) -> (Vec<Standing>, u32) {
    standings(world.resource::<Rankings>().towns.get(&town), most, world.resource())
}

/// Accounts go by their present names, and those that are banned are left out.
pub(super) fn standings(ranking: Option<&Ranking>, most: usize, accounts: &Accounts) -> (Vec<Standing>, u32) {
    let head = ranking.into_iter().flat_map(Ranking::head).filter_map(|(id, points)| accounts.standing(id, points));
    (head.take(most).collect(), ranking.map_or(0, |ranking| ranking.welcome.saturating_sub(most as u32)))
}
