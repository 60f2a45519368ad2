//! `slimeforge status`: how a server is, asked without logging in.

use serde_json::json;

use super::{Outcome, say};
use crate::net::{Ticket, ask_status};
use crate::protocol::reply;
use crate::rules::text::plain;

/// Ask a server for its world's name, its version and how many are online
#[derive(clap::Args)]
pub(super) struct Status {
    #[arg(value_name = "HOST:PORT")]
    address: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(status: &Status) -> Outcome {
    let ticket: Ticket = status.address.parse()?;
    let (key, reply::Status { name, version, players, private }) = ask_status(&ticket.address)?;
    if ticket.world.is_some_and(|expected| expected != key) {
        return Err(format!("{} is not the world that this line is for", ticket.address).into());
    }
    let (name, version) = (plain(&name), plain(&version));
    if status.json {
        return say(json!({ "name": name, "version": version, "players": players, "private": private, "key": key }));
    }
    let access = if private { "private" } else { "open to all" };
    say(format_args!("{name}: Slimeforge {version}, {players} online, {access}\nkey {key}"))
}
