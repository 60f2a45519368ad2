//! A client's side of the framing, written from `docs/protocol.md` and sharing no code with the server.

use std::sync::LazyLock;

use bytes::{Buf, BytesMut};
use rc4::{KeyInit, Rc4, StreamCipher};

pub const REGISTER: u16 = 7;
pub const LOG_IN: u16 = 10;
pub const CHARGED: u16 = 53;
pub const INVEST: u16 = 110;
pub const ECHO: u16 = 117;
pub const EXTENSION: u16 = 1001;
pub const PASSWORD: &str = "secret12";

static TO_SERVER: LazyLock<Vec<u8>> = LazyLock::new(|| pad(b"retrtz7jmijb5467n47"));
static FROM_SERVER: LazyLock<Vec<u8>> = LazyLock::new(|| pad(b"t54gz65u74njb6zg6"));

fn pad(key: &[u8]) -> Vec<u8> {
    let mut pad = vec![0; 8192];
    Rc4::new_from_slice(key).unwrap().apply_keystream(&mut pad);
    pad
}

pub fn frame(id: u16, body: &[u8]) -> Vec<u8> {
    let payload = id.to_le_bytes().into_iter().chain(body.iter().copied());
    let length = (body.len() as u16 + 2).to_le_bytes();
    length.into_iter().chain(payload.zip(&*TO_SERVER).map(|(byte, pad)| byte ^ pad)).collect()
}

/// Takes a frame off the front of `stream` if all of it is there, and returns its id and body.
pub fn take_frame(stream: &mut BytesMut) -> Option<(u16, BytesMut)> {
    let size = 2 + usize::from(u16::from_le_bytes(*stream.first_chunk()?));
    let mut payload = (stream.len() >= size).then(|| stream.split_to(size))?;
    payload.advance(2);
    payload.iter_mut().zip(&*FROM_SERVER).for_each(|(byte, pad)| *byte ^= pad);
    Some((payload.get_u16_le(), payload))
}

/// An extension message that fits in one frame.
pub fn extension(message: &serde_json::Value) -> Vec<u8> {
    let mut body = vec![0];
    ciborium::into_writer(message, &mut body).unwrap();
    frame(EXTENSION, &body)
}

pub fn register(name: &str) -> Vec<u8> {
    frame(REGISTER, format!("{name}\0{PASSWORD}\0\0").as_bytes())
}

pub fn log_in(name: &str, password: &str) -> Vec<u8> {
    frame(LOG_IN, format!("0.106\0{name}\0{password}\0\0").as_bytes())
}

pub fn hello(version: u8) -> Vec<u8> {
    frame(1000, &[version, 0])
}

pub fn enter(room: u8) -> Vec<u8> {
    frame(14, &[room, 0, 160, 0, 44, 1])
}

/// `code` 1 is 100 points and 4 is 5,000.
pub fn invest(town: u8, category: u8, slot: u8, code: u8) -> Vec<u8> {
    frame(INVEST, &[town, 0, category, slot, code])
}
