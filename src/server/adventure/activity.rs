//! The one thing that a hero is doing, apart from roaming.

use bevy::ecs::system::SystemParam;

use super::{dungeon::Delve, fishing::Line, race::Lap};
use crate::protocol::FishingNews;
use crate::rules::catalog::Use;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::server::prelude::*;
use crate::server::town::{unlockable::Amenities, warp::OpenRooms};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Own<Hero>, Activity>()
        .add_observer(switch)
        .add_observer(|entered: On<Entered<arrival::Extension>>, mut commands: Commands| {
            commands.trigger(Switched::to_roaming(entered.player));
        })
        .add_observer(|asked: On<Asked<request::GiveUp>>, mut commands: Commands| {
            commands.trigger(Switched::to_roaming(asked.player));
        });
}

#[derive(Component, Default)]
pub(super) enum Activity {
    /// In a field, this is fighting.
    #[default]
    Roaming,
    Delving(Delve),
    Angling(Line),
    Racing(Lap),
}

impl Activity {
    pub fn is_busy(&self) -> bool {
        !matches!(self, Self::Roaming)
    }
}

/// A hero drops what it was doing, any fight included, for something else.
#[derive(EntityEvent)]
pub(super) struct Switched {
    #[event_target]
    pub player: Entity,
    pub to: Activity,
}

impl Switched {
    pub fn to_roaming(player: Entity) -> Self {
        Self { player, to: Activity::Roaming }
    }
}

/// Answers where a hero may take up an activity.
#[derive(SystemParam)]
pub(super) struct Venues<'w, 's> {
    heroes: Query<'w, 's, &'static Presence, With<Own<Hero>>>,
    amenities: Amenities<'w, 's>,
    open: Res<'w, OpenRooms>,
}

impl Venues<'_, '_> {
    /// The player's room, if the town has opened it and it has such a place.
    pub fn room_with(&self, player: Entity, purpose: &Use) -> Option<RoomId> {
        let room = self.heroes.get(player).ok()?.room;
        (self.open.contains(&room) && self.amenities.offers(room, purpose)).then_some(room)
    }
}

fn switch(mut switched: On<Switched>, mut activities: Query<&mut Activity>, mut outbox: ResMut<Outbox>) {
    let player = switched.player;
    let Ok(mut activity) = activities.get_mut(player) else { return };
    match std::mem::replace(&mut *activity, std::mem::take(&mut switched.to)) {
        Activity::Delving(_) => outbox.to(player, reply::DungeonMap { run: None }),
        Activity::Angling(_) => outbox.to(player, reply::Fishing { news: FishingNews::Stopped }),
        Activity::Roaming | Activity::Racing(_) => {}
    }
}
