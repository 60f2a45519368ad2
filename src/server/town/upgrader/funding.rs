//! Paying into an upgrade, and completing it exactly once.

use serde::Serialize;

use super::backers::credit;
use super::shares::Shares;
use super::{CarriedOver, FullyPaid, FundingLedger, JustFunded, UpgradeCompleted, Upgrader, Upgraders};
use crate::protocol::Reply;
use crate::rules::ids::RoomId;
use crate::rules::transfer::Town;
use crate::rules::upgrader::{AMOUNTS, Funding, UpgradeKey};
use crate::server::prelude::*;
use crate::store::Rankings;

pub(super) fn plugin(app: &mut App) {
    app.add_machine_request(invest).add_observer(carry_over).add_observer(complete);
}

#[derive(Serialize)]
pub(in crate::server) struct Invested {
    /// None for a festival.
    pub upgrade: Option<UpgradeKey>,
    pub points: u32,
}

impl MachineRequest for request::Invest {
    type Machine = Upgrader;

    fn room(&self, _: RoomId) -> RoomId {
        self.town
    }

    fn without_machine(&self) -> Option<Reply> {
        Some(reply::InvestDone {}.into())
    }
}

fn invest(
    asked: On<Received<request::Invest>>,
    (players, mut upgraders): (Query<&Player>, Query<&mut Upgrader>),
    (mut transfers, mut shares, mut rankings): (Transfers, ResMut<Shares>, ResMut<Rankings>),
    (content, mut ledger, mut outbox): (Res<ActiveContent>, FundingLedger, ResMut<Outbox>),
    mut commands: Commands,
) {
    let entity = asked.player;
    if let (Ok(player), Ok(mut upgrader)) = (players.get(entity), upgraders.get_mut(asked.machine))
        && let Some(&amount) = AMOUNTS.get(usize::from(asked.code).wrapping_sub(1))
        && let Some((key, upgrade, funding)) = upgrader.find(asked.town, asked.category, asked.slot.into(), &content)
        && let Some(points) = funding.take(upgrade.need, amount, transfers.wallet(entity).points())
        && let Some(pool) = upgrader.0.get_mut(&key)
        && transfers.pay(entity, &mut Town, points).is_ok()
    {
        ledger.set(key, pool, Funding { paid: funding.paid + points, ..funding });
        let share = shares.add(player.account, key, points, &mut rankings);
        ledger.saves.record(Record::Contribution(key, player.account, share));
        outbox.to(entity, reply::Charged { points: points as u16 });
        outbox.to_room(
            key.town,
            None,
            reply::Invested { pid: player.pid, points, progress: pool.progress(key, &rankings) },
        );
        commands.announce(entity, Invested { upgrade: Some(key), points });
        if pool.funding.paid >= upgrade.need {
            commands.trigger(FullyPaid(key));
        }
    }
    outbox.to(entity, reply::InvestDone {});
}

fn carry_over(
    carried: On<CarriedOver>,
    mut upgraders: Upgraders,
    content: Res<ActiveContent>,
    mut ledger: FundingLedger,
    mut commands: Commands,
) {
    for &(key, paid, unlocked) in &carried.0 {
        let Some(upgrader) = upgraders.get_mut(key.town) else { continue };
        let pool = upgrader.0.entry(key).or_default();
        let before = pool.funding;
        ledger.set(key, pool, Funding { paid: before.paid.max(paid), unlocked: before.unlocked || unlocked, ..before });
        if pool.upgrade(key, &content).is_some_and(|upgrade| pool.funding.paid >= upgrade.need) {
            commands.trigger(FullyPaid(key));
        }
    }
}

fn complete(
    paid: On<FullyPaid>,
    mut upgraders: Upgraders,
    (players, shares, rankings): (Query<(Entity, &Player)>, Res<Shares>, Res<Rankings>),
    (content, mut ledger, mut outbox): (Res<ActiveContent>, FundingLedger, ResMut<Outbox>),
    mut commands: Commands,
) {
    let key = paid.0;
    let Some(pool) = upgraders.pool_mut(key).filter(|pool| !pool.funding.complete) else { return };
    let Some(upgrade) = pool.upgrade(key, &content) else { return };
    ledger.set(key, pool, Funding { complete: true, unlocked: true, ..pool.funding });
    let mut changed = vec![pool.progress(key, &rankings)];
    for next in upgrade.opens.iter().filter_map(|id| content.towns[&key.town].upgrades.get(id)) {
        let next = UpgradeKey::of(key.town, next);
        if let Some(pool) = upgraders.pool_mut(next) {
            ledger.set(next, pool, Funding { unlocked: true, ..pool.funding });
            changed.push(pool.progress(next, &rankings));
        }
    }
    outbox.to_everyone(None, reply::Funded { upgrades: changed });
    outbox.to_everyone(None, reply::Completed { upgrade: key });
    commands.trigger(UpgradeCompleted { effect: upgrade.effect, replayed: false });
    commands.trigger(JustFunded(key));
    let mut backers: Vec<_> = players.iter().filter(|(_, player)| shares.has_backed(player.account, key)).collect();
    backers.sort_by_key(|(_, player)| player.account);
    backers.into_iter().for_each(|(backer, _)| commands.run_system_cached_with(credit, backer));
}
