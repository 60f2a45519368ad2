//! A closed panel fades out. Its systems have stopped by then, so what fades is the last frame that they drew.

use bevy_egui::egui::epaint::ClippedShape;

use super::{DrawUi, Root, UiSystems};
use crate::client::prelude::*;

const CLOSE_SECONDS: f64 = 0.12;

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
    drawn_at: f64,
    /// The shapes are of no use at any other.
    zoom: f32,
}

fn mark_start(root: Res<Root>, mut image: ResMut<Afterimage>) {
    let layer = root.0.layer_id();
    image.start = root.0.graphics_mut(|layers| layers.entry(layer).next_idx().0);
}

fn keep_or_fade(root: Res<Root>, mut image: ResMut<Afterimage>) {
    let (ui, layer) = (&root.0, root.0.layer_id());
    let (now, zoom) = (ui.input(|input| input.time), ui.zoom_factor());
    let drawn: Vec<_> =
        ui.graphics_mut(|layers| layers.entry(layer).all_entries().skip(image.start).cloned().collect());
    if !drawn.is_empty() {
        (image.shapes, image.drawn_at, image.zoom) = (drawn, now, zoom);
        return;
    }
    let opacity = 1.0 - (now - image.drawn_at) / CLOSE_SECONDS;
    if opacity <= 0.0 || zoom != image.zoom {
        return image.shapes.clear();
    }
    let mut painter = ui.painter().clone();
    painter.set_opacity(opacity as f32);
    for ClippedShape { clip_rect, shape } in &image.shapes {
        painter.with_clip_rect(*clip_rect).add(shape.clone());
    }
}
