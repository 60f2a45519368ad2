//! The question before the hammer falls: what may be gained, and what the ranks spent will cost.

use super::{SmithyAction, SmithyView};
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Step;
use crate::rules::hero::{Hero, Loadout};

const GAINS_SHOWN: usize = 5;

pub(super) fn show(ui: &mut Ui, view: &SmithyView) -> Option<SmithyAction> {
    let (p, words, content, level) = (ui.palette(), ui.words(), ui.content(), view.level());
    let Some(step) = content.blacksmith.step_from(level) else { return Some(SmithyAction::Back) };
    let (slot, chance) = (words.slot(view.slot), words.in_percent(step.chance));
    let question =
        say!(words, "smith-question", slot = slot, from = level, to = level + 1, chance = chance, price = step.price);
    Modal::new(0.0).show(ui, |ui, _| {
        let (card, mut action) = (Easel::over_panel(ui).in_window(rect(40, 104, 636, 420)), None);
        Dialog::paint_frame(ui, card, 6.0, p.night);
        ui.anchored(card.shrink(22.0), Align2::LEFT_TOP, |ui| {
            ui.gaps(ui.space().inset);
            ui.add(Text::heading(question, p.cream).center());
            let mut above = ui.footer(|ui| action = show_buttons(ui));
            Scroll::new("changes").show(&mut above, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0 * ui.space().inset;
                ui.grid(2, [true, false], |ui, is_gain| {
                    ui.gaps(9.0);
                    if is_gain { show_gains(ui, view) } else { show_costs(ui, view, step) }
                });
            });
        });
        action
    })
}

fn heading(ui: &mut Ui, line: &str, ink: Color32) {
    ui.add(Text::small(ui.words().get(line), ink).bold());
}

fn show_costs(ui: &mut Ui, view: &SmithyView, step: &Step) {
    let (p, words, level, now) = (ui.palette(), ui.words(), view.level(), view.loadout);
    let poorer = Hero { rank: now.hero.rank.saturating_sub(step.price), ..now.hero.clone() };
    let (rich, poor) = (now.stats(), Loadout { hero: &poorer, ..now }.stats());
    let times = |factor: f64| say!(words, "unit-times", number = words.decimal(factor, 2));
    heading(ui, "smith-either-way", p.night_warning);
    for (line, before, after) in [
        ("sheet-rank", words.number(now.hero.rank), words.number(poorer.rank)),
        ("stat-multiplier", times(rich.multiplier), times(poor.multiplier)),
        ("stat-damage", words.figure(rich.damage), words.figure(poor.damage)),
    ] {
        ui.add(Leader::new(words.get(line), format!("{before} → {after}"), p.night_warning));
    }
    if step.chance < 100.0 {
        ui.add_space(ui.space().margin);
        heading(ui, "smith-if-fails", p.night_warning);
        ui.add(Leader::new(
            words.slot(view.slot),
            format!("+{level} → +{}", level.saturating_sub(step.lost)),
            p.night_warning,
        ));
    }
}

fn show_gains(ui: &mut Ui, view: &SmithyView) {
    let (p, words, content, level, now) = (ui.palette(), ui.words(), ui.content(), view.level(), view.loadout);
    heading(ui, "smith-if-works", p.mint);
    let mut enhanced = now.enhancement.clone();
    enhanced.levels[view.slot as usize] += 1;
    let (before, after) = (words.stats(&now.stats()), words.stats(&Loadout { enhancement: &enhanced, ..now }.stats()));
    let gains: Vec<_> =
        before.iter().zip(&after).filter(|(old, new)| words.figure(old.value) != words.figure(new.value)).collect();
    let bonus = |level| words.in_percent(content.blacksmith.bonus(level));
    ui.add(Leader::new(words.get("smith-slot-bonus"), format!("+{} → +{}", bonus(level), bonus(level + 1)), p.mint));
    for (old, new) in &gains[gains.len().saturating_sub(GAINS_SHOWN)..] {
        let change = format!("{} → {}", words.figure(old.value), words.figure(new.value));
        ui.add(Leader::new(&old.name, old.with_unit(&words, change), p.mint));
    }
}

fn show_buttons(ui: &mut Ui) -> Option<SmithyAction> {
    let (p, kit) = (ui.palette(), ui.kit());
    let button = |line, nav: Nav| {
        Button::new(say!(kit.words, line, key = kit.words.key(nav.key_cap(kit.on_gamepad)))).width(220.0).height(54.0)
    };
    ui.centered_line(54.0, |ui| {
        ui.gaps(ui.space().margin);
        let is_declined =
            button("smith-decline", Nav::Cancel).face(p.parchment).triggered(ui.take_nav(Nav::Cancel)).pressed(ui);
        let is_struck = button("smith-strike", Nav::Confirm).start(true).pressed(ui);
        is_declined.then_some(SmithyAction::Back).or(is_struck.then_some(SmithyAction::Strike))
    })
}
