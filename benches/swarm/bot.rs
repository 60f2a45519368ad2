//! A connection that has logged in, on a task of the benchmark's one thread.

use std::io;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytes::BytesMut;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use crate::wire_encryption::{ANSWER_BYTES, Encryption, Offer};
use crate::{accounts, wire};

/// How a whole `Refused` begins, and the code that says that nothing can be earned in a room.
const REFUSAL: &[u8] = b"\0\xA1\x67Refused";
const ASTRAY: &[u8] = b"astray";

pub static SENT: AtomicUsize = AtomicUsize::new(0);
pub static RECEIVED: AtomicUsize = AtomicUsize::new(0);

pub struct Bot {
    socket: TcpStream,
    unread: BytesMut,
    encryption: Option<Encryption>,
}

/// Each bot has an address of its own, since a server takes only so many connections from one.
pub async fn connect(server: SocketAddr, number: u16) -> io::Result<TcpStream> {
    let ([high, low], socket) = (number.to_be_bytes(), TcpSocket::new_v4()?);
    socket.bind(([127, 0, high + 1, low], 0).into())?;
    let stream = socket.connect(server).await?;
    stream.set_nodelay(true).map(|()| stream)
}

impl Bot {
    /// Without the extension. It registers first, which is refused at once if the account is there.
    pub async fn log_in(server: SocketAddr, number: u16, is_encrypted: bool) -> io::Result<Self> {
        let mut bot = Self { socket: connect(server, number).await?, unread: BytesMut::new(), encryption: None };
        if is_encrypted {
            let ((offer, frames), mut answer) = (Offer::new(), [0; ANSWER_BYTES]);
            bot.socket.write_all(&frames).await?;
            bot.socket.read_exact(&mut answer).await?;
            bot.encryption = Some(offer.complete(&answer).0);
        }
        let name = accounts::name(number);
        bot.send(&[wire::register(&name), wire::log_in(&name, wire::PASSWORD)]).await?;
        while bot.next().await? != wire::LOG_IN {}
        Ok(bot)
    }

    pub async fn send(&mut self, frames: &[Vec<u8>]) -> io::Result<()> {
        SENT.fetch_add(frames.len(), Relaxed);
        let frames = frames.concat();
        let records = self.encryption.as_mut().map(|encryption| encryption.encrypt(&frames));
        self.socket.write_all(&records.unwrap_or(frames)).await
    }

    /// The id of the next frame.
    pub async fn next(&mut self) -> io::Result<u16> {
        loop {
            if let Some((id, body)) = wire::take_frame(&mut self.unread) {
                RECEIVED.fetch_add(1, Relaxed);
                if body.starts_with(REFUSAL) && body.windows(ASTRAY.len()).any(|word| word == ASTRAY) {
                    return Err(io::Error::other("a bot had no way to its room, where it would make too little work"));
                }
                return Ok(id);
            }
            let mut buffer = [0; 4096];
            match (self.socket.read(&mut buffer).await?, &mut self.encryption) {
                (0, _) => return Err(io::Error::other("the server hung up on a bot")),
                (count, Some(encryption)) => encryption.decrypt(&buffer[..count], &mut self.unread),
                (count, None) => self.unread.extend_from_slice(&buffer[..count]),
            }
        }
    }
}
