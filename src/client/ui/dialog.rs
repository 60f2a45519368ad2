//! What takes the mouse and the keys from everything under it: a bare modal, and the wooden frame around a panel.

use std::panic::Location;

use bevy::math::curve::{Curve, EaseFunction};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Color32, Id, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::button::Button;
use super::easel::{Easel, rect};
use super::focus;
use super::hints::{Hint, Hints};
use super::kit::KitAccess;
use super::layout::Arrange;
use super::scale::panel_area;
use super::text::Text;
use crate::client::input::Nav;

const OPEN_SECONDS: f64 = 0.18;
/// How far the title plate reaches into a dialog, with a little air under it.
const UNDER_TITLE: f32 = 32.0;
/// A dialog sits this much above the middle, since its hints need more room than its title.
const LIFT: f32 = 3.0;
const MAX_HEIGHT: f32 = 596.0;

pub(in crate::client) struct Modal {
    id: Id,
    scrim: f32,
}

impl Modal {
    /// `scrim` is how far it darkens what lies under it, from 0 to 1. Each place in the code is one modal.
    #[track_caller]
    pub fn new(scrim: f32) -> Self {
        Self { id: Id::new(Location::caller()), scrim }
    }

    /// What is added has a 1280 by 720 in the middle of the window, and is told how far the modal has opened.
    pub fn show<R>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui, f32) -> R) -> R {
        let (now, frame) = (ui.input(|input| input.time), ui.cumulative_frame_nr());
        let opened_at = ui.data_mut(|data| {
            let (opened_at, last_shown) = data.get_temp_mut_or(self.id, (now, frame));
            (*opened_at, *last_shown) = (if *last_shown + 1 < frame { now } else { *opened_at }, frame);
            *opened_at
        });
        let opened = ((now - opened_at) / OPEN_SECONDS).min(1.0) as f32;
        let mut ui = ui.new_child(UiBuilder::new().id(self.id).max_rect(panel_area(ui)));
        ui.multiply_opacity((0.3 + opened).min(1.0));
        let window = ui.viewport_rect();
        ui.painter().rect_filled(window, 0, ui.palette().night.gamma_multiply(self.scrim));
        ui.interact(window, self.id.with("scrim"), Sense::CLICK);
        ui.accesskit_node_builder(self.id, |node| {
            node.set_role(Role::Dialog);
            node.set_modal();
        });
        focus::claim(&mut ui, self.id, |ui| add(ui, opened))
    }
}

pub(in crate::client) struct Dialog<'a> {
    modal: Modal,
    title: String,
    emblem: &'a str,
    width: f32,
    height: Option<f32>,
    /// Those between moving and closing. None for a dialog that is all plain to see.
    hints: Option<Vec<Hint>>,
}

impl<'a> Dialog<'a> {
    /// As tall as what is added.
    #[track_caller]
    pub fn new(title: impl Into<String>, emblem: &'a str, width: f32) -> Self {
        Self { modal: Modal::new(0.6), title: title.into(), emblem, width, height: None, hints: None }
    }

    /// For one whose parts share out a fixed room, and scroll within it.
    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn hints(self, hints: Vec<Hint>) -> Self {
        Self { hints: Some(hints), ..self }
    }

    /// `tabs` is the id of a line on what its tabs are, if it has any.
    pub fn usual_hints(self, ui: &Ui, tabs: Option<&'static str>) -> Self {
        let tabs = tabs.map(|line| Hint::navs(ui, &[Nav::NextTab], line));
        self.hints(tabs.into_iter().chain([Hint::navs(ui, &[Nav::Confirm], "hint-choose")]).collect())
    }

    /// Its close button is the same as pressing Esc.
    pub fn show<R>(self, ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
        let Self { modal, title, emblem, width, height, hints } = self;
        modal.show(ui, |ui, opened| {
            ui.accesskit_node_builder(ui.unique_id(), |node| node.set_label(title.as_str()));
            let (room, margin, id) = (ui.max_rect(), ui.space().margin, ui.id().with("height"));
            let known = height.or(ui.data(|data| data.get_temp(id))).unwrap_or(MAX_HEIGHT);
            let drop =
                if ui.kit().reduced_motion { 0.0 } else { 26.0 * (1.0 - EaseFunction::BackOut.sample_clamped(opened)) };
            let corner = room.center() - vec2(width, known) / 2.0 + vec2(0.0, drop - LIFT);
            let area = Rect::from_min_size(corner.round(), vec2(width, known));
            Self::paint_frame(ui, area, 12.0, ui.palette().cream);
            paint_title(ui, area, &title, emblem);

            let inside = area.shrink(margin).with_min_y(area.top() + UNDER_TITLE);
            let mut body = ui.new_child(UiBuilder::new().max_rect(inside));
            let result = add(&mut body);
            let needed = (body.min_rect().height() + UNDER_TITLE + margin).round();
            if height.is_none() && needed != known {
                ui.data_mut(|data| data.insert_temp(id, needed));
                ui.request_discard("a dialog has changed its height");
            }

            let close = Rect::from_center_size(area.right_top() + vec2(2.0, -6.0), Vec2::splat(38.0));
            if ui.anchored(close, Align2::LEFT_TOP, |ui| Button::close(ui).pressed(ui)) {
                ui.controls(|controls| controls.press(Nav::Cancel));
            }
            if let Some(more) = hints {
                let (select, close) =
                    (Hint::navs(ui, &[Nav::Up, Nav::Down], "hint-select"), Hint::navs(ui, &[Nav::Cancel], "close"));
                let hints = Hints([select].into_iter().chain(more).chain([close]).collect());
                ui.anchored(room.shrink(9.0), Align2::CENTER_BOTTOM, |ui| hints.show(ui));
            }
            result
        })
    }

    /// Paints wood around `area`, and fills it.
    pub fn paint_frame(ui: &Ui, area: Rect, thickness: f32, fill: Color32) {
        let (easel, p, outer) = (Easel::new(ui), ui.palette(), area.expand(thickness));
        // Only what will show is painted, since a software renderer pays for every layer.
        easel.shadow(outer.with_min_y(outer.bottom() - 60.0), 26, 12.0);
        easel.outline(outer, 26, thickness + 6.0, p.wood);
        easel.outline(outer.shrink(thickness * 0.4), 22, 2, p.wood.lerp_to_gamma(p.button, 0.4));
        easel.outline(outer, 26, 3, p.ink);
        easel.plate(area, 26.0 - thickness * 0.8, fill, p.ink);
    }
}

fn paint_title(ui: &Ui, dialog: Rect, title: &str, emblem: &str) {
    let (easel, p) = (Easel::new(ui), ui.palette());
    let title = Text::title(title, p.cream).center().wrap_at(dialog.width() - 150.0);
    let size = easel.measure(&title) + vec2(104.0, 20.0);
    let plate = Align2::CENTER_BOTTOM.anchor_size(dialog.center_top() + vec2(0.0, 14.0), size);
    easel.plate(plate.translate(vec2(0.0, 4.0)), 18, p.title.lerp_to_gamma(p.night, 0.5), p.ink);
    easel.plate(plate, 18, p.title, p.ink);
    easel.fill(
        rect(plate.left() + 14.0, plate.top() + 5.0, plate.width() - 28.0, 3.5),
        2,
        Color32::from_white_alpha(60),
    );
    easel.text(plate.center().x, plate.center().y + 1.0, title);
    for x in [plate.left() + 16.0, plate.right() - 40.0] {
        easel.icon(emblem, rect(x, plate.center().y - 11.0, 24, 24));
    }
}
