//! The server's one inbox, and the handle through which other threads reach it.

use std::fmt;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use tokio::sync::{Notify, OwnedSemaphorePermit};
use tokio::time::timeout;

use super::{KeyPair, Listener, Pipe};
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
    bell: Arc<Notify>,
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
        self.bell.notify_one();
    }
}

pub(crate) struct Inbox {
    arrivals: mpsc::Receiver<Arrival>,
    bell: Arc<Notify>,
}

impl Inbox {
    pub fn new() -> (Self, InboxHandle) {
        let ((inbox, arrivals), bell) = (mpsc::channel(), Arc::<Notify>::default());
        let handle = InboxHandle { inbox, bell: bell.clone(), next_id: Arc::default(), keys: Arc::default() };
        (Self { arrivals, bell }, handle)
    }

    /// Sleeps until something arrives or `patience` runs out, then yields all that is there.
    pub fn wait(&self, patience: Duration) -> impl Iterator<Item = Arrival> {
        let first = if patience.is_zero() { None } else { self.arrivals.recv_timeout(patience).ok() };
        first.into_iter().chain(self.arrivals.try_iter())
    }

    /// The same, but this thread works the listener's sockets meanwhile.
    pub fn wait_at(&self, listener: &mut Listener, patience: Duration) -> impl Iterator<Item = Arrival> {
        let first = listener.work_here(async { timeout(patience, self.next()).await.ok() });
        first.into_iter().chain(self.arrivals.try_iter())
    }

    async fn next(&self) -> Arrival {
        loop {
            match self.arrivals.try_recv() {
                Ok(arrival) => return arrival,
                Err(_) => self.bell.notified().await,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;
    use crate::net::Limits;
    use crate::net::stream::frames;
    use crate::protocol::request;

    /// Only a failing test waits this long.
    const PATIENCE: Duration = Duration::from_secs(60);

    #[test]
    fn a_connection_lasts_while_the_sockets_pass_from_thread_to_thread() {
        let (inbox, handle) = Inbox::new();
        let mut listener = Listener::bind("127.0.0.1:0", handle, Limits::default()).unwrap();
        let (mut socket, mut pipe) = (TcpStream::connect(listener.address()).unwrap(), None);
        for (turn, is_apart) in (0..).zip([false, true, true, false, true, false]) {
            socket.write_all(&frames([Request::from(request::Echo {})])).unwrap();
            loop {
                let arrival = if is_apart {
                    listener.work_apart().unwrap();
                    inbox.wait(PATIENCE).next()
                } else {
                    inbox.wait_at(&mut listener, PATIENCE).next()
                };
                match arrival.expect("an arrival") {
                    Arrival::Opened { replies, .. } => pipe = Some(replies),
                    Arrival::Request(..) => break,
                    Arrival::Errand(_) => {}
                    Arrival::Closed(_) => panic!("it closed in turn {turn}"),
                }
            }
            pipe.as_ref().unwrap().write(&[turn]);
        }
        pipe.unwrap().close("That is all.");
        drop(listener);
        let mut received = Vec::new();
        socket.read_to_end(&mut received).unwrap();
        assert_eq!(received, [0, 1, 2, 3, 4, 5]);
    }
}
