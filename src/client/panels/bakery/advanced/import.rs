//! Cookie Clicker's saves and CookieRouter's routes. They only ever start a plan.

use std::path::Path;

use super::{Desk, IMPORT, amount, card, field};
use crate::client::panels::bakery::plan::{Aim, Plan, Start};
use crate::client::panels::bakery::{BakeryAction, BakeryView, wishes};
use crate::client::ui::prelude::*;
use crate::rules::bakery::Economy;
use crate::rules::planner::foreign::{Retimed, RouterLeg, Save, is_router_file, read_router};
use crate::rules::planner::{Figures, Goal, Route};

/// How many of the upgrades that we lack are named.
const MAX_NAMED: usize = 5;

#[derive(Default)]
pub(super) struct Imported {
    save: Option<Save>,
    /// Whether a plan from the save counts on the part of its rate that we lack.
    uses_ratio: bool,
    rivals: Vec<(RouterLeg, Retimed)>,
    /// For the total, the clicks and the delay of the rival in view.
    corrections: [String; 3],
}

impl Imported {
    pub fn has_save(&self) -> bool {
        self.save.is_some()
    }

    pub fn start(&self, goal: &mut Goal) {
        if let Some(save) = &self.save {
            save.start(goal);
            goal.rate_factor = save.ratio().filter(|_| self.uses_ratio);
        }
    }

    /// Our own way to each of CookieRouter's goals.
    fn contest(&self) -> Aim {
        let goals = self.rivals.iter().map(|(leg, _)| leg.goal.clone()).collect();
        let rivals = self.rivals.iter().map(|(_, timed)| timed.route.seconds()).collect();
        Aim { name: None, goals, start: Start::Other, rivals }
    }

    fn correct(&mut self, index: usize, economy: &Economy, words: &Words) -> Result<(), String> {
        let ([total, clicks, delay], mut leg) = (&self.corrections, self.rivals[index].0.clone());
        leg.goal.target = amount(total, words)?.or(leg.goal.target);
        leg.goal.clicks_per_second = amount(clicks, words)?.unwrap_or(leg.goal.clicks_per_second);
        leg.goal.purchase_delay = amount(delay, words)?.unwrap_or(leg.goal.purchase_delay);
        let timed = leg.retime(economy).map_err(|error| words.router_error(&error))?;
        (self.rivals[index], self.corrections) = ((leg, timed), default());
        Ok(())
    }
}

impl Desk {
    /// Reads a save, or a route of ours or CookieRouter's. Returns the plan to show, or a sentence on what is wrong.
    pub fn take_in(
        &mut self,
        text: &str,
        saves: Option<&Path>,
        economy: &Economy,
        words: &Words,
    ) -> Result<Option<Plan>, String> {
        if text.trim_start_matches('\u{feff}').trim_start().starts_with('{') {
            let read = Route::read_legs(economy, text, Figures::Check);
            let legs = read.map_err(|error| say!(words, "routes-refused", cause = error.to_string()))?.legs;
            self.news = None;
            return Ok(Some(Plan::loaded(legs)));
        }
        if is_router_file(text) {
            let timed = read_router(economy, text, self.imported.save.as_ref()).and_then(|legs| {
                legs.into_iter().map(|leg| leg.retime(economy).map(|timed| (leg, timed))).collect::<Result<_, _>>()
            });
            self.imported.rivals = timed.map_err(|error| words.router_error(&error))?;
            self.open_at_import(saves);
            return Ok(Some(Plan::new(self.imported.contest())));
        }
        let save = Save::read(economy, text).map_err(|error| words.save_error(&error))?;
        (self.imported, self.start) = (Imported { save: Some(save), ..default() }, Start::Save);
        self.open_at_import(saves);
        Ok(self.first_aim(economy, words).map(Plan::new))
    }

    pub fn complain_of_import(&mut self, why: String, saves: Option<&Path>) {
        self.open_at_import(saves);
        self.news = Some(Err(why));
    }

    fn open_at_import(&mut self, saves: Option<&Path>) {
        (self.is_open, self.tab, self.news) = (true, IMPORT, None);
        self.categories.list(saves);
    }

    /// Something to show of a save before the player has asked for anything.
    fn first_aim(&self, economy: &Economy, words: &Words) -> Option<Aim> {
        let state = self.outset(economy, words).1.state(economy).ok()?;
        Some(self.aim_for(wishes::list(&state, None, words).into_iter().next()?, economy, words))
    }
}

pub(super) fn show(ui: &mut Ui, view: &BakeryView, desk: &mut Desk) -> Option<BakeryAction> {
    let (p, words, economy) = (ui.palette(), ui.words(), view.state.production.economy());
    let mut action = ui.line(ui.space().button, |ui| {
        ui.line_end(|ui| {
            let is_opened = Button::new(words.get("import-file")).face(p.parchment).pressed(ui);
            let is_pasted = Button::new(words.get("import-paste")).width(120.0).pressed(ui);
            ui.column(|ui| ui.add(Text::small(words.get("import-about"), p.muted)));
            is_opened.then_some(BakeryAction::OpenRoutes).or(is_pasted.then_some(BakeryAction::Paste(None)))
        })
    });
    if !desk.imported.has_save() && desk.imported.rivals.is_empty() {
        ui.middle(|ui| {
            ui.add(Icon::new("icon_letter_open", 72.0));
            ui.add(Text::body(words.get("import-save-how"), p.ink).center());
            ui.add(Text::body(words.get("import-router-how"), p.ink).center());
        });
        return action;
    }
    Scroll::new("imported").show(ui, |ui| {
        let index = view.planner.leg.min(desk.imported.rivals.len().saturating_sub(1));
        if !desk.imported.rivals.is_empty() && show_rival(ui, view, index, &mut desk.imported) {
            let corrected = desk.imported.correct(index, economy, &words);
            action = desk.attempt(corrected).map(|()| BakeryAction::Plan(desk.imported.contest()));
        }
        if desk.imported.save.as_ref().is_some_and(|save| show_save(ui, economy, save, desk.imported.uses_ratio)) {
            (desk.imported.uses_ratio, desk.start) = (!desk.imported.uses_ratio, Start::Save);
            action = desk.first_aim(economy, &words).map(BakeryAction::Plan);
        }
    });
    action
}

/// Small cards side by side, each with a figure under its line.
fn figures<const N: usize>(ui: &mut Ui, figures: [(&str, String); N]) {
    let (p, words) = (ui.palette(), ui.words());
    ui.grid(N, figures, |ui, (line, figure)| {
        Surface::outlined(ui, p.cream, p.sand).padding(9.0, 6.0).show(ui, |ui| {
            ui.gaps(0.0);
            ui.add(Text::caption(words.get(line), p.muted));
            ui.add(Text::strong(figure, p.title));
        });
    });
}

/// Returns whether its ratio was switched on or off.
fn show_save(ui: &mut Ui, economy: &Economy, save: &Save, uses_ratio: bool) -> bool {
    let (p, words, mut goal) = (ui.palette(), ui.words(), Goal::default());
    save.start(&mut goal);
    let Ok(state) = goal.state(economy) else { return false };
    card(ui, words.get("save-title"), |ui| {
        let read = [
            ("save-baked", words.short(state.baked)),
            ("save-bank", words.short(state.bank)),
            ("bakery-buildings", words.number(state.production.buildings_owned())),
            ("save-upgrades-read", words.number(state.production.upgrades_owned())),
            ("lumps-title", words.number(state.lumps_available())),
        ];
        figures(ui, read);
        let things: Vec<_> = save.left_out.iter().map(|&thing| words.left_out(thing)).collect();
        ui.add(Text::body(say!(words, "save-left-out", things = things.join("; ")), p.ink));
        let ours = words.short(save.our_rate);
        let rates = match save.game_rate {
            Some(rate) => say!(words, "save-rates", ours = ours, theirs = words.short(rate)),
            None => say!(words, "save-rate-unknown", ours = ours),
        };
        ui.add(Text::body(rates, p.ink));
        save.ratio().is_some_and(|ratio| {
            let factor = if ratio < 1000.0 { words.decimal(ratio, 3) } else { words.short(ratio) };
            ui.rule(p.sand);
            let is_flipped = Toggle::new(say!(words, "save-use-ratio", factor = factor), uses_ratio).flipped(ui);
            ui.add(Text::small(words.get("save-ratio-about"), p.muted));
            is_flipped
        })
    })
}

/// Returns whether it is to be timed again.
fn show_rival(ui: &mut Ui, view: &BakeryView, index: usize, imported: &mut Imported) -> bool {
    let (p, words, Imported { rivals, corrections, .. }) = (ui.palette(), ui.words(), imported);
    let ((leg, timed), count) = (&rivals[index], rivals.len());
    let plan = view.planner.shown().filter(|plan| plan.aim.rivals.len() == count);
    let ours = plan.and_then(|plan| plan.legs.get(index)).map(Route::seconds);
    let title = say!(words, "router-title", name = &leg.name, number = index + 1, count = count);
    card(ui, title, |ui| {
        let time = |seconds: Option<f64>| seconds.map_or_else(|| "...".to_owned(), |seconds| words.duration(seconds));
        let theirs = timed.route.seconds();
        let times = [("router-claimed", leg.claimed_seconds), ("router-retimed", Some(theirs)), ("router-ours", ours)];
        figures(ui, times.map(|(line, seconds)| (line, time(seconds))));
        if let Some(ours) = ours {
            ui.add(Text::body(words.lead(ours, theirs), p.complete_text).bold());
        }
        if let Some(plan) = plan.filter(|plan| count > 1 && plan.legs.len() == count) {
            let lead = words.lead(plan.legs.iter().map(Route::seconds).sum(), plan.aim.rivals.iter().sum());
            ui.add(Text::body(say!(words, "router-whole-chain", lead = lead), p.complete_text).bold());
        }
        if !timed.lacking.is_empty() {
            let names = timed.lacking[..timed.lacking.len().min(MAX_NAMED)].join(", ");
            ui.add(Text::body(say!(words, "router-lacking", count = timed.lacking.len(), names = names), p.ink));
        }
        if timed.passed_over > 0 {
            ui.add(Text::body(say!(words, "router-passed-over", count = timed.passed_over), p.ink));
        }
        ui.rule(p.sand);
        ui.add(Text::small(words.get(if leg.is_guessed { "router-guessed" } else { "router-category" }), p.muted));
        let hints = [
            ("aim-total", words.spoken(leg.goal.target.unwrap_or(0.0))),
            ("aim-clicks", words.setting(leg.goal.clicks_per_second)),
            ("aim-delay", words.setting(leg.goal.purchase_delay)),
        ];
        let mut is_entered = false;
        ui.grid(3, hints.into_iter().zip(corrections), |ui, ((line, hint), text)| {
            is_entered |= field(ui, line, &hint, text)
        });
        Button::new(words.get("router-retime")).height(40.0).pressed(ui) || is_entered
    })
}
