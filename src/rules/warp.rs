//! Which rooms the towns have opened, and what it costs to get to them.

use std::collections::{BTreeMap, BTreeSet};

use super::catalog::{Catalog, Effect, Room, Spot, Warp};
use super::ids::{RoomId, WarpList};

/// How many players one may look for on the map at once.
pub(crate) const MOST_SOUGHT: usize = 32;
/// How far inside a room a trip that ends at its open edge comes out.
const EDGE_MARGIN: f32 = 170.0;

/// One destination of one warp center.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct WarpKey {
    pub center: RoomId,
    pub list: WarpList,
    pub slot: u8,
}

impl WarpKey {
    pub fn effect(self) -> Effect {
        Effect::Warp { room: self.center, list: self.list, slot: self.slot }
    }
}

/// A way to a room, on foot and through warps.
#[derive(Debug, Clone)]
pub(crate) struct Trip {
    pub to: Spot,
    /// Where each of its warps leads, and the fare.
    pub warps: Vec<(Spot, u16)>,
}

impl Trip {
    pub fn fare(&self) -> u32 {
        self.warps.iter().map(|(_, fare)| u32::from(*fare)).sum()
    }
}

impl Catalog {
    pub fn warps(&self) -> impl Iterator<Item = (WarpKey, &Warp)> {
        self.warp_centers.iter().flat_map(|(&center, lists)| {
            WarpList::ALL.into_iter().flat_map(move |list| {
                lists.list(list).iter().map(move |(&slot, warp)| (WarpKey { center, list, slot }, warp))
            })
        })
    }

    /// The rooms that can be reached from home on foot and through the warps that are `open`, and by effects.
    pub fn reachable(&self, open: impl Fn(WarpKey) -> bool) -> BTreeSet<RoomId> {
        let starts: BTreeSet<_> = self.scripted_destinations().into_iter().chain([self.game.home.room]).collect();
        starts.into_iter().flat_map(|start| self.reachable_from(start, &open)).collect()
    }

    pub fn reachable_from(&self, start: RoomId, open: impl Fn(WarpKey) -> bool) -> BTreeSet<RoomId> {
        let (mut reached, mut frontier) = (BTreeSet::new(), vec![start]);
        while let Some(id) = frontier.pop() {
            let Some(room) = self.rooms.get(&id).filter(|_| reached.insert(id)) else { continue };
            frontier.extend(self.walks(room).map(|to| to.room));
            frontier
                .extend(self.warps().filter(|(key, _)| key.center == id && open(*key)).map(|(_, warp)| warp.to.room));
        }
        reached
    }

    /// The cheapest trip from `start` to each room that can be reached. Going home first is free, as it always is.
    pub fn trips_from(&self, start: RoomId, open: impl Fn(WarpKey) -> bool) -> BTreeMap<RoomId, Trip> {
        let starts = [self.game.home, Spot { room: start, x: 0.0 }];
        let (mut trips, mut frontier) = (BTreeMap::new(), Vec::from(starts.map(|to| Trip { to, warps: Vec::new() })));
        while let Some((cheapest, _)) = frontier.iter().enumerate().min_by_key(|(_, trip)| trip.fare()) {
            let trip = frontier.remove(cheapest);
            let id = trip.to.room;
            let Some(room) = self.rooms.get(&id).filter(|_| !trips.contains_key(&id)) else { continue };
            frontier.extend(self.walks(room).map(|to| Trip { to, warps: trip.warps.clone() }));
            for (_, warp) in self.warps().filter(|(key, _)| key.center == id && open(*key)) {
                frontier.push(Trip { to: warp.to, warps: [&trip.warps[..], &[(warp.to, warp.fare)]].concat() });
            }
            trips.insert(id, trip);
        }
        trips.remove(&start);
        trips
    }

    /// For each room, the one whose mark stands for it on the map: itself, or the nearest that leads to it on foot.
    #[cfg(feature = "client")]
    pub fn marks(&self) -> BTreeMap<RoomId, RoomId> {
        let marked = self.rooms.iter().filter(|(_, room)| room.on_map.is_some());
        let mut marks: BTreeMap<_, _> = marked.map(|(id, _)| (*id, *id)).collect();
        let mut frontier: std::collections::VecDeque<_> = marks.clone().into_iter().collect();
        while let Some((id, mark)) = frontier.pop_front() {
            for to in self.rooms.get(&id).into_iter().flat_map(|room| self.walks(room)) {
                marks.entry(to.room).or_insert_with(|| {
                    frontier.push_back((to.room, mark));
                    mark
                });
            }
        }
        marks
    }

    /// Where a room's doors and open edges lead.
    fn walks<'a>(&self, room: &'a Room) -> impl Iterator<Item = Spot> + use<'a> {
        self.ways_out(room, EDGE_MARGIN).map(|(_, to)| to)
    }
}
