//! `--screenshot`: waits for the picture to settle, saves it and exits.

use std::path::Path;

use bevy::render::gpu_readback::{Readback, ReadbackComplete};

use super::Failure;
use crate::client::Launch;
use crate::client::art::{Icons, Pictures};
use crate::client::canvas::{Mirror, PixelOrder};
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
        commands.run_system_cached(capture);
    }
}

fn capture(window: Single<&Window>, mut images: ResMut<Assets<Image>>, order: PixelOrder, mut commands: Commands) {
    let image = images.add(order.blank_image(window.physical_size()));
    commands.insert_resource(Mirror(image.clone()));
    commands.spawn(Readback::texture(image)).observe(save);
}

fn save(
    captured: On<ReadbackComplete>,
    (mirror, images, order): (Res<Mirror>, Res<Assets<Image>>, PixelOrder),
    (launch, failure): (Res<Launch>, Res<Failure>),
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    commands.entity(captured.entity).try_despawn();
    let write = |path: &Path| -> Result<(), Box<dyn std::error::Error>> {
        let size = images.get(&mirror.0).ok_or("its image has gone")?.size();
        // The card pads each row.
        let (rgba, stride) = (order.arranged(captured.data.clone()), captured.len() / size.y as usize);
        let pixel =
            |x: u32, y: u32| image::Rgb(std::array::from_fn(|at| rgba[y as usize * stride + 4 * x as usize + at]));
        Ok(image::RgbImage::from_fn(size.x, size.y, pixel).save(path)?)
    };
    exit.write(match launch.screenshot.as_deref().map(|path| (path, write(path))) {
        Some((path, Err(error))) => failure.note(format!("Cannot save the screenshot as {}: {error}", path.display())),
        _ => AppExit::Success,
    });
}
