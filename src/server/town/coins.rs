//! Coins: each player can take each one once a town day.

use serde::Serialize;

use super::reach::Judge;
use crate::protocol::PointsTotal;
use crate::rules::slime::Slime;
use crate::server::engine::clock::DayBegan;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_coin).add_observer(list_taken).add_observer(bring_back);
}

#[derive(Serialize)]
pub(in crate::server) struct CoinTaken {
    worth: u32,
}

fn take_coin(
    asked: On<Asked<request::TakeCoin>>,
    players: Query<&Presence>,
    (mut transfers, mut judge): (Transfers, Judge),
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let (player, index, day) = (asked.player, asked.index, clock.town.day());
    let (Ok(&Presence { room, .. }), Some(mut slime)) = (players.get(player), transfers.slime(player)) else { return };
    // To a plain SO2 client every coin is one point, and lies wherever its own map says.
    let is_plain = !outbox.is_extended(player);
    let may_earn = if is_plain { judge.is_in_open_room(player) } else { judge.may_earn(player) };
    let taken = slime.coins_taken(room, day);
    let coin = content.rooms.get(&room).and_then(|room| room.coins.get(usize::from(index).checked_sub(1)?));
    let Some(&(x, y, worth)) = coin.filter(|_| may_earn && !taken.contains(&index)) else {
        return transfers.show_points(player, &mut outbox);
    };
    if !is_plain && !judge.touches_coin(player, (x, y), &content.movement, clock.seconds) {
        // The coin comes back, so a long stall of the link loses nothing for good.
        outbox.to(player, reply::CoinsTaken { room, indices: taken });
        return transfers.show_points(player, &mut outbox);
    }
    let worth = if is_plain { 1 } else { worth };
    slime.take_coin(room, index, day);
    transfers.earn_quietly(player, worth, &mut outbox);
    outbox.to(player, reply::Points { total: PointsTotal::Chiming { total: transfers.wallet(player).points() } });
    commands.announce(player, CoinTaken { worth });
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
