//! The encrypted link: a Noise handshake in two plain frames, and then records that carry the usual frames.

use std::io;
use std::sync::Arc;

use bytes::{Buf, BytesMut};
use snow::{Builder, HandshakeState, StatelessTransportState};

use super::KeyPair;
use crate::protocol::WorldKey;

/// In NX only the server has a lasting key. The client proves who it is by logging in.
const PATTERN: &str = "Noise_NX_25519_ChaChaPoly_BLAKE2s";
const PROLOGUE: &[u8] = b"Slimeforge link 1";
const MAX_HANDSHAKE_BYTES: usize = 256;
const MAX_CLEAR_BYTES: usize = 16 * 1024;
const TAG_BYTES: usize = 16;

pub(super) fn builder() -> Builder<'static> {
    Builder::new(PATTERN.parse().expect("snow knows the pattern")).prologue(PROLOGUE).expect("it is set once")
}

/// A client's half-made handshake.
pub(super) struct Offer(HandshakeState);

impl Offer {
    /// Also returns the message for the server.
    pub fn new() -> io::Result<(Self, Vec<u8>)> {
        let mut handshake = builder().build_initiator().map_err(fault)?;
        let message = write(&mut handshake)?;
        Ok((Self(handshake), message))
    }

    /// Succeeds only if whoever wrote `answer` holds the private half of the key that is returned.
    pub fn complete(mut self, answer: &[u8]) -> io::Result<(WorldKey, Encryptor, Decryptor)> {
        self.0.read_message(answer, &mut [0; MAX_HANDSHAKE_BYTES]).map_err(fault)?;
        let key = self.0.get_remote_static().and_then(|key| key.try_into().ok()).ok_or(io::ErrorKind::InvalidData)?;
        let (encryptor, decryptor) = split(self.0)?;
        Ok((WorldKey(key), encryptor, decryptor))
    }
}

/// The server's side. Also returns the message for the client.
pub(super) fn accept(keys: &KeyPair, offer: &[u8]) -> io::Result<(Vec<u8>, Encryptor, Decryptor)> {
    let mut handshake = builder().local_private_key(&keys.private).and_then(Builder::build_responder).map_err(fault)?;
    handshake.read_message(offer, &mut [0; MAX_HANDSHAKE_BYTES]).map_err(fault)?;
    let answer = write(&mut handshake)?;
    let (encryptor, decryptor) = split(handshake)?;
    Ok((answer, encryptor, decryptor))
}

fn write(handshake: &mut HandshakeState) -> io::Result<Vec<u8>> {
    let mut message = [0; MAX_HANDSHAKE_BYTES];
    let length = handshake.write_message(&[], &mut message).map_err(fault)?;
    Ok(message[..length].to_vec())
}

fn split(handshake: HandshakeState) -> io::Result<(Encryptor, Decryptor)> {
    let ciphers = Arc::new(handshake.into_stateless_transport_mode().map_err(fault)?);
    Ok((Encryptor { ciphers: ciphers.clone(), sent: 0 }, Decryptor { ciphers, received: 0 }))
}

fn fault(error: snow::Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("the encrypted link is broken: {error}"))
}

pub(super) struct Encryptor {
    ciphers: Arc<StatelessTransportState>,
    /// Each record's number is its nonce.
    sent: u64,
}

impl Encryptor {
    pub fn encrypt(&mut self, clear: &[u8]) -> io::Result<Vec<u8>> {
        let mut records = vec![0; clear.len() + clear.len().div_ceil(MAX_CLEAR_BYTES) * (2 + TAG_BYTES)];
        for (clear, record) in clear.chunks(MAX_CLEAR_BYTES).zip(records.chunks_mut(2 + MAX_CLEAR_BYTES + TAG_BYTES)) {
            let length = self.ciphers.write_message(self.sent, clear, &mut record[2..]).map_err(fault)?;
            record[..2].copy_from_slice(&(length as u16).to_le_bytes());
            self.sent += 1;
        }
        Ok(records)
    }
}

pub(super) struct Decryptor {
    ciphers: Arc<StatelessTransportState>,
    received: u64,
}

impl Decryptor {
    /// Takes the next record off `stream` and adds its contents to `clear`. False if it is not all there yet.
    pub fn decrypt(&mut self, stream: &mut BytesMut, clear: &mut BytesMut) -> io::Result<bool> {
        let Some(length) = stream.first_chunk().map(|length| usize::from(u16::from_le_bytes(*length))) else {
            return Ok(false);
        };
        // An empty record would be work that no frame is charged for.
        if !(TAG_BYTES + 1..=TAG_BYTES + MAX_CLEAR_BYTES).contains(&length) {
            return Err(fault(snow::Error::Input));
        }
        let Some(record) = stream.get(2..2 + length) else { return Ok(false) };
        let start = clear.len();
        clear.resize(start + length - TAG_BYTES, 0);
        let decrypted = self.ciphers.read_message(self.received, record, &mut clear[start..]);
        decrypted.inspect_err(|_| clear.truncate(start)).map_err(fault)?;
        stream.advance(2 + length);
        self.received += 1;
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// The client's end for sending, and the server's for receiving.
    fn link() -> (Encryptor, Decryptor) {
        let (keys, (offer, message)) = (KeyPair::generate(), Offer::new().unwrap());
        let (answer, _, decryptor) = accept(&keys, &message).unwrap();
        let (key, encryptor, _) = offer.complete(&answer).unwrap();
        assert_eq!(key, keys.public);
        (encryptor, decryptor)
    }

    fn read(decryptor: &mut Decryptor, records: &[u8], piece: usize) -> io::Result<BytesMut> {
        let (mut stream, mut clear) = (BytesMut::new(), BytesMut::new());
        for piece in records.chunks(piece) {
            stream.extend_from_slice(piece);
            while decryptor.decrypt(&mut stream, &mut clear)? {}
        }
        Ok(clear)
    }

    #[test]
    fn a_record_is_read_once_and_only_in_its_turn() {
        let (mut encryptor, mut decryptor) = link();
        let [first, second] = [b"one", b"two"].map(|clear| encryptor.encrypt(clear).unwrap());
        assert!(read(&mut decryptor, &second, 99).is_err());
        assert_eq!(read(&mut decryptor, &first, 99).unwrap()[..], *b"one");
        assert!(read(&mut decryptor, &first, 99).is_err());
        for length in [TAG_BYTES as u16, u16::MAX] {
            assert!(read(&mut decryptor, &length.to_le_bytes(), 99).is_err());
        }
    }

    #[test]
    fn an_answer_to_another_offer_or_a_short_offer_is_refused() {
        let (keys, (offer, _), (_, another)) = (KeyPair::generate(), Offer::new().unwrap(), Offer::new().unwrap());
        assert!(offer.complete(&accept(&keys, &another).unwrap().0).is_err());
        assert!(accept(&keys, &another[1..]).is_err() && accept(&keys, &[7; 8000]).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, ..crate::rules::seeded_cases() })]

        #[test]
        fn bytes_survive_however_they_are_cut(lengths in vec(0..40_000usize, 1..4), piece in 1..20_000usize) {
            let (mut encryptor, mut decryptor) = link();
            let writes: Vec<Vec<u8>> = lengths.iter().map(|length| (0..*length).map(|at| at as u8).collect()).collect();
            let records: Vec<u8> = writes.iter().flat_map(|clear| encryptor.encrypt(clear).unwrap()).collect();
            prop_assert_eq!(read(&mut decryptor, &records, piece).unwrap(), writes.concat());
        }

        #[test]
        fn a_changed_record_yields_nothing(at: prop::sample::Index, bits in 1..=u8::MAX) {
            let (mut encryptor, mut decryptor) = link();
            let mut record = encryptor.encrypt(b"invest 5,000 points").unwrap();
            *at.get_mut(&mut record) ^= bits;
            prop_assert!(read(&mut decryptor, &record, 99).unwrap_or_default().is_empty());
        }
    }
}
