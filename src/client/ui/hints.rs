//! Key caps, and the strip that says what the keys do.

use bevy_egui::egui::{Rect, Response, Sense, Shape, Stroke, Ui, Vec2, Widget, WidgetInfo, WidgetType, vec2};

use super::easel::Easel;
use super::kit::KitAccess;
use super::layout::Arrange;
use super::surface::Surface;
use super::text::Text;
use crate::client::input::{Action, Nav};

const CAP: Vec2 = vec2(24.0, 26.0);
const ARROWS: [(&str, Vec2); 4] =
    [("Up", Vec2::UP), ("Down", Vec2::DOWN), ("Left", Vec2::LEFT), ("Right", Vec2::RIGHT)];

/// A key, by its name in the settings.
pub(in crate::client) struct KeyCap<'a>(pub &'a str);

impl KeyCap<'_> {
    fn arrow(&self) -> Option<Vec2> {
        ARROWS.into_iter().find(|(name, _)| *name == self.0).map(|(_, way)| way)
    }

    fn label(&self, ui: &Ui) -> Text {
        Text::small(ui.words().key(self.0), ui.palette().ink).bold().center()
    }

    pub fn size(&self, ui: &Ui, easel: &Easel) -> Vec2 {
        let width = if self.arrow().is_some() { 0.0 } else { easel.measure(&self.label(ui)).x + 14.0 };
        CAP.max(vec2(width, 0.0))
    }

    /// Paints it as part of a picture.
    pub fn paint(&self, ui: &Ui, easel: &Easel, area: Rect) {
        let (p, cap) = (ui.palette(), area.with_max_y(area.bottom() - 3.0));
        for (area, fill) in [(cap.translate(vec2(0.0, 3.0)), p.sand), (cap, p.cream)] {
            easel.fill(area, 6, fill);
            easel.outline(area, 6, 1.2, p.ink);
        }
        if let Some(way) = self.arrow() {
            let corners = [way * 5.0, way.rot90() * -5.0 - way * 4.0, way.rot90() * 5.0 - way * 4.0];
            easel.shape(Shape::convex_polygon(corners.map(|corner| cap.center() + corner).into(), p.ink, Stroke::NONE));
        } else {
            easel.text(cap.center().x, cap.center().y, self.label(ui));
        }
    }
}

impl Widget for KeyCap<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let easel = Easel::new(ui);
        let (area, response) = ui.allocate_exact_size(self.size(ui, &easel), Sense::hover());
        let label = self.label(ui);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, label.as_str()));
        self.paint(ui, &easel, area);
        response
    }
}

/// Keys, and the id of the line that says what they do.
pub(in crate::client) struct Hint {
    keys: Vec<String>,
    does: &'static str,
}

impl Hint {
    pub fn keys<'a>(keys: impl IntoIterator<Item = &'a str>, does: &'static str) -> Self {
        Self { keys: keys.into_iter().map(str::to_owned).collect(), does }
    }

    pub fn navs(ui: &Ui, navs: &[Nav], does: &'static str) -> Self {
        Self::keys(navs.iter().map(|nav| nav.key_cap(ui.kit().on_gamepad)), does)
    }

    pub fn actions(ui: &Ui, actions: &[Action], does: &'static str) -> Self {
        let kit = ui.kit();
        Self::keys(actions.iter().map(|action| kit.key_for(*action)), does)
    }
}

pub(in crate::client) struct Hints(pub Vec<Hint>);

enum Part<'a> {
    Space(f32),
    Key(&'a str),
    Line(&'a str),
}

impl Hints {
    const HEIGHT: f32 = 40.0;

    pub fn show(self, ui: &mut Ui) {
        if self.0.is_empty() {
            return;
        }
        let (p, words, space) = (ui.palette(), ui.words(), ui.space());
        Surface::dusk(ui).padding(space.inset, 0.0).pill(ui, Self::HEIGHT, |ui| {
            ui.gaps(space.tight);
            let mut parts = Vec::new();
            for hint in &self.0 {
                parts.extend((!parts.is_empty()).then_some(Part::Space(space.inset)));
                parts.extend(
                    hint.keys.iter().map(|key| Part::Key(key)).chain([Part::Space(space.tight), Part::Line(hint.does)]),
                );
            }
            if ui.layout().prefer_right_to_left() {
                parts.reverse();
            }
            for part in parts {
                match part {
                    Part::Space(space) => ui.add_space(space),
                    Part::Key(key) => _ = ui.add(KeyCap(key)),
                    Part::Line(line) => _ = ui.add(Text::body(words.get(line), p.cream)),
                }
            }
        });
    }
}
