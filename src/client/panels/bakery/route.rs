//! The planner's column: its goal, its times, and the steps of the route.

use super::planner::{CLICKS_PER_SECOND, Plan, Planner};
use crate::client::ui::prelude::*;
use crate::rules::bakery::{Economy, State};
use crate::rules::numbers::{parse_amount, spoken};
use crate::rules::planner::{Route, Step, StepKind};

const PLOT: Rect = Rect { min: pos2(796.0, 236.0), max: pos2(1224.0, 386.0) };
const STEPS: Rect = Rect { min: pos2(796.0, 428.0), max: pos2(1224.0, 583.0) };
const PER_PAGE: usize = 5;
const MAX_GOAL_LETTERS: usize = 40;

#[derive(Default)]
pub(super) struct Browsing {
    custom: String,
    page: usize,
    chosen: usize,
    only_lumps: bool,
}

pub(super) fn draw(
    mut c: Canvas,
    mut planner: ResMut<Planner>,
    (mine, content): (Res<Adventure>, Res<ActiveContent>),
    mut view: Local<Browsing>,
) {
    let (bakery, economy) = (mine.bakery(&content, &c.time), content.economy());
    let (p, state, is_following) = (c.palette(), bakery.state(economy), mine.reported_bakery().moves_left() > 0);
    c.inset(rect(784, 84, 452, 548));
    c.text(798, 107, bold(20, p.ink), "Route planner");
    if c.toggle(rect(1062, 90, 162, 34), "Follow route", is_following) {
        match planner.route() {
            _ if is_following => c.requests.ask(request::FollowRoute { moves: Vec::new() }),
            Some(route) => c.requests.ask(request::FollowRoute { moves: route.moves() }),
            None => c.commands.trigger(Toast::warning("Plan a route first.")),
        }
    }
    draw_goal(&mut c, &mut planner, &mut view, &state);
    // A route from a file may be on another bakery's clock, so its times count from its own start.
    let origin = |route: &Route| if planner.is_loaded { route.start_time } else { state.clock };
    let left = |route: &Route, time: Option<f64>| {
        time.map_or("never".into(), |time| duration((time - origin(route)).max(0.0)))
    };
    let times = planner
        .route()
        .map(|route| [left(route, Some(route.completion_time)), left(route, route.idle_completion_time)]);
    if planner.is_outdated(&state) {
        let card = rect(976, 130, 248, 56);
        c.plate(card, 12, p.cream, p.sand);
        c.text(card.left() + 9.0, 146, body(12, p.muted).fit(230), "You have fallen behind this route");
        c.text(card.left() + 9.0, 168, bold(16, p.warning).fit(230), "Press Plan for fresh times");
    } else {
        draw_times(&mut c, times);
    }
    c.fill(PLOT, 12, p.cream);
    match (planner.progress(), &planner.outcome) {
        (Some(progress), _) => {
            c.text(
                PLOT.center().x,
                PLOT.center().y - 20.0,
                bold(16, p.muted).center(),
                format!("Planning: {:.0}%", 100.0 * progress),
            );
            c.bar(Rect::from_center_size(PLOT.center() + vec2(0.0, 12.0), vec2(300.0, 18.0)), progress, p.bar);
        }
        (_, Some(Err(why))) => {
            _ = c.text(PLOT.center().x, PLOT.center().y, bold(15, p.warning).center().wrap(390, 5), why)
        }
        (_, None) => {
            _ = c.text(
                PLOT.center().x,
                PLOT.center().y,
                body(15, p.muted).center(),
                "Choose a goal, and plan the fastest way there.",
            )
        }
        (_, Some(Ok(route))) => {
            super::plot::draw(&mut c, PLOT, route);
            let steps: Vec<&Step> =
                if planner.is_loaded { route.steps.iter().collect() } else { planner.upcoming(&state).collect() };
            draw_steps(&mut c, steps, origin(route), &mut view, economy);
        }
    }
}

fn draw_times(c: &mut Canvas, times: Option<[String; 2]>) {
    let p = c.palette();
    let looks =
        [("Finish on this route", p.complete_row, p.complete, p.title), ("Buying nothing", p.cream, p.sand, p.muted)];
    for (index, (label, fill, stroke, ink)) in looks.into_iter().enumerate() {
        let card = rect(976 + 127 * index as i32, 130, 121, 56);
        c.plate(card, 12, fill, stroke);
        c.text(card.left() + 9.0, 146, body(12, p.muted).fit(106), label);
        c.text(card.left() + 9.0, 168, bold(18, ink).fit(106), times.as_ref().map_or("...", |times| &times[index]));
    }
}

fn draw_goal(c: &mut Canvas, planner: &mut Planner, view: &mut Browsing, state: &State) {
    let (p, target, goals) = (c.palette(), planner.target.unwrap_or(0.0), &state.production.economy().goals);
    c.plate(rect(796, 130, 174, 56), 12, p.white, p.ink);
    c.text(883, 146, body(12, p.muted).center(), "Goal");
    c.text(883, 168, bold(17, p.ink).center().fit(104), spoken(target));
    let ahead = || goals.iter().copied().filter(|goal| *goal > state.baked);
    let mut wanted = None;
    for (x, way, preset) in
        [(802, -1.0, ahead().rfind(|goal| *goal < target)), (938, 1.0, ahead().find(|goal| *goal > target))]
    {
        let area = rect(x, 140, 26, 36);
        let hit = c.stop(area);
        let face = c.button_face(area, hit, p.button, preset.is_some());
        c.chevron(face.center(), vec2(way, 0.0), 5.0, p.ink);
        wanted = wanted.or(preset.filter(|_| hit.clicked));
    }
    let is_entered = c.field(rect(796, 193, 128, 36), &mut view.custom, "Own goal: 5e9", MAX_GOAL_LETTERS, false)
        && c.controls.take_nav(Nav::Confirm);
    let clicks = if planner.with_clicks { format!("{CLICKS_PER_SECOND} clicks/s") } else { "No clicks".into() };
    let is_switched = c.button(rect(930, 193, 102, 36), Button::new(clicks).face(p.cream));
    planner.with_clicks ^= is_switched;
    let is_planning = planner.progress().is_some();
    let is_pressed = c.button(rect(1038, 193, 90, 36), Button::new(if is_planning { "Cancel" } else { "Plan" }));
    if c.button(rect(1134, 193, 90, 36), Button::new("Routes").face(p.cream)) {
        c.commands.trigger(Panel::Routes.open());
    }
    if is_pressed && is_planning {
        return planner.cancel();
    }
    if (is_entered || is_pressed) && !view.custom.trim().is_empty() {
        match parse_amount(view.custom.trim()) {
            Ok(goal) if goal > state.baked => wanted = Some(goal),
            Ok(_) => return c.commands.trigger(Toast::warning("You have baked that many already.")),
            Err(error) => return c.commands.trigger(Toast::warning(format!("That is no goal: {error}"))),
        }
        view.custom.clear();
    }
    if wanted.is_some() || is_switched || is_pressed {
        (planner.target, view.page, view.chosen) = (wanted.or(planner.target), 0, 0);
        c.commands.trigger(Plan);
    }
}

fn draw_steps(c: &mut Canvas, mut steps: Vec<&Step>, origin: f64, view: &mut Browsing, economy: &Economy) {
    let (p, is_lumpy) =
        (c.palette(), |step: &Step| matches!(step.kind, StepKind::Harvest { .. } | StepKind::LevelUp { .. }));
    let has_lumps = steps.iter().any(|step| is_lumpy(step));
    steps.retain(|step| !(view.only_lumps && has_lumps) || is_lumpy(step));
    c.text(798, 407, bold(16, p.ink).fit(100), format!("{} steps", grouped(steps.len() as u64)));
    if has_lumps
        && c.button(
            rect(902, 391, 106, 32),
            Button::new(if view.only_lumps { "All steps" } else { "Lumps only" }).face(p.lump_row),
        )
    {
        (view.only_lumps, view.page) = (!view.only_lumps, 0);
    }
    let shown = c.paged(STEPS, pos2(1121.0, 407.0), &mut view.page, steps.len(), PER_PAGE);
    let steps = &steps[shown];
    view.chosen = view.chosen.min(steps.len().saturating_sub(1));
    for (index, step) in steps.iter().enumerate() {
        let row = rect(STEPS.left(), STEPS.top() + 31.0 * index as f32, STEPS.width(), 29);
        let (hit, y, fill) =
            (c.choice(row, index == view.chosen), row.center().y, if is_lumpy(step) { p.lump_row } else { p.cream });
        view.chosen = if hit.clicked { index } else { view.chosen };
        c.plate(
            row,
            10,
            fill,
            if hit.focused {
                p.ink
            } else if index == view.chosen {
                p.bar
            } else {
                fill
            },
        );
        c.text(
            row.left() + 78.0,
            y,
            bold(12.5, p.title).right().fit(72),
            if step.time - origin < 1.0 { "now".into() } else { duration(step.time - origin) },
        );
        let sprite = match &step.kind {
            StepKind::Building { name, .. } | StepKind::LevelUp { name, .. } => {
                economy.building(name).map_or("star", |id| &economy[id].icon)
            }
            StepKind::Upgrade { .. } => "star",
            StepKind::Harvest { .. } => "sugar_lump",
        };
        c.icon(sprite, rect(row.left() + 87.0, y - 11.0, 22, 22));
        c.text(row.left() + 118.0, y, body(14, p.ink).fit(220), step.kind.to_string());
        c.text(row.right() - 10.0, y, body(12.5, p.muted).right().fit(76), step.amount());
    }
    if let Some(step) = steps.get(view.chosen) {
        let lumps = step.lumps.as_ref().map(|lumps| format!(" Lumps: {lumps}")).unwrap_or_default();
        c.text(
            800,
            606,
            body(12, p.muted).wrap(420, 2),
            format!("Then {} a second, {} baked.{lumps}", short(step.rate), short(step.baked)),
        );
    }
}
