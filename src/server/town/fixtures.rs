//! The entities that stand in rooms: upgraders, shops, warp centers, music changers and unlockables.
//!
//! A fixture holds only progress; what it offers is read from the content. One that the content no longer has stays,
//! dormant, so that its progress is there when its mod comes back.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::ids::RoomId;

#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::server) struct InRoom(pub RoomId);

/// The fixtures of one kind, of which a room has at most one.
#[derive(SystemParam)]
pub(in crate::server) struct Fixtures<'w, 's, T: Component<Mutability = Mutable>> {
    query: Query<'w, 's, (&'static InRoom, &'static mut T)>,
}

impl<T: Component<Mutability = Mutable>> Fixtures<'_, '_, T> {
    pub fn get(&self, room: RoomId) -> Option<&T> {
        self.iter().find(|(at, _)| *at == room).map(|(_, fixture)| fixture)
    }

    pub fn get_mut(&mut self, room: RoomId) -> Option<Mut<'_, T>> {
        self.iter_mut().find(|(at, _)| *at == room).map(|(_, fixture)| fixture)
    }

    pub fn iter(&self) -> impl Iterator<Item = (RoomId, &T)> {
        self.query.iter().map(|(at, fixture)| (at.0, fixture))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (RoomId, Mut<'_, T>)> {
        self.query.iter_mut().map(|(at, fixture)| (at.0, fixture))
    }

    /// Spawns a fresh fixture in each of `rooms` that has none.
    pub fn furnish<'a>(&self, rooms: impl Iterator<Item = &'a RoomId>, commands: &mut Commands)
    where
        T: Default,
    {
        let furnished: BTreeSet<RoomId> = self.iter().map(|(room, _)| room).collect();
        spawn(rooms.filter(|room| !furnished.contains(room)).map(|room| (*room, T::default())).collect(), commands);
    }
}

pub(super) fn spawn<T: Component>(fixtures: BTreeMap<RoomId, T>, commands: &mut Commands) {
    for (room, fixture) in fixtures {
        commands.spawn((InRoom(room), fixture));
    }
}
