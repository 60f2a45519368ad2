//! Where each of the hero's numbers comes from.

use super::Pages;
use crate::client::locale::StatLine;
use crate::client::ui::prelude::*;
use crate::rules::hero::{Loadout, Stage};

const STAGES: [(Stage, &str); 7] = [
    (Stage::Own, "sheet-own"),
    (Stage::Gear, "sheet-gear"),
    (Stage::Enhancement, "sheet-anvil"),
    (Stage::Haven, "sheet-haven"),
    (Stage::Calling, "sheet-calling"),
    (Stage::Prestige, "sheet-rank"),
    (Stage::Boosts, "sheet-boosts"),
];
const COLUMN: f32 = 106.0;

pub(super) fn run(mut pages: Pages, (mine, content): (Res<Adventure>, Res<ActiveContent>)) {
    let has_calling = !pages.is_first_release();
    pages.show(Panel::BREAKDOWN, |ui| {
        Surface::inset(ui).padding(10.0, 10.0).fill(ui, |ui| show(ui, mine.loadout(&content), has_calling));
    });
}

fn show(ui: &mut Ui, loadout: Loadout, has_calling: bool) {
    let (p, words) = (ui.palette(), ui.words());
    let columns = || STAGES.into_iter().filter(move |(stage, _)| has_calling || *stage != Stage::Calling);
    let lines_through = |stage| {
        let stats = loadout.stats_through(stage);
        let of_moves = words.move_stats(&stats).into_iter().filter(|_| has_calling);
        words.stats(&stats).into_iter().chain(of_moves).collect::<Vec<StatLine>>()
    };
    let stages: Vec<_> = columns().map(|(stage, _)| lines_through(stage)).collect();
    let title = |line: &str| Text::small(words.get(line), p.muted).bold();
    ui.gaps(0.0);
    Scroll::new("stats").show(ui, |ui| {
        let level = Text::strong(say!(words, "hero-level", level = loadout.hero.level), p.ink);
        let titles = columns().map(|(_, line)| title(line)).collect();
        show_line(ui, Color32::TRANSPARENT, level, titles, title("sheet-total"));
        for (line, total) in stages[stages.len() - 1].iter().enumerate() {
            let parts = (0..stages.len()).map(|stage| {
                let before = stage.checked_sub(1).map_or(0.0, |before| stages[before][line].value);
                let change = stages[stage][line].value - before;
                match stage {
                    _ if change.abs() < StatLine::LEAST_CHANGE => Text::small("·", p.muted),
                    0 => Text::small(words.figure(change), p.ink),
                    _ => Text::small(words.signed(change), p.title),
                }
            });
            let fill = if line % 2 == 0 { p.cream } else { Color32::TRANSPARENT };
            let sum = Text::body(total.with_unit(&words, words.figure(total.value)), p.ink).bold();
            show_line(ui, fill, Text::small(&total.name, p.ink).bold(), parts.collect(), sum);
        }
    });
}

fn show_line(ui: &mut Ui, fill: Color32, name: Text, parts: Vec<Text>, total: Text) {
    Surface::plain(ui, fill).rounded(8.0).padding(ui.space().gap, 0.0).show(ui, |ui| {
        ui.line(21.0, |ui| {
            ui.line_end(|ui| {
                for figure in parts.into_iter().chain([total]).rev() {
                    ui.column_of(COLUMN, |ui| ui.add(figure.right()));
                }
                ui.column(|ui| ui.add(name));
            });
        });
    });
}
