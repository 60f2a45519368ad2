//! The one thing that a hero is doing, apart from roaming. Each activity is a component that its own feature defines.

use bevy::ecs::system::SystemParam;

use crate::protocol::Reply;
use crate::rules::catalog::Use;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::server::prelude::*;
use crate::server::town::reach::Judge;
use crate::server::town::unlockable::Amenities;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|entered: On<Entered<arrival::Extension>>, mut commands: Commands| {
        commands.trigger(Interrupted { player: entered.player });
    })
    .add_observer(|asked: On<Asked<request::GiveUp>>, mut commands: Commands| {
        commands.trigger(Interrupted { player: asked.player });
    });
}

pub(super) trait Activity: Component {
    /// What tells the player that it has ended.
    fn farewell() -> Option<Reply> {
        None
    }
}

/// A hero that has an activity meets no monsters of the field, and discovers nothing.
#[derive(Component)]
pub(super) struct Busy;

/// A hero drops what it was doing, any fight included.
#[derive(EntityEvent)]
pub(super) struct Interrupted {
    #[event_target]
    pub player: Entity,
}

/// Has `A` end whenever its hero is [`Interrupted`].
pub(super) fn register<A: Activity>(app: &mut App) {
    app.add_observer(
        |interrupted: On<Interrupted>, busy: Query<(), With<A>>, mut outbox: ResMut<Outbox>, mut commands: Commands| {
            if busy.contains(interrupted.player) {
                commands.entity(interrupted.player).remove::<(A, Busy)>();
                A::farewell().into_iter().for_each(|reply| outbox.to(interrupted.player, reply));
            }
        },
    );
}

pub(super) fn take_up(player: Entity, activity: impl Activity, commands: &mut Commands) {
    commands.trigger(Interrupted { player });
    commands.entity(player).insert((activity, Busy));
}

/// Answers where a hero may take up an activity.
#[derive(SystemParam)]
pub(super) struct Venues<'w, 's> {
    heroes: Query<'w, 's, &'static Presence, With<Own<Hero>>>,
    amenities: Amenities<'w, 's>,
    pub judge: Judge<'w, 's>,
}

impl Venues<'_, '_> {
    /// The player's room, if it may earn there and the room has such a place.
    pub fn room_with(&self, player: Entity, purpose: &Use) -> Option<RoomId> {
        let room = self.heroes.get(player).ok()?.room;
        (self.judge.may_earn(player) && self.amenities.offers(room, purpose)).then_some(room)
    }
}
