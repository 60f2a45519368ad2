//! Who paid: the top contributors, and each player's credit for what it helped to finish.

use bevy::ecs::system::SystemParam;

use super::Upgraders;
use crate::rules::catalog::Stat;
use crate::server::adventure::journal::Counted;
use crate::server::engine::login::Extended;
use crate::server::prelude::*;

const TOP_CONTRIBUTORS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(list_contributors)
        .add_observer(|ready: On<Extended>, mut credits: Credits| credits.count(ready.player));
}

fn list_contributors(
    asked: On<Asked<request::AskContributors>>,
    upgraders: Upgraders,
    accounts: Res<Accounts>,
    mut outbox: ResMut<Outbox>,
) {
    let mut backers: Vec<_> = upgraders.pool(asked.upgrade).into_iter().flat_map(|pool| &pool.backers).collect();
    backers.sort_by_key(|(_, points)| std::cmp::Reverse(**points));
    let top =
        backers.into_iter().filter_map(|(id, points)| accounts.standing(*id, (*points).into())).take(TOP_CONTRIBUTORS);
    outbox.to(asked.player, reply::Contributors { upgrade: asked.upgrade, top: top.collect() });
}

/// Counts the completed upgrades that a player paid towards, some perhaps while it was away.
#[derive(SystemParam)]
pub(super) struct Credits<'w, 's> {
    upgraders: Upgraders<'w, 's>,
    players: Query<'w, 's, &'static Player>,
    commands: Commands<'w, 's>,
}

impl Credits<'_, '_> {
    fn count(&mut self, entity: Entity) {
        let Ok(player) = self.players.get(entity) else { return };
        let backed = self
            .upgraders
            .pools()
            .filter(|(_, pool)| pool.funding.complete && pool.backers.contains_key(&player.account));
        self.commands.trigger(Counted::at_least(entity, Stat::UpgradesFunded, backed.count() as u64));
    }
}

pub(super) fn credit_backers(In(backers): In<Vec<Entity>>, mut credits: Credits) {
    backers.into_iter().for_each(|backer| credits.count(backer));
}
