//! Lays saved progress over whatever trees the content has now.

use std::collections::{BTreeMap, BTreeSet};

use super::surcharge::Surcharge;
use super::{FullyPaid, FundingLedger, UpgradeCompleted, Upgrader, Upgraders};
use crate::rules::catalog::Upgrade;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::server::engine::machines;
use crate::server::engine::mods::ContentSettled;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Surcharge>().add_observer(restore).add_observer(lay_out_trees);
}

fn restore(restored: On<Restored>, mut commands: Commands) {
    let mut upgraders = BTreeMap::<RoomId, Upgrader>::new();
    for record in &restored.0 {
        if let Record::Funding(key, funding) = *record {
            upgraders.entry(key.town).or_default().0.entry(key).or_default().funding = funding;
        }
    }
    machines::restore(upgraders, &mut commands);
}

fn lay_out_trees(
    _: On<ContentSettled>,
    mut upgraders: Upgraders,
    content: Res<ActiveContent>,
    (mut ledger, mut surcharges): (FundingLedger, ResMut<Saved<Surcharge>>),
    mut commands: Commands,
) {
    for town in upgraders.iter().map(|(town, _)| town).collect::<Vec<_>>() {
        let Some(upgrader) = upgraders.get_mut(town) else { continue };
        upgrader.0.values_mut().for_each(|pool| pool.index = None);
        let Some(tree) = content.towns.get(&town).map(|town| &town.upgrades) else { continue };
        let is_complete = |upgrade: &&Upgrade| {
            upgrader.0.get(&UpgradeKey::of(town, upgrade)).is_some_and(|pool| pool.funding.complete)
        };
        let opened: BTreeSet<&String> = tree.values().filter(is_complete).flat_map(|upgrade| &upgrade.opens).collect();
        for (index, (id, upgrade)) in tree.iter().enumerate() {
            let key = UpgradeKey::of(town, upgrade);
            let pool = upgrader.0.entry(key).or_default();
            pool.index = Some(index);
            // A slot that nobody has touched follows the content, so a mod can still put it behind another.
            let unlocked = !upgrade.locked || opened.contains(id) || (pool.funding.unlocked && pool.funding.paid > 0);
            let funding = Funding { unlocked: unlocked || pool.funding.complete, ..pool.funding };
            ledger.set(key, pool, surcharges.settle((key, id, upgrade), funding, &content));
            if pool.funding.complete {
                commands.trigger(UpgradeCompleted { effect: upgrade.effect, replayed: true });
            } else if pool.funding.paid >= upgrade.need {
                commands.trigger(FullyPaid(key));
            }
        }
    }
}
