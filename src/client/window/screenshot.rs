//! `--screenshot`: waits for the picture to settle, saves it and exits.

use std::path::Path;

use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::Failure;
use crate::client::Launch;
use crate::client::art::{Icons, Pictures};
use crate::client::prelude::*;
use crate::client::session::Trouble;

/// How long everything must have been loaded, so that fades have finished.
const SETTLE_SECONDS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Launch>().screenshot.is_some() {
        let has_arrived = in_state(Screen::Playing).or_else(|launch: Res<Launch>| launch.destination.is_none());
        app.add_systems(Update, give_up).add_systems(Last, take.run_if(has_arrived));
    }
}

/// With nobody at the window to read it, trouble ends the program.
fn give_up(trouble: If<Res<Trouble>>, failure: Res<Failure>, mut exit: MessageWriter<AppExit>) {
    exit.write(failure.note(trouble.message.clone()));
}

fn take(pictures: Res<Pictures>, icons: Res<Icons>, time: Res<Time>, mut settled: Local<f32>, mut commands: Commands) {
    if *settled >= SETTLE_SECONDS {
        return;
    }
    *settled = if pictures.is_busy() || icons.is_busy() { 0.0 } else { *settled + time.delta_secs().min(0.1) };
    if *settled >= SETTLE_SECONDS {
        commands.spawn(Screenshot::primary_window()).observe(save);
    }
}

fn save(
    captured: On<ScreenshotCaptured>,
    launch: Res<Launch>,
    failure: Res<Failure>,
    mut exit: MessageWriter<AppExit>,
) {
    let write = |path: &Path| -> Result<(), Box<dyn std::error::Error>> {
        Ok(captured.image.clone().try_into_dynamic()?.to_rgb8().save(path)?)
    };
    exit.write(match launch.screenshot.as_deref().map(|path| (path, write(path))) {
        Some((path, Err(error))) => failure.note(format!("Cannot save the screenshot as {}: {error}", path.display())),
        _ => AppExit::Success,
    });
}
