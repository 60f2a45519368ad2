//! The true odds for the chosen slot and any target level, worked out off the main thread.

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::{Phase, Smithy};
use crate::client::Launch;
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::Odds;

const PLOT: Rect = Rect { min: pos2(962.0, 534.0), max: pos2(1220.0, 612.0) };
const SAMPLES: u16 = 64;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OddsJob>();
}

#[derive(Resource, Default)]
pub(super) struct OddsJob {
    /// How many levels past the next one the target is.
    further: u8,
    /// From and to.
    levels: Option<(u8, u8)>,
    working: Option<Task<Option<Odds>>>,
    odds: Option<Odds>,
}

pub(super) fn draw(
    mut c: Canvas,
    smithy: Res<Smithy>,
    mut reckoning: ResMut<OddsJob>,
    (mine, content, launch): (Res<Adventure>, Res<ActiveContent>, Res<Launch>),
) {
    let (p, from, most) = (c.palette(), mine.enhancement.level(smithy.slot()), content.blacksmith.max_level());
    c.fill(rect(737, 490, 498, 148), 14, p.cream);
    c.text(752, 512, bold(18, p.ink), "True odds");
    if from >= most {
        c.text(986, 574, body(16, p.muted).center(), "This slot has nothing left to risk.");
        return;
    }
    for (x, nav, step) in [(1158, Nav::Left, -1), (1194, Nav::Right, 1)] {
        let (area, further) =
            (rect(x, 497, 32, 30), reckoning.further.checked_add_signed(step).filter(|further| from + further < most));
        let hit = c.hit(area);
        let face = c.button_face(area, hit, p.button, further.is_some());
        c.chevron(face.center(), vec2(step.into(), 0.0), 5.0, p.ink);
        if smithy.phase == Phase::Menu && (c.controls.take_nav(nav) || hit.clicked) {
            reckoning.further = further.unwrap_or(reckoning.further);
        }
    }
    reckoning.further = reckoning.further.min(most - from - 1);
    let to = from + 1 + reckoning.further;
    c.text(
        852,
        513,
        body(13.5, p.muted).fit(300),
        format!("{} +{from} to +{to}, counting every climb back", smithy.slot().name()),
    );
    if reckoning.levels.replace((from, to)) != Some((from, to)) || content.is_changed() {
        let table = content.blacksmith.clone();
        reckoning.working = Some(AsyncComputeTaskPool::get().spawn(async move { Odds::new(&table, from, to) }));
    }
    if let Some(odds) = reckoning.working.as_mut().and_then(|task| launch.result_of(task)) {
        (reckoning.working, reckoning.odds) = (None, odds);
    }
    let Some(odds) = reckoning.odds.as_ref().filter(|_| reckoning.working.is_none()) else { return };
    let Some(mean) = odds.mean else {
        c.text(
            986,
            574,
            bold(15, p.warning).center().wrap(450, 2),
            format!("This anvil may never reach +{to}: a level on the way has no chance of success."),
        );
        return;
    };
    let unlucky = odds.percentile(0.9).map_or(mean, |cost| cost as f64);
    let costs = [
        ("Typical cost", odds.percentile(0.5).map_or(mean, |cost| cost as f64)),
        ("Average cost", mean),
        ("Unlucky (1 in 10)", unlucky),
    ];
    for (index, (label, cost)) in (0..).zip(costs) {
        let row = rect(749, 533 + 33 * index, 202, 29);
        c.fill(row, 9, p.parchment);
        c.text(row.left() + 9.0, row.center().y, body(13, p.muted), label);
        c.text(
            row.right() - 8.0,
            row.center().y,
            bold(14.5, p.ink).right().fit(78),
            format!("{} PR", short(if cost < 100.0 { cost } else { cost.round() })),
        );
    }
    draw_curve(&mut c, odds, (1.2 * unlucky).ceil().max(4.0), mine.hero.rank);
}

fn draw_curve(c: &mut Canvas, odds: &Odds, widest: f64, held: u32) {
    let p = c.palette();
    let at =
        |budget: f64| PLOT.lerp_inside(vec2((budget / widest) as f32, 1.0 - 0.96 * odds.chance(budget as u64) as f32));
    let curve: Vec<_> = (0..=SAMPLES).map(|sample| at(widest * f64::from(sample) / f64::from(SAMPLES))).collect();
    let marker = at(f64::from(held).min(widest));
    c.fill(PLOT, 6, p.parchment);
    c.shade_under(&curve, PLOT.bottom(), p.bar.gamma_multiply(0.2));
    c.clipped(PLOT.with_max_x(marker.x), |c| c.shade_under(&curve, PLOT.bottom(), p.bar.gamma_multiply(0.55)));
    c.line(&curve, 2.5, p.title);
    c.dot(marker, 6, p.button, p.ink);
    let chance = 100.0 * odds.chance(held.into());
    // Rounding must never promise a certainty, nor deny a chance.
    let chance = match chance {
        0.0 | 100.0 => chance.to_string(),
        ..1.0 => "Under 1".into(),
        99.0.. => "Over 99".into(),
        _ => format!("{chance:.0}"),
    };
    c.text(
        PLOT.right() - 6.0,
        PLOT.bottom() - 14.0,
        bold(13.5, p.ink).right().fit(240).halo(2, p.cream),
        format!("{chance}% with your {held} PR"),
    );
    c.text(PLOT.left(), 624, body(12, p.muted), "0");
    c.text(PLOT.right(), 624, body(12, p.muted).right(), format!("{} PR", short(widest)));
}
