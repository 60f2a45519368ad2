//! Frames on a socket, for both of its ends.

use std::io;

use bytes::BytesMut;
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::protocol::{FrameReader, Message, write_frames};

pub(super) fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

pub(super) fn frames<M: Message>(messages: impl IntoIterator<Item = M>) -> Vec<u8> {
    let mut frames = Vec::new();
    messages.into_iter().for_each(|message| write_frames(&message, &mut frames));
    frames
}

/// Reads one frame and not a byte more, since what follows may be encrypted. Returns its bytes and its message.
pub(super) async fn read_frame<M: Message>(socket: &mut (impl AsyncRead + Unpin)) -> io::Result<(Vec<u8>, Option<M>)> {
    let mut frame = socket.read_u16_le().await?.to_le_bytes().to_vec();
    let parse = |frame: &[u8]| FrameReader::default().next(&mut BytesMut::from(frame)).map_err(io::Error::other);
    // A length over the limit is refused before anything is waited for.
    parse(&frame)?;
    frame.resize(2 + usize::from(u16::from_le_bytes([frame[0], frame[1]])), 0);
    socket.read_exact(&mut frame[2..]).await?;
    let message = parse(&frame)?.flatten();
    Ok((frame, message))
}
