//! The few arrangements that panels are made of, on top of egui's own layouts.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, Shape, Ui, UiBuilder, Vec2, Widget, vec2};

use super::easel::gradient;
use super::kit::KitAccess;
use super::surface::Surface;
use super::text::Text;

#[derive(Clone, Copy)]
pub(in crate::client) enum Width {
    Fixed(f32),
    /// An equal share of what the fixed ones leave.
    Rest,
}

pub(in crate::client) trait Arrange {
    /// Things side by side across the whole width, centred on a line at least `height` tall.
    fn line<R>(&mut self, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// In a line: carries on from its far end, backwards. Add what must keep its size first, and end with a column.
    fn line_end<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// Things side by side, in the middle of the width.
    fn centered_line<R>(&mut self, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// In a line: things above one another, in all the width that is left.
    fn column<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// Like [`Self::column`], in just this width.
    fn column_of<R>(&mut self, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// A label that wraps, and something at the far end of its line.
    fn pair(&mut self, label: Text, end: impl Widget);

    /// Things above one another, in the middle of all the room that is left.
    fn middle<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// Things above one another, at a side or corner of `area`. They take no room from what follows.
    fn anchored<R>(&mut self, area: Rect, anchor: Align2, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// Divides all the room that is left into columns.
    fn split<const N: usize>(&mut self, widths: [Width; N]) -> [Ui; N];

    /// Adds things at the bottom of all the room that is left, and returns what remains above them.
    fn footer(&mut self, add: impl FnOnce(&mut Ui)) -> Ui;

    /// Rows of cells that are all as wide.
    fn grid<T>(&mut self, columns: usize, items: impl IntoIterator<Item = T>, add: impl FnMut(&mut Ui, T));

    /// A line across a column.
    fn rule(&mut self, color: Color32);

    /// Things above one another, on a sky that shades from `top` to `bottom`.
    fn on_gradient<R>(&mut self, top: Color32, bottom: Color32, add: impl FnOnce(&mut Ui) -> R) -> R;

    /// Draws things `by` away from their place, as they slide in.
    fn slid(&mut self, by: Vec2, add: impl FnOnce(&mut Ui));

    /// Sets the space between the things that follow.
    fn gaps(&mut self, gap: f32);
}

fn downwards() -> Layout {
    Layout::top_down(Align::Min)
}

/// Aligns a group in `area`, and returns where it lies.
///
/// A group's size is known only once it has been laid out. So it is placed by its size in the last pass, and if that
/// turns out wrong, egui runs the pass again before anything is shown.
pub(super) fn place<R>(
    ui: &mut Ui,
    area: Rect,
    anchor: Align2,
    layout: Layout,
    add: impl FnOnce(&mut Ui) -> R,
) -> (R, Rect) {
    let id = ui.next_auto_id().with("size");
    let corner = |size: Vec2| anchor.align_size_within_rect(size.min(area.size()), area).min.round();
    let guess = corner(ui.data(|data| data.get_temp(id)).unwrap_or(area.size()));
    let mut group = ui.new_child(UiBuilder::new().max_rect(Rect::from_min_size(guess, area.size())).layout(layout));
    let result = add(&mut group);
    let used = group.min_rect();
    ui.data_mut(|data| data.insert_temp(id, used.size()));
    if corner(used.size()).distance(guess) > 1.5 && ui.is_rect_visible(area) {
        ui.request_discard("a group has changed its size");
    }
    (result, used)
}

impl Arrange for Ui {
    fn line<R>(&mut self, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
        let size = vec2(self.available_width().max(0.0), height);
        let line = self.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            add(ui)
        });
        line.inner
    }

    fn line_end<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R {
        self.with_layout(Layout::right_to_left(Align::Center), add).inner
    }

    fn centered_line<R>(&mut self, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
        let area = self.available_rect_before_wrap();
        let area = area.with_max_y(area.top() + height);
        let (result, used) = place(self, area, Align2::CENTER_TOP, Layout::left_to_right(Align::Center), add);
        self.advance_cursor_after_rect(area | used);
        result
    }

    fn column<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R {
        self.column_of(self.available_width(), add)
    }

    fn column_of<R>(&mut self, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
        let free = self.available_rect_before_wrap();
        let side = if self.layout().prefer_right_to_left() { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
        let area = side.align_size_within_rect(vec2(width.max(0.0), free.height()), free);
        let (result, used) = place(self, area, Align2::LEFT_CENTER, downwards(), |ui| {
            ui.spacing_mut().item_spacing.y = ui.space().tight / 2.0;
            add(ui)
        });
        self.advance_cursor_after_rect(area | used);
        result
    }

    fn pair(&mut self, label: Text, end: impl Widget) {
        self.line(label.line_height(self), |ui| {
            ui.line_end(|ui| {
                ui.add(end);
                ui.column(|ui| ui.add(label));
            });
        });
    }

    fn middle<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R {
        let area = self.available_rect_before_wrap();
        let (result, used) = place(self, area, Align2::CENTER_CENTER, Layout::top_down(Align::Center), add);
        self.advance_cursor_after_rect(area | used);
        result
    }

    fn anchored<R>(&mut self, area: Rect, anchor: Align2, add: impl FnOnce(&mut Ui) -> R) -> R {
        place(self, area, anchor, downwards(), add).0
    }

    fn split<const N: usize>(&mut self, widths: [Width; N]) -> [Ui; N] {
        let (area, gap) = (self.available_rect_before_wrap(), self.space().inset);
        let fixed = widths.map(|width| if let Width::Fixed(width) = width { Some(width) } else { None });
        let left_over = area.width() - fixed.iter().flatten().sum::<f32>() - gap * (N - 1) as f32;
        let share = (left_over / fixed.iter().filter(|width| width.is_none()).count().max(1) as f32).max(0.0);
        self.advance_cursor_after_rect(area);
        let mut left = area.left();
        fixed.map(|width| {
            let column = area.with_min_x(left).with_max_x(left + width.unwrap_or(share));
            left = column.right() + gap;
            self.new_child(UiBuilder::new().id_salt(left as i32).max_rect(column).layout(downwards()))
        })
    }

    fn footer(&mut self, add: impl FnOnce(&mut Ui)) -> Ui {
        let area = self.available_rect_before_wrap();
        let ((), used) = place(self, area, Align2::LEFT_BOTTOM, downwards(), add);
        self.advance_cursor_after_rect(area);
        let bottom = (area.bottom() - used.height() - self.spacing().item_spacing.y).max(area.top());
        self.new_child(UiBuilder::new().id_salt("above").max_rect(area.with_max_y(bottom)).layout(downwards()))
    }

    fn grid<T>(&mut self, columns: usize, items: impl IntoIterator<Item = T>, mut add: impl FnMut(&mut Ui, T)) {
        let (mut items, gap) = (items.into_iter().peekable(), self.spacing().item_spacing.x);
        while items.peek().is_some() {
            let free = self.available_rect_before_wrap();
            let (pitch, mut row) = ((free.width() + gap) / columns as f32, free.with_max_y(free.top()));
            for (index, item) in items.by_ref().take(columns).enumerate() {
                let left = free.left() + pitch * index as f32;
                let area = free.with_min_x(left).with_max_x(left + (pitch - gap).max(0.0));
                let mut cell = self.new_child(UiBuilder::new().max_rect(area).layout(downwards()));
                add(&mut cell, item);
                row |= cell.min_rect();
            }
            self.advance_cursor_after_rect(row);
        }
    }

    fn rule(&mut self, color: Color32) {
        let (_, area) = self.allocate_space(vec2(self.available_width(), 2.0));
        self.painter().rect_filled(area, 1, color);
    }

    fn on_gradient<R>(&mut self, top: Color32, bottom: Color32, add: impl FnOnce(&mut Ui) -> R) -> R {
        let (behind, corner) = (self.painter().add(Shape::Noop), self.space().corner);
        let surface = Surface::outlined(self, Color32::TRANSPARENT, self.palette().ink).padding(10.0, 10.0);
        let shown = self.scope(|ui| surface.show(ui, add));
        self.painter().set(behind, gradient(shown.response.rect, corner, top, bottom));
        shown.inner
    }

    fn slid(&mut self, by: Vec2, add: impl FnOnce(&mut Ui)) {
        self.with_visual_transform(TSTransform::from_translation(by), add);
    }

    fn gaps(&mut self, gap: f32) {
        self.spacing_mut().item_spacing = Vec2::splat(gap);
    }
}
