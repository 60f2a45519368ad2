//! Text in the theme's sizes. It wraps to the width at hand, and is never shrunk or cut.
//!
//! All of it is made plain here, since names and lines may come from a player, a mod or a server.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Color32, Context, FontFamily, FontId, Galley, Painter, Pos2, Rect, Response, Sense, TextFormat, Ui, Vec2,
    Widget, WidgetInfo, WidgetType, pos2, vec2,
};

use super::easel::Units;
use super::kit::KitAccess;
use super::layout::Arrange;
use super::system_fonts::note_letters;
use super::theme::bold_family;
use crate::rules::catalog::TypeSizes;
use crate::rules::text::plain_lines;

/// From one line to the next, as a multiple of the size.
const LEADING: f32 = 1.25;

#[derive(Clone, Copy)]
enum Size {
    Token(fn(&TypeSizes) -> f32),
    Exact(f32),
}

#[derive(Clone, Copy)]
enum Face {
    Regular,
    Bold,
    Code,
}

#[derive(Clone)]
pub(in crate::client) struct Text {
    text: String,
    size: Size,
    color: Color32,
    face: Face,
    align: Align,
    max_width: f32,
    is_unbroken: bool,
    halo: Option<(f32, Color32)>,
    typed: Option<usize>,
}

macro_rules! in_token_sizes {
    ($($token:ident: $face:ident),*) => {$(
        pub fn $token(text: impl Into<String>, color: Color32) -> Self {
            Self::new(text, Size::Token(|sizes| sizes.$token), Face::$face, color)
        }
    )*};
}

impl Text {
    in_token_sizes!(caption: Regular, small: Regular, body: Regular, strong: Bold, heading: Bold, figure: Bold, title: Bold);

    /// Bold lettering that is part of a picture, and so takes its size from that.
    pub fn lettering(size: impl Units, text: impl Into<String>, color: Color32) -> Self {
        Self::new(text, Size::Exact(size.units()), Face::Bold, color)
    }

    fn new(text: impl Into<String>, size: Size, face: Face, color: Color32) -> Self {
        let text = plain_lines(&text.into());
        let (align, max_width) = (Align::Min, f32::INFINITY);
        Self { text, size, color, face, align, max_width, is_unbroken: false, halo: None, typed: None }
    }

    pub fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub fn regular(self) -> Self {
        Self { face: Face::Regular, ..self }
    }

    /// In even columns, for a mod's error report.
    pub fn code(self) -> Self {
        Self { face: Face::Code, ..self }
    }

    /// For text with no words in it, such as an invitation: each line is filled to its end.
    pub fn unbroken(self) -> Self {
        Self { is_unbroken: true, ..self }
    }

    pub fn center(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub fn wrap_at(self, width: impl Units) -> Self {
        Self { max_width: self.max_width.min(width.units()), ..self }
    }

    pub fn halo(self, width: impl Units, color: Color32) -> Self {
        Self { halo: Some((width.units(), color)), ..self }
    }

    /// Shows only so many letters, each where it will be when the rest have come.
    pub fn typed(self, letters: Option<usize>) -> Self {
        Self { typed: letters, ..self }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub(super) fn line_height(&self, context: &Context) -> f32 {
        (self.font(context, 1.0).size * LEADING).round()
    }

    pub(super) fn font(&self, context: &Context, scale: f32) -> FontId {
        let size = match self.size {
            Size::Token(pick) => pick(&context.content().theme.text),
            Size::Exact(size) => size,
        };
        let family = match self.face {
            Face::Regular => FontFamily::Proportional,
            Face::Bold => bold_family(),
            Face::Code => FontFamily::Monospace,
        };
        // Few distinct sizes keep the glyph atlas small.
        FontId::new((size * scale * 2.0).round().max(2.0) / 2.0, family)
    }

    pub(super) fn lay_out(&self, context: &Context, scale: f32) -> LaidOut {
        note_letters(context, &self.text);
        let font = self.font(context, scale);
        let line_height = (font.size * LEADING).round();
        let format =
            TextFormat { line_height: Some(line_height), ..TextFormat::simple(font.clone(), Color32::PLACEHOLDER) };
        let end = self.typed.and_then(|letters| self.text.char_indices().nth(letters)).map(|(end, _)| end);
        let (shown, to_come) = self.text.split_at(end.unwrap_or(self.text.len()));
        let mut job = LayoutJob::single_section(shown.to_owned(), format.clone());
        if !to_come.is_empty() {
            job.append(to_come, 0.0, TextFormat { color: Color32::TRANSPARENT, ..format });
        }
        (job.halign, job.wrap.max_width) = (self.align, (self.max_width * scale).max(1.0));
        job.wrap.break_anywhere = self.is_unbroken;
        let (galley, natural_height) = context.fonts_mut(|fonts| (fonts.layout_job(job), fonts.row_height(&font)));
        LaidOut {
            galley,
            // egui takes what a line loses in height from below it alone.
            lift: (natural_height - line_height) / 2.0,
            color: self.color,
            halo: self.halo.map(|(width, color)| (width * scale, color)),
        }
    }
}

pub(super) struct LaidOut {
    galley: Arc<Galley>,
    lift: f32,
    color: Color32,
    halo: Option<(f32, Color32)>,
}

impl LaidOut {
    pub fn size(&self) -> Vec2 {
        self.galley.size()
    }

    /// Paints it with the middle of its left side, middle or right side at `anchor`, as it is aligned.
    pub fn paint(&self, painter: &Painter, anchor: Pos2) {
        let at = anchor - vec2(0.0, self.size().y / 2.0 + self.lift);
        if let Some((width, color)) = self.halo {
            let copies = (6.0 + 2.0 * width) as u32;
            for angle in (0..copies).map(|copy| TAU * copy as f32 / copies as f32) {
                painter.galley(at + Vec2::angled(angle) * width, self.galley.clone(), color);
            }
        }
        painter.galley(at, self.galley.clone(), self.color);
    }
}

impl Widget for Text {
    fn ui(self, ui: &mut Ui) -> Response {
        let text = self.wrap_at(ui.available_width());
        let laid_out = text.lay_out(ui, 1.0);
        let spans = text.align != Align::Min && ui.layout().is_vertical();
        let size = laid_out.size().max(vec2(if spans { ui.available_width() } else { 0.0 }, 0.0));
        let (area, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &text.text));
        if ui.is_rect_visible(area) {
            laid_out.paint(ui.painter(), area.lerp_inside(vec2(text.align.to_factor(), 0.5)));
        }
        response
    }
}

/// A label, a dotted line and a value, for dark panels.
pub(in crate::client) struct Leader {
    label: String,
    value: String,
    color: Color32,
}

impl Leader {
    pub fn new(label: impl Into<String>, value: impl Into<String>, color: Color32) -> Self {
        Self { label: label.into(), value: value.into(), color }
    }
}

impl Widget for Leader {
    fn ui(self, ui: &mut Ui) -> Response {
        let (p, gap) = (ui.palette(), ui.space().gap);
        let value = Text::body(self.value, self.color).bold();
        let (label, value) = ui.line(value.line_height(ui), |ui| {
            ui.line_end(|ui| {
                let value = ui.add(value);
                (ui.column(|ui| ui.add(Text::body(self.label, p.night_muted))), value)
            })
        });
        let end = pos2(value.rect.left() - gap, value.rect.center().y + 5.0);
        for dot in 0..((end.x - label.rect.right() - gap) / 7.0) as u32 {
            let dot = Rect::from_center_size(end - vec2(7.0 * dot as f32, 0.0), Vec2::splat(2.0));
            ui.painter().rect_filled(dot, 0, p.level_none);
        }
        label | value
    }
}
