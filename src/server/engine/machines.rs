//! The entities that stand in rooms. Each receives the requests that are meant for it, and holds its own state.
//!
//! A machine holds only progress; what it offers is read from the content. One that the content no longer has stays,
//! dormant, so that its progress is there when its mod comes back.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;

use crate::protocol::Reply;
use crate::rules::catalog::Catalog;
use crate::rules::ids::RoomId;
use crate::server::prelude::*;

/// A room has at most one of each kind.
pub(in crate::server) trait Machine: Component<Mutability = Mutable> + FromWorld {
    /// The rooms in which the content calls for one.
    fn rooms(catalog: &Catalog) -> impl Iterator<Item = RoomId>;
}

/// A request that is meant for a machine.
pub(in crate::server) trait MachineRequest: Clone + Send + Sync + 'static {
    type Machine: Machine;

    /// The room of that machine, for a player who stands in `here`.
    fn room(&self, here: RoomId) -> RoomId {
        here
    }

    /// The answer where there is no such machine, if the client waits for one.
    fn without_machine(&self) -> Option<Reply> {
        None
    }
}

/// A request has reached its machine.
#[derive(EntityEvent, Deref)]
pub(in crate::server) struct Received<R: MachineRequest> {
    #[event_target]
    pub machine: Entity,
    /// Where the machine stands.
    pub room: RoomId,
    pub player: Entity,
    #[deref]
    request: R,
}

/// Where the machines of one kind stand.
#[derive(Resource)]
struct Sites<M: Machine>(BTreeMap<RoomId, Entity>, PhantomData<M>);

/// Reaches machines by room, for what is not a request: news of an upgrade, a new day, an arrival.
#[derive(SystemParam)]
pub(in crate::server) struct Machines<'w, 's, M: Machine> {
    sites: Res<'w, Sites<M>>,
    machines: Query<'w, 's, &'static mut M>,
}

impl<M: Machine> Machines<'_, '_, M> {
    pub fn get(&self, room: RoomId) -> Option<&M> {
        self.machines.get(*self.sites.0.get(&room)?).ok()
    }

    pub fn get_mut(&mut self, room: RoomId) -> Option<&mut M> {
        self.machines.get_mut(*self.sites.0.get(&room)?).ok().map(Mut::into_inner)
    }

    pub fn iter(&self) -> impl Iterator<Item = (RoomId, &M)> {
        self.sites.0.keys().filter_map(|room| Some((*room, self.get(*room)?)))
    }
}

/// For whoever holds the whole world.
pub(in crate::server) fn find<M: Machine>(world: &World, room: RoomId) -> Option<&M> {
    world.get(*world.resource::<Sites<M>>().0.get(&room)?)
}

/// Spawns machines with the state that they were saved in.
pub(in crate::server) fn restore<M: Machine>(machines: BTreeMap<RoomId, M>, commands: &mut Commands) {
    commands.queue(|world: &mut World| machines.into_iter().for_each(|(room, machine)| install(world, room, machine)));
}

fn install<M: Machine>(world: &mut World, room: RoomId, machine: M) {
    let entity = world.spawn(machine).id();
    world.resource_mut::<Sites<M>>().0.insert(room, entity);
}

pub(super) fn register<M: Machine>(app: &mut App) {
    app.insert_resource(Sites::<M>(BTreeMap::new(), PhantomData))
        .add_observer(|_: On<ContentLoaded>, mut commands: Commands| commands.queue(furnish::<M>));
}

fn furnish<M: Machine>(world: &mut World) {
    let content = world.resource::<ActiveContent>().clone();
    for room in M::rooms(&content) {
        if !world.resource::<Sites<M>>().0.contains_key(&room) {
            let machine = M::from_world(world);
            install(world, room, machine);
        }
    }
}

/// Passes a request on to the machine that it is meant for.
pub(super) fn route<R: MachineRequest>(app: &mut App) {
    app.add_observer(
        |asked: On<Asked<R>>,
         players: Query<&Presence>,
         sites: Res<Sites<R::Machine>>,
         mut outbox: ResMut<Outbox>,
         mut commands: Commands| {
            let (player, request) = (asked.player, R::clone(&asked));
            let Ok(presence) = players.get(player) else { return };
            let room = request.room(presence.room);
            match sites.0.get(&room) {
                Some(&machine) => commands.trigger(Received { machine, room, player, request }),
                None => request.without_machine().into_iter().for_each(|reply| outbox.to(player, reply)),
            }
        },
    );
}
