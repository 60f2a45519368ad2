//! A client's end of a connection.

use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{io, thread};

use bevy::prelude::*;
use bytes::BytesMut;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use super::address::connect;
use super::noise::{Decryptor, Encryptor, Offer};
use super::outlet::Outlet;
use super::stream::{frames, read_frame, runtime};
use super::{Arrival, ConnectionId, InboxHandle, Origin, Pending, Pipe};
use crate::protocol::{FrameReader, Reply, Request, WorldKey, request};

/// How far a client may fall behind what it is sent, or a server behind the client.
const BACKLOG_BYTES: usize = 64 * 1024 * 1024;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);

/// What came of offering encryption.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Peer {
    /// It has proved that it holds this key.
    World(WorldKey),
    Plain,
    /// It answered neither the offer nor the echo.
    Silent,
}

#[derive(Resource)]
pub(crate) struct Link {
    outgoing: Outgoing,
    incoming: Pipe,
    unread: BytesMut,
    reader: FrameReader<Reply>,
    peer: Arc<OnceLock<Peer>>,
}

enum Outgoing {
    InProcess(InboxHandle, ConnectionId),
    Tcp(Pipe),
}

impl Link {
    pub fn in_process(handle: &InboxHandle) -> Self {
        let incoming = Pipe::new(BACKLOG_BYTES);
        Self::new(Outgoing::InProcess(handle.clone(), handle.open(Origin::InProcess, incoming.clone())), incoming)
    }

    /// Connects in the background, without encryption. Requests may be sent at once, and a failure comes out of
    /// [`Self::receive`].
    pub fn tcp(address: &str) -> Self {
        Self::dial(address, false)
    }

    /// Like [`Self::tcp`], but nothing is carried either way unless [`Self::peer`] turns out to be a world.
    pub fn encrypted(address: &str) -> Self {
        Self::dial(address, true)
    }

    /// Who has answered the offer of encryption, if anyone has yet.
    pub fn peer(&self) -> Option<Peer> {
        self.peer.get().copied()
    }

    fn dial(address: &str, is_encrypted: bool) -> Self {
        let (requests, replies) = (Pipe::new(BACKLOG_BYTES), Pipe::new(BACKLOG_BYTES));
        let link = Self::new(Outgoing::Tcp(requests.clone()), replies.clone());
        let (address, peer) = (address.to_owned(), is_encrypted.then(|| link.peer.clone()));
        let started = thread::Builder::new().name("link".into()).spawn(move || {
            let conversation = converse(&address, peer.as_deref(), &requests, &replies);
            if let Err(error) = runtime().and_then(|runtime| runtime.block_on(conversation)) {
                replies.close(&error.to_string());
            }
        });
        if let Err(error) = started {
            link.incoming.close(&error.to_string());
        }
        link
    }

    fn new(outgoing: Outgoing, incoming: Pipe) -> Self {
        Self { outgoing, incoming, unread: BytesMut::new(), reader: FrameReader::default(), peer: Arc::default() }
    }

    pub fn send(&self, request: impl Into<Request>) {
        let frames = frames::<Request>([request.into()]);
        match &self.outgoing {
            Outgoing::Tcp(pipe) => pipe.write(&frames),
            // Going through the codec keeps solo play from ever relying on something that TCP cannot carry.
            Outgoing::InProcess(handle, id) => {
                let (mut frames, mut reader) = (BytesMut::from(&frames[..]), FrameReader::default());
                for request in std::iter::from_fn(|| reader.next(&mut frames).ok().flatten()).flatten() {
                    handle.send(Arrival::Request(*id, Pending { request, _permit: None }));
                }
            }
        }
    }

    /// The next message, if one has arrived. The error is why the link has ended.
    pub fn receive(&mut self) -> Result<Option<Reply>, String> {
        loop {
            match self.reader.next(&mut self.unread).map_err(|error| format!("The server sent nonsense: {error}."))? {
                Some(Some(reply)) => return Ok(Some(reply)),
                Some(None) => {}
                None => match self.incoming.take()? {
                    bytes if bytes.is_empty() => return Ok(None),
                    bytes => self.unread.extend_from_slice(&bytes),
                },
            }
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        match &self.outgoing {
            Outgoing::InProcess(handle, id) => handle.send(Arrival::Closed(*id)),
            Outgoing::Tcp(pipe) => pipe.close("The client left."),
        }
    }
}

/// Carries bytes both ways, encrypted if there is a `peer` to find out. It succeeds if the client ends it.
async fn converse(address: &str, peer: Option<&OnceLock<Peer>>, requests: &Pipe, replies: &Pipe) -> io::Result<()> {
    let mut stream = connect(address).await?;
    let mut ciphers = None;
    if let Some(peer) = peer {
        let answered;
        (answered, ciphers) =
            timeout(HANDSHAKE_TIMEOUT, offer(&mut stream)).await.unwrap_or(Ok((Peer::Silent, None)))?;
        peer.set(answered).ok();
        if ciphers.is_none() {
            return Ok(());
        }
    }
    let ((mut reader, writer), (encryptor, mut decryptor)) = (stream.into_split(), ciphers.unzip());
    let receive_all = async {
        let mut received = BytesMut::with_capacity(64 * 1024);
        while reader.read_buf(&mut received).await? > 0 {
            let mut clear = BytesMut::new();
            match &mut decryptor {
                Some(decryptor) => while decryptor.decrypt(&mut received, &mut clear)? {},
                None => clear = received.split(),
            }
            replies.write(&clear);
            received.reserve(16 * 1024);
        }
        Err(hung_up())
    };
    tokio::select! {
        // What the server said last, such as why it hung up, must not be lost to a failed write.
        biased;
        ended = receive_all => ended,
        ended = Outlet::drain(requests, writer, encryptor) => ended,
    }
}

/// A server that does not know the offer passes over it, and answers the echo.
async fn offer(stream: &mut TcpStream) -> io::Result<(Peer, Option<(Encryptor, Decryptor)>)> {
    let (offer, handshake) = Offer::new()?;
    stream.write_all(&frames::<Request>([request::OfferLink { handshake }.into(), request::Echo {}.into()])).await?;
    loop {
        match read_frame(stream).await {
            Ok((_, Some(Reply::LinkAccepted(answer)))) => {
                let (key, encryptor, decryptor) = offer.complete(&answer.handshake)?;
                return Ok((Peer::World(key), Some((encryptor, decryptor))));
            }
            Ok((_, Some(Reply::Echoed(_)))) => return Ok((Peer::Plain, None)),
            Ok(_) => {}
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Err(hung_up()),
            Err(error) => return Err(error),
        }
    }
}

fn hung_up() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "the server closed the connection")
}
