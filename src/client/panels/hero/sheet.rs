//! The character sheet: the gear worn, and where each number comes from.

use crate::client::locale::StatLine;
use crate::client::ui::prelude::*;
use crate::rules::hero::{Gear, Loadout, Stage};
use crate::rules::ids::Slot;

const STAGES: [(Stage, &str); 6] = [
    (Stage::Own, "sheet-own"),
    (Stage::Gear, "sheet-gear"),
    (Stage::Enhancement, "sheet-anvil"),
    (Stage::Haven, "sheet-haven"),
    (Stage::Prestige, "sheet-rank"),
    (Stage::Boosts, "sheet-boosts"),
];
const COLUMN: f32 = 64.0;
const TOTAL_COLUMN: f32 = 76.0;

pub(super) fn run(mut gui: Gui, (mine, content): (Res<Adventure>, Res<ActiveContent>), mut commands: Commands) {
    super::with_tabs(&mut gui, &mut commands, Panel::HERO, |ui| show(ui, mine.loadout(&content)));
}

fn show(ui: &mut Ui, loadout: Loadout) {
    let [mut gear, mut table] = ui.split([Width::Fixed(450.0), Width::Rest]);
    Surface::plain(ui, ui.palette().night).padding(9.0, 9.0).fill(&mut gear, |ui| {
        Scroll::new("gear").show(ui, |ui| {
            ui.gaps(ui.space().tight);
            for slot in Slot::ALL {
                show_gear(ui, slot, loadout.hero.gear[slot as usize].as_ref(), loadout.enhancement.level(slot));
            }
        });
    });
    Surface::inset(ui)
        .padding(10.0, 10.0)
        .fill(&mut table, |ui| Scroll::new("stats").show(ui, |ui| show_table(ui, loadout)));
}

fn show_table(ui: &mut Ui, loadout: Loadout) {
    let (p, words) = (ui.palette(), ui.words());
    let stages: [Vec<StatLine>; 6] = STAGES.map(|(stage, _)| words.stats(&loadout.stats_through(stage)));
    let title = |line| Text::small(words.get(line), p.muted).bold();
    ui.gaps(0.0);
    let level = Text::strong(say!(words, "hero-level", level = loadout.hero.level), p.ink);
    show_line(ui, Color32::TRANSPARENT, level, STAGES.map(|(_, line)| title(line)), title("sheet-total"));
    ui.add_space(ui.space().tight);
    for (line, total) in stages[STAGES.len() - 1].iter().enumerate() {
        let parts = std::array::from_fn(|stage| {
            let change =
                stages[stage][line].value - stage.checked_sub(1).map_or(0.0, |before| stages[before][line].value);
            match stage {
                _ if change.abs() < 0.005 => Text::small("·", p.muted),
                0 => Text::small(words.figure(change), p.ink),
                _ => Text::small(
                    format!("{}{}", if change < 0.0 { '-' } else { '+' }, words.figure(change.abs())),
                    p.title,
                ),
            }
        });
        let (fill, sum) = (
            if line % 2 == 0 { p.cream } else { Color32::TRANSPARENT },
            total.with_unit(&words, words.figure(total.value)),
        );
        show_line(ui, fill, Text::small(&total.name, p.ink).bold(), parts, Text::body(sum, p.ink).bold());
    }
}

fn show_line(ui: &mut Ui, fill: Color32, name: Text, parts: [Text; 6], total: Text) {
    Surface::plain(ui, fill).rounded(8.0).padding(ui.space().gap, 0.0).show(ui, |ui| {
        ui.line(25.0, |ui| {
            ui.line_end(|ui| {
                ui.column_of(TOTAL_COLUMN, |ui| ui.add(total.right()));
                for part in parts.into_iter().rev() {
                    ui.column_of(COLUMN, |ui| ui.add(part.right()));
                }
                ui.column(|ui| ui.add(name));
            });
        });
    });
}

fn show_gear(ui: &mut Ui, slot: Slot, gear: Option<&Gear>, level: u8) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    Row::new(RowKind::Dark, 62.0).show(ui, |ui| {
        let tint = if gear.is_some() { Color32::WHITE } else { Color32::from_white_alpha(60) };
        ui.add(Icon::new(&content.gear.slots[&slot].sprite, 47.0).tint(tint).in_slot(p.night_selected));
        ui.column(|ui| {
            let ink = gear.map_or(p.level_none, |gear| p.rarity(gear.rarity));
            let name = gear
                .map_or_else(|| say!(words, "sheet-empty", slot = words.slot(slot)), |gear| words.gear(&content, gear));
            let rarity = gear.map(|gear| words.rarity(gear.rarity)).unwrap_or_default();
            ui.horizontal_top(|ui| {
                ui.gaps(ui.space().tight);
                (level > 0).then(|| ui.add(Text::body(format!("+{level}"), p.prefix(level)).bold()));
                ui.vertical(|ui| ui.pair(Text::body(name, ink).bold(), Text::caption(rarity, ink).bold()));
            });
            let about = gear.map(|gear| {
                let virtues = words.virtues(gear, 1.0 + content.blacksmith.bonus(level) / 100.0);
                virtues.map(|virtue| virtue.replace(' ', "\u{A0}")).collect::<Vec<_>>().join(", ")
            });
            ui.add(Text::caption(about.unwrap_or_else(|| words.get("sheet-empty-about")), p.night_muted));
        });
    });
}
