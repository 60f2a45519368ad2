//! Buttons, rows, bars and the other small parts of a panel.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::canvas::{Canvas, Hit, Units, rect};
use super::text::{Pen, body, bold};
use crate::client::input::Nav;

const LIP: f32 = 4.0;

#[derive(Default)]
pub(in crate::client) struct Button<'a> {
    label: String,
    icon: Option<&'a str>,
    /// A small line above the label.
    caption: Option<String>,
    /// Why it cannot be pressed, shown under the label.
    refusal: Option<String>,
    face: Option<Color32>,
}

impl<'a> Button<'a> {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn icon(self, sprite: &'a str) -> Self {
        Self { icon: Some(sprite), ..self }
    }

    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// Disables it if there is a reason to.
    pub fn unless(self, refusal: Option<impl Into<String>>) -> Self {
        Self { refusal: self.refusal.or(refusal.map(Into::into)), ..self }
    }

    pub fn face(self, face: Color32) -> Self {
        Self { face: Some(face), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::client) enum Row {
    Plain,
    Complete,
    Locked,
}

impl Canvas<'_, '_> {
    /// The honey ring of whatever is selected or focused.
    pub fn ring(&self, area: Rect, radius: impl Units) {
        self.outline(area.expand(4.0), radius.units() + 4.0, 6, self.palette().button);
    }

    pub fn card(&self, area: Rect, radius: impl Units) {
        self.shadow(area, radius, 4.0);
        self.plate(area, radius, self.palette().cream, self.palette().ink);
    }

    /// The see-through dark plate of chat and hints.
    pub fn dusk(&self, area: Rect, radius: impl Units) {
        self.fill(area, radius, self.palette().night.gamma_multiply(0.88));
    }

    pub fn inset(&self, area: Rect) {
        self.plate(area, 16, self.palette().parchment, self.palette().sand);
    }

    pub fn row(&self, area: Rect, kind: Row, is_chosen: bool) {
        let p = self.palette();
        let (fill, stroke) = match kind {
            Row::Plain if is_chosen => (p.white, p.ink),
            Row::Plain => (p.cream.lerp_to_gamma(p.white, 0.5), p.sand),
            Row::Complete => (p.complete_row, p.complete),
            Row::Locked => (p.locked_row, p.sand),
        };
        if is_chosen {
            self.ring(area, 14);
        }
        self.plate(area, 14, fill, if is_chosen { p.ink } else { stroke });
    }

    /// A sprite on a pastel square, whose colour goes by `index`.
    pub fn tile(&mut self, area: Rect, sprite: &str, index: usize) {
        let p = self.palette();
        let shade = [p.complete, p.magic, p.epic, p.lump, p.legendary][index % 5];
        self.fill(area, 11, shade.lerp_to_gamma(p.white, 0.62));
        self.icon(sprite, area.shrink(area.height() / 12.0));
    }

    pub fn bar(&self, area: Rect, fraction: f32, fill: Color32) {
        self.bar_with_preview(area, fraction, fraction, fill);
    }

    pub fn bar_with_preview(&self, area: Rect, fraction: f32, preview: f32, fill: Color32) {
        let (p, radius) = (self.palette(), area.height() / 2.0);
        self.fill(area, radius, p.track);
        self.meter(area, preview, p.button_lip);
        self.meter(area, fraction, fill);
        self.outline(area, radius, 1.5, p.ink);
    }

    /// The glossy filled part of a bar.
    pub fn meter(&self, area: Rect, fraction: f32, fill: Color32) {
        if fraction > 0.0 {
            let (height, filled) =
                (area.height(), area.with_max_x(area.left() + (area.width() * fraction.min(1.0)).max(area.height())));
            self.fill(filled, height / 2.0, fill);
            self.fill(
                rect(
                    filled.left() + height * 0.4,
                    filled.top() + height * 0.22,
                    filled.width() - height * 0.8,
                    height * 0.17,
                ),
                height,
                Color32::from_white_alpha(100),
            );
        }
    }

    /// A sprite and a figure side by side, ending at `right`. Returns where they begin.
    pub fn amount(&mut self, right: impl Units, y: impl Units, sprite: &str, pen: Pen, figure: &str) -> f32 {
        let size = self.measure(pen, figure).y * 0.9;
        let left = right.units() - self.text(right, y, pen.right(), figure) - size - 5.0;
        self.icon(sprite, rect(left, y.units() - size / 2.0, size, size));
        left
    }

    pub fn button(&mut self, area: Rect, button: Button) -> bool {
        let hit = self.stop(area);
        self.button_with(area, button, hit)
    }

    /// A button whose pointing and keys have been dealt with already.
    pub fn button_with(&mut self, area: Rect, button: Button, hit: Hit) -> bool {
        let (p, is_enabled) = (self.palette(), button.refusal.is_none());
        let face = self.button_face(area, hit, button.face.unwrap_or(p.button), is_enabled);
        let (note, ink) = match &button.refusal {
            Some(why) => (Some(why).filter(|why| !why.is_empty()).map(|why| (why, p.warning, 1.0)), p.muted),
            None => (button.caption.as_ref().map(|caption| (caption, p.ink, -1.0)), p.ink),
        };
        let size = (face.height() * if note.is_some() { 0.36 } else { 0.48 }).min(19.0);
        let y = face.center().y - note.map_or(0.0, |(.., side)| side * size * 0.5);
        if let Some((note, color, side)) = note {
            self.text(
                face.center().x,
                face.center().y + side * size * 0.62,
                body(12.5, color).center().fit(face.width() - 12.0),
                note,
            );
        }
        let icon_width = button.icon.map_or(0.0, |_| size * 1.2 + if button.label.is_empty() { 0.0 } else { 6.0 });
        let pen = bold(size, ink).fit(face.width() - 16.0 - icon_width);
        let left = face.center().x - (self.measure(pen, &button.label).x + icon_width) / 2.0;
        self.text(left + icon_width, y, pen, &button.label);
        if let Some(sprite) = button.icon {
            self.icon(sprite, rect(left, y - size * 0.6, size * 1.2, size * 1.2));
        }
        if hit.clicked {
            self.cue(if is_enabled { "click" } else { "refuse" });
        }
        hit.clicked && is_enabled
    }

    /// Draws a blank button, and returns the face to put its label on.
    pub fn button_face(&mut self, area: Rect, hit: Hit, fill: Color32, is_enabled: bool) -> Rect {
        let p = self.palette();
        if hit.focused {
            self.fill(area.expand(4.0), 16, p.white);
            self.outline(area.expand(5.5), 17, 3, p.bar);
        }
        if !is_enabled {
            self.plate(area, 12, p.disabled, p.sand);
            return area;
        }
        let sink = if hit.pressed { LIP - 1.0 } else { 0.0 };
        let face = Rect::from_min_max(area.min + vec2(0.0, sink), area.max - vec2(0.0, LIP - sink));
        let glow = self.eased((self.pass.ids, "hover"), f32::from(hit.hovered), 0.08);
        let (lip, lit) = if fill == p.button {
            (p.button_lip, p.button_hover)
        } else {
            (fill.lerp_to_gamma(p.wood, 0.4), fill.lerp_to_gamma(p.white, 0.5))
        };
        self.plate(area.with_min_y(face.top()), 12, lip, p.ink);
        self.plate(face, 12, fill.lerp_to_gamma(lit, glow), p.ink);
        self.fill(rect(face.left() + 9.0, face.top() + 4.5, face.width() - 18.0, 3), 2, Color32::from_white_alpha(120));
        face
    }

    /// An arrowhead of two strokes, pointing along `way`.
    pub fn chevron(&self, at: Pos2, way: Vec2, size: f32, color: Color32) {
        let (tip, wing) = (at + way * size * 0.5, way.rot90() * size);
        self.line(&[tip - way * size + wing, tip, tip - way * size - wing], size * 0.48, color);
    }

    /// Tabs across `area`, turned by clicks, Tab or the shoulder buttons. Returns whether `chosen` changed.
    pub fn tabs(&mut self, area: Rect, tabs: &[(&str, &str)], chosen: &mut usize) -> bool {
        let (p, before, gap) = (self.palette(), *chosen, 6.0);
        let turn = usize::from(self.controls.take_nav(Nav::NextTab))
            + (tabs.len() - 1) * usize::from(self.controls.take_nav(Nav::PreviousTab));
        *chosen = (*chosen + turn) % tabs.len();
        let (pen, picture) = (bold(16, p.ink), area.height() - 18.0);
        let widths: Vec<f32> = tabs.iter().map(|(_, label)| self.measure(pen, label).x + picture + 6.0).collect();
        let spare = (area.width() + gap - widths.iter().sum::<f32>()) / tabs.len() as f32;
        let mut left = area.left();
        for (index, ((sprite, label), width)) in tabs.iter().zip(widths).enumerate() {
            let mut tab = rect(left, area.top(), width + spare - gap, area.height());
            let hit = self.hit(tab);
            *chosen = if hit.clicked { index } else { *chosen };
            if index == before {
                tab = self.button_face(tab, Hit::default(), p.button, true);
            } else {
                self.plate(tab, 12, if hit.hovered { p.button_hover } else { p.parchment }, p.sand);
            }
            let x = tab.center().x - width / 2.0;
            self.icon(sprite, rect(x, tab.center().y - picture / 2.0, picture, picture));
            self.text(
                x + picture + 6.0,
                tab.center().y,
                bold(16, if index == before { p.ink } else { p.muted }),
                label,
            );
            left += width + spare;
        }
        if *chosen != before {
            self.cue("click");
        }
        *chosen != before
    }

    /// Two arrows around the page number. `pages` is None when all that is known is whether there is another.
    pub fn pager(&mut self, centre: Pos2, page: &mut usize, pages: Option<usize>, has_more: bool) -> bool {
        let (p, before) = (self.palette(), *page);
        let label = pages
            .map_or_else(|| format!("Page {}", before + 1), |pages| format!("Page {} of {}", before + 1, pages.max(1)));
        self.text(centre.x, centre.y, bold(15, p.ink).center().fit(104), label);
        for (side, is_enabled) in [(-1, before > 0), (1, has_more)] {
            let area = Rect::from_center_size(centre + vec2(80.0 * side as f32, 0.0), vec2(46.0, 36.0));
            let hit = self.stop(area);
            let face = self.button_face(area, hit, p.button, is_enabled);
            self.chevron(
                face.center(),
                vec2(side as f32, 0.0),
                7.0,
                if is_enabled { p.ink } else { p.sand.lerp_to_gamma(p.muted, 0.4) },
            );
            if hit.clicked && is_enabled {
                *page = before.saturating_add_signed(side);
                self.cue("click");
            }
        }
        *page != before
    }

    /// Pages through `count` entries by the arrows at `centre`, or the wheel over `list`. Returns those to show.
    pub fn paged(
        &mut self,
        list: Rect,
        centre: Pos2,
        page: &mut usize,
        count: usize,
        per_page: usize,
    ) -> std::ops::Range<usize> {
        let pages = count.div_ceil(per_page).max(1);
        *page = page.saturating_add_signed(self.wheel(list)).min(pages - 1);
        if pages > 1 {
            self.pager(centre, page, Some(pages), *page + 1 < pages);
        }
        *page * per_page..count.min((*page + 1) * per_page)
    }

    /// Returns whether it was flipped.
    pub fn toggle(&mut self, area: Rect, label: &str, is_on: bool) -> bool {
        let (p, hit, switch) =
            (self.palette(), self.stop(area), rect(area.right() - 56.0, area.center().y - 15.0, 56, 30));
        self.text(area.left(), area.center().y, bold(15, p.ink).fit(area.width() - 64.0), label);
        if hit.focused {
            self.ring(switch, 15);
        }
        self.plate(switch, 15, if is_on { p.bar } else { p.track }, p.ink);
        if is_on {
            let at = switch.left_center() + vec2(16.0, 0.0);
            self.line(&[at + vec2(-5.0, 0.0), at + vec2(-1.5, 4.0), at + vec2(5.0, -4.0)], 2.5, p.cream);
        }
        let along = self.eased((self.pass.ids, "knob"), f32::from(is_on), 0.1);
        self.dot(switch.left_center() + vec2(15.0 + 26.0 * along, 0.0), 11, p.cream, p.ink);
        if hit.clicked {
            self.cue("click");
        }
        hit.clicked
    }

    /// A value from 0 to 1, dragged or nudged sideways. Returns the new one.
    pub fn slider(&mut self, area: Rect, label: &str, mut value: f32) -> f32 {
        let (p, hit, track) = (
            self.palette(),
            self.stop(area),
            rect(area.left() + 100.0, area.center().y - 7.0, area.width() - 164.0, 14),
        );
        if let Some(at) =
            self.pointer().filter(|at| (hit.pressed || hit.hovered && hit.clicked) && at.x > track.left() - 14.0)
        {
            value = (at.x - track.left()) / track.width();
        } else if hit.focused {
            value +=
                0.1 * (f32::from(self.controls.take_nav(Nav::Right)) - f32::from(self.controls.take_nav(Nav::Left)));
        }
        value = (value.clamp(0.0, 1.0) * 20.0).round() / 20.0;
        self.text(area.left(), area.center().y, bold(15, p.ink), label);
        self.text(area.right(), area.center().y, bold(15, p.title).right(), format!("{:.0}%", 100.0 * value));
        self.bar(track, value, p.bar);
        self.dot(
            pos2(track.left() + track.width() * value, track.center().y),
            if hit.focused { 14 } else { 11 },
            if hit.focused { p.button } else { p.cream },
            p.ink,
        );
        value
    }

    pub fn key_width(&self, key: &str) -> f32 {
        if arrow(key).is_some() { 24.0 } else { (self.measure(bold(13, Color32::WHITE), key).x + 14.0).max(24.0) }
    }

    /// A key cap starting at `left`. Returns its width.
    pub fn key_cap(&self, left: impl Units, y: impl Units, key: &str) -> f32 {
        let (p, width) = (self.palette(), self.key_width(key));
        let cap = rect(left, y.units() - 13.0, width, 23);
        for (area, fill) in [(cap.translate(vec2(0.0, 3.0)), p.sand), (cap, p.cream)] {
            self.fill(area, 6, fill);
            self.outline(area, 6, 1.2, p.ink);
        }
        match arrow(key) {
            Some(way) => {
                let corners = [way * 5.0, way.rot90() * -5.0 - way * 4.0, way.rot90() * 5.0 - way * 4.0];
                self.shape(Shape::convex_polygon(
                    corners.map(|corner| cap.center() + corner).to_vec(),
                    p.ink,
                    Stroke::NONE,
                ));
            }
            None => _ = self.text(cap.center().x, cap.center().y, bold(13, p.ink).center(), key),
        }
        width
    }
}

fn arrow(key: &str) -> Option<Vec2> {
    [("Up", Vec2::UP), ("Down", Vec2::DOWN), ("Left", Vec2::LEFT), ("Right", Vec2::RIGHT)]
        .into_iter()
        .find(|(name, _)| *name == key)
        .map(|(_, way)| way)
}
