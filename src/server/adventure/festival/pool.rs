//! Pooling for the next festival. It has no slot, so SO2's pages never show it.

use serde::{Deserialize, Serialize};

use super::{Festivities, told};
use crate::rules::festival::{Backer, FestivalNews, FestivalOrder, Pool};
use crate::rules::transfer::Town;
use crate::rules::upgrader::AMOUNTS;
use crate::server::engine::accounts::NamesChanged;
use crate::server::engine::login::Greeted;
use crate::server::prelude::*;
use crate::server::town::upgrader::{Invested, Upgrader};
use crate::store::AccountId;

const TOP_BACKERS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Backing>()
        .init_resource::<IsOpen>()
        .add_observer(invest)
        .add_observer(greet)
        .add_observer(|_: On<NamesChanged>, mut festivities: Festivities| festivities.unsettled.has_pool_moved = true);
}

/// What an account has paid towards a festival that has yet to begin.
#[derive(Serialize, Deserialize)]
pub(super) struct Backing(u32);

impl WorldPart for Backing {
    const NAME: &str = "festival_backing";
    type Key = (u32, AccountId);

    fn owner(key: &Self::Key) -> Option<AccountId> {
        Some(key.1)
    }
}

/// Whether there is a festival to pool for: from the first completed upgrade on, and always in a sandbox.
#[derive(Resource, Default)]
pub(super) struct IsOpen(bool);

/// Those who gave most to a festival, and how many more gave.
pub(super) fn backers(number: u32, backing: &Saved<Backing>, accounts: &Accounts) -> (Vec<Backer>, u32) {
    let mut all: Vec<_> = backing.range((number, AccountId(i64::MIN))..=(number, AccountId(i64::MAX))).collect();
    all.sort_by_key(|(_, paid)| std::cmp::Reverse(paid.0));
    let named = all.iter().filter_map(|((_, account), paid)| {
        accounts.standing(*account, 0.0).map(|it| Backer { name: it.name, tint: it.tint, points: paid.0 })
    });
    let top: Vec<_> = named.take(TOP_BACKERS).collect();
    let others = (all.len() - top.len()) as u32;
    (top, others)
}

fn state(festivities: &Festivities, backing: &Saved<Backing>, accounts: &Accounts) -> reply::Festival {
    let calendar = festivities.calendar();
    let (number, waiting) = (calendar.funded, calendar.funded.saturating_sub(calendar.begun));
    told(FestivalNews::Pool(Pool { number, paid: calendar.paid, top: backers(number, backing, accounts).0, waiting }))
}

fn greet(
    greeted: On<Greeted>,
    (festivities, is_open): (Festivities, Res<IsOpen>),
    (backing, accounts): (Res<Saved<Backing>>, Res<Accounts>),
    mut outbox: ResMut<Outbox>,
) {
    if is_open.0 {
        outbox.to(greeted.player, state(&festivities, &backing, &accounts));
    }
}

fn invest(
    asked: On<Asked<request::Festive>>,
    players: Query<(&Player, &Presence)>,
    (mut festivities, mut backing, is_open): (Festivities, ResMut<Saved<Backing>>, Res<IsOpen>),
    (mut transfers, content, mut outbox): (Transfers, Res<ActiveContent>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let FestivalOrder::Invest { number, code } = asked.order else { return };
    let (entity, calendar) = (asked.player, festivities.calendar());
    let Ok((player, presence)) = players.get(entity) else { return };
    let Some(&amount) = AMOUNTS.get(usize::from(code).wrapping_sub(1)) else {
        return outbox.refuse(entity, Refusal::new("festival-amount", "The upgrader does not take that amount."));
    };
    if !is_open.0 {
        return outbox.refuse(entity, Refusal::new("festival-closed", "There is no festival to pool for yet."));
    }
    let points = amount.min(content.festivals.need(number).saturating_sub(calendar.paid));
    if number != calendar.funded || points == 0 {
        let reason = "Nothing was taken. That festival has just been funded.";
        return outbox.refuse(entity, Refusal::new("festival-funded", reason));
    }
    if let Err(refusal) = transfers.pay(entity, &mut Town, points) {
        return outbox.refuse(entity, refusal);
    }
    festivities.edit(|calendar| calendar.paid += points);
    festivities.unsettled.has_pool_moved = true;
    let before = backing.get(&(number, player.account)).map_or(0, |paid| paid.0);
    backing.insert((number, player.account), Backing(before.saturating_add(points)));
    transfers.show_points(entity, &mut outbox);
    outbox.to_room(presence.room, None, told(FestivalNews::Invested { pid: player.pid, points }));
    commands.announce(entity, Invested { upgrade: None, points });
}

/// Opens the pool, and starts a new one when it is full, which a mod that lowers the need can bring about too.
pub(super) fn settle(
    upgraders: Query<&Upgrader>,
    (mut festivities, mut is_open): (Festivities, ResMut<IsOpen>),
    (backing, accounts): (Res<Saved<Backing>>, Res<Accounts>),
    (content, policy, mut outbox): (Res<ActiveContent>, Res<Policy>, ResMut<Outbox>),
) {
    let (rules, calendar, was_open) = (&content.festivals, festivities.calendar(), is_open.0);
    let kind = rules.kind_of(calendar.funded).filter(|_| content.rooms.contains_key(&rules.room));
    is_open.0 = kind.is_some() && (was_open || policy.sandbox || upgraders.iter().any(Upgrader::has_completed_any));
    let Some((kind, _)) = kind.filter(|_| is_open.0) else { return };
    if calendar.paid >= rules.need(calendar.funded) {
        festivities.edit(|calendar| (calendar.funded, calendar.paid) = (calendar.funded + 1, 0));
        festivities.unsettled.has_pool_moved = true;
        if calendar.on.is_some() {
            outbox.to_everyone(None, told(FestivalNews::Queued { kind: kind.clone() }));
        }
    }
    if std::mem::take(&mut festivities.unsettled.has_pool_moved) || !was_open {
        outbox.to_everyone(None, state(&festivities, &backing, &accounts));
    }
}
