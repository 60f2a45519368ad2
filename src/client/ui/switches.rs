//! A switch and a slider, each after its label.

use bevy_egui::egui::{CursorIcon, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::easel::Easel;
use super::focus::{self, Role};
use super::kit::KitAccess;
use super::layout::Arrange;
use super::meter::Meter;
use super::text::Text;
use crate::client::input::Nav;

const HEIGHT: f32 = 30.0;
const SWITCH_WIDTH: f32 = 56.0;
const SLIDER_STEPS: f32 = 20.0;

pub(in crate::client) struct Toggle {
    label: String,
    is_on: bool,
    is_bare: bool,
}

impl Toggle {
    /// It spans a column, and in a line takes the width that it needs.
    pub fn new(label: impl Into<String>, is_on: bool) -> Self {
        Self { label: label.into(), is_on, is_bare: false }
    }

    /// Leaves the label to screen readers.
    pub fn bare(self) -> Self {
        Self { is_bare: true, ..self }
    }

    /// Adds it, and returns whether it was flipped.
    pub fn flipped(self, ui: &mut Ui) -> bool {
        let (p, beside) = (ui.palette(), SWITCH_WIDTH + ui.space().gap);
        let label = Text::body(&self.label, p.ink).bold().wrap_at(ui.available_width() - beside);
        let label = (!self.is_bare).then(|| label.lay_out(ui, 1.0));
        let needed = label.as_ref().map_or(vec2(SWITCH_WIDTH, 0.0), |label| label.size() + vec2(beside, 0.0));
        let least = vec2(if ui.layout().is_vertical() { ui.available_width() } else { 0.0 }, HEIGHT);
        let (area, response) = ui.allocate_exact_size(needed.max(least), Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, self.is_on, &self.label));
        let switch = area.with_min_x(area.right() - SWITCH_WIDTH).shrink2(vec2(0.0, (area.height() - HEIGHT) / 2.0));
        let (easel, radius) = (Easel::new(ui), HEIGHT / 2.0);
        if let Some(label) = label {
            label.paint(ui.painter(), area.left_center());
        }
        if focus::stop(ui, &response, Role::default()).is_on {
            easel.ring(switch, radius);
        }
        easel.plate(switch, radius, if self.is_on { p.bar } else { p.track }, p.ink);
        if self.is_on {
            let at = switch.left_center() + vec2(16.0, 0.0);
            easel.line(&[at + vec2(-5.0, 0.0), at + vec2(-1.5, 4.0), at + vec2(5.0, -4.0)], 2.5, p.cream);
        }
        let along = ui.animate_bool_with_time(response.id, self.is_on, 0.1);
        easel.dot(switch.left_center() + vec2(radius + (SWITCH_WIDTH - HEIGHT) * along, 0.0), 11, p.cream, p.ink);
        let is_flipped = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
        if is_flipped {
            ui.cue("click");
        }
        is_flipped
    }
}

/// A value from 0 to 1, dragged or nudged sideways.
pub(in crate::client) struct Slider {
    pub label: String,
    pub value: f32,
}

impl Slider {
    /// Adds it, and returns the value, changed or not.
    pub fn show(self, ui: &mut Ui) -> f32 {
        let (p, width) = (ui.palette(), ui.available_width());
        ui.line(HEIGHT, |ui| {
            ui.column_of(0.28 * width, |ui| ui.add(Text::body(&self.label, p.ink).bold()));
            let (area, response) = ui.allocate_exact_size(vec2(0.54 * width, HEIGHT), Sense::click_and_drag());
            let (track, is_focused) = (area.shrink(8.0), focus::stop(ui, &response, Role::default()).is_on);
            let nudge = |nav| f32::from(is_focused && ui.take_nav(nav)) * 2.0 / SLIDER_STEPS;
            let value = match response.interact_pointer_pos() {
                Some(at) => (at.x - track.left()) / track.width(),
                None => self.value + nudge(Nav::Right) - nudge(Nav::Left),
            };
            let value = (value.clamp(0.0, 1.0) * SLIDER_STEPS).round() / SLIDER_STEPS;
            response.widget_info(|| WidgetInfo::slider(true, (100.0 * value).round().into(), &self.label));
            let (easel, knob) = (Easel::new(ui), pos2(track.left() + track.width() * value, track.center().y));
            Meter::new(value, p.bar, track.height()).paint(&easel, track, &p);
            easel.dot(knob, if is_focused { 14 } else { 11 }, if is_focused { p.button } else { p.cream }, p.ink);
            ui.line_end(|ui| ui.add(Text::body(ui.words().percent(f64::from(value), 0), p.title).bold()));
            value
        })
    }
}
