//! The question before the hammer falls: what may be gained, and what the ranks spent will cost.

use super::{Phase, Smithy};
use crate::client::panels::hero::sheet::figure;
use crate::client::ui::prelude::*;
use crate::rules::hero::{Hero, Loadout};

const GAINS_SHOWN: usize = 5;

pub(super) fn draw(mut c: Canvas, smithy: Res<Smithy>, (mine, content): (Res<Adventure>, Res<ActiveContent>)) {
    let (slot, level) = (smithy.slot(), mine.enhancement.level(smithy.slot()));
    let Some(step) = content.blacksmith.step_from(level).filter(|_| smithy.phase == Phase::Confirming) else { return };
    let (p, card) = (c.palette(), rect(56, 104, 620, 410));
    c.block(c.window());
    c.wooden_frame(card, 6.0, p.night);
    let question = format!(
        "Enhance {} +{level} → +{}? ({}% success, {} PR)",
        slot.name(),
        level + 1,
        short(step.chance),
        step.price
    );
    c.text(card.center().x, 140, bold(22, p.cream).center().fit(580), question);

    let (now, mut enhanced) = (mine.loadout(&content), mine.enhancement.clone());
    enhanced.levels[slot as usize] += 1;
    let (before, after) = (now.stats().lines(), Loadout { enhancement: &enhanced, ..now }.stats().lines());
    let mut gains: Vec<_> = before.iter().zip(&after).filter(|(old, new)| figure(old.1) != figure(new.1)).collect();
    gains.drain(..gains.len().saturating_sub(GAINS_SHOWN));
    let line = |column: i32, row: usize| rect(80 + 300 * column, 196 + 30 * row as i32, 272, 28);
    c.text(80, 182, bold(14, p.mint), "IF IT WORKS");
    let bonus = |level| format!("+{}%", short(content.blacksmith.bonus(level)));
    c.leader(line(0, 0), "Slot bonus", &format!("{} → {}", bonus(level), bonus(level + 1)), p.mint);
    for (row, ((name, old, unit), (_, new, _))) in gains.into_iter().enumerate() {
        c.leader(line(0, row + 1), name, &format!("{} → {}{unit}", figure(*old), figure(*new)), p.mint);
    }

    let poorer = Hero { rank: mine.hero.rank.saturating_sub(step.price), ..mine.hero.clone() };
    let (rich, poor) = (now.stats(), Loadout { hero: &poorer, ..now }.stats());
    c.text(380, 182, bold(14, p.night_warning), "WIN OR LOSE");
    c.leader(line(1, 0), "Rank", &format!("{} → {}", mine.hero.rank, poorer.rank), p.night_warning);
    c.leader(line(1, 1), "Multiplier", &format!("{:.2}× → {:.2}×", rich.multiplier, poor.multiplier), p.night_warning);
    c.leader(line(1, 2), "Damage", &format!("{} → {}", figure(rich.damage), figure(poor.damage)), p.night_warning);
    if step.chance < 100.0 {
        c.text(380, line(1, 4).center().y, bold(14, p.night_warning), "IF IT FAILS");
        c.leader(line(1, 5), slot.name(), &format!("+{level} → +{}", level.saturating_sub(step.lost)), p.night_warning);
    }
    for (x, nav, label, face) in [(136, Nav::Cancel, "Not now", p.parchment), (376, Nav::Confirm, "Strike!", p.button)]
    {
        let area = rect(x, 432, 220, 54);
        let (hit, label) = (c.hit(area), format!("{label} ({})", c.controls.nav_hint(nav)));
        if c.button_with(area, Button::new(label).face(face), hit) {
            c.controls.press(nav);
        }
    }
}
