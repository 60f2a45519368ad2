//! The theme and the widget kit that the HUD and every panel are drawn with.

mod afterimage;
mod canvas;
mod focus;
mod frames;
mod lists;
mod text;
mod theme;
mod widgets;
mod words;

use bevy::ecs::schedule::ScheduleLabel;
use bevy_egui::egui;

use self::canvas::Pass;
use super::art::Icons;
use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use UiSystems::*;

    app.init_resource::<Icons>()
        .init_resource::<focus::Focus>()
        .configure_sets(DrawUi, (Room, Hud, Panel, Cover, Overlay, Finish).chain())
        .add_systems(DrawUi, focus::navigate.in_set(Finish))
        .add_plugins(afterimage::plugin);
}

/// Runs once a frame, inside egui's pass.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct DrawUi;

/// From back to front.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum UiSystems {
    /// What hangs in the room: tags, bubbles and numbers.
    Room,
    Hud,
    Panel,
    /// What covers a panel, but not a toast.
    Cover,
    Overlay,
    /// Keys that nothing drawn has taken.
    Finish,
}

/// Draws the whole UI into a pass that has begun on `context`.
pub(crate) fn draw_with(context: &egui::Context, world: &mut World) {
    if !theme::keep_applied(context, world) {
        return;
    }
    world.resource_mut::<Icons>().collect(context);
    let pass = Pass::new(context, world.resource::<ActiveContent>());
    world.insert_resource(pass);
    world.run_schedule(DrawUi);
    let is_typing = world.remove_resource::<Pass>().is_some_and(|pass| pass.is_typing);
    world.resource_mut::<Controls>().typing = is_typing;
}

/// What whoever draws UI needs.
pub(super) mod prelude {
    pub(in crate::client) use bevy_egui::egui::{Color32, Rect, pos2, vec2};

    pub(in crate::client) use super::canvas::{Canvas, color, rect};
    pub(in crate::client) use super::text::{body, bold};
    pub(in crate::client) use super::widgets::{Button, Row};
    pub(in crate::client) use super::{DrawUi, UiSystems};
    pub(in crate::client) use crate::client::prelude::*;
    pub(in crate::client) use crate::rules::numbers::{duration, grouped, short};
}
