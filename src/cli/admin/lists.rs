//! The lists that `admin` prints.

use std::collections::BTreeMap;

use serde_json::json;

use crate::cli::{Outcome, say};
use crate::protocol::ReportedPost;
use crate::rules::numbers::grouped;
use crate::rules::text::plain;
use crate::server::OnlinePlayer;
use crate::store::{Record, WorldFolder};

pub(super) fn players(folder: &WorldFolder, as_json: bool) -> Outcome {
    let records =
        folder.read_if(|it| matches!(it, Record::Account(..) | Record::Wallet(..) | Record::Contribution(..)))?;
    let mut players = BTreeMap::new();
    for record in &records {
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
        say(format_args!("{:<20}  {:>10}  {:>11}{note}", plain(&who.name), grouped(points.into()), grouped(invested)))
    })
}

pub(super) fn online(players: &[OnlinePlayer], as_json: bool) -> Outcome {
    if as_json {
        return say(json!(players));
    }
    say(format_args!("{:<20}  {:>5}  address", "name", "room"))?;
    players.iter().try_for_each(|OnlinePlayer { name, room, address, muted }| {
        say(format_args!("{:<20}  {room:>5}  {}{}", plain(name), plain(address), if *muted { "  muted" } else { "" }))
    })
}

pub(super) fn reports(posts: &[ReportedPost], as_json: bool) -> Outcome {
    if as_json {
        return say(json!(posts));
    } else if posts.is_empty() {
        return say("no post has been reported");
    }
    posts.iter().try_for_each(|ReportedPost { post, room, author, title, text, reporters }| {
        say(plain(&format!("post {post} in room {room}, by {author}, reported by {}", reporters.join(", "))))?;
        say(format_args!("  {}\n  {}", plain(title), plain(text)))
    })
}
