//! The server's one inbox, and the handle through which other threads reach it.

use std::fmt;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use tokio::sync::OwnedSemaphorePermit;

use super::{KeyPair, Pipe};
use crate::protocol::Request;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct ConnectionId(u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The player who owns the world's files, and so needs no password.
    InProcess,
    Tcp(IpAddr),
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::InProcess => out.write_str("this game"),
            Self::Tcp(address) => address.fmt(out),
        }
    }
}

/// A request on its way to being handled. A connection may have only so many, which is what bounds the inbox.
pub(crate) struct Pending {
    pub request: Request,
    pub(super) _permit: Option<OwnedSemaphorePermit>,
}

pub(crate) enum Arrival {
    Opened {
        id: ConnectionId,
        origin: Origin,
        replies: Pipe,
    },
    Request(ConnectionId, Pending),
    Closed(ConnectionId),
    /// The result of work done on another thread.
    Errand(Box<dyn FnOnce(&mut World) + Send + Sync>),
}

#[derive(Resource, Clone)]
pub(crate) struct InboxHandle {
    inbox: mpsc::Sender<Arrival>,
    next_id: Arc<AtomicU64>,
    keys: Arc<OnceLock<KeyPair>>,
}

impl InboxHandle {
    /// Has the server run `errand` in its turn.
    pub fn run(&self, errand: impl FnOnce(&mut World) + Send + Sync + 'static) {
        self.send(Arrival::Errand(Box::new(errand)));
    }

    /// Gives the sockets the world's keys, once the world has been read.
    pub fn identify(&self, keys: KeyPair) {
        self.keys.set(keys).ok();
    }

    pub(super) fn keys(&self) -> Option<&KeyPair> {
        self.keys.get()
    }

    pub(super) fn open(&self, origin: Origin, replies: Pipe) -> ConnectionId {
        let id = ConnectionId(self.next_id.fetch_add(1, Ordering::Relaxed));
        self.send(Arrival::Opened { id, origin, replies });
        id
    }

    pub(super) fn send(&self, arrival: Arrival) {
        if let Err(mpsc::SendError(Arrival::Opened { replies, .. })) = self.inbox.send(arrival) {
            replies.close("The server has stopped.");
        }
    }
}

pub(crate) struct Inbox(mpsc::Receiver<Arrival>);

impl Inbox {
    pub fn new() -> (Self, InboxHandle) {
        let (inbox, arrivals) = mpsc::channel();
        (Self(arrivals), InboxHandle { inbox, next_id: Arc::default(), keys: Arc::default() })
    }

    /// Sleeps until something arrives or `patience` runs out, then yields all that is there.
    pub fn wait(&self, patience: Duration) -> impl Iterator<Item = Arrival> {
        let first = if patience.is_zero() { None } else { self.0.recv_timeout(patience).ok() };
        first.into_iter().chain(self.0.try_iter())
    }
}
