//! The ways in which a system asks a process to stop.

use std::task::{Context, Poll};
use std::{future, io, thread};

use tokio::runtime::{Builder, Runtime};

type Listener = Box<dyn FnMut(&mut Context) -> Poll<Option<()>> + Send>;

/// From its making on, a request to stop no longer ends the process, and waits here.
pub(super) struct StopSignals {
    runtime: Runtime,
    listeners: Vec<Listener>,
}

impl StopSignals {
    pub fn catch() -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_io().build()?;
        let listeners = runtime.block_on(async { listeners() })?;
        Ok(Self { runtime, listeners })
    }

    /// Calls `stop` on another thread at the first request, even one that has come already.
    pub fn then(self, stop: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let Self { runtime, mut listeners } = self;
        let wait = move || {
            runtime.block_on(future::poll_fn(|context| {
                let is_asked = listeners.iter_mut().any(|listener| listener(context).is_ready());
                if is_asked { Poll::Ready(()) } else { Poll::Pending }
            }));
            stop();
            // Windows ends the process at a second event, if nothing is listening for it.
            std::mem::forget(listeners);
        };
        thread::Builder::new().name("signals".into()).spawn(wait).map(drop)
    }
}

macro_rules! listener {
    ($signal:expr) => {
        $signal.map(|mut signal| Box::new(move |context: &mut Context| signal.poll_recv(context)) as Listener)
    };
}

#[cfg(unix)]
fn listeners() -> io::Result<Vec<Listener>> {
    use tokio::signal::unix::{SignalKind, signal};
    // `nohup` ignores SIGHUP so that the program outlives its terminal.
    let hang_up = (!is_ignored(libc::SIGHUP)).then(SignalKind::hangup);
    let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hang_up);
    kinds.map(|kind| listener!(signal(kind))).collect()
}

#[cfg(windows)]
fn listeners() -> io::Result<Vec<Listener>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};
    Ok(vec![
        listener!(ctrl_c())?,
        listener!(ctrl_break())?,
        listener!(ctrl_close())?,
        listener!(ctrl_logoff())?,
        listener!(ctrl_shutdown())?,
    ])
}

#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid sigaction, and with no new action the call only fills in the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
