//! Lifetime figures.

use super::Pages;
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Enhancement;
use crate::rules::catalog::Stat;
use crate::rules::ids::Slot;
use crate::rules::journal::Journal;

pub(super) fn run(mut pages: Pages, mine: Res<Adventure>) {
    pages.show(Panel::STATS, |ui| show(ui, &mine.journal, &mine.enhancement, &mine.hero.lasting));
}

fn show(ui: &mut Ui, journal: &Journal, anvil: &Enhancement, lasting: &[String]) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let heading = |ui: &mut Ui, line| ui.add(Text::strong(words.get(line), p.button));
    let spaced = |ui: &mut Ui| ui.spacing_mut().item_spacing = vec2(60.0, 11.0);
    Surface::plain(ui, p.night).padding(36.0, 20.0).fill(ui, |ui| {
        Scroll::new("figures").show(ui, |ui| {
            spaced(ui);
            let perks: Vec<_> = lasting.iter().filter_map(|id| content.lasting_perks.get(id)).collect();
            if !perks.is_empty() {
                heading(ui, "stats-lasting");
                ui.grid(2, perks, |ui, perk| {
                    ui.spacing_mut().item_spacing.x = ui.space().gap;
                    ui.add(Leader::new(&perk.name, words.bonus(perk.bonus, perk.percent), p.mint));
                });
                ui.add_space(ui.space().inset);
            }
            ui.grid(2, Stat::LIFETIME, |ui, (title, stats)| {
                ui.spacing_mut().item_spacing.x = ui.space().gap;
                heading(ui, title);
                for (stat, line) in stats {
                    ui.add(Leader::new(words.get(line), words.number(journal.stat(*stat)), p.cream));
                }
            });
            ui.add_space(ui.space().inset);
            heading(ui, "stats-enhancement");
            let count = |line, count: u32| Leader::new(words.get(line), words.number(count), p.cream);
            let level = |name, level: u8| Leader::new(name, format!("+{level}"), p.level(level));
            ui.grid(2, [true, false], |ui, is_left| {
                if is_left {
                    ui.add(count("stats-attempts", anvil.total_attempts));
                    ui.add(count("stats-successes", anvil.total_successes));
                    ui.add(count("stats-failures", anvil.total_failures));
                    ui.add(level(words.get("stats-highest"), anvil.highest_level_reached));
                } else {
                    ui.grid(2, Slot::ALL, |ui, slot| _ = ui.add(level(words.slot(slot), anvil.level(slot))));
                }
            });
        });
    });
}
