//! How large the UI is: as the player asks, so long as what is on show still fits the window.

use bevy::window::PrimaryWindow;
use bevy_egui::egui::{self, Context, Rect, vec2};
use bevy_egui::input::EguiContextPointerPosition;

use crate::client::prelude::*;
use crate::client::session::Trouble;

/// The room that a panel can count on.
pub(super) const PANEL_ROOM: egui::Vec2 = vec2(1280.0, 720.0);
/// The room that the HUD can count on.
const HUD_ROOM: egui::Vec2 = vec2(880.0, 470.0);
/// In a large window, the share of it that a panel's room takes at a scale of 1.
const USUAL_SHARE: f32 = 0.8;

/// A panel's room, in the middle of the window.
pub(super) fn panel_area(context: &Context) -> Rect {
    Rect::from_center_size(context.viewport_rect().center(), PANEL_ROOM)
}

pub(super) fn fit_window(context: &Context, world: &mut World) {
    let Ok(window) = world.query_filtered::<&Window, With<PrimaryWindow>>().single(world) else { return };
    let window = vec2(window.width(), window.height());
    let shown = (**world.resource::<State<Screen>>(), **world.resource::<State<Panel>>());
    let is_hud = shown == (Screen::Playing, Panel::CLOSED) && !world.contains_resource::<Trouble>();
    let fit = (window / PANEL_ROOM).min_elem();
    let wanted = fit.min(1.0).max(USUAL_SHARE * fit) * world.resource::<Settings>().ui_scale;
    let zoom = wanted.min(if is_hud { (window / HUD_ROOM).min_elem() } else { fit }).max(0.1);
    let growth = zoom / context.zoom_factor();
    if growth != 1.0 {
        context.set_zoom_factor(zoom);
        // bevy_egui converts the pointer's place only when it moves, so a click without a move would land elsewhere.
        for mut pointer in world.query::<&mut EguiContextPointerPosition>().iter_mut(world) {
            pointer.position = pointer.position / growth;
        }
    }
}
