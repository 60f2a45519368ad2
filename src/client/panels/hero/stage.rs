//! The sheet's picture: the player's own slime, with its gear slots beside it.

use super::sheet::SheetView;
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::hero::Loadout;
use crate::rules::ids::Slot;

pub(super) const STAGE: Rect = Rect { min: Pos2::ZERO, max: pos2(440.0, 480.0) };
const SKY: Rect = Rect { min: pos2(8.0, 8.0), max: pos2(360.0, 472.0) };
const HORIZON: f32 = 326.0;
const FEET: Pos2 = pos2(160.0, 362.0);
const SCALE: f32 = 3.4;
/// One column, so that up and down go through them all and right leads to the chosen piece.
const SLOT_PITCH: f32 = 67.0;
const SLOT_SIZE: f32 = 62.0;

pub(super) fn show(ui: &mut Ui, view: &SheetView, chosen: &mut Slot) {
    let (p, words) = (ui.palette(), ui.words());
    let easel = Easel::picture(ui, STAGE.size(), view.name);
    easel.fill(STAGE, ui.space().corner, p.night);
    paint_meadow(ui, &easel);
    paint_slime(ui, &easel, view);
    paint_standing(ui, &easel, view);
    for (index, slot) in Slot::ALL.into_iter().enumerate() {
        let area = rect(SKY.right() + 9.0, SKY.top() + SLOT_PITCH * index as f32, SLOT_SIZE, SLOT_SIZE);
        let hotspot = easel.hotspot(ui, area, &words.slot(slot), slot == *chosen);
        if hotspot.is_chosen {
            *chosen = slot;
        }
        if slot == *chosen {
            easel.ring(area, 11);
        }
        easel.fill(area, 11, if hotspot.is_lit { p.night_selected } else { p.night_row });
        paint_slot(ui, &easel, area, slot, view);
    }
}

fn paint_meadow(ui: &Ui, easel: &Easel) {
    let (p, halo) = (ui.palette(), FEET - vec2(0.0, 90.0));
    easel.gradient(SKY, 10.0, p.magic, p.cream);
    let sky = easel.clipped(SKY);
    sky.sprite("fx_rays", halo, 1.0, 0.08 * ui.sway_seconds(), p.white.gamma_multiply(0.6));
    sky.sprite("fx_glow", halo, 3.0, 0.0, p.button_hover.gamma_multiply(0.8));
    let grass = SKY.with_min_y(HORIZON);
    easel.fill(grass, 10, p.complete);
    easel.fill(grass.with_max_y(HORIZON + 14.0), 0, p.complete.lerp_to_gamma(p.white, 0.3));
}

fn paint_slime(ui: &Ui, easel: &Easel, view: &SheetView) {
    let Loadout { hero, catalog, .. } = view.loadout;
    let weapon = match view.calling {
        _ if hero.stormbreaker => &catalog.haven.stormbreaker.sprite,
        Some(calling) => &calling.weapon,
        None => &catalog.gear.slots[&Slot::Weapon].sprite,
    };
    let hand = FEET + vec2(25.0, -13.0 + (2.0 * ui.sway_seconds()).sin()) * SCALE;
    easel.sprite("shadow", FEET, 2.1, 0.0, Color32::WHITE);
    easel.slime(FEET, SCALE, view.tint, view.look, Face::Calm);
    easel.sprite(weapon, hand + vec2(11.0, -12.0) * SCALE, SCALE, 0.0, Color32::WHITE);
    easel.sprite("slime_hand", hand, SCALE, 0.0, color(view.tint));
}

/// Its name above it, and its level and XP below.
fn paint_standing(ui: &Ui, easel: &Easel, view: &SheetView) {
    let (p, words, Loadout { hero, catalog, .. }) = (ui.palette(), ui.words(), view.loadout);
    let name = Text::figure(view.name, p.ink).center().wrap_at(SKY.width() - 24.0);
    easel.text(SKY.center().x, 46, name.halo(2, p.cream));
    let (card, needed) = (rect(20, 398, 328, 62), catalog.hero.xp_to_leave(hero.level));
    let xp = say!(words, "status-xp", xp = words.short(hero.xp as f64), needed = words.short(needed as f64));
    easel.card(card, 12);
    easel.text(card.left() + 12.0, 418, Text::strong(say!(words, "hero-level", level = hero.level), p.ink));
    easel.text(card.right() - 12.0, 419, Text::caption(xp, p.muted).right());
    Meter::new(hero.xp as f32 / needed as f32, p.bar, 15.0).paint(easel, rect(32, 435, 304, 15), &p);
}

fn paint_slot(ui: &Ui, easel: &Easel, area: Rect, slot: Slot, view: &SheetView) {
    let (p, Loadout { hero, catalog, enhancement, .. }) = (ui.palette(), view.loadout);
    let (sprite, level) = (&catalog.gear.slots[&slot].sprite, enhancement.level(slot));
    match &hero.gear[slot as usize] {
        Some(gear) => {
            easel.plate(area, 11, p.rarity(gear.rarity).gamma_multiply(0.3), p.rarity(gear.rarity));
            easel.icon(sprite, area.shrink(8.0));
        }
        None => easel.tinted_icon(sprite, area.shrink(8.0), Color32::from_white_alpha(60)),
    }
    if level > 0 {
        let plus = Text::body(format!("+{level}"), p.level(level)).bold().right();
        easel.text(area.right() - 4.0, area.bottom() - 11.0, plus.halo(2, p.night));
    }
    let Some(satchel) = view.satchel else { return };
    if satchel.locked[slot as usize] {
        easel.icon("padlock", rect(area.right() - 20.0, area.top() + 2.0, 18, 20));
    }
    let spares = satchel.spares.iter().filter(|spare| spare.gear.slot == slot).count();
    if spares > 0 {
        let at = area.left_top() + vec2(9.0, 10.0);
        easel.dot(at, 10, p.cream, p.ink);
        easel.text(at.x, at.y, Text::caption(spares.to_string(), p.ink).bold().center());
    }
}
