//! A closed panel fades out. Its systems have stopped by then, so what fades is the last frame that they drew.

use bevy_egui::egui::epaint::ClippedShape;

use super::canvas::Pass;
use super::{DrawUi, UiSystems};
use crate::client::prelude::*;

const CLOSE_SECONDS: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Afterimage>().add_systems(
        DrawUi,
        (
            mark_start.after(UiSystems::Hud).before(UiSystems::Panel),
            keep_or_fade.after(UiSystems::Panel).before(UiSystems::Cover),
        ),
    );
}

#[derive(Resource, Default)]
struct Afterimage {
    /// How many shapes lie under the panel in this frame.
    start: usize,
    shapes: Vec<ClippedShape>,
    opacity: f32,
}

fn mark_start(pass: Res<Pass>, mut image: ResMut<Afterimage>) {
    image.start = pass.ui.ctx().graphics_mut(|layers| layers.entry(pass.ui.layer_id()).next_idx().0);
}

fn keep_or_fade(pass: Res<Pass>, mut image: ResMut<Afterimage>, time: Res<Time<Real>>) {
    let drawn: Vec<_> = pass
        .ui
        .ctx()
        .graphics_mut(|layers| layers.entry(pass.ui.layer_id()).all_entries().skip(image.start).cloned().collect());
    if !drawn.is_empty() {
        (image.shapes, image.opacity) = (drawn, 1.0);
        return;
    }
    image.opacity -= time.delta_secs() / CLOSE_SECONDS;
    if image.opacity <= 0.0 {
        return image.shapes.clear();
    }
    let mut painter = pass.ui.painter().clone();
    painter.set_opacity(image.opacity);
    for ClippedShape { clip_rect, shape } in &image.shapes {
        painter.with_clip_rect(*clip_rect).add(shape.clone());
    }
}
