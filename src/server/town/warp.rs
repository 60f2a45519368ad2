//! Warp centers, and the rooms that they have opened.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::system::SystemParam;

use super::fixtures::{self, Fixtures};
use super::unlockable::Amenities;
use super::upgrader::UpgradeCompleted;
use crate::rules::catalog::{Effect, Stat, Use, Warp};
use crate::rules::ids::{RoomId, WarpList};
use crate::rules::slime::Place;
use crate::rules::warp::WarpKey;
use crate::server::adventure::journal::Counted;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenRooms>()
        .add_observer(restore)
        .add_observer(furnish)
        .add_observer(open_warp)
        .add_observer(list)
        .add_observer(warp);
}

/// The rooms in which anything can be earned. A client may claim to be in any other, to no gain.
#[derive(Resource, Default, Deref)]
pub(in crate::server) struct OpenRooms(BTreeSet<RoomId>);

#[derive(Component, Default)]
struct WarpCenter {
    funded: BTreeSet<WarpKey>,
}

#[derive(SystemParam)]
struct Warps<'w, 's> {
    centers: Fixtures<'w, 's, WarpCenter>,
    content: Res<'w, ActiveContent>,
}

impl Warps<'_, '_> {
    /// A warp that no upgrade opens is open from the start.
    fn is_open(&self, key: WarpKey) -> bool {
        self.centers.get(key.center).is_some_and(|center| center.funded.contains(&key))
            || self.content.upgrade_with(key.effect()).is_none()
    }

    fn find(&self, center: RoomId, list: u8, slot: u8) -> Option<&Warp> {
        let list = WarpList::from_code(list)?;
        self.content
            .warp_centers
            .get(&center)?
            .list(list)
            .get(&slot)
            .filter(|_| self.is_open(WarpKey { center, list, slot }))
    }

    fn open_rooms(&self, sandbox: bool) -> OpenRooms {
        OpenRooms(if sandbox {
            self.content.rooms.keys().copied().collect()
        } else {
            self.content.reachable(|key| self.is_open(key))
        })
    }
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut centers = BTreeMap::<RoomId, WarpCenter>::new();
    for record in &restored.0 {
        if let Record::Warp(key) = *record {
            centers.entry(key.center).or_default().funded.insert(key);
        }
    }
    fixtures::spawn(centers, &mut commands);
}

fn furnish(
    _: On<ContentLoaded>,
    warps: Warps,
    policy: Res<Policy>,
    mut open: ResMut<OpenRooms>,
    mut commands: Commands,
) {
    warps.centers.furnish(warps.content.warp_centers.keys(), &mut commands);
    *open = warps.open_rooms(policy.sandbox);
}

fn open_warp(
    completed: On<UpgradeCompleted>,
    mut warps: Warps,
    policy: Res<Policy>,
    mut open: ResMut<OpenRooms>,
    mut saves: ResMut<Saves>,
) {
    let Effect::Warp { room, list, slot } = completed.effect else { return };
    let key = WarpKey { center: room, list, slot };
    if warps.centers.get_mut(room).is_some_and(|mut center| center.funded.insert(key)) {
        saves.record(Record::Warp(key));
        *open = warps.open_rooms(policy.sandbox);
    }
}

fn list(asked: On<Asked<request::AskWarps>>, players: Query<&Presence>, warps: Warps, mut outbox: ResMut<Outbox>) {
    let Ok(presence) = players.get(asked.player) else { return };
    let entry = |slot| warps.find(presence.room, asked.list, slot).map_or((0, 0), |warp| (slot, warp.fare));
    outbox.to(asked.player, reply::Warps { entries: std::array::from_fn(|index| entry(index as u8 + 1)) });
}

fn warp(
    asked: On<Asked<request::Warp>>,
    mut players: Query<(&Presence, &mut Purse)>,
    (warps, amenities): (Warps, Amenities),
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    if let Ok((presence, mut purse)) = players.get_mut(asked.player)
        && let Some(warp) = warps.find(presence.room, asked.list, asked.slot)
        && !amenities.withholds(presence.room, &Use::WarpCenter)
        && purse.spend(warp.fare.into())
    {
        saves.player(asked.player);
        outbox.to(asked.player, reply::Warped { to: Place::on_ground(warp.to.room, warp.to.x) });
        commands.trigger(Counted::add(asked.player, Stat::Warps, 1));
    }
}
