//! A bounded queue of bytes from one thread to another.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

#[derive(Clone)]
pub(crate) struct Pipe(Arc<Shared>);

struct Shared {
    limit: usize,
    state: Mutex<State>,
    changed: Notify,
    closed: Notify,
}

#[derive(Default)]
struct State {
    bytes: Vec<u8>,
    closed: Option<String>,
}

impl Pipe {
    pub fn new(limit: usize) -> Self {
        Self(Arc::new(Shared { limit, state: Mutex::default(), changed: Notify::new(), closed: Notify::new() }))
    }

    /// Never waits: a reader that falls too far behind loses the pipe instead of holding up the writer.
    pub fn write(&self, bytes: &[u8]) {
        let mut state = self.state();
        if state.closed.is_some() {
            return;
        }
        if state.bytes.len() + bytes.len() > self.0.limit {
            state.bytes = Vec::new();
            drop(state);
            return self.close("The connection fell too far behind.");
        }
        let was_empty = state.bytes.is_empty();
        state.bytes.extend_from_slice(bytes);
        drop(state);
        if was_empty {
            self.0.changed.notify_one();
        }
    }

    /// What was written before this can still be read.
    pub fn close(&self, reason: &str) {
        self.state().closed.get_or_insert_with(|| reason.to_owned());
        self.0.changed.notify_one();
        self.0.closed.notify_one();
    }

    /// Takes everything written so far, which may be nothing. The error is why a drained pipe was closed.
    pub fn take(&self) -> Result<Vec<u8>, String> {
        let mut state = self.state();
        match &state.closed {
            Some(reason) if state.bytes.is_empty() => Err(reason.clone()),
            _ => Ok(std::mem::take(&mut state.bytes)),
        }
    }

    /// Waits for bytes. None once the pipe is closed and drained.
    pub(super) async fn next(&self) -> Option<Vec<u8>> {
        loop {
            let bytes = self.take().ok()?;
            if !bytes.is_empty() {
                return Some(bytes);
            }
            self.0.changed.notified().await;
        }
    }

    pub(super) async fn closed(&self) {
        self.0.closed.notified().await;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
