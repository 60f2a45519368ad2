//! What widgets lie on: cards, insets, dark plates and tooltips.

use bevy_egui::egui::{Align, Color32, Frame, Layout, Margin, Response, Shadow, Stroke, Ui, UiBuilder, Vec2};

use super::kit::KitAccess;
use super::text::Text;

#[derive(Clone, Copy)]
pub(in crate::client) struct Surface(Frame);

impl Surface {
    pub fn plain(ui: &Ui, fill: Color32) -> Self {
        let space = ui.space();
        Self(Frame::new().fill(fill).corner_radius(space.corner).inner_margin(space.inset))
    }

    pub fn outlined(ui: &Ui, fill: Color32, stroke: Color32) -> Self {
        Self(Self::plain(ui, fill).0.stroke(Stroke::new(2.0, stroke))).padding(ui.space().inset, ui.space().inset)
    }

    /// Floats over the room.
    pub fn card(ui: &Ui) -> Self {
        let p = ui.palette();
        Self::outlined(ui, p.cream, p.ink).floating(ui)
    }

    /// A quieter part of a panel.
    pub fn inset(ui: &Ui) -> Self {
        Self::outlined(ui, ui.palette().parchment, ui.palette().sand)
    }

    /// The see-through dark plate of chat and hints.
    pub fn dusk(ui: &Ui) -> Self {
        Self::plain(ui, ui.palette().night.gamma_multiply(0.88))
    }

    /// Casts a shadow.
    pub fn floating(self, ui: &Ui) -> Self {
        Self(self.0.shadow(Shadow {
            offset: [0, 4],
            blur: 10,
            spread: 0,
            color: ui.palette().night.gamma_multiply(0.34),
        }))
    }

    /// From the outer edge to what lies on it.
    pub fn padding(self, x: f32, y: f32) -> Self {
        let inside = |padding: f32| (padding - self.0.stroke.width).max(0.0) as i8;
        Self(self.0.inner_margin(Margin::symmetric(inside(x), inside(y))))
    }

    pub fn rounded(self, radius: f32) -> Self {
        Self(self.0.corner_radius(radius))
    }

    /// The room that its edges take.
    pub fn margins(&self) -> Vec2 {
        self.0.total_margin().sum()
    }

    /// Just large enough for what is added, which is laid out as its surroundings are.
    pub fn hug<R>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
        self.0.show(ui, add).inner
    }

    /// Just large enough for things side by side, on a line of this outer height.
    pub fn pill<R>(self, ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
        let size = Vec2::new(ui.available_width().max(0.0), height);
        let layout = if ui.layout().prefer_right_to_left() { Layout::right_to_left } else { Layout::left_to_right };
        ui.allocate_ui_with_layout(size, layout(Align::Center), |ui| self.hug(ui, add)).inner
    }

    /// Across the whole width, and as tall as what is added.
    pub fn show<R>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
        let across = ui.scope_builder(UiBuilder::new().layout(Layout::top_down(Align::Min)), |ui| {
            self.hug(ui, |ui| {
                ui.set_min_width(ui.available_width());
                add(ui)
            })
        });
        across.inner
    }

    /// Over all the room that is left.
    pub fn fill<R>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
        self.show(ui, |ui| {
            ui.set_min_height(ui.available_height());
            add(ui)
        })
    }
}

pub(in crate::client) trait Tooltip {
    fn tooltip(self, text: impl Into<String>) -> Self;
}

impl Tooltip for Response {
    fn tooltip(self, text: impl Into<String>) -> Self {
        self.on_hover_ui(|ui| {
            // A tooltip starts out as narrow as the last one was.
            ui.set_max_width(ui.spacing().tooltip_width);
            ui.add(Text::small(text, ui.palette().cream));
        })
    }
}
