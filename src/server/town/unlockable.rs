//! Machines and decorations that appear once they are funded.

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;

use super::fixtures::InRoom;
use super::upgrader::UpgradeCompleted;
use crate::rules::catalog::{Effect, Use};
use crate::rules::ids::RoomId;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore).add_observer(furnish).add_observer(reveal).add_observer(list_revealed);
}

#[derive(Component)]
struct Unlockable {
    object: u8,
    available: bool,
}

/// Answers whether a room has something that works.
#[derive(SystemParam)]
pub(in crate::server) struct Amenities<'w, 's> {
    content: Res<'w, ActiveContent>,
    unlockables: Query<'w, 's, (&'static InRoom, &'static Unlockable)>,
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
        self.unlockables.iter().filter(move |(at, it)| at.0 == room && it.available).map(|(_, it)| it.object)
    }
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    for record in &restored.0 {
        if let Record::Unlockable { room, object } = *record {
            commands.spawn((InRoom(room), Unlockable { object, available: true }));
        }
    }
}

/// An imported tree may reveal an object that only the original client can draw, so those count as well.
fn furnish(
    _: On<ContentLoaded>,
    existing: Query<(&InRoom, &Unlockable)>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let drawn =
        content.rooms.iter().flat_map(|(id, room)| room.things.values().filter_map(|thing| Some((*id, thing.object?))));
    let funded = content.upgrades().filter_map(|(_, upgrade)| match upgrade.effect {
        Effect::Reveal { room, object } => Some((room, object)),
        _ => None,
    });
    let existing = existing.iter().map(|(at, it)| (at.0, it.object)).collect();
    for &(room, object) in drawn.chain(funded).collect::<BTreeSet<_>>().difference(&existing) {
        commands.spawn((InRoom(room), Unlockable { object, available: false }));
    }
}

fn reveal(
    completed: On<UpgradeCompleted>,
    mut unlockables: Query<(&InRoom, &mut Unlockable)>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Effect::Reveal { room, object } = completed.effect else { return };
    if let Some((_, mut it)) =
        unlockables.iter_mut().find(|(at, it)| at.0 == room && it.object == object && !it.available)
    {
        it.available = true;
        saves.record(Record::Unlockable { room, object });
        outbox.to_room(room, None, reply::Revealed { object });
    }
}

fn list_revealed(entered: On<Entered<arrival::Objects>>, amenities: Amenities, mut outbox: ResMut<Outbox>) {
    for object in amenities.revealed(entered.room).collect::<BTreeSet<_>>() {
        outbox.to(entered.player, reply::Revealed { object });
    }
}
