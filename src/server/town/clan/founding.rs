//! Founding a clan, joining one and leaving it.

use serde::{Deserialize, Serialize};

use super::{Clan, announce};
use crate::protocol::ACCEPT_INVITATION;
use crate::rules::clan::{NAME_LENGTH, is_fit_name};
use crate::rules::ids::ClanId;
use crate::rules::transfer::{Parcel, Town};
use crate::server::prelude::*;
use crate::server::town::chat::Censor;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<LastClan>().add_observer(found).add_observer(answer_invitation).add_observer(leave);
}

/// Clients keep banners by number, so a number is given again only after all the others.
#[derive(Serialize, Deserialize)]
struct LastClan(ClanId);

impl WorldPart for LastClan {
    const NAME: &str = "last_clan";
    type Key = ();
}

/// The clan that has last invited a player, until it answers.
#[derive(Component)]
pub(super) struct Invited(pub ClanId);

fn found(
    asked: On<Asked<request::FoundClan>>,
    (players, mut transfers, censor): (Query<&Player>, Transfers, Censor),
    (mut clans, mut last): (ResMut<Saved<Clan>>, ResMut<Saved<LastClan>>),
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
) {
    let (entity, name, rules) = (asked.player, asked.name.clone(), &content.clans);
    let (Ok(player), Some(held)) = (players.get(entity), transfers.belongings(entity)) else { return };
    let is_able = |fee: &Parcel| fee.points <= held.wallet.points() && clans.of(player.account).is_none();
    let Some(fee) = rules.fee(&held.bag).filter(is_able) else {
        return outbox
            .refuse(entity, Refusal::new("cannot-found", "Founding takes the points and proofs, and no clan."));
    };
    let is_taken = clans.values().any(|clan| clan.name.to_lowercase() == name.to_lowercase());
    let after = last.get(&()).map_or(0, |last| last.0);
    let id = (after..=ClanId::MAX).skip(1).chain(1..=after).find(|id| !clans.contains_key(id));
    let unfit = || {
        let (shortest, longest) = NAME_LENGTH.into_inner();
        Refusal::new("bad-clan-name", format!("That name is taken, or does not have {shortest} to {longest} letters."))
    };
    let id = censor
        .pass(player.account, &name, usize::MAX)
        .and(id.filter(|_| is_fit_name(&name) && !is_taken).ok_or_else(unfit));
    match id.and_then(|id| Ok(transfers.exchange(entity, &mut Town, fee, Parcel::default()).map(|_| id)?)) {
        Ok(id) => {
            let (inner, outer, members, (description, news)) =
                (rules.inner, rules.outer, vec![player.account], default());
            clans.insert(id, Clan { name, inner, outer, members, shows_leader: true, description, news });
            last.insert((), LastClan(id));
            announce((entity, player), Some((id, true)), &mut outbox);
            transfers.show_points(entity, &mut outbox);
        }
        Err(refusal) => {
            outbox.to(entity, reply::ClanRefused { case: 1 });
            outbox.refuse(entity, refusal);
        }
    }
}

fn answer_invitation(
    asked: On<Asked<request::AnswerInvitation>>,
    (players, mut clans): (Query<(&Player, &Invited)>, ResMut<Saved<Clan>>),
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Ok((player, &Invited(id))) = players.get(asked.player) else { return };
    commands.entity(asked.player).remove::<Invited>();
    if asked.answer != ACCEPT_INVITATION || clans.of(player.account).is_some() {
        return;
    }
    let Some(clan) = clans.edit(&id).filter(|clan| clan.members.len() <= content.clans.places.into()) else {
        return outbox.refuse(asked.player, Refusal::new("clan-full", "That clan is full, or is no more."));
    };
    clan.members.push(player.account);
    announce((asked.player, player), Some((id, false)), &mut outbox);
}

fn leave(
    asked: On<Asked<request::LeaveClan>>,
    (players, mut clans): (Query<&Player>, ResMut<Saved<Clan>>),
    mut outbox: ResMut<Outbox>,
) {
    let Ok(player) = players.get(asked.player) else { return };
    let id = clans.of(player.account).filter(|(_, clan)| !clan.is_led_by(player.account)).map(|(id, _)| id);
    if let Some(clan) = id.and_then(|id| clans.edit(&id)) {
        clan.members.retain(|member| *member != player.account);
        announce((asked.player, player), None, &mut outbox);
    }
}
