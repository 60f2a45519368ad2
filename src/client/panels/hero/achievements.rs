//! Achievements, by category.

use indexmap::IndexMap;

use super::Pages;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Milestone;
use crate::rules::journal::Journal;

pub(super) fn run(mut pages: Pages, mine: Res<Adventure>, mut chosen: Local<usize>) {
    pages.show(Panel::ACHIEVEMENTS, |ui| show(ui, &mine.journal, &mut chosen));
}

fn show(ui: &mut Ui, journal: &Journal, chosen: &mut usize) {
    let (p, content, other) = (ui.palette(), ui.content(), ui.words().get("hero-other-achievements"));
    let mut categories = IndexMap::<&str, Vec<_>>::new();
    for (id, achievement) in &content.achievements {
        let category = if achievement.category.is_empty() { &other } else { &achievement.category };
        categories.entry(category).or_default().push((achievement, journal.achievements.contains(id)));
    }
    ui.add_space(ui.space().tight);
    let [mut names, mut list] = ui.split([Width::Fixed(230.0), Width::Rest]);
    Scroll::new("categories").show(&mut names, |ui| {
        for (index, (name, entries)) in categories.iter().enumerate() {
            let won = entries.iter().filter(|(_, is_won)| *is_won).count();
            let row = Row::new(if won == entries.len() { RowKind::Complete } else { RowKind::Plain }, 50.0);
            let row = row.choice(*name, index == *chosen).show(ui, |ui| {
                let tally = Text::small(format!("{won} / {}", entries.len()), p.title).bold();
                ui.column(|ui| ui.pair(Text::body(*name, p.ink).bold(), tally));
            });
            *chosen = if row.is_chosen { index } else { *chosen };
        }
    });
    let Some((name, entries)) = categories.get_index(*chosen) else { return };
    Scroll::new(name).show(&mut list, |ui| {
        ui.grid(2, entries.iter().enumerate(), |ui, (index, (achievement, is_won))| {
            show_achievement(ui, achievement, journal.stat(achievement.stat), *is_won, index);
        });
    });
}

fn show_achievement(ui: &mut Ui, achievement: &Milestone, reached: u64, is_won: bool, index: usize) {
    let (p, kit, (reached, needed)) =
        (ui.palette(), ui.kit(), (reached.min(achievement.reach) as f64, achievement.reach as f64));
    Row::new(if is_won { RowKind::Complete } else { RowKind::Plain }, 80.0).show(ui, |ui| {
        ui.add(Icon::new(&achievement.sprite, 60.0).in_pastel_slot(index));
        ui.column(|ui| {
            ui.pair(Text::strong(&achievement.name, p.ink), Icon::new(if is_won { "tick" } else { "" }, 21.0));
            ui.add(Text::small(kit.spell_out(&achievement.about), p.muted));
            ui.line(16.0, |ui| {
                ui.line_end(|ui| {
                    let tally = format!("{} / {}", kit.words.short(reached), kit.words.short(needed));
                    ui.column_of(120.0, |ui| ui.add(Text::small(tally, p.title).bold().right()));
                    ui.add(Meter::new((reached / needed) as f32, if is_won { p.complete } else { p.bar }, 12.0));
                });
            });
        });
    });
}
