//! What only Slime Online 2's own client plays.

mod hazards;
mod quests;
mod races;

use crate::rules::ids::Kind;
use crate::rules::slime::Slime;
use crate::server::engine::transfer::BagChanged;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hazards::plugin, quests::plugin, races::plugin))
        .add_observer(|asked: On<Asked<request::HoldTool>>, mut slimes: Query<&mut Own<Slime>>| {
            if let Ok(mut slime) = slimes.get_mut(asked.player) {
                slime.tool = slime.bag.get(Kind::Tool, asked.slot).unwrap_or(slime.tool);
            }
        })
        .add_observer(|asked: On<Asked<request::PutToolAway>>, mut slimes: Query<&mut Own<Slime>>| {
            _ = slimes.get_mut(asked.player).map(|mut slime| slime.tool = 0);
        })
        .add_observer(|changed: On<BagChanged>, mut slimes: Query<&mut Own<Slime>>| {
            if let Some(mut slime) = slimes.get_mut(changed.player).ok().filter(|it| !it.bag.tools.contains(&it.tool)) {
                slime.tool = 0;
            }
        });
}
