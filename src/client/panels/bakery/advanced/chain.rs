//! Goals one after another, each starting where the one before ends.

use super::{Desk, Leg};
use crate::client::panels::bakery::{BakeryAction, BakeryView};
use crate::client::ui::prelude::*;
use crate::rules::planner::{Goal, MAX_LEGS};

impl Desk {
    pub(super) fn add_to_chain(&mut self, leg: Leg, words: &Words) {
        self.news = Some(if self.chain.len() < MAX_LEGS {
            self.chain.push(leg);
            Ok(say!(words, "chain-added", number = self.chain.len()))
        } else {
            Err(say!(words, "chain-full", count = MAX_LEGS))
        });
    }
}

pub(super) fn show(ui: &mut Ui, view: &BakeryView, desk: &mut Desk) -> Option<BakeryAction> {
    let (p, words, mut is_planned) = (ui.palette(), ui.words(), false);
    if desk.chain.is_empty() {
        ui.middle(|ui| {
            ui.add(Icon::new("icon_map", 72.0));
            ui.add(Text::body(words.get("chain-about"), p.ink).bold().center());
            ui.add(Text::body(words.get("chain-empty"), p.muted).center());
        });
        return None;
    }
    ui.add(Text::small(words.get("chain-about"), p.muted));
    let mut list = ui.footer(|ui| {
        ui.add_space(ui.space().tight);
        is_planned = Button::new(words.get("chain-plan")).pressed(ui);
    });
    let conditions = desk.chain.iter().map(|leg| leg.goal.conditions());
    let plan = view.planner.shown().filter(|plan| plan.aim.goals.iter().map(Goal::conditions).eq(conditions));
    let finish = |index: usize| Some(plan?.legs.get(index)?.completion_time - plan?.legs[0].start_time);
    let mut removed = None;
    Scroll::new("chain").show(&mut list, |ui| {
        for (index, leg) in desk.chain.iter().enumerate() {
            Row::new(RowKind::Plain, 58.0).show(ui, |ui| {
                ui.column_of(30.0, |ui| ui.add(Text::heading(words.number(index + 1), p.title).center()));
                ui.line_end(|ui| {
                    if Button::new(words.get("chain-remove")).face(p.lump_row).height(37.0).pressed(ui) {
                        removed = Some(index);
                    }
                    finish(index).map(|seconds| ui.add(Text::strong(words.duration(seconds), p.title)));
                    ui.column(|ui| {
                        let name = leg.category.iter().map(|name| format!("{name}: ")).collect::<String>();
                        ui.add(Text::strong(name + &words.conditions(&leg.goal), p.ink));
                        ui.add(Text::small(words.pace(&leg.goal), p.muted));
                    });
                });
            });
        }
    });
    if let Some(index) = removed {
        desk.chain.remove(index);
    }
    (is_planned && !desk.chain.is_empty()).then(|| BakeryAction::Plan(desk.aim(&desk.chain)))
}
