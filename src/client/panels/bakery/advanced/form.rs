//! A goal of any kind, typed in.

use std::collections::BTreeMap;

use super::{Desk, FIELD_HEIGHT, Leg, amount, card, field, labelled};
use crate::client::panels::bakery::plan::Start;
use crate::client::panels::bakery::{BakeryAction, BakeryView};
use crate::client::ui::prelude::*;
use crate::rules::bakery::Economy;
use crate::rules::planner::Goal;

/// The fields that hold for the whole bakery, in the order of [`Form::figures`].
const FIGURES: [&str; 6] =
    ["aim-total", "aim-passive-rate", "aim-rate", "aim-all-buildings", "aim-each-building", "aim-upgrades"];

#[derive(Default)]
pub(super) struct Form {
    figures: [String; 6],
    /// The place in the table of the building whose fields are shown.
    building: usize,
    /// A count and a level, by name.
    buildings: BTreeMap<String, [String; 2]>,
    clicks: String,
    delay: String,
    forbids_upgrades: bool,
}

impl Form {
    /// A goal without conditions.
    pub fn pace(&self, start: Start, economy: &Economy, words: &Words) -> Result<Goal, String> {
        let (clicks, most) = (amount(&self.clicks, words)?.unwrap_or(0.0), economy.max_clicks_per_second);
        if start == Start::Mine && clicks > most.into() {
            return Err(say!(words, "aim-too-many-clicks", count = most));
        }
        let purchase_delay = amount(&self.delay, words)?.unwrap_or(0.0);
        Ok(Goal { clicks_per_second: clicks, purchase_delay, upgrades: !self.forbids_upgrades, ..default() })
    }

    pub fn goal(&self, start: Start, economy: &Economy, words: &Words) -> Result<Goal, String> {
        let whole = |typed: &str| match amount(typed, words)? {
            Some(count) if count.fract() != 0.0 => Err(say!(words, "aim-not-whole", typed = typed.trim())),
            count => Ok(count.map(|count| count as u32)),
        };
        let [total, passive_rate, rate, all_buildings, each_building, upgrades] = &self.figures;
        let mut goal = Goal {
            target: amount(total, words)?,
            passive_rate: amount(passive_rate, words)?,
            rate: amount(rate, words)?,
            all_buildings: whole(all_buildings)?,
            each_building: whole(each_building)?,
            upgrades_owned: whole(upgrades)?,
            ..self.pace(start, economy, words)?
        };
        for name in economy.buildings().map(|id| &*economy[id].name) {
            let Some([count, level]) = self.buildings.get(name) else { continue };
            goal.buildings.extend(whole(count)?.map(|count| (name.to_owned(), count)));
            goal.levels.extend(whole(level)?.map(|level| (name.to_owned(), level)));
        }
        if goal.conditions().is_empty() { Err(words.get("aim-empty")) } else { Ok(goal) }
    }
}

pub(super) fn show(ui: &mut Ui, view: &BakeryView, desk: &mut Desk) -> Option<BakeryAction> {
    let (p, words, economy) = (ui.palette(), ui.words(), view.state.production.economy());
    let mut is_planned = card(ui, words.get("aim-title"), |ui| show_conditions(ui, economy, &mut desk.form));
    is_planned |= card(ui, words.get("aim-pace"), |ui| show_pace(ui, desk));
    let goal = desk.form.goal(desk.start, economy, &words);
    let (is_cleared, is_chained) = ui.line(ui.space().button, |ui| {
        ui.line_end(|ui| {
            is_planned |= Button::new(words.get("route-plan")).width(120.0).pressed(ui);
            let is_chained = Button::new(words.get("chain-add")).face(p.parchment).height(40.0).pressed(ui);
            let is_cleared = Button::new(words.get("form-clear")).face(p.parchment).height(40.0).pressed(ui);
            if let Ok(goal) = &goal {
                ui.column(|ui| ui.add(Text::small(words.conditions(goal), p.title).bold()));
            }
            (is_cleared, is_chained)
        })
    });
    if is_cleared {
        (desk.form, desk.news) = (Form::default(), None);
    }
    if !is_planned && !is_chained {
        return None;
    }
    let leg = Leg { category: None, goal: desk.attempt(goal)? };
    if is_chained {
        desk.add_to_chain(leg, &words);
        return None;
    }
    Some(BakeryAction::Plan(desk.aim(&[leg])))
}

/// Returns whether Enter was pressed in a field.
fn show_conditions(ui: &mut Ui, economy: &Economy, form: &mut Form) -> bool {
    let (words, mut is_entered) = (ui.words(), false);
    ui.grid(3, FIGURES.into_iter().zip(&mut form.figures), |ui, (line, text)| {
        let hint = if line == FIGURES[0] { words.get("aim-example") } else { String::new() };
        is_entered |= field(ui, line, &hint, text);
    });
    let Some(building) = economy.buildings().nth(form.building).or(economy.buildings().next()) else {
        return is_entered;
    };
    let (name, count) = (&economy[building].name, economy.buildings().len());
    let [owned, level] = form.buildings.entry(name.to_string()).or_default();
    ui.grid(3, [None, Some(("aim-owned", owned)), Some(("aim-level", level))], |ui, cell| match cell {
        Some((line, text)) => is_entered |= field(ui, line, "", text),
        None => form.building = stepper(ui, "aim-building", &words.building(name), building.index(), count),
    });
    is_entered
}

fn show_pace(ui: &mut Ui, desk: &mut Desk) -> bool {
    let (words, mut is_entered) = (ui.words(), false);
    let starts = [(Start::Mine, "aim-mine"), (Start::Other, "aim-fresh"), (Start::Save, "aim-save")];
    let starts = &starts[..if desk.imported.has_save() { 3 } else { 2 }];
    let chosen = starts.iter().position(|(start, _)| *start == desk.start).unwrap_or(0);
    ui.grid(4, 0..4, |ui, cell| match cell {
        0 => desk.start = starts[stepper(ui, "aim-start", &words.get(starts[chosen].1), chosen, starts.len())].0,
        1 => is_entered |= field(ui, "aim-clicks", "0", &mut desk.form.clicks),
        2 => is_entered |= field(ui, "aim-delay", "0", &mut desk.form.delay),
        _ => {
            let label = words.get("aim-buy-upgrades");
            let toggle = Toggle::new(&label, !desk.form.forbids_upgrades).bare();
            desk.form.forbids_upgrades ^= labelled(ui, &label, |ui| ui.line(FIELD_HEIGHT, |ui| toggle.flipped(ui)));
        }
    });
    is_entered
}

/// One of `count` choices between two arrows. Returns the one that is now chosen.
fn stepper(ui: &mut Ui, line: &str, choice: &str, index: usize, count: usize) -> usize {
    let (p, words) = (ui.palette(), ui.words());
    let label = words.get(line);
    let arrow = |ui: &mut Ui, way: f32, line| {
        let name = say!(words, line, what = &label);
        usize::from(Button::arrow(vec2(way, 0.0), name, vec2(26.0, 30.0)).pressed(ui))
    };
    labelled(ui, &label, |ui| {
        Surface::outlined(ui, p.white, p.sand).rounded(ui.space().corner - 2.0).padding(4.0, 2.0).show(ui, |ui| {
            ui.line(FIELD_HEIGHT - 4.0, |ui| {
                let back = arrow(ui, -1.0, "aim-previous");
                let on = ui.line_end(|ui| {
                    let on = arrow(ui, 1.0, "aim-next");
                    ui.column(|ui| ui.add(Text::small(choice, p.ink).bold().center()));
                    on
                });
                (index + count + on - back) % count
            })
        })
    })
}
