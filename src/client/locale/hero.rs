//! What a hero's stats, gear and bonuses are called, and what colours they go by.

use bevy_egui::egui::Color32;

use crate::content::{Words, say};
use crate::rules::catalog::{Affix, Bonus, Catalog, Palette, Rarity};
use crate::rules::hero::{Attribute, Gear, Knack, Stats, Talent};
use crate::rules::ids::Slot;

const ATTRIBUTES: [&str; 6] = ["stat-str", "stat-int", "stat-con", "stat-dex", "stat-wis", "stat-cha"];
const PERCENT: Option<&str> = Some("number-percent");
const TIMES: Option<&str> = Some("unit-times");
const SECONDS: Option<&str> = Some("unit-seconds");

pub(in crate::client) struct StatLine {
    pub name: String,
    pub value: f64,
    /// The line that puts its unit after a figure, if it has one.
    unit: Option<&'static str>,
}

impl StatLine {
    /// A smaller one would be written as 0.
    pub const LEAST_CHANGE: f64 = 0.005;

    pub fn with_unit(&self, words: &Words, figure: String) -> String {
        match self.unit {
            Some(line) => say!(words, line, number = figure),
            None => figure,
        }
    }
}

impl Words {
    /// The attributes, and then the derived stats.
    pub(in crate::client) fn stats(&self, stats: &Stats) -> Vec<StatLine> {
        let attributes = ATTRIBUTES.into_iter().zip(stats.attributes).map(|(line, value)| (line, value, None));
        self.stat_lines(attributes).into_iter().chain(self.derived_stats(stats)).collect()
    }

    /// Those that matter most come first.
    pub(in crate::client) fn derived_stats(&self, stats: &Stats) -> Vec<StatLine> {
        self.stat_lines([
            ("stat-damage", stats.damage, None),
            ("stat-health", stats.health, None),
            ("stat-defence", stats.defence, None),
            ("stat-crit-chance", stats.crit_chance, PERCENT),
            ("stat-crit-power", stats.crit_multiplier, TIMES),
            ("stat-double-strike", stats.double_strike, PERCENT),
            ("stat-thorns", stats.reflect, PERCENT),
            ("stat-attack-time", stats.attack_seconds, SECONDS),
            ("stat-healing-time", stats.heal_seconds, SECONDS),
            ("stat-multiplier", stats.multiplier, TIMES),
            ("stat-xp-rate", stats.xp_rate, TIMES),
        ])
    }

    /// Those of stomps and skills, which only talents raise.
    pub(in crate::client) fn move_stats(&self, stats: &Stats) -> Vec<StatLine> {
        self.stat_lines([
            ("stat-stomp", stats.stomp, TIMES),
            ("stat-skill", stats.skill, TIMES),
            ("stat-recharge", stats.recharge, TIMES),
        ])
    }

    fn stat_lines(&self, stats: impl IntoIterator<Item = (&'static str, f64, Option<&'static str>)>) -> Vec<StatLine> {
        stats.into_iter().map(|(line, value, unit)| StatLine { name: self.get(line), value, unit }).collect()
    }

    /// Each derived stat that differs from the first to the second, as in `Damage +12`, and whether that is better.
    pub(in crate::client) fn net_change(&self, stats: &[Stats; 2]) -> Vec<(String, bool)> {
        let pairs = self.derived_stats(&stats[0]).into_iter().zip(self.derived_stats(&stats[1]));
        pairs
            .map(|(now, then)| (then.value - now.value, now))
            .filter(|(change, _)| change.abs() >= StatLine::LEAST_CHANGE)
            .map(|(change, line)| {
                let is_better = if line.unit == SECONDS { change < 0.0 } else { change > 0.0 };
                (format!("{} {}", line.name, line.with_unit(self, self.signed(change))), is_better)
            })
            .collect()
    }

    pub(in crate::client) fn attribute(&self, attribute: Attribute) -> String {
        self.get(ATTRIBUTES[attribute as usize])
    }

    /// What a perk or a boon does, as in `+6% damage`.
    pub(in crate::client) fn talent(&self, talent: &Talent) -> String {
        let line = match talent.knack {
            Knack::Damage => "knack-damage",
            Knack::Health => "knack-health",
            Knack::Defence => "knack-defence",
            Knack::AttackSpeed => "knack-attack-speed",
            Knack::Crit => "knack-crit",
            Knack::Reflect => "knack-thorns",
            Knack::Stomp => "knack-stomp",
            Knack::Skill => "knack-skill",
            Knack::Recharge => "knack-recharge",
            Knack::Xp => "knack-xp",
        };
        say!(self, line, percent = self.in_percent(talent.percent))
    }

    /// A change in a stat's value.
    pub(in crate::client) fn signed(&self, change: f64) -> String {
        format!("{}{}", if change < 0.0 { '-' } else { '+' }, self.figure(change.abs()))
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

    /// Each thing that `gear` gives, multiplied by `factor`, with like ones merged.
    pub(in crate::client) fn virtues(&self, gear: &Gear, factor: f64) -> impl Iterator<Item = String> {
        let affixes = merged_affixes(gear, factor).into_iter().map(move |(affix, value)| {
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

/// Like affixes add up or compound, as they do in the hero's stats.
fn merged_affixes(gear: &Gear, factor: f64) -> Vec<(Affix, f64)> {
    let mut merged: Vec<(Affix, f64)> = Vec::new();
    for &(affix, value) in &gear.affixes {
        let (value, compounds) = (value * factor, matches!(affix, Affix::Damage | Affix::Defence | Affix::Xp));
        match merged.iter_mut().find(|(other, _)| *other == affix) {
            Some((_, total)) if compounds => *total += value * (1.0 + *total / 100.0),
            Some((_, total)) => *total += value,
            None => merged.push((affix, value)),
        }
    }
    merged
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
