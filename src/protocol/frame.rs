//! Frames: a length, then a payload under RC4. Extension messages are CBOR, cut into as many frames as they need.

use std::marker::PhantomData;

use bytes::{Buf, BytesMut};
use rc4::{KeyInit, Rc4, StreamCipher};

use super::Message;
use super::wire::Reader;

pub(super) const MAX_PAYLOAD: usize = 8192;
/// A chunk's body is a byte that says whether more follow, then its share of the CBOR.
const CHUNK_ID: u16 = 1001;
const CHUNK_BYTES: usize = MAX_PAYLOAD - 3;
const MAX_CBOR_DEPTH: usize = 32;

/// SO2 restarts RC4 for every frame, so each direction's cipher is one fixed pad.
pub(crate) struct Cipher(Vec<u8>);

impl Cipher {
    pub(super) fn new(key: &[u8]) -> Self {
        let mut pad = vec![0; MAX_PAYLOAD];
        Rc4::new_from_slice(key).expect("RC4 takes keys of 1 to 256 bytes").apply_keystream(&mut pad);
        Self(pad)
    }

    pub(crate) fn apply(&self, payload: &mut [u8]) {
        payload.iter_mut().zip(&self.0).for_each(|(byte, pad)| *byte ^= pad);
    }
}

/// A stream that cannot be read any further.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FrameError {
    #[error("a frame of {0} bytes is over the limit of {MAX_PAYLOAD}")]
    Oversized(usize),
    #[error("an extension message is over the limit of {0} bytes")]
    Overlong(usize),
}

pub(crate) fn write_frames<M: Message>(message: &M, out: &mut Vec<u8>) {
    if write_frame::<M>(out, |payload| message.write_binary(payload)) {
        return;
    }
    let mut cbor = Vec::new();
    ciborium::into_writer(message, &mut cbor).expect("messages are plain data, and a Vec takes any write");
    let mut chunks = cbor.chunks(CHUNK_BYTES).peekable();
    while let Some(chunk) = chunks.next() {
        write_frame::<M>(out, |payload| {
            payload.extend(CHUNK_ID.to_le_bytes());
            payload.push(chunks.peek().is_some().into());
            payload.extend(chunk);
            true
        });
    }
}

/// Appends a frame of what `fill` appends, unless that returns false.
fn write_frame<M: Message>(out: &mut Vec<u8>, fill: impl FnOnce(&mut Vec<u8>) -> bool) -> bool {
    let start = out.len();
    out.extend([0, 0]);
    if !fill(out) {
        out.truncate(start);
        return false;
    }
    let (length, payload) = out[start..].split_at_mut(2);
    length.copy_from_slice(&(payload.len() as u16).to_le_bytes());
    M::cipher().apply(payload);
    true
}

/// Reads one connection's frames in one direction.
pub(crate) struct FrameReader<M> {
    chunks: Vec<u8>,
    direction: PhantomData<fn() -> M>,
}

impl<M> Default for FrameReader<M> {
    fn default() -> Self {
        Self { chunks: Vec::new(), direction: PhantomData }
    }
}

impl<M: Message> FrameReader<M> {
    /// Takes the next frame off `stream`, if all of it is there. The inner value is None for a frame that completes no
    /// message: an unknown or malformed one, which SO2 ignores, or a chunk with more to come.
    pub fn next(&mut self, stream: &mut BytesMut) -> Result<Option<Option<M>>, FrameError> {
        let Some(length) = stream.first_chunk().map(|length| usize::from(u16::from_le_bytes(*length))) else {
            return Ok(None);
        };
        if length > MAX_PAYLOAD {
            return Err(FrameError::Oversized(length));
        }
        let Some(payload) = stream.get_mut(2..2 + length) else { return Ok(None) };
        M::cipher().apply(payload);
        let message = self.read_payload(payload);
        stream.advance(2 + length);
        message.map(Some)
    }

    fn read_payload(&mut self, payload: &[u8]) -> Result<Option<M>, FrameError> {
        let Some((id, body)) = payload.split_first_chunk() else { return Ok(None) };
        let id = u16::from_le_bytes(*id);
        let (CHUNK_ID, [more, chunk @ ..]) = (id, body) else {
            return Ok(M::read_binary(id, &mut Reader(body)).ok().flatten());
        };
        if self.chunks.len() + chunk.len() > M::MAX_EXTENSION {
            return Err(FrameError::Overlong(M::MAX_EXTENSION));
        }
        self.chunks.extend(chunk);
        if *more != 0 {
            return Ok(None);
        }
        // A message from a later version is unknown rather than wrong, so it too is passed over.
        let cbor = std::mem::take(&mut self.chunks);
        let exact = ciborium::de::from_reader_with_recursion_limit(&cbor[..], MAX_CBOR_DEPTH).ok();
        let known_part = || M::SKIPS_UNKNOWN.then(|| super::tolerant::read(&cbor, MAX_CBOR_DEPTH))?;
        Ok(exact.or_else(known_part).filter(M::is_extension))
    }
}
