//! The server's sockets, on one thread of their own, where each client is held to its limits.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use bevy::log::{debug, warn};
use bytes::BytesMut;
use futures_util::StreamExt;
use tokio::io::AsyncWriteExt;
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{Semaphore, oneshot};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::codec::{Decoder, FramedRead};

use super::limits::{BURST, MAX_CONNECTIONS, MAX_PER_ADDRESS, SEND_QUEUE_BYTES, UNHANDLED_REQUESTS, cost, household};
use super::{Arrival, ConnectionId, InboxHandle, Origin, Pending, Pipe};
use crate::protocol::{FrameReader, Request};

/// How long a closing connection gets to take its last messages.
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ListenError {
    #[error("{0} is already in use; stop the other server or choose another port.")]
    InUse(String),
    #[error("Cannot listen on {0} ({1}); give an address of this computer, such as 127.0.0.1:5555.")]
    Other(String, io::Error),
}

/// Accepts connections until it is dropped.
pub(crate) struct Listener {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, thread::JoinHandle<()>)>,
}

impl Listener {
    pub fn bind(address: &str, handle: InboxHandle, rate_limits: bool) -> Result<Self, ListenError> {
        let start = || {
            let runtime = runtime()?;
            let listener = runtime.block_on(listen(address))?;
            let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
            let serve = move || runtime.block_on(accept_all(listener, handle, rate_limits, stopped));
            Ok(Self { address, running: Some((stop, thread::Builder::new().name("sockets".into()).spawn(serve)?)) })
        };
        start().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::InUse(address.to_owned()),
            _ => ListenError::Other(address.to_owned(), error),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

pub(super) fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

async fn listen(address: &str) -> io::Result<TcpListener> {
    let address = tokio::net::lookup_host(address).await?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this allows a quick restart; on Windows it would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(MAX_CONNECTIONS as u32)
}

async fn accept_all(listener: TcpListener, handle: InboxHandle, rate_limits: bool, mut stopped: oneshot::Receiver<()>) {
    let (mut connections, mut per_address) = (JoinSet::new(), HashMap::<IpAddr, usize>::new());
    loop {
        tokio::select! {
            biased;
            _ = &mut stopped => break,
            Some(Ok(address)) = connections.join_next() => {
                if let Some(left) = per_address.remove(&address).map(|count| count - 1).filter(|left| *left > 0) {
                    per_address.insert(address, left);
                }
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    let address = household(peer.ip());
                    if connections.len() >= MAX_CONNECTIONS || per_address.get(&address) >= Some(&MAX_PER_ADDRESS) {
                        debug!("Turned {address} away: too many connections");
                        continue;
                    }
                    *per_address.entry(address).or_default() += 1;
                    connections.spawn(serve(stream, address, handle.clone(), rate_limits));
                }
                Err(error) => {
                    warn!("Cannot accept a connection: {error}");
                    sleep(Duration::from_millis(250)).await;
                }
            },
        }
    }
    timeout(FAREWELL, async { while connections.join_next().await.is_some() {} }).await.ok();
}

async fn serve(mut stream: TcpStream, address: IpAddr, handle: InboxHandle, rate_limits: bool) -> IpAddr {
    stream.set_nodelay(true).ok();
    let replies = Pipe::new(SEND_QUEUE_BYTES);
    let id = handle.open(Origin::Tcp(address), replies.clone());
    let (reader, writer) = stream.split();
    let ended = tokio::select! {
        biased;
        ended = send_all(&replies, writer) => ended,
        ended = receive_all(reader, id, &handle, rate_limits) => ended,
        // A client that never reads would otherwise keep the write above waiting for ever.
        () = async { replies.closed().await; sleep(FAREWELL).await } => Ok(()),
    };
    if let Err(error) = ended {
        debug!("Dropped {address}: {error}");
    }
    replies.close("The client has gone.");
    handle.send(Arrival::Closed(id));
    address
}

pub(super) async fn send_all(pipe: &Pipe, mut writer: WriteHalf<'_>) -> io::Result<()> {
    while let Some(bytes) = pipe.next().await {
        writer.write_all(&bytes).await?;
    }
    Ok(())
}

/// A client over its rate is read more slowly, so none of its requests is lost.
async fn receive_all(
    reader: ReadHalf<'_>,
    id: ConnectionId,
    handle: &InboxHandle,
    rate_limits: bool,
) -> io::Result<()> {
    let mut frames = FramedRead::with_capacity(reader, Frames(FrameReader::default()), 512);
    let permits = Arc::new(Semaphore::new(UNHANDLED_REQUESTS));
    let mut paid_until = Instant::now();
    while let Some((request, bytes)) = frames.next().await.transpose()? {
        if rate_limits {
            let now = Instant::now();
            paid_until = paid_until.max(now) + cost(request.as_ref(), bytes);
            if paid_until > now + BURST {
                sleep_until(paid_until - BURST).await;
            }
        }
        if let Some(request) = request {
            handle.send(Arrival::Request(id, Pending { request, _permit: permits.clone().acquire_owned().await.ok() }));
        }
    }
    Ok(())
}

struct Frames(FrameReader<Request>);

impl Decoder for Frames {
    /// What a frame completed, and its size.
    type Item = (Option<Request>, usize);
    type Error = io::Error;

    fn decode(&mut self, stream: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        let before = stream.len();
        Ok(self.0.next(stream).map_err(io::Error::other)?.map(|request| (request, before - stream.len())))
    }
}
