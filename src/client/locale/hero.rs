//! What a hero's stats, gear and bonuses are called, and what colours they go by.

use bevy_egui::egui::Color32;

use crate::content::{Words, say};
use crate::rules::catalog::{Affix, Bonus, Catalog, Palette, Rarity};
use crate::rules::hero::{Gear, Stats};
use crate::rules::ids::Slot;

const ATTRIBUTES: [&str; 6] = ["stat-str", "stat-int", "stat-con", "stat-dex", "stat-wis", "stat-cha"];

pub(in crate::client) struct StatLine {
    pub name: String,
    pub value: f64,
    /// The line that puts its unit after a figure, if it has one.
    unit: Option<&'static str>,
}

impl StatLine {
    pub fn with_unit(&self, words: &Words, figure: String) -> String {
        match self.unit {
            Some(line) => say!(words, line, number = figure),
            None => figure,
        }
    }
}

impl Words {
    pub(in crate::client) fn stats(&self, stats: &Stats) -> Vec<StatLine> {
        let (percent, times, seconds) = (Some("number-percent"), Some("unit-times"), Some("unit-seconds"));
        let attributes = ATTRIBUTES.into_iter().zip(stats.attributes).map(|(line, value)| (line, value, None));
        let derived = [
            ("stat-damage", stats.damage, None),
            ("stat-health", stats.health, None),
            ("stat-defence", stats.defence, None),
            ("stat-crit-chance", stats.crit_chance, percent),
            ("stat-crit-power", stats.crit_multiplier, times),
            ("stat-double-strike", stats.double_strike, percent),
            ("stat-thorns", stats.reflect, percent),
            ("stat-attack-time", stats.attack_seconds, seconds),
            ("stat-healing-time", stats.heal_seconds, seconds),
            ("stat-multiplier", stats.multiplier, times),
            ("stat-xp-rate", stats.xp_rate, times),
        ];
        attributes.chain(derived).map(|(line, value, unit)| StatLine { name: self.get(line), value, unit }).collect()
    }

    /// A stat's value, with decimals only while they matter.
    pub(in crate::client) fn figure(&self, value: f64) -> String {
        if value < 100.0 {
            say!(self, "unit-none", number = (value * 100.0).round() / 100.0)
        } else {
            self.short(value.round())
        }
    }

    /// `12.5%` for 12.5.
    pub(in crate::client) fn in_percent(&self, percent: f64) -> String {
        say!(self, "number-percent", number = self.short(percent))
    }

    pub(in crate::client) fn bonus(&self, bonus: Bonus, amount: f64) -> String {
        match bonus {
            Bonus::Vault => say!(self, "bonus-vault", count = amount),
            _ => say!(self, bonus.line(), percent = self.in_percent(amount)),
        }
    }

    pub(in crate::client) fn slot(&self, slot: Slot) -> String {
        let lines =
            ["slot-weapon", "slot-armor", "slot-helmet", "slot-gloves", "slot-boots", "slot-amulet", "slot-ring"];
        self.get(lines[slot as usize])
    }

    pub(in crate::client) fn rarity(&self, rarity: Rarity) -> String {
        self.get(["rarity-common", "rarity-magic", "rarity-rare", "rarity-epic", "rarity-legendary"][rarity as usize])
    }

    /// Its name, after its slot's level if that has one.
    pub(in crate::client) fn gear_title(&self, catalog: &Catalog, gear: &Gear, level: u8) -> String {
        let name = self.gear(catalog, gear);
        if level == 0 { name } else { format!("+{level} {name}") }
    }

    /// Each thing that `gear` gives, multiplied by `factor`.
    pub(in crate::client) fn virtues(&self, gear: &Gear, factor: f64) -> impl Iterator<Item = String> {
        let affixes = gear.affixes.iter().map(move |(affix, value)| {
            let value = value * factor;
            let (line, figure) = match affix {
                Affix::Health => ("virtue-health", self.short(value.round())),
                Affix::CritMultiplier => ("virtue-crit-power", self.decimal(value, 2)),
                Affix::Damage => ("virtue-damage", self.in_percent(value)),
                Affix::CritChance => ("virtue-crit", self.in_percent(value)),
                Affix::Defence => ("virtue-defence", self.in_percent(value)),
                Affix::AttackSpeed => ("virtue-speed", self.in_percent(value)),
                Affix::HealSpeed => ("virtue-healing", self.in_percent(value)),
                Affix::Xp => ("virtue-xp", self.in_percent(value)),
                Affix::Reflect => ("virtue-thorns", self.in_percent(value)),
            };
            format!("{} +{figure}", self.get(line))
        });
        let attributes = ATTRIBUTES.into_iter().zip(gear.attributes).filter(|(_, points)| *points > 0);
        affixes.chain(
            attributes
                .map(move |(line, points)| format!("{} +{}", self.get(line), self.short(f64::from(points) * factor))),
        )
    }
}

/// These are for dark panels only.
impl Palette<Color32> {
    pub(in crate::client) fn rarity(&self, rarity: Rarity) -> Color32 {
        [self.common, self.magic, self.rare, self.epic, self.legendary][rarity as usize]
    }

    pub(in crate::client) fn level(&self, level: u8) -> Color32 {
        match level {
            0 => self.level_none,
            1..=4 => self.level_low,
            5..=7 => self.level_mid,
            8..=9 => self.level_high,
            _ => self.level_max,
        }
    }

    /// The colour of the level in front of an item's name, which is never magenta.
    pub(in crate::client) fn prefix(&self, level: u8) -> Color32 {
        self.level(if (8..=9).contains(&level) { 7 } else { level })
    }
}
