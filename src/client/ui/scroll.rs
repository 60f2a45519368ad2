//! A list that scrolls, with the wheel or by moving the focus along it.

use std::fmt::Debug;
use std::hash::Hash;

use bevy_egui::egui::{Id, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};

use super::easel::Easel;
use super::focus::{self, Role};
use super::kit::KitAccess;
use crate::client::input::Nav;

/// Room around the entries for the rings of the chosen and the focused.
const RING_ROOM: f32 = 6.0;
/// How far one press scrolls a list that has nothing to focus.
const KEY_STEP: f32 = 90.0;

/// It takes all the room that is left.
pub(in crate::client) struct Scroll {
    salt: Id,
    follows_caret: bool,
}

impl Scroll {
    /// Each `salt` keeps its own position.
    pub fn new(salt: impl Hash + Debug) -> Self {
        Self { salt: Id::new(salt), follows_caret: false }
    }

    /// It follows a caret, so the keys need not stop on it.
    pub(super) fn for_typing(self) -> Self {
        Self { follows_caret: true, ..self }
    }

    pub fn show<R>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
        self.show_part(ui, |ui, _| add(ui))
    }

    /// For any number of entries that are all `height` tall. Only those in sight are laid out.
    pub fn show_rows(self, ui: &mut Ui, height: f32, count: usize, mut add: impl FnMut(&mut Ui, usize)) {
        self.show_part(ui, |ui, in_sight| {
            let (gap, list) = (ui.spacing().item_spacing.y, ui.max_rect());
            let pitch = height + gap;
            ui.set_min_height((pitch * count as f32 - gap).max(0.0));
            // One more at each end gives the focus somewhere to go.
            let first = ((in_sight.top() / pitch) as usize).saturating_sub(1);
            for index in first..count.min((in_sight.bottom() / pitch) as usize + 2) {
                let area = Rect::from_min_size(list.min + vec2(0.0, pitch * index as f32), vec2(list.width(), height));
                add(&mut ui.new_child(UiBuilder::new().id(ui.id().with(index)).max_rect(area)), index);
            }
        });
    }

    fn show_part<R>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui, Rect) -> R) -> R {
        let (area, stops_before) = (ui.available_rect_before_wrap(), focus::count_stops(ui));
        let id = ui.next_auto_id().with(self.salt);
        let mut list = ui.new_child(UiBuilder::new().id(id).max_rect(area.expand(RING_ROOM)));
        ui.advance_cursor_after_rect(area);
        let scroll_area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).content_margin(RING_ROOM);
        let mut shown = scroll_area.show_viewport(&mut list, add);
        let hidden = shown.content_size.y - shown.inner_rect.height();
        if hidden > 1.0 && !self.follows_caret && focus::count_stops(ui) == stops_before {
            let response = ui.interact(area, id.with("keys"), Sense::focusable_noninteractive());
            response.widget_info(|| WidgetInfo::new(WidgetType::ScrollBar));
            if focus::stop(ui, &response, Role::default()).is_on {
                Easel::new(ui).outline(area.expand(RING_ROOM), ui.space().corner, 2, ui.palette().bar);
                let offset = &mut shown.state.offset.y;
                let down = f32::from(*offset < hidden - 1.0 && ui.take_nav(Nav::Down));
                let up = f32::from(*offset > 1.0 && ui.take_nav(Nav::Up));
                *offset = (*offset + KEY_STEP * (down - up)).clamp(0.0, hidden);
                shown.state.store(ui, shown.id);
            }
        }
        shown.inner
    }
}
