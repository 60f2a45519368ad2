//! Acts out the server's fights, and answers the player's own stomps and skills without waiting for it.

mod duels;
mod hands;
mod hazards;
mod heroes;
mod hits;
mod loot;
mod monsters;

pub(in crate::client) use self::hands::{Hands, SkillPressed};
pub(in crate::client) use self::hazards::Threat;
pub(in crate::client) use self::heroes::Vigour;
pub(in crate::client) use self::monsters::{BossFight, Monster};
use crate::client::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        duels::plugin,
        hands::plugin,
        hazards::plugin,
        heroes::plugin,
        hits::plugin,
        loot::plugin,
        monsters::plugin,
    ));
}

/// Moves the share of a bar that trails behind a hit towards the bar's own.
fn trail(trail: &mut f32, share: f32, time: &Time) {
    *trail = trail.lerp(share, super::approach(time, 1.0)).max(share);
}
