//! The banner of a mod that was edited into an error.

use crate::client::session::mods::ContentReport;
use crate::client::ui::prelude::*;
use crate::rules::text::plain_lines;

const LINES_SHOWN: usize = 10;
const WIDTH: f32 = 720.0;

pub(super) fn plugin(app: &mut App) {
    let run = |mut gui: Gui, report: Res<ContentReport>| gui.show(|ui| show(ui, &report.0));
    app.add_systems(
        DrawUi,
        run.in_set(UiSystems::Overlay).run_if(in_state(Panel::CLOSED).or_else(in_state(Panel::EDITOR))),
    );
}

fn show(ui: &mut Ui, report: &str) {
    if report.is_empty() {
        return;
    }
    let (p, inside) = (ui.palette(), super::inside(ui));
    let lines = plain_lines(&report.lines().take(LINES_SHOWN).collect::<Vec<_>>().join("\n"));
    ui.anchored(inside.with_min_y(150.0).with_max_x(inside.left() + WIDTH), Align2::LEFT_TOP, |ui| {
        Surface::outlined(ui, p.night, p.night_warning).show(ui, |ui| {
            ui.add(Text::strong(ui.words().get("mods-broken"), p.night_warning));
            ui.add(Text::small(lines, p.cream).code());
        });
    });
}
