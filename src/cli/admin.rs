//! `slimeforge admin`: looking after a world, whether or not it is running.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use rand::distr::{Alphanumeric, SampleString};
use serde_json::json;

use super::surroundings::{DEFAULT_WORLD, Surroundings, find_account};
use super::{Outcome, say};
use crate::rules::numbers::grouped;
use crate::rules::slime::is_valid_password;
use crate::server::hash_password;
use crate::store::{Order, Record};

/// Look after a world: its players, bans and backups
#[derive(clap::Args)]
pub(super) struct Admin {
    #[command(subcommand)]
    task: Task,
    /// The world to look after
    // A global's value also fills any flag with the same id further up, such as that of the bare `slimeforge`.
    #[arg(id = "tended_world", long = "world", global = true, value_name = "NAME", default_value = DEFAULT_WORLD)]
    world: String,
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the accounts
    Players {
        /// Print one JSON array
        #[arg(long)]
        json: bool,
    },
    /// Give a player points or ranks
    #[command(group = clap::ArgGroup::new("gift").required(true).multiple(true))]
    Grant {
        player: String,
        #[arg(long, value_name = "N", group = "gift")]
        points: Option<u32>,
        #[arg(long, value_name = "N", group = "gift")]
        ranks: Option<u32>,
    },
    /// Give a player a new random password, and print it
    Password {
        player: String,
        /// Read the password from standard input instead
        #[arg(long)]
        stdin: bool,
    },
    /// Disconnect a player and refuse its logins
    Ban { player: String },
    /// Lift a ban
    Unban { player: String },
    /// Make a backup now
    Backup,
    /// List the backups, newest first
    Backups,
    /// Replace a stopped world with a backup, keeping the present one aside
    Restore {
        /// The newest good backup if left out
        file: Option<PathBuf>,
    },
}

pub(super) fn run(Admin { task, world }: Admin, here: &Surroundings) -> Outcome {
    let folder = here.world(&world)?;
    let order = |player: &str, order: Order, done: String| {
        find_account(&folder.read()?, player)?;
        here.order(&folder, &order)?;
        say(done)
    };
    let ban = |player: String, banned, done| {
        order(&player, Order::Ban { player: player.clone(), banned }, format!("{player} is {done}"))
    };
    match task {
        Task::Players { json } => list_players(&folder.read()?, json),
        Task::Grant { player, points, ranks } => {
            let (points, ranks) = (points.unwrap_or(0), ranks.unwrap_or(0));
            let done = format!("gave {player} {points} points and {ranks} ranks");
            order(&player, Order::Grant { player: player.clone(), points, ranks }, done)
        }
        Task::Password { player, stdin } => {
            let password =
                if stdin { read_password()? } else { Alphanumeric.sample_string(&mut rand::rng(), 10).to_lowercase() };
            let hash = hash_password(&password).ok_or("the system has no randomness to salt a password with")?;
            let done = if stdin {
                format!("changed {player}'s password")
            } else {
                format!("{player}'s password is now {password}")
            };
            order(&player, Order::SetPassword { player: player.clone(), hash }, done)
        }
        Task::Ban { player } => ban(player, true, "banned"),
        Task::Unban { player } => ban(player, false, "welcome again"),
        Task::Backup => say(folder.back_up()?.display()),
        Task::Backups if !folder.exists() => Err(folder.missing().into()),
        Task::Backups => folder.backups().iter().try_for_each(|backup| say(backup.display())),
        Task::Restore { file } => say(format_args!("restored {}", folder.restore(file.as_deref())?.display())),
    }
}

fn read_password() -> Result<String, Box<dyn std::error::Error>> {
    let line = io::stdin().lock().take(1024).lines().next().transpose()?;
    Ok(line.filter(|password| is_valid_password(password)).ok_or("a password has 6 to 50 characters")?)
}

fn list_players(records: &[Record], as_json: bool) -> Outcome {
    let mut players = BTreeMap::new();
    for record in records {
        match record {
            Record::Account(id, identity) => drop(players.insert(id, (identity, 0, 0))),
            Record::Wallet(id, points) => drop(players.entry(id).and_modify(|player| player.1 = *points)),
            Record::Contribution(_, id, points) => {
                players.entry(id).and_modify(|player| player.2 += u64::from(*points));
            }
            _ => {}
        }
    }
    if as_json {
        let rows = players.values().map(|(who, points, invested)| {
            json!({ "name": who.name, "points": points, "invested": invested, "banned": who.banned })
        });
        return say(rows.collect::<serde_json::Value>());
    }
    say(format_args!("{:<20}  {:>10}  {:>11}", "name", "points", "invested"))?;
    players.into_values().try_for_each(|(who, points, invested)| {
        let note = if who.banned { "  banned" } else { "" };
        say(format_args!("{:<20}  {:>10}  {:>11}{note}", who.name, grouped(points.into()), grouped(invested)))
    })
}
