//! One automatic fight, tick by tick.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Stats;
use crate::rules::catalog::{HeroRules, Tier, Zone};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::wallet;

/// A foe that cannot be hurt drives the hero off after this many blows, however little they sting.
const BLOWS_FROM_THE_IMMUNE: u32 = 6;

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

impl Foe {
    /// One of `monsters`, as strong as `tier` is in that area of `zone`.
    pub fn roll(
        monsters: &[String],
        tier: Tier,
        zone: &Zone,
        area: u32,
        rules: &HeroRules,
        rng: &mut impl Rng,
    ) -> Self {
        let strength = rules.tiers.of(tier);
        let might = if tier == Tier::ZoneBoss { zone.boss_might.into() } else { 1.0 };
        let spread = (might * (1.0 - rules.variance / 100.0), might * (1.0 + rules.variance / 100.0));
        Self {
            monster: rng.one_of(monsters).cloned().unwrap_or_default(),
            tier,
            health: ((zone.health.at(area) * strength.health * rng.between(spread)) as u64).max(1),
            damage: (zone.damage.at(area) * strength.damage * rng.between(spread)) as u64,
            defence: (zone.defence.at(area) * strength.defence) as u64,
            seconds: strength.seconds,
            xp: rng.between(rules.kill_xp) * zone.xp.at(area) * strength.reward,
            bounty: wallet::prize((zone.bounty.at(area) * strength.reward).round()),
            gear: zone.gear,
            immune: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Blow {
    /// The hero's.
    Dealt { damage: u64, crit: bool, twice: bool },
    /// The foe's, and what came back at it.
    Taken { damage: u64, reflected: u64 },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub foe: Foe,
    pub foe_health: u64,
    pub hero_health: u64,
    pub hero_full_health: u64,
    #[serde(skip)]
    hero_wait: f64,
    #[serde(skip)]
    foe_wait: f64,
}

impl Fight {
    pub fn new(foe: Foe, stats: &Stats) -> Self {
        let health = (stats.health as u64).max(1);
        Self {
            foe_health: foe.health,
            hero_health: health,
            hero_full_health: health,
            hero_wait: stats.attack_seconds,
            foe_wait: foe.seconds,
            foe,
        }
    }

    /// Whether the hero has won, once the fight is over.
    pub fn result(&self) -> Option<bool> {
        (self.foe_health == 0 || self.hero_health == 0).then_some(self.foe_health == 0)
    }

    /// Returns the blows of this tick, which have already been applied.
    pub fn tick(&mut self, stats: &Stats, rng: &mut impl Rng) -> [Option<Blow>; 2] {
        let dealt = is_due(&mut self.hero_wait, stats.attack_seconds).then(|| self.hero_blow(stats, rng));
        dealt.inspect(|blow| self.apply(*blow));
        let foe_strikes = self.result().is_none() && is_due(&mut self.foe_wait, self.foe.seconds);
        let taken = foe_strikes.then(|| self.foe_blow(stats));
        taken.inspect(|blow| self.apply(*blow));
        [dealt, taken]
    }

    pub fn apply(&mut self, blow: Blow) {
        let (to_foe, to_hero) = match blow {
            Blow::Dealt { damage, twice, .. } => (damage.saturating_mul(1 + u64::from(twice)), 0),
            Blow::Taken { damage, reflected } => (reflected, damage),
        };
        self.foe_health = self.foe_health.saturating_sub(to_foe);
        self.hero_health = self.hero_health.saturating_sub(to_hero);
    }

    fn hero_blow(&self, stats: &Stats, rng: &mut impl Rng) -> Blow {
        if self.foe.immune {
            return Blow::Dealt { damage: 0, crit: false, twice: false };
        }
        let crit = rng.percent(stats.crit_chance);
        let damage = (stats.damage - self.foe.defence as f64).max(1.0) * if crit { stats.crit_multiplier } else { 1.0 };
        Blow::Dealt { damage: (damage as u64).max(1), crit, twice: rng.percent(stats.double_strike) }
    }

    fn foe_blow(&self, stats: &Stats) -> Blow {
        let damage = self.foe.damage.saturating_sub(stats.defence as u64).max(1);
        if self.foe.immune {
            let least = self.hero_full_health.div_ceil(BLOWS_FROM_THE_IMMUNE.into());
            return Blow::Taken { damage: damage.max(least), reflected: 0 };
        }
        Blow::Taken { damage, reflected: (damage as f64 * stats.reflect / 100.0) as u64 }
    }
}

/// Counts a tick off `wait`, carrying the remainder so that speeds between two ticks still count.
fn is_due(wait: &mut f64, interval: f64) -> bool {
    *wait -= TICK;
    let due = *wait < 1e-9;
    if due {
        *wait = (*wait + interval).max(0.0);
    }
    due
}
