//! Tidying the bag.

use crate::rules::ids::Kind;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sort);
}

fn sort(asked: On<Asked<request::SortBag>>, mut transfers: Transfers, mut outbox: ResMut<Outbox>) {
    let Some(kind) = Kind::from_code(asked.kind) else {
        return transfers.turn_down(asked.player, Refusal::new("no-such-kind", "A bag has no such part."), &mut outbox);
    };
    transfers.sort(asked.player, kind);
    transfers.show_bag(asked.player, &mut outbox);
}
