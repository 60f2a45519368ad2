//! The command line: one file for each command.

mod admin;
#[cfg(feature = "client")]
mod alert;
mod blacksmith;
mod check;
mod crash_log;
#[cfg(feature = "client")]
mod host;
mod import_upgrader;
mod mod_upgrade;
mod modding;
mod odds;
mod platform;
mod play;
mod route;
mod serve;
mod sharing;
mod signals;
mod simulate;
mod status;
#[cfg(feature = "client")]
mod stop;
mod surroundings;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::surroundings::{Options, Surroundings};
use crate::content::Problems;
use crate::rules::text::plain_lines;
use crate::store::Order;

type Outcome = Result<(), Box<dyn Error>>;

/// A cosy co-op town that slimes build together
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play the game (the default)
    Play(play::Play),
    Serve(serve::Serve),
    Status(status::Status),
    Check(check::Check),
    /// Start, pack and list mods, or write out the base game's files
    #[command(subcommand)]
    Mod(modding::Modding),
    /// Bring in SO2 upgrade trees, or a player's progress at the blacksmith
    #[command(subcommand)]
    Import(Import),
    /// Write out a player's progress at the blacksmith
    #[command(subcommand)]
    Export(Export),
    Odds(odds::Odds),
    Route(route::Route),
    Simulate(simulate::Simulate),
    Admin(admin::Admin),
}

#[derive(Subcommand)]
enum Import {
    Upgrader(import_upgrader::ImportUpgrader),
    Enhancement(blacksmith::Import),
}

#[derive(Subcommand)]
enum Export {
    Enhancement(blacksmith::Export),
}

/// Runs the `slimeforge` command with this process's arguments.
pub fn main() -> ExitCode {
    platform::prepare();
    let arguments = Arguments::parse();
    let give_up = if let Some(Command::Serve(serve)) = &arguments.command { Some(serve.give_up_status) } else { None };
    #[cfg(feature = "client")]
    let audience = match &arguments.command {
        None => arguments.play.audience(),
        Some(Command::Play(play)) => play.audience(),
        Some(_) => None,
    };
    let Err(error) = run(arguments) else { return ExitCode::SUCCESS };
    // A report on content already calls each of its problems an error.
    let prefix = if error.is::<Problems>() { "" } else { "error: " };
    writeln!(io::stderr(), "{prefix}{}", plain_lines(&error.to_string())).ok();
    #[cfg(feature = "client")]
    audience.into_iter().for_each(|audience| alert::show(&*error, audience));
    give_up.filter(|_| serve::is_lasting(&*error)).map_or(ExitCode::FAILURE, ExitCode::from)
}

fn run(Arguments { command, play, options }: Arguments) -> Outcome {
    let here = Surroundings::find(options)?;
    crash_log::keep_in(&here.saves);
    let Some(command) = command else { return play::run(play, &here) };
    if play != play::Play::default() {
        return Err("put a command's own flags after its name, as in `slimeforge serve --world NAME`".into());
    }
    match command {
        Command::Play(play) => play::run(play, &here),
        Command::Serve(serve) => serve::run(&serve, &here),
        Command::Status(status) => status::run(&status),
        Command::Check(check) => check::run(check, &here),
        Command::Mod(modding) => modding::run(modding, &here),
        Command::Import(Import::Upgrader(import)) => import_upgrader(&import, here),
        Command::Import(Import::Enhancement(import)) => blacksmith::import(&import, &here),
        Command::Export(Export::Enhancement(export)) => blacksmith::export(&export, &here),
        Command::Odds(odds) => odds::run(&odds, &here.sources.load()?.blacksmith),
        Command::Route(route) => {
            route::run(&route, here.sources.load()?.economy(), &here.saves, here.seed.unwrap_or(0))
        }
        Command::Simulate(simulate) => simulate::run(&simulate, &here),
        Command::Admin(admin) => admin::run(admin, &here),
    }
}

fn import_upgrader(import: &import_upgrader::ImportUpgrader, mut here: Surroundings) -> Outcome {
    let folder = import.world.as_deref().map(|world| here.world(world)).transpose()?;
    let upgrades = import_upgrader::run(import, &here.sources)?;
    let Some(folder) = folder else { return Ok(()) };
    // What was paid must meet the imported tree, or it would complete whatever the base game has in those slots.
    here.sources.extra.push(import.out.clone());
    let server = here.open(&folder)?;
    folder.place_order(&Order::CarryOver { upgrades })?;
    server.close()?;
    here.open(&folder)?.close()?;
    say("carried over what was paid; run that world with the mod from now on")
}

/// Prints a line as plain text, whatever file it quotes. A reader that has gone away, such as `head`, is no error.
fn say(line: impl std::fmt::Display) -> Outcome {
    match writeln!(io::stdout(), "{}", plain_lines(&line.to_string())) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
