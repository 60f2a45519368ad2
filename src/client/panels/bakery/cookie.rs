//! The big cookie, the sugar lumps and the daily order.

use std::f32::consts::TAU;

use bevy_egui::egui::Pos2;

use crate::client::ui::prelude::*;
use crate::rules::bakery::State;
use crate::rules::numbers::{counted, spoken};

const WINDOW: Rect = Rect { min: pos2(44.0, 84.0), max: pos2(308.0, 444.0) };
const COOKIE: Pos2 = pos2(176.0, 294.0);
const GAIN_SECONDS: f32 = 0.7;

/// When each recent click was.
#[derive(Default)]
pub(super) struct Clicks(Vec<f32>);

pub(super) fn draw(
    mut c: Canvas,
    (mine, content, clock): (Res<Adventure>, Res<ActiveContent>, Res<TownClock>),
    mut clicks: Local<Clicks>,
) {
    c.begin_panel("The Bakery", "cookie_small", rect(28, 52, 1224, 596));
    let bake_key = if c.controls.on_gamepad { c.controls.hint(Action::Use, &c.settings) } else { "Space" }.to_owned();
    c.panel_hints(&[
        c.nav_hint(&[Nav::Confirm], "Choose"),
        c.nav_hint(&[Nav::NextTab], "Buildings or upgrades"),
        (vec![bake_key], "Bake"),
    ]);
    let bakery = mine.bakery(&content, &c.time);
    let (p, state, now) = (c.palette(), bakery.state(content.economy()), c.seconds());
    let rates = state.production.rates();
    c.gradient(
        WINDOW,
        14.0,
        color(content.sky.golden.sky.0).lerp_to_gamma(p.ink, 0.25),
        p.close.lerp_to_gamma(p.button_hover, 0.35),
    );
    let turn = if c.settings.reduced_motion { 0.0 } else { 0.12 * now };
    c.clipped(WINDOW.shrink(3.0), |c| c.sprite("fx_rays", COOKIE, 1.0, turn, Color32::from_white_alpha(70)));
    c.outline(WINDOW, 14, 2, p.ink);
    c.text(176, 114, bold(30, p.cream).center().fit(244), spoken(state.bank.floor()));
    c.text(176, 143, body(15, p.cream).center(), "cookies");
    c.fill(rect(76, 158, 200, 27), 14, p.night.gamma_multiply(0.55));
    c.text(176, 171, bold(14.5, p.button_hover).center().fit(186), format!("{} per second", short(rates.passive)));

    let hit = c.stop(Rect::from_center_size(COOKIE, vec2(190.0, 190.0)));
    let pressed =
        std::iter::from_fn(|| (c.controls.take_key("Space") || c.controls.take(Action::Use)).then_some(())).count();
    if let count @ 1.. = pressed as u32 + u32::from(hit.clicked) {
        c.requests.ask(request::Bake { clicks: count });
        c.commands.trigger(Burst::on_screen("crumbs", COOKIE.x, COOKIE.y));
        c.cue("bake");
        clicks.0.push(now);
    }
    clicks.0.retain(|then| (0.0..GAIN_SECONDS).contains(&(now - then)));
    let squash = clicks.0.last().map_or(0.0, |then| (1.0 - (now - then) / 0.15).max(0.0));
    c.sprite("shadow", COOKIE + vec2(0.0, 102.0), 1.6, 0.0, Color32::WHITE);
    c.sprite(
        "fx_glow",
        COOKIE,
        2.2,
        0.0,
        p.button_hover.gamma_multiply(if hit.focused || hit.hovered { 0.9 } else { 0.3 }),
    );
    c.sprite("cookie", COOKIE, 1.0 - 0.07 * squash, 0.05 * (0.8 * now).sin(), Color32::WHITE);
    for then in &clicks.0 {
        let at = COOKIE + vec2(60.0 * (TAU * 7.3 * then).sin(), -20.0 - 70.0 * (now - then) / GAIN_SECONDS);
        c.text(at.x, at.y, bold(21, p.white).center().halo(2.5, p.ink), format!("+{}", short(rates.per_click)));
    }
    c.dusk(rect(104, 404, 144, 30), 12);
    c.text(176, 419, body(14, p.cream).center(), "Click to bake");

    draw_lumps(&mut c, &state, &content);
    let (order, price) = (content.economy().order.points, state.order_price());
    let refusal = match () {
        () if !bakery.order_is_open(clock.town.day().into()) => Some("Filled. There is another tomorrow".into()),
        () if state.bank < price => Some(format!("Takes {} cookies", short(price))),
        () => None,
    };
    let button = Button::new(format!("Daily order: {order}"))
        .icon("coin")
        .caption(format!("Hand over {} cookies", short(price)));
    if c.button(rect(44, 574, 264, 58), button.unless(refusal)) {
        c.requests.ask(request::FillOrder {});
    }
}

fn draw_lumps(c: &mut Canvas, state: &State, content: &ActiveContent) {
    let (p, lumps) = (c.palette(), &content.economy().lumps);
    c.plate(rect(44, 454, 264, 110), 16, p.lump_row, p.lump);
    c.tinted_icon(
        "sugar_lump",
        rect(58, 466, 50, 52),
        if state.unlock_time.is_some() { Color32::WHITE } else { Color32::from_white_alpha(110) },
    );
    let (title, line, fraction) = match (state.seconds_to_next_lump(), state.lumps_available()) {
        (None, _) => (
            "Sugar lumps".into(),
            format!("grow from {} baked", spoken(lumps.unlock_at)),
            state.baked / lumps.unlock_at,
        ),
        (Some(wait), held) => {
            (counted(held, "sugar lump"), format!("next in {}", duration(wait)), 1.0 - wait / lumps.seconds_per_lump)
        }
    };
    c.text(120, 480, bold(19, p.ink).fit(178), title);
    c.text(120, 505, body(14, p.muted).fit(178), line);
    c.bar(rect(58, 531, 188, 17), fraction as f32, p.lump);
    c.text(296, 540, bold(14.5, p.warning).right(), format!("{:.0}%", (100.0 * fraction).floor()));
}
