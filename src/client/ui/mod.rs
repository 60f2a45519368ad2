//! The themed widget kit that the HUD and every panel are built from, and the schedule that draws them.

mod afterimage;
mod button;
mod dialog;
mod easel;
mod field;
mod focus;
mod hints;
mod icon;
mod kit;
mod layout;
mod meter;
mod row;
mod scale;
mod scroll;
mod standings;
mod stuff;
mod surface;
mod switches;
mod system_fonts;
mod tabs;
#[cfg(test)]
pub(super) mod testing;
mod text;
mod theme;

use std::panic::Location;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Context, Id, LayerId, Ui, UiBuilder};

use self::kit::{Kit, KitAccess};
use super::art::Icons;
use super::prelude::*;

/// A stall counts for no more than this, so that nothing comes and goes unseen.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    use UiSystems::*;

    app.init_resource::<Icons>()
        .configure_sets(DrawUi, (Room, Hud, Panel, Cover, Overlay, Finish).chain())
        .add_systems(DrawUi, (|mut gui: Gui| gui.show(|ui| focus::navigate(ui))).in_set(Finish))
        .add_plugins((afterimage::plugin, system_fonts::plugin));
}

/// Runs inside egui's pass. That is once a frame, and again when something has to be measured before it is placed.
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

/// The whole window. Present only while [`DrawUi`] runs.
#[derive(Resource)]
struct Root(Ui);

/// How a system of [`DrawUi`] gets a [`Ui`] to draw in.
#[derive(SystemParam)]
pub(super) struct Gui<'w> {
    root: ResMut<'w, Root>,
    pub controls: ResMut<'w, Controls>,
}

impl Gui<'_> {
    /// Draws over the whole window. The widgets take the presses that are meant for them, and leave the rest.
    #[track_caller]
    pub fn show<R>(&mut self, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let builder = UiBuilder::new().id(Id::new(Location::caller())).max_rect(self.root.0.max_rect());
        let mut ui = self.root.0.new_child(builder);
        ui.controls(|lent| std::mem::swap(lent, &mut self.controls));
        let result = draw(&mut ui);
        ui.controls(|lent| std::mem::swap(lent, &mut self.controls));
        result
    }

    pub fn copy(&self, text: String) {
        self.root.0.copy_text(text);
    }

    /// The seconds since the last frame, or none in a pass that is run again.
    pub fn delta_seconds(&self) -> f32 {
        let is_first = self.root.0.current_pass_index() == 0;
        if is_first { self.root.0.input(|input| input.unstable_dt).min(LONGEST_FRAME_SECONDS) } else { 0.0 }
    }
}

/// Sets what egui reads only as a pass begins: fonts, style and scale.
pub(crate) fn prepare_for(context: &Context, world: &mut World) {
    theme::keep_applied(context, world);
    system_fonts::keep_up(context, world);
    scale::fit_window(context, world);
    world.resource::<Icons>().collect(context);
}

/// Draws the whole UI into a pass that has begun on `context`.
pub(crate) fn draw_with(context: &Context, world: &mut World) {
    let was_typing = std::mem::take(&mut world.resource_mut::<Controls>().typing);
    focus::silence_egui_keys(context, was_typing);
    Kit::new(world.resource(), world.resource(), world.resource(), world.resource()).install(context);
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    world.insert_resource(Root(Ui::new(context.clone(), Id::new("game"), builder)));
    world.run_schedule(DrawUi);
    world.remove_resource::<Root>();
    world.write_message_batch(kit::take_cues(context));
}

/// What whoever draws UI needs.
pub(super) mod prelude {
    pub(in crate::client) use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui, pos2, vec2};

    pub(in crate::client) use super::button::Button;
    pub(in crate::client) use super::dialog::{Dialog, Modal};
    pub(in crate::client) use super::easel::{Easel, rect};
    pub(in crate::client) use super::field::Field;
    pub(in crate::client) use super::hints::{Hint, Hints, KeyCap};
    pub(in crate::client) use super::icon::{Amount, Icon, Purse};
    pub(in crate::client) use super::kit::{KitAccess, color};
    pub(in crate::client) use super::layout::{Arrange, Width};
    pub(in crate::client) use super::meter::{Meter, Pips};
    pub(in crate::client) use super::row::{Row, RowKind};
    pub(in crate::client) use super::scroll::Scroll;
    pub(in crate::client) use super::standings::Standings;
    pub(in crate::client) use super::stuff::{show_count, show_gifts, show_needs, show_progress};
    pub(in crate::client) use super::surface::{Surface, Tooltip};
    pub(in crate::client) use super::switches::{Slider, Toggle};
    pub(in crate::client) use super::tabs::{Pager, Tabs};
    pub(in crate::client) use super::text::{Leader, Text};
    pub(in crate::client) use super::{DrawUi, Gui, UiSystems};
    pub(in crate::client) use crate::client::prelude::*;
    pub(in crate::client) use crate::content::Words;
    pub(in crate::client) use crate::rules::catalog::Catalog;
}
