//! The player's level, points and ranks, the buttons that open panels, and the key hints.

use bevy_egui::egui::Align;

use super::MARGIN;
use crate::client::scene::{Avatar, Face, Lap, Mover};
use crate::client::ui::prelude::*;
use crate::rules::ids::Kind;

const COUNT_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawUi, (draw_status, draw_dock, draw_hints).in_set(UiSystems::Hud));
}

fn draw_status(
    mut c: Canvas,
    (me, mine, roster): (Res<Me>, Res<Adventure>, Res<Roster>),
    (content, session, clock): (Res<ActiveContent>, Res<Session>, Res<TownClock>),
) {
    let (window, p, hero) = (c.begin_hud("status"), c.palette(), &mine.hero);
    c.card(rect(52, 21, 240, 56), 16);
    if session.extended {
        let needed = content.hero.xp_to_leave(hero.level);
        let width = c.text(94, 39, bold(17, p.ink).fit(90), format!("Level {}", hero.level));
        c.text(
            278,
            40,
            body(12, p.muted).right().fit(178.0 - width),
            format!("{} / {} XP", short(hero.xp as f64), short(needed as f64)),
        );
        c.bar(rect(93, 52, 185, 15), c.eased(("xp", hero.level), hero.xp as f32 / needed as f32, COUNT_SECONDS), p.bar);
    } else {
        c.text(94, 39, bold(17, p.ink).fit(184), &me.name);
        c.text(94, 60, body(12, p.muted).fit(184), "Plain SO2 server: town only");
    }
    c.dot(pos2(50.0, 49.0), 34, p.button, p.ink);
    c.dot(pos2(50.0, 49.0), 28, p.magic.lerp_to_gamma(p.white, 0.7), p.ink);
    c.slime(pos2(50.0, 69.0), 0.86, roster.tint(me.pid, &me.name, &content), me.look, Face::Calm);

    let points = c.eased("points", me.points() as f32, COUNT_SECONDS).round() as u64;
    let mut left = pill(&mut c, 300.0, "coin", &grouped(points), "");
    if session.extended {
        left = pill(&mut c, left, "prestige_gem", &grouped(hero.rank.into()), "PR");
    }
    if window.width() - left > 430.0 {
        let ((_, hour, minute), is_night) = (clock.town.dial(), clock.town.is_night(content.sky.hours));
        pill(
            &mut c,
            left,
            if is_night { "icon_moon" } else { "icon_sun" },
            &format!("{hour:02}:{:02}", minute / 10 * 10),
            "",
        );
    }
}

/// Returns where the next one starts.
fn pill(c: &mut Canvas, left: f32, sprite: &str, figure: &str, unit: &str) -> f32 {
    let (p, unit_width) = (c.palette(), if unit.is_empty() { 0.0 } else { 22.0 });
    // Measured as if every digit were the widest, so that the pill keeps still while it counts.
    let width =
        c.measure(bold(20, p.ink), &figure.replace(|letter: char| letter.is_ascii_digit(), "0")).x + 62.0 + unit_width;
    c.card(rect(left, 28, width, 42), 21);
    c.icon(sprite, rect(left + 9.0, 35, 28, 28));
    c.text(left + width - 16.0 - unit_width, 49, bold(20, p.ink).right(), figure);
    c.text(left + width - 14.0, 51, bold(13, p.muted).right(), unit);
    left + width + 9.0
}

fn draw_dock(
    mut c: Canvas,
    avatar: Single<&Mover, With<Avatar>>,
    (mine, content): (Res<Adventure>, Res<ActiveContent>),
    (session, clock): (Res<Session>, Res<TownClock>),
) {
    c.begin_hud("dock");
    let (p, can_prestige) = (c.palette(), mine.hero.level >= content.hero.prestige_level(mine.hero.rank));
    let shown = Panel::SHORTCUTS.into_iter().filter(|(panel, ..)| panel.obstacle(&session, &mine, &content).is_none());
    for (index, (panel, action, sprite)) in shown.enumerate() {
        let area = rect(MARGIN + 2.0 + 46.0 * index as f32, 92, 40, 40);
        let hit = c.hit(area);
        c.shadow(area, 12, 3.0);
        c.plate(area, 12, if hit.hovered { p.button_hover } else { p.cream }, p.ink);
        c.icon(sprite, area.shrink(7.0));
        let key = c.controls.hint(action, &c.settings).to_owned();
        c.text(area.right() - 5.0, area.bottom() - 3.0, bold(12, p.cream).center().fit(40).halo(2, p.ink), key);
        if panel == Panel::Hero && can_prestige {
            c.icon(
                "prestige_gem",
                rect(area.right() - 13.0, area.top() - 8.0 + 2.0 * (5.0 * c.seconds()).sin(), 20, 20),
            );
        }
        if hit.hovered {
            c.text(area.left(), area.bottom() + 16.0, bold(13, p.cream).halo(2, p.ink), action.label());
        }
        if hit.clicked {
            c.commands.trigger(panel.open());
        }
    }
    let boosts =
        mine.hero.boosts.iter().map(|boost| (content.label(Kind::Item, boost.item).1, boost.until - clock.seconds));
    for (index, (sprite, seconds)) in
        boosts.chain(avatar.gum.map(|gum| ("item_gum_pink", gum.seconds.into()))).take(6).enumerate()
    {
        let area = rect(MARGIN + 2.0, 160.0 + 32.0 * index as f32, 104, 28);
        c.dusk(area, 14);
        c.icon(sprite, rect(area.left() + 6.0, area.top() + 3.0, 22, 22));
        c.text(
            area.right() - 10.0,
            area.center().y,
            bold(12, p.cream).right().fit(62),
            duration(seconds.max(0.0).ceil()),
        );
    }
}

fn draw_hints(mut c: Canvas, session: Res<Session>, lap: Option<Res<Lap>>) {
    let window = c.begin_hud("hints");
    let keys =
        |actions: &[Action]| actions.iter().map(|action| c.controls.hint(*action, &c.settings).to_owned()).collect();
    let mut hints = vec![(keys(&[Action::Left, Action::Right]), "Move"), (keys(&[Action::Hop]), "Hop")];
    hints.extend((!c.controls.on_gamepad).then(|| (keys(&[Action::Chat]), "Chat")));
    hints.extend(
        (session.sandbox && !c.controls.on_gamepad && window.width() > 1100.0).then(|| (vec!["F1".into()], "Debug")),
    );
    hints.push(c.nav_hint(&[Nav::Menu], if lap.is_some() { "Give up" } else { "Menu" }));
    c.hints(window.right() - MARGIN, window.bottom() - MARGIN - 16.0, Align::Max, &hints);
}
