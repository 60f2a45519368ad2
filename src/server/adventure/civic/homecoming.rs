//! What happened in town while a player was away.

use std::collections::BTreeSet;

use super::thanks::{FundedAt, is_complete, thanks_for};
use crate::rules::civic::{Absence, CivicNews};
use crate::server::prelude::*;
use crate::server::town::garden::ripe_fruit;
use crate::store::AccountId;

const MOST_FUNDED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, welcome.in_set(TickSystems::Tidy));
}

/// A player has just been paid for an absence. Its news waits for a tick, in which a reopened world's trees catch up.
#[derive(Component)]
pub(in crate::server::adventure) struct Returning {
    /// The world time at which it left.
    pub since: f64,
    pub wages: u32,
}

fn welcome(players: Query<(Entity, &Player, &Returning)>, mut commands: Commands) {
    for (player, &Player { account, .. }, &Returning { since, wages }) in &players {
        commands.entity(player).remove::<Returning>();
        commands.queue(move |world: &mut World| {
            let news = CivicNews::Away(Absence { wages, ..absence(world, account, since) });
            world.resource_mut::<Outbox>().to(player, reply::Civic { news });
        });
    }
}

fn absence(world: &World, account: AccountId, since: f64) -> Absence {
    let history = world.resource::<Saved<FundedAt>>();
    let stamped = world.resource::<ActiveContent>().upgrades().filter_map(|(key, _)| Some((key, history.get(&key)?.0)));
    let mut funded: Vec<_> = stamped.filter(|(_, at)| *at > since).collect();
    funded.sort_by(|a, b| b.1.total_cmp(&a.1));
    let towns: BTreeSet<_> = funded.iter().map(|(key, _)| key.town).collect();
    Absence {
        funded: funded.iter().take(MOST_FUNDED).map(|(key, _)| thanks_for(world, *key)).collect(),
        more_funded: funded.len().saturating_sub(MOST_FUNDED) as u32,
        towns: towns.into_iter().filter(|town| is_complete(world, *town)).collect(),
        fruit: ripe_fruit(world, account),
        ..default()
    }
}
