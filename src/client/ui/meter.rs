//! Bars that fill, and rows of pips.

use bevy_egui::egui::{Color32, Rect, Response, Sense, Ui, Widget, WidgetInfo, WidgetType, vec2};

use super::easel::{Easel, rect};
use super::kit::KitAccess;
use super::text::Text;
use crate::rules::catalog::Palette;

/// It takes all the width at hand.
pub(in crate::client) struct Meter {
    fraction: f32,
    fill: Color32,
    height: f32,
    /// A second, longer filling behind the first.
    ahead: Option<(f32, Color32)>,
    note: Option<Text>,
    /// A bare track of this colour, for dark panels.
    dark_track: Option<Color32>,
}

impl Meter {
    pub fn new(fraction: f32, fill: Color32, height: f32) -> Self {
        Self { fraction, fill, height, ahead: None, note: None, dark_track: None }
    }

    pub fn ahead(self, fraction: f32, fill: Color32) -> Self {
        Self { ahead: Some((fraction, fill)), ..self }
    }

    /// Written on the bar, just past its filling.
    pub fn note(self, note: Option<Text>) -> Self {
        Self { note, ..self }
    }

    pub fn on_dark(self, track: Color32) -> Self {
        Self { dark_track: Some(track), ..self }
    }

    /// Paints it as part of a picture.
    pub fn paint(self, easel: &Easel, area: Rect, p: &Palette<Color32>) {
        let (height, radius) = (area.height(), area.height() / 2.0);
        easel.fill(area, radius, self.dark_track.unwrap_or(p.track));
        let mut reach = area.left();
        for (fraction, fill) in self.ahead.into_iter().chain([(self.fraction, self.fill)]).filter(|(it, _)| *it > 0.0) {
            let filled = area.with_max_x(area.left() + (area.width() * fraction.min(1.0)).max(height));
            let gloss = rect(
                filled.left() + height * 0.4,
                filled.top() + height * 0.22,
                filled.width() - height * 0.8,
                height * 0.17,
            );
            easel.fill(filled, radius, fill);
            easel.fill(gloss, height, Color32::from_white_alpha(100));
            reach = reach.max(filled.right());
        }
        if self.dark_track.is_none() {
            easel.outline(area, radius, 1.5, p.ink);
        }
        if let Some(note) = self.note {
            let left = (reach + radius).min(area.right() - radius - easel.measure(&note).x);
            easel.text(left, area.center().y, note);
        }
    }
}

impl Widget for Meter {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = allocate(ui, self.height, self.fraction);
        if ui.is_rect_visible(response.rect) {
            self.paint(&Easel::new(ui), response.rect, &ui.palette());
        }
        response
    }
}

fn allocate(ui: &mut Ui, height: f32, fraction: f32) -> Response {
    let (_, response) = ui.allocate_exact_size(vec2(ui.available_width().max(height), height), Sense::hover());
    let percent = (100.0 * f64::from(fraction.clamp(0.0, 1.0))).floor();
    response.widget_info(|| WidgetInfo { value: Some(percent), ..WidgetInfo::new(WidgetType::ProgressIndicator) });
    response
}

/// A meter in whole steps.
pub(in crate::client) struct Pips {
    pub lit: u32,
    pub count: u32,
    pub height: f32,
    pub fill: Color32,
    pub track: Color32,
    pub stroke: Color32,
}

impl Widget for Pips {
    fn ui(self, ui: &mut Ui) -> Response {
        let response = allocate(ui, self.height, self.lit as f32 / self.count.max(1) as f32);
        let (easel, area) = (Easel::new(ui), response.rect);
        let pitch = (area.width() + 2.0) / self.count.max(1) as f32;
        for index in 0..self.count {
            let pip = rect(area.left() + pitch * index as f32, area.top(), (pitch - 2.0).max(1.0), self.height);
            easel.fill(pip, self.height / 3.0, if index < self.lit { self.fill } else { self.track });
            easel.outline(pip, self.height / 3.0, 1.5, self.stroke);
        }
        response
    }
}
