//! Carries out what `admin` and `import` have left in the database, and leaves the answer there.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::Muted;
use super::actions::{act, edit_identity, find, log};
use crate::net::Origin;
use crate::protocol::{ReportedPost, WorldKey};
use crate::rules::hero::Hero;
use crate::rules::hosting::HostAction;
use crate::server::engine::inbox::{Connection, dismiss};
use crate::server::engine::world_parts::stored_rows;
use crate::server::engine::{identity, mods, parts, transfer};
use crate::server::prelude::*;
use crate::server::town::board::reported_posts;
use crate::server::town::upgrader::CarriedOver;
use crate::store::{AccountId, Order};

/// More commands than ever wait for their answers at once.
const ANSWERS_KEPT: i64 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<StoredAnswer>();
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Done,
    /// As much as there was room for.
    Granted {
        points: u32,
        ranks: u32,
    },
    Invited {
        world: WorldKey,
        token: String,
        listening: Option<SocketAddr>,
    },
    Online(Vec<OnlinePlayer>),
    Reports(Vec<ReportedPost>),
    Refused(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OnlinePlayer {
    pub name: String,
    pub room: u16,
    pub address: String,
    pub muted: bool,
}

/// Kept under its order's id, as loose JSON so that no answer can ever stop a world from loading.
#[derive(Serialize, Deserialize)]
struct StoredAnswer(serde_json::Value);

impl WorldPart for StoredAnswer {
    const NAME: &str = "order_answers";
    type Key = i64;
}

/// What came of an order that has been carried out. A plain `Done` is not written down.
pub(crate) fn stored_answer(records: &[Record], order: i64) -> serde_json::Result<Answer> {
    stored_rows(records)?.remove(&order).map_or(Ok(Answer::Done), |StoredAnswer(json)| serde_json::from_value(json))
}

pub(in crate::server) fn carry_out(world: &mut World, id: i64, order: Order) {
    // Progress must meet the world's own trees, so it waits for a server that has laid them out.
    if matches!(order, Order::CarryOver { .. }) && !mods::is_announced(world) {
        return;
    }
    world.resource_mut::<Saves>().record(Record::OrderDone(id));
    let answer = apply(world, order).unwrap_or_else(|why| Answer::Refused(why.reason));
    let mut answers = world.resource_mut::<Saved<StoredAnswer>>();
    answers.retain(|order, _| id - order < ANSWERS_KEPT);
    if answer != Answer::Done {
        answers.insert(id, StoredAnswer(serde_json::to_value(answer).expect("an answer is plain data")));
    }
}

pub(in crate::server) fn apply(world: &mut World, order: Order) -> Result<Answer, Refusal> {
    match order {
        Order::Moderate(action) => return act(world, action),
        Order::Ban { player, banned: true } => return act(world, HostAction::Ban(player)),
        Order::Ban { player, banned: false } => return act(world, HostAction::Unban(player)),
        Order::ListOnline => return Ok(Answer::Online(list_online(world))),
        Order::ListReports => return Ok(Answer::Reports(reported_posts(world))),
        Order::Grant { player, points, ranks } => return grant(world, find(world, &player)?, points, ranks),
        Order::SetPassword { player, hash } => set_password(world, find(world, &player)?, hash),
        Order::SetEnhancement { player, enhancement } => {
            parts::edit(world, find(world, &player)?, |held| *held = enhancement)?;
        }
        Order::CarryOver { upgrades } => world.trigger(CarriedOver(upgrades)),
    }
    Ok(Answer::Done)
}

fn list_online(world: &mut World) -> Vec<OnlinePlayer> {
    let mut players = world.query::<(&Player, &Presence, &Connection)>();
    let rows = players.iter(world).map(|(player, presence, connection)| OnlinePlayer {
        name: player.name.clone(),
        room: presence.room.0,
        address: connection.origin.to_string(),
        muted: world.resource::<Saved<Muted>>().contains_key(&player.account),
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_cached_key(|row| row.name.to_ascii_lowercase());
    rows
}

fn grant(world: &mut World, id: AccountId, points: u32, mut ranks: u32) -> Result<Answer, Refusal> {
    let account = &world.resource::<Accounts>()[id];
    let wallet = account.online.and_then(|player| world.get::<Purse>(player)).map_or(account.wallet, |purse| **purse);
    let points = points.min(wallet.room());
    if points > 0 {
        transfer::grant(world, id, points)?;
    }
    if ranks > 0 {
        parts::edit(world, id, |hero: &mut Hero| {
            ranks = ranks.min(u32::MAX - hero.rank);
            hero.rank += ranks;
        })?;
    }
    Ok(Answer::Granted { points, ranks })
}

/// Whoever is in with the old password is thrown out. A host in the game came in without one.
fn set_password(world: &mut World, id: AccountId, hash: String) {
    log(world, id, "given a new password");
    identity::remember_if_solo(world, id);
    edit_identity(world, id, |identity| identity.password_hash = Some(hash));
    let is_guest = |player: &Entity| world.get::<Connection>(*player).is_some_and(|it| it.origin != Origin::InProcess);
    if let Some(player) = world.resource::<Accounts>().online(id).filter(is_guest) {
        dismiss(world, player, Refusal::new("password-changed", "This slime's password has been changed."));
    }
}
