//! An entry of a list or a cell of a grid, which can be the chosen one.

use bevy_egui::egui::{Color32, CursorIcon, PointerButton, Response, Sense, Ui, UiBuilder, WidgetInfo, WidgetType};

use super::easel::Easel;
use super::focus::{self, Role};
use super::kit::KitAccess;
use super::layout::Arrange;
use super::surface::Surface;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::client) enum RowKind {
    Plain,
    Complete,
    Locked,
    /// On a dark panel.
    Dark,
    /// Without an outline, for a dense list.
    Flat(Color32),
}

pub(in crate::client) struct Row {
    kind: RowKind,
    height: f32,
    is_marked: bool,
    is_draggable: bool,
    choice: Option<Choice>,
}

struct Choice {
    label: String,
    role: Role,
    takes_focus: bool,
}

pub(in crate::client) struct RowResponse {
    /// By a click, or by moving on to it.
    pub is_chosen: bool,
    /// With Enter or the gamepad, which also moves the focus to the panel's primary button.
    pub is_confirmed: bool,
    pub response: Response,
}

impl Row {
    /// At least `height` tall. What is added lies in a line.
    pub fn new(kind: RowKind, height: f32) -> Self {
        Self { kind, height, is_marked: false, is_draggable: false, choice: None }
    }

    /// For egui's drag and drop, through the row's response.
    pub fn draggable(self) -> Self {
        Self { is_draggable: true, ..self }
    }

    /// Makes it stand out as a chosen one does.
    pub fn marked(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }

    /// Lets the player choose it from a list. `label` is for screen readers.
    pub fn choice(self, label: impl Into<String>, is_chosen: bool) -> Self {
        let role = Role { is_start: is_chosen, is_reached_in_line_only: !is_chosen, is_primary: false };
        Self { choice: Some(Choice { label: label.into(), role, takes_focus: false }), ..self.marked(is_chosen) }
    }

    /// Like [`Self::choice`], in a grid, where its neighbours lie to the sides too.
    pub fn cell(self, label: impl Into<String>, is_chosen: bool) -> Self {
        self.choice(label, is_chosen).edit_choice(|choice| choice.role.is_reached_in_line_only = false)
    }

    /// For a list that is not what its panel is mainly about: the panel does not open on it.
    pub fn aside(self) -> Self {
        self.edit_choice(|choice| choice.role.is_start = false)
    }

    pub fn take_focus(self, takes_focus: bool) -> Self {
        self.edit_choice(|choice| choice.takes_focus = takes_focus)
    }

    fn edit_choice(mut self, edit: impl FnOnce(&mut Choice)) -> Self {
        if let Some(choice) = &mut self.choice {
            edit(choice);
        }
        self
    }

    pub fn show(self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) -> RowResponse {
        let (p, space) = (ui.palette(), ui.space());
        let (fill, stroke) = match (self.kind, self.is_marked) {
            (RowKind::Plain, true) => (p.white, p.ink),
            (RowKind::Plain, false) => (p.cream.lerp_to_gamma(p.white, 0.5), p.sand),
            (RowKind::Complete, is_marked) => (p.complete_row, if is_marked { p.ink } else { p.complete }),
            (RowKind::Locked, is_marked) => (p.locked_row, if is_marked { p.ink } else { p.sand }),
            (RowKind::Dark, true) => (p.night_selected, p.button),
            (RowKind::Dark, false) => (p.night_row, p.night_row),
            (RowKind::Flat(fill), is_marked) => (fill, if is_marked { p.bar } else { fill }),
        };
        let is_dense = matches!(self.kind, RowKind::Dark | RowKind::Flat(_));
        let (corner, padding) = if is_dense { (space.corner - 3.0, 3.0) } else { (space.corner, space.tight + 1.0) };
        let surface = Surface::outlined(ui, fill, stroke).rounded(corner).padding(padding + space.tight + 1.0, padding);
        let sense = if self.choice.is_some() { Sense::click() } else { Sense::hover() };
        let sense = if self.is_draggable { sense | Sense::drag() } else { sense };
        let row = ui.scope_builder(UiBuilder::new().sense(sense), |ui| {
            ui.spacing_mut().item_spacing.x = if is_dense { space.gap } else { space.inset };
            surface.show(ui, |ui| ui.line((self.height - surface.margins().y).max(0.0), add));
        });
        let (response, easel) = (row.response, Easel::new(ui));
        let area = response.rect;
        if self.is_marked && !is_dense {
            easel.ring(area, corner);
        }
        let Some(choice) = self.choice else { return RowResponse { is_chosen: false, is_confirmed: false, response } };
        response.widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, self.is_marked, &choice.label));
        let focused = focus::stop(ui, &response, choice.role);
        if focused.is_on && matches!(self.kind, RowKind::Flat(_)) {
            easel.outline(area, corner, 2, p.ink);
        }
        let is_confirmed = response.clicked() && !response.clicked_by(PointerButton::Primary);
        if is_confirmed {
            focus::move_to_primary(ui);
        } else if choice.takes_focus {
            focus::move_to(ui, response.id);
        }
        let is_chosen = response.clicked() || focused.has_arrived;
        RowResponse { is_chosen, is_confirmed, response: response.on_hover_cursor(CursorIcon::PointingHand) }
    }
}
