//! A route's steps, of which there may be thousands.

use super::Browsing;
use crate::client::ui::prelude::*;
use crate::rules::planner::{Step, StepKind};

const ROW_HEIGHT: f32 = 29.0;

fn is_about_lumps(step: &Step) -> bool {
    matches!(step.kind, StepKind::Harvest { .. } | StepKind::LevelUp { .. })
}

/// Their times count from `origin`.
pub(super) fn show(ui: &mut Ui, mut steps: Vec<&Step>, origin: f64, browsing: &mut Browsing) {
    let (p, words, has_lumps) = (ui.palette(), ui.words(), steps.iter().any(|step| is_about_lumps(step)));
    steps.retain(|step| !(browsing.only_lumps && has_lumps) || is_about_lumps(step));
    ui.line(32.0, |ui| {
        ui.add(Text::strong(say!(words, "step-count", count = steps.len()), p.ink));
        let filter =
            Button::new(words.get(if browsing.only_lumps { "step-all" } else { "step-only-lumps" })).face(p.lump_row);
        if has_lumps && ui.line_end(|ui| filter.height(32.0).pressed(ui)) {
            (browsing.only_lumps, browsing.step) = (!browsing.only_lumps, 0);
        }
    });
    browsing.step = browsing.step.min(steps.len().saturating_sub(1));
    let mut list = ui.footer(|ui| {
        let Some(step) = steps.get(browsing.step) else { return };
        let then = say!(words, "step-then", rate = words.short(step.rate), baked = words.short(step.baked));
        let lumps = step.lumps.as_ref().map(|lumps| words.lump_state(lumps)).unwrap_or_default();
        ui.add_space(ui.space().tight);
        ui.add(Text::caption(format!("{then} {lumps}"), p.muted));
    });
    list.add_space(2.0);
    list.gaps(2.0);
    Scroll::new(browsing.only_lumps).show_rows(&mut list, ROW_HEIGHT, steps.len(), |ui, index| {
        if show_step(ui, steps[index], steps[index].time - origin, index == browsing.step) {
            browsing.step = index;
        }
    });
}

/// Returns whether the player chooses it.
fn show_step(ui: &mut Ui, step: &Step, wait: f64, is_chosen: bool) -> bool {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let ((title, amount), economy) = (words.route_step(step), content.economy());
    let sprite = match &step.kind {
        StepKind::Building { name, .. } | StepKind::LevelUp { name, .. } => {
            economy.building(name).map_or("star", |id| &economy[id].icon)
        }
        StepKind::Upgrade { .. } => "star",
        StepKind::Harvest { .. } => "sugar_lump",
    };
    let row = Row::new(RowKind::Flat(if is_about_lumps(step) { p.lump_row } else { p.cream }), ROW_HEIGHT);
    let row = row.choice(&title, is_chosen).aside().show(ui, |ui| {
        let when = if wait < 1.0 { words.get("step-now") } else { words.duration(wait) };
        ui.gaps(6.0);
        ui.column_of(76.0, |ui| ui.add(Text::caption(when, p.title).bold().right()));
        ui.add(Icon::new(sprite, 22.0));
        ui.column(|ui| ui.pair(Text::small(&title, p.ink), Text::caption(amount, p.muted)));
    });
    row.is_chosen
}
