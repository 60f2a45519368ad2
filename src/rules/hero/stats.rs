//! The stat pipeline: gear times enhancement, then Haven percentages, the calling and perks, flat
//! prestige bonuses, then timed boosts.

use std::collections::BTreeMap;

use super::{Attribute, Hero, Knack};
use crate::rules::blacksmith::Enhancement;
use crate::rules::catalog::{Affix, Bonus, Catalog};
use crate::rules::haven::Haven;

/// The amounts that a set of Haven rooms or boosts adds up to.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Bonuses(BTreeMap<Bonus, f64>);

impl Bonuses {
    pub fn get(&self, bonus: Bonus) -> f64 {
        self.0.get(&bonus).copied().unwrap_or(0.0)
    }

    pub fn more(&self, bonus: Bonus) -> f64 {
        1.0 + self.get(bonus) / 100.0
    }

    /// Never quite nothing, so that no wait vanishes.
    pub fn less(&self, bonus: Bonus) -> f64 {
        (1.0 - self.get(bonus) / 100.0).max(0.05)
    }
}

impl FromIterator<(Bonus, f64)> for Bonuses {
    fn from_iter<I: IntoIterator<Item = (Bonus, f64)>>(amounts: I) -> Self {
        let mut sums = BTreeMap::new();
        for (bonus, amount) in amounts {
            *sums.entry(bonus).or_default() += amount;
        }
        Self(sums)
    }
}

/// How far down the pipeline to go. The character sheet shows each stage in turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Own,
    Gear,
    Enhancement,
    Haven,
    /// With perks.
    Calling,
    Prestige,
    Boosts,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Stats {
    pub attributes: [f64; 6],
    pub damage: f64,
    pub health: f64,
    pub defence: f64,
    /// These three are percentages.
    pub crit_chance: f64,
    pub double_strike: f64,
    pub reflect: f64,
    pub crit_multiplier: f64,
    pub attack_seconds: f64,
    pub heal_seconds: f64,
    /// Factors on the power of stomps and of skills, and on how fast skills recharge.
    pub stomp: f64,
    pub skill: f64,
    pub recharge: f64,
    /// The prestige multiplier, with CHA.
    pub multiplier: f64,
    /// Everything that multiplies the XP of a kill.
    pub xp_rate: f64,
    /// The Haven's, the lasting perks' and the boosts' together, for what happens outside a fight.
    pub bonuses: Bonuses,
}

impl Hero {
    /// What it has for good, from its Haven and its lasting perks. Timed boosts are left out.
    pub fn standing_bonuses(&self, haven: &Haven, catalog: &Catalog) -> Bonuses {
        haven.bonuses(&catalog.haven).0.into_iter().chain(self.lasting_amounts(catalog)).collect()
    }

    /// How many pieces of gear it may keep through prestige.
    pub fn vault_size(&self, haven: &Haven, catalog: &Catalog) -> usize {
        self.standing_bonuses(haven, catalog).get(Bonus::Vault) as usize
    }

    fn lasting_amounts(&self, catalog: &Catalog) -> impl Iterator<Item = (Bonus, f64)> + Clone {
        self.lasting.iter().filter_map(|id| catalog.lasting_perks.get(id)).map(|perk| (perk.bonus, perk.percent))
    }
}

/// Everything that a hero's stats come from.
#[derive(Clone, Copy)]
pub(crate) struct Loadout<'a> {
    pub catalog: &'a Catalog,
    pub hero: &'a Hero,
    pub enhancement: &'a Enhancement,
    pub haven: &'a Haven,
}

impl Loadout<'_> {
    pub fn stats(self) -> Stats {
        self.stats_through(Stage::Boosts)
    }

    pub fn stats_through(self, stage: Stage) -> Stats {
        let mut stats = self.geared(stage);
        let haven = self.haven.bonuses(&self.catalog.haven);
        let lasting = self.hero.lasting_amounts(self.catalog);
        let boosts = self.hero.boosts.iter().map(|boost| (boost.bonus, boost.percent));
        if stage >= Stage::Haven {
            stats.improve(&haven);
        }
        if stage >= Stage::Calling {
            let perks =
                (0..self.hero.perks.len() as u32).filter_map(|offer| self.hero.perk(offer, &self.catalog.perks));
            perks.for_each(|(_, perk)| stats.gain(perk.knack, perk.percent));
            stats.improve(&lasting.clone().collect());
        }
        if stage >= Stage::Prestige {
            self.add_prestige(&mut stats);
        }
        if stage >= Stage::Boosts {
            stats.improve(&boosts.clone().collect());
        }
        stats.bonuses = haven.0.into_iter().chain(lasting).chain(boosts).collect();
        stats.xp_rate *= stats.multiplier;
        stats.crit_chance = stats.crit_chance.min(100.0);
        stats.damage = stats.damage.floor();
        stats.health = stats.health.floor();
        stats.defence = stats.defence.floor();
        stats
    }

    fn geared(self, stage: Stage) -> Stats {
        let rules = &self.catalog.hero;
        let mut attributes = self.hero.attributes(rules).map(f64::from);
        let mut affixes = Vec::new();
        for gear in self.hero.gear.iter().flatten().filter(|_| stage >= Stage::Gear) {
            let level = if stage >= Stage::Enhancement { self.enhancement.level(gear.slot) } else { 0 };
            let factor = 1.0 + self.catalog.blacksmith.bonus(level) / 100.0;
            for (total, points) in attributes.iter_mut().zip(gear.attributes) {
                *total += f64::from(points) * factor;
            }
            affixes.extend(gear.affixes.iter().map(|(affix, value)| (*affix, value * factor)));
        }
        let (_, calling) = self.hero.calling(self.catalog);
        for favoured in calling.favours.iter().filter(|_| stage >= Stage::Calling) {
            let total = &mut attributes[*favoured as usize];
            *total += (*total - f64::from(rules.attribute)) * calling.favour_percent / 100.0;
        }
        let values = |wanted: Affix| affixes.iter().filter(move |(affix, _)| *affix == wanted).map(|(_, value)| *value);
        let sum = |affix| values(affix).fold(0.0, |sum, value| sum + value);
        let compound = |affix| values(affix).map(|percent| 1.0 + percent / 100.0).product::<f64>();
        // Fractions are dropped only here, once all the slots are summed.
        let modifier = |of: Attribute| ((attributes[of as usize] - f64::from(rules.attribute)) / 2.0 + 1e-9).floor();
        Stats {
            attributes,
            damage: (rules.damage.at(modifier(Attribute::Str)) + rules.damage.at(modifier(Attribute::Int)))
                * compound(Affix::Damage),
            health: rules.health.at(modifier(Attribute::Con)) + sum(Affix::Health),
            defence: rules.defence.at(modifier(Attribute::Dex)) * compound(Affix::Defence),
            crit_chance: rules.crit_chance.at(modifier(Attribute::Dex)) + sum(Affix::CritChance),
            double_strike: 0.0,
            reflect: sum(Affix::Reflect),
            crit_multiplier: rules.crit_multiplier + sum(Affix::CritMultiplier),
            attack_seconds: rules.attack_seconds / (1.0 + sum(Affix::AttackSpeed) / 100.0),
            heal_seconds: rules.heal_seconds / (1.0 + sum(Affix::HealSpeed) / 100.0),
            stomp: 1.0,
            skill: 1.0,
            recharge: 1.0,
            multiplier: 1.0 + rules.charisma * modifier(Attribute::Cha),
            xp_rate: rules.wisdom.at(modifier(Attribute::Wis)) * compound(Affix::Xp),
            bonuses: Bonuses::default(),
        }
    }

    fn add_prestige(self, stats: &mut Stats) {
        let (rules, rank) = (&self.catalog.hero.prestige, self.hero.best());
        stats.damage += rules.damage.at(rank).floor();
        stats.defence += rules.defence.at(rank).floor();
        stats.health += rules.health.at(rank).floor();
        stats.crit_chance += (rules.crit_per_rank * f64::from(rank)).min(rules.crit_cap);
        stats.multiplier += rules.multiplier.at(rank);
    }
}

impl Stats {
    /// What crits and double strikes make of a blow on average.
    pub fn luck(&self) -> f64 {
        (1.0 + self.crit_chance / 100.0 * (self.crit_multiplier - 1.0)) * (1.0 + self.double_strike / 100.0)
    }

    /// Adds a dungeon run's boons, by their ids.
    pub fn gain_boons(&mut self, boons: &[String], catalog: &Catalog) {
        boons
            .iter()
            .filter_map(|id| catalog.delving.boons.get(id))
            .for_each(|boon| self.gain(boon.knack, boon.percent));
    }

    fn gain(&mut self, knack: Knack, percent: f64) {
        let more = 1.0 + percent / 100.0;
        match knack {
            Knack::Damage => self.damage *= more,
            Knack::Health => self.health *= more,
            Knack::Defence => self.defence *= more,
            Knack::AttackSpeed => self.attack_seconds /= more,
            Knack::Crit => self.crit_chance = (self.crit_chance + percent).min(100.0),
            Knack::Reflect => self.reflect += percent,
            Knack::Stomp => self.stomp *= more,
            Knack::Skill => self.skill *= more,
            Knack::Recharge => self.recharge *= more,
            Knack::Xp => self.xp_rate *= more,
        }
    }

    fn improve(&mut self, bonuses: &Bonuses) {
        self.damage *= bonuses.more(Bonus::Damage);
        self.defence *= bonuses.more(Bonus::Defence);
        self.attack_seconds /= bonuses.more(Bonus::AttackSpeed);
        self.crit_chance += bonuses.get(Bonus::Crit);
        self.double_strike += bonuses.get(Bonus::DoubleStrike);
        self.heal_seconds *= bonuses.less(Bonus::HealTime) / bonuses.more(Bonus::HealSpeed);
        self.xp_rate *= bonuses.more(Bonus::Xp);
    }
}
