//! The wooden frame around a panel, and the key hints under it.

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::{Align, Color32, Rect, vec2};

use super::canvas::{Canvas, DESIGN, rect};
use super::text::{body, bold};
use crate::client::input::Nav;

const OPEN_SECONDS: f32 = 0.18;

/// Keys, and what they do.
pub(in crate::client) type Hint<'a> = (Vec<String>, &'a str);

impl Canvas<'_, '_> {
    /// Begins a panel that takes the mouse and the keys from everything under it. Returns how far it has opened.
    pub fn begin_modal(&mut self, name: &str, scrim: f32) -> f32 {
        self.begin_screen(name);
        self.claim_focus();
        let opened = (self.seconds_open() / OPEN_SECONDS).min(1.0);
        self.fade(0.3 + opened);
        self.fill(self.window(), 0, self.palette().night.gamma_multiply(scrim));
        self.block(self.window());
        opened
    }

    /// Begins a framed panel whose cream inside is `area`, with a title plate between two `emblem`s.
    pub fn begin_panel(&mut self, title: &str, emblem: &str, area: Rect) {
        let (p, opened) = (self.palette(), self.begin_modal(title, 0.6));
        if !self.settings.reduced_motion {
            self.pass.mapping.translation.y +=
                26.0 * self.pass.mapping.scaling * (1.0 - EaseFunction::BackOut.sample_clamped(opened));
        }
        self.wooden_frame(area, 12.0, p.cream);
        let pen = bold(27, p.cream).center().fit(area.width() - 190.0);
        let plate =
            Rect::from_center_size(area.center_top() - vec2(0.0, 13.0), vec2(self.measure(pen, title).x + 104.0, 54.0));
        self.plate(plate.translate(vec2(0.0, 4.0)), 18, p.title.lerp_to_gamma(p.night, 0.5), p.ink);
        self.plate(plate, 18, p.title, p.ink);
        self.fill(
            rect(plate.left() + 14.0, plate.top() + 5.0, plate.width() - 28.0, 3.5),
            2,
            Color32::from_white_alpha(60),
        );
        self.text(plate.center().x, plate.center().y + 1.0, pen, title);
        for x in [plate.left() + 16.0, plate.right() - 40.0] {
            self.icon(emblem, rect(x, plate.center().y - 11.0, 24, 24));
        }
        self.close_button(Rect::from_center_size(area.right_top() + vec2(2.0, -6.0), vec2(38.0, 38.0)));
    }

    pub fn wooden_frame(&self, area: Rect, thickness: f32, fill: Color32) {
        let (p, outer) = (self.palette(), area.expand(thickness));
        // Only what will show is painted, since a software renderer pays for every layer.
        self.shadow(outer.with_min_y(outer.bottom() - 60.0), 26, 12.0);
        self.outline(outer, 26, thickness + 6.0, p.wood);
        self.outline(outer.shrink(thickness * 0.4), 22, 2, p.wood.lerp_to_gamma(p.button, 0.4));
        self.outline(outer, 26, 3, p.ink);
        self.plate(area, 26.0 - thickness * 0.8, fill, p.ink);
    }

    /// Clicking it is the same as pressing Esc.
    pub fn close_button(&mut self, area: Rect) {
        let (p, hit) = (self.palette(), self.hit(area));
        let centre = self.button_face(area, hit, p.close, true).center() + vec2(0.0, 1.0);
        for corner in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
            self.line(&[centre - corner, centre + corner], 3.6, p.ink);
        }
        if hit.clicked {
            self.controls.press(Nav::Cancel);
        }
    }

    pub fn nav_hint<'a>(&self, navs: &[Nav], does: &'a str) -> Hint<'a> {
        (navs.iter().map(|nav| self.controls.nav_hint(*nav).to_owned()).collect(), does)
    }

    /// The hints under a panel: moving, whatever `more` adds, and closing.
    pub fn panel_hints(&mut self, more: &[Hint]) {
        let hints =
            [&[self.nav_hint(&[Nav::Up, Nav::Down], "Select")], more, &[self.nav_hint(&[Nav::Cancel], "Close")]]
                .concat();
        self.hints(DESIGN.x / 2.0, DESIGN.y - 29.0, Align::Center, &hints);
    }

    /// The usual hints of a panel with tabs, or without.
    pub fn usual_hints(&mut self, tabs: Option<&str>) {
        let tabs = tabs.map(|label| self.nav_hint(&[Nav::NextTab], label));
        self.panel_hints(&tabs.into_iter().chain([self.nav_hint(&[Nav::Confirm], "Choose")]).collect::<Vec<_>>());
    }

    pub fn hints(&mut self, x: f32, y: f32, align: Align, hints: &[Hint]) {
        let pen = body(14, self.palette().cream);
        let span = |(keys, does): &Hint| {
            keys.iter().map(|key| self.key_width(key) + 4.0).sum::<f32>() + self.measure(pen, does).x + 20.0
        };
        let width = hints.iter().map(span).sum::<f32>() + 10.0;
        let mut left = x - width * align.to_factor();
        self.dusk(rect(left, y - 20.0, width, 40), 14);
        left += 13.0;
        for (keys, does) in hints {
            for key in keys {
                left += self.key_cap(left, y, key) + 4.0;
            }
            left += self.text(left + 4.0, y, pen, does) + 20.0;
        }
    }
}
