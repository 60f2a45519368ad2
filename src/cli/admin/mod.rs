//! `slimeforge admin`: looking after a world, whether or not it is running.

mod lists;

use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use rand::distr::{Alphanumeric, SampleString};

use super::surroundings::{DEFAULT_WORLD, Surroundings, find_account};
use super::{Outcome, say};
use crate::net::{Ticket, reachable_at};
use crate::rules::account::is_valid_password;
use crate::rules::hosting::{HostAction, INVITATION_HOURS, MAX_INVITATION_HOURS};
use crate::rules::text::plain;
use crate::server::{Answer, hash_password};
use crate::store::Order;

const UNEXPECTED: &str = "the running server is of another version; restart it";

/// Look after a world: who comes in, its players and its backups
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
    /// List who is playing now
    Online {
        /// Print one JSON array
        #[arg(long)]
        json: bool,
    },
    /// Let a name register in a private world
    Allow { name: String },
    /// Take that back, if the name has not registered yet
    Disallow { name: String },
    /// Print a line that lets friends into a private world
    Invite {
        /// Where friends reach the server, if not at its address on this network
        #[arg(long, value_name = "HOST:PORT")]
        address: Option<Ticket>,
        /// How long it lasts
        #[arg(long, value_name = "N", default_value_t = INVITATION_HOURS)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_INVITATION_HOURS)))]
        hours: u32,
    },
    /// Cancel every invitation
    Uninvite,
    /// Disconnect a player, who may come back
    Kick { player: String },
    /// Stop passing on a player's chat, and the words of its letters and posts
    Mute { player: String },
    /// Pass it on again
    Unmute { player: String },
    /// List the posts that players have reported
    Reports {
        /// Print one JSON array
        #[arg(long)]
        json: bool,
    },
    /// Take a post off its board
    RemovePost { number: u16 },
    /// Leave a reported post up, and forget its reports
    KeepPost { number: u16 },
    /// Say something to everyone online
    Say {
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Give a player another name
    Rename { player: String, new_name: String },
    /// Delete a player's account and all that it holds
    Delete { player: String },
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
    let order_for = |player: &str, order: Order| {
        find_account(&folder.read_town()?, player)?;
        here.order(&folder, &order)
    };
    let act = |action, done: &str| here.order(&folder, &Order::Moderate(action)).and_then(|_| say(plain(done)));
    let act_on = |player: &str, order: Order, done: &str| {
        order_for(player, order).and_then(|_| say(plain(&format!("{player} is {done}"))))
    };
    let moderate = |player: &str, action: fn(String) -> HostAction, done| {
        act_on(player, Order::Moderate(action(player.to_owned())), done)
    };
    let ban = |player: &str, banned, done| act_on(player, Order::Ban { player: player.to_owned(), banned }, done);
    match task {
        Task::Players { json } => lists::players(&folder, json),
        Task::Online { json } => match here.order(&folder, &Order::ListOnline)? {
            Answer::Online(players) => lists::online(&players, json),
            _ => Err(UNEXPECTED.into()),
        },
        Task::Allow { name } => act(HostAction::Allow(name.clone()), &format!("{name} may join")),
        Task::Disallow { name } => act(HostAction::Disallow(name.clone()), &format!("{name} is no longer allowed")),
        Task::Invite { address, hours } => match here.order(&folder, &Order::Moderate(HostAction::Invite { hours }))? {
            Answer::Invited { world, token, listening } => {
                let address = address.map_or_else(|| reachable_at(listening).to_string(), |given| given.address);
                say(Ticket::invitation(address, world, &token))
            }
            _ => Err(UNEXPECTED.into()),
        },
        Task::Uninvite => act(HostAction::CancelInvitations, "every invitation is cancelled"),
        Task::Kick { player } => moderate(&player, HostAction::Kick, "kicked"),
        Task::Mute { player } => moderate(&player, HostAction::Mute, "muted"),
        Task::Unmute { player } => moderate(&player, HostAction::Unmute, "heard again"),
        Task::Reports { json } => match here.order(&folder, &Order::ListReports)? {
            Answer::Reports(posts) => lists::reports(&posts, json),
            _ => Err(UNEXPECTED.into()),
        },
        Task::RemovePost { number } => act(HostAction::RemovePost(number), &format!("post {number} is removed")),
        Task::KeepPost { number } => act(HostAction::KeepPost(number), &format!("post {number} stays")),
        Task::Say { text } => {
            let is_unheard = matches!(here.order(&folder, &Order::ListOnline)?, Answer::Online(it) if it.is_empty());
            act(HostAction::Say(text.join(" ")), if is_unheard { "nobody is online to hear it" } else { "said" })
        }
        Task::Rename { player, new_name } => {
            let done = format!("now called {new_name}");
            act_on(&player, Order::Moderate(HostAction::Rename { name: player.clone(), to: new_name }), &done)
        }
        Task::Delete { player } => moderate(&player, HostAction::Delete, "deleted"),
        Task::Grant { player, points, ranks } => {
            let asked = (points.unwrap_or(0), ranks.unwrap_or(0));
            let order = Order::Grant { player: player.clone(), points: asked.0, ranks: asked.1 };
            let Answer::Granted { points, ranks } = order_for(&player, order)? else {
                return say("done, by a running server too old to say how much there was room for");
            };
            let shortfall = if (points, ranks) == asked { "" } else { "; there is no room for more" };
            say(plain(&format!("gave {player} {points} points and {ranks} ranks{shortfall}")))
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
            order_for(&player, Order::SetPassword { player: player.clone(), hash }).and_then(|_| say(plain(&done)))
        }
        Task::Ban { player } => ban(&player, true, "banned"),
        Task::Unban { player } => ban(&player, false, "welcome again"),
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
