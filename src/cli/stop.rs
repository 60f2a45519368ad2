//! Stopping the game's own server: when the player leaves its world, and when the system asks the game to end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, process};

use super::Outcome;
use super::signals::StopSignals;
use crate::net::InboxHandle;
use crate::server::Server;

/// How long the window has to close once the world is saved. A hidden one may be given no frames.
const WINDOW_PATIENCE: Duration = Duration::from_secs(4);

// A signal comes to the whole process, so what it needs is the whole process's too.
static SERVERS: Mutex<Vec<Weak<Running>>> = Mutex::new(Vec::new());
static IS_ASKED: AtomicBool = AtomicBool::new(false);
static LAST_SAVE_FAILED: AtomicBool = AtomicBool::new(false);

/// A server on a thread. Dropping it saves the world and stops the server.
pub(super) struct Running {
    handle: InboxHandle,
    thread: Mutex<Option<JoinHandle<bool>>>,
}

impl Running {
    /// `thread` returns whether its world was saved.
    pub fn new(handle: InboxHandle, thread: JoinHandle<bool>) -> Arc<Self> {
        let running = Arc::new(Self { handle, thread: Mutex::new(Some(thread)) });
        let mut servers = SERVERS.lock().unwrap_or_else(PoisonError::into_inner);
        servers.retain(|server| server.strong_count() > 0);
        servers.push(Arc::downgrade(&running));
        running
    }

    fn stop(&self) {
        Server::stop(&self.handle);
        if let Some(thread) = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take() {
            LAST_SAVE_FAILED.store(!thread.join().unwrap_or(false), Ordering::Release);
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Saves and stops whatever world is open.
pub(super) fn stop_servers() {
    let servers = SERVERS.lock().unwrap_or_else(PoisonError::into_inner).clone();
    servers.iter().filter_map(Weak::upgrade).for_each(|server| server.stop());
}

/// Has a signal save the open world, whatever the window is doing, and only then close the game.
pub(super) fn on_signal() -> io::Result<()> {
    // When its display goes, Xlib ends the process by itself.
    #[cfg(target_os = "linux")]
    {
        extern "C" fn save() {
            stop_servers();
        }
        // SAFETY: the function lives as long as the process, and does not unwind into its caller.
        unsafe { libc::atexit(save) };
    }
    StopSignals::catch()?.then(|| {
        stop_servers();
        IS_ASKED.store(true, Ordering::Release);
        thread::sleep(WINDOW_PATIENCE);
        process::exit(outcome().is_err().into());
    })
}

/// Whether a signal has asked the window to close.
pub(super) fn is_asked() -> bool {
    IS_ASKED.load(Ordering::Acquire)
}

pub(super) fn outcome() -> Outcome {
    if LAST_SAVE_FAILED.load(Ordering::Acquire) { Err("the world could not be saved".into()) } else { Ok(()) }
}
