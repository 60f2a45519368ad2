//! Who paid: the top contributors, and each player's credit for what it helped to finish.

use serde::Serialize;

use super::lookup::standings;
use super::shares::Shares;
use super::{Upgrader, Upgraders};
use crate::protocol::Reply;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;
use crate::server::engine::accounts::NamesChanged;
use crate::server::engine::login::Extended;
use crate::server::prelude::*;
use crate::store::Rankings;

const TOP_CONTRIBUTORS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_machine_request(list_contributors).add_observer(refresh_contributors).add_observer(
        |ready: On<Extended>, mut commands: Commands| commands.run_system_cached_with(credit, ready.player),
    );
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

fn contributors(upgrade: UpgradeKey, rankings: &Rankings, accounts: &Accounts) -> reply::Contributors {
    reply::Contributors { upgrade, top: standings(rankings.upgrades.get(&upgrade), TOP_CONTRIBUTORS, accounts).0 }
}

fn list_contributors(
    asked: On<Received<request::AskContributors>>,
    (rankings, accounts): (Res<Rankings>, Res<Accounts>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    outbox.to(asked.player, contributors(asked.upgrade, &rankings, &accounts));
    commands.entity(asked.player).insert(Viewing(asked.upgrade));
}

fn refresh_contributors(
    _: On<NamesChanged>,
    viewers: Query<(Entity, &Viewing)>,
    (rankings, accounts): (Res<Rankings>, Res<Accounts>),
    mut outbox: ResMut<Outbox>,
) {
    for (player, &Viewing(upgrade)) in &viewers {
        outbox.to(player, contributors(upgrade, &rankings, &accounts));
    }
}

pub(super) fn credit(
    In(backer): In<Entity>,
    (upgraders, shares, players): (Upgraders, Res<Shares>, Query<&Player>),
    mut commands: Commands,
) {
    let Ok(player) = players.get(backer) else { return };
    let backed = shares.backed_by(player.account).filter_map(|key| upgraders.pool(key));
    commands.announce(backer, Credited { upgrades: backed.filter(|pool| pool.funding.complete).count() as u64 });
}
