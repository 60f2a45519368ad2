//! A route as a curve of cookies baked over time, with its lump harvests marked.

use bevy_egui::egui::{Shape, Stroke};

use crate::client::ui::prelude::*;
use crate::rules::planner::{Route, StepKind};

const SAMPLES: u16 = 72;
/// Harvests closer together than this are left unmarked.
const MARKER_GAP: f32 = 32.0;
/// A total that grows by less than this would be a flat line on a log scale.
const LEAST_LOG_GROWTH: f64 = 30.0;

/// Its times count from `origin`.
pub(super) fn paint(ui: &mut Ui, height: f32, route: &Route, origin: f64) {
    let (p, words, card) = (ui.palette(), ui.words(), rect(0, 0, ui.available_width(), height));
    let is_log = route.end_baked > LEAST_LOG_GROWTH * route.start_baked.max(1.0);
    let title = words.get(if is_log { "plot-title" } else { "plot-title-linear" });
    let easel = Easel::picture(ui, card.size(), &title);
    easel.fill(card, 12, p.cream);
    easel.text(12, 14, Text::caption(title, p.ink).bold());
    easel.text(card.right() - 12.0, 14, Text::caption(words.get("plot-idle"), p.muted).right());
    let span = route.seconds().max(1e-9);
    let scaled = |baked: f64| if is_log { baked.max(1.0).log10() } else { baked };
    let low = if is_log { scaled(route.start_baked).floor() } else { route.start_baked };
    let high = scaled(route.end_baked);
    let marks: Vec<f64> = if is_log {
        let step = ((high - low) / 3.0).ceil() as usize;
        (low as i32..=high as i32).step_by(step).map(|power| 10f64.powi(power)).collect()
    } else {
        vec![low, low.midpoint(high), high]
    };
    let label = |mark: f64| Text::caption(words.short(mark.floor()), p.muted).right();
    let ticks: Vec<_> = marks.into_iter().map(|mark| (mark, label(mark))).collect();
    let widest = ticks.iter().map(|(_, label)| easel.measure(label).x).fold(0.0, f32::max);
    let area = Rect::from_min_max(pos2(widest + 20.0, 36.0), card.max - vec2(24.0, 22.0));
    let place = |time: f64, baked: f64| {
        let up = ((scaled(baked) - low) / (high - low).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        area.lerp_inside(vec2(((time - route.start_time) / span) as f32, 1.0 - up as f32))
    };
    for (mark, label) in ticks {
        let y = place(0.0, mark).y;
        easel.line(&[pos2(area.left(), y), pos2(area.right(), y)], 1, p.sand);
        easel.text(area.left() - 8.0, y, label);
    }
    let (under, time) = (area.bottom() + 12.0, |label: String| Text::caption(label, p.muted));
    let began = route.start_time - origin;
    easel.text(area.left(), under, time(if began > 1.0 { words.duration(began) } else { words.get("plot-start") }));
    easel.text(area.center().x, under, time(words.duration(began + span / 2.0)).center());
    easel.text(card.right() - 12.0, under, time(words.duration(began + span)).right());
    let times = (0..=SAMPLES).map(|sample| route.start_time + span * f64::from(sample) / f64::from(SAMPLES));
    let curve: Vec<_> = times.clone().map(|time| place(time, baked_at(route, time))).collect();
    let idle: Vec<_> =
        times.map(|time| place(time, route.start_baked + route.start_rate * (time - route.start_time))).collect();
    easel.shade_under(&curve, area.bottom(), p.bar.gamma_multiply(0.2));
    easel.shape(Shape::dashed_line(&idle, Stroke::new(1.5, p.muted), 5.0, 4.0));
    easel.line(&curve, 3, p.title);
    let mut last = f32::MIN;
    for step in &route.steps {
        let at = place(step.time, step.baked);
        if let (StepKind::Harvest { number }, true) = (&step.kind, at.x - last >= MARKER_GAP) {
            last = at.x;
            easel.shape(Shape::dashed_line(&[at, pos2(at.x, area.bottom())], Stroke::new(1.0, p.close), 2.0, 3.0));
            easel.sprite("sugar_lump", at + vec2(0.0, 9.0), 0.65, 0.0, Color32::WHITE);
            easel.text(
                at.x,
                at.y + 19.0,
                Text::caption(format!("#{number}"), p.warning).bold().center().halo(1.5, p.cream),
            );
        }
    }
    easel.dot(curve[0], 5, p.button, p.ink);
    easel.sprite("star", curve[curve.len() - 1], 1.0, 0.0, Color32::WHITE);
}

fn baked_at(route: &Route, time: f64) -> f64 {
    let last = route.steps[..route.steps.partition_point(|step| step.time <= time)].last();
    let (since, baked, rate) =
        last.map_or((route.start_time, route.start_baked, route.start_rate), |step| (step.time, step.baked, step.rate));
    baked + rate * (time - since)
}
