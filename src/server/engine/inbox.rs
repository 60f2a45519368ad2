//! Connections, and the one system that takes their requests in the order in which they came.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::clock::Ticker;
use crate::net::{Arrival, ConnectionId, Origin, Pending};
use crate::protocol::{Message, Request, Visitor};
use crate::rules::clock::TICK;
use crate::server::prelude::*;

const SECONDS_TO_LOG_IN: f64 = 30.0;
const SECONDS_OF_SILENCE: f64 = 300.0;
const PING_SECONDS: f64 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arrivals>()
        .init_resource::<Connections>()
        .add_observer(echo)
        .add_systems(Update, receive.in_set(ServerSystems::Receive))
        .add_systems(Tick, keep_alive.in_set(TickSystems::Tidy));
}

/// What the runner has taken from the inbox for this update.
#[derive(Resource, Default)]
pub(in crate::server) struct Arrivals(pub Vec<Arrival>);

#[derive(Resource, Default)]
struct Connections(HashMap<ConnectionId, Entity>);

/// Logging in makes the same entity a [`Player`].
#[derive(Component)]
pub(in crate::server) struct Connection {
    id: ConnectionId,
    pub origin: Origin,
    /// The tick of the last request, or before login that of connecting.
    heard: u64,
}

impl Connection {
    pub(super) fn hear(&mut self, tick: u64) {
        self.heard = tick;
    }
}

/// While a connection has this, its requests wait in it.
#[derive(Component, Default)]
pub(super) struct OnHold {
    waiting: VecDeque<Pending>,
    /// Lets another thread see whether the connection is still waiting.
    pub token: Arc<()>,
}

/// A request from a client. Only the steps of a login, echoes and asking for the status come
/// from one that is not yet a [`Player`].
#[derive(EntityEvent, Deref)]
pub(in crate::server) struct Asked<M: Send + Sync + 'static> {
    #[event_target]
    pub player: Entity,
    #[deref]
    message: M,
}

/// A player is about to be saved and despawned.
#[derive(EntityEvent)]
pub(in crate::server) struct Leaving {
    #[event_target]
    pub player: Entity,
}

fn receive(world: &mut World) {
    for arrival in std::mem::take(&mut world.resource_mut::<Arrivals>().0) {
        match arrival {
            Arrival::Opened { id, origin, replies } => {
                let connection = world.spawn(Connection { id, origin, heard: super::clock::ticks(world) }).id();
                world.resource_mut::<Connections>().0.insert(id, connection);
                world.resource_mut::<Outbox>().connect(connection, replies);
            }
            Arrival::Request(id, pending) => {
                if let Some(&connection) = world.resource::<Connections>().0.get(&id) {
                    handle(world, connection, pending);
                }
            }
            Arrival::Closed(id) => {
                if let Some(&connection) = world.resource::<Connections>().0.get(&id) {
                    disconnect(world, connection, "The client has gone.");
                }
            }
            Arrival::Errand(errand) => errand(world),
        }
        world.flush();
    }
}

fn handle(world: &mut World, connection: Entity, pending: Pending) {
    let now = super::clock::ticks(world);
    let Ok(mut entity) = world.get_entity_mut(connection) else { return };
    if let Some(mut hold) = entity.get_mut::<OnHold>() {
        return hold.waiting.push_back(pending);
    }
    let is_player = entity.contains::<Player>();
    if let Some(mut connection) = entity.get_mut::<Connection>().filter(|_| is_player) {
        connection.hear(now);
    }
    let allowed = match pending.request {
        Request::Echo(_) | Request::AskStatus(_) => true,
        Request::PrepareLogin(_) | Request::Register(_) | Request::LogIn(_) => !is_player,
        _ => is_player,
    };
    if allowed {
        world.resource_mut::<Outbox>().answering = Some((connection, pending.request.name()));
        super::holdings::load_receiver(world, &pending.request);
        pending.request.visit(Asker { world, player: connection });
        world.flush();
        world.resource_mut::<Outbox>().answering = None;
    }
}

struct Asker<'w> {
    world: &'w mut World,
    player: Entity,
}

impl Visitor for Asker<'_> {
    fn visit<M: Send + Sync + 'static>(self, message: M) {
        self.world.trigger(Asked { player: self.player, message });
    }
}

/// Takes a connection off hold, and handles what it sent meanwhile.
pub(super) fn resume(world: &mut World, connection: Entity) {
    let hold = world.get_entity_mut(connection).ok().and_then(|mut entity| entity.take::<OnHold>());
    hold.into_iter().flat_map(|hold| hold.waiting).for_each(|pending| handle(world, connection, pending));
}

/// Says why, to a client that can be told, and hangs up.
pub(in crate::server) fn dismiss(world: &mut World, connection: Entity, why: Refusal) {
    let reason = why.reason.clone();
    world.resource_mut::<Outbox>().to(connection, reply::Refused::new(why, None));
    disconnect(world, connection, &reason);
}

pub(super) fn disconnect(world: &mut World, connection: Entity, reason: &str) {
    let Some(id) = world.get::<Connection>(connection).map(|connection| connection.id) else { return };
    if world.entity(connection).contains::<Player>() {
        world.trigger(Leaving { player: connection });
        world.flush();
        super::persist::save_player(world, connection);
    }
    world.resource_mut::<Connections>().0.remove(&id);
    world.resource_mut::<Outbox>().hang_up(connection, reason);
    world.despawn(connection);
}

fn echo(asked: On<Asked<request::Echo>>, mut outbox: ResMut<Outbox>) {
    outbox.to(asked.player, reply::Echoed {});
}

/// Counts ticks rather than seconds, so that a server waking from suspend does not blame its clients for the silence.
fn keep_alive(
    connections: Query<(Entity, &Connection, Option<&Player>), Without<OnHold>>,
    ticker: Res<Ticker>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (entity, connection, player) in connections.iter().filter(|(_, it, _)| it.origin != Origin::InProcess) {
        let limit = if player.is_some() { SECONDS_OF_SILENCE } else { SECONDS_TO_LOG_IN };
        if (ticker.count() - connection.heard) as f64 * TICK > limit {
            commands.queue(move |world: &mut World| disconnect(world, entity, "The connection timed out."));
        } else if player.is_some_and(|player| ticker.is_turn_of(player, PING_SECONDS)) {
            outbox.to(entity, reply::Ping {});
        }
    }
}
