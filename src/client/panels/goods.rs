//! What the bag, the shops and the forms share: goods on show, a bag's slots, and the choice of colour.

use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::bag::{BAG_SLOTS, Bag, Look};
use crate::rules::catalog::Rgb;
use crate::rules::ids::{GoodsId, Kind};

const STAGE_HEIGHT: f32 = 200.0;
/// Lower, since an item has more to be said of it than clothes have.
const ITEM_STAGE_HEIGHT: f32 = 124.0;

/// Goods as a small picture. Clothes read best with someone inside them.
pub(super) fn icon(catalog: &Catalog, (kind, goods): (Kind, GoodsId), tint: Rgb, size: f32) -> Icon<'_> {
    match catalog.goods(kind, goods) {
        Some(_) if kind == Kind::Outfit => Icon::slime(tint, Look { outfit: goods, ..default() }, Face::Calm, size),
        known => Icon::new(known.map_or("icon_bag", |goods| &goods.sprite), size),
    }
}

/// A sunny backdrop across the width at hand. Returns its easel and its area.
pub(super) fn stage(ui: &mut Ui, height: f32, about: &str) -> (Easel, Rect) {
    let (p, area) = (ui.palette(), rect(0, 0, ui.available_width(), height));
    let easel = Easel::picture(ui, area.size(), about);
    easel.gradient(area, 12.0, color(ui.content().sky.day.sky.1), p.cream);
    easel.outline(area, 12, 2, p.ink);
    easel.sprite("shadow", area.center_bottom() - vec2(0.0, 24.0), 1.7, 0.0, Color32::WHITE);
    (easel, area)
}

/// Goods tried on by the player's own slime, or held up, with their name and what they are for.
pub(super) fn showcase(ui: &mut Ui, (kind, goods): (Kind, GoodsId), tint: Rgb, look: Look) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (name, sprite) = words.goods(&content, kind, goods);
    let (easel, area) = stage(ui, if kind == Kind::Item { ITEM_STAGE_HEIGHT } else { STAGE_HEIGHT }, &name);
    let bounce = vec2(0.0, -4.0 * (2.5 * ui.sway_seconds()).sin().abs());
    let feet = area.center_bottom() - vec2(0.0, 24.0) + bounce;
    match kind {
        Kind::Outfit => easel.slime(feet, 2.8, tint, Look { outfit: goods, ..look }, Face::Joy),
        Kind::Accessory => easel.slime(feet, 2.8, tint, Look { acs1: goods, acs2: 0, ..look }, Face::Joy),
        Kind::Item | Kind::Tool => easel.icon(sprite, area.shrink(area.height() / 6.0).translate(bounce)),
    }
    Scroll::new((kind as u8, goods)).show(ui, |ui| {
        ui.add(Text::heading(name, p.ink).center());
        ui.add(Text::body(words.blurb(&content, kind, goods), p.muted).center());
    });
}

/// The nine slots of one kind, each with the `note` for its number. Returns where they lie.
pub(super) fn bag_grid(
    ui: &mut Ui,
    (bag, kind): (&Bag, Kind),
    tint: Rgb,
    chosen: &mut u8,
    note: impl Fn(u8) -> Option<String>,
) -> Vec<Rect> {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    ui.gaps(10.0);
    let height = ((ui.available_height() - 20.0) / 3.0).floor();
    let mut cells = Vec::new();
    ui.grid(3, 1..=BAG_SLOTS as u8, |ui, slot| {
        let goods = bag.get(kind, slot);
        let name = goods.map_or_else(|| words.get("bag-empty-slot"), |goods| words.goods(&content, kind, goods).0);
        let cell = Row::new(if goods.is_some() { RowKind::Plain } else { RowKind::Locked }, height)
            .cell(&name, *chosen == slot);
        let cell = cell.show(ui, |ui| {
            let Some(goods) = goods else { return };
            ui.middle(|ui| {
                ui.gaps(1.0);
                ui.add(icon(&content, (kind, goods), tint, 80.0).tall(70.0));
                ui.add(Text::body(name, p.ink).bold().center());
                if let Some(note) = note(slot) {
                    ui.add(Text::small(note, p.title).bold().center());
                }
            });
        });
        if cell.is_chosen {
            *chosen = slot;
        }
        cells.push(cell.response.rect);
        // The chosen one is described at the side.
        if let Some(goods) = goods.filter(|_| *chosen != slot && cell.response.hovered()) {
            cell.response.tooltip(words.blurb(&content, kind, goods));
        }
    });
    cells
}

/// A row of slimes in every colour. Returns the one that was picked.
pub(super) fn pick_tint(ui: &mut Ui, height: f32, current: Rgb) -> Option<Rgb> {
    let (p, words, content, mut picked) = (ui.palette(), ui.words(), ui.content(), None);
    let (size, tints) = (vec2(ui.available_width(), height), &content.game.tints);
    let (easel, pitch) = (Easel::picture(ui, size, &words.get("tint-title")), size.x / tints.len() as f32);
    for (index, &tint) in tints.iter().enumerate() {
        let swatch = rect(pitch * index as f32 + 1.0, 0, pitch - 2.0, height);
        let spot = easel.hotspot(ui, swatch, &say!(words, "tint-number", number = index + 1), false);
        if spot.is_lit {
            easel.ring(swatch, 10);
        }
        if tint == current {
            easel.plate(swatch, 10, p.white, p.ink);
        }
        let (scale, face) =
            ((swatch.width() / 60.0).min(height / 54.0), if tint == current { Face::Joy } else { Face::Calm });
        easel.slime(swatch.center() + vec2(0.0, 20.0 * scale), scale, tint, Look::default(), face);
        picked = picked.or(spot.is_pressed.then_some(tint));
    }
    picked
}
