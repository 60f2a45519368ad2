//! What the neighbours put aside for those who missed a festival's giant.

use serde::{Deserialize, Serialize};

use super::{FESTIVALS, Festivities, Reveller, told};
use crate::rules::festival::{FestivalNews, FestivalRules, Underway};
use crate::server::adventure::script::Perform;
use crate::server::engine::login::Extended;
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Past>().add_observer(hand_over);
}

/// One of the latest festivals, by its number.
#[derive(Serialize, Deserialize)]
pub(super) struct Past {
    kind: String,
    /// Accounts that were made after this one have missed nothing.
    newest: AccountId,
}

impl WorldPart for Past {
    const NAME: &str = "past_festivals";
    type Key = u32;
}

pub(super) fn keep(ended: &Underway, past: &mut Saved<Past>, accounts: &Accounts, rules: &FestivalRules) {
    past.insert(ended.number, Past { kind: ended.kind.clone(), newest: accounts.newest() });
    past.retain(|number, _| ended.number.saturating_sub(*number) < rules.parcels_kept);
}

fn hand_over(
    ready: On<Extended>,
    mut revellers: Query<(&Player, &mut Own<Reveller>)>,
    (past, festivities): (Res<Saved<Past>>, Festivities),
    (content, mut saves, mut outbox): (Res<ActiveContent>, ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let entity = ready.player;
    let Some((player, mut reveller)) = revellers.get_mut(entity).ok().filter(|_| outbox.version(entity) >= FESTIVALS)
    else {
        return;
    };
    let on = festivities.on().map(|on| on.number);
    reveller.rewarded.retain(|number| past.contains_key(number) || on == Some(*number));
    for (number, missed) in past.iter().filter(|(_, missed)| player.account <= missed.newest) {
        let Some(kind) = content.festivals.kinds.get(&missed.kind).filter(|kind| !kind.away.is_empty()) else {
            continue;
        };
        if reveller.rewarded.insert(*number) {
            saves.player(entity);
            outbox.to(entity, told(FestivalNews::Parcel { kind: missed.kind.clone() }));
            commands.perform(entity, kind.away.clone());
        }
    }
}
