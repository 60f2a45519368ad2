//! What grows wild: SO2's collectibles, which all players share.

use std::collections::BTreeMap;

use serde::Serialize;

use super::reach::Claims;
use crate::protocol::{Counted, Sprig};
use crate::rules::finds::Growth;
use crate::rules::ids::{GoodsId, Kind, RoomId};
use crate::rules::site::on_the_wire;
use crate::rules::transfer::Town;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Growth>()
        .add_dice::<Growth>(10)
        .init_resource::<Shown>()
        .add_observer(|_: On<ContentLoaded>, mut commands: Commands| commands.run_system_cached(grow))
        .add_observer(show)
        .add_observer(take)
        .add_systems(Tick, grow.in_set(TickSystems::Prepare));
}

impl WorldPart for Growth {
    const NAME: &str = "finds";
    type Key = (RoomId, u8);
}

#[derive(Serialize)]
pub(in crate::server) struct Found {
    pub item: GoodsId,
}

/// What players have been told is at each spot.
#[derive(Resource, Default)]
struct Shown(BTreeMap<(RoomId, u8), Sprig>);

fn grow(
    (mut growths, mut shown, mut dice): (ResMut<Saved<Growth>>, ResMut<Shown>, ResMut<Dice<Growth>>),
    (content, clock, mut outbox): (Res<ActiveContent>, Res<Clock>, ResMut<Outbox>),
) {
    let mut there = BTreeMap::new();
    for (&room, site) in &content.sites {
        for (&spot, place) in &site.finds {
            let Some(find) = content.finds.get(&place.kind) else { continue };
            if !growths.contains_key(&(room, spot)) {
                growths.insert((room, spot), find.first_growth(clock.seconds, &mut dice.rng));
            }
            let item = find.item_at(&growths[&(room, spot)], &clock);
            there.extend(item.map(|item| ((room, spot), Sprig { spot, item, at: on_the_wire(place.x, place.y) })));
        }
    }
    for (&(room, spot), _) in shown.0.iter().filter(|(key, sprig)| there.get(key) != Some(sprig)) {
        outbox.to_room(room, None, reply::FindGone { spot });
    }
    for (&(room, _), sprig) in there.iter().filter(|(key, sprig)| shown.0.get(key) != Some(sprig)) {
        outbox.to_room(room, None, reply::FindsShown { sprigs: Counted(vec![*sprig]) });
    }
    shown.0 = there;
}

fn show(entered: On<Entered<arrival::Sights>>, shown: Res<Shown>, mut outbox: ResMut<Outbox>) {
    let sprigs: Vec<_> = shown.0.range((entered.room, 0)..=(entered.room, u8::MAX)).map(|(_, sprig)| *sprig).collect();
    if !sprigs.is_empty() {
        outbox.to(entered.player, reply::FindsShown { sprigs: Counted(sprigs) });
    }
}

fn take(
    asked: On<Asked<request::TakeFind>>,
    (mut claims, mut transfers): (Claims, Transfers),
    (mut growths, mut shown, mut dice): (ResMut<Saved<Growth>>, ResMut<Shown>, ResMut<Dice<Growth>>),
    (content, clock, mut outbox): (Res<ActiveContent>, Res<Clock>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let (player, spot) = (asked.player, asked.spot);
    let Some(room) = claims.room_at(player, &outbox, |site| Some(site.finds.get(&spot)?.x)) else { return };
    let find = content.site(room).and_then(|site| content.finds.get(&site.finds.get(&spot)?.kind));
    let (Some(find), Some(&Sprig { item, .. })) = (find, shown.0.get(&(room, spot))) else { return };
    match transfers.hand(&mut Town, player, Kind::Item, item) {
        Ok(slot) => {
            growths.insert((room, spot), find.regrowth(clock.seconds, &mut dice.rng));
            shown.0.remove(&(room, spot));
            outbox.to(player, reply::FindTaken { slot, item });
            outbox.to_room(room, Some(player), reply::FindGone { spot });
            commands.announce(player, Found { item });
        }
        Err(refusal) => outbox.refuse(player, refusal),
    }
}
