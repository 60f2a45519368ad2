//! What has left the outbox, and is waiting for a commit.

use std::ops::Range;

use crate::net::Pipe;

#[derive(Default)]
pub(in crate::server::engine) struct Delivery {
    bytes: Vec<u8>,
    /// Each pipe's share of the bytes, and why it is then closed, if it is.
    shares: Vec<(Pipe, Range<usize>, Option<String>)>,
}

impl Delivery {
    pub(super) fn add(&mut self, pipe: &Pipe, pieces: &[&[u8]], farewell: Option<String>) {
        let start = self.bytes.len();
        pieces.iter().for_each(|piece| self.bytes.extend_from_slice(piece));
        if self.bytes.len() > start || farewell.is_some() {
            self.shares.push((pipe.clone(), start..self.bytes.len(), farewell));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.shares.is_empty()
    }

    /// How many connections it goes to.
    pub fn reach(&self) -> usize {
        self.shares.len()
    }

    pub fn deliver(self) {
        self.deliver_by(Pipe::write);
    }

    /// The same, but this thread writes to the sockets.
    pub fn deliver_through(self) {
        self.deliver_by(Pipe::write_through);
    }

    fn deliver_by(self, write: fn(&Pipe, &[u8])) {
        for (pipe, bytes, farewell) in self.shares {
            write(&pipe, &self.bytes[bytes]);
            farewell.inspect(|reason| pipe.close(reason));
        }
    }
}
