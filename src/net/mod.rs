//! Links between clients and a server, over TCP or within the process. Both kinds carry the same frames.

mod address;
mod inbox;
mod keys;
mod limits;
mod link;
mod listener;
mod noise;
mod outlet;
mod pipe;
mod status;
mod stream;
mod ticket;

pub(crate) use self::address::{reachable_at, try_connecting};
pub(crate) use self::inbox::{Arrival, ConnectionId, Inbox, InboxHandle, Origin, Pending};
pub(crate) use self::keys::{KeyPair, is_same_secret, random_secret};
pub(crate) use self::limits::{Limits, household};
pub(crate) use self::link::{Link, Peer};
pub(crate) use self::listener::{ListenError, Listener, Listening};
pub(crate) use self::pipe::Pipe;
pub(crate) use self::status::ask_status;
pub(crate) use self::ticket::{MAX_TICKET_CHARS, Pass, Ticket};

use bevy::prelude::*;

use crate::protocol::{Message, Reply, Visitor};

/// The client's side: each frame, whatever its [`Link`] has received is triggered in order as [`Told`] events.
pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, receive.in_set(ReceiveSystems));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct ReceiveSystems;

/// A message from the server.
#[derive(Event, Deref)]
pub(crate) struct Told<M: Send + Sync + 'static>(pub M);

/// The link has ended, for this reason, and has been removed.
#[derive(Event)]
pub(crate) struct Disconnected(pub String);

fn receive(world: &mut World) {
    while let Some(mut link) = world.get_resource_mut::<Link>() {
        match link.receive() {
            Ok(Some(reply)) => tell(world, reply),
            Ok(None) => return,
            Err(reason) => {
                world.remove_resource::<Link>();
                world.trigger(Disconnected(reason));
                world.flush();
            }
        }
    }
}

fn tell(world: &mut World, reply: Reply) {
    struct Teller<'w>(&'w mut World);

    impl Visitor for Teller<'_> {
        fn visit<M: Send + Sync + 'static>(self, message: M) {
            self.0.trigger(Told(message));
        }
    }

    reply.visit(Teller(world));
    world.flush();
}
