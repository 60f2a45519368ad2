//! The fanfare and fireworks for a completed town, over whichever room the player is in.

use crate::client::model::per_session;
use crate::client::prelude::*;
use crate::client::scene::{Face, Figure, View};
use crate::rules::civic::CivicNews;

const ROCKETS: u32 = 28;
const GAP_SECONDS: f32 = 0.45;
/// With reduced motion, only one rocket in so many goes off.
const CALMER: u32 = 4;
/// The highest and lowest that one bursts.
const SKY: (f32, f32) = (110.0, 330.0);
/// Steps of these shares of the width and the height never burst twice in one place.
const STRIDE: Vec2 = Vec2::new(0.618, 0.414);

pub(super) fn plugin(app: &mut App) {
    per_session::<Fireworks>(app).add_observer(light).add_systems(Update, go_off.in_set(ClientSystems::Animate));
}

#[derive(Resource, Default)]
struct Fireworks {
    rockets: u32,
    /// The seconds until the next.
    fuse: f32,
}

fn light(
    told: On<Told<reply::Civic>>,
    mut fireworks: ResMut<Fireworks>,
    mut slimes: Query<&mut Figure>,
    mut cues: MessageWriter<Cue>,
) {
    if let CivicNews::TownComplete { .. } = told.news {
        *fireworks = Fireworks { rockets: ROCKETS, fuse: GAP_SECONDS };
        slimes.iter_mut().for_each(|mut figure| figure.feel(Face::Joy, ROCKETS as f32 * GAP_SECONDS));
        cues.write(Cue("town_complete"));
    }
}

fn go_off(
    mut fireworks: ResMut<Fireworks>,
    (view, settings, time): (Res<View>, Res<Settings>, Res<Time>),
    mut commands: Commands,
) {
    let Some(left) = fireworks.rockets.checked_sub(1) else { return };
    fireworks.fuse -= time.delta_secs();
    if fireworks.fuse > 0.0 {
        return;
    }
    *fireworks = Fireworks { rockets: left, fuse: GAP_SECONDS };
    if !settings.reduced_motion || left.is_multiple_of(CALMER) {
        let (share, area) = ((STRIDE * left as f32).fract(), view.area.inflate(-120.0));
        let at = Vec2::new(area.min.x.lerp(area.max.x, share.x), SKY.0.lerp(SKY.1, share.y));
        commands.trigger(Burst::in_room("firework", at));
        commands.write_message(Cue("pop"));
    }
}
