//! The piece in the sheet's chosen slot, and the spares that could be worn.

use super::sheet::{SheetAction, SheetView};
use crate::client::ui::prelude::*;
use crate::rules::hero::{Gear, Loadout, Satchel};
use crate::rules::ids::Slot;

pub(super) fn show(ui: &mut Ui, view: &SheetView, slot: Slot) -> Option<SheetAction> {
    show_worn(ui, view.loadout, slot);
    let satchel = view.satchel?;
    let locking = show_lock(ui, slot, satchel.locked[slot as usize]);
    ui.rule(ui.palette().night_row);
    show_spares(ui, view.loadout, satchel, slot).map(SheetAction::Wear).or(locking)
}

fn show_worn(ui: &mut Ui, Loadout { hero, catalog, enhancement, .. }: Loadout, slot: Slot) {
    let (p, words, level) = (ui.palette(), ui.words(), enhancement.level(slot));
    let gear = hero.gear[slot as usize].as_ref();
    ui.line(56.0, |ui| {
        let tint = if gear.is_some() { Color32::WHITE } else { Color32::from_white_alpha(60) };
        ui.add(Icon::new(&catalog.gear.slots[&slot].sprite, 56.0).tint(tint).in_slot(p.night_selected));
        ui.column(|ui| match gear {
            Some(gear) => {
                ui.add(Text::caption(words.rarity(gear.rarity), p.rarity(gear.rarity)).bold());
                ui.add(Text::strong(words.gear_title(catalog, gear, level), p.rarity(gear.rarity)));
            }
            None => _ = ui.add(Text::strong(say!(words, "sheet-empty", slot = words.slot(slot)), p.level_none)),
        });
    });
    let about = gear.map(|gear| listed(words.virtues(gear, 1.0 + catalog.blacksmith.bonus(level) / 100.0)));
    ui.add(Text::small(about.unwrap_or_else(|| words.get("sheet-empty-about")), p.cream));
}

fn show_lock(ui: &mut Ui, slot: Slot, is_locked: bool) -> Option<SheetAction> {
    let (p, words) = (ui.palette(), ui.words());
    let (sprite, label, about) = if is_locked {
        ("padlock", "sheet-unlock", "sheet-locked-about")
    } else {
        ("icon_unlocked", "sheet-lock", "sheet-unlocked-about")
    };
    let is_pressed = ui.line(36.0, |ui| {
        ui.line_end(|ui| {
            let face = if is_locked { p.button } else { p.parchment };
            let is_pressed = Button::new(words.get(label)).icon(sprite).face(face).height(36.0).primary().pressed(ui);
            ui.column(|ui| ui.add(Text::caption(words.get(about), p.night_muted)));
            is_pressed
        })
    });
    is_pressed.then_some(SheetAction::Lock { slot, is_locked: !is_locked })
}

/// Lists those of every slot, with the chosen slot's first. Returns the number of the one to wear.
fn show_spares(ui: &mut Ui, loadout: Loadout, satchel: &Satchel, slot: Slot) -> Option<u32> {
    let (p, words, room, mut wanted) = (ui.palette(), ui.words(), loadout.catalog.loot.spares, None);
    let tally = Text::small(format!("{} / {room}", satchel.spares.len()), p.night_muted).bold();
    ui.pair(Text::strong(words.get("sheet-spares"), p.button), tally);
    let mut spares: Vec<_> = satchel.spares.iter().collect();
    spares.sort_by_key(|spare| spare.gear.slot != slot);
    Scroll::new(slot as usize).show(ui, |ui| {
        ui.gaps(ui.space().tight);
        for spare in spares {
            if show_spare(ui, loadout, &spare.gear, spare.gear.slot == slot) {
                wanted = Some(spare.number);
            }
        }
        ui.add(Text::caption(words.get("sheet-spares-about"), p.night_muted));
    });
    wanted
}

/// Returns whether the player asks to wear it.
fn show_spare(ui: &mut Ui, loadout: Loadout, gear: &Gear, is_marked: bool) -> bool {
    let (p, words, mut is_pressed) = (ui.palette(), ui.words(), false);
    let changes = words.net_change(&loadout.compare(gear));
    Row::new(RowKind::Dark, 54.0).marked(is_marked).show(ui, |ui| {
        ui.add(Icon::new(&loadout.catalog.gear.slots[&gear.slot].sprite, 34.0));
        ui.line_end(|ui| {
            is_pressed = Button::new(words.get("sheet-wear")).height(34.0).pressed(ui);
            ui.column(|ui| {
                ui.add(Text::small(words.gear(loadout.catalog, gear), p.rarity(gear.rarity)).bold());
                for (side, ink) in [(true, p.mint), (false, p.night_warning)] {
                    let lines = changes.iter().filter(|(_, is_better)| *is_better == side);
                    let lines = listed(lines.map(|(line, _)| line.clone()));
                    if !lines.is_empty() {
                        ui.add(Text::caption(lines, ink));
                    }
                }
                if changes.is_empty() {
                    ui.add(Text::caption(words.get("sheet-no-change"), p.night_muted));
                }
            });
        });
    });
    is_pressed
}

/// It wraps between its entries, and never parts a stat from its figure.
fn listed(entries: impl Iterator<Item = String>) -> String {
    entries.map(|entry| entry.replace(' ', "\u{A0}")).collect::<Vec<_>>().join(", ")
}
