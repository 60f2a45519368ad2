//! The player's level, points and ranks, the town's clock, and the key hints.

use super::CARD_WIDTH;
use crate::client::scene::{Angler, Avatar, Face, Lap, Vigour};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Rgb;
use crate::rules::clock::TownTime;
use crate::rules::hero::Hero;

const COUNT_SECONDS: f32 = 0.3;
const PORTRAIT: f32 = 68.0;
/// The clock shows only where this much is left beside the other figures.
const CLOCK_WIDTH: f32 = 125.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, (run, show_hints).in_set(UiSystems::Hud));
}

struct StatusView<'a> {
    me: &'a Me,
    tint: Rgb,
    /// None on a plain server.
    hero: Option<&'a Hero>,
    time: TownTime,
}

fn run(
    mut gui: Gui,
    (me, mine, roster): (Res<Me>, Res<Adventure>, Res<Roster>),
    (content, session, clock): (Res<ActiveContent>, Res<Session>, Res<TownClock>),
) {
    let (tint, hero) = (roster.tint(me.pid, &me.name, &content), session.extended.then_some(&mine.hero));
    gui.show(|ui| show(ui, &StatusView { me: &me, tint, hero, time: clock.town }));
}

fn show(ui: &mut Ui, view: &StatusView) {
    let (inside, p, words) = (super::inside(ui), ui.palette(), ui.words());
    ui.anchored(inside.with_max_x(inside.right() - CARD_WIDTH), Align2::LEFT_TOP, |ui| {
        ui.line(PORTRAIT - 2.0, |ui| {
            ui.add_space(PORTRAIT / 2.0 + 2.0);
            Surface::card(ui).padding(ui.space().inset, 0.0).pill(ui, 56.0, |ui| {
                ui.add_space(PORTRAIT / 2.0 - 4.0);
                ui.column_of(188.0, |ui| show_level(ui, view));
            });
            let points = ui.eased("points", view.me.points() as f32, COUNT_SECONDS);
            pill(ui, "coin", words.number(points), None);
            if let Some(hero) = view.hero {
                pill(ui, "prestige_gem", words.number(hero.rank), Some(words.get("status-rank-unit")));
            }
            if ui.available_width() > CLOCK_WIDTH {
                let ((_, hour, minute), is_night) = (view.time.dial(), view.time.is_night(ui.content().sky.hours));
                pill(
                    ui,
                    if is_night { "icon_moon" } else { "icon_sun" },
                    format!("{hour:02}:{:02}", minute / 10 * 10),
                    None,
                );
            }
        });
    });
    let (easel, centre) = (Easel::new(ui), inside.min + vec2(PORTRAIT / 2.0, PORTRAIT / 2.0 - 1.0));
    easel.dot(centre, PORTRAIT / 2.0, p.button, p.ink);
    easel.dot(centre, PORTRAIT / 2.0 - 6.0, p.magic.lerp_to_gamma(p.white, 0.7), p.ink);
    easel.slime(centre + vec2(0.0, 20.0), 0.86, view.tint, view.me.look, Face::Calm);
}

fn show_level(ui: &mut Ui, view: &StatusView) {
    let (p, words) = (ui.palette(), ui.words());
    let Some(hero) = view.hero else {
        ui.add(Text::body(&view.me.name, p.ink).bold());
        ui.add(Text::caption(words.get("status-plain-server"), p.muted));
        return;
    };
    let needed = ui.content().hero.xp_to_leave(hero.level);
    let xp = say!(words, "status-xp", xp = words.short(hero.xp as f64), needed = words.short(needed as f64));
    ui.line(21.0, |ui| {
        ui.gaps(ui.space().tight);
        ui.add(Text::strong(say!(words, "hero-level", level = hero.level), p.ink));
        ui.column(|ui| ui.add(Text::caption(xp, p.muted).right()));
    });
    ui.add(Meter::new(ui.eased(("xp", hero.level), hero.xp as f32 / needed as f32, COUNT_SECONDS), p.bar, 15.0));
}

fn pill(ui: &mut Ui, sprite: &str, figure: String, unit: Option<String>) {
    let p = ui.palette();
    Surface::card(ui).rounded(21.0).padding(9.0, 0.0).pill(ui, 42.0, |ui| {
        ui.gaps(6.0);
        ui.add(Icon::new(sprite, 28.0));
        ui.add(Text::heading(figure, p.ink));
        if let Some(unit) = unit {
            ui.add(Text::small(unit, p.muted).bold());
        }
        ui.add_space(2.0);
    });
}

/// In a fight the skills take their place: above them, they would cover the marks on the ground.
fn show_hints(
    mut gui: Gui,
    session: Res<Session>,
    lap: Option<Res<Lap>>,
    avatar: Query<(&Vigour, Has<Angler>), With<Avatar>>,
) {
    if avatar.iter().any(|(vigour, _)| vigour.is_armed()) {
        return;
    }
    let is_fishing = avatar.iter().any(|(_, is_fishing)| is_fishing);
    gui.show(|ui| {
        let (inside, has_keys) = (super::inside(ui), !ui.kit().on_gamepad);
        let mut hints = vec![
            Hint::actions(
                ui,
                &[Action::Left, Action::Right],
                if is_fishing { "fishing-walk-off" } else { "hint-move" },
            ),
            Hint::actions(ui, &[Action::Hop], "action-hop"),
        ];
        hints.extend(has_keys.then(|| Hint::actions(ui, &[Action::Chat], "action-chat")));
        if session.sandbox && has_keys && inside.width() > 1100.0 {
            hints.extend([Hint::keys(["F1"], "debug-short"), Hint::keys(["F2"], "editor-short")]);
        }
        hints.push(Hint::navs(ui, &[Nav::Menu], if lap.is_some() { "race-give-up" } else { "menu-title" }));
        ui.anchored(inside.with_max_y(inside.bottom() + 4.0), Align2::RIGHT_BOTTOM, |ui| Hints(hints).show(ui));
    });
}
