//! How an attempt ended, painted over the anvil.

use std::f32::consts::TAU;

use super::stage::STAGE;
use super::{ANVIL_TOP, SmithyView};
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Outcome;

const FAILURE_SHAKE_TICKS: f32 = 5.0;
const SPARK_SHAPES: [&str; 3] = ["fx_star", "fx_star_hollow", "fx_asterisk"];

pub(super) fn paint(ui: &Ui, view: &SmithyView, outcome: Outcome) {
    let (easel, p, words, content, ticks) = (Easel::over_panel(ui), ui.palette(), ui.words(), ui.content(), view.ticks);
    let (item, top, is_calm) =
        (&content.gear.slots[&outcome.slot].sprite, Pos2::from(ANVIL_TOP), ui.kit().reduced_motion);
    let gear = view.loadout.hero.gear[outcome.slot as usize].as_ref();
    let name = gear.map_or_else(|| words.slot(outcome.slot), |gear| words.gear(&content, gear));
    let verdict = |line, ink| Text::lettering(68, words.get(line), ink).center().halo(8, p.night);
    if outcome.succeeded() {
        easel.sprite(item, top - vec2(0.0, 30.0 + 65.0 * (ticks / 3.0).min(1.0)), 4.6, 0.0, Color32::WHITE);
        easel.text(
            top.x,
            126,
            verdict("smith-success", p.level_mid.lerp_to_gamma(p.level_max, 0.5 + 0.5 * ticks.sin())),
        );
        let bonus = say!(words, "smith-new-bonus", percent = words.in_percent(content.blacksmith.bonus(outcome.to)));
        let parts = [
            Text::heading(format!("+{}", outcome.to), p.prefix(outcome.to)),
            Text::heading(name, p.mint),
            Text::body(bonus, p.cream),
        ];
        let reach = paint_plate(ui, parts, p.button) / 2.0 + 40.0;
        for index in (0..30).filter(|_| ticks >= 10.0) {
            let (angle, twinkle) = (TAU * index as f32 / 30.0, 0.55 + 0.45 * (0.6 * ticks + 2.0 * index as f32).sin());
            let square = |along: f32| along.signum() * along.abs().powf(0.4);
            let at = pos2(top.x + reach * square(angle.cos()), 160.0 + 80.0 * square(angle.sin()));
            easel.sprite(SPARK_SHAPES[index % 3], at, 0.9, 0.0, p.level_max.gamma_multiply(twinkle));
        }
    } else {
        let shake = if ticks < FAILURE_SHAKE_TICKS && !is_calm { (TAU * ticks / 2.0).sin() } else { 0.0 };
        easel.sprite(item, top + vec2(8.0 * shake, -62.0), 3.8, 0.0, p.night_muted);
        easel.sprite("fx_crack", top + vec2(8.0 * shake, -66.0), 1.5, 0.0, Color32::WHITE);
        let crosses = [(-105.0, -110.0), (100.0, -128.0), (-125.0, -30.0), (128.0, -44.0)];
        for (index, (x, y)) in crosses.into_iter().enumerate().filter(|(index, _)| ticks >= *index as f32) {
            let (at, size) = (top + vec2(x, y), 11.0 + 3.0 * (index % 2) as f32);
            for (width, ink) in [(10, p.night), (5, p.close)] {
                [vec2(size, size), vec2(size, -size)]
                    .into_iter()
                    .for_each(|arm| easel.line(&[at - arm, at + arm], width, ink));
            }
        }
        easel.text(top.x + 36.0 * shake, 126, verdict("smith-failure", p.close));
        let (from, to) = (
            Text::heading(format!("+{} →", outcome.from), p.level_none),
            Text::heading(format!("+{}", outcome.to), p.close),
        );
        paint_plate(ui, [Text::heading(name, p.cream), from, to], p.close);
    }
    if ticks < 1.0 && !is_calm {
        easel.outline(STAGE, 0, 16, if outcome.succeeded() { p.level_mid } else { p.close });
    }
}

/// Writes `parts` side by side on a plate that fits them, and returns its width.
fn paint_plate(ui: &Ui, parts: [Text; 3], accent: Color32) -> f32 {
    let (easel, gap, parts) = (Easel::over_panel(ui), ui.space().inset, parts.map(|part| part.wrap_at(380)));
    let size = parts
        .iter()
        .map(|part| easel.measure(part))
        .fold(vec2(-gap, 0.0), |all, it| vec2(all.x + gap + it.x, all.y.max(it.y)));
    let plate = Rect::from_center_size(pos2(ANVIL_TOP.0, 201.0), (size + vec2(40.0, 18.0)).max(vec2(372.0, 0.0)));
    easel.plate(plate, 21, ui.palette().night, accent);
    parts
        .into_iter()
        .fold(plate.center().x - size.x / 2.0, |left, part| left + easel.text(left, plate.center().y, part) + gap);
    plate.width()
}
