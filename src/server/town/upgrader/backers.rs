//! Who paid: the top contributors, and each player's credit for what it helped to finish.

use serde::Serialize;

use super::{Pool, Upgrader, Upgraders};
use crate::protocol::Reply;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;
use crate::server::engine::accounts::{AccountDeleted, NamesChanged};
use crate::server::engine::login::Extended;
use crate::server::prelude::*;

const TOP_CONTRIBUTORS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_machine_request(list_contributors)
        .add_observer(refresh_contributors)
        .add_observer(forget_backer)
        .add_observer(|ready: On<Extended>, mut commands: Commands| {
            commands.run_system_cached_with(credit, ready.player)
        });
}

/// A player has paid towards this many completed upgrades, some of them perhaps completed while it was away.
#[derive(Serialize)]
pub(in crate::server) struct Credited {
    pub upgrades: u64,
}

/// The upgrade whose contributors a player was last shown.
#[derive(Component)]
struct Viewing(UpgradeKey);

impl MachineRequest for request::AskContributors {
    type Machine = Upgrader;

    fn room(&self, _: RoomId) -> RoomId {
        self.upgrade.town
    }

    fn without_machine(&self) -> Option<Reply> {
        Some(reply::Contributors { upgrade: self.upgrade, top: Vec::new() }.into())
    }
}

fn contributors(upgrade: UpgradeKey, pool: Option<&Pool>, accounts: &Accounts) -> reply::Contributors {
    let mut backers: Vec<_> = pool.into_iter().flat_map(|pool| &pool.backers).collect();
    backers.sort_by_key(|(_, points)| std::cmp::Reverse(**points));
    let top =
        backers.into_iter().filter_map(|(id, points)| accounts.standing(*id, (*points).into())).take(TOP_CONTRIBUTORS);
    reply::Contributors { upgrade, top: top.collect() }
}

fn list_contributors(
    asked: On<Received<request::AskContributors>>,
    upgraders: Query<&Upgrader>,
    accounts: Res<Accounts>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let Ok(upgrader) = upgraders.get(asked.machine) else { return };
    outbox.to(asked.player, contributors(asked.upgrade, upgrader.0.get(&asked.upgrade), &accounts));
    commands.entity(asked.player).insert(Viewing(asked.upgrade));
}

fn refresh_contributors(
    _: On<NamesChanged>,
    viewers: Query<(Entity, &Viewing)>,
    upgraders: Upgraders,
    accounts: Res<Accounts>,
    mut outbox: ResMut<Outbox>,
) {
    for (player, &Viewing(upgrade)) in &viewers {
        outbox.to(player, contributors(upgrade, upgraders.pool(upgrade), &accounts));
    }
}

fn forget_backer(deleted: On<AccountDeleted>, mut upgraders: Query<&mut Upgrader>) {
    for mut upgrader in &mut upgraders {
        upgrader.0.values_mut().for_each(|pool| _ = pool.backers.remove(&deleted.0));
    }
}

pub(super) fn credit(In(backer): In<Entity>, upgraders: Upgraders, players: Query<&Player>, mut commands: Commands) {
    let Ok(player) = players.get(backer) else { return };
    let backed =
        upgraders.pools().filter(|(_, pool)| pool.funding.complete && pool.backers.contains_key(&player.account));
    commands.announce(backer, Credited { upgrades: backed.count() as u64 });
}
