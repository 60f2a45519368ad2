//! What only a clan's leader can do.

use std::collections::HashMap;

use super::founding::Invited;
use super::{Clan, announce, news, online};
use crate::protocol::ClanOrder;
use crate::rules::ids::{ClanId, Pid};
use crate::server::prelude::*;
use crate::server::town::chat::Censor;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lead).add_observer(dissolve);
}

fn led_by(player: Entity, players: &Query<&Player>, clans: &Saved<Clan>) -> Option<(ClanId, AccountId)> {
    let account = players.get(player).ok()?.account;
    clans.of(account).filter(|(_, clan)| clan.is_led_by(account)).map(|(id, _)| (id, account))
}

fn lead(
    asked: On<Asked<request::LeadClan>>,
    (players, accounts, mut clans): (Query<&Player>, Res<Accounts>, ResMut<Saved<Clan>>),
    (content, censor, mut outbox): (Res<ActiveContent>, Censor, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Some((id, leader)) = led_by(asked.player, &players, &clans) else { return };
    let Some(clan) = clans.edit(&id) else { return };
    let pass = |text: &str| censor.pass(leader, text, content.clans.longest_text);
    match &asked.order {
        &ClanOrder::Invite { pid } => commands.run_system_cached_with(invite, (asked.player, id, pid)),
        &ClanOrder::Expel { member } if (1..clan.members.len()).contains(&member.into()) => {
            let expelled = online(clan.members.remove(member.into()), &accounts, &players);
            expelled.into_iter().for_each(|member| announce(member, None, &mut outbox));
        }
        ClanOrder::Expel { .. } => {}
        &ClanOrder::Colours { inner, outer } => {
            (clan.inner, clan.outer) = (inner, outer);
            outbox.to_versions(2.., news(clan.banner(id)));
        }
        ClanOrder::Describe { shows_leader, text } => match pass(&text.0) {
            Ok(text) => (clan.shows_leader, clan.description) = (*shows_leader, text),
            Err(refusal) => outbox.refuse(asked.player, refusal),
        },
        ClanOrder::Announce { text } => match pass(&text.0) {
            Ok(text) => clan.news = text,
            Err(refusal) => outbox.refuse(asked.player, refusal),
        },
    }
}

/// `recent` holds the world time until which each clan must leave each account alone.
fn invite(
    In((leader, id, pid)): In<(Entity, ClanId, Pid)>,
    (players, clans): (Query<(Entity, &Player)>, Res<Saved<Clan>>),
    (content, clock, mut outbox): (Res<ActiveContent>, Res<Clock>, ResMut<Outbox>),
    mut recent: Local<HashMap<(ClanId, AccountId), f64>>,
    mut commands: Commands,
) {
    let (Some(clan), Ok((_, inviter))) = (clans.get(&id), players.get(leader)) else { return };
    recent.retain(|_, until| *until > clock.seconds);
    let guest = players.iter().find(|(_, it)| it.pid == pid).filter(|(_, it)| {
        clan.members.len() <= content.clans.places.into()
            && clans.of(it.account).is_none()
            && !recent.contains_key(&(id, it.account))
    });
    let Some((guest, &Player { account, .. })) = guest else {
        return outbox.refuse(leader, Refusal::new("cannot-invite", "They cannot be invited just now."));
    };
    recent.insert((id, account), clock.seconds + content.clans.invitation_seconds);
    commands.entity(guest).insert(Invited(id));
    outbox.to(guest, reply::ClanInvitation { inviter: inviter.pid, clan: clan.name.clone() });
}

fn dissolve(
    asked: On<Asked<request::DissolveClan>>,
    (players, accounts, mut clans): (Query<&Player>, Res<Accounts>, ResMut<Saved<Clan>>),
    mut outbox: ResMut<Outbox>,
) {
    let Some(clan) = led_by(asked.player, &players, &clans).and_then(|(id, _)| clans.remove(&id)) else { return };
    for member in clan.members.into_iter().filter_map(|member| online(member, &accounts, &players)) {
        announce(member, None, &mut outbox);
    }
}
