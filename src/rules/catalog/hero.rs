//! The hero's figures: attributes, prestige, gear, monsters and zones. No figure here is negative, every range has
//! its low end first, and every chance is a percentage from 0 to 100.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::section::*;
use crate::rules::ids::Slot;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HeroRules {
    /// Every attribute starts here. Each two points above it are one point of modifier.
    pub attribute: u32,
    /// At most 100.
    pub points_per_level: u32,
    /// By rank.
    pub attribute_cap: Linear,
    /// By the modifier of STR, and again by that of INT.
    pub damage: Linear,
    /// By the modifier of CON; the base is above 0.
    pub health: Linear,
    /// By the modifier of DEX.
    pub defence: Linear,
    pub crit_chance: Linear,
    /// By the modifier of WIS.
    pub wisdom: Linear,
    /// Added to the prestige multiplier for each point of CHA's modifier.
    pub charisma: f64,
    pub crit_multiplier: f64,
    /// Above 0.
    pub attack_seconds: f64,
    pub heal_seconds: f64,
    /// XP from a level to the next; the scale is at least 1.
    pub level_xp: Curve,
    pub kill_xp: (f64, f64),
    /// At least 1.
    pub kills_per_boss: u32,
    /// Kills until a boss that won comes back.
    pub kills_per_rematch: u32,
    /// How far a monster's health and damage vary either way, in percent.
    pub variance: f64,
    pub tiers: Tiers,
    pub away: Away,
    pub prestige: Prestige,
}

/// `base + each × n`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Linear {
    pub base: f64,
    pub each: f64,
}

impl Linear {
    pub fn at(self, n: impl Into<f64>) -> f64 {
        self.base + self.each * n.into()
    }
}

/// `scale × n ^ power`, with a power of at most 10.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Curve {
    pub scale: f64,
    pub power: f64,
}

impl Curve {
    pub fn at(self, n: u32) -> f64 {
        if n == 0 { 0.0 } else { self.scale * f64::from(n).powf(self.power) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tier {
    Ordinary,
    AreaBoss,
    ZoneBoss,
    Elite,
    DungeonBoss,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tiers {
    pub ordinary: Strength,
    pub area_boss: Strength,
    pub zone_boss: Strength,
    pub elite: Strength,
    pub dungeon_boss: Strength,
}

impl Tiers {
    pub fn of(&self, tier: Tier) -> &Strength {
        match tier {
            Tier::Ordinary => &self.ordinary,
            Tier::AreaBoss => &self.area_boss,
            Tier::ZoneBoss => &self.zone_boss,
            Tier::Elite => &self.elite,
            Tier::DungeonBoss => &self.dungeon_boss,
        }
    }
}

/// Factors on a zone's figures.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Strength {
    pub health: f64,
    pub damage: f64,
    pub defence: f64,
    /// On XP and bounty.
    pub reward: f64,
    /// Between attacks; above 0.
    pub seconds: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Away {
    /// Times the hero's XP rate.
    pub xp_per_second: f64,
    /// A shorter absence earns no XP and gets no summary.
    pub min_seconds: f64,
    pub max_days: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prestige {
    /// The level needed for rank 1, 2 and so on; not empty, and each at least 2, or ranks would be free.
    pub levels: Vec<u32>,
    /// Further levels for each rank past that list.
    pub then: u32,
    /// Besides its one rank, a prestige wins back spent ones, up to this percentage of the hero's best.
    pub refund_percent: f64,
    /// The rest go by the best rank held. The XP multiplier is 1 plus this curve.
    pub multiplier: Curve,
    pub damage: Curve,
    pub defence: Curve,
    pub health: Curve,
    pub crit_per_rank: f64,
    pub crit_cap: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Rarity {
    Common,
    Magic,
    Rare,
    Epic,
    Legendary,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Affix {
    Damage,
    CritChance,
    CritMultiplier,
    Defence,
    AttackSpeed,
    HealSpeed,
    Xp,
    Reflect,
    Health,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GearRules {
    /// The chance of a drop from an ordinary kill, by rank, up to `drop_cap`.
    pub drop_chance: Linear,
    pub drop_cap: f64,
    /// Each rank moves a point out of Common, up to this many.
    pub rank_shift_cap: f64,
    /// The percentage of moved points that goes to Rare; the rest goes to Epic.
    pub shift_to_rare: f64,
    /// How many attribute rolls a piece gets; at most 20.
    pub rolls: (u32, u32),
    /// All five.
    pub rarities: BTreeMap<Rarity, RarityRules>,
    /// At least one.
    pub affixes: BTreeMap<Affix, AffixRules>,
    /// All seven.
    pub slots: BTreeMap<Slot, SlotRules>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RarityRules {
    pub attribute: (f64, f64),
    /// How many; at most 20.
    pub affixes: (u32, u32),
    pub percent: (f64, f64),
    pub health: (f64, f64),
    pub crit_multiplier: (f64, f64),
    /// Weights among ordinary drops and among boss drops.
    pub ordinary: f64,
    pub boss: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AffixRules {
    /// What a point of it is worth when the pacing bot chooses gear for the Vault.
    pub weight: f64,
    /// Names a piece whose first affix this is; `{}` stands for the noun.
    pub name: String,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SlotRules {
    pub sprite: String,
    /// At least one.
    pub nouns: Vec<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Monster {
    pub name: String,
    pub sprite: String,
    /// Pixels above the ground.
    #[serde(default)]
    pub hover: f32,
    /// Those of its build in `fights` stand in for any of these that it lacks.
    #[serde(default)]
    pub attacks: Vec<String>,
    /// What it does besides when it wears a crown.
    #[serde(default)]
    pub crowned: Vec<String>,
    /// What it does in its second phase as a named boss, and the song of that fight.
    #[serde(default)]
    pub enraged: Vec<String>,
    #[serde(default)]
    pub song: Option<u8>,
    /// Its own factors on the figures of its zone and tier.
    #[serde(default)]
    pub mettle: crate::rules::fight::Mettle,
    /// They run for each hero that is paid for it.
    #[serde(default)]
    pub drops: Vec<crate::rules::script::Effect>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub name: String,
    /// At least 1.
    pub areas: u32,
    /// The rank needed to fight here.
    #[serde(default)]
    pub rank: u32,
    /// By area, counted from 0. The base of `health` is above 0.
    pub health: Linear,
    pub damage: Linear,
    pub defence: Linear,
    /// Points for a kill.
    pub bounty: Linear,
    /// A factor on the XP of a kill.
    pub xp: Linear,
    /// A factor on the values of gear found here.
    pub gear: f64,
    /// At least one.
    pub monsters: Vec<String>,
    pub boss: String,
    /// A further factor on the zone boss's health and damage.
    #[serde(default = "super::one")]
    pub boss_might: f32,
    /// Only the Stormbreaker hurts this zone's boss, whose fall is the ending.
    #[serde(default)]
    pub last: bool,
}

impl Zone {
    /// The boss is among them.
    pub fn all_monsters(&self) -> impl Iterator<Item = &String> {
        self.monsters.iter().chain([&self.boss])
    }
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("monsters", Count(0, MANY)),
        ("hero.points_per_level", Between(0.0, 100.0)),
        ("hero.health.base", POSITIVE),
        ("hero.attack_seconds", POSITIVE),
        ("hero.level_xp.scale", AT_LEAST_ONE),
        ("hero.level_xp.power", Between(0.0, 10.0)),
        ("hero.kill_xp", Rising),
        ("hero.kills_per_boss", AT_LEAST_ONE),
        ("hero.variance", PERCENT),
        ("hero.crit_chance.*", PERCENT),
        ("hero.tiers.*.seconds", POSITIVE),
        ("hero.prestige.levels", NOT_EMPTY),
        ("hero.prestige.levels.*", Between(2.0, HUGE)),
        ("hero.prestige.*.power", Between(0.0, 10.0)),
        ("hero.prestige.crit_per_rank|crit_cap|refund_percent", PERCENT),
        ("gear.drop_chance.*", PERCENT),
        ("gear.drop_cap|shift_to_rare", PERCENT),
        ("gear.rolls", Rising),
        ("gear.rolls.*", Between(0.0, 20.0)),
        ("gear.rarities", Count(5, 5)),
        ("gear.rarities.*.attribute|affixes|percent|health|crit_multiplier", Rising),
        ("gear.rarities.*.affixes.*", Between(0.0, 20.0)),
        ("gear.affixes", NOT_EMPTY),
        ("gear.affixes.*.name", Bytes(1, WIRE_TEXT)),
        ("gear.slots", Count(7, 7)),
        ("gear.slots.*.nouns", NOT_EMPTY),
        ("gear.slots.*.nouns.*", Bytes(1, WIRE_TEXT)),
        ("monsters.*.hover", PIXELS),
        ("monsters.*.mettle.health|haste", Above(0.0, 1000.0)),
        ("monsters.*.mettle.*", Between(0.0, 1000.0)),
        ("zones", NOT_EMPTY),
        ("zones.*.areas", AT_LEAST_ONE),
        ("zones.*.health.base", POSITIVE),
        ("zones.*.monsters", NOT_EMPTY),
        ("hero|gear|zones.**", FIGURE),
    ],
    references: &[
        ("monsters.*.sprite", SPRITE),
        ("gear.slots.*.sprite", SPRITE),
        ("zones.*.monsters.*", MONSTER),
        ("zones.*.boss", MONSTER),
    ],
    texts: &[
        ("monsters|zones.*.name", Naming::Path),
        ("gear.slots.*.nouns.*", Naming::Noun),
        ("gear.affixes.*.name", Naming::Affix),
    ],
    ..Section::EMPTY
};
