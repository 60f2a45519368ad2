//! Each town's upgrader. It takes points and announces completions; it knows nothing of what they open.

mod backers;
mod funding;
mod lookup;
mod reports;
mod shares;
mod surcharge;
mod trees;

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::system::SystemParam;

pub(in crate::server) use self::backers::Credited;
pub(in crate::server) use self::funding::Invested;
pub(in crate::server) use self::lookup::{
    backers_of_town, backers_of_upgrade, funding_of, has_backed, is_funded, paid_by, top_backer,
};
use crate::protocol::Progress;
use crate::rules::catalog::{Catalog, Effect, Town, Upgrade};
use crate::rules::ids::{Category, RoomId};
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::server::prelude::*;
use crate::store::Rankings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unreported>().add_machine::<Upgrader>().add_plugins((
        backers::plugin,
        funding::plugin,
        reports::plugin,
        shares::plugin,
        trees::plugin,
    ));
}

/// An upgrade's effect is due. Observers can apply the same one twice to no harm, except where they check `replayed`.
#[derive(Event)]
pub(super) struct UpgradeCompleted {
    pub effect: Effect,
    /// It was completed earlier, and is being applied again to newly loaded content.
    pub replayed: bool,
}

/// An upgrade has been completed this moment. It is never replayed.
#[derive(Event)]
pub(in crate::server) struct JustFunded(pub UpgradeKey);

/// Progress from outside: each upgrade, what it has been paid at least, and whether it is unlocked.
#[derive(Event)]
pub(in crate::server) struct CarriedOver(pub Vec<(UpgradeKey, u32, bool)>);

#[derive(Event)]
struct FullyPaid(UpgradeKey);

#[derive(Component, Default)]
pub(in crate::server) struct Upgrader(BTreeMap<UpgradeKey, Pool>);

#[derive(Default)]
struct Pool {
    /// The upgrade's place in its town's content. None while no mod has one in this slot.
    index: Option<usize>,
    funding: Funding,
}

impl Pool {
    fn progress(&self, upgrade: UpgradeKey, rankings: &Rankings) -> Progress {
        let backers = rankings.upgrades.get(&upgrade).map_or(0, |backers| backers.welcome + backers.banned);
        Progress { upgrade, funding: self.funding, backers }
    }

    fn upgrade<'a>(&self, key: UpgradeKey, content: &'a ActiveContent) -> Option<&'a Upgrade> {
        content.towns.get(&key.town)?.upgrades.get_index(self.index?).map(|(_, upgrade)| upgrade)
    }
}

impl Machine for Upgrader {
    fn rooms(catalog: &Catalog) -> impl Iterator<Item = RoomId> {
        catalog.towns.keys().copied()
    }
}

impl Upgrader {
    pub fn has_completed_any(&self) -> bool {
        self.0.values().any(|pool| pool.funding.complete)
    }

    /// Finds an upgrade by the numbers in a request.
    fn find<'a>(
        &self,
        town: RoomId,
        category: u8,
        slot: usize,
        content: &'a ActiveContent,
    ) -> Option<(UpgradeKey, &'a Upgrade, Funding)> {
        self.find_in(content.towns.get(&town)?, town, category, slot)
    }

    /// The same, given that town's content.
    fn find_in<'a>(
        &self,
        tree: &'a Town,
        town: RoomId,
        category: u8,
        slot: usize,
    ) -> Option<(UpgradeKey, &'a Upgrade, Funding)> {
        let key = UpgradeKey { town, category: Category::from_code(category)?, slot: slot.try_into().ok()? };
        let pool = self.0.get(&key)?;
        Some((key, tree.upgrades.get_index(pool.index?)?.1, pool.funding))
    }
}

type Upgraders<'w, 's> = Machines<'w, 's, Upgrader>;

impl Upgraders<'_, '_> {
    fn pool(&self, key: UpgradeKey) -> Option<&Pool> {
        self.get(key.town)?.0.get(&key)
    }

    fn pool_mut(&mut self, key: UpgradeKey) -> Option<&mut Pool> {
        self.get_mut(key.town)?.0.get_mut(&key)
    }

    fn pools(&self) -> impl Iterator<Item = (&UpgradeKey, &Pool)> {
        self.iter().flat_map(|(_, upgrader)| &upgrader.0)
    }
}

/// Upgrades that have moved this tick. Everyone hears of them at once, however many investments that took.
#[derive(Resource, Default)]
struct Unreported(BTreeSet<UpgradeKey>);

/// Where a change of funding has to go.
#[derive(SystemParam)]
struct FundingLedger<'w> {
    saves: ResMut<'w, Saves>,
    unreported: ResMut<'w, Unreported>,
}

impl FundingLedger<'_> {
    fn set(&mut self, key: UpgradeKey, pool: &mut Pool, funding: Funding) {
        if std::mem::replace(&mut pool.funding, funding) != funding {
            self.saves.record(Record::Funding(key, funding));
            self.unreported.0.insert(key);
        }
    }
}
