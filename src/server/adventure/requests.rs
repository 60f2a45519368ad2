//! The notice board: pins up daily requests, counts towards them and the weekly one, and pays for both.

use serde::{Deserialize, Serialize};

use super::deeds::Done;
use super::script::{Reviewed, content, earning_room, holds, perform, settle, situation, tell_if_new};
use crate::rules::quest::{Deed, Task};
use crate::rules::requests::{Board, DAYS_IN_A_WEEK, Note, Noticeboard, Weekly};
use crate::rules::site::Service;
use crate::rules::transfer::Parcel;
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Noticeboard>()
        .add_world_part::<Weekly>()
        .add_world_part::<LastSeen>()
        .add_dice::<Noticeboard>(15)
        .add_observer(count_daily)
        .add_observer(count_weekly)
        .add_observer(|reviewed: On<Reviewed>, mut commands: Commands| {
            let player = reviewed.player;
            commands.queue(move |world: &mut World| {
                pin_up(world, player);
                begin_week(world, player);
                pay_shares(world, player);
                show(world, player);
            });
        })
        .add_observer(|asked: On<Asked<request::FillRequest>>, mut commands: Commands| {
            let (player, number) = (asked.player, asked.number);
            commands.queue(move |world: &mut World| {
                if let Err(refusal) = fill(world, player, number) {
                    world.resource_mut::<Outbox>().refuse(player, refusal);
                }
            });
        });
}

impl Part for Noticeboard {
    const NAME: &str = "noticeboard";
}

/// By week. Filled ones stay, for helpers who have yet to come back.
impl WorldPart for Weekly {
    const NAME: &str = "weekly_requests";
    type Key = u32;
}

/// The last week in which a player was in town.
#[derive(Serialize, Deserialize)]
struct LastSeen(u32);

impl WorldPart for LastSeen {
    const NAME: &str = "weeks_seen";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

fn week_of(clock: &Clock) -> u32 {
    clock.town.day() / DAYS_IN_A_WEEK
}

fn pin_up(world: &mut World, player: Entity) -> Option<()> {
    let (content, today) = (content(world), world.resource::<Clock>().town.day());
    let mut board = world.get::<Own<Noticeboard>>(player).filter(|board| board.day != Some(today))?.0.clone();
    let daily = content.requests.daily.iter();
    let open: Vec<_> = daily.filter(|(_, it)| holds(world, player, &it.when)).map(|(id, _)| id).collect();
    board.pin_up(today, &open, &content.requests, &mut world.resource_mut::<Dice<Noticeboard>>().rng);
    world.get_mut::<Own<Noticeboard>>(player)?.0 = board;
    Some(())
}

/// The week's first player settles its request, which then stays the same size whoever else comes.
fn begin_week(world: &mut World, player: Entity) -> Option<()> {
    let (content, week, account) = (content(world), week_of(world.resource()), world.get::<Player>(player)?.account);
    let mut seen = world.resource_mut::<Saved<LastSeen>>();
    if seen.get(&account).is_none_or(|last| last.0 != week) {
        seen.insert(account, LastSeen(week));
    }
    if world.resource::<Saved<Weekly>>().contains_key(&week) {
        return None;
    }
    let active = world.resource::<Saved<LastSeen>>().values().filter(|last| last.0 + 1 >= week).count() as u32;
    let open: Vec<_> = content.requests.weekly.iter().filter(|(_, it)| holds(world, player, &it.when)).collect();
    let (id, request) = *open.get(week as usize % open.len().max(1))?;
    let mut weeks = world.resource_mut::<Saved<Weekly>>();
    weeks.retain(|_, weekly| weekly.is_filled());
    weeks.insert(week, Weekly { request: id.clone(), need: request.times.saturating_mul(active), count: 0 });
    Some(())
}

/// A share in a request that was never filled is dropped. One whose mod is gone waits for it.
fn pay_shares(world: &mut World, player: Entity) -> Option<()> {
    let (content, this_week) = (content(world), week_of(world.resource()));
    for (week, _) in world.get::<Own<Noticeboard>>(player)?.shares.clone() {
        let filled = world.resource::<Saved<Weekly>>().get(&week).filter(|weekly| weekly.is_filled());
        let due = filled.and_then(|weekly| content.requests.weekly.get_key_value(&weekly.request));
        if due.is_some() || (filled.is_none() && week != this_week) {
            world.get_mut::<Own<Noticeboard>>(player)?.shares.retain(|share| share.0 != week);
        }
        if let Some((id, request)) = due {
            world.resource_mut::<Saves>().player(player);
            world.resource_mut::<Outbox>().to(player, reply::RequestFilled { request: id.clone(), is_weekly: true });
            perform(world, player, &request.reward);
        }
    }
    Some(())
}

fn show(world: &mut World, player: Entity) -> Option<()> {
    let (own, now) = (world.get::<Own<Noticeboard>>(player)?, situation(world, player)?);
    let (rules, week) = (&now.catalog.requests, week_of(world.resource()));
    let weekly = world.resource::<Saved<Weekly>>().get(&week);
    let board = Board {
        notes: own.notes.iter().filter(|note| rules.daily.contains_key(&note.request)).cloned().collect(),
        ready: own.notes.iter().filter(|note| now.can_fill(note)).map(|note| note.number).collect(),
        weekly: weekly.filter(|weekly| rules.weekly.contains_key(&weekly.request)).cloned(),
        share: own.shares.iter().find(|share| share.0 == week).map_or(0, |share| share.1),
        days_left: DAYS_IN_A_WEEK - now.time.day() % DAYS_IN_A_WEEK,
    };
    drop(now);
    tell_if_new(world, player, reply::BoardState { board });
    Some(())
}

fn count_daily(done: On<Done>, mut boards: Query<&mut Own<Noticeboard>>, content: Res<ActiveContent>) {
    let Ok(mut board) = boards.get_mut(done.player) else { return };
    for index in 0..board.notes.len() {
        let Note { request, count, .. } = &board.notes[index];
        let Some(request) = content.requests.daily.get(request) else { continue };
        let after = count.saturating_add(request.task.credit(request.room, &done.deed, done.room)).min(request.times);
        if after > *count {
            board.notes[index].count = after;
        }
    }
}

fn count_weekly(
    done: On<Done>,
    mut boards: Query<&mut Own<Noticeboard>>,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    (mut weeks, mut saves): (ResMut<Saved<Weekly>>, ResMut<Saves>),
) {
    let week = week_of(&clock);
    let request = weeks.get(&week).filter(|it| !it.is_filled()).and_then(|it| content.requests.weekly.get(&it.request));
    let credit = request.map_or(0, |request| request.task.credit(request.room, &done.deed, done.room));
    let Some(mut board) = boards.get_mut(done.player).ok().filter(|_| credit > 0) else { return };
    let Some(weekly) = weeks.edit(&week) else { return };
    weekly.count = weekly.count.saturating_add(credit).min(weekly.need);
    match board.shares.iter_mut().find(|share| share.0 == week) {
        Some(share) => share.1 = share.1.saturating_add(credit),
        None => {
            // A helper must not be forgotten by a crash that the town's count survives.
            saves.player(done.player);
            board.shares.push((week, credit));
        }
    }
}

fn fill(world: &mut World, player: Entity, number: u32) -> Result<(), Refusal> {
    let content = content(world);
    if !earning_room(world, player).is_some_and(|room| content.has_counter(room, Service::Notices)) {
        return Err(Refusal::new("no-notice-board", "There is no notice board here."));
    }
    let note = world.get::<Own<Noticeboard>>(player).and_then(|it| it.notes.iter().find(|it| it.number == number));
    let (now, note) = (situation(world, player).zip(note).filter(|(now, note)| now.can_fill(note)))
        .ok_or_else(|| Refusal::new("request-not-ready", "That request cannot be handed in."))?;
    let (id, request) = (note.request.clone(), &content.requests.daily[&note.request]);
    let bill = now.holdings.bill(if let Task::Bring(stuff) = &request.task { stuff } else { &[] });
    drop(now);
    if settle(world, player, bill, Parcel::default()) {
        if let Some(mut board) = world.get_mut::<Own<Noticeboard>>(player) {
            board.notes.retain(|note| note.number != number);
        }
        world.resource_mut::<Outbox>().to(player, reply::RequestFilled { request: id, is_weekly: false });
        perform(world, player, &request.reward);
        world.commands().announce(player, Deed::FilledRequest);
    }
    Ok(())
}
