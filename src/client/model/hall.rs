//! Going in at a gate, from hall to hall, and out again; and who else is behind the gate.

use super::GoTo;
use crate::client::prelude::*;
use crate::rules::expedition::{HALL_ENTRY, Venture};
use crate::rules::place::Place;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_hall)
        .add_observer(regroup)
        .add_observer(|told: On<Told<reply::SpireBoard>>, mut mine: ResMut<Adventure>| {
            mine.spire = Some(told.0.clone())
        })
        .add_observer(forget::<GoTo>)
        .add_observer(forget::<Told<reply::LoggedIn>>);
}

fn forget<E: Event>(_: On<E>, mut mine: ResMut<Adventure>, mut roster: ResMut<Roster>) {
    (mine.hall, mine.dungeon, mine.parties) = default();
    roster.parties.clear();
}

fn change_hall(
    told: On<Told<reply::HallState>>,
    (mut mine, mut here, mut roster): (ResMut<Adventure>, ResMut<Here>, ResMut<Roster>),
    (me, content): (Res<Me>, Res<ActiveContent>),
) {
    if !here.is_confirmed() {
        return;
    }
    let (before, room) = (std::mem::replace(&mut mine.hall, told.hall.clone()), here.room());
    match (before, &told.hall) {
        (Some(before), Some(now)) if before.number == now.number => {}
        (_, Some(now)) => {
            here.change_hall(Some(content.hall(now.venture, now.number, room)), HALL_ENTRY);
            let (entry, Roster { others, parties, .. }) = (here.arrival, &mut *roster);
            let party = others
                .iter_mut()
                .filter(|(pid, _)| parties.get(*pid).is_some_and(|it| parties.get(&me.pid) == Some(it)));
            party.for_each(|(_, friend)| friend.at = (entry.x, entry.y));
        }
        (Some(before), None) => here.change_hall(None, content.gate_x(before.venture, room)),
        (None, None) => {}
    }
}

/// Whoever has gone in stands at the hall's entry, and whoever has come out at the gate.
fn regroup(
    told: On<Told<reply::Parties>>,
    (mut mine, mut roster): (ResMut<Adventure>, ResMut<Roster>),
    (here, content): (Res<Here>, Res<ActiveContent>),
) {
    if !here.is_confirmed() {
        return;
    }
    mine.parties.clone_from(&told.parties);
    let now = told.parties.iter().enumerate().flat_map(|(party, pids)| pids.iter().map(move |pid| (*pid, party)));
    let Roster { others, parties, .. } = &mut *roster;
    let before = std::mem::replace(parties, now.collect());
    let venture = if content.dungeons.contains_key(&here.room()) { Venture::Dungeon } else { Venture::Spire };
    for (pid, other) in others.iter_mut().filter(|(pid, _)| before.contains_key(*pid) != parties.contains_key(*pid)) {
        let x = if parties.contains_key(pid) { HALL_ENTRY } else { content.gate_x(venture, here.room()) };
        let place = Place::on_ground(here.room(), x);
        other.at = (place.x, place.y);
    }
}
