//! A client's side of the encrypted link, written from `docs/protocol.md` and sharing no code with the server.

use bytes::{Buf, BytesMut};
use snow::{Builder, HandshakeState, TransportState};

use crate::wire;

const LINK: u16 = 1002;
const TAG_BYTES: usize = 16;
/// A frame's length and id, and the 96 bytes of the handshake's second message.
pub const ANSWER_BYTES: usize = 100;

pub struct Offer(HandshakeState);

impl Offer {
    /// Also returns the frames to send.
    pub fn new() -> (Self, Vec<u8>) {
        let builder = Builder::new("Noise_NX_25519_ChaChaPoly_BLAKE2s".parse().unwrap());
        let mut handshake = builder.prologue(b"Slimeforge link 1").unwrap().build_initiator().unwrap();
        let mut message = [0; 64];
        let length = handshake.write_message(&[], &mut message).unwrap();
        (Self(handshake), [wire::frame(LINK, &message[..length]), wire::frame(wire::ECHO, &[])].concat())
    }

    /// Also returns the world's public key.
    pub fn complete(mut self, answer: &[u8; ANSWER_BYTES]) -> (Encryption, Vec<u8>) {
        let (id, message) = wire::take_frame(&mut answer[..].into()).unwrap();
        assert_eq!(id, LINK);
        self.0.read_message(&message, &mut []).unwrap();
        let key = self.0.get_remote_static().unwrap().to_vec();
        (Encryption { ciphers: self.0.into_transport_mode().unwrap(), unread: BytesMut::new() }, key)
    }
}

pub struct Encryption {
    ciphers: TransportState,
    unread: BytesMut,
}

impl Encryption {
    pub fn encrypt(&mut self, frames: &[u8]) -> Vec<u8> {
        let record = |clear: &[u8]| {
            let mut record = ((clear.len() + TAG_BYTES) as u16).to_le_bytes().to_vec();
            record.resize(2 + clear.len() + TAG_BYTES, 0);
            self.ciphers.write_message(clear, &mut record[2..]).unwrap();
            record
        };
        frames.chunks(16 * 1024).flat_map(record).collect()
    }

    /// Adds what each record that is now whole holds to `frames`.
    pub fn decrypt(&mut self, received: &[u8], frames: &mut BytesMut) {
        self.unread.extend_from_slice(received);
        while let Some(length) = self.unread.first_chunk().map(|length| usize::from(u16::from_le_bytes(*length)))
            && let Some(record) = self.unread.get(2..2 + length)
        {
            let start = frames.len();
            frames.resize(start + length - TAG_BYTES, 0);
            self.ciphers.read_message(record, &mut frames[start..]).unwrap();
            self.unread.advance(2 + length);
        }
    }
}
