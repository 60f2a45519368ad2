//! The room itself: pointing at pieces, placing and dragging them, and moving along it.

use bevy_egui::egui::{CursorIcon, Key, PointerButton, Response, Sense};

use super::desk::{Answer, Desk, EditorAction, EditorView};
use super::guides;
use super::hand::{self, Hand};
use crate::client::ui::prelude::*;
use crate::content::edit::{Item, Piece};

/// Pixels a second.
const PAN_SPEED: f32 = 1100.0;
/// Dragging a piece this near to a side of the window moves along the room.
const EDGE: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, view: &EditorView, desk: &mut Desk, seconds: f32) -> Option<Answer> {
    let (easel, p, area) = (Easel::over_room(ui, view.camera), ui.palette(), view.camera.area);
    let response = ui.interact(ui.viewport_rect(), ui.id().with("canvas"), Sense::CLICK | Sense::DRAG);
    let scale = ui.viewport_rect().height() / area.height();
    let in_room = |at: Pos2| at / scale + vec2(area.min.x, area.min.y);
    let pointer = response.interact_pointer_pos().or(response.hover_pos()).map(in_room);
    // With coins or platforms in hand, one that is there already can still be picked up.
    let piece_at = |at: Pos2, hand: &Option<Hand>| {
        let kind = hand.as_ref().map(|hand| (hand.is_kept(), std::mem::discriminant(&hand.piece)));
        let pieces = view.room.items().filter_map(|item| Some((view.room.piece(&item)?, item)));
        let wanted = pieces.filter(|(piece, _)| kind.is_none_or(|kind| kind == (true, std::mem::discriminant(piece))));
        let under = wanted.map(|(piece, item)| (guides::extent(&easel, &piece, view), piece, item));
        // The smallest, or nothing in front of a house could be reached.
        under.filter(|(extent, ..)| extent.contains(at)).min_by(|a, b| a.0.area().total_cmp(&b.0.area()))
    };

    let pressed_at = ui.input(|input| input.pointer.press_origin()).map(in_room);
    if let Some(at) = pressed_at.filter(|_| response.drag_started_by(PointerButton::Primary))
        && let Some((_, piece, item)) = piece_at(at, &desk.hand)
    {
        let origin = Pos2::from(piece.at()) + vec2(hand::drift(&piece, view), 0.0);
        (desk.hand, desk.selected, desk.lifted) = (None, Some(item.clone()), Some((item, (origin - at).to_pos2())));
    }
    let nudged = desk.selected.as_ref().and_then(|item| nudge(ui, view, item, desk.is_freehand));
    desk.pan += panning(ui, &response, desk, nudged.is_some(), seconds) / scale;

    let settle = |piece: &Piece, at: Pos2, is_new_door: bool| {
        let how = (is_new_door || hand::is_door(piece), desk.is_freehand);
        hand::settled(piece.clone(), at - vec2(hand::drift(piece, view), 0.0), view.room, how)
    };
    let hovered = pointer.filter(|_| desk.lifted.is_none()).and_then(|at| piece_at(at, &desk.hand));
    let carried = pointer.and_then(|at| match (&desk.lifted, &desk.hand) {
        (Some((item, grip)), _) => Some(settle(&view.room.piece(item)?, at + grip.to_vec2(), false)),
        (None, Some(hand)) if hovered.is_none() => Some(settle(&hand.piece, at, hand.target.is_some())),
        _ => None,
    });
    guides::paint(ui, &easel, view, desk, carried.as_ref());
    if let Some((extent, ..)) = hovered.as_ref().filter(|(.., item)| desk.selected.as_ref() != Some(item)) {
        easel.outline(extent.expand(5.0), 10, 4.5, p.ink.gamma_multiply(0.5));
        easel.outline(extent.expand(4.0), 9, 2.5, p.white);
    }
    if pointer.is_some() && (hovered.is_some() || desk.lifted.is_some()) {
        ui.set_cursor_icon(if desk.lifted.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab });
    }

    let is_let_go = response.clicked() || response.drag_stopped_by(PointerButton::Primary);
    if response.secondary_clicked() {
        return Some(Answer::Hold(None));
    }
    if !response.dragged()
        && let Some((item, _)) = desk.lifted.take()
    {
        return Some(Answer::Do(EditorAction::Change(item, carried?)));
    }
    if let Some(piece) = carried.filter(|_| is_let_go) {
        let hand = desk.hand.take()?;
        desk.hand = hand.is_kept().then(|| hand.clone());
        return Some(Answer::Do(match (piece, hand.target) {
            (Piece::Thing(door), Some(target)) => EditorAction::AddDoor(door, target),
            (piece, _) => EditorAction::Add(piece),
        }));
    }
    if response.clicked() {
        (desk.hand, desk.selected) = (None, hovered.map(|(.., item)| item));
    }
    nudged
}

/// How far the keys, the wheel and a drag move the view, in points.
fn panning(ui: &Ui, response: &Response, desk: &Desk, is_nudged: bool, seconds: f32) -> f32 {
    let held = |action| f32::from(ui.controls(|controls| controls.is_held(action)));
    // The arrows count as those keys too, but nudge a piece that is selected.
    let is_arrow_down = ui.input(|input| input.key_down(Key::ArrowLeft) || input.key_down(Key::ArrowRight));
    let is_nudging = desk.selected.is_some() && (is_arrow_down || is_nudged);
    let keys = if is_nudging { 0.0 } else { held(Action::Right) - held(Action::Left) };
    let (window, at) = (ui.viewport_rect(), response.interact_pointer_pos().filter(|_| desk.lifted.is_some()));
    let edge = at.map_or(0.0, |at| f32::from(at.x > window.right() - EDGE) - f32::from(at.x < window.left() + EDGE));
    let is_busy = response.dragged_by(PointerButton::Primary) && (desk.lifted.is_some() || desk.hand.is_some());
    let dragged = if is_busy { 0.0 } else { response.drag_delta().x };
    let is_first_pass = ui.current_pass_index() == 0;
    let wheel = if is_first_pass { ui.input(|input| input.smooth_scroll_delta()) } else { vec2(0.0, 0.0) };
    (keys + edge) * PAN_SPEED * seconds - dragged - 2.0 * (wheel.x + wheel.y)
}

fn nudge(ui: &Ui, view: &EditorView, item: &Item, is_freehand: bool) -> Option<Answer> {
    let way = |on, back| f32::from(ui.take_nav(on)) - f32::from(ui.take_nav(back));
    let by = vec2(way(Nav::Right, Nav::Left), way(Nav::Down, Nav::Up)) * if is_freehand { 1.0 } else { hand::GRID };
    let piece = view.room.piece(item).filter(|_| by.length() > 0.0)?;
    let to = Pos2::from(piece.at()) + by;
    Some(Answer::Do(EditorAction::Change(item.clone(), piece.moved_to(to.into()))))
}
