//! The buildings and upgrades that are for sale.

use super::planner::Planner;
use crate::client::ui::prelude::*;
use crate::rules::bakery::{self, BuildingId, Economy, Move, State};
use crate::rules::numbers::counted;
use bevy_egui::egui::Pos2;

const PER_PAGE: usize = 5;
/// How many to buy at once; None is as many as can be afforded.
const BATCHES: [Option<u32>; 3] = [Some(1), Some(10), None];

#[derive(Default)]
pub(super) struct Shelves {
    tab: usize,
    page: usize,
    batch: usize,
}

pub(super) fn draw(
    mut c: Canvas,
    (mine, content, planner): (Res<Adventure>, Res<ActiveContent>, Res<Planner>),
    mut view: Local<Shelves>,
) {
    let (bakery, economy) = (mine.bakery(&content, &c.time), content.economy());
    let (p, state, list) = (c.palette(), bakery.state(economy), rect(320, 140, 452, 440));
    let mut upgrades: Vec<_> = state.production.available_upgrades().map(|id| &economy[id]).collect();
    upgrades.sort_by(|a, b| a.price.total_cmp(&b.price));
    let next = mine
        .reported_bakery()
        .next_move()
        .cloned()
        .or_else(|| planner.upcoming(&state).find_map(|step| step.kind.to_move()));
    let affordable = upgrades.iter().filter(|upgrade| upgrade.price <= state.bank).count();
    let title = if affordable > 0 { format!("Upgrades ({affordable})") } else { "Upgrades".into() };
    if c.tabs(rect(320, 86, 330, 42), &[("building_farm", "Buildings"), ("star", &title)], &mut view.tab) {
        view.page = 0;
    }
    let row = |index: usize| rect(list.left(), list.top() + 88.0 * index as f32, list.width(), 81);
    let pager = pos2(list.right() - 104.0, 608.0);
    if let Some(next) = &next {
        badge(&c, pos2(348.0, 608.0));
        c.text(382, 608, bold(14, p.title).wrap(176, 2), next.to_string());
    }
    if view.tab == 1 {
        if upgrades.is_empty() {
            c.text(
                list.center().x,
                list.center().y,
                body(16, p.muted).center(),
                "Buy more buildings to find upgrades.",
            );
        }
        let shown = c.paged(list, pager, &mut view.page, upgrades.len(), PER_PAGE);
        for (index, upgrade) in upgrades[shown].iter().enumerate() {
            let (row, sprite) =
                (row(index), upgrade.needs.last().map_or("cookie_small", |(building, _)| &economy[*building].icon));
            begin_row(
                &mut c,
                row,
                (sprite, index),
                matches!(&next, Some(Move::Upgrade(name)) if **name == *upgrade.name),
            );
            c.text(row.left() + 82.0, row.top() + 21.0, bold(17, p.ink).fit(236), &*upgrade.name);
            c.text(row.left() + 82.0, row.top() + 52.0, body(12.5, p.muted).wrap(236, 2), &upgrade.description);
            if c.button(rect(row.right() - 124.0, row.top() + 12.0, 114, 57), priced("Buy", upgrade.price, &state)) {
                c.requests.ask(request::BuyBakeryUpgrade { name: upgrade.name.to_string() });
            }
        }
        return;
    }

    let batch = BATCHES[view.batch];
    if c.button(
        rect(660, 86, 112, 42),
        Button::new(batch.map_or("Buy max".into(), |count| format!("Buy {count}"))).face(p.parchment),
    ) {
        view.batch = (view.batch + 1) % BATCHES.len();
    }
    let shown = c.paged(list, pager, &mut view.page, economy.buildings().len(), PER_PAGE);
    for (index, id) in economy.buildings().skip(shown.start).take(shown.len()).enumerate() {
        let is_next = matches!(&next, Some(Move::Build(name, _) | Move::Level(name, _)) if **name == *economy[id].name);
        begin_row(&mut c, row(index), (&economy[id].icon, index + 1), is_next);
        draw_building(&mut c, row(index), id, batch, &state, economy);
    }
}

fn begin_row(c: &mut Canvas, row: Rect, (sprite, shade): (&str, usize), is_next: bool) {
    c.row(row, Row::Plain, is_next);
    c.tile(rect(row.left() + 9.0, row.top() + 9.0, 63, 63), sprite, shade);
    if is_next {
        badge(c, row.right_top() + vec2(-64.0, 1.0));
    }
}

fn badge(c: &Canvas, at: Pos2) {
    let p = c.palette();
    c.plate(Rect::from_center_size(at, vec2(54.0, 19.0)), 10, p.title, p.ink);
    c.text(at.x, at.y, bold(11, p.cream).center(), "NEXT");
}

/// A button that says how long it is until `price` can be paid.
fn priced<'a>(caption: &str, price: f64, state: &State) -> Button<'a> {
    let wait = (price > state.bank).then(|| {
        state.seconds_until_affordable(price).map_or("bake more".into(), |wait| format!("in {}", duration(wait.ceil())))
    });
    Button::new(short(price)).icon("cookie_small").caption(caption).unless(wait)
}

fn draw_building(c: &mut Canvas, row: Rect, id: BuildingId, batch: Option<u32>, state: &State, economy: &Economy) {
    let (p, name, left) = (c.palette(), economy[id].name.to_string(), row.left() + 82.0);
    let (owned, level, rate) =
        (state.production.count(id), state.production.level(id), state.production.building_rate(id));
    let has_lumps = state.unlock_time.is_some();
    let width = if has_lumps { 130 } else { 236 };
    c.text(left, row.top() + 20.0, bold(18, p.ink).fit(width), &name);
    c.text(left, row.top() + 43.0, bold(13, p.title).fit(width), format!("{owned} owned"));
    let output = if owned == 0 {
        format!(
            "{} a second each",
            short(state.production.rates_after(bakery::Action::Build(id)).passive - state.production.rates().passive)
        )
    } else {
        format!("{} per second", short(rate))
    };
    c.text(left, row.top() + 62.0, body(13, p.muted).fit(width), output);
    let (count, button) = (batch.unwrap_or_else(|| state.affordable(id).max(1)), |index: i32| {
        rect(row.right() - 120.0 - 116.0 * index as f32, row.top() + 13.0, 110, 57)
    });
    if c.button(
        button(has_lumps.into()),
        priced(&if count == 1 { "Buy".into() } else { format!("Buy {count}") }, state.price_of(id, count), state),
    ) {
        c.requests.ask(request::BuyBuildings { name: name.clone(), count });
        c.cue("buy");
    }
    if has_lumps {
        let cost = state.production.level_cost(id);
        let refusal = if owned == 0 {
            Some("none owned".into())
        } else {
            (cost > state.lumps_available()).then(|| format!("for level {}", level + 1))
        };
        let level_up = Button::new(counted(cost, "lump")).icon("sugar_lump").face(p.lump_row);
        if c.button(button(0), level_up.caption(format!("Level {level} → {}", level + 1)).unless(refusal)) {
            c.requests.ask(request::LevelBuilding { name });
        }
    }
}
