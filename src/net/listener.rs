//! The server's sockets, where each client is held to its limits.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use bevy::log::{debug, warn};
use bevy::prelude::Resource;
use bytes::BytesMut;
use futures_util::StreamExt;
use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::{Semaphore, oneshot};
use tokio::task::{self, JoinSet};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::codec::{Decoder, FramedRead};

use super::limits::{BURST, Limits, MAX_PER_ADDRESS, SEND_QUEUE_BYTES, UNHANDLED_REQUESTS, cost, household};
use super::noise::{self, Decryptor};
use super::outlet::Outlet;
use super::stream::{frames, read_frame, runtime};
use super::{Arrival, ConnectionId, InboxHandle, Origin, Pending, Pipe};
use crate::protocol::{FrameReader, Reply, Request, reply};
use crate::rules::refusal::Refusal;

/// How long a closing connection gets to take its last messages.
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ListenError {
    #[error("{0} is already in use; stop the other server or choose another port.")]
    InUse(String),
    #[error("Cannot listen on {0} ({1}); give an address of this computer, such as 127.0.0.1:5555.")]
    Other(String, io::Error),
}

impl ListenError {
    pub fn refusal(&self) -> Refusal {
        match self {
            Self::InUse(address) => Refusal::new("address-in-use", self).with_text("address", address),
            Self::Other(address, cause) => Refusal::new("address-unusable", self)
                .with_text("address", address)
                .with_text("cause", cause.to_string()),
        }
    }
}

/// Tells the server where it has been listening.
#[derive(Resource)]
pub(crate) struct Listening(pub SocketAddr);

/// Accepts connections until it is dropped.
pub(crate) struct Listener {
    address: SocketAddr,
    runtime: Arc<Runtime>,
    /// Each of these ends when its sender is dropped.
    accepting: Option<(oneshot::Sender<()>, task::JoinHandle<()>)>,
    own_thread: Option<(oneshot::Sender<()>, thread::JoinHandle<()>)>,
}

impl Listener {
    pub fn bind(address: &str, handle: InboxHandle, limits: Limits) -> Result<Self, ListenError> {
        let start = || {
            let runtime = Arc::new(runtime()?);
            let listener = runtime.block_on(listen(address))?;
            let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
            handle.run(move |world| world.insert_resource(Listening(address)));
            let accepting = Some((stop, runtime.spawn(accept_all(listener, handle, limits, stopped))));
            let mut listener = Self { address, runtime, accepting, own_thread: None };
            listener.work_apart().map(|()| listener)
        };
        start().map_err(|error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => ListenError::InUse(address.to_owned()),
            _ => ListenError::Other(address.to_owned(), error),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Gives the sockets a thread of their own, as they have at first.
    pub fn work_apart(&mut self) -> io::Result<()> {
        if self.own_thread.is_none() {
            let (runtime, (stop, stopped)) = (self.runtime.clone(), oneshot::channel());
            let thread = thread::Builder::new().name("sockets".into()).spawn(move || _ = runtime.block_on(stopped))?;
            self.own_thread = Some((stop, thread));
        }
        Ok(())
    }

    /// Works the sockets on this thread until `future` is ready. After that they rest, until they are worked again.
    pub(super) fn work_here<T>(&mut self, future: impl Future<Output = T>) -> T {
        if let Some((stop, thread)) = self.own_thread.take() {
            drop(stop);
            thread.join().ok();
        }
        self.runtime.block_on(future)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some((stop, accepting)) = self.accepting.take() {
            drop(stop);
            self.work_here(accepting).ok();
        }
    }
}

async fn listen(address: &str) -> io::Result<TcpListener> {
    let address = tokio::net::lookup_host(address).await?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this allows a quick restart; on Windows it would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    if address.is_ipv6() {
        // Systems differ on whether `[::]` takes IPv4 too. One that forbids it still serves IPv6.
        SockRef::from(&socket).set_only_v6(false).unwrap_or_else(|error| warn!("{address} takes only IPv6: {error}"));
    }
    socket.bind(address)?;
    socket.listen(Limits::default().connections.into())
}

async fn accept_all(listener: TcpListener, handle: InboxHandle, limits: Limits, mut stopped: oneshot::Receiver<()>) {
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
                    if connections.len() >= limits.connections.into() || per_address.get(&address) >= Some(&MAX_PER_ADDRESS) {
                        debug!("Turned {address} away: too many connections");
                        continue;
                    }
                    *per_address.entry(address).or_default() += 1;
                    connections.spawn(serve(stream, peer.ip().to_canonical(), handle.clone(), limits.on_rates));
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

/// Returns the household that the connection was counted under.
async fn serve(stream: TcpStream, address: IpAddr, handle: InboxHandle, rate_limits: bool) -> IpAddr {
    stream.set_nodelay(true).ok();
    let replies = Pipe::new(SEND_QUEUE_BYTES);
    let id = handle.open(Origin::Tcp(address), replies.clone());
    let conversation = async {
        let (mut reader, mut writer) = stream.into_split();
        let (mut unread, first) = read_frame(&mut reader).await?;
        let (mut encryptor, mut decryptor) = (None, None);
        if let (Some(Request::OfferLink(offer)), Some(keys)) = (first, handle.keys()) {
            // The echo behind an offer is there for servers that ignore the offer.
            read_frame::<Request>(&mut reader).await?;
            let (handshake, sending, receiving) = noise::accept(keys, &offer.handshake)?;
            writer.write_all(&frames([Reply::from(reply::LinkAccepted { handshake })])).await?;
            (unread, encryptor, decryptor) = (Vec::new(), Some(sending), Some(receiving));
        }
        let frames = Frames { decryptor, ..Frames::default() };
        tokio::select! {
            biased;
            ended = Outlet::drain(&replies, writer, encryptor) => ended,
            ended = receive_all(AsyncReadExt::chain(&unread[..], reader), frames, id, &handle, rate_limits) => ended,
        }
    };
    let ended = tokio::select! {
        biased;
        ended = conversation => ended,
        // A client that never reads, or never says anything, would otherwise be waited on for ever.
        () = async { replies.closed().await; sleep(FAREWELL).await } => Ok(()),
    };
    if let Err(error) = ended {
        debug!("Dropped {address}: {error}");
    }
    replies.close("The client has gone.");
    handle.send(Arrival::Closed(id));
    household(address)
}

/// A client over its rate is read more slowly, so none of its requests is lost.
async fn receive_all(
    reader: impl AsyncRead + Unpin,
    frames: Frames,
    id: ConnectionId,
    handle: &InboxHandle,
    rate_limits: bool,
) -> io::Result<()> {
    let mut frames = FramedRead::with_capacity(reader, frames, 512);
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

#[derive(Default)]
struct Frames {
    reader: FrameReader<Request>,
    decryptor: Option<Decryptor>,
    decrypted: BytesMut,
    /// What has been taken off the socket since the last frame.
    uncharged_bytes: usize,
}

impl Frames {
    fn next(&mut self, stream: &mut BytesMut) -> io::Result<Option<Option<Request>>> {
        let Some(decryptor) = &mut self.decryptor else { return self.reader.next(stream).map_err(io::Error::other) };
        loop {
            let frame = self.reader.next(&mut self.decrypted).map_err(io::Error::other)?;
            if frame.is_some() || !decryptor.decrypt(stream, &mut self.decrypted)? {
                return Ok(frame);
            }
        }
    }
}

impl Decoder for Frames {
    /// What a frame completed, and its size.
    type Item = (Option<Request>, usize);
    type Error = io::Error;

    fn decode(&mut self, stream: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        let before = stream.len();
        let frame = self.next(stream)?;
        self.uncharged_bytes += before - stream.len();
        Ok(frame.map(|request| (request, std::mem::take(&mut self.uncharged_bytes))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `[::]` would open a port to the network. This address, too, can be bound only by a socket that takes IPv4.
    #[test]
    fn an_ipv6_socket_takes_ipv4_too() {
        runtime().unwrap().block_on(async {
            let listener = listen("[::ffff:127.0.0.1]:0").await.unwrap();
            assert!(!SockRef::from(&listener).only_v6().unwrap());
            let _client = TcpStream::connect(("127.0.0.1", listener.local_addr().unwrap().port())).await.unwrap();
            assert_eq!(household(listener.accept().await.unwrap().1.ip()).to_string(), "127.0.0.1");
        });
    }
}
