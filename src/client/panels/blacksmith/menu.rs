//! The seven slots, each with what its next level takes.

use super::{SmithyView, heat};
use crate::client::ui::prelude::*;
use crate::rules::ids::Slot;

/// The widths of the level, the chance and the cost.
const COLUMNS: [f32; 3] = [82.0, 112.0, 62.0];

/// Returns the slot that the player chooses.
pub(super) fn show(ui: &mut Ui, view: &SmithyView, is_confirmed: &mut bool) -> Option<Slot> {
    let (p, words, mut chosen) = (ui.palette(), ui.words(), None);
    ui.gaps(ui.space().tight + 2.0);
    Surface::plain(ui, Color32::TRANSPARENT).padding(8.0, 0.0).show(ui, |ui| {
        let title = |line| Text::caption(words.get(line), p.night_muted).bold();
        ui.line(15.0, |ui| {
            ui.gaps(ui.space().gap);
            ui.line_end(|ui| {
                ui.column_of(COLUMNS[2], |ui| ui.add(title("smith-cost").right()));
                ui.column_of(COLUMNS[1], |ui| ui.add(title("smith-chance")));
                ui.add_space(ui.space().gap);
                ui.column_of(COLUMNS[0], |ui| ui.add(title("smith-level")));
                ui.column(|ui| ui.add(title("smith-slot")));
            });
        });
    });
    Scroll::new("slots").show(ui, |ui| {
        ui.gaps(ui.space().tight);
        for slot in Slot::ALL {
            let row = Row::new(RowKind::Dark, 46.0)
                .choice(words.slot(slot), slot == view.slot)
                .show(ui, |ui| show_slot(ui, slot, view));
            chosen = chosen.or(row.is_chosen.then_some(slot));
            *is_confirmed |= row.is_confirmed && slot == view.slot;
        }
    });
    chosen
}

fn show_slot(ui: &mut Ui, slot: Slot, view: &SmithyView) {
    let (p, words, content, hero) = (ui.palette(), ui.words(), ui.content(), view.loadout.hero);
    let (level, table) = (view.loadout.enhancement.level(slot), &content.blacksmith);
    let step = view.step(slot);
    ui.add(Icon::new(&content.gear.slots[&slot].sprite, 39.0).in_slot(p.epic.lerp_to_gamma(p.night_row, 0.68)));
    ui.line_end(|ui| {
        ui.column_of(COLUMNS[2], |ui| match step {
            Some(_) if view.is_free(slot) => {
                ui.add(Text::body(words.get("smith-free"), p.mint).bold().right());
            }
            Some(step) => {
                let ink = if step.price > hero.rank { p.close } else { p.cream };
                ui.add(Text::body(say!(words, "ranks", amount = words.short(step.price)), ink).bold().right());
                heat::show(ui, view, slot);
            }
            None => {
                let badge = Text::small(words.get("smith-max"), p.ink).bold().center();
                Surface::plain(ui, p.level_max).padding(0.0, 4.0).show(ui, |ui| ui.add(badge));
            }
        });
        ui.column_of(COLUMNS[1], |ui| {
            let Some(step) = step else { return };
            let ink = match step.chance {
                70.0.. => p.mint,
                50.0.. => p.button,
                _ => p.night_warning,
            };
            let risk = if step.chance >= 100.0 {
                words.get("smith-safe")
            } else {
                say!(words, "smith-risk", levels = step.lost.min(level))
            };
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.pair(Text::body(words.in_percent(step.chance), ink).bold(), Text::caption(risk, p.night_muted));
            ui.add(Meter::new(step.chance as f32 / 100.0, ink, 7.0).on_dark(p.night));
        });
        ui.add_space(ui.space().gap);
        ui.column_of(COLUMNS[0], |ui| {
            ui.line(19.0, |ui| {
                ui.gaps(3.0);
                ui.add(Text::body(format!("+{level}"), p.level(level)).bold());
                step.map(|_| {
                    (
                        ui.add(Text::body("→", p.night_muted)),
                        ui.add(Text::body(format!("+{}", level + 1), p.level(level + 1)).bold()),
                    )
                });
            });
            let (lit, count) = (level.into(), table.max_level().into());
            ui.add(Pips {
                lit,
                count,
                height: 7.0,
                fill: p.level(level),
                track: p.night,
                stroke: Color32::TRANSPARENT,
            });
        });
        ui.column(|ui| {
            ui.gaps(0.0);
            ui.add(Text::body(words.slot(slot), p.cream).bold());
            hero.gear[slot as usize]
                .as_ref()
                .map(|gear| ui.add(Text::small(words.gear(&content, gear), p.rarity(gear.rarity))));
        });
    });
}
