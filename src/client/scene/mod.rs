//! The room on screen: its scenery, its things and its slimes.
//!
//! Positions are art pixels with y downwards, as in content; [`place`] turns them into Bevy's.

mod avatar;
mod camera;
mod coins;
mod festival;
mod fight;
mod figure;
mod fishing;
mod hall;
mod interaction;
mod monument;
mod mover;
mod neighbours;
mod picture;
mod race;
mod residents;
mod rides;
mod riding;
mod room;
mod sites;
mod sky;
mod speech;
mod things;

pub(super) use self::avatar::Avatar;
pub(super) use self::camera::{Shake, View};
pub(super) use self::coins::CoinGrabbed;
pub(super) use self::fight::{BossFight, Hands, Monster, SkillPressed, Threat, Vigour};
pub(super) use self::figure::{Face, Figure};
pub(super) use self::fishing::{Angler, Perch};
pub(super) use self::interaction::{InReach, Used};
pub(super) use self::mover::{Hopped, Landed, Mover};
pub(super) use self::neighbours::NameTag;
#[cfg(test)]
pub(crate) use self::picture::pictures_of;
pub(super) use self::picture::{Bounds, Lighting, Paint, Picture, Undrawn};
pub(super) use self::race::{CheckpointPassed, Lap, StartLap};
pub(super) use self::residents::Resident;
pub(super) use self::rides::Seated;
pub(super) use self::room::{InRoom, RoomBuilt, rebuild};
pub(super) use self::sites::{Cannon, InCannon, Loaded};
pub(super) use self::sky::Daylight;
pub(super) use self::speech::{Emote, Remark, Speech};
pub(super) use self::things::{Fixture, Ghost};
use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        avatar::plugin,
        camera::plugin,
        coins::plugin,
        fight::plugin,
        figure::plugin,
        interaction::plugin,
    ))
    .add_plugins((mover::plugin, neighbours::plugin, race::plugin, residents::plugin, room::plugin))
    .add_plugins((festival::plugin, fishing::plugin, monument::plugin, rides::plugin))
    .add_plugins((hall::plugin, riding::plugin, sites::plugin, sky::plugin, speech::plugin, things::plugin));
}

/// Depths. Scenery and things lie at 100 times their parallax.
pub(super) mod depth {
    pub const ANGLERS: f32 = 103.2;
    pub const PLATFORMS: f32 = 104.0;
    pub const COINS: f32 = 105.0;
    pub const MARKS: f32 = 105.2;
    pub const MONSTERS: f32 = 105.4;
    pub const SLIMES: f32 = 106.5;
    pub const AVATAR: f32 = 110.0;
    pub const HAZARDS: f32 = 111.0;
    pub const PARTICLES: f32 = 112.0;
    pub const CURTAINS: f32 = 300.0;
}

pub(super) fn place(at: Vec2, depth: f32) -> Vec3 {
    Vec3::new(at.x, -at.y, depth)
}

/// Undoes [`place`].
pub(super) fn spot(translation: Vec3) -> Vec2 {
    Vec2::new(translation.x, -translation.y)
}

/// How far to go towards a target this frame, so that it takes about `seconds` at any frame rate.
pub(super) fn approach(time: &Time, seconds: f32) -> f32 {
    1.0 - (-3.0 * time.delta_secs() / seconds).exp()
}
