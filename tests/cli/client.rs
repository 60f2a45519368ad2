//! A small blocking client.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use bytes::{Buf, BytesMut};
use serde_json::Value;

use crate::process::Server;
use crate::wire::{self, ECHO, EXTENSION, LOG_IN, PASSWORD, REGISTER};
use crate::wire_encryption::{ANSWER_BYTES, Encryption, Offer};

/// The ids and bodies of binary messages, in order.
pub type Heard = Vec<(u16, BytesMut)>;

pub struct Client {
    socket: TcpStream,
    unread: BytesMut,
    chunks: Vec<u8>,
    encryption: Option<Encryption>,
    /// The newest extension message of each name.
    pub told: HashMap<String, Value>,
}

impl Client {
    pub fn connect(server: &Server) -> Self {
        let socket = TcpStream::connect(server.address).unwrap();
        socket.set_nodelay(true).and_then(|()| socket.set_read_timeout(Some(Duration::from_secs(60)))).unwrap();
        Self { socket, unread: BytesMut::new(), chunks: Vec::new(), encryption: None, told: HashMap::new() }
    }

    /// Also returns the world's public key.
    pub fn connect_encrypted(server: &Server) -> (Self, Vec<u8>) {
        let (mut client, (offer, frames), mut answer) = (Self::connect(server), Offer::new(), [0; ANSWER_BYTES]);
        client.socket.write_all(&frames).and_then(|()| client.socket.read_exact(&mut answer)).unwrap();
        let (encryption, key) = offer.complete(&answer);
        (Self { encryption: Some(encryption), ..client }, key)
    }

    pub fn register(server: &Server, name: &str) {
        assert_eq!(Self::connect(server).ask(&wire::register(name), REGISTER)[..], [1]);
    }

    /// SO2's result code for a login, of which 1 is success.
    pub fn try_password(server: &Server, name: &str, password: &str) -> u8 {
        let mut client = Self::connect(server);
        let result = client.ask(&wire::log_in(name, password), LOG_IN)[0];
        // Waiting to be hung up on frees the name for the next attempt.
        client.exchange(&wire::frame(6, &[]));
        result
    }

    /// Logs in with the extension, as a bot of the first release would.
    pub fn join(server: &Server, name: &str) -> Self {
        Self::connect(server).log_in(name, 1)
    }

    /// Logs in as our own client does.
    pub fn join_encrypted(server: &Server, name: &str) -> Self {
        Self::connect_encrypted(server).0.log_in(name, 2)
    }

    fn log_in(mut self, name: &str, version: u8) -> Self {
        assert_eq!(self.ask(&[wire::log_in(name, PASSWORD), wire::hello(version)].concat(), LOG_IN)[0], 1);
        self
    }

    /// The next binary message. None once the connection has ended.
    pub fn next(&mut self) -> Option<(u16, BytesMut)> {
        loop {
            match wire::take_frame(&mut self.unread) {
                Some((EXTENSION, chunk)) => {
                    self.chunks.extend(&chunk[1..]);
                    if chunk[0] == 0 {
                        let cbor = std::mem::take(&mut self.chunks);
                        self.told.extend(ciborium::from_reader::<HashMap<String, Value>, _>(&cbor[..]).unwrap());
                    }
                }
                Some(message) => return Some(message),
                None => {
                    let mut buffer = [0; 16 * 1024];
                    let count = self.socket.read(&mut buffer).ok().filter(|count| *count > 0)?;
                    match &mut self.encryption {
                        Some(encryption) => encryption.decrypt(&buffer[..count], &mut self.unread),
                        None => self.unread.extend_from_slice(&buffer[..count]),
                    }
                }
            }
        }
    }

    /// Sends `frames` and an echo, and returns what came before its answer. None if the connection ended first.
    pub fn exchange(&mut self, frames: &[u8]) -> Option<Heard> {
        let frames = [frames, &wire::frame(ECHO, &[])].concat();
        let records = self.encryption.as_mut().map(|encryption| encryption.encrypt(&frames));
        self.socket.write_all(&records.unwrap_or(frames)).ok()?;
        let mut heard = Vec::new();
        loop {
            match self.next()? {
                (ECHO, _) => return Some(heard),
                message => heard.push(message),
            }
        }
    }

    /// Sends `frames`, and returns the body of the reply that has that id.
    #[track_caller]
    pub fn ask(&mut self, frames: &[u8], id: u16) -> BytesMut {
        let heard = self.exchange(frames).expect("the server hung up");
        heard.into_iter().find(|(heard, _)| *heard == id).expect("no such reply").1
    }

    /// The wallet, which is the answer to reaching for a coin that is not there. It also brings `told` up to date.
    pub fn points(&mut self) -> u64 {
        (&self.ask(&wire::frame(18, &[0]), 18)[1..]).get_u32_le().into()
    }

    /// The percent on the upgrader's first row in New City.
    pub fn first_percent(&mut self) -> u8 {
        let page = self.ask(&wire::frame(108, &[42, 0, 0, 0]), 108);
        page[1 + page.iter().position(|byte| *byte == 0).unwrap()]
    }
}
