//! The few plain goals that the planner starts from.

use super::advanced::Desk;
use super::plan::Start;
use super::{BakeryAction, BakeryView};
use crate::client::ui::prelude::*;
use crate::rules::bakery::{Bakery, State};
use crate::rules::planner::Goal;

const ROW_HEIGHT: f32 = 80.0;

pub(super) struct Wish {
    sprite: String,
    pub name: String,
    about: String,
    pub goal: Goal,
}

/// Only the player's `own` bakery wins prizes.
pub(super) fn list(state: &State, own: Option<&Bakery>, words: &Words) -> Vec<Wish> {
    let (economy, rate) = (state.production.economy(), state.production.rates().passive);
    let wish = |sprite: &str, line, about, goal| Wish { sprite: sprite.into(), name: words.get(line), about, goal };
    let mut wishes = Vec::new();
    if let Some((total, Some(points))) = own.map(|bakery| bakery.next_prize(economy)) {
        let about = say!(words, "wish-prize-about", amount = words.spoken(total), points = points);
        wishes.push(wish("icon_trophy", "wish-prize", about, Goal::new(total)));
    }
    if rate > 0.0 {
        let about = say!(words, "cookies-rate", amount = words.short(2.0 * rate));
        wishes.push(wish("perk_speed", "wish-double", about, Goal { passive_rate: Some(2.0 * rate), ..default() }));
    }
    let newest = economy.buildings().filter(|&id| state.production.count(id) > 0).last();
    if let Some(next) = economy.buildings().find(|&id| Some(id) > newest).map(|id| &economy[id]) {
        let goal = Goal { buildings: [(next.name.to_string(), 1)].into(), ..default() };
        wishes.push(wish(&next.icon, "wish-building", words.building(&next.name), goal));
    }
    if state.unlock_time.is_none() {
        let about = say!(words, "wish-lump-about", amount = words.spoken(economy.lumps.unlock_at));
        wishes.push(wish("sugar_lump", "wish-lump", about, Goal::new(economy.lumps.unlock_at)));
    } else {
        let is_new = |total: &f64| *total > state.baked && wishes.iter().all(|wish| wish.goal.target != Some(*total));
        if let Some(total) = economy.goals.iter().copied().find(is_new) {
            let about = say!(words, "goal-total", amount = words.spoken(total));
            wishes.push(wish("cookie_small", "wish-milestone", about, Goal::new(total)));
        }
    }
    wishes
}

pub(super) fn show(ui: &mut Ui, view: &BakeryView, desk: &Desk) -> Option<BakeryAction> {
    let (p, words, economy) = (ui.palette(), ui.words(), view.state.production.economy());
    let (start, pace) = desk.outset(economy, &words);
    let wishes = match start {
        Start::Mine => list(view.state, Some(view.bakery), &words),
        _ => pace.state(economy).map(|state| list(&state, None, &words)).unwrap_or_default(),
    };
    Scroll::new("wishes").show(ui, |ui| {
        ui.gaps(ui.space().gap);
        let mut action = show_followed(ui, view);
        ui.add(Text::small(words.get(if start == Start::Save { "wish-ask-save" } else { "wish-ask" }), p.muted));
        for (index, wish) in wishes.into_iter().enumerate() {
            if show_row(ui, RowKind::Plain, (&wish.sprite, index + 4), &wish.name, &wish.about) {
                action = Some(BakeryAction::Plan(desk.aim_for(wish, economy, &words)));
            }
        }
        action
    })
}

fn show_followed(ui: &mut Ui, view: &BakeryView) -> Option<BakeryAction> {
    let words = ui.words();
    let Some(plan) = &view.planner.followed else {
        // A server of an earlier release does not say what the route is.
        let unknown = Text::body(say!(words, "route-moves-left", count = view.moves_left), ui.palette().complete_text);
        (view.moves_left > 0).then(|| ui.add(unknown.bold()));
        return None;
    };
    let about = match plan.route(0) {
        Some(route) => {
            say!(words, "wish-followed-about", time = words.duration(route.completion_time - view.state.clock))
        }
        None => words.get("wish-followed-waiting"),
    };
    show_row(ui, RowKind::Complete, ("icon_flag", 0), &words.get("wish-followed"), &about)
        .then_some(BakeryAction::ShowFollowed)
}

/// Returns whether it was pressed. Moving on to it does not count.
fn show_row(ui: &mut Ui, kind: RowKind, (sprite, shade): (&str, usize), name: &str, about: &str) -> bool {
    let p = ui.palette();
    let row = Row::new(kind, ROW_HEIGHT).cell(name, false).show(ui, |ui| {
        ui.gaps(ui.space().gap + 2.0);
        ui.add(Icon::new(sprite, 54.0).inset(2.0).in_pastel_slot(shade));
        ui.line_end(|ui| {
            let (_, arrow) = ui.allocate_space(vec2(12.0, 20.0));
            Easel::new(ui).chevron(arrow.center(), vec2(1.0, 0.0), 7.0, p.muted);
            ui.column(|ui| (ui.add(Text::strong(name, p.ink)), ui.add(Text::small(about, p.muted))));
        });
    });
    if row.response.hovered() || row.response.has_focus() {
        Easel::new(ui).ring(row.response.rect, ui.space().corner);
    }
    row.response.clicked().then(|| ui.cue("click")).is_some()
}
