//! The forge itself: the anvil, the hammer's three strikes, and the result.

use std::f32::consts::TAU;

use bevy_egui::egui::Pos2;

use super::{ANVIL_TOP, Phase, STRIKES, Smithy};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Outcome;
use crate::rules::catalog::Rgb;
use crate::rules::slime::Look;

const STAGE: Rect = Rect { min: pos2(0.0, 66.0), max: pos2(1280.0, 668.0) };
const SMITH: Rgb = Rgb([255, 164, 88]);
const SHOULDER: Pos2 = pos2(592.0, 612.0);
const SHAKE_PIXELS: [f32; 3] = [2.0, 3.0, 6.0];
/// A strike holds the hammer down this many ticks.
const STRIKE_TICKS: f32 = 2.0;
const FAILURE_SHAKE_TICKS: f32 = 5.0;
const SPARK_SHAPES: [&str; 3] = ["fx_star", "fx_star_hollow", "fx_asterisk"];

pub(super) fn draw(
    mut c: Canvas,
    smithy: Res<Smithy>,
    (me, mine, roster, content): (Res<Me>, Res<Adventure>, Res<Roster>, Res<ActiveContent>),
) {
    c.begin_modal("blacksmith", 1.0);
    let (p, ticks, is_calm) = (c.palette(), smithy.ticks, c.settings.reduced_motion);
    let landed = STRIKES.iter().filter(|strike| smithy.phase == Phase::Hammering && ticks >= **strike as f32).count();
    let since_strike = landed.checked_sub(1).map_or(f32::INFINITY, |last| ticks - STRIKES[last] as f32);
    let shake = landed
        .checked_sub(1)
        .filter(|_| !is_calm)
        .map_or(0.0, |last| SHAKE_PIXELS[last] * (1.0 - since_strike / 3.0).max(0.0) * (9.0 * ticks).cos());
    let (jolt, top) = (vec2(shake, shake / 2.0), Pos2::from(ANVIL_TOP));
    let face = match smithy.phase {
        Phase::Result(outcome) if outcome.succeeded() => Face::Joy,
        Phase::Result(_) => Face::Sad,
        Phase::Hammering => Face::Fierce,
        Phase::Menu | Phase::Confirming => Face::Calm,
    };
    c.clipped(STAGE, |c| {
        c.sprite("forge_interior", Pos2::ZERO, 1.0, 0.0, Color32::WHITE);
        c.sprite(
            "fx_glow",
            pos2(86.0, 460.0),
            2.6,
            0.0,
            p.button_lip.gamma_multiply(0.3 + 0.06 * (9.0 * c.seconds()).sin()),
        );
        if face == Face::Joy {
            let (centre, grown) = (top - vec2(0.0, 95.0), (ticks / 3.0).min(1.0));
            c.sprite(
                "fx_rays",
                centre,
                1.6,
                if is_calm { 0.0 } else { 0.04 * ticks },
                p.button.gamma_multiply(0.75 * grown),
            );
            c.sprite("fx_glow", centre, 4.0, 0.0, p.button_hover.gamma_multiply(0.8 * grown));
            c.sprite("fx_burst", centre, 1.0, 0.0, p.button_hover.gamma_multiply(grown));
            c.sprite("fx_ring", centre, 1.0 + 0.4 * (1.0 - grown), 0.0, p.button_hover.gamma_multiply(0.7 * grown));
        }
    });
    c.sprite("shadow", pos2(372.0, 640.0), 3.2, 0.0, Color32::WHITE);
    c.sprite("anvil", pos2(366.0, 642.0) + jolt, 3.9, 0.0, Color32::WHITE);
    let cheer = if face == Face::Joy { 14.0 * (0.7 * ticks).sin().abs() } else { 0.0 };
    c.slime(pos2(170.0, 644.0 - cheer), 2.05, roster.tint(me.pid, &me.name, &content), me.look, face);

    let item = &content.gear.slots[&smithy.slot()].sprite;
    match smithy.phase {
        Phase::Result(outcome) => draw_result(&mut c, outcome, ticks, item, &mine, &content),
        Phase::Hammering => {
            c.sprite(
                "fx_glow",
                top - vec2(0.0, 14.0),
                1.6 + 0.7 * landed as f32,
                0.0,
                p.button_lip.gamma_multiply(0.25 + 0.25 * landed as f32),
            );
            c.sprite(item, top - vec2(0.0, 12.0) + jolt, 3.4, TAU / 8.0, Color32::WHITE);
            draw_hammer(&mut c, ticks, jolt);
        }
        Phase::Menu | Phase::Confirming => {
            c.sprite(item, top - vec2(0.0, 78.0 + 5.0 * (2.0 * c.seconds()).sin()), 3.6, 0.0, Color32::WHITE);
            c.text(366, 150, bold(26, p.cream).center().halo(3, p.night), "Choose equipment to enhance");
            c.text(
                366,
                186,
                body(15, p.night_muted).center().halo(2, p.night),
                "A level stays with its slot, whatever you wear and however often you prestige.",
            );
        }
    }
    c.slime(pos2(620.0, 652.0), -2.3, SMITH, Look::default(), face);
    c.sprite("hat_goggles", pos2(620.0, 592.0), 2.3, 0.0, Color32::WHITE);
    if smithy.phase != Phase::Hammering {
        c.sprite("hammer", pos2(563.0, 622.0), 2.3, -0.3, Color32::WHITE);
        c.sprite("slime_hand", pos2(562.0, 618.0), 2.3, 0.0, color(SMITH));
    }
    if landed == STRIKES.len() && !is_calm {
        c.fill(STAGE, 0, Color32::WHITE.gamma_multiply(0.7 * (1.0 - since_strike / STRIKE_TICKS).max(0.0)));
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

fn draw_hammer(c: &mut Canvas, ticks: f32, jolt: bevy_egui::egui::Vec2) {
    let (raised, p) = (lift(ticks), c.palette());
    let grip = Pos2::from(ANVIL_TOP) + vec2(128.0 + 20.0 * raised, -74.0 - 60.0 * raised) + jolt;
    // A slime's arm is as long as it needs to be.
    let elbow = pos2(grip.x + 70.0, (grip.y + SHOULDER.y) / 2.0);
    let arm: Vec<_> = (0..=12u8)
        .map(|step| f32::from(step) / 12.0)
        .map(|along| SHOULDER.lerp(elbow, along).lerp(elbow.lerp(grip, along), along))
        .collect();
    c.line(&arm, 23, p.ink);
    c.line(&arm, 15, color(SMITH));
    c.sprite("hammer", grip, 3.6, -TAU / 4.0 + 1.7 * raised, Color32::WHITE);
    c.sprite("slime_hand", grip, 3.0, 0.0, color(SMITH));
    for (index, strike) in STRIKES.into_iter().enumerate() {
        let has_landed = ticks >= strike as f32;
        c.dot(pos2(256.0 + 40.0 * index as f32, 130.0), 13, if has_landed { p.button } else { p.night_row }, p.night);
    }
    let struck = STRIKES.iter().filter(|strike| ticks >= **strike as f32).count();
    c.text(
        296,
        176,
        bold(22.0 + 5.0 * struck as f32, p.button_hover).center().halo(3, p.night),
        ["Steady...", "Clink!", "Clang!", "CLANG!"][struck],
    );
}

fn draw_result(c: &mut Canvas, outcome: Outcome, ticks: f32, item: &str, mine: &Adventure, content: &ActiveContent) {
    let (p, is_calm, top) = (c.palette(), c.settings.reduced_motion, Pos2::from(ANVIL_TOP));
    let name = mine.hero.gear[outcome.slot as usize].as_ref().map_or(outcome.slot.name(), |gear| &gear.name);
    let (plate, accent) = (rect(186, 180, 372, 42), if outcome.succeeded() { p.button } else { p.close });
    c.plate(plate, 21, p.night, accent);
    if outcome.succeeded() {
        c.sprite(item, top - vec2(0.0, 30.0 + 65.0 * (ticks / 3.0).min(1.0)), 4.6, 0.0, Color32::WHITE);
        c.text(
            372,
            126,
            bold(68, p.level_mid.lerp_to_gamma(p.level_max, 0.5 + 0.5 * ticks.sin())).center().halo(8, p.night),
            "SUCCESS!",
        );
        let prefix = c.text(206, 201, bold(20, p.prefix(outcome.to)), format!("+{}", outcome.to));
        c.text(214.0 + prefix, 201, bold(20, p.mint).fit(220.0 - prefix), name);
        c.text(540, 201, body(14, p.cream).right(), format!("Stats +{}%", short(content.blacksmith.bonus(outcome.to))));
        for index in (0..30).filter(|_| ticks >= 10.0) {
            let (angle, twinkle) = (TAU * index as f32 / 30.0, 0.55 + 0.45 * (0.6 * ticks + 2.0 * index as f32).sin());
            let square = |along: f32| along.signum() * along.abs().powf(0.4);
            c.sprite(
                SPARK_SHAPES[index % 3],
                pos2(372.0 + 236.0 * square(angle.cos()), 160.0 + 80.0 * square(angle.sin())),
                0.9,
                0.0,
                p.level_max.gamma_multiply(twinkle),
            );
        }
    } else {
        let shake = if ticks < FAILURE_SHAKE_TICKS && !is_calm { (TAU * ticks / 2.0).sin() } else { 0.0 };
        c.sprite(item, top + vec2(8.0 * shake, -62.0), 3.8, 0.0, p.night_muted);
        c.sprite("fx_crack", top + vec2(8.0 * shake, -66.0), 1.5, 0.0, Color32::WHITE);
        for (index, (x, y)) in [(-105.0, -110.0), (100.0, -128.0), (-125.0, -30.0), (128.0, -44.0)]
            .into_iter()
            .enumerate()
            .filter(|(index, _)| ticks >= *index as f32)
        {
            let (at, size) = (top + vec2(x, y), 11.0 + 3.0 * (index % 2) as f32);
            for (width, ink) in [(10, p.night), (5, p.close)] {
                [vec2(size, size), vec2(size, -size)]
                    .into_iter()
                    .for_each(|arm| c.line(&[at - arm, at + arm], width, ink));
            }
        }
        c.text(372.0 + 36.0 * shake, 126, bold(68, p.close).center().halo(8, p.night), "FAILED!");
        c.text(206, 201, bold(20, p.cream).fit(220), name);
        let left = 540.0 - c.text(540, 201, bold(20, p.close).right(), format!("+{}", outcome.to));
        c.text(left - 6.0, 201, bold(20, p.level_none).right(), format!("+{} →", outcome.from));
    }
    if ticks < 1.0 && !is_calm {
        c.outline(STAGE, 0, 16, if outcome.succeeded() { p.level_mid } else { p.close });
    }
}
