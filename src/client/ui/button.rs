//! The honey button.

use bevy_egui::egui::{Color32, CursorIcon, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::easel::{Easel, rect};
use super::focus::{self, Role};
use super::kit::KitAccess;
use super::surface::Tooltip;
use super::text::Text;

/// The darker edge under the face, which a press pushes in.
const LIP: f32 = 4.0;

#[derive(Default)]
pub(in crate::client) struct Button<'a> {
    label: String,
    mark: Option<Mark<'a>>,
    /// A button with a mark alone shows its label as a tooltip.
    is_mark_only: bool,
    caption: Option<String>,
    refusal: Option<String>,
    face: Option<Color32>,
    width: Option<f32>,
    height: Option<f32>,
    role: Role,
    is_for_pointer_only: bool,
    is_triggered: bool,
}

#[derive(Clone, Copy)]
enum Mark<'a> {
    Sprite(&'a str),
    Arrow(Vec2),
    Cross,
}

pub(in crate::client) struct ButtonResponse {
    pub response: Response,
    /// Never true of a button that is disabled.
    pub is_pressed: bool,
    /// Whether it is enabled, and under the pointer or the focus.
    pub is_aimed_at: bool,
}

impl<'a> Button<'a> {
    /// It spans a column, and in a line takes the width that it needs.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn picture(sprite: &'a str, label: impl Into<String>, size: f32) -> Self {
        Self::marked(Mark::Sprite(sprite), label, Vec2::splat(size))
    }

    pub fn arrow(way: Vec2, label: impl Into<String>, size: Vec2) -> Self {
        Self::marked(Mark::Arrow(way), label, size)
    }

    pub fn close(ui: &Ui) -> Self {
        Self::marked(Mark::Cross, ui.words().get("close"), Vec2::splat(38.0))
            .face(ui.palette().close)
            .for_pointer_only()
    }

    fn marked(mark: Mark<'a>, label: impl Into<String>, size: Vec2) -> Self {
        Self { mark: Some(mark), is_mark_only: true, ..Self::new(label) }.width(size.x).height(size.y)
    }

    pub fn icon(self, sprite: &'a str) -> Self {
        Self { mark: Some(Mark::Sprite(sprite)), ..self }
    }

    /// A small line above the label.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// Disables it if there is a reason to, which then shows under the label. The first reason given stands.
    pub fn unless(self, refusal: Option<String>) -> Self {
        Self { refusal: self.refusal.or(refusal), ..self }
    }

    /// Disables it, where the reason is plain to see.
    pub fn enabled(self, is_enabled: bool) -> Self {
        self.unless((!is_enabled).then(String::new))
    }

    pub fn face(self, face: Color32) -> Self {
        Self { face: Some(face), ..self }
    }

    /// At least this wide, and no wider than its words need.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// At least this tall. A lower button has smaller letters.
    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Has the panel open with the focus on it.
    pub fn start(mut self, is_start: bool) -> Self {
        self.role.is_start = is_start;
        self
    }

    /// Confirming a choice in a list moves the focus to it.
    pub fn primary(mut self) -> Self {
        self.role.is_primary = true;
        self
    }

    /// The arrows pass it by, since it has a key of its own.
    pub fn for_pointer_only(self) -> Self {
        Self { is_for_pointer_only: true, ..self }
    }

    /// Presses it now if its own key has been pressed.
    pub fn triggered(self, is_triggered: bool) -> Self {
        Self { is_triggered, ..self }
    }

    /// Adds it, and returns whether it was pressed.
    pub fn pressed(self, ui: &mut Ui) -> bool {
        self.show(ui).is_pressed
    }

    pub fn show(self, ui: &mut Ui) -> ButtonResponse {
        let (p, space, is_enabled) = (ui.palette(), ui.space(), self.refusal.is_none());
        let (height, ink) = (self.height.unwrap_or(space.button), if is_enabled { p.ink } else { p.muted });
        let note = match &self.refusal {
            Some(why) => Some(Text::caption(why, p.warning)).filter(|_| !why.is_empty()),
            None => self.caption.as_ref().map(|caption| Text::caption(caption, p.ink)),
        };
        let label = match height - if note.is_some() { 6.0 } else { 0.0 } {
            ..38.0 => Text::body(&self.label, ink).bold(),
            ..50.0 => Text::strong(&self.label, ink),
            _ => Text::heading(&self.label, ink),
        };
        let mark_size = label.line_height(ui);
        let mark_width = if self.mark.is_some() { mark_size + 6.0 } else { 0.0 };
        let padding = if ui.layout().is_vertical() { space.gap } else { space.inset };
        let inside = ui.available_width() - 2.0 * padding;
        let label = label.center().wrap_at(inside - mark_width).lay_out(ui, 1.0);
        let note = note.map(|note| note.center().wrap_at(inside).lay_out(ui, 1.0));
        let note_size = note.as_ref().map_or(Vec2::ZERO, |note| note.size());
        let words = vec2((label.size().x + mark_width).max(note_size.x), label.size().y + note_size.y);
        let least_width = self.width.unwrap_or(if ui.layout().is_vertical() { ui.available_width() } else { 0.0 });
        let needed = if self.is_mark_only { Vec2::ZERO } else { words + vec2(2.0 * padding, LIP + space.tight) };

        let sense = if self.is_for_pointer_only { Sense::CLICK } else { Sense::click() };
        let (area, response) = ui.allocate_exact_size(needed.max(vec2(least_width, height)), sense);
        let is_focused = !self.is_for_pointer_only && focus::stop(ui, &response, self.role).is_on;
        response.widget_info(|| WidgetInfo {
            hint_text: self.refusal.clone().or_else(|| self.caption.clone()),
            ..WidgetInfo::labeled(WidgetType::Button, is_enabled, &self.label)
        });
        if ui.is_rect_visible(area) {
            let (easel, fill) = (Easel::new(ui), is_enabled.then(|| self.face.unwrap_or(p.button)));
            let face = paint_face(ui, &response, fill, is_focused);
            if let Some(mark) = self.mark.filter(|_| self.is_mark_only) {
                mark.paint(
                    &easel,
                    face.shrink(face.height() / 7.0),
                    if is_enabled { ink } else { ink.gamma_multiply(0.45) },
                );
            } else {
                // A caption leads up to the label, and a refusal answers it.
                let side = if is_enabled { 1.0 } else { -1.0 };
                let middle = face.center() + vec2(mark_width, side * note_size.y) / 2.0;
                if let Some(note) = note {
                    note.paint(ui.painter(), face.center() - vec2(0.0, side * (label.size().y / 2.0 - 1.0)));
                }
                label.paint(ui.painter(), middle);
                if let Some(mark) = self.mark {
                    let at = pos2(middle.x - label.size().x / 2.0 - mark_width + mark_size / 2.0, middle.y);
                    mark.paint(&easel, Rect::from_center_size(at, Vec2::splat(mark_size)), ink);
                }
            }
        }
        let is_tried = response.clicked() || self.is_triggered;
        if is_tried {
            ui.cue(if is_enabled { "click" } else { "refuse" });
        }
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        ButtonResponse {
            is_pressed: is_tried && is_enabled,
            is_aimed_at: is_enabled && (is_focused || response.hovered()),
            response: if matches!(self.mark, Some(Mark::Sprite(_))) && self.is_mark_only {
                response.tooltip(self.label)
            } else {
                response
            },
        }
    }
}

impl Mark<'_> {
    fn paint(self, easel: &Easel, area: Rect, ink: Color32) {
        match self {
            Self::Sprite(sprite) => easel.icon(sprite, area),
            Self::Arrow(way) => easel.chevron(area.center(), way, 0.3 * area.size().min_elem(), ink),
            Self::Cross => {
                let centre = area.center() + vec2(0.0, 1.0);
                for corner in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
                    easel.line(&[centre - corner, centre + corner], 3.6, ink);
                }
            }
        }
    }
}

/// Paints a blank button, disabled if it has no `fill`, and returns the face to put its label on.
pub(super) fn paint_face(ui: &Ui, response: &Response, fill: Option<Color32>, is_focused: bool) -> Rect {
    let (easel, p, area, corner) = (Easel::new(ui), ui.palette(), response.rect, ui.space().corner - 2.0);
    if is_focused {
        easel.fill(area.expand(4.0), corner + 4.0, p.white);
        easel.outline(area.expand(5.5), corner + 5.0, 3, p.bar);
    }
    let Some(fill) = fill else {
        easel.plate(area, corner, p.disabled, p.sand);
        return area;
    };
    let sink = if response.is_pointer_button_down_on() { LIP - 1.0 } else { 0.0 };
    let face = Rect::from_min_max(area.min + vec2(0.0, sink), area.max - vec2(0.0, LIP - sink));
    let glow = ui.animate_bool_with_time(response.id, response.hovered(), 0.08);
    let (lip, lit) = if fill == p.button {
        (p.button_lip, p.button_hover)
    } else {
        (fill.lerp_to_gamma(p.wood, 0.4), fill.lerp_to_gamma(p.white, 0.5))
    };
    easel.plate(area.with_min_y(face.top()), corner, lip, p.ink);
    easel.plate(face, corner, fill.lerp_to_gamma(lit, glow), p.ink);
    easel.fill(rect(face.left() + 9.0, face.top() + 4.5, face.width() - 18.0, 3), 2, Color32::from_white_alpha(120));
    face
}
