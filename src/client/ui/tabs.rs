//! Turning to another part of a panel: tabs, and the arrows of a list that comes in pages.

use bevy_egui::egui::{CursorIcon, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::button::{Button, paint_face};
use super::easel::Easel;
use super::kit::KitAccess;
use super::layout::Arrange;
use super::text::Text;
use crate::client::input::Nav;
use crate::content::say;

/// They share out the width at hand, and are turned by clicks, Tab or the shoulder buttons.
pub(in crate::client) struct Tabs<'a> {
    /// Each with its sprite.
    tabs: Vec<(&'a str, String)>,
    chosen: usize,
}

impl<'a> Tabs<'a> {
    /// Each tab is a sprite and the id of a line.
    pub fn new(ui: &Ui, tabs: impl IntoIterator<Item = (&'a str, &'a str)>, chosen: usize) -> Self {
        let words = ui.words();
        Self::worded(tabs.into_iter().map(|(sprite, line)| (sprite, words.get(line))), chosen)
    }

    pub fn worded(tabs: impl IntoIterator<Item = (&'a str, String)>, chosen: usize) -> Self {
        Self { tabs: tabs.into_iter().collect(), chosen }
    }

    /// Returns the tab that the player turns to.
    pub fn show(self, ui: &mut Ui) -> Option<usize> {
        let (p, space, count) = (ui.palette(), ui.space(), self.tabs.len());
        let turn = usize::from(ui.take_nav(Nav::NextTab)) + (count - 1) * usize::from(ui.take_nav(Nav::PreviousTab));
        let mut wanted = (self.chosen + turn) % count;
        let (picture, gap) = (space.button - 16.0, space.gap - 2.0);
        let label = |index: usize| {
            let ink = if index == self.chosen { p.ink } else { p.muted };
            Text::body(&self.tabs[index].1, ink).bold().lay_out(ui, 1.0)
        };
        let labels: Vec<_> = (0..count).map(label).collect();
        let needed = labels.iter().map(|label| label.size().x + picture + 2.0 * gap).sum::<f32>() - gap;
        let padding = ((ui.available_width() - needed) / count as f32).max(0.0);
        ui.line(space.button, |ui| {
            ui.gaps(gap);
            for (index, ((sprite, name), label)) in self.tabs.iter().zip(labels).enumerate() {
                let width = picture + gap + label.size().x;
                let (mut face, response) = ui.allocate_exact_size(vec2(width + padding, space.button), Sense::CLICK);
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::SelectableLabel, true, index == self.chosen, name)
                });
                let easel = Easel::new(ui);
                if index == self.chosen {
                    face = paint_face(ui, &response, Some(p.button), false);
                } else {
                    easel.plate(
                        face,
                        space.corner - 2.0,
                        if response.hovered() { p.button_hover } else { p.parchment },
                        p.sand,
                    );
                }
                let start = face.center() - vec2(width / 2.0, 0.0);
                easel.icon(sprite, Rect::from_center_size(start + vec2(picture / 2.0, 0.0), Vec2::splat(picture)));
                label.paint(ui.painter(), start + vec2(picture + gap, 0.0));
                if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                    wanted = index;
                }
            }
        });
        (wanted != self.chosen).then(|| {
            ui.cue("click");
            wanted
        })
    }
}

/// For what a server hands out a page at a time. Any other list scrolls.
#[derive(Clone, Copy)]
pub(in crate::client) struct Pager {
    pub page: usize,
    /// None when all that is known is whether there is another.
    pub pages: Option<usize>,
    pub has_more: bool,
}

impl Pager {
    /// Returns the page that the player turns to.
    pub fn show(self, ui: &mut Ui) -> Option<usize> {
        let (words, size) = (ui.words(), vec2(46.0, 36.0));
        let label = match self.pages {
            Some(pages) => say!(words, "page-of", page = self.page + 1, pages = pages.max(1)),
            None => say!(words, "page", page = self.page + 1),
        };
        ui.centered_line(size.y, |ui| {
            ui.gaps(ui.space().margin);
            let back = Button::arrow(Vec2::LEFT, words.get("page-previous"), size).enabled(self.page > 0).pressed(ui);
            ui.add(Text::body(label, ui.palette().ink).bold());
            let on = Button::arrow(Vec2::RIGHT, words.get("page-next"), size).enabled(self.has_more).pressed(ui);
            (back || on).then(|| if on { self.page + 1 } else { self.page - 1 })
        })
    }
}
