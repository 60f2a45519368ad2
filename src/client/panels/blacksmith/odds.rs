//! The true odds for the chosen slot and any target level, worked out off the main thread.

use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui;

use super::{Phase, SmithyAction, SmithyView};
use crate::client::Launch;
use crate::client::ui::prelude::*;
use crate::rules::blacksmith::{Blacksmith, Forge, Odds};
use crate::rules::ids::Slot;

const BODY_HEIGHT: f32 = 95.0;
const SAMPLES: u16 = 64;

#[derive(Resource, Default)]
pub(super) struct OddsJob {
    /// How many levels past the next one the target is.
    pub further: u8,
    climb: Option<Climb>,
    working: Option<Task<Option<Odds>>>,
    odds: Option<Odds>,
}

#[derive(Clone, Copy, PartialEq)]
struct Climb {
    /// The level from which strikes are paid for.
    from: u8,
    to: u8,
    /// None on a server without heat.
    heat: Option<u32>,
}

impl Climb {
    fn odds(self, table: &Blacksmith) -> Option<Odds> {
        match self.heat {
            Some(heat) => Odds::with_heat(table, self.from, self.to, heat),
            None => Odds::new(table, self.from, self.to),
        }
    }
}

impl OddsJob {
    /// Starts on the odds of a slot at `level`, unless they are known.
    pub fn keep_up(
        &mut self,
        slot: Slot,
        level: u8,
        forge: Option<&Forge>,
        content: &Res<ActiveContent>,
        launch: &Launch,
    ) {
        let Some(room) = content.blacksmith.max_level().checked_sub(level.saturating_add(1)) else {
            return self.climb = None;
        };
        self.further = self.further.min(room);
        let climb = Climb {
            from: level + u8::from(forge.is_some_and(|forge| forge.favour.pays_for(level))),
            to: level + 1 + self.further,
            heat: forge.map(|forge| forge.heat[slot as usize]),
        };
        if self.climb.replace(climb) != Some(climb) || content.is_changed() {
            let table = content.blacksmith.clone();
            self.working = Some(AsyncComputeTaskPool::get().spawn(async move { climb.odds(&table) }));
        }
        if let Some(odds) = self.working.as_mut().and_then(|task| launch.result_of(task)) {
            (self.working, self.odds) = (None, odds);
        }
    }

    pub fn target(&self) -> Option<u8> {
        self.climb.map(|climb| climb.to)
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref().filter(|_| self.working.is_none())
    }
}

pub(super) fn show(ui: &mut Ui, view: &SmithyView) -> Option<SmithyAction> {
    let (p, words, from, mut action) = (ui.palette(), ui.words(), view.level(), None);
    Surface::plain(ui, p.cream).padding(12.0, 8.0).show(ui, |ui| {
        ui.gaps(ui.space().tight);
        ui.line(32.0, |ui| {
            ui.add(Text::strong(words.get("odds-title"), p.ink));
            ui.add_space(ui.space().gap);
            let Some(to) = view.target else { return };
            ui.line_end(|ui| {
                let arrows = [
                    (
                        Nav::Right,
                        egui::Vec2::RIGHT,
                        "odds-higher",
                        (to < ui.content().blacksmith.max_level()).then(|| to - from),
                    ),
                    (Nav::Left, egui::Vec2::LEFT, "odds-lower", (to - from).checked_sub(2)),
                ];
                for (nav, way, label, further) in arrows {
                    let arrow = Button::arrow(way, words.get(label), vec2(32.0, 30.0))
                        .enabled(further.is_some())
                        .for_pointer_only();
                    if arrow.triggered(view.phase == Phase::Menu && ui.take_nav(nav)).pressed(ui) {
                        action = further.map(|further| SmithyAction::Aim { further });
                    }
                }
                let line = if view.forge.is_some() { "odds-span-heat" } else { "odds-span" };
                let span = say!(words, line, slot = words.slot(view.slot), from = from, to = to);
                ui.column(|ui| ui.add(Text::small(span, p.muted)));
            });
        });
        ui.line(BODY_HEIGHT, |ui| match (view.target, view.odds) {
            (None, _) => _ = ui.column(|ui| ui.add(Text::body(words.get("odds-none"), p.muted).center())),
            (Some(to), Some(Odds { mean: None, .. })) => {
                ui.column(|ui| ui.add(Text::body(say!(words, "odds-never", level = to), p.warning).bold().center()));
            }
            (_, Some(odds @ Odds { mean: Some(mean), .. })) => show_costs(ui, odds, *mean, view.loadout.hero.rank),
            (_, None) => {}
        });
    });
    action
}

fn show_costs(ui: &mut Ui, odds: &Odds, mean: f64, held: u32) {
    let (p, words) = (ui.palette(), ui.words());
    let cost_at = |share| odds.percentile(share).map_or(mean, |cost| cost as f64);
    ui.column_of(226.0, |ui| {
        ui.gaps(ui.space().tight);
        for (line, cost) in [("odds-typical", cost_at(0.5)), ("odds-average", mean), ("odds-unlucky", cost_at(0.9))] {
            let cost = say!(words, "ranks", amount = words.short(if cost < 100.0 { cost } else { cost.round() }));
            Surface::plain(ui, p.parchment).rounded(9.0).padding(8.0, 5.0).show(ui, |ui| {
                ui.pair(Text::small(words.get(line), p.muted), Text::body(cost, p.ink).bold());
            });
        }
    });
    ui.add_space(ui.space().gap);
    paint_curve(ui, odds, (1.2 * cost_at(0.9)).ceil().max(4.0), held);
}

fn paint_curve(ui: &mut Ui, odds: &Odds, widest: f64, held: u32) {
    let (p, words, chance) = (ui.palette(), ui.words(), odds.chance(held.into()));
    // Rounding must never promise a certainty, nor deny a chance.
    let chance = match chance {
        0.0 | 1.0 | 0.01..0.99 => words.percent(chance, 0),
        ..0.01 => say!(words, "odds-under", percent = words.percent(0.01, 0)),
        _ => say!(words, "odds-over", percent = words.percent(0.99, 0)),
    };
    let (verdict, plot) = (
        say!(words, "odds-with-yours", chance = chance, rank = held),
        rect(0, 0, ui.available_width(), BODY_HEIGHT - 17.0),
    );
    let easel = Easel::picture(ui, vec2(plot.width(), BODY_HEIGHT), &verdict);
    let at =
        |budget: f64| plot.lerp_inside(vec2((budget / widest) as f32, 1.0 - 0.96 * odds.chance(budget as u64) as f32));
    let curve: Vec<_> = (0..=SAMPLES).map(|sample| at(widest * f64::from(sample) / f64::from(SAMPLES))).collect();
    let marker = at(f64::from(held).min(widest));
    easel.fill(plot, 6, p.parchment);
    easel.shade_under(&curve, plot.bottom(), p.bar.gamma_multiply(0.2));
    easel.clipped(plot.with_max_x(marker.x)).shade_under(&curve, plot.bottom(), p.bar.gamma_multiply(0.55));
    easel.line(&curve, 2.5, p.title);
    easel.dot(marker, 6, p.button, p.ink);
    let verdict = Text::small(verdict, p.ink).bold().right().wrap_at(plot.width() - 12.0).halo(2, p.cream);
    easel.text(plot.right() - 6.0, plot.bottom() - 6.0 - easel.measure(&verdict).y / 2.0, verdict);
    easel.text(plot.left(), plot.bottom() + 10.0, Text::caption("0", p.muted));
    easel.text(
        plot.right(),
        plot.bottom() + 10.0,
        Text::caption(say!(words, "ranks", amount = words.short(widest)), p.muted).right(),
    );
}
