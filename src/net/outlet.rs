//! The sending half of a socket.

use std::io;
use std::sync::Arc;

use tokio::io::AsyncWriteExt;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::sync::Mutex;

use super::Pipe;
use super::noise::Encryptor;

/// Bytes leave a pipe only while this is locked, so they reach the socket in order, whichever thread sends them.
pub(super) struct Outlet {
    socket: OwnedWriteHalf,
    encryptor: Option<Encryptor>,
    /// Encrypted, and not yet taken by the socket.
    unsent: Vec<u8>,
}

impl Outlet {
    /// Sends what is written to `pipe`, until that is closed and drained.
    pub async fn drain(pipe: &Pipe, socket: OwnedWriteHalf, encryptor: Option<Encryptor>) -> io::Result<()> {
        let shared = Arc::new(Mutex::new(Self { socket, encryptor, unsent: Vec::new() }));
        pipe.lead_to(Arc::downgrade(&shared));
        loop {
            let mut outlet = shared.lock().await;
            let is_open = outlet.take_from(pipe)?;
            let unsent = std::mem::take(&mut outlet.unsent);
            outlet.socket.write_all(&unsent).await?;
            drop(outlet);
            match (is_open, unsent.is_empty()) {
                (false, _) => return Ok(()),
                (true, true) => pipe.changed().await,
                (true, false) => {}
            }
        }
    }

    /// Sends what the socket takes without waiting, and returns whether that was all.
    pub fn send_now(&mut self, pipe: &Pipe) -> bool {
        if let Err(error) = self.take_from(pipe) {
            pipe.close(&error.to_string());
        }
        // Any error comes again when the socket's own task writes the rest.
        let sent = self.socket.try_write(&self.unsent).unwrap_or(0);
        self.unsent.drain(..sent);
        self.unsent.is_empty()
    }

    /// False once the pipe is closed and drained.
    fn take_from(&mut self, pipe: &Pipe) -> io::Result<bool> {
        let Ok(mut bytes) = pipe.take() else { return Ok(false) };
        if let Some(encryptor) = &mut self.encryptor {
            bytes = encryptor.encrypt(&bytes)?;
        }
        self.unsent = if self.unsent.is_empty() { bytes } else { [&self.unsent[..], &bytes].concat() };
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::{TcpListener, TcpStream};

    use super::*;
    use crate::net::stream::runtime;

    #[test]
    fn bytes_keep_their_order_whoever_sends_them_and_however_full_the_socket_is() {
        let (pipe, sent) = (Pipe::new(usize::MAX), Vec::from_iter((0..2_000_000_u32).flat_map(u32::to_le_bytes)));
        runtime().unwrap().block_on(async {
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            let mut reader = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
            let (_, socket) = listener.accept().await.unwrap().0.into_split();
            let (writing, bytes, mut received) = (pipe.clone(), sent.clone(), Vec::new());
            std::thread::spawn(move || {
                for (turn, chunk) in bytes.chunks(9001).enumerate() {
                    if turn % 3 == 0 { writing.write(chunk) } else { writing.write_through(chunk) }
                }
                writing.close("That is all.");
            });
            let (drained, read) = tokio::join!(Outlet::drain(&pipe, socket, None), reader.read_to_end(&mut received));
            assert!(drained.is_ok() && read.is_ok() && received == sent);
        });
    }
}
