//! What is drawn over the room while playing.

mod chat;
mod goals;
mod overhead;
mod status;
mod toasts;
mod veil;

pub(super) use self::toasts::Toast;
use super::ui::prelude::*;

/// From the window's edges.
const MARGIN: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    let is_on_show = in_state(Screen::Playing).and_then(in_state(Panel::Closed)).and_then(resource_exists::<Session>);
    app.configure_sets(DrawUi, UiSystems::Hud.run_if(is_on_show))
        .configure_sets(DrawUi, UiSystems::Room.run_if(in_state(Screen::Playing).and_then(in_state(Panel::Closed))))
        .add_plugins((chat::plugin, goals::plugin, overhead::plugin, status::plugin, toasts::plugin, veil::plugin));
}
