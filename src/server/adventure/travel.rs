//! Setting out from the map.

use super::expedition::InParty;
use crate::server::prelude::*;
use crate::server::town::warp::Tickets;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(travel);
}

fn travel(
    asked: On<Asked<request::TravelTo>>,
    players: Query<(&Presence, Has<InParty>)>,
    mut tickets: Tickets,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((presence, is_in_a_hall)) = players.get(asked.player) else { return };
    let sold = match is_in_a_hall {
        true => Err(Refusal::new("in-the-halls", "No warp reaches into the halls.")),
        false => tickets.sell(asked.player, (presence.room, asked.room), asked.fare, &mut outbox),
    };
    if let Err(refusal) = sold {
        outbox.refuse(asked.player, refusal);
    }
}
