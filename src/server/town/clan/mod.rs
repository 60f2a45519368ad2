//! Clans: who is in which, and what anyone may ask about one. `founding` and `leading` change them.

mod founding;
mod leading;

use serde::{Deserialize, Serialize};

use super::presence::Introduced;
use crate::protocol::{ClanNews, ClanQuestion, LongText, MemberList};
use crate::rules::catalog::Rgb;
use crate::rules::ids::ClanId;
use crate::server::engine::accounts::AccountDeleted;
use crate::server::prelude::*;
use crate::store::AccountId;

/// SO2 knows no way to earn clan points, levels or a base.
const LEVEL: u8 = 1;
/// The question about a clan's standing that asks for those too.
const IN_DETAIL: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Clan>()
        .add_plugins((founding::plugin, leading::plugin))
        .add_observer(introduce)
        .add_observer(answer)
        .add_observer(forget_member);
}

#[derive(Serialize, Deserialize)]
pub(super) struct Clan {
    pub name: String,
    inner: Rgb,
    outer: Rgb,
    /// The leader, and then the others in order of joining. Never empty.
    pub members: Vec<AccountId>,
    shows_leader: bool,
    description: String,
    news: String,
}

impl WorldPart for Clan {
    const NAME: &str = "clans";
    type Key = ClanId;
}

impl Saved<Clan> {
    pub(super) fn of(&self, account: AccountId) -> Option<(ClanId, &Clan)> {
        self.iter().find(|(_, clan)| clan.members.contains(&account)).map(|(id, clan)| (*id, clan))
    }
}

impl Clan {
    fn is_led_by(&self, account: AccountId) -> bool {
        self.members.first() == Some(&account)
    }

    fn banner(&self, clan: ClanId) -> ClanNews {
        ClanNews::Banner { clan, name: self.name.clone(), inner: self.inner, outer: self.outer }
    }
}

fn news(news: ClanNews) -> reply::Clan {
    reply::Clan { news }
}

/// Tells a player and everyone else which clan it is in, and whether it leads it.
fn announce((entity, player): (Entity, &Player), clan: Option<(ClanId, bool)>, outbox: &mut Outbox) {
    let joined = clan.map(|(clan, is_leader)| ClanNews::Joined { clan, is_leader, has_base: false });
    outbox.to(entity, news(joined.unwrap_or(ClanNews::Left)));
    outbox.to_everyone(Some(entity), news(ClanNews::Membership { pid: player.pid, clan: clan.map_or(0, |it| it.0) }));
}

/// A member's entity and player, if it is online.
fn online<'a>(account: AccountId, accounts: &Accounts, players: &'a Query<&Player>) -> Option<(Entity, &'a Player)> {
    accounts.online(account).and_then(|entity| Some((entity, players.get(entity).ok()?)))
}

fn introduce(
    newcomer: On<Introduced>,
    (players, accounts, clans): (Query<&Player>, Res<Accounts>, Res<Saved<Clan>>),
    mut outbox: ResMut<Outbox>,
) {
    for (&id, clan) in clans.iter() {
        for (entity, member) in clan.members.iter().filter_map(|member| online(*member, &accounts, &players)) {
            if entity == newcomer.player {
                announce((entity, member), Some((id, clan.is_led_by(member.account))), &mut outbox);
            } else {
                outbox.to(newcomer.player, news(ClanNews::Membership { pid: member.pid, clan: id }));
            }
        }
    }
}

fn answer(
    asked: On<Asked<request::AskClan>>,
    (players, accounts, clans): (Query<&Player>, Res<Accounts>, Res<Saved<Clan>>),
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok(&Player { account, .. }) = players.get(asked.player) else { return };
    // A banned leader's words are held back for as long as the ban lasts.
    let words = |clan: &Clan, text: &String| {
        LongText(clan.members.first().and_then(|it| accounts.welcome_name(*it)).map_or_else(default, |_| text.clone()))
    };
    let answer = match (&asked.question, clans.of(account).map(|(_, clan)| clan)) {
        (&ClanQuestion::Banner { clan }, _) => {
            let (inner, outer) = (content.clans.inner, content.clans.outer);
            clans.get(&clan).map_or(ClanNews::Banner { clan, name: String::new(), inner, outer }, |it| it.banner(clan))
        }
        (ClanQuestion::Members, Some(clan)) => {
            let named =
                clan.members.iter().filter_map(|id| Some((id.0 as u32, accounts.get(*id)?.identity.name.clone())));
            let (members, places): (Vec<_>, _) = (named.collect(), content.clans.places);
            ClanNews::Members { list: MemberList { places, leader: members.first().map_or(0, |it| it.0), members } }
        }
        (ClanQuestion::Standing { detail }, Some(_)) => {
            ClanNews::Standing { points: 0, detail: (*detail == IN_DETAIL).then_some((LEVEL, false)) }
        }
        // SO2's client asks only in order to edit it, while ours shows it to every member.
        (ClanQuestion::Description, Some(clan)) if clan.is_led_by(account) || outbox.is_extended(asked.player) => {
            ClanNews::Description { shows_leader: clan.shows_leader, text: words(clan, &clan.description) }
        }
        (ClanQuestion::News, Some(clan)) => ClanNews::News { text: words(clan, &clan.news) },
        _ => return,
    };
    outbox.to(asked.player, news(answer));
}

/// A deleted leader takes its words along, and the member of longest standing takes its place.
fn forget_member(
    deleted: On<AccountDeleted>,
    (players, accounts, mut clans): (Query<&Player>, Res<Accounts>, ResMut<Saved<Clan>>),
    mut outbox: ResMut<Outbox>,
) {
    let Some(id) = clans.of(deleted.0).map(|(id, _)| id) else { return };
    let Some(clan) = clans.edit(&id) else { return };
    let was_leader = clan.is_led_by(deleted.0);
    clan.members.retain(|member| *member != deleted.0);
    let Some(&leader) = clan.members.first() else { return drop(clans.remove(&id)) };
    if was_leader {
        (clan.description, clan.news) = default();
        online(leader, &accounts, &players).into_iter().for_each(|heir| announce(heir, Some((id, true)), &mut outbox));
    }
}
