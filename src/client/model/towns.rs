//! How far each upgrade has come, and what it gives. A plain SO2 server tells none of this.

use std::collections::BTreeMap;

use crate::client::prelude::*;
use crate::protocol::Progress;
use crate::rules::catalog::{Catalog, Effect, Upgrade, Use};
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

    /// The first upgrade that opens the one at `key`.
    pub(in crate::client) fn opener_of(&self, key: UpgradeKey) -> Option<&Upgrade> {
        let tree = &self.towns.get(&key.town)?.upgrades;
        let (id, _) = tree.iter().find(|(_, upgrade)| UpgradeKey::of(key.town, upgrade) == key)?;
        tree.values().find(|upgrade| upgrade.opens.contains(id))
    }

    /// An upgrade's sprite, and a line on what it gives.
    pub(in crate::client) fn gift<'a>(&'a self, upgrade: &'a Upgrade) -> (&'a str, String) {
        let (sprite, line) = self.describe(upgrade.effect).unwrap_or(("star", "Opens the way to more".into()));
        (upgrade.sprite.as_deref().unwrap_or(sprite), line)
    }

    fn describe(&self, effect: Effect) -> Option<(&str, String)> {
        let song = |room, track: u8, when| {
            let song =
                self.songs.get(self.music_changers.get(&room)?.tracks().get(usize::from(track).checked_sub(1)?)?)?;
            Some(("music_changer", format!("Adds the {when} song {}", song.name)))
        };
        match effect {
            Effect::Nothing => None,
            Effect::Reveal { room, object } => {
                let thing = self.rooms.get(&room)?.things.values().find(|thing| thing.object == Some(object))?;
                let line = match thing.does {
                    Some(Use::Gum) => "Sells gum that changes how you hop".into(),
                    Some(Use::Soda) => "Sells sodas that boost your hero".into(),
                    Some(Use::MusicChanger) => "Lets anyone choose the town's songs".into(),
                    _ => format!("Brightens {}", self.room_name(room)),
                };
                Some((thing.sprite.as_deref()?, line))
            }
            Effect::DaySong { room, slot } => song(room, slot, "day"),
            Effect::NightSong { room, slot } => song(room, slot.saturating_add(3), "night"),
            Effect::Warp { room, list, slot } => {
                let to = self.warp_centers.get(&room)?.list(list).get(&slot)?.to.room;
                Some((self.emblem(to), format!("Opens a warp to {}", self.room_name(to))))
            }
            Effect::ShopSlot { room, slot } => {
                let shop = self.shops.get(&room)?;
                let goods = self.goods(shop.sells, shop.slots.get(&slot)?.goods)?;
                Some((&goods.sprite, format!("Puts the {} on sale", goods.name)))
            }
            Effect::Stock { room, by } => {
                Some(("crates", format!("{by} more of everything each day at {}", self.room_name(room))))
            }
        }
    }

    /// A sprite that stands for a room: its boss, or else its most telling building.
    pub(in crate::client) fn emblem(&self, room: RoomId) -> &str {
        let boss =
            self.dungeons.get(&room).map(|dungeon| &dungeon.boss).or(self.zone_in(room).map(|(_, zone)| &zone.boss));
        let boss = boss.and_then(|boss| self.monsters.get(boss)).map(|monster| monster.sprite.as_str());
        boss.unwrap_or(if self.towns.contains_key(&room) { "upgrader" } else { "signpost" })
    }
}
