//! A bounded queue of bytes from one thread to another.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use tokio::sync::Notify;

use super::outlet::Outlet;

#[derive(Clone)]
pub(crate) struct Pipe(Arc<Shared>);

struct Shared {
    limit: usize,
    state: Mutex<State>,
    changed: Notify,
    closed: Notify,
    /// The socket that it is read into, if it is.
    outlet: OnceLock<Weak<tokio::sync::Mutex<Outlet>>>,
}

#[derive(Default)]
struct State {
    bytes: Vec<u8>,
    closed: Option<String>,
}

impl Pipe {
    pub fn new(limit: usize) -> Self {
        let (changed, closed) = (Notify::new(), Notify::new());
        Self(Arc::new(Shared { limit, state: Mutex::default(), changed, closed, outlet: OnceLock::new() }))
    }

    /// Never waits: a reader that falls too far behind loses the pipe instead of holding up the writer.
    pub fn write(&self, bytes: &[u8]) {
        if self.append(bytes) {
            self.0.changed.notify_one();
        }
    }

    /// The same, but if the reader is a socket with room, this thread writes to it rather than wake another.
    pub fn write_through(&self, bytes: &[u8]) {
        let outlet = self.0.outlet.get().and_then(Weak::upgrade);
        let send = || outlet.as_ref().and_then(|it| it.try_lock().ok()).is_some_and(|mut outlet| outlet.send_now(self));
        if self.append(bytes) && !send() {
            self.0.changed.notify_one();
        }
    }

    /// Returns whether the reader has yet to be told that there is something to read.
    fn append(&self, bytes: &[u8]) -> bool {
        let mut state = self.state();
        if state.closed.is_some() {
            return false;
        }
        if state.bytes.len() + bytes.len() > self.0.limit {
            state.bytes = Vec::new();
            drop(state);
            self.close("The connection fell too far behind.");
            return false;
        }
        let was_empty = state.bytes.is_empty();
        state.bytes.extend_from_slice(bytes);
        was_empty
    }

    pub(super) fn lead_to(&self, outlet: Weak<tokio::sync::Mutex<Outlet>>) {
        self.0.outlet.set(outlet).ok();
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

    /// Waits until it has been written to or closed since the last wait.
    pub(super) async fn changed(&self) {
        self.0.changed.notified().await;
    }

    pub(super) async fn closed(&self) {
        self.0.closed.notified().await;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
