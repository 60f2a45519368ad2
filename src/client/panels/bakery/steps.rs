//! A route's steps, of which there may be thousands. A run of one purchase is one row.

use super::Browsing;
use crate::client::ui::prelude::*;
use crate::rules::planner::{Batch, Route, StepKind};

const ROW_HEIGHT: f32 = 29.0;

fn is_about_lumps(batch: &Batch) -> bool {
    matches!(batch.last().kind, StepKind::Harvest { .. } | StepKind::LevelUp { .. })
}

/// Their times count from `origin`.
pub(super) fn show(ui: &mut Ui, route: &Route, origin: f64, has_figures: bool, browsing: &mut Browsing) {
    let (p, words) = (ui.palette(), ui.words());
    let mut batches: Vec<_> = route.batches().collect();
    let can_filter = has_figures && batches.iter().any(is_about_lumps);
    batches.retain(|batch| !(browsing.only_lumps && can_filter) || is_about_lumps(batch));
    ui.line(if can_filter { 30.0 } else { 22.0 }, |ui| {
        ui.add(Text::strong(words.get("step-title"), p.ink));
        ui.line_end(|ui| {
            let filter = Button::new(words.get(if browsing.only_lumps { "step-all" } else { "step-only-lumps" }));
            if can_filter && filter.face(p.lump_row).height(30.0).pressed(ui) {
                (browsing.only_lumps, browsing.step) = (!browsing.only_lumps, 0);
            }
            let count: usize = batches.iter().map(|batch| batch.steps.len()).sum();
            ui.add(Text::small(say!(words, "step-count", count = count), p.muted));
        });
    });
    browsing.step = browsing.step.min(batches.len().saturating_sub(1));
    let mut list = ui.footer(|ui| {
        let Some(step) = batches.get(browsing.step).filter(|_| has_figures).map(Batch::last) else { return };
        let then = say!(words, "step-then", rate = words.short(step.rate), baked = words.short(step.baked));
        let lumps = step.lumps.as_ref().map(|lumps| words.lump_state(lumps)).unwrap_or_default();
        ui.add_space(ui.space().tight);
        ui.add(Text::caption(format!("{then} {lumps}"), p.muted));
    });
    list.add_space(2.0);
    list.gaps(2.0);
    Scroll::new(browsing.only_lumps).show_rows(&mut list, ROW_HEIGHT, batches.len(), |ui, index| {
        if show_batch(ui, &batches[index], origin, index == browsing.step) {
            browsing.step = index;
        }
    });
}

/// Returns whether the player chooses it.
fn show_batch(ui: &mut Ui, batch: &Batch, origin: f64, is_chosen: bool) -> bool {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let ((title, amount), economy, wait) = (words.route_batch(batch), content.economy(), batch.steps[0].time - origin);
    let sprite = match &batch.last().kind {
        StepKind::Building { name, .. } | StepKind::LevelUp { name, .. } => {
            economy.building(name).map_or("star", |id| &economy[id].icon)
        }
        StepKind::Upgrade { .. } => "star",
        StepKind::Harvest { .. } => "sugar_lump",
    };
    let row = Row::new(RowKind::Flat(if is_about_lumps(batch) { p.lump_row } else { p.cream }), ROW_HEIGHT);
    let row = row.choice(&title, is_chosen).aside().show(ui, |ui| {
        let when = if wait < 1.0 { words.get("step-now") } else { words.duration(wait) };
        ui.gaps(6.0);
        ui.column_of(76.0, |ui| ui.add(Text::caption(when, p.title).bold().right()));
        ui.add(Icon::new(sprite, 22.0));
        ui.column(|ui| ui.pair(Text::small(&title, p.ink), Text::caption(amount, p.muted)));
    });
    row.is_chosen
}
