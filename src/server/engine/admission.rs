//! Who may make an account in a private world: those with an allowed name or an invitation.

use serde::{Deserialize, Serialize};

use super::clock_watch::{ClockWatch, Reading};
use crate::net::{is_same_secret, random_secret};
use crate::rules::account::{NAME_RULE, is_valid_name};
use crate::rules::hosting::MAX_INVITATION_HOURS;
use crate::server::prelude::*;

const MAX_ALLOWED: usize = 10_000;
/// One more puts an end to the oldest.
const MAX_INVITATIONS: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<AllowedName>().add_world_part::<Invitation>();
}

/// A name as the host wrote it, under the same in lower case.
#[derive(Serialize, Deserialize)]
struct AllowedName(String);

impl WorldPart for AllowedName {
    const NAME: &str = "allowed_names";
    type Key = String;
}

/// Any number of newcomers may use one. They are numbered in the order in which they were made.
#[derive(Serialize, Deserialize)]
struct Invitation {
    token: String,
    /// A Unix time, since one can be made while the world's own clock stands still.
    expires: f64,
}

impl WorldPart for Invitation {
    const NAME: &str = "invitations";
    type Key = u64;
}

pub(in crate::server) fn bad_name() -> Refusal {
    Refusal::new("bad-name", format!("A name is {NAME_RULE}."))
}

pub(in crate::server) fn name_taken(name: &str) -> Refusal {
    Refusal::new("name-taken", format!("Someone is already called {name}.")).with_text("name", name)
}

pub(super) fn admit_newcomer(world: &World, name: &str, token: Option<&str>) -> Result<(), Refusal> {
    let is_allowed = world.resource::<Saved<AllowedName>>().contains_key(&name.to_ascii_lowercase());
    match token {
        _ if is_allowed || !world.resource::<Policy>().private => Ok(()),
        Some(token) if invitations(world).any(|valid| is_same_secret(valid, token)) => Ok(()),
        Some(_) => Err(Refusal::new("invitation-expired", "That invitation is no longer good; ask for a new one.")),
        None => Err(Refusal::new("private", "That world is private; ask its host for an invitation.")),
    }
}

/// Once a name has its account, it must not let in a stranger after that account is renamed or deleted.
pub(in crate::server) fn use_up_allowance(world: &mut World, name: &str) -> bool {
    world.resource_mut::<Saved<AllowedName>>().remove(&name.to_ascii_lowercase()).is_some()
}

pub(in crate::server) fn allow(world: &mut World, name: &str) -> Result<(), Refusal> {
    if !is_valid_name(name) {
        return Err(bad_name());
    }
    if world.resource::<Accounts>().find(name).is_some() {
        return Ok(());
    }
    let mut allowed = world.resource_mut::<Saved<AllowedName>>();
    if allowed.len() >= MAX_ALLOWED {
        let reason = format!("No more than {MAX_ALLOWED} names can be allowed at a time.");
        return Err(Refusal::new("too-many-allowed", reason).with_number("limit", MAX_ALLOWED as u32));
    }
    allowed.insert(name.to_ascii_lowercase(), AllowedName(name.to_owned()));
    Ok(())
}

pub(in crate::server) fn allowed_names(world: &World) -> Vec<String> {
    world.resource::<Saved<AllowedName>>().values().map(|allowed| allowed.0.clone()).collect()
}

fn unix_time(world: &World) -> f64 {
    world.resource::<ClockWatch>().time(*world.resource::<Reading>())
}

/// Returns the new invitation's token.
pub(in crate::server) fn invite(world: &mut World, hours: u32) -> String {
    let (now, token) = (unix_time(world), random_secret());
    let mut invitations = world.resource_mut::<Saved<Invitation>>();
    let number = invitations.last_key_value().map_or(0, |(last, _)| last + 1);
    // Those that seem to have expired stay, since a server that has just started cannot tell if its clock is wrong.
    invitations.retain(|older, _| number - older < MAX_INVITATIONS as u64);
    let expires = now + f64::from(hours.min(MAX_INVITATION_HOURS)) * 3600.0;
    invitations.insert(number, Invitation { token: token.clone(), expires });
    token
}

pub(in crate::server) fn cancel_invitations(world: &mut World) {
    world.resource_mut::<Saved<Invitation>>().retain(|_, _| false);
}

/// The tokens that are still good, newest first.
pub(in crate::server) fn invitations(world: &World) -> impl Iterator<Item = &str> {
    let (now, all) = (unix_time(world), world.resource::<Saved<Invitation>>());
    all.values().rev().filter(move |invitation| invitation.expires > now).map(|invitation| &invitation.token[..])
}
