//! Building cannons, and passing on what slimes do in them.

use serde::{Deserialize, Serialize};

use super::presence::relay;
use super::reach::Claims;
use crate::rules::ids::{GoodsId, Kind, RoomId};
use crate::rules::transfer::{Article, Parcel, Town};
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Built>()
        .add_observer(show)
        .add_observer(build)
        .add_observer(allow_flight)
        .add_systems(Tick, wear_out.in_set(TickSystems::Tidy));
    relay(app, |pid, &request::EnterCannon { cannon, angle }| reply::CannonEntered { pid, cannon, angle });
    relay(app, |_, &request::TurnCannon { cannon, angle, way }| reply::CannonTurned { cannon, angle, way });
    relay(app, |_, &request::ChargeCannon { cannon, power }| reply::CannonCharged { cannon, power });
    relay(app, |pid, &request::FireCannon { cannon, angle, power, at }| reply::CannonFired {
        cannon,
        angle,
        power,
        pid,
        at,
    });
    relay(app, |_, &request::LightFuse { cannon }| reply::FuseLit { cannon });
}

#[derive(Serialize, Deserialize)]
struct Built {
    kit: GoodsId,
    owner: AccountId,
    /// A world time.
    until: f64,
}

impl WorldPart for Built {
    const NAME: &str = "built";
    type Key = (RoomId, u8);
}

fn show(
    entered: On<Entered<arrival::Sights>>,
    (players, accounts, built): (Query<&Player>, Res<Accounts>, Res<Saved<Built>>),
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
) {
    for &spot in content.site(entered.room).into_iter().flat_map(|site| site.building_spots.keys()) {
        let Some(built) = built.get(&(entered.room, spot)) else {
            outbox.to(entered.player, reply::BuildingSpotFree { spot });
            continue;
        };
        let owner = accounts.online(built.owner).and_then(|it| players.get(it).ok()).map_or(0, |it| it.pid);
        outbox.to(entered.player, reply::Built { spot, item: built.kit, owner });
    }
}

fn build(
    asked: On<Asked<request::Build>>,
    (players, mut claims, mut transfers): (Query<&Player>, Claims, Transfers),
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    (mut built, mut outbox): (ResMut<Saved<Built>>, ResMut<Outbox>),
) {
    let (entity, slot, spot) = (asked.player, asked.slot, asked.spot);
    let (Ok(player), Some(held)) = (players.get(entity), transfers.belongings(entity)) else { return };
    let room = claims.room_at(entity, &outbox, |site| site.building_spots.get(&spot).copied());
    let kit = Article::in_bag(&held.bag, Kind::Item, slot);
    let (Some(room), Some((item, cannon))) = (room, kit.and_then(|kit| content.cannons.get_key_value(&kit.goods)))
    else {
        return transfers.turn_down(
            entity,
            Refusal::new("no-such-spot", "There is no place for that here."),
            &mut outbox,
        );
    };
    if built.contains_key(&(room, spot)) {
        outbox.to(entity, reply::ItemGiven { slot, item: *item });
        outbox.refuse(entity, Refusal::new("spot-taken", "Someone was quicker."));
    } else if transfers.exchange(entity, &mut Town, Parcel::of(kit), Parcel::default()).is_ok() {
        let until = clock.seconds + 3600.0 * cannon.hours;
        built.insert((room, spot), Built { kit: *item, owner: player.account, until });
        if let Some(mut slime) = transfers.slime(entity) {
            slime.objects_built = slime.objects_built.saturating_add(1);
        }
        outbox.to_room(room, None, reply::Built { spot, item: *item, owner: player.pid });
        outbox.to(entity, reply::BuildingCounted {});
    }
}

/// A slime that is fired outruns its own top speed, and must still be paid for the coins on its way.
fn allow_flight(
    asked: On<Asked<request::FireCannon>>,
    (mut claims, built): (Claims, Res<Saved<Built>>),
    (content, outbox): (Res<ActiveContent>, Res<Outbox>),
) {
    let room = claims.room_at(asked.player, &outbox, |site| site.building_spots.get(&asked.cannon).copied());
    if let Some(cannon) = room.and_then(|room| content.cannons.get(&built.get(&(room, asked.cannon))?.kit)) {
        claims.allow_speed(asked.player, cannon.speed.1);
    }
}

fn wear_out(mut built: ResMut<Saved<Built>>, clock: Res<Clock>, mut outbox: ResMut<Outbox>) {
    built.retain(|&(room, spot), built| {
        (built.until <= clock.seconds).then(|| outbox.to_room(room, None, reply::BuildingGone { spot })).is_none()
    });
}
