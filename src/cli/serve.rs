//! `slimeforge serve`: a dedicated server.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::thread;

use bevy::log::tracing_subscriber::{self, EnvFilter};
use bevy::log::{info, warn};

use super::surroundings::{DEFAULT_WORLD, Surroundings};
use super::{Outcome, say};
use crate::net::InboxHandle;
use crate::rules::slime::MAX_POINTS;
use crate::server::{Policy, Server, Setup};

/// Run a world for others to join
#[derive(clap::Args)]
pub(super) struct Serve {
    /// The world to open, or to make
    #[arg(long, value_name = "NAME", default_value = DEFAULT_WORLD)]
    world: String,
    /// Use 0.0.0.0:5555 to let other computers join
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:5555")]
    listen: String,
    /// The points that a new account is given
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_POINTS)))]
    starting_points: u32,
    /// Lift the limits on requests, chat and logins, for benchmarks
    #[arg(long)]
    no_rate_limits: bool,
}

pub(super) fn run(serve: &Serve, here: &Surroundings) -> Outcome {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,slimeforge=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(io::stderr);
    log.with_ansi(io::stderr().is_terminal()).log_internal_errors(false).init();

    let content = Arc::new(here.sources.load()?);
    content.warnings().iter().for_each(|warning| warn!("{warning}"));
    let policy = Policy { starting_points: serve.starting_points, rate_limits: !serve.no_rate_limits, ..here.policy() };
    let mut server = Server::open(Setup { content, folder: Some(here.world(&serve.world)?), policy })?;
    let address = server.listen(&serve.listen)?;
    server.watch(here.sources.clone());
    stop_on_signal(server.handle())?;
    say(format_args!("listening on {address}"))?;
    server.run()?;
    info!("Saved and stopped");
    Ok(())
}

/// The handlers are in place by the time this returns.
fn stop_on_signal(handle: InboxHandle) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let (mut interrupt, mut terminate) = {
        let _inside = runtime.enter();
        #[cfg(unix)]
        {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        }
        #[cfg(windows)]
        {
            (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?)
        }
    };
    thread::Builder::new().name("signals".into()).spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        });
        Server::stop(&handle);
    })?;
    Ok(())
}
