//! How far each upgrade has come, and what it gives. A plain SO2 server tells none of this.

use std::collections::BTreeMap;

use crate::client::prelude::*;
use crate::protocol::Progress;
use crate::rules::catalog::{Catalog, Effect, Upgrade};
use crate::rules::ids::RoomId;
use crate::rules::upgrader::{Funding, UpgradeKey};

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Towns>(app)
        .add_observer(|told: On<Told<reply::Funded>>, mut towns: ResMut<Towns>| {
            towns.0.extend(told.upgrades.iter().map(|progress| (progress.upgrade, *progress)));
        })
        .add_observer(|told: On<Told<reply::Invested>>, mut towns: ResMut<Towns>| {
            towns.0.insert(told.progress.upgrade, told.progress);
        });
}

#[derive(Resource, Default)]
pub(in crate::client) struct Towns(BTreeMap<UpgradeKey, Progress>);

impl Towns {
    pub fn funding(&self, key: UpgradeKey) -> Option<Funding> {
        self.0.get(&key).map(|progress| progress.funding)
    }

    pub fn backers(&self, key: UpgradeKey) -> u32 {
        self.0.get(&key).map_or(0, |progress| progress.backers)
    }

    pub fn is_complete(&self, key: UpgradeKey) -> bool {
        self.funding(key).is_some_and(|funding| funding.complete)
    }

    /// The upgrade that must be completed before `effect` is had, if there is one.
    pub fn awaited<'a>(&self, effect: Effect, catalog: &'a Catalog) -> Option<(UpgradeKey, &'a Upgrade)> {
        catalog.upgrade_with(effect).filter(|(key, _)| !self.is_complete(*key))
    }

    /// The upgrade to work towards: the pinned one, or else the first that is open, in `town` if it has any.
    pub fn goal<'a>(
        &self,
        pinned: Option<UpgradeKey>,
        town: RoomId,
        catalog: &'a Catalog,
    ) -> Option<(UpgradeKey, &'a Upgrade, Funding)> {
        let open = catalog.upgrades().filter_map(|(key, upgrade)| {
            self.funding(key)
                .filter(|funding| funding.unlocked && !funding.complete)
                .map(|funding| (key, upgrade, funding))
        });
        open.min_by_key(|(key, ..)| (Some(*key) != pinned, key.town != town, key.town != catalog.game.home.room))
    }

    /// The [goal](Self::goal), unless that is in another town.
    pub fn goal_in<'a>(
        &self,
        pinned: Option<UpgradeKey>,
        town: RoomId,
        catalog: &'a Catalog,
    ) -> Option<(UpgradeKey, &'a Upgrade, Funding)> {
        self.goal(pinned, town, catalog).filter(|(key, ..)| key.town == town)
    }

    /// How many of a town's upgrades are complete, and how many it has.
    pub fn tally(&self, town: RoomId, catalog: &Catalog) -> (usize, usize) {
        let keys = || catalog.upgrades().map(|(key, _)| key).filter(|key| key.town == town);
        (keys().filter(|key| self.is_complete(*key)).count(), keys().count())
    }
}

impl Catalog {
    pub(in crate::client) fn upgrade(&self, key: UpgradeKey) -> Option<&Upgrade> {
        self.upgrades().find(|(other, _)| *other == key).map(|(_, upgrade)| upgrade)
    }

    pub(in crate::client) fn upgrade_id(&self, key: UpgradeKey) -> Option<&String> {
        let tree = &self.towns.get(&key.town)?.upgrades;
        tree.iter().find(|(_, upgrade)| UpgradeKey::of(key.town, upgrade) == key).map(|(id, _)| id)
    }

    /// The first upgrade that opens the one at `key`.
    pub(in crate::client) fn opener_of(&self, key: UpgradeKey) -> Option<&Upgrade> {
        let id = self.upgrade_id(key)?;
        self.towns.get(&key.town)?.upgrades.values().find(|upgrade| upgrade.opens.contains(id))
    }

    /// A sprite that stands for a room: its boss, or else its most telling building.
    pub(in crate::client) fn emblem(&self, room: RoomId) -> &str {
        let boss =
            self.dungeons.get(&room).map(|dungeon| &dungeon.boss).or(self.zone_in(room).map(|(_, zone)| &zone.boss));
        let boss = boss.and_then(|boss| self.monsters.get(boss)).map(|monster| monster.sprite.as_str());
        boss.unwrap_or(if self.towns.contains_key(&room) { "upgrader" } else { "signpost" })
    }
}
