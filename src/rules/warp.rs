//! Which rooms the towns have opened.

use std::collections::BTreeSet;

use super::catalog::{Catalog, Effect, Use, Warp};
use super::ids::{RoomId, WarpList};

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

impl Catalog {
    pub fn warps(&self) -> impl Iterator<Item = (WarpKey, &Warp)> {
        self.warp_centers.iter().flat_map(|(&center, lists)| {
            WarpList::ALL.into_iter().flat_map(move |list| {
                lists.list(list).iter().map(move |(&slot, warp)| (WarpKey { center, list, slot }, warp))
            })
        })
    }

    /// The rooms that can be reached from home on foot and through the warps that are `open`.
    pub fn reachable(&self, open: impl Fn(WarpKey) -> bool) -> BTreeSet<RoomId> {
        self.reachable_from(self.game.home.room, open)
    }

    pub fn reachable_from(&self, start: RoomId, open: impl Fn(WarpKey) -> bool) -> BTreeSet<RoomId> {
        let (mut reached, mut frontier) = (BTreeSet::new(), vec![start]);
        while let Some(id) = frontier.pop() {
            let Some(room) = self.rooms.get(&id).filter(|_| reached.insert(id)) else { continue };
            frontier.extend(room.left.iter().chain(&room.right));
            frontier.extend(room.things.values().filter_map(|thing| match thing.does {
                Some(Use::Door { room, .. }) => Some(room),
                _ => None,
            }));
            frontier
                .extend(self.warps().filter(|(key, _)| key.center == id && open(*key)).map(|(_, warp)| warp.to.room));
        }
        reached
    }
}
