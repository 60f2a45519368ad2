//! Everyone else who is online.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::client::prelude::*;
use crate::content::Words;
use crate::protocol::{HeldKeys, Passage, Whereabouts};
use crate::rules::bag::Look;
use crate::rules::catalog::{Catalog, Rgb};
use crate::rules::ids::{Pid, RoomId};
use crate::rules::text::plain;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Roster>(app)
        .add_observer(meet)
        .add_observer(pass)
        .add_observer(|_: On<super::GoTo>, mut roster: ResMut<Roster>| {
            roster.others.values_mut().for_each(|other| other.is_here = false);
        })
        .add_observer(|told: On<Told<reply::LoggedOut>>, mut roster: ResMut<Roster>| {
            roster.others.remove(&told.pid);
            roster.tints.remove(&told.pid);
        })
        .add_observer(|told: On<Told<reply::WhoIsWhere>>, mut roster: ResMut<Roster>| {
            for (pid, room) in &told.players {
                roster.others.entry(*pid).and_modify(|other| other.room = Some(*room));
            }
        })
        .add_observer(|told: On<Told<reply::Tints>>, mut roster: ResMut<Roster>| {
            roster.tints.extend(told.tints.iter().copied())
        })
        .add_observer(|told: On<Told<reply::OutfitWorn>>, mut roster: ResMut<Roster>| {
            roster.others.entry(told.pid).and_modify(|other| other.look.outfit = told.goods);
        })
        .add_observer(|told: On<Told<reply::Accessory1Worn>>, mut roster: ResMut<Roster>| {
            roster.others.entry(told.pid).and_modify(|other| other.look.acs1 = told.goods);
        })
        .add_observer(|told: On<Told<reply::Accessory2Worn>>, mut roster: ResMut<Roster>| {
            roster.others.entry(told.pid).and_modify(|other| other.look.acs2 = told.goods);
        })
        .add_systems(OnEnter(Screen::Playing), choose_tint);
}

#[derive(Resource, Default)]
pub(in crate::client) struct Roster {
    pub others: BTreeMap<Pid, Neighbour>,
    /// The player's own too.
    pub tints: BTreeMap<Pid, Rgb>,
    /// The party of each player that is behind this room's gate.
    pub parties: BTreeMap<Pid, usize>,
}

#[derive(Default)]
pub(in crate::client) struct Neighbour {
    pub name: String,
    pub look: Look,
    pub is_here: bool,
    /// Where it was last known to be. SO2 does not say where someone who leaves has gone.
    pub room: Option<RoomId>,
    /// How it was when it last said.
    pub at: (u16, u16),
    pub keys: HeldKeys,
}

impl Roster {
    /// Whether a player is in this room, and on the same side of its gate as `me`.
    pub fn is_beside(&self, pid: Pid, me: Pid) -> bool {
        self.others.get(&pid).is_some_and(|other| other.is_here) && self.parties.get(&pid) == self.parties.get(&me)
    }

    /// A player who has not chosen a colour gets one by name.
    pub fn tint(&self, pid: Pid, name: &str, catalog: &Catalog) -> Rgb {
        self.tints.get(&pid).copied().unwrap_or_else(|| Self::usual_tint(name, catalog))
    }

    pub fn usual_tint(name: &str, catalog: &Catalog) -> Rgb {
        let tints = &catalog.game.tints;
        tints.get(name.bytes().map(usize::from).sum::<usize>() % tints.len().max(1)).copied().unwrap_or(Rgb::WHITE)
    }

    /// The community server can name a pid that it never introduced.
    pub fn name(&self, pid: Pid, me: &Me, words: &Words) -> String {
        let other = || self.others.get(&pid).map_or_else(|| words.get("name-stranger"), |other| other.name.clone());
        if pid == me.pid { me.name.clone() } else { other() }
    }
}

fn meet(met: On<Told<reply::Met>>, here: Res<Here>, me: Res<Me>, mut roster: ResMut<Roster>) {
    let who = &met.who;
    let (room, keys) = match who.whereabouts {
        Whereabouts::LoggedIn(room) => (room, default()),
        Whereabouts::Present(room, keys) => (room, keys),
        Whereabouts::InYourRoom => (here.room(), default()),
    };
    if who.pid != me.pid {
        let is_here = room == here.room() && here.is_confirmed();
        roster.others.insert(
            who.pid,
            Neighbour { name: plain(&who.name), look: who.look, is_here, room: Some(room), at: who.at, keys },
        );
    }
}

fn pass(passed: On<Told<reply::Passed>>, (here, locale): (Res<Here>, Res<Locale>), mut roster: ResMut<Roster>) {
    match passed.passage {
        Passage::Entered { at } if here.is_confirmed() => {
            let other = roster
                .others
                .entry(passed.pid)
                .or_insert_with(|| Neighbour { name: locale.get("name-stranger"), ..default() });
            (other.is_here, other.room, other.at, other.keys) = (true, Some(here.room()), at, default());
        }
        _ => _ = roster.others.entry(passed.pid).and_modify(|other| (other.is_here, other.room) = (false, None)),
    }
}

/// A slime keeps the colour that a world knows it by; the settings' colour is for a first visit.
fn choose_tint(
    me: Res<Me>,
    (settings, content, session): (Res<Settings>, Res<ActiveContent>, Res<Session>),
    mut roster: ResMut<Roster>,
    requests: Requests,
) {
    if let Entry::Vacant(unknown) = roster.tints.entry(me.pid) {
        // Guests who have never chosen go by their names, so that they do not all look like their host.
        let usual = if session.is_own_world() { content.game.tints[0] } else { Roster::usual_tint(&me.name, &content) };
        let tint = settings.tint.unwrap_or(usual);
        unknown.insert(tint);
        requests.ask(request::SetTint { tint });
    }
}
