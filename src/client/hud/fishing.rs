//! The card over the player while it fishes: how the line stands, the gauge, and what to press.

use super::CARD_WIDTH;
use crate::client::model::{Anglers, Line, Phase};
use crate::client::scene::{Angler, Avatar, View, spot};
use crate::client::ui::prelude::*;

const WIDTH: f32 = 440.0;
/// From the player's feet, which leaves room for a catch and its name.
const ABOVE: f32 = 148.0;
const BUTTON_HEIGHT: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, run.in_set(UiSystems::Hud));
}

enum FishingAction {
    Reel,
    OpenLog,
    Stop,
}

fn run(
    mut gui: Gui,
    avatar: Single<&Transform, (With<Avatar>, With<Angler>)>,
    (mut anglers, me, view): (ResMut<Anglers>, Res<Me>, Res<View>),
    requests: Requests,
    mut commands: Commands,
) {
    let Some(line) = anglers.line(me.pid) else { return };
    let feet = spot(avatar.translation);
    match gui.show(|ui| show(ui, line, Easel::over_room(ui, &view).in_window(pos2(feet.x, feet.y - ABOVE)))) {
        Some(FishingAction::Reel) => anglers.reel(me.pid, &requests),
        Some(FishingAction::OpenLog) => commands.trigger(Panel::FISHING.open()),
        Some(FishingAction::Stop) => anglers.stop(me.pid, &requests),
        None => {}
    }
}

/// The card stands on `foot`, as far as the goal cards let it.
fn show(ui: &mut Ui, line: &Line, foot: Pos2) -> Option<FishingAction> {
    let (inside, p, words) = (super::inside(ui), ui.palette(), ui.words());
    let left = (foot.x - WIDTH / 2.0).min(inside.right() - CARD_WIDTH - ui.space().inset - WIDTH).max(inside.left());
    let news = match &line.phase {
        Phase::Waiting => Text::strong(words.get("fishing-waiting"), p.muted),
        Phase::Bite(_) => Text::strong(words.get("fishing-bite"), p.warning),
        Phase::Reeling => Text::strong(words.get("fishing-reeling"), p.ink),
        Phase::Caught(catch) => Text::strong(words.catch(&ui.content(), catch), p.complete_text),
        Phase::Escaped => Text::strong(words.get("fishing-escaped"), p.ink),
    };
    ui.anchored(rect(left, inside.top(), WIDTH, foot.y - inside.top()), Align2::LEFT_BOTTOM, |ui| {
        Surface::card(ui).padding(ui.space().inset, ui.space().gap).show(ui, |ui| {
            ui.gaps(6.0);
            ui.add(news.center());
            show_gauge(ui, line);
            ui.line(BUTTON_HEIGHT, |ui| show_buttons(ui, matches!(line.phase, Phase::Bite(_))))
        })
    })
}

fn show_gauge(ui: &mut Ui, line: &Line) {
    let p = ui.palette();
    let gauge = ui.add(Meter::new(0.0, p.bar, 20.0)).rect;
    if let Phase::Bite(target) = line.phase {
        let (easel, x) = (Easel::new(ui), |along: f64| gauge.left() + gauge.width() * along as f32);
        easel.plate(gauge.with_min_x(x(target.from)).with_max_x(x(target.to)), 8, p.complete, p.ink);
        let marker = pos2(x(ui.content().fishing.marker(line.seconds)), gauge.center().y);
        easel.plate(Rect::from_center_size(marker, vec2(10.0, 28.0)), 5, p.close, p.ink);
    }
}

fn show_buttons(ui: &mut Ui, is_biting: bool) -> Option<FishingAction> {
    let (p, words, kit) = (ui.palette(), ui.words(), ui.kit());
    let button = |line: &str| Button::new(words.get(line)).height(BUTTON_HEIGHT).face(p.parchment).for_pointer_only();
    ui.add(KeyCap(kit.key_for(Action::Use)));
    let reel = button("fishing-reel").face(if is_biting { p.button } else { p.disabled });
    let reel = reel.triggered(ui.take_action(Action::Use)).show(ui);
    let (is_stopped, wants_log) = ui.line_end(|ui| {
        let is_stopped = button("fishing-stop").pressed(ui);
        let wants_log = button("fishing-open-log").triggered(ui.take_nav(Nav::NextTab)).pressed(ui);
        ui.add(KeyCap(Nav::NextTab.key_cap(kit.on_gamepad)));
        (is_stopped, wants_log)
    });
    // Timing counts, so the press itself reels, not its release.
    let is_reeled = reel.is_pressed || reel.response.is_pointer_button_down_on();
    let chosen =
        [(is_reeled, FishingAction::Reel), (wants_log, FishingAction::OpenLog), (is_stopped, FishingAction::Stop)];
    chosen.into_iter().find_map(|(is_chosen, action)| is_chosen.then_some(action))
}
