//! `slimeforge serve`: a dedicated server.

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use bevy::log::tracing_subscriber::{self, EnvFilter};
use bevy::log::{Level, info, tracing, warn};

use super::signals::StopSignals;
use super::surroundings::{DEFAULT_WORLD, Surroundings};
use super::{Outcome, say, sharing};
use crate::content::Problems;
use crate::net::{Limits, ListenError};
use crate::rules::wallet::MAX_POINTS;
use crate::server::{Policy, Server, ServerError, Setup, stored_mods};
use crate::store::StoreError;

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
    /// Admit only those with an account, an allowed name or an invitation
    #[arg(long)]
    private: bool,
    /// Lift the limits on requests, chat, logins and new accounts, for benchmarks
    #[arg(long)]
    no_rate_limits: bool,
    /// How many may be connected at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections, value_parser = clap::value_parser!(u16).range(1..=60_000))]
    max_connections: u16,
    /// The exit status for what a restart cannot mend, such as a damaged save
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    pub give_up_status: u8,
}

pub(super) fn run(serve: &Serve, here: &Surroundings) -> Outcome {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| "warn,slimeforge=info".into());
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_target(false).with_writer(io::stderr);
    log.with_ansi(io::stderr().is_terminal()).log_internal_errors(false).init();

    let signals = StopSignals::catch()?;
    let folder = here.world(&serve.world)?;
    let sources = here.sources_of(&folder);
    let content = Arc::new(sources.load()?);
    content.warnings().iter().for_each(|warning| warn!("{warning}"));
    if let Some(notice) = sharing::missing_notice(&sources.missing(stored_mods(&folder), &content), &sources) {
        // It is said even where the log is turned down.
        if tracing::enabled!(Level::WARN) { warn!("{notice}") } else { _ = writeln!(io::stderr(), "warning: {notice}") }
    }
    let policy = Policy {
        world_name: serve.world.clone(),
        private: serve.private,
        starting_points: serve.starting_points,
        rate_limits: !serve.no_rate_limits,
        max_connections: serve.max_connections,
        ..here.policy()
    };
    let mut server = Server::open(Setup { content, folder: Some(folder), policy })?;
    super::platform::release_memory();
    let address = server.listen(&serve.listen)?;
    server.watch(sources);
    let handle = server.handle();
    signals.then(move || Server::stop(&handle))?;
    say(format_args!("listening on {address}"))?;
    server.run()?;
    info!("Saved and stopped");
    Ok(())
}

/// Whether `serve` would fail in the same way at every start, until a person does something.
pub(super) fn is_lasting(error: &(dyn Error + 'static)) -> bool {
    match error.downcast_ref() {
        Some(ServerError::Store(error)) => error.is_lasting(),
        // An address that is merely not there yet may come with the network.
        Some(ServerError::Listen(ListenError::Other(_, cause))) => cause.kind() == io::ErrorKind::InvalidInput,
        _ => error.is::<Problems>() || error.downcast_ref().is_some_and(StoreError::is_lasting),
    }
}
