//! The question before the hammer falls: what may be gained, what it costs, and whether to use heat.

use super::{SmithyAction, SmithyView};
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Step;
use crate::rules::hero::{Hero, Loadout};

const GAINS_SHOWN: usize = 5;

pub(super) fn show(ui: &mut Ui, view: &SmithyView) -> Option<SmithyAction> {
    let (p, words, level) = (ui.palette(), ui.words(), view.level());
    let Some(step) = view.step(view.slot) else { return Some(SmithyAction::Back) };
    let (slot, chance, is_free) = (words.slot(view.slot), words.in_percent(step.chance), view.is_free(view.slot));
    let question = if is_free {
        say!(words, "smith-question-free", slot = slot, from = level, to = level + 1)
    } else {
        say!(words, "smith-question", slot = slot, from = level, to = level + 1, chance = chance, price = step.price)
    };
    let heat_price = view.loadout.catalog.blacksmith.heat_price(level);
    let sure_price = heat_price.filter(|price| !is_free && view.heat(view.slot).is_some_and(|heat| heat >= *price));
    let height = if sure_price.is_some() { 520 } else { 420 };
    Modal::new(0.0).show(ui, |ui, _| {
        let (card, mut action) = (Easel::over_panel(ui).in_window(rect(40, 104, 636, height)), None);
        Dialog::paint_frame(ui, card, 6.0, p.night);
        ui.anchored(card.shrink(22.0), Align2::LEFT_TOP, |ui| {
            ui.gaps(ui.space().inset);
            ui.add(Text::heading(question, p.cream).center());
            let mut above = ui.footer(|ui| {
                let is_sure = sure_price.is_some_and(|price| show_sure_strike(ui, view, price));
                action = show_buttons(ui).or(is_sure.then_some(SmithyAction::SureStrike));
            });
            Scroll::new("changes").show(&mut above, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0 * ui.space().inset;
                ui.grid(2, [true, false], |ui, is_gain| {
                    ui.gaps(9.0);
                    if is_gain { show_gains(ui, view) } else { show_costs(ui, view, &step) }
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
    let (p, words, level, rank) = (ui.palette(), ui.words(), view.level(), view.loadout.hero.rank);
    if view.is_free(view.slot) {
        ui.add(Text::body(words.get("smith-gift"), p.cream));
        return;
    }
    let left = rank.saturating_sub(step.price);
    heading(ui, "smith-either-way", p.night_warning);
    show_change(ui, words.get("sheet-rank"), words.number(rank), words.number(left), p.night_warning);
    if view.forge.is_some() {
        ui.add(Text::small(words.get("smith-strength-kept"), p.night_muted));
    } else {
        show_strength_lost(ui, view.loadout, left);
    }
    if step.chance < 100.0 {
        ui.add_space(ui.space().margin);
        heading(ui, "smith-if-fails", p.night_warning);
        let fallen = level.saturating_sub(step.lost);
        show_change(ui, words.slot(view.slot), format!("+{level}"), format!("+{fallen}"), p.night_warning);
        if let Some(heat) = view.heat(view.slot) {
            let hotter = heat.saturating_add(step.price);
            show_change(ui, words.get("smith-heat"), words.number(heat), words.number(hotter), p.button);
        }
    }
}

/// On a first-release server, strength follows the ranks that are left.
fn show_strength_lost(ui: &mut Ui, now: Loadout, ranks_left: u32) {
    let (ink, words) = (ui.palette().night_warning, ui.words());
    let poorer = Hero { rank: ranks_left, ..now.hero.clone() };
    let (rich, poor) = (now.stats(), Loadout { hero: &poorer, ..now }.stats());
    let times = |factor: f64| say!(words, "unit-times", number = words.decimal(factor, 2));
    show_change(ui, words.get("stat-multiplier"), times(rich.multiplier), times(poor.multiplier), ink);
    show_change(ui, words.get("stat-damage"), words.figure(rich.damage), words.figure(poor.damage), ink);
}

fn show_change(ui: &mut Ui, label: String, before: String, after: String, ink: Color32) {
    ui.add(Leader::new(label, format!("{before} → {after}"), ink));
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

/// Returns whether the player takes it.
fn show_sure_strike(ui: &mut Ui, view: &SmithyView, price: u32) -> bool {
    let (p, words, table, level) = (ui.palette(), ui.words(), &view.loadout.catalog.blacksmith, view.level());
    // The odds show the next level until the player aims further, so that one is no sign of a goal.
    let goal = view.target.filter(|target| *target > level + 1).unwrap_or(table.max_level());
    let cover = table.heat_to_cover(level, goal);
    let advice = if view.heat(view.slot).is_some_and(|heat| heat >= cover) {
        say!(words, "smith-heat-covers", level = goal)
    } else {
        say!(words, "smith-save-heat", heat = cover, level = goal)
    };
    ui.add(Text::small(advice, p.cream).center());
    let button = Button::new(say!(words, "smith-sure-strike", heat = price)).icon("icon_heat").face(p.mint);
    ui.centered_line(46.0, |ui| button.width(300.0).height(46.0).pressed(ui))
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
