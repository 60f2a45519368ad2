//! The forge itself: the anvil and the hammer's three strikes.

use std::f32::consts::TAU;

use super::{ANVIL_TOP, Phase, STRIKES, SmithyView};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::bag::Look;
use crate::rules::catalog::Rgb;

pub(super) const STAGE: Rect = Rect { min: pos2(0.0, 66.0), max: pos2(1280.0, 668.0) };
const SMITH: Rgb = Rgb([255, 164, 88]);
const SHOULDER: Pos2 = pos2(592.0, 612.0);
const SHAKE_PIXELS: [f32; 3] = [2.0, 3.0, 6.0];
/// A strike holds the hammer down this many ticks.
const STRIKE_TICKS: f32 = 2.0;

pub(super) fn paint(ui: &Ui, view: &SmithyView) {
    let (easel, p, words, content) = (Easel::over_panel(ui), ui.palette(), ui.words(), ui.content());
    let (ticks, is_calm) = (view.ticks, ui.kit().reduced_motion);
    let landed = STRIKES.iter().filter(|strike| view.phase == Phase::Hammering && ticks >= **strike as f32).count();
    let since_strike = landed.checked_sub(1).map_or(f32::INFINITY, |last| ticks - STRIKES[last] as f32);
    let shake = landed
        .checked_sub(1)
        .filter(|_| !is_calm)
        .map_or(0.0, |last| SHAKE_PIXELS[last] * (1.0 - since_strike / 3.0).max(0.0) * (9.0 * ticks).cos());
    let (jolt, top) = (vec2(shake, shake / 2.0), Pos2::from(ANVIL_TOP));
    let face = match view.phase {
        Phase::Result(outcome) if outcome.succeeded() => Face::Joy,
        Phase::Result(_) => Face::Sad,
        Phase::Hammering => Face::Fierce,
        Phase::Menu | Phase::Confirming => Face::Calm,
    };
    let backdrop = easel.clipped(STAGE);
    backdrop.sprite("forge_interior", Pos2::ZERO, 1.0, 0.0, Color32::WHITE);
    backdrop.sprite(
        "fx_glow",
        pos2(86.0, 460.0),
        2.6,
        0.0,
        p.button_lip.gamma_multiply(0.3 + 0.06 * (9.0 * ui.seconds()).sin()),
    );
    if face == Face::Joy {
        let (centre, grown) = (top - vec2(0.0, 95.0), (ticks / 3.0).min(1.0));
        backdrop.sprite(
            "fx_rays",
            centre,
            1.6,
            if is_calm { 0.0 } else { 0.04 * ticks },
            p.button.gamma_multiply(0.75 * grown),
        );
        backdrop.sprite("fx_glow", centre, 4.0, 0.0, p.button_hover.gamma_multiply(0.8 * grown));
        backdrop.sprite("fx_burst", centre, 1.0, 0.0, p.button_hover.gamma_multiply(grown));
        backdrop.sprite("fx_ring", centre, 1.0 + 0.4 * (1.0 - grown), 0.0, p.button_hover.gamma_multiply(0.7 * grown));
    }
    easel.sprite("shadow", pos2(372.0, 640.0), 3.2, 0.0, Color32::WHITE);
    easel.sprite("anvil", pos2(366.0, 642.0) + jolt, 3.9, 0.0, Color32::WHITE);
    let cheer = if face == Face::Joy { 14.0 * (0.7 * ticks).sin().abs() } else { 0.0 };
    easel.slime(pos2(170.0, 644.0 - cheer), 2.05, view.tint, view.look, face);

    let item = &content.gear.slots[&view.slot].sprite;
    match view.phase {
        Phase::Result(outcome) => super::result::paint(ui, view, outcome),
        Phase::Hammering => {
            easel.sprite(
                "fx_glow",
                top - vec2(0.0, 14.0),
                1.6 + 0.7 * landed as f32,
                0.0,
                p.button_lip.gamma_multiply(0.25 + 0.25 * landed as f32),
            );
            easel.sprite(item, top - vec2(0.0, 12.0) + jolt, 3.4, TAU / 8.0, Color32::WHITE);
            paint_hammer(ui, &easel, ticks, jolt);
        }
        Phase::Menu | Phase::Confirming => {
            easel.sprite(item, top - vec2(0.0, 78.0 + 5.0 * (2.0 * ui.seconds()).sin()), 3.6, 0.0, Color32::WHITE);
            let (title, about) =
                (Text::title(words.get("smith-choose"), p.cream), Text::body(words.get("smith-about"), p.night_muted));
            easel.text(356, 144, title.center().wrap_at(640).halo(3, p.night));
            easel.text(356, 190, about.center().wrap_at(620).halo(2, p.night));
            super::heat::paint(ui, view);
        }
    }
    easel.slime(pos2(620.0, 652.0), -2.3, SMITH, Look::default(), face);
    easel.sprite("hat_goggles", pos2(620.0, 592.0), 2.3, 0.0, Color32::WHITE);
    if view.phase != Phase::Hammering {
        easel.sprite("hammer", pos2(563.0, 622.0), 2.3, -0.3, Color32::WHITE);
        easel.sprite("slime_hand", pos2(562.0, 618.0), 2.3, 0.0, color(SMITH));
    }
    if landed == STRIKES.len() && !is_calm {
        easel.fill(STAGE, 0, Color32::WHITE.gamma_multiply(0.7 * (1.0 - since_strike / STRIKE_TICKS).max(0.0)));
    }
}

/// How far the hammer is raised, from 0 to 1. It rises slowly, hangs, and falls within the last tick.
fn lift(ticks: f32) -> f32 {
    let starts = [0.0, STRIKES[0] as f32 + STRIKE_TICKS, STRIKES[1] as f32 + STRIKE_TICKS];
    let swings =
        starts.into_iter().zip(STRIKES.map(|strike| strike as f32)).zip([(0.7, 2.5), (0.85, 2.5), (1.15, 1.3)]);
    swings.into_iter().find(|((start, strike), _)| (*start..*strike).contains(&ticks)).map_or(
        0.0,
        |((start, strike), (height, haste))| {
            let risen = 1.0 - (1.0 - ((ticks - start) / (strike - start - 1.0)).min(1.0)).powf(haste);
            height * risen * (1.0 - (ticks - strike + 1.0).max(0.0).powi(2))
        },
    )
}

fn paint_hammer(ui: &Ui, easel: &Easel, ticks: f32, jolt: bevy_egui::egui::Vec2) {
    let (raised, p) = (lift(ticks), ui.palette());
    let grip = Pos2::from(ANVIL_TOP) + vec2(128.0 + 20.0 * raised, -74.0 - 60.0 * raised) + jolt;
    // A slime's arm is as long as it needs to be.
    let elbow = pos2(grip.x + 70.0, (grip.y + SHOULDER.y) / 2.0);
    let arm: Vec<_> = (0..=12u8)
        .map(|step| f32::from(step) / 12.0)
        .map(|along| SHOULDER.lerp(elbow, along).lerp(elbow.lerp(grip, along), along))
        .collect();
    easel.line(&arm, 23, p.ink);
    easel.line(&arm, 15, color(SMITH));
    easel.sprite("hammer", grip, 3.6, -TAU / 4.0 + 1.7 * raised, Color32::WHITE);
    easel.sprite("slime_hand", grip, 3.0, 0.0, color(SMITH));
    for (index, strike) in STRIKES.into_iter().enumerate() {
        let has_landed = ticks >= strike as f32;
        easel.dot(
            pos2(256.0 + 40.0 * index as f32, 130.0),
            13,
            if has_landed { p.button } else { p.night_row },
            p.night,
        );
    }
    let struck = STRIKES.iter().filter(|strike| ticks >= **strike as f32).count();
    let call = ui.words().get(["smith-steady", "smith-strike-1", "smith-strike-2", "smith-strike-3"][struck]);
    easel.text(296, 176, Text::lettering(22.0 + 5.0 * struck as f32, call, p.button_hover).center().halo(3, p.night));
}
