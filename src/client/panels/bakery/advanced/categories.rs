//! Speedrunners' categories, and the player's own.

use std::path::Path;

use super::{Desk, Leg, MAX_TYPED};
use crate::client::panels::bakery::{BakeryAction, BakeryView};
use crate::client::ui::prelude::*;
use crate::content::categories::OwnCategories;
use crate::rules::bakery::Economy;
use crate::rules::planner::Goal;

#[derive(Default)]
pub(super) struct Categories {
    /// Each with its goal, or why its file cannot be read.
    own: Vec<(String, Result<Goal, String>)>,
    name: String,
}

impl Categories {
    pub fn list(&mut self, saves: Option<&Path>) {
        let Some(stored) = saves.map(OwnCategories::in_saves) else { return };
        let load = |name: String| stored.load(&name).transpose().map(|goal| (name, goal));
        self.own = stored.names().into_iter().filter_map(load).collect();
    }
}

impl Desk {
    /// Stores the typed goal under the typed name.
    pub fn store_category(&mut self, saves: Option<&Path>, economy: &Economy, words: &Words) {
        let name = self.categories.name.trim();
        let stored = self.form.goal(self.start, economy, words).and_then(|goal| {
            let is_own = self.categories.own.iter().any(|(known, _)| known.to_lowercase() == name.to_lowercase());
            if is_own || Goal::category(economy, name).is_some() {
                return Err(say!(words, "category-taken", name = name));
            }
            let stored =
                OwnCategories::in_saves(saves.ok_or_else(|| words.get("routes-no-folder"))?).store(name, &goal);
            stored.map_err(|cause| say!(words, "category-unstored", cause = cause))
        });
        self.news = Some(stored.map(|file| say!(words, "routes-saved", path = file.display().to_string())));
        self.categories.list(saves);
    }
}

pub(super) fn show(ui: &mut Ui, view: &BakeryView, desk: &mut Desk) -> Option<BakeryAction> {
    let (p, words, economy) = (ui.palette(), ui.words(), view.state.production.economy());
    let named = economy.categories.keys().filter_map(|name| Some((name.clone(), Ok(Goal::category(economy, name)?))));
    let all: Vec<_> = desk.categories.own.iter().cloned().chain(named).collect();
    let mut action = None;
    ui.add(Text::small(words.get("category-about"), p.muted));
    let mut list = ui.footer(|ui| {
        ui.add_space(ui.space().tight);
        ui.line(ui.space().button, |ui| {
            ui.line_end(|ui| {
                let nameless = desk.categories.name.trim().is_empty().then(|| words.get("category-nameless"));
                let is_pressed = Button::new(words.get("routes-save")).width(120.0).unless(nameless).pressed(ui);
                if is_pressed | Field::new(&mut desk.categories.name, words.get("category-name"), MAX_TYPED).entered(ui)
                {
                    action = Some(BakeryAction::StoreCategory);
                }
            });
        });
    });
    Scroll::new("categories").show(&mut list, |ui| {
        for (index, (name, goal)) in all.into_iter().enumerate() {
            Row::new(RowKind::Plain, 58.0).show(ui, |ui| {
                ui.add(Icon::new("icon_clock", 42.0).inset(3.0).in_pastel_slot(index));
                ui.line_end(|ui| {
                    let about = match goal {
                        Ok(goal) => {
                            let about = format!("{} · {}", words.conditions(&goal), words.pace(&goal));
                            action =
                                show_buttons(ui, Leg { category: Some(name.clone()), goal }, desk).or(action.take());
                            Text::small(about, p.muted)
                        }
                        Err(why) => Text::small(why, p.warning),
                    };
                    ui.column(|ui| (ui.add(Text::strong(name, p.ink)), ui.add(about)));
                });
            });
        }
    });
    action
}

/// From the far end of a line, backwards.
fn show_buttons(ui: &mut Ui, leg: Leg, desk: &mut Desk) -> Option<BakeryAction> {
    let words = ui.words();
    let button = |line| Button::new(words.get(line)).width(90.0).height(37.0);
    ui.gaps(ui.space().gap - 2.0);
    let is_planned = button("route-plan").pressed(ui);
    if button("chain-add").face(ui.palette().parchment).pressed(ui) {
        desk.add_to_chain(leg.clone(), &words);
    }
    is_planned.then(|| BakeryAction::Plan(desk.aim(&[leg])))
}
