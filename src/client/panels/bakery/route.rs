//! The planner's column: its goal, its times, and the route.

use bevy_egui::egui;

use super::planner::CLICKS_PER_SECOND;
use super::{BakeryAction, BakeryView, Browsing, plot, steps};
use crate::client::ui::prelude::*;
use crate::rules::planner::Route;

const PLOT_HEIGHT: f32 = 146.0;
const CARD_HEIGHT: f32 = 56.0;
const MAX_GOAL_LETTERS: usize = 40;

pub(super) fn show(ui: &mut Ui, view: &BakeryView, browsing: &mut Browsing) -> Option<BakeryAction> {
    let (p, words, planner) = (ui.palette(), ui.words(), view.planner);
    ui.gaps(ui.space().gap - 2.0);
    let is_toggled = ui.line(30.0, |ui| {
        ui.line_end(|ui| {
            let is_toggled = Toggle::new(words.get("route-follow"), view.is_following).flipped(ui);
            ui.column(|ui| ui.add(Text::heading(words.get("route-title"), p.ink)));
            is_toggled
        })
    });
    let preset = ui.line(CARD_HEIGHT, |ui| {
        (ui.column_of(176.0, |ui| show_goal(ui, view)), ui.column(|ui| show_times(ui, view))).0
    });
    let action = ui.line(36.0, |ui| ui.line_end(|ui| show_controls(ui, view, &mut browsing.typed_goal)));
    let card = Surface::plain(ui, p.cream);
    match (planner.progress(), &planner.outcome) {
        (Some(progress), _) => card.fill(ui, |ui| {
            ui.middle(|ui| {
                ui.add(
                    Text::strong(say!(words, "route-planning", percent = words.percent(progress, 0)), p.muted).center(),
                );
                ui.add(Meter::new(progress, p.bar, 18.0));
            });
        }),
        (_, Some(Err(line))) => {
            _ = card.fill(ui, |ui| ui.middle(|ui| ui.add(Text::body(words.get(line), p.warning).bold().center())))
        }
        (_, None) => {
            _ = card.fill(ui, |ui| ui.middle(|ui| ui.add(Text::body(words.get("route-none"), p.muted).center())))
        }
        (_, Some(Ok(route))) => {
            plot::paint(ui, PLOT_HEIGHT, route);
            let steps =
                if planner.is_loaded { route.steps.iter().collect() } else { planner.upcoming(view.state).collect() };
            steps::show(ui, steps, origin(view, route), browsing);
        }
    }
    is_toggled.then_some(BakeryAction::ToggleFollowing).or(preset.map(|goal| BakeryAction::Plan(Some(goal)))).or(action)
}

/// A route from a file may be on another bakery's clock, so its times count from its own start.
fn origin(view: &BakeryView, route: &Route) -> f64 {
    if view.planner.is_loaded { route.start_time } else { view.state.clock }
}

/// Returns the preset goal that the player turns to.
fn show_goal(ui: &mut Ui, view: &BakeryView) -> Option<f64> {
    let (p, words, target) = (ui.palette(), ui.words(), view.planner.target.unwrap_or(0.0));
    let ahead = || view.state.production.economy().goals.iter().copied().filter(|goal| *goal > view.state.baked);
    let arrow = |ui: &mut Ui, way, line, preset: Option<f64>| {
        let is_pressed = Button::arrow(way, words.get(line), vec2(26.0, 36.0)).enabled(preset.is_some()).pressed(ui);
        preset.filter(|_| is_pressed)
    };
    Surface::outlined(ui, p.white, p.ink).padding(6.0, 2.0).show(ui, |ui| {
        ui.line(CARD_HEIGHT - 4.0, |ui| {
            ui.gaps(2.0);
            let nearer = arrow(ui, egui::Vec2::LEFT, "route-nearer", ahead().rfind(|goal| *goal < target));
            ui.line_end(|ui| {
                let further = arrow(ui, egui::Vec2::RIGHT, "route-further", ahead().find(|goal| *goal > target));
                ui.column(|ui| {
                    ui.add(Text::caption(words.get("route-goal"), p.muted).center());
                    ui.add(Text::body(words.spoken(target), p.ink).bold().center());
                });
                nearer.or(further)
            })
        })
    })
}

fn show_times(ui: &mut Ui, view: &BakeryView) {
    let (p, words) = (ui.palette(), ui.words());
    let card = |ui: &mut Ui, (fill, stroke), line, figure: Text| {
        Surface::outlined(ui, fill, stroke).padding(7.0, 2.0).show(ui, |ui| {
            ui.line(CARD_HEIGHT - 4.0, |ui| {
                ui.column(|ui| (ui.add(Text::caption(words.get(line), p.muted)), ui.add(figure.bold())))
            });
        });
    };
    if view.planner.is_outdated(view.state) {
        return card(ui, (p.cream, p.sand), "route-behind", Text::body(words.get("route-replan"), p.warning));
    }
    let left = |end: fn(&Route) -> Option<f64>| match view.planner.route() {
        Some(route) => words.duration(end(route).map_or(f64::INFINITY, |time| (time - origin(view, route)).max(0.0))),
        None => "...".into(),
    };
    let cards = [
        (
            (p.complete_row, p.complete),
            "route-finish",
            Text::strong(left(|route| Some(route.completion_time)), p.title),
        ),
        ((p.cream, p.sand), "route-idle", Text::strong(left(|route| route.idle_completion_time), p.muted)),
    ];
    ui.grid(2, cards, |ui, (colors, line, figure)| card(ui, colors, line, figure));
}

/// From the far end of a line, backwards.
fn show_controls(ui: &mut Ui, view: &BakeryView, typed_goal: &mut String) -> Option<BakeryAction> {
    let (p, words, is_planning) = (ui.palette(), ui.words(), view.planner.progress().is_some());
    let clicks = if view.planner.with_clicks {
        say!(words, "route-clicks", count = CLICKS_PER_SECOND)
    } else {
        words.get("route-no-clicks")
    };
    let button = |label| Button::new(label).width(76.0).height(36.0);
    let is_opened = button(words.get("routes-open")).face(p.cream).pressed(ui);
    let is_pressed = button(words.get(if is_planning { "cancel" } else { "route-plan" })).pressed(ui);
    let is_switched = button(clicks).face(p.cream).pressed(ui);
    let is_entered = Field::new(typed_goal, words.get("route-own-goal"), MAX_GOAL_LETTERS).height(36.0).entered(ui);
    match () {
        () if is_opened => Some(BakeryAction::OpenRoutes),
        () if is_switched => Some(BakeryAction::ToggleClicks),
        () if is_pressed && is_planning => Some(BakeryAction::CancelPlan),
        () if (is_pressed || is_entered) && !typed_goal.trim().is_empty() => Some(BakeryAction::PlanTyped),
        () => is_pressed.then_some(BakeryAction::Plan(None)),
    }
}
