//! The character sheet: the gear worn, and where each number comes from.

use super::PAGE;
use crate::client::ui::prelude::*;
use crate::rules::hero::{ATTRIBUTE_NAMES, Stage, Stats};
use crate::rules::ids::Slot;

const STAGES: [(Stage, &str); 6] = [
    (Stage::Own, "Own"),
    (Stage::Gear, "Gear"),
    (Stage::Enhancement, "Anvil"),
    (Stage::Haven, "Haven"),
    (Stage::Prestige, "Rank"),
    (Stage::Boosts, "Boosts"),
];

pub(super) fn draw(mut c: Canvas, (mine, content): (Res<Adventure>, Res<ActiveContent>)) {
    super::begin(&mut c, Panel::Hero);
    draw_gear(&mut c, &mine, &content);
    let (p, table) = (c.palette(), PAGE.with_min_x(560.0));
    c.inset(table);
    let stages = STAGES.map(|(stage, _)| mine.loadout(&content).stats_through(stage).lines());
    let column = |index: usize| table.left() + 192.0 + 65.0 * index as f32;
    c.text(table.left() + 16.0, table.top() + 22.0, bold(16, p.ink), format!("Level {}", mine.hero.level));
    for (index, title) in STAGES.map(|(_, title)| title).into_iter().chain(["Total"]).enumerate() {
        c.text(
            column(index) + if index == 6 { 12.0 } else { 0.0 },
            table.top() + 22.0,
            bold(13, p.muted).right(),
            title,
        );
    }
    for (line, (name, total, unit)) in stages[5].iter().enumerate() {
        let y = table.top() + 50.0 + 25.0 * line as f32 + if line >= ATTRIBUTE_NAMES.len() { 2.0 } else { 0.0 };
        if line % 2 == 0 {
            c.fill(rect(table.left() + 8.0, y - 12.0, table.width() - 16.0, 24), 8, p.cream);
        }
        c.text(table.left() + 16.0, y, bold(14, p.ink).fit(116), name);
        for (index, stage) in stages.iter().enumerate() {
            let change = stage[line].1 - index.checked_sub(1).map_or(0.0, |before| stages[before][line].1);
            let sign = if index == 0 {
                ""
            } else if change < 0.0 {
                "-"
            } else {
                "+"
            };
            let (words, ink) = if change.abs() < 0.005 {
                ("·".into(), p.muted)
            } else {
                (format!("{sign}{}", figure(change.abs())), if index == 0 { p.ink } else { p.title })
            };
            c.text(column(index), y, body(13.5, ink).right().fit(60), words);
        }
        c.text(column(6) + 12.0, y, bold(14.5, p.ink).right().fit(72), format!("{}{unit}", figure(*total)));
    }
}

pub(in crate::client::panels) fn figure(value: f64) -> String {
    if value < 100.0 { ((value * 100.0).round() / 100.0).to_string() } else { short(value.round()) }
}

impl Stats {
    /// Each stat's name, value and unit.
    pub(in crate::client::panels) fn lines(&self) -> Vec<(&'static str, f64, &'static str)> {
        let attributes = ATTRIBUTE_NAMES.into_iter().zip(self.attributes).map(|(name, value)| (name, value, ""));
        let derived = [
            ("Damage", self.damage, ""),
            ("Health", self.health, ""),
            ("Defence", self.defence, ""),
            ("Crit chance", self.crit_chance, "%"),
            ("Crit power", self.crit_multiplier, "×"),
            ("Double strike", self.double_strike, "%"),
            ("Thorns", self.reflect, "%"),
            ("Attack time", self.attack_seconds, " s"),
            ("Healing time", self.heal_seconds, " s"),
            ("Multiplier", self.multiplier, "×"),
            ("XP rate", self.xp_rate, "×"),
        ];
        attributes.chain(derived).collect()
    }
}

fn draw_gear(c: &mut Canvas, mine: &Adventure, content: &ActiveContent) {
    let (p, list) = (c.palette(), PAGE.with_max_x(548.0));
    c.fill(list, 16, p.night);
    for slot in Slot::ALL {
        let row = rect(list.left() + 8.0, list.top() + 8.0 + 65.5 * slot as u8 as f32, list.width() - 16.0, 61);
        let (tile, left, level) =
            (rect(row.left() + 7.0, row.top() + 7.0, 47, 47), row.left() + 64.0, mine.enhancement.level(slot));
        let gear = mine.hero.gear[slot as usize].as_ref();
        c.fill(row, 12, p.night_row);
        c.fill(tile, 10, p.night_selected);
        c.tinted_icon(
            &content.gear.slots[&slot].sprite,
            tile.shrink(4.0),
            if gear.is_some() { Color32::WHITE } else { Color32::from_white_alpha(60) },
        );
        let prefix = if level > 0 {
            c.text(left, row.top() + 15.0, bold(15.5, p.prefix(level)), format!("+{level}")) + 5.0
        } else {
            0.0
        };
        let Some(gear) = gear else {
            c.text(
                left + prefix,
                row.top() + 15.0,
                bold(15.5, p.level_none),
                format!("No {}", slot.name().to_lowercase()),
            );
            c.text(left, row.top() + 40.0, body(12.5, p.level_none), "Monsters drop gear, and you wear the best.");
            continue;
        };
        let ink = p.rarity(gear.rarity);
        c.text(left + prefix, row.top() + 15.0, bold(15.5, ink).fit(270.0 - prefix), &gear.name);
        c.text(
            row.right() - 10.0,
            row.top() + 15.0,
            bold(11, ink).right(),
            format!("{:?}", gear.rarity).to_uppercase(),
        );
        let virtues =
            gear.virtues(1.0 + content.blacksmith.bonus(level) / 100.0).map(|virtue| virtue.replace(' ', "\u{A0}"));
        c.text(left, row.top() + 42.0, body(11.5, p.night_muted).wrap(352, 2), virtues.collect::<Vec<_>>().join(", "));
    }
}
