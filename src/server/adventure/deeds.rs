//! Puts facts into the terms that quests and requests count. No feature knows of either.

use super::expedition::DungeonCleared;
use super::fight::Defeated;
use super::fishing::Caught;
use super::race::Raced;
use crate::rules::ids::{Kind, RoomId};
use crate::rules::quest::Deed;
use crate::server::prelude::*;
use crate::server::town::coins::CoinTaken;
use crate::server::town::finds::Found;
use crate::server::town::garden::{Picked, Sown};
use crate::server::town::items::Used;
use crate::server::town::reach::Judge;
use crate::server::town::shop::Bought;
use crate::server::town::upgrader::Invested;
use crate::server::town::warp::Warped;

pub(super) fn plugin(app: &mut App) {
    relay(app, Deed::clone);
    relay(app, |fact: &Defeated| Deed::Defeated(fact.monster.clone()));
    relay(app, |fact: &Caught| Deed::Caught(fact.catch.fish.clone(), fact.catch.count));
    relay(app, |fact: &Raced| Deed::Raced(fact.race.clone()));
    relay(app, |fact: &Found| Deed::Found(fact.item));
    relay(app, |fact: &Picked| Deed::Picked(fact.item));
    relay(app, |fact: &Bought| Deed::Bought(if fact.kind == Kind::Item { fact.goods } else { 0 }));
    relay(app, |fact: &Used| Deed::Used(fact.item));
    relay(app, |fact: &Invested| Deed::Invested(fact.points));
    relay(app, |_: &CoinTaken| Deed::TookCoin);
    relay(app, |_: &Warped| Deed::Warped);
    relay(app, |_: &Sown| Deed::Planted);
    relay(app, |_: &DungeonCleared| Deed::ClearedDungeon);
    app.add_observer(|entered: On<Entered<arrival::Extension>>, judge: Judge, mut commands: Commands| {
        if judge.may_earn(entered.player) {
            commands.trigger(Done { player: entered.player, room: entered.room, deed: Deed::Entered });
        }
    });
}

#[derive(EntityEvent)]
pub(super) struct Done {
    #[event_target]
    pub player: Entity,
    pub room: RoomId,
    pub deed: Deed,
}

fn relay<T: Send + Sync + 'static>(app: &mut App, deed: fn(&T) -> Deed) {
    app.add_observer(move |fact: On<Fact<T>>, mut commands: Commands| {
        commands.trigger(Done { player: fact.player, room: fact.room, deed: deed(&fact.what) });
    });
}
