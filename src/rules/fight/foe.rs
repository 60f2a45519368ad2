//! A monster as one hero meets it: as strong as that hero's own stage, and worth that stage's rewards.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Build;
use crate::rules::catalog::{HeroRules, Tier, Zone};
use crate::rules::chance::Chance;
use crate::rules::hero::Stats;
use crate::rules::wallet;

/// A foe that cannot be hurt drives the hero off with this many attacks, however little they sting or well it dodges.
pub(crate) const ATTACKS_OF_THE_IMMUNE: u32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Foe {
    pub monster: String,
    pub tier: Tier,
    pub health: u64,
    pub damage: u64,
    pub defence: u64,
    pub seconds: f64,
    /// Before the hero's own rate.
    pub xp: f64,
    pub bounty: u32,
    /// The factor on the gear that it drops.
    pub gear: f64,
    pub immune: bool,
}

/// Factors on a monster's figures, beyond those of its zone and tier. Each is 1 if left out.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Mettle {
    pub health: f64,
    pub damage: f64,
    /// How many times as often it attacks.
    pub haste: f64,
    /// On XP and bounty.
    pub reward: f64,
}

impl Default for Mettle {
    fn default() -> Self {
        Self { health: 1.0, damage: 1.0, haste: 1.0, reward: 1.0 }
    }
}

impl Mettle {
    /// Keeps the figures of an endless climb countable.
    const MOST: f64 = 1e9;

    pub fn times(self, other: Self) -> Self {
        self.combined(other, |own, other| own * other)
    }

    pub fn compounded(self, times: u32) -> Self {
        self.combined(self, |own, _| own.powf(times.into()))
    }

    fn combined(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        let of = |figure: fn(Self) -> f64| combine(figure(self), figure(other)).min(Self::MOST);
        Self {
            health: of(|it| it.health),
            damage: of(|it| it.damage),
            haste: of(|it| it.haste),
            reward: of(|it| it.reward),
        }
    }
}

impl Foe {
    /// `monster`, as strong as `tier` is in that area of `zone`.
    pub fn roll(
        (monster, tier, mettle): (&str, Tier, Mettle),
        (zone, area): (&Zone, u32),
        rules: &HeroRules,
        rng: &mut impl Rng,
    ) -> Self {
        let strength = rules.tiers.of(tier);
        let might = if tier == Tier::ZoneBoss { zone.boss_might.into() } else { 1.0 };
        let spread = (might * (1.0 - rules.variance / 100.0), might * (1.0 + rules.variance / 100.0));
        let reward = strength.reward * mettle.reward;
        Self {
            monster: monster.to_owned(),
            tier,
            health: ((zone.health.at(area) * strength.health * mettle.health * rng.between(spread)) as u64).max(1),
            damage: (zone.damage.at(area) * strength.damage * mettle.damage * rng.between(spread)) as u64,
            defence: (zone.defence.at(area) * strength.defence) as u64,
            seconds: strength.seconds / mettle.haste,
            xp: rng.between(rules.kill_xp) * zone.xp.at(area) * reward,
            bounty: wallet::prize((zone.bounty.at(area) * reward).round()),
            gear: zone.gear,
            immune: false,
        }
    }

    /// The damage of something that is as strong as `power` ordinary blows, each with that `luck`.
    pub fn harm(&self, stats: &Stats, luck: f64, power: f64, build: &Build) -> u64 {
        let blow = (stats.damage - self.defence as f64).max(1.0) * luck;
        let most = (self.health as f64 / f64::from(build.fewest_blows)).ceil();
        if self.immune { 0 } else { ((blow.min(most) * power) as u64).max(1) }
    }

    /// What an attack of that `power` does to the hero, and what comes back at the monster.
    pub fn sting(&self, stats: &Stats, power: f64) -> (u64, u64) {
        let least = if self.immune { (stats.health / f64::from(ATTACKS_OF_THE_IMMUNE)).ceil() } else { 1.0 };
        let damage = ((self.damage as f64 - stats.defence).max(least) * power).ceil();
        (damage as u64, if self.immune { 0 } else { (damage * stats.reflect / 100.0) as u64 })
    }
}

/// One exchange of a hero's own fight, as version 1 of the extension tells it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Blow {
    /// The hero's.
    Dealt { damage: u64, crit: bool, twice: bool },
    /// The foe's, and what came back at it.
    Taken { damage: u64, reflected: u64 },
}

/// How that fight stands when the hero takes it up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub foe: Foe,
    pub foe_health: u64,
    pub hero_health: u64,
    pub hero_full_health: u64,
}
