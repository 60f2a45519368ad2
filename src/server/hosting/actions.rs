//! Letting players in, and keeping them out or quiet.

use serde::{Deserialize, Serialize};

use super::orders::Answer;
use crate::net::Listening;
use crate::protocol::{HOST_PID, MAX_CHAT};
use crate::rules::account::is_valid_name;
use crate::rules::hosting::HostAction;
use crate::rules::text::plain;
use crate::server::engine::inbox::dismiss;
use crate::server::engine::login::LastOrigins;
use crate::server::engine::{accounts, admission, identity};
use crate::server::prelude::*;
use crate::server::town::board::judge_post;
use crate::store::{AccountId, Identity};

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Muted>();
}

/// An account whose words are not passed on.
#[derive(Serialize, Deserialize)]
pub(in crate::server) struct Muted {}

impl WorldPart for Muted {
    const NAME: &str = "muted";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

pub(super) fn act(world: &mut World, action: HostAction) -> Result<Answer, Refusal> {
    match action {
        HostAction::Allow(name) => admission::allow(world, &name)?,
        HostAction::Disallow(name) => disallow(world, &name)?,
        HostAction::Invite { hours } => {
            let (token, listening) = (admission::invite(world, hours), world.get_resource::<Listening>());
            let listening = listening.map(|listening| listening.0);
            return Ok(Answer::Invited { world: identity::world_key(world), token, listening });
        }
        HostAction::CancelInvitations => admission::cancel_invitations(world),
        HostAction::Kick(name) => kick(world, &name)?,
        HostAction::Mute(name) => set_muted(world, &name, true)?,
        HostAction::Unmute(name) => set_muted(world, &name, false)?,
        HostAction::Ban(name) => set_banned(world, &name, true)?,
        HostAction::Unban(name) => set_banned(world, &name, false)?,
        HostAction::Rename { name, to } => rename(world, &name, &to)?,
        HostAction::Delete(name) => delete(world, &name)?,
        HostAction::Say(text) => say(world, &text)?,
        HostAction::RemovePost(post) => judge_post(world, post, true)?,
        HostAction::KeepPost(post) => judge_post(world, post, false)?,
        HostAction::SetPrivate(private) => world.resource_mut::<Policy>().private = private,
    }
    Ok(Answer::Done)
}

pub(super) fn find(world: &World, name: &str) -> Result<AccountId, Refusal> {
    world.resource::<Accounts>().find(name).ok_or_else(|| {
        let name = plain(name);
        Refusal::new("no-such-player", format!("This world has no player called \"{name}\".")).with_text("name", name)
    })
}

pub(super) fn edit_identity(world: &mut World, id: AccountId, edit: impl FnOnce(&mut Identity)) {
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        accounts.edit_identity(id, &mut world.resource_mut::<Saves>(), edit);
    });
}

/// Logs what was done to an account, with the address that a firewall would need.
pub(super) fn log(world: &World, id: AccountId, done: &str) {
    let name = &world.resource::<Accounts>()[id].identity.name;
    match world.resource::<LastOrigins>().get(&id) {
        Some(origin) => info!("{name} was {done}; last joined from {origin}"),
        None => info!("{name} was {done}; has not joined since the server started"),
    }
}

fn dismiss_if_online(world: &mut World, id: AccountId, why: Refusal) {
    if let Some(player) = world.resource::<Accounts>().online(id) {
        dismiss(world, player, why);
    }
}

fn disallow(world: &mut World, name: &str) -> Result<(), Refusal> {
    if admission::use_up_allowance(world, name) {
        return Ok(());
    }
    let (has_account, name) = (world.resource::<Accounts>().find(name).is_some(), plain(name));
    let refusal = match has_account {
        true => Refusal::new("has-account", format!("{name} has an account by now, which only a ban keeps out.")),
        false => Refusal::new("not-allowed", format!("\"{name}\" is not among the allowed names.")),
    };
    Err(refusal.with_text("name", name))
}

fn kick(world: &mut World, name: &str) -> Result<(), Refusal> {
    let id = find(world, name)?;
    let offline = || Refusal::new("not-online", format!("{name} is not online.")).with_text("name", name);
    let player = world.resource::<Accounts>().online(id).ok_or_else(offline)?;
    log(world, id, "kicked");
    dismiss(world, player, Refusal::new("kicked", "The host has sent you out."));
    Ok(())
}

fn set_muted(world: &mut World, name: &str, is_muted: bool) -> Result<(), Refusal> {
    let id = find(world, name)?;
    log(world, id, if is_muted { "muted" } else { "unmuted" });
    let mut muted = world.resource_mut::<Saved<Muted>>();
    if is_muted {
        muted.insert(id, Muted {});
    } else {
        muted.remove(&id);
    }
    Ok(())
}

fn set_banned(world: &mut World, name: &str, is_banned: bool) -> Result<(), Refusal> {
    let id = find(world, name)?;
    log(world, id, if is_banned { "banned" } else { "unbanned" });
    edit_identity(world, id, |identity| identity.banned = is_banned);
    if is_banned {
        dismiss_if_online(world, id, Refusal::new("banned", "This account has been banned."));
    }
    Ok(())
}

fn rename(world: &mut World, name: &str, to: &str) -> Result<(), Refusal> {
    let id = find(world, name)?;
    if !is_valid_name(to) {
        return Err(admission::bad_name());
    }
    if world.resource::<Accounts>().find(to).is_some_and(|holder| holder != id) {
        return Err(admission::name_taken(to));
    }
    log(world, id, &format!("renamed to {to}"));
    let renamed = Refusal::new("renamed", format!("The host has renamed you to {to}.")).with_text("name", to);
    dismiss_if_online(world, id, renamed);
    accounts::rename(world, id, to);
    admission::use_up_allowance(world, to);
    Ok(())
}

fn delete(world: &mut World, name: &str) -> Result<(), Refusal> {
    let id = find(world, name)?;
    log(world, id, "deleted");
    dismiss_if_online(world, id, Refusal::new("deleted", "The host has deleted this slime."));
    accounts::delete(world, id);
    Ok(())
}

fn say(world: &mut World, text: &str) -> Result<(), Refusal> {
    let text = plain(text);
    if !(1..=MAX_CHAT).contains(&text.chars().count()) {
        let reason = format!("An announcement has 1 to {MAX_CHAT} characters.");
        return Err(Refusal::new("bad-announcement", reason).with_number("limit", MAX_CHAT as u32));
    }
    info!("The host said: {text}");
    let mut outbox = world.resource_mut::<Outbox>();
    // Older clients have no name for the host's pid.
    outbox.to_versions(..2, reply::Said { pid: HOST_PID, text: format!("[Host] {text}") });
    outbox.to_versions(2.., reply::Said { pid: HOST_PID, text });
    Ok(())
}
