//! The planner's column: goals to choose from, or the chosen one with its times and its route.

use bevy_egui::egui::{Id, UiBuilder};

use super::advanced::Desk;
use super::job::Failure;
use super::plan::{Plan, Start};
use super::{BakeryAction, BakeryView, Browsing, plot, steps, wishes};
use crate::client::ui::prelude::*;
use crate::rules::planner::{Condition, Goal, Route, StepKind};

const PLOT_HEIGHT: f32 = 140.0;
const CARD_HEIGHT: f32 = 56.0;
const BUTTON_HEIGHT: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, view: &BakeryView, desk: &Desk, browsing: &mut Browsing) -> Option<BakeryAction> {
    let (plan, mut pressed) = (view.planner.shown(), None);
    ui.gaps(ui.space().gap - 2.0);
    let toggled = ui.line(30.0, |ui| ui.line_end(|ui| show_heading(ui, view)));
    let mut above = ui.footer(|ui| {
        ui.add_space(ui.space().tight);
        pressed = show_buttons(ui, plan.is_some(), desk.is_open);
    });
    let chosen = match plan {
        Some(plan) => show_plan(&mut above, view, plan, desk.is_open, browsing),
        None => wishes::show(&mut above, view, desk),
    };
    toggled.or(pressed).or(chosen)
}

/// From the far end of a line, backwards.
fn show_heading(ui: &mut Ui, view: &BakeryView) -> Option<BakeryAction> {
    let (words, planner) = (ui.words(), view.planner);
    let is_following = match planner.shown() {
        None => (planner.followed.is_none() && view.moves_left > 0).then_some(true),
        Some(_) if planner.preview.is_none() => Some(true),
        Some(plan) if plan.aim.start == Start::Mine => Some(false),
        Some(plan) => (plan.aim.start == Start::Other && plan.route(planner.leg).is_some()).then_some(false),
    };
    let flipped = is_following.filter(|&is_on| Toggle::new(words.get("route-follow"), is_on).flipped(ui));
    if planner.shown().is_some() || is_following.is_none() {
        ui.column(|ui| ui.add(Text::heading(words.get("route-title"), ui.palette().ink)));
    }
    flipped.map(|was_on| if was_on { BakeryAction::StopFollowing } else { BakeryAction::Follow })
}

fn show_buttons(ui: &mut Ui, has_plan: bool, is_unfolded: bool) -> Option<BakeryAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let buttons = [
        (has_plan, "route-other-goal", p.button, BakeryAction::ChooseAgain),
        (has_plan || is_unfolded, "routes-open", p.cream, BakeryAction::OpenRoutes),
        (true, if is_unfolded { "advanced-close" } else { "advanced-open" }, p.cream, BakeryAction::Fold),
    ];
    let buttons: Vec<_> = buttons.into_iter().enumerate().filter(|(_, (is_shown, ..))| *is_shown).collect();
    ui.grid(buttons.len(), buttons, |ui, (index, (_, line, face, does))| {
        // Each keeps the focus when others come and go beside it.
        let own = UiBuilder::new().id(Id::new(("planner", index)));
        if ui.scope_builder(own, |ui| Button::new(words.get(line)).face(face).height(BUTTON_HEIGHT).pressed(ui)).inner {
            action = Some(does);
        }
    });
    action
}

fn show_plan(
    ui: &mut Ui,
    view: &BakeryView,
    plan: &Plan,
    has_figures: bool,
    browsing: &mut Browsing,
) -> Option<BakeryAction> {
    let (p, words, leg, legs) = (ui.palette(), ui.words(), view.planner.leg, plan.aim.goals.len());
    let pager = Pager { page: leg, pages: Some(legs), has_more: leg + 1 < legs };
    let is_paged = legs > 1 && !plan.is_unattended();
    let turned = if is_paged { pager.show(ui) } else { None };
    // The clock of any other bakery than the player's own stands still at its start, and a chain has one clock.
    let first = plan.route(if plan.aim.rivals.is_empty() { 0 } else { leg });
    let origin = first.filter(|_| !plan.is_unattended()).map_or(view.state.clock, |route| route.start_time);
    show_cards(ui, plan, leg, origin);
    match (plan.route(leg), &plan.failure) {
        (Some(route), _) => {
            ui.add(Text::small(note(view, plan, route, &words), p.ink));
            if route.completion_time > route.start_time {
                plot::paint(ui, if has_figures || is_paged { PLOT_HEIGHT - 24.0 } else { PLOT_HEIGHT }, route, origin);
            }
            steps::show(ui, route, origin, has_figures, browsing);
        }
        (None, Some(failure)) => Surface::plain(ui, p.cream).fill(ui, |ui| {
            let why = match failure {
                Failure::Refused(error) => words.plan_error(error, plan.is_unattended()),
                Failure::NoPlanner => words.get("route-no-planner"),
            };
            ui.middle(|ui| {
                ui.add(Icon::new("cookie_small", 48.0));
                ui.add(Text::body(why, p.warning).bold().center());
            });
        }),
        (None, None) => Surface::plain(ui, p.cream).fill(ui, |ui| {
            let progress = plan.progress().unwrap_or(0.0);
            ui.middle(|ui| {
                let percent = words.percent(progress, 0);
                ui.add(Text::strong(say!(words, "route-planning", percent = percent), p.muted).center());
                ui.add(Meter::new(progress, p.bar, 18.0));
            });
        }),
    }
    turned.map(BakeryAction::ShowLeg)
}

fn show_cards(ui: &mut Ui, plan: &Plan, leg: usize, origin: f64) {
    let (p, words, route) = (ui.palette(), ui.words(), plan.route(leg));
    let conditions = plan.goal(leg).map(Goal::conditions).unwrap_or_default();
    let goal = match &conditions[..] {
        [] => words.get("route-goal-unknown"),
        [Condition::Total(total)] => words.spoken(*total),
        [condition] => words.condition(condition),
        _ => say!(words, "route-conditions", count = conditions.len()),
    };
    let left = |end: f64| words.duration((end - origin).max(0.0));
    let finish = route.map_or_else(|| "...".into(), |route| left(route.completion_time));
    let beside = match (plan.aim.rivals.get(leg), route, &conditions[..]) {
        (Some(&seconds), ..) => ("route-rival", words.duration(seconds)),
        (_, Some(Route { idle_completion_time: Some(idle), .. }), [Condition::Total(_)]) => ("route-idle", left(*idle)),
        (_, Some(route), _) => {
            let rate = route.steps.last().map_or(route.start_rate, |step| step.rate);
            ("route-rate", say!(words, "route-rate-figure", amount = words.short(rate)))
        }
        (_, None, _) => ("route-idle", "...".into()),
    };
    let card = |ui: &mut Ui, (fill, stroke), caption: String, figure: Text| {
        Surface::outlined(ui, fill, stroke).padding(9.0, 2.0).show(ui, |ui| {
            ui.line(CARD_HEIGHT - 4.0, |ui| ui.column(|ui| (ui.add(Text::caption(caption, p.muted)), ui.add(figure))));
        });
    };
    ui.line(CARD_HEIGHT, |ui| {
        let name = plan.aim.name.clone().unwrap_or_else(|| words.get("route-goal"));
        ui.column_of(164.0, |ui| card(ui, (p.white, p.ink), name, Text::body(goal, p.ink).bold()));
        let times = [
            ((p.complete_row, p.complete), "route-finish", Text::strong(finish, p.title)),
            ((p.cream, p.sand), beside.0, Text::strong(beside.1, p.muted)),
        ];
        ui.column(|ui| ui.grid(2, times, |ui, (colors, line, figure)| card(ui, colors, words.get(line), figure)));
    });
}

/// What the times mean, and what they count on.
fn note(view: &BakeryView, plan: &Plan, route: &Route, words: &Words) -> String {
    let (leg, lumps) = (view.planner.leg, view.state.production.economy().lumps);
    let (goal, seconds) = (plan.goal(leg), route.seconds());
    let clicks = words.setting(route.goal.clicks_per_second);
    let mut sentences = Vec::new();
    sentences.extend(goal.filter(|goal| goal.conditions().len() > 1).map(|goal| words.conditions(goal) + "."));
    sentences.push(match (plan.aim.rivals.get(leg), plan.aim.start) {
        (Some(&theirs), _) => words.lead(seconds, theirs),
        _ if seconds <= 0.0 && route.steps.is_empty() => words.get("route-note-met"),
        _ if view.planner.preview.is_none() => words.get("route-note-followed"),
        _ if plan.is_unattended() => words.get("route-note-unattended"),
        (_, Start::Mine) => say!(words, "route-note-clicks", clicks = clicks),
        (_, Start::Other) => say!(words, "route-note-other", clicks = clicks),
        (_, Start::Save) => say!(words, "route-note-save", clicks = clicks),
    });
    if goal.is_some_and(|goal| goal.target == Some(lumps.unlock_at)) && plan.is_unattended() && seconds > 0.0 {
        let ripe = route.unlock_time.unwrap_or(route.completion_time) + lumps.seconds_per_lump;
        sentences.push(say!(words, "route-note-lump", time = words.duration(ripe - view.state.clock)));
    }
    if let (spent @ 1.., gain) = levels(route)
        && plan.is_unattended()
    {
        sentences.push(say!(words, "route-note-levels", count = spent, amount = words.short(gain)));
    }
    sentences.join(" ")
}

/// The lumps that a route spends, and the cookies a second that its levels add as they are made.
fn levels(route: &Route) -> (u64, f64) {
    let rates_before = std::iter::once(route.start_rate).chain(route.steps.iter().map(|step| step.rate));
    route.steps.iter().zip(rates_before).fold((0, 0.0), |(spent, gain), (step, before)| match step.kind {
        StepKind::LevelUp { level, .. } => (spent + u64::from(level), gain + step.rate - before),
        _ => (spent, gain),
    })
}
