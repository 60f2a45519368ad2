//! A client's end of a connection.

use std::time::Duration;
use std::{io, thread};

use bevy::prelude::*;
use bytes::BytesMut;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

use super::tcp::{runtime, send_all};
use super::{Arrival, ConnectionId, InboxHandle, Origin, Pending, Pipe};
use crate::protocol::{FrameReader, Reply, Request, write_frames};

/// How far a client may fall behind what it is sent, or a server behind the client.
const BACKLOG_BYTES: usize = 64 * 1024 * 1024;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Resource)]
pub(crate) struct Link {
    outgoing: Outgoing,
    incoming: Pipe,
    unread: BytesMut,
    reader: FrameReader<Reply>,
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

    /// Connects in the background. Requests may be sent at once, and a failure comes out of [`Self::receive`].
    pub fn tcp(address: &str) -> Self {
        let (outgoing, incoming) = (Pipe::new(BACKLOG_BYTES), Pipe::new(BACKLOG_BYTES));
        let (address, requests, replies) = (address.to_owned(), outgoing.clone(), incoming.clone());
        let started = thread::Builder::new().name("link".into()).spawn(move || {
            let reason = match runtime() {
                Ok(runtime) => runtime.block_on(converse(&address, &requests, &replies)),
                Err(error) => format!("Could not start the network: {error}."),
            };
            replies.close(&reason);
        });
        if let Err(error) = started {
            incoming.close(&format!("Could not start the network: {error}."));
        }
        Self::new(Outgoing::Tcp(outgoing), incoming)
    }

    fn new(outgoing: Outgoing, incoming: Pipe) -> Self {
        Self { outgoing, incoming, unread: BytesMut::new(), reader: FrameReader::default() }
    }

    pub fn send(&self, request: impl Into<Request>) {
        let mut frames = Vec::new();
        write_frames(&request.into(), &mut frames);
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

    /// The next message, if one has arrived. The error is why the link has ended, as a sentence.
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

/// Carries bytes both ways, and returns why that ended.
async fn converse(address: &str, requests: &Pipe, replies: &Pipe) -> String {
    let connected = tokio::time::timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await;
    let mut stream = match connected.unwrap_or_else(|_| Err(io::ErrorKind::TimedOut.into())) {
        Ok(stream) => stream,
        Err(error) => {
            return format!("No server answered at {address} ({error}); check the address and that it is running.");
        }
    };
    stream.set_nodelay(true).ok();
    let (mut reader, writer) = stream.split();
    let receive_all = async {
        let mut buffer = vec![0; 64 * 1024];
        loop {
            match reader.read(&mut buffer).await? {
                0 => return io::Result::Ok(()),
                count => replies.write(&buffer[..count]),
            }
        }
    };
    let ended = tokio::select! {
        ended = receive_all => ended,
        ended = send_all(requests, writer) => ended,
    };
    match ended {
        Ok(()) => "The server closed the connection.".into(),
        Err(error) => format!("The connection was lost ({error})."),
    }
}
