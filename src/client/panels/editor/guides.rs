//! What the editor paints over the room: names, outlines, where a slime can hop to, and the piece in hand.

use bevy_egui::egui::emath::Rot2;

use super::desk::{Desk, EditorView, shortened};
use super::{bars, hand};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::content::edit::{Item, Piece};
use crate::rules::catalog::{Thing, Use};
use crate::rules::movement::{ART_SCALE, GROUND, PLATFORM_REACH};

/// The share of the highest and longest hop that anyone can make.
const EASY_HOP: f32 = 0.85;

/// Where a piece is seen, in the room's coordinates.
pub(super) fn extent(easel: &Easel, piece: &Piece, view: &EditorView) -> Rect {
    let around_origin = match piece {
        Piece::Thing(thing) => {
            let drawn =
                thing.sprite.as_ref().and_then(|sprite| easel.bounds(sprite)).unwrap_or(rect(-45, -120, 90, 120));
            let size = vec2(if thing.flip { -thing.scale } else { thing.scale }, thing.scale);
            let [from, to] = [drawn.min, drawn.max].map(|corner| (corner.to_vec2() * size).to_pos2());
            Rect::from_two_pos(from, to).rotate_bb(Rot2::from_angle(thing.turn.to_radians()))
        }
        Piece::Resident(..) => rect(-29, -50, 58, 52),
        Piece::Platform(_) => rect(-PLATFORM_REACH, -8, 2.0 * PLATFORM_REACH, 64),
        Piece::Coin(_) => rect(-14, -14, 28, 28),
    };
    around_origin.translate(vec2(piece.at().0 + hand::drift(piece, view), piece.at().1))
}

/// `carried` is what is in hand or being dragged, where it would settle.
pub(super) fn paint(ui: &Ui, easel: &Easel, view: &EditorView, desk: &Desk, carried: Option<&Piece>) {
    let (p, lifted) = (ui.palette(), desk.lifted.as_ref().map(|(item, _)| item));
    if matches!(carried, Some(Piece::Platform(_) | Piece::Coin(_))) {
        paint_reach(ui, easel, view, lifted);
    }
    let mut tags = Vec::new();
    for item in view.room.items().filter(|item| Some(item) != lifted) {
        let Some(piece) = view.room.piece(&item) else { continue };
        let (area, is_there) = match (&item, &piece) {
            (Item::Thing(key), Piece::Thing(thing)) => {
                (extent(easel, &piece, view), thing.sprite.is_some() && view.stories.has_thing(view.id, key, thing))
            }
            (_, Piece::Resident(name, it)) => {
                (extent(easel, &piece, view), view.stories.has_resident(view.id, name, it))
            }
            (_, Piece::Platform(_)) => (extent(easel, &piece, view), platform_sprite(view).is_some()),
            _ => (extent(easel, &piece, view), true),
        };
        // The scene leaves out what waits for a story, and what has no picture.
        if !is_there {
            paint_piece(&easel.faded(0.4), &piece, view, p.white);
        }
        if desk.selected.as_ref() == Some(&item) {
            easel.outline(area.expand(6.0), 12, 6, p.ink);
            easel.outline(area.expand(4.5), 10.5, 3, p.button);
        }
        if is_there || matches!(piece, Piece::Thing(_)) {
            paint_tag(ui, easel, view, &piece, &mut tags);
        }
    }
    if let Some(piece) = carried {
        paint_piece(&easel.faded(0.85), piece, view, p.white);
        easel.dot(Pos2::from(piece.at()) + vec2(hand::drift(piece, view), 0.0), 4, p.button, p.ink);
    }
}

fn platform_sprite<'a>(view: &EditorView<'a>) -> Option<&'a str> {
    view.content.scenery.get(view.room.scenery.as_deref().unwrap_or("stand_in"))?.platform.as_deref()
}

fn paint_piece(easel: &Easel, piece: &Piece, view: &EditorView, ink: Color32) {
    let at = Pos2::from(piece.at()) + vec2(hand::drift(piece, view), 0.0);
    match (piece, platform_sprite(view)) {
        (Piece::Thing(Thing { sprite: Some(sprite), scale, flip, turn, .. }), _) => {
            easel.sprite(sprite, at, if *flip { -scale } else { *scale }, turn.to_radians(), Color32::WHITE);
        }
        (Piece::Resident(_, resident), _) => easel.slime(at, 1.0, resident.tint, resident.look(), Face::Joy),
        (Piece::Coin(_), _) => easel.icon("coin", extent(easel, piece, view)),
        (Piece::Platform(_), Some(sprite)) => easel.sprite(sprite, at, 1.0, 0.0, Color32::WHITE),
        _ => easel.plate(extent(easel, piece, view), 10, ink.gamma_multiply(0.4), ink),
    }
}

/// A resident's name, or where a door leads. It is left out if it would lie on a bar, or on one of those `placed`.
fn paint_tag(ui: &Ui, easel: &Easel, view: &EditorView, piece: &Piece, placed: &mut Vec<Rect>) {
    let (p, words) = (ui.palette(), ui.words());
    let (name, fill, y) = match piece {
        Piece::Resident(name, _) => (view.content.short_name(name), p.ink, GROUND + 16.0),
        Piece::Thing(Thing { does: Some(Use::Door { room, .. }), y, .. }) => {
            (words.room(&ui.content(), *room), p.title, y + 42.0)
        }
        _ => return,
    };
    let name = Text::small(shortened(&name, 24), p.cream).bold().center();
    let at = pos2(piece.at().0 + hand::drift(piece, view), y);
    let area = Rect::from_center_size(at, vec2(easel.measure(&name).x + 16.0, 20.0));
    if bars::between(ui).contains_rect(easel.in_window(area)) && !placed.iter().any(|other| other.intersects(area)) {
        placed.push(area);
        easel.fill(area, 10, fill);
        easel.text(at.x, at.y, name);
    }
}

/// A band over the ground, and a patch over each platform.
fn paint_reach(ui: &Ui, easel: &Easel, view: &EditorView, lifted: Option<&Item>) {
    let (physics, mint) = (view.content.movement, ui.palette().mint);
    let steps_up = physics.jump / physics.gravity;
    let height = EASY_HOP * ART_SCALE * physics.jump * steps_up / 2.0;
    let across = 2.0 * PLATFORM_REACH + EASY_HOP * EASY_HOP * ART_SCALE * physics.top_speed * steps_up;
    let others = view.room.platforms.iter().enumerate().filter(|(index, _)| lifted != Some(&Item::Platform(*index)));
    let patches = others.map(|(_, (x, y))| rect(x - across, y - height, 2.0 * across, height));
    for patch in patches.chain([rect(0, GROUND - height, view.room.width, height)]) {
        easel.fill(patch, 12, mint.gamma_multiply(0.25));
        easel.outline(patch, 12, 2, mint.gamma_multiply(0.8));
    }
}
