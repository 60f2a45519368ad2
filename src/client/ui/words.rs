//! What the game's things are called, and what colours they go by.

use bevy_egui::egui::Color32;

use crate::rules::catalog::{Affix, Bonus, Catalog, ItemEffect, Palette, Rarity};
use crate::rules::hero::{ATTRIBUTE_NAMES, Gear};
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::numbers::{duration, short};

impl Catalog {
    /// A name and a sprite, even for goods that only a plain server or a missing mod knows.
    pub(in crate::client) fn label(&self, kind: Kind, id: GoodsId) -> (String, &str) {
        self.goods(kind, id)
            .map_or_else(|| (format!("{kind:?} {id}"), "icon_bag"), |goods| (goods.name.clone(), goods.sprite.as_str()))
    }

    /// What goods are for, in their own words and then in figures.
    pub(in crate::client) fn blurb(&self, kind: Kind, id: GoodsId) -> String {
        let Some(goods) = self.goods(kind, id) else { return "Something from far away.".into() };
        match goods.effect {
            ItemEffect::Boost { bonus, percent, seconds } => {
                format!("{}\n{} for {}", goods.about, bonus.describe(percent), duration(seconds))
            }
            ItemEffect::Gum(gum) => format!("{}\nLasts {}", goods.about, duration(gum.seconds.into())),
            _ => goods.about.clone(),
        }
    }
}

impl Bonus {
    pub(in crate::client) fn describe(self, amount: f64) -> String {
        let (what, sign) = match self {
            Self::Damage => ("Damage", '+'),
            Self::Defence => ("Defence", '+'),
            Self::AttackSpeed => ("Attack speed", '+'),
            Self::Crit => ("Crit chance", '+'),
            Self::DoubleStrike => ("Double strikes", '+'),
            Self::HealTime => ("Healing time", '-'),
            Self::HealSpeed => ("Healing speed", '+'),
            Self::Xp => ("XP", '+'),
            Self::AwayXp => ("XP while away", '+'),
            Self::Drops => ("Gear drops", '+'),
            Self::Rarity => ("Rare gear", '+'),
            Self::FishingTime => ("Wait for a bite", '-'),
            Self::DoubleCatch => ("Double catches", '+'),
            Self::RacePrize => ("Race prizes", '+'),
            Self::Vault => return format!("Keep {amount} gear through prestige"),
            Self::Forge => return "Forges the Stormbreaker".into(),
        };
        format!("{what} {sign}{}%", short(amount))
    }
}

impl Gear {
    /// Its name, after its slot's level if that has one.
    pub(in crate::client) fn title(&self, level: u8) -> String {
        if level == 0 { self.name.clone() } else { format!("+{level} {}", self.name) }
    }

    /// Each thing that it gives, multiplied by `factor`.
    pub(in crate::client) fn virtues(&self, factor: f64) -> impl Iterator<Item = String> {
        let affixes = self.affixes.iter().map(move |(affix, value)| {
            let (what, value) = (affix_name(*affix), value * factor);
            match affix {
                Affix::Health => format!("{what} +{}", short(value.round())),
                Affix::CritMultiplier => format!("{what} +{value:.2}"),
                _ => format!("{what} +{}%", short(value)),
            }
        });
        let attributes = ATTRIBUTE_NAMES.into_iter().zip(self.attributes).filter(|(_, points)| *points > 0);
        affixes.chain(attributes.map(move |(name, points)| format!("{name} +{}", short(f64::from(points) * factor))))
    }
}

fn affix_name(affix: Affix) -> &'static str {
    match affix {
        Affix::Damage => "damage",
        Affix::CritChance => "crit",
        Affix::CritMultiplier => "crit power",
        Affix::Defence => "defence",
        Affix::AttackSpeed => "speed",
        Affix::HealSpeed => "healing",
        Affix::Xp => "XP",
        Affix::Reflect => "thorns",
        Affix::Health => "health",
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
