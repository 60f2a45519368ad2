//! What is drawn over the room while playing.

mod banner;
mod boosts;
mod chat;
mod dock;
mod dungeon;
mod festival;
mod fight;
mod fishing;
mod goals;
mod lap;
mod overhead;
mod report;
mod status;
mod tips;
mod toasts;
mod veil;

pub(super) use self::toasts::Toast;
use super::ui::prelude::*;

/// From the window's edges.
const MARGIN: f32 = 16.0;
/// Of the cards and toasts at the right.
const CARD_WIDTH: f32 = 282.0;
/// What the dock takes at the left, with all of its buttons.
const DOCK_WIDTH: f32 = 392.0;
const DOCK_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    let is_on_show = || in_state(Screen::Playing).and_then(in_state(Panel::CLOSED));
    app.configure_sets(DrawUi, UiSystems::Hud.run_if(is_on_show().and_then(resource_exists::<Session>)))
        .configure_sets(DrawUi, UiSystems::Room.run_if(is_on_show()))
        .add_plugins((chat::plugin, dock::plugin, fight::plugin, goals::plugin, lap::plugin, overhead::plugin))
        .add_plugins((banner::plugin, festival::plugin, fishing::plugin))
        .add_plugins((boosts::plugin, report::plugin, status::plugin, toasts::plugin, veil::plugin));
}

/// The window, less its margins.
fn inside(ui: &Ui) -> Rect {
    ui.viewport_rect().shrink(MARGIN)
}

/// A strip from `top` down, between the dock and the cards. A narrow window has it under the dock.
fn top_strip(ui: &Ui, top: f32, width: f32) -> Rect {
    let wide = inside(ui).with_max_x(inside(ui).right() - CARD_WIDTH - 12.0);
    let beside = wide.with_min_x(wide.left() + DOCK_WIDTH).with_min_y(top);
    let free = if beside.width() < width { wide.with_min_y(top + DOCK_HEIGHT) } else { beside };
    free.shrink2(vec2((free.width() - width).max(0.0) / 2.0, 0.0))
}
