//! Warp centers, and the rooms that they have opened.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::system::SystemParam;
use serde::Serialize;

use super::reach::{Judge, astray};
use super::unlockable::Amenities;
use super::upgrader::UpgradeCompleted;
use crate::protocol::Reply;
use crate::rules::catalog::{Catalog, Effect, SO2_WARPS, Spot, Use, Warp};
use crate::rules::ids::{RoomId, WarpList};
use crate::rules::numbers::grouped;
use crate::rules::place::Place;
use crate::rules::transfer::Town;
use crate::rules::warp::WarpKey;
use crate::server::engine::machines;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenRooms>()
        .add_machine::<WarpCenter>()
        .add_machine_request(list)
        .add_machine_request(warp)
        .add_observer(restore)
        .add_observer(|_: On<ContentLoaded>, mut commands: Commands| commands.run_system_cached(find_open_rooms))
        .add_observer(open_warp);
}

#[derive(Serialize)]
pub(in crate::server) struct Warped {
    pub to: Spot,
    fare: u16,
}

/// A trip from the map, after a [`Warped`] for each warp on the way.
#[derive(Serialize)]
pub(super) struct Travelled {
    pub to: Spot,
}

/// The rooms in which anything can be earned. A client may claim to be in any other, to no gain.
#[derive(Resource, Default, Deref)]
pub(super) struct OpenRooms(BTreeSet<RoomId>);

#[derive(Component, Default)]
pub(in crate::server) struct WarpCenter {
    funded: BTreeSet<WarpKey>,
}

impl Machine for WarpCenter {
    fn rooms(catalog: &Catalog) -> impl Iterator<Item = RoomId> {
        catalog.warp_centers.keys().copied()
    }
}

impl MachineRequest for request::AskWarps {
    type Machine = WarpCenter;

    fn without_machine(&self) -> Option<Reply> {
        Some(reply::Warps { entries: default() }.into())
    }
}

impl MachineRequest for request::Warp {
    type Machine = WarpCenter;
}

impl WarpCenter {
    /// An open warp, by the numbers in a request.
    fn find<'a>(&self, center: RoomId, list: u8, slot: u8, catalog: &'a Catalog) -> Option<&'a Warp> {
        let list = WarpList::from_code(list)?;
        let warp = catalog.warp_centers.get(&center)?.list(list).get(&slot)?;
        is_open(WarpKey { center, list, slot }, Some(self), catalog).then_some(warp)
    }
}

/// A warp that no upgrade opens is open from the start.
fn is_open(key: WarpKey, center: Option<&WarpCenter>, catalog: &Catalog) -> bool {
    center.is_some_and(|center| center.funded.contains(&key)) || catalog.upgrade_with(key.effect()).is_none()
}

/// Sells whole trips, at the fares of the warps on the way.
#[derive(SystemParam)]
pub(in crate::server) struct Tickets<'w, 's> {
    centers: Machines<'w, 's, WarpCenter>,
    amenities: Amenities<'w, 's>,
    judge: Judge<'w, 's>,
    transfers: Transfers<'w, 's>,
    content: Res<'w, ActiveContent>,
    commands: Commands<'w, 's>,
}

impl Tickets<'_, '_> {
    /// Sends a player to a room that is marked on the map, if the cheapest way there costs no more than was `agreed`.
    pub fn sell(
        &mut self,
        player: Entity,
        (from, to): (RoomId, RoomId),
        agreed: u32,
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        if self.judge.is_astray(player) {
            return Err(astray());
        }
        let is_running = |key: WarpKey| {
            is_open(key, self.centers.get(key.center), &self.content)
                && !self.amenities.withholds(key.center, &Use::WarpCenter)
        };
        let is_marked = self.content.rooms.get(&to).is_some_and(|room| room.on_map.is_some());
        let trip = (self.content.trips_from(from, is_running).remove(&to).filter(|_| is_marked))
            .ok_or_else(|| Refusal::new("no-way-there", "No open way leads there."))?;
        if trip.fare() > agreed {
            let reason = format!("The fare is now {}.", grouped(trip.fare().into()));
            return Err(Refusal::new("fare-changed", reason).with_number("fare", trip.fare()));
        }
        self.transfers.pay(player, &mut Town, trip.fare())?;
        self.transfers.show_points(player, outbox);
        outbox.to(player, reply::Warped { to: Place::on_ground(to, trip.to.x) });
        trip.warps.into_iter().for_each(|(to, fare)| self.commands.announce(player, Warped { to, fare }));
        self.commands.announce(player, Travelled { to: trip.to });
        Ok(())
    }
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut centers = BTreeMap::<RoomId, WarpCenter>::new();
    for record in &restored.0 {
        if let Record::Warp(key) = *record {
            centers.entry(key.center).or_default().funded.insert(key);
        }
    }
    machines::restore(centers, &mut commands);
}

fn find_open_rooms(
    centers: Machines<WarpCenter>,
    (content, policy): (Res<ActiveContent>, Res<Policy>),
    mut open: ResMut<OpenRooms>,
) {
    open.0 = if policy.sandbox {
        content.rooms.keys().copied().collect()
    } else {
        content.reachable(|key| is_open(key, centers.get(key.center), &content))
    };
}

fn open_warp(
    completed: On<UpgradeCompleted>,
    mut centers: Machines<WarpCenter>,
    mut saves: ResMut<Saves>,
    mut commands: Commands,
) {
    let Effect::Warp { room, list, slot } = completed.effect else { return };
    let key = WarpKey { center: room, list, slot };
    if centers.get_mut(room).is_some_and(|center| center.funded.insert(key)) {
        saves.record(Record::Warp(key));
        commands.run_system_cached(find_open_rooms);
    }
}

fn list(
    asked: On<Received<request::AskWarps>>,
    centers: Query<&WarpCenter>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok(center) = centers.get(asked.machine) else { return };
    let entry = |slot| center.find(asked.room, asked.list, slot, &content).map_or((0, 0), |warp| (slot, warp.fare));
    let entries: Vec<_> = (SO2_WARPS + 1..=u8::MAX).map(&entry).filter(|(slot, _)| *slot != 0).collect();
    if !entries.is_empty() {
        outbox.to(asked.player, reply::MoreWarps { entries });
    }
    outbox.to(asked.player, reply::Warps { entries: std::array::from_fn(|index| entry(index as u8 + 1)) });
}

fn warp(
    asked: On<Received<request::Warp>>,
    centers: Query<&WarpCenter>,
    (amenities, judge, mut transfers): (Amenities, Judge, Transfers),
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let player = asked.player;
    let center = centers.get(asked.machine).ok().filter(|_| !amenities.withholds(asked.room, &Use::WarpCenter));
    let Some(&Warp { to, fare }) = center.and_then(|center| center.find(asked.room, asked.list, asked.slot, &content))
    else {
        return;
    };
    // The fare would buy nothing, since one that sets out astray arrives astray.
    if outbox.is_extended(player) && judge.is_astray(player) {
        return outbox.refuse(player, astray());
    }
    if transfers.pay(player, &mut Town, fare.into()).is_ok() {
        outbox.to(player, reply::Warped { to: Place::on_ground(to.room, to.x) });
        commands.announce(player, Warped { to, fare });
    }
}
