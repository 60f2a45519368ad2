//! The bounty that the town pays a hero for each fruit that it picks.

use crate::rules::hero::Hero;
use crate::rules::pastime::PayRate;
use crate::server::prelude::*;
use crate::server::town::garden::Picked;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pay);
}

fn pay(
    picked: On<Fact<Picked>>,
    heroes: Query<&Own<Hero>>,
    (content, mut transfers): (Res<ActiveContent>, Transfers),
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
) {
    let Ok(hero) = heroes.get(picked.player) else { return };
    let points = content.gardens.harvest(picked.seed, PayRate::of(hero, &content));
    if points > 0 {
        transfers.earn(picked.player, points, &mut outbox);
        saves.player(picked.player);
    }
}
