//! Who is in which clan, and each clan's name and colours.

use std::collections::BTreeMap;

use crate::client::prelude::*;
use crate::protocol::{ClanNews, ClanQuestion};
use crate::rules::catalog::Rgb;
use crate::rules::ids::{ClanId, Pid};
use crate::rules::text::plain;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Clans>(app)
        .add_observer(hear)
        .add_observer(be_invited)
        .add_observer(|told: On<Told<reply::LoggedOut>>, mut clans: ResMut<Clans>| _ = clans.members.remove(&told.pid));
}

#[derive(Resource, Default)]
pub(in crate::client) struct Clans {
    /// The player too.
    pub members: BTreeMap<Pid, ClanId>,
    pub is_leader: bool,
    /// Who has invited the player, and to which clan.
    pub invitation: Option<(String, String)>,
    /// None while it has been asked for.
    banners: BTreeMap<ClanId, Option<Banner>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::client) struct Banner {
    pub name: String,
    pub inner: Rgb,
    pub outer: Rgb,
}

impl Clans {
    pub fn banner_of(&self, pid: Pid) -> Option<&Banner> {
        self.banners.get(self.members.get(&pid)?)?.as_ref()
    }
}

fn hear(told: On<Told<reply::Clan>>, (me, mut clans): (Res<Me>, ResMut<Clans>), requests: Requests) {
    let (pid, clan) = match told.news {
        ClanNews::Joined { clan, is_leader, .. } => {
            (clans.is_leader, clans.invitation) = (is_leader, None);
            (me.pid, clan)
        }
        ClanNews::Left => (me.pid, 0),
        ClanNews::Membership { pid, clan } => (pid, clan),
        ClanNews::Banner { clan, ref name, inner, outer } => {
            clans.banners.insert(clan, Some(Banner { name: plain(name), inner, outer }));
            return;
        }
        _ => return,
    };
    if clan == 0 {
        clans.members.remove(&pid);
        return;
    }
    clans.members.insert(pid, clan);
    clans.banners.entry(clan).or_insert_with(|| {
        requests.ask(request::AskClan { question: ClanQuestion::Banner { clan } });
        None
    });
}

fn be_invited(
    told: On<Told<reply::ClanInvitation>>,
    (roster, me, settings, locale): (Res<Roster>, Res<Me>, Res<Settings>, Res<Locale>),
    mut clans: ResMut<Clans>,
    mut commands: Commands,
) {
    let (inviter, clan) = (roster.name(told.inviter, &me, &locale), plain(&told.clan));
    // The server keeps only the newest invitation, so an older one is gone even if this is hidden.
    clans.invitation = (!settings.hidden_chat.contains(&inviter)).then_some((inviter, clan));
    if let Some((name, clan)) = &clans.invitation {
        let invites = say!(locale, "clan-invites", name = name, clan = clan);
        commands.trigger(Toast::new("clan_machine", invites, locale.get("tip-invited")));
        commands.write_message(Cue("clan"));
    }
}
