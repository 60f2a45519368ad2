//! Telling a player's map who is where. However large the crowd, it gets a few players and a count for each room.

use crate::rules::warp::MOST_SOUGHT;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer);
}

fn answer(
    asked: On<Asked<request::AskWhoIsWhere>>,
    everyone: Query<(&Player, &Presence)>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    let sought = &asked.players[..asked.players.len().min(MOST_SOUGHT)];
    let found = everyone.iter().filter(|(player, _)| sought.contains(&player.pid));
    let players = found.map(|(player, presence)| (player.pid, presence.room)).collect();
    let counts = content.rooms.keys().map(|room| (*room, outbox.occupants(*room).len() as u32));
    let crowds = counts.filter(|(_, count)| *count > 0).collect();
    outbox.to(asked.player, reply::WhoIsWhere { players, crowds });
}
