//! Prestige, with all that it takes and gives laid out first.

use super::PAGE;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Bonus;
use crate::rules::catalog::Curve;
use crate::rules::ids::Slot;

#[derive(Default)]
pub(super) struct Choice {
    keep: Vec<Slot>,
    /// When the button was first pressed.
    armed_at: Option<f32>,
}

/// A second press must come within this long.
const ARMED_SECONDS: f32 = 4.0;

pub(super) fn draw(mut c: Canvas, (mine, content): (Res<Adventure>, Res<ActiveContent>), mut choice: Local<Choice>) {
    super::begin(&mut c, Panel::Prestige);
    let (p, hero, ranks) = (c.palette(), &mine.hero, &content.hero.prestige);
    let (needed, vault) =
        (content.hero.prestige_level(hero.rank), mine.haven.bonuses(&content.haven).get(Bonus::Vault) as usize);
    let column = |index: i32| rect(PAGE.left() + 358.0 * index as f32, PAGE.top(), 348, 290);
    let step = |of: &dyn Fn(u32) -> String| format!("{} → {}", of(hero.rank), of(hero.rank.saturating_add(1)));
    let flat = |curve: Curve| step(&|rank| format!("+{}", short(curve.at(rank).floor())));
    let gains = vec![
        ("Rank", step(&|rank| rank.to_string())),
        ("XP multiplier", step(&|rank| format!("{:.2}×", content.hero.prestige_multiplier(rank)))),
        ("Damage", flat(ranks.damage)),
        ("Defence", flat(ranks.defence)),
        ("Health", flat(ranks.health)),
        (
            "Crit chance",
            step(&|rank| format!("+{}%", short((ranks.crit_per_rank * f64::from(rank)).min(ranks.crit_cap)))),
        ),
        ("Attribute cap", step(&|rank| short(content.hero.attribute_cap.at(rank)))),
    ];
    choice.keep.retain(|slot| hero.gear[*slot as usize].is_some());
    choice.keep.truncate(vault);
    let losses = vec![
        ("Level", format!("{} → 1", hero.level)),
        ("Attribute points", grouped(hero.dealt.iter().map(|points| u64::from(*points)).sum())),
        ("Pieces of gear", (hero.gear.iter().flatten().count() - choice.keep.len()).to_string()),
        ("Zones cleared", hero.zones.values().filter(|zone| zone.cleared).count().to_string()),
    ];
    let kept = ["Points and goods", "The towns", "Your bakery", "Enhancement", "The Haven", "Achievements"]
        .map(|what| (what, "kept".to_owned()));
    for (index, (title, ink, lines)) in (0..).zip([
        ("YOU GAIN", p.mint, gains),
        ("YOU LOSE", p.night_warning, losses),
        ("YOU KEEP", p.magic, kept.into()),
    ]) {
        let area = column(index);
        c.fill(area, 16, p.night);
        c.text(area.left() + 20.0, area.top() + 26.0, bold(16, ink), title);
        for (line, (label, value)) in lines.iter().enumerate() {
            c.leader(rect(area.left() + 20.0, area.top() + 48.0 + 33.0 * line as f32, 308, 30), label, value, ink);
        }
    }
    c.text(130, 484, bold(18, p.ink), format!("Level {} of {needed}", hero.level));
    c.bar(
        rect(130, 504, 640, 22),
        hero.level as f32 / needed as f32,
        if hero.level >= needed { p.complete } else { p.bar },
    );

    choice.armed_at = choice.armed_at.filter(|then| (0.0..ARMED_SECONDS).contains(&(c.seconds() - then)));
    let button = if choice.armed_at.is_some() {
        Button::new("Yes, start afresh").face(p.close)
    } else {
        Button::new("Prestige")
    };
    if c.button(
        rect(860, 510, 290, 66),
        button.icon("prestige_gem").unless((hero.level < needed).then(|| format!("Reach level {needed} first"))),
    ) && choice.armed_at.replace(c.seconds()).is_some()
    {
        c.requests.ask(request::Prestige { keep: choice.keep.clone() });
        c.commands.trigger(Panel::Closed.open());
    }
    if vault == 0 {
        c.text(
            130,
            572,
            body(15, p.muted).wrap(640, 2),
            "Ranks make every later life quicker. The Haven and the blacksmith are paid in ranks.",
        );
        return;
    }
    c.text(130, 582, bold(15, p.ink).wrap(170, 2), format!("The Vault keeps {} of {vault}:", choice.keep.len()));
    for slot in Slot::ALL.into_iter().filter(|slot| hero.gear[*slot as usize].is_some()) {
        let (area, is_kept) = (rect(316 + 66 * slot as i32, 554, 58, 58), choice.keep.contains(&slot));
        if c.button(
            area,
            Button::new("").icon(&content.gear.slots[&slot].sprite).face(if is_kept { p.mint } else { p.parchment }),
        ) {
            choice.keep.retain(|kept| *kept != slot);
            choice.keep.splice(..0, (!is_kept).then_some(slot));
        }
        if is_kept {
            c.icon("tick", Rect::from_center_size(area.right_top(), vec2(22.0, 22.0)));
        }
    }
}
