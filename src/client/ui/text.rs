//! Text that fits the room it is given, and fields to type it in.

use std::sync::Arc;

use bevy_egui::egui::text::{CCursor, CCursorRange, LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align, Color32, FontFamily, FontId, Galley, Rect, TextEdit, UiBuilder, pos2, vec2};

use super::canvas::{Canvas, Units};
use super::theme::bold_family;

/// Text that is too long shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.68;

#[derive(Clone, Copy)]
enum Face {
    Body,
    Bold,
    Code,
}

#[derive(Clone, Copy)]
pub(in crate::client) struct Pen {
    size: f32,
    color: Color32,
    face: Face,
    align: Align,
    width: f32,
    lines: usize,
    halo: Option<(f32, Color32)>,
}

pub(in crate::client) fn body(size: impl Units, color: Color32) -> Pen {
    Pen { size: size.units(), color, face: Face::Body, align: Align::Min, width: f32::INFINITY, lines: 1, halo: None }
}

pub(in crate::client) fn bold(size: impl Units, color: Color32) -> Pen {
    Pen { face: Face::Bold, ..body(size, color) }
}

impl Pen {
    /// In even columns, for a mod's error report.
    pub fn code(self) -> Self {
        Self { face: Face::Code, ..self }
    }

    pub fn center(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    /// Keeps to one line of this width.
    pub fn fit(self, width: impl Units) -> Self {
        self.wrap(width, 1)
    }

    /// Keeps to at most this many lines of this width.
    pub fn wrap(self, width: impl Units, lines: usize) -> Self {
        Self { width: width.units(), lines, ..self }
    }

    pub fn halo(self, width: impl Units, color: Color32) -> Self {
        Self { halo: Some((width.units(), color)), ..self }
    }
}

impl Canvas<'_, '_> {
    /// Few distinct sizes keep the glyph atlas small.
    fn font(&self, size: f32, face: Face) -> FontId {
        let points = (size * self.pass.mapping.scaling * 2.0).floor().max(2.0) / 2.0;
        FontId::new(
            points,
            match face {
                Face::Body => FontFamily::Proportional,
                Face::Bold => bold_family(),
                Face::Code => FontFamily::Monospace,
            },
        )
    }

    fn galley(&self, pen: Pen, text: &str) -> Arc<Galley> {
        let max_width = (pen.width * self.pass.mapping.scaling).max(1.0);
        let lay_out = |share: f32| {
            let mut job = LayoutJob::simple(
                text.to_owned(),
                self.font(pen.size * share, pen.face),
                Color32::PLACEHOLDER,
                max_width,
            );
            (job.halign, job.wrap) =
                (pen.align, TextWrapping { max_width, max_rows: pen.lines, ..TextWrapping::default() });
            self.pass.ui.painter().layout_job(job)
        };
        [1.0, 0.92, 0.84, 0.76]
            .into_iter()
            .map(lay_out)
            .find(|galley| !galley.elided)
            .unwrap_or_else(|| lay_out(SMALLEST))
    }

    pub fn measure(&self, pen: Pen, text: &str) -> egui::Vec2 {
        self.galley(pen, text).size() / self.pass.mapping.scaling
    }

    /// Writes `text` with its middle at height `y`, and returns its width.
    pub fn text(&self, x: impl Units, y: impl Units, pen: Pen, text: impl AsRef<str>) -> f32 {
        let (galley, scale, painter) =
            (self.galley(pen, text.as_ref()), self.pass.mapping.scaling, self.pass.ui.painter());
        let (at, width) = (
            self.pass.mapping * pos2(x.units(), y.units()) - vec2(0.0, galley.size().y / 2.0),
            galley.size().x / scale,
        );
        if let Some((halo, color)) = pen.halo {
            let copies = (6.0 + 2.0 * halo) as u32;
            for angle in (0..copies).map(|copy| std::f32::consts::TAU * copy as f32 / copies as f32) {
                painter.galley(at + egui::Vec2::angled(angle) * halo * scale, galley.clone(), color);
            }
        }
        painter.galley(at, galley, pen.color);
        width
    }

    /// A line to type in, which has the keyboard whenever it has the focus. Returns whether it does.
    pub fn field(&mut self, area: Rect, text: &mut String, hint: &str, limit: usize, is_secret: bool) -> bool {
        let (p, hit) = (self.palette(), self.list_stop(area, true));
        if hit.focused {
            self.ring(area, 12);
        }
        self.plate(area, 12, p.white, if hit.focused { p.ink } else { p.sand });
        let inside = area.shrink2(vec2(12.0, 4.0));
        if hit.focused {
            self.editor(inside, text, p.ink, limit, is_secret);
            self.select_on_arrival(text);
        } else {
            self.text(
                inside.left(),
                inside.center().y,
                body(17, p.ink).fit(inside.width()),
                if is_secret { "•".repeat(text.chars().count()) } else { text.clone() },
            );
        }
        if text.is_empty() {
            self.text(inside.left() + 3.0, inside.center().y, body(15, p.muted).fit(inside.width()), hint);
        }
        hit.focused
    }

    /// Typing into a field that has just got the focus replaces what it suggests.
    fn select_on_arrival(&mut self, text: &str) {
        let (id, context) = (self.editor_id(), self.pass.ui.ctx());
        if self.focus.editing.replace(id) != Some(id) {
            let mut state = TextEdit::load_state(context, id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
            state.store(context, id);
        }
    }

    fn editor_id(&self) -> egui::Id {
        self.pass.ids.0.with(("editor", self.pass.ids.1))
    }

    /// Bare, editable text that holds the keyboard for as long as it is drawn.
    pub fn editor(&mut self, area: Rect, text: &mut String, color: Color32, limit: usize, is_secret: bool) {
        let (id, font, area) = (self.editor_id(), self.font(17.0, Face::Body), self.pass.mapping * area);
        let edit = TextEdit::singleline(text).id(id).font(font).text_color(color).char_limit(limit).password(is_secret);
        let edit = edit.frame(egui::Frame::NONE).margin(0.0).vertical_align(Align::Center).cursor_at_end(true);
        let response = self.pass.ui.new_child(UiBuilder::new().max_rect(area)).put(area, edit);
        if !response.has_focus() {
            response.request_focus();
        }
        self.hold_keyboard();
    }

    /// Keeps the next frame's keys from the game.
    pub fn hold_keyboard(&mut self) {
        self.pass.is_typing = true;
    }
}
