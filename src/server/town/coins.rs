//! Coins: each player can take each one once a town day.

use super::warp::OpenRooms;
use crate::protocol::PointsTotal;
use crate::rules::catalog::Stat;
use crate::rules::slime::Slime;
use crate::server::adventure::journal::Counted;
use crate::server::engine::clock::DayBegan;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_coin).add_observer(list_taken).add_observer(bring_back);
}

fn take_coin(
    asked: On<Asked<request::TakeCoin>>,
    mut players: Query<(&Presence, &mut Own<Slime>, &mut Purse)>,
    (content, clock, open): (Res<ActiveContent>, Res<Clock>, Res<OpenRooms>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let Ok((presence, mut slime, mut purse)) = players.get_mut(asked.player) else { return };
    let room = content.rooms.get(&presence.room).filter(|_| open.contains(&presence.room));
    let coin = room.and_then(|room| room.coins.get(usize::from(asked.index).checked_sub(1)?));
    let total = match coin {
        Some(&(.., worth)) if slime.take_coin(presence.room, asked.index, clock.town.day()) => {
            // To a plain SO2 client every coin is one point.
            purse.earn(if outbox.is_extended(asked.player) { worth } else { 1 });
            commands.trigger(Counted::add(asked.player, Stat::Coins, 1));
            PointsTotal::Chiming { total: purse.points() }
        }
        _ => PointsTotal::Silent { total: purse.points() },
    };
    outbox.to(asked.player, reply::Points { total });
}

fn list_taken(
    entered: On<Entered<arrival::Extension>>,
    slimes: Query<&Own<Slime>>,
    clock: Res<Clock>,
    mut outbox: ResMut<Outbox>,
) {
    if let Ok(slime) = slimes.get(entered.player) {
        let indices = slime.coins_taken(entered.room, clock.town.day());
        outbox.to(entered.player, reply::CoinsTaken { room: entered.room, indices });
    }
}

fn bring_back(
    _: On<DayBegan>,
    players: Query<(Entity, &Presence, &Own<Slime>)>,
    clock: Res<Clock>,
    mut outbox: ResMut<Outbox>,
) {
    for (player, &Presence { room, .. }, slime) in &players {
        outbox.to(player, reply::CoinsTaken { room, indices: slime.coins_taken(room, clock.town.day()) });
    }
}
