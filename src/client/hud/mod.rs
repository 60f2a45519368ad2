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
