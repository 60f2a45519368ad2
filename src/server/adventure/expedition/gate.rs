//! Going in at a gate, alone or after friends, and coming out again.

use super::{Course, InParty, Members, Party, Spoils, dungeon, spire};
use crate::rules::catalog::{Stat, Use};
use crate::rules::expedition::{Ascent, HALL_ENTRY, Venture};
use crate::rules::hero::Hero;
use crate::rules::ids::{Pid, RoomId};
use crate::rules::journal::Journal;
use crate::server::adventure::activity::{self, Venues};
use crate::server::adventure::fight::Footing;
use crate::server::prelude::*;
use crate::server::town::reach::Judge;

/// More would crowd a hall, and not fit in each other's sight.
const LARGEST_PARTY: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|asked: On<Asked<request::EnterDungeon>>, mut commands: Commands| {
        let request = request::SetOut { venture: Venture::Dungeon, with: None, by_itself: true };
        commands.run_system_cached_with(set_out, (asked.player, request));
    })
    .add_observer(|asked: On<Asked<request::SetOut>>, mut commands: Commands| {
        commands.run_system_cached_with(set_out, (asked.player, request::SetOut::clone(&asked)));
    })
    .add_observer(go_in)
    .add_observer(come_out)
    .add_observer(|entered: On<Entered<arrival::Extension>>, roll: PartyRoll, mut outbox: ResMut<Outbox>| {
        let parties = parties_in(entered.room, &roll);
        if !parties.is_empty() {
            outbox.to(entered.player, reply::Parties { parties });
        }
    });
}

type PartyRoll<'w, 's> = (Query<'w, 's, &'static Party>, Query<'w, 's, (&'static Player, &'static InParty)>);

/// It goes by `InParty`, since `Members` follows that only a few commands later.
fn parties_in(room: RoomId, (parties, players): &PartyRoll) -> Vec<Vec<Pid>> {
    let mut here = std::collections::BTreeMap::<_, Vec<_>>::new();
    for (player, party) in players.iter().filter(|(_, it)| parties.get(it.0).is_ok_and(|party| party.room == room)) {
        here.entry(party.0).or_default().push(player.pid);
    }
    here.into_values().collect()
}

fn tell_parties(In(room): In<RoomId>, roll: PartyRoll, mut outbox: ResMut<Outbox>) {
    outbox.to_room(room, None, reply::Parties { parties: parties_in(room, &roll) });
}

type Adventurer<'a> = (&'a Presence, &'a Own<Hero>, &'a Own<Journal>, &'a Own<Ascent>, Has<InParty>);

fn set_out(
    In((player, asked)): In<(Entity, request::SetOut)>,
    (heroes, venues): (Query<Adventurer>, Venues),
    (friends, parties): (Query<(&Player, &InParty)>, Query<(&Party, &Members)>),
    (content, mut dice, mut outbox): (Res<ActiveContent>, ResMut<Dice<Party>>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Ok((&Presence { room, .. }, hero, journal, ascent, is_inside)) = heroes.get(player) else { return };
    let is_at_gate = match asked.venture {
        Venture::Dungeon => venues.room_with(player, &Use::Dungeon).is_some(),
        Venture::Spire => content.summit().is_some_and(|(summit, _)| summit == room) && venues.judge.may_earn(player),
    };
    if !is_at_gate || (is_inside && asked.with.is_some()) {
        return;
    }
    if asked.venture == Venture::Spire && journal.stat(Stat::LastBoss) == 0 {
        return outbox.refuse(player, Refusal::new("spire-shut", "The Spire opens once the last boss has fallen."));
    }
    let party = if let Some(pid) = asked.with {
        let has_room = |party: &Entity| {
            parties.get(*party).is_ok_and(|(it, members)| {
                (it.room, it.venture()) == (room, asked.venture) && members.len() < LARGEST_PARTY
            })
        };
        let Some(party) = friends.iter().find(|(friend, _)| friend.pid == pid).map(|(_, it)| it.0).filter(has_room)
        else {
            return outbox.refuse(player, Refusal::new("party-gone", "That party is full, or has left."));
        };
        party
    } else {
        let (course, level, doors) = match asked.venture {
            Venture::Spire => {
                (Some(Course::Spire), content.spire.first_floor(ascent.0) - 1, Some(spire::DOORS.to_vec()))
            }
            Venture::Dungeon => (dungeon::roll(room, hero, &content, &mut dice.rng), 1, None),
        };
        let Some(course) = course else { return };
        let (map, by_itself) = (content.hall(asked.venture, 0, room), asked.by_itself);
        commands.spawn(Party { map, room, course, number: 0, level, sign: None, doors, by_itself, walk: 0.0 }).id()
    };
    activity::take_up(player, InParty(party), &mut commands);
}

fn go_in(
    added: On<Add, InParty>,
    mut heroes: Query<(&Presence, &mut Footing)>,
    mut judge: Judge,
    mut commands: Commands,
) {
    let Ok((presence, mut footing)) = heroes.get_mut(added.entity) else { return };
    footing.stand_at(HALL_ENTRY);
    judge.put_at(added.entity, HALL_ENTRY);
    commands.run_system_cached_with(tell_parties, presence.room);
}

fn come_out(
    removed: On<Remove, InParty>,
    mut heroes: Query<(&Presence, &InParty, &mut Footing, &mut Spoils)>,
    (parties, mut judge): (Query<&Party>, Judge),
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let player = removed.entity;
    let Ok((presence, in_party, mut footing, mut spoils)) = heroes.get_mut(player) else { return };
    *spoils = default();
    outbox.to(player, reply::HallState { hall: None });
    let Ok(party) = parties.get(in_party.0) else { return };
    if presence.room == party.room {
        let gate = content.gate_x(party.venture(), party.room);
        footing.stand_at(gate);
        judge.put_at(player, gate);
    }
    commands.run_system_cached_with(tell_parties, party.room);
}
