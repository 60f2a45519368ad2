//! Logs how fast the client runs, for `RUST_LOG=slimeforge=debug`.

use std::time::{Duration, Instant};

use bevy::log::{Level, tracing};

use crate::client::Launch;
use crate::client::art::Pictures;
use crate::client::prelude::*;
use crate::client::scene::Avatar;

const REPORT_EVERY: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let launched = app.world().resource::<Launch>().began;
    if tracing::enabled!(Level::DEBUG) {
        app.insert_resource(Stopwatch {
            launched: Some(launched),
            since: launched,
            frame_began: launched,
            work: Vec::new(),
        })
        .add_systems(First, |mut watch: ResMut<Stopwatch>| watch.frame_began = Instant::now())
        .add_systems(
            PostUpdate,
            note_frame.before(TransformSystems::Propagate).before(bevy_egui::EguiPostUpdateSet::EndPass),
        )
        .add_systems(Last, note_playable.run_if(any_with_component::<Avatar>));
    }
}

#[derive(Resource)]
struct Stopwatch {
    /// None once the game has been playable.
    launched: Option<Instant>,
    since: Instant,
    frame_began: Instant,
    /// From the start of each frame to the end of `Update`: input, messages, movement, the scene and effects.
    work: Vec<Duration>,
}

fn note_frame(watch: ResMut<Stopwatch>) {
    let Stopwatch { since, frame_began, work, .. } = watch.into_inner();
    work.push(frame_began.elapsed());
    if since.elapsed() >= REPORT_EVERY {
        work.sort();
        let rate = work.len() as f32 / since.elapsed().as_secs_f32();
        debug!("{rate:.1} frames a second, with a median {:.2?} of game logic", work[work.len() / 2]);
        (*since, *work) = (Instant::now(), Vec::new());
    }
}

fn note_playable(mut watch: ResMut<Stopwatch>, pictures: Res<Pictures>) {
    if let Some(launched) = watch.launched.take_if(|_| !pictures.is_busy()) {
        debug!("Playable, with the room drawn, after {:.2?}", launched.elapsed());
    }
}
