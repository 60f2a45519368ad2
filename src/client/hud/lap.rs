//! A race's countdown and stopwatch, and the way to the next hoop.

use crate::client::scene::{Lap, View};
use crate::client::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawUi,
        (|mut gui: Gui, lap: If<Res<Lap>>, view: Res<View>| gui.show(|ui| show(ui, &lap, &view)))
            .in_set(UiSystems::Hud),
    );
}

fn show(ui: &mut Ui, lap: &Lap, view: &View) {
    let (window, p, words, content) = (ui.viewport_rect(), ui.palette(), ui.words(), ui.content());
    let Some(race) = content.races.get(&lap.race) else { return };
    ui.anchored(window.with_min_y(99.0), Align2::CENTER_TOP, |ui| {
        Surface::card(ui).rounded(20.0).padding(20.0, 0.0).pill(ui, 58.0, |ui| {
            ui.column_of(96.0, |ui| ui.add(Text::title(words.decimal(lap.seconds(), 2), p.ink)));
            ui.add(Amount::new(
                "checkpoint",
                Text::heading(format!("{} / {}", lap.passed, race.checkpoints.len()), p.title),
            ));
        });
    });
    if lap.seconds() < 0.5 {
        let call = if lap.is_running() { words.get("race-go") } else { words.number((lap.countdown / 0.8).ceil()) };
        Easel::new(ui).text(
            window.center().x,
            window.center().y - 40.0,
            Text::lettering(68, call, p.button).center().halo(6, p.ink),
        );
    }
    let in_view = view.area.min.x..view.area.max.x;
    if let Some(&(x, y)) = race.checkpoints.get(lap.passed).filter(|(x, _)| !in_view.contains(x)) {
        let (edge, way) = if x < in_view.start { (in_view.start + 40.0, -1.0) } else { (in_view.end - 40.0, 1.0) };
        let (easel, at) = (Easel::over_room(ui, view), pos2(edge, y.max(260.0)));
        easel.dot(at, 22, p.button, p.ink);
        easel.chevron(at, vec2(way, 0.0), 9.0, p.ink);
    }
}
