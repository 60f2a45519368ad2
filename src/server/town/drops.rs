//! Items on the ground, which anyone in the room may pick up until they are swept away.

use serde::{Deserialize, Serialize};

use crate::rules::ids::{Kind, RoomId};
use crate::rules::transfer::{Article, Parcel, Pouch};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Dropped>()
        .add_observer(put_down)
        .add_observer(pick_up)
        .add_observer(show)
        .add_systems(Tick, sweep.in_set(TickSystems::Tidy));
}

/// It is saved with the bag that it left, so that a crash neither loses it nor doubles it.
#[derive(Serialize, Deserialize)]
struct Dropped {
    room: RoomId,
    at: (u16, u16),
    pouch: Pouch,
    /// A world time.
    until: f64,
}

impl WorldPart for Dropped {
    const NAME: &str = "drops";
    type Key = u16;
}

impl Dropped {
    fn news(&self, instance: u16) -> reply::ItemDropped {
        reply::ItemDropped { at: self.at, item: self.pouch.goods.map_or(0, |(_, item)| item), instance }
    }
}

fn put_down(
    asked: On<Asked<request::DropItem>>,
    (players, mut transfers, mut drops): (Query<&Presence>, Transfers, ResMut<Saved<Dropped>>),
    (content, clock, mut outbox): (Res<ActiveContent>, Res<Clock>, ResMut<Outbox>),
    mut last: Local<u16>,
) {
    let (player, rules, mut pouch) = (asked.player, &content.drops, Pouch::default());
    let (Ok(&Presence { room, .. }), Some(held)) = (players.get(player), transfers.belongings(player)) else { return };
    let article =
        Article::in_bag(&held.bag, Kind::Item, asked.slot).filter(|it| !rules.undroppable.contains(&it.goods));
    let has_room = drops.values().filter(|it| it.room == room).count() < rules.most_in_a_room;
    let instance = (*last..=u16::MAX).skip(1).chain(1..=*last).find(|it| !drops.contains_key(it));
    let Some(instance) = instance.filter(|_| has_room && article.is_some()) else {
        return transfers.turn_down(player, Refusal::new("cannot-drop", "That cannot be dropped here."), &mut outbox);
    };
    if transfers.exchange(player, &mut pouch, Parcel::of(article), Parcel::default()).is_ok() {
        let dropped = Dropped { room, at: asked.at, pouch, until: clock.seconds + rules.seconds };
        outbox.to_room(room, None, dropped.news(instance));
        drops.insert(instance, dropped);
        *last = instance;
    }
}

fn pick_up(
    asked: On<Asked<request::PickUp>>,
    (players, mut transfers, mut drops): (Query<&Presence>, Transfers, ResMut<Saved<Dropped>>),
    (clock, mut outbox): (Res<Clock>, ResMut<Outbox>),
) {
    let (player, instance) = (asked.player, asked.instance);
    let Ok(&Presence { room, .. }) = players.get(player) else { return };
    let Some(dropped) = drops.get(&instance).filter(|it| it.room == room && it.until > clock.seconds) else { return };
    let (mut pouch, Some((kind, item))) = (dropped.pouch, dropped.pouch.goods) else { return };
    match transfers.hand(&mut pouch, player, kind, item) {
        Ok(slot) => {
            drops.remove(&instance);
            outbox.to(player, reply::ItemGiven { slot, item });
            outbox.to_room(room, None, reply::DropGone { instance });
        }
        Err(refusal) => outbox.refuse(player, refusal),
    }
}

fn show(
    entered: On<Entered<arrival::Sights>>,
    (drops, clock): (Res<Saved<Dropped>>, Res<Clock>),
    mut outbox: ResMut<Outbox>,
) {
    for (instance, dropped) in drops.iter().filter(|(_, it)| it.room == entered.room && it.until > clock.seconds) {
        outbox.to(entered.player, dropped.news(*instance));
    }
}

fn sweep(mut drops: ResMut<Saved<Dropped>>, clock: Res<Clock>, mut outbox: ResMut<Outbox>) {
    drops.retain(|&instance, dropped| {
        let lies_on = dropped.until > clock.seconds;
        if !lies_on {
            outbox.to_room(dropped.room, None, reply::DropGone { instance });
        }
        lies_on
    });
}
