//! The Advanced fold, which takes the place of the cookie and the shelves.

mod categories;
mod chain;
mod form;
mod import;

use std::path::Path;

use self::categories::Categories;
use self::form::Form;
use self::import::Imported;
use super::plan::{Aim, Start};
use super::wishes::Wish;
use super::{BakeryAction, BakeryView};
use crate::client::ui::prelude::*;
use crate::rules::bakery::Economy;
use crate::rules::planner::Goal;

/// The most letters in any field.
pub(super) const MAX_TYPED: usize = 40;
const FIELD_HEIGHT: f32 = 42.0;

const GOAL: usize = 0;
const CATEGORIES: usize = 1;
const CHAIN: usize = 2;
const IMPORT: usize = 3;

/// All that the player has typed, chosen and brought in.
#[derive(Resource, Default)]
pub(super) struct Desk {
    pub is_open: bool,
    tab: usize,
    start: Start,
    form: Form,
    categories: Categories,
    chain: Vec<Leg>,
    imported: Imported,
    /// How the last thing tried went.
    news: Option<Result<String, String>>,
}

/// A goal, and its name if it is a category.
#[derive(Clone)]
struct Leg {
    category: Option<String>,
    goal: Goal,
}

impl Desk {
    pub fn fold(&mut self, saves: Option<&Path>) {
        (self.is_open, self.news) = (!self.is_open, None);
        self.categories.list(saves);
    }

    /// Whose bakery a plain goal is for, and a goal without conditions that starts there at the player's pace.
    pub fn outset(&self, economy: &Economy, words: &Words) -> (Start, Goal) {
        if !self.is_open {
            return (Start::Mine, Goal::default());
        }
        (self.start, self.started(self.form.pace(self.start, economy, words).unwrap_or_default()))
    }

    pub fn aim_for(&self, wish: Wish, economy: &Economy, words: &Words) -> Aim {
        let (start, outset) = self.outset(economy, words);
        let Goal { clicks_per_second, purchase_delay, upgrades, .. } = outset;
        let goal = Goal { clicks_per_second, purchase_delay, upgrades, ..wish.goal }.starting_like(&outset);
        Aim { name: Some(wish.name), goals: vec![goal], start, rivals: Vec::new() }
    }

    /// A category has a start of its own, for which only a save is put in.
    fn aim(&self, legs: &[Leg]) -> Aim {
        let mut goals: Vec<_> = legs.iter().map(|leg| leg.goal.clone()).collect();
        if let Some(first) = goals.first_mut() {
            *first = self.started(first.clone());
        }
        let has_own_start = self.start == Start::Mine && legs.first().is_some_and(|leg| leg.category.is_some());
        let name = if let [only] = legs { only.category.clone() } else { None };
        Aim { name, goals, start: if has_own_start { Start::Other } else { self.start }, rivals: Vec::new() }
    }

    fn started(&self, mut goal: Goal) -> Goal {
        if self.start == Start::Save {
            self.imported.start(&mut goal);
        }
        goal
    }

    /// Keeps what went wrong for the player to read.
    fn attempt<T>(&mut self, outcome: Result<T, String>) -> Option<T> {
        self.news = outcome.as_ref().err().cloned().map(Err);
        outcome.ok()
    }
}

pub(super) fn show(ui: &mut Ui, view: &BakeryView, desk: &mut Desk) -> Option<BakeryAction> {
    let (p, words) = (ui.palette(), ui.words());
    let tabs = [
        ("icon_flag", words.get("advanced-goal")),
        ("icon_trophy", words.get("advanced-categories")),
        ("icon_map", say!(words, "advanced-chain", count = desk.chain.len())),
        ("icon_letter_open", words.get("advanced-import")),
    ];
    if let Some(tab) = Tabs::worded(tabs, desk.tab).show(ui) {
        (desk.tab, desk.news) = (tab, None);
    }
    let mut page = ui.footer(|ui| {
        if let Some(news @ (Ok(text) | Err(text))) = &desk.news {
            ui.add(Text::body(text, if news.is_ok() { p.complete_text } else { p.warning }).bold().center());
        }
    });
    match desk.tab {
        GOAL => form::show(&mut page, view, desk),
        CATEGORIES => categories::show(&mut page, view, desk),
        CHAIN => chain::show(&mut page, view, desk),
        _ => import::show(&mut page, view, desk),
    }
}

/// A part of a page, under its title.
fn card<R>(ui: &mut Ui, title: String, add: impl FnOnce(&mut Ui) -> R) -> R {
    let p = ui.palette();
    Surface::inset(ui).padding(12.0, 10.0).show(ui, |ui| {
        ui.gaps(ui.space().gap);
        ui.add(Text::strong(title, p.ink));
        add(ui)
    })
}

fn labelled<R>(ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.gaps(2.0);
    ui.add(Text::small(label, ui.palette().muted));
    add(ui)
}

/// Returns whether Enter was pressed in it.
fn field(ui: &mut Ui, line: &str, hint: &str, text: &mut String) -> bool {
    let label = ui.words().get(line);
    labelled(ui, &label, |ui| Field::new(text, &label, MAX_TYPED).hint(hint).height(FIELD_HEIGHT).entered(ui))
}

/// Nothing for an empty field.
fn amount(typed: &str, words: &Words) -> Result<Option<f64>, String> {
    let typed = typed.trim();
    let read = (!typed.is_empty()).then(|| words.amount(typed)).transpose();
    read.map_err(|_| say!(words, "aim-unreadable", typed = typed))
}
