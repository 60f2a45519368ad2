//! Machines and decorations that appear once they are funded.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::system::SystemParam;

use super::upgrader::UpgradeCompleted;
use crate::rules::catalog::{Catalog, Effect, Use};
use crate::rules::ids::RoomId;
use crate::server::engine::machines;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_machine::<Unlockables>().add_observer(restore).add_observer(reveal).add_observer(list_revealed);
}

/// The objects of one room that have been revealed.
#[derive(Component, Default)]
struct Unlockables(BTreeSet<u8>);

impl Machine for Unlockables {
    /// An imported tree may reveal an object that only the original client can draw, so this goes by the upgrades.
    fn rooms(catalog: &Catalog) -> impl Iterator<Item = RoomId> {
        catalog.upgrades().filter_map(|(_, upgrade)| match upgrade.effect {
            Effect::Reveal { room, .. } => Some(room),
            _ => None,
        })
    }
}

/// Answers whether a room has something that works.
#[derive(SystemParam)]
pub(in crate::server) struct Amenities<'w, 's> {
    content: Res<'w, ActiveContent>,
    unlockables: Machines<'w, 's, Unlockables>,
}

impl Amenities<'_, '_> {
    pub fn offers(&self, room: RoomId, purpose: &Use) -> bool {
        let things = self.content.rooms.get(&room).into_iter().flat_map(|room| room.things.values());
        let mut suitable = things.filter(|thing| thing.does.as_ref() == Some(purpose));
        suitable.any(|thing| thing.object.is_none_or(|object| self.revealed(room).any(|shown| shown == object)))
    }

    /// Whether all that the room has for `purpose` is still a ghost. A room that has nothing drawn for it may work
    /// even so, since a plain client has maps of its own.
    pub fn withholds(&self, room: RoomId, purpose: &Use) -> bool {
        self.content.rooms.get(&room).is_some_and(|room| room.thing_for(purpose).is_some())
            && !self.offers(room, purpose)
    }

    fn revealed(&self, room: RoomId) -> impl Iterator<Item = u8> {
        self.unlockables.get(room).into_iter().flat_map(|revealed| revealed.0.iter().copied())
    }
}

pub(in crate::server) fn is_revealed(world: &World, room: RoomId, object: u8) -> bool {
    machines::find::<Unlockables>(world, room).is_some_and(|revealed| revealed.0.contains(&object))
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut rooms = BTreeMap::<RoomId, Unlockables>::new();
    for record in &restored.0 {
        if let Record::Unlockable { room, object } = *record {
            rooms.entry(room).or_default().0.insert(object);
        }
    }
    machines::restore(rooms, &mut commands);
}

fn reveal(
    completed: On<UpgradeCompleted>,
    mut unlockables: Machines<Unlockables>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Effect::Reveal { room, object } = completed.effect else { return };
    if unlockables.get_mut(room).is_some_and(|revealed| revealed.0.insert(object)) {
        saves.record(Record::Unlockable { room, object });
        outbox.to_room(room, None, reply::Revealed { object });
    }
}

fn list_revealed(entered: On<Entered<arrival::Objects>>, amenities: Amenities, mut outbox: ResMut<Outbox>) {
    amenities.revealed(entered.room).for_each(|object| outbox.to(entered.player, reply::Revealed { object }));
}
