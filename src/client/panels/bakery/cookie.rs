//! The big cookie, the sugar lumps and the daily order.

use std::f32::consts::TAU;

use super::{BakeryAction, BakeryView};
use crate::client::ui::prelude::*;
use crate::rules::bakery::State;

const GAIN_SECONDS: f32 = 0.7;

/// `presses` are those of the keys that bake, and `clicks` is when each recent one was.
pub(super) fn show(ui: &mut Ui, view: &BakeryView, presses: u32, clicks: &mut Vec<f32>) -> Option<BakeryAction> {
    let (words, state, mut is_ordered) = (ui.words(), view.state, false);
    let (reward, price) = (state.production.economy().order.points, words.short(state.order_price()));
    let order = Button::new(say!(words, "order-title", points = reward))
        .caption(say!(words, "order-price", amount = &price))
        .unless((!view.is_order_open).then(|| words.get("order-filled")))
        .unless((state.bank < state.order_price()).then(|| say!(words, "order-short", amount = &price)));
    let mut above = ui.footer(|ui| {
        show_lumps(ui, state);
        is_ordered = order.icon("coin").height(54.0).pressed(ui);
    });
    show_cookie(&mut above, state, presses, clicks).or(is_ordered.then_some(BakeryAction::FillOrder))
}

fn show_cookie(ui: &mut Ui, state: &State, presses: u32, clicks: &mut Vec<f32>) -> Option<BakeryAction> {
    let (p, words, now, rates, white) =
        (ui.palette(), ui.words(), ui.seconds(), state.production.rates(), Color32::WHITE);
    let (window, bank) = (Rect::from_min_size(Pos2::ZERO, ui.available_size()), words.spoken(state.bank.floor()));
    let (easel, x) = (Easel::picture(ui, window.size(), &bank), window.center().x);
    let cookie = pos2(x, window.bottom() - 146.0);
    let dawn = color(ui.content().sky.golden.sky.0).lerp_to_gamma(p.ink, 0.25);
    easel.gradient(window, 14.0, dawn, p.close.lerp_to_gamma(p.button_hover, 0.35));
    easel.clipped(window.shrink(3.0)).sprite(
        "fx_rays",
        cookie,
        1.0,
        0.12 * ui.sway_seconds(),
        Color32::from_white_alpha(70),
    );
    easel.outline(window, 14, 2, p.ink);
    let large = Text::title(&bank, p.cream);
    easel.text(
        x,
        30,
        if easel.measure(&large).x < window.width() - 16.0 { large } else { Text::heading(bank, p.cream) }.center(),
    );
    easel.text(x, 57, Text::body(words.get("cookies-unit"), p.cream).center());
    let pill = |y: f32, text: Text, opacity| {
        easel.fill(
            Rect::from_center_size(pos2(x, y), easel.measure(&text) + vec2(28.0, 10.0)),
            14,
            p.night.gamma_multiply(opacity),
        );
        easel.text(x, y, text.center());
    };
    pill(
        86.0,
        Text::body(say!(words, "cookies-rate", amount = words.short(rates.passive)), p.button_hover).bold(),
        0.55,
    );

    let spot = easel.hotspot(ui, Rect::from_center_size(cookie, vec2(190.0, 190.0)), &words.get("bakery-bake"), true);
    let count = presses + u32::from(spot.is_pressed);
    clicks.extend((count > 0).then_some(now));
    clicks.retain(|then| (0.0..GAIN_SECONDS).contains(&(now - then)));
    let squash = clicks.last().map_or(0.0, |then| (1.0 - (now - then) / 0.15).max(0.0));
    easel.sprite("shadow", cookie + vec2(0.0, 102.0), 1.6, 0.0, white);
    easel.sprite("fx_glow", cookie, 2.2, 0.0, p.button_hover.gamma_multiply(if spot.is_lit { 0.9 } else { 0.3 }));
    easel.sprite("cookie", cookie, 1.0 - 0.07 * squash, 0.05 * (0.8 * ui.sway_seconds()).sin(), white);
    for then in clicks {
        let at = cookie + vec2(60.0 * (TAU * 7.3 * *then).sin(), -20.0 - 70.0 * (now - *then) / GAIN_SECONDS);
        easel.text(
            at.x,
            at.y,
            Text::lettering(21, format!("+{}", words.short(rates.per_click)), p.white).center().halo(2.5, p.ink),
        );
    }
    pill(window.bottom() - 24.0, Text::body(words.get("bakery-click"), p.cream), 0.88);
    (count > 0).then(|| BakeryAction::Bake { clicks: count, at: ui.burst_spot(easel.in_window(cookie)) })
}

fn show_lumps(ui: &mut Ui, state: &State) {
    let (p, words, lumps) = (ui.palette(), ui.words(), &state.production.economy().lumps);
    let (title, about, fraction) = match state.seconds_to_next_lump() {
        None => (
            words.get("lumps-title"),
            say!(words, "lumps-locked", amount = words.spoken(lumps.unlock_at)),
            state.baked / lumps.unlock_at,
        ),
        Some(wait) => {
            let title = say!(words, "lumps-held", count = state.lumps_available());
            (title, say!(words, "lumps-next", time = words.duration(wait)), 1.0 - wait / lumps.seconds_per_lump)
        }
    };
    Surface::outlined(ui, p.lump_row, p.lump).show(ui, |ui| {
        ui.line(52.0, |ui| {
            let tint = if state.unlock_time.is_some() { Color32::WHITE } else { Color32::from_white_alpha(110) };
            ui.add(Icon::new("sugar_lump", 48.0).tint(tint));
            ui.column(|ui| (ui.add(Text::strong(title, p.ink)), ui.add(Text::small(about, p.muted))));
        });
        ui.line(19.0, |ui| {
            ui.line_end(|ui| {
                ui.add(Text::body(words.percent((100.0 * fraction).floor() / 100.0, 0), p.warning).bold());
                ui.add(Meter::new(fraction as f32, p.lump, 17.0));
            });
        });
    });
}
