//! The hero: levels, attributes, progress through zones, and prestige.

pub(super) mod calling;
mod gear;
pub(super) mod loot;
pub(super) mod perks;
mod stats;

use std::collections::BTreeMap;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub(crate) use self::calling::{Calling, SKILL_SLOTS, Skill, Spell};
pub(crate) use self::gear::{Gear, Source};
pub(crate) use self::loot::{LootRules, Satchel};
pub(crate) use self::perks::{CHOICES, Knack, PerkRules, Talent};
pub(crate) use self::stats::{Bonuses, Loadout, Stage, Stats};
use super::catalog::{Bonus, Catalog, HeroRules, Tier, Zone};
use super::chance::Chance;
use super::ids::{GoodsId, Slot};
use super::numbers::counted;
use crate::rules::refusal::Refusal;

/// Far beyond any play; it bounds the work that a huge gain of XP can cause.
const MAX_LEVEL: u32 = 99_999;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Attribute {
    Str,
    Int,
    Con,
    Dex,
    Wis,
    Cha,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hero {
    pub level: u32,
    /// Towards the next level.
    pub xp: u64,
    /// The points that levels have dealt to each attribute.
    pub dealt: [u32; 6],
    pub gear: [Option<Gear>; 7],
    /// The ranks that it has to spend.
    pub rank: u32,
    /// The most that it held before spending some. [`Self::best`] is what strength goes by.
    pub best_rank: u32,
    pub zones: BTreeMap<String, ZoneProgress>,
    pub boosts: Vec<Boost>,
    pub stormbreaker: bool,
    pub calling: Option<String>,
    /// What it took from each offer.
    pub perks: Vec<Option<String>>,
    /// The ids of the lasting perks whose conditions held when the server last looked.
    pub lasting: Vec<String>,
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            level: 1,
            xp: 0,
            dealt: [0; 6],
            gear: Default::default(),
            rank: 0,
            best_rank: 0,
            zones: BTreeMap::new(),
            boosts: Vec::new(),
            stormbreaker: false,
            calling: None,
            perks: Vec::new(),
            lasting: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ZoneProgress {
    /// From 0.
    pub area: u32,
    /// Towards the area's boss.
    pub kills: u32,
    pub cleared: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boost {
    pub item: GoodsId,
    pub bonus: Bonus,
    pub percent: f64,
    /// In world seconds.
    pub until: f64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PrestigeRefusal {
    #[error("The next rank needs level {0}.")]
    TooLow(u32),
    #[error("Your Vault holds {} of gear.", counted(*.0 as u64, "piece"))]
    VaultFull(usize),
}

impl From<PrestigeRefusal> for Refusal {
    fn from(why: PrestigeRefusal) -> Self {
        let coded = |code| Self::new(code, &why);
        match &why {
            PrestigeRefusal::TooLow(level) => coded("level-too-low").with_number("level", *level),
            PrestigeRefusal::VaultFull(pieces) => coded("vault-full").with_number("pieces", *pieces as f64),
        }
    }
}

impl HeroRules {
    pub fn xp_to_leave(&self, level: u32) -> u64 {
        (self.level_xp.at(level) as u64).max(1)
    }

    /// The level at which a hero whose best is `rank` can prestige.
    pub fn prestige_level(&self, rank: u32) -> u32 {
        let levels = &self.prestige.levels;
        let beyond = rank.saturating_add(1).saturating_sub(levels.len() as u32);
        let listed = levels.get(rank as usize).or(levels.last()).copied().unwrap_or(MAX_LEVEL);
        listed.saturating_add(beyond.saturating_mul(self.prestige.then))
    }

    /// The most spent ranks that a prestige wins back for a hero with that best rank.
    pub fn refund(&self, best: u32) -> u32 {
        (f64::from(best) * self.prestige.refund_percent / 100.0) as u32
    }

    /// Without CHA's share.
    pub fn prestige_multiplier(&self, rank: u32) -> f64 {
        1.0 + self.prestige.multiplier.at(rank)
    }
}

impl Hero {
    /// The best rank ever held.
    pub fn best(&self) -> u32 {
        self.best_rank.max(self.rank)
    }

    /// The ranks, for spending.
    pub fn balance(&mut self) -> &mut u32 {
        self.best_rank = self.best();
        &mut self.rank
    }

    /// The hero's own attributes. Points above the cap, which a mod may lower, are kept for later.
    pub fn attributes(&self, rules: &HeroRules) -> [u32; 6] {
        let cap = (rules.attribute_cap.at(self.best()) as u32).max(rules.attribute);
        self.dealt.map(|dealt| rules.attribute.saturating_add(dealt).min(cap))
    }

    /// Returns the levels gained.
    pub fn gain_xp(&mut self, xp: u64, rules: &HeroRules, rng: &mut impl Rng) -> u32 {
        let before = self.level;
        self.xp = self.xp.saturating_add(xp);
        while self.level < MAX_LEVEL
            && let Some(left) = self.xp.checked_sub(rules.xp_to_leave(self.level))
        {
            self.xp = left;
            self.level += 1;
            for _ in 0..rules.points_per_level {
                let cap = rules.attribute_cap.at(self.best()) as u32;
                let open: Vec<usize> = (0..6).filter(|index| self.attributes(rules)[*index] < cap).collect();
                let Some(index) = rng.one_of(&open) else { break };
                self.dealt[*index] += 1;
            }
        }
        self.level - before
    }

    /// A second helping of the same item lasts longer; different items add up.
    pub fn boost(&mut self, item: GoodsId, bonus: Bonus, percent: f64, seconds: f64, now: f64) {
        // Those from no item are told apart by their strength.
        let is_same = |it: &Boost| (it.item, it.bonus) == (item, bonus) && (item != 0 || it.percent == percent);
        let from = self.boosts.iter().find(|boost| is_same(boost)).map_or(now, |boost| boost.until.max(now));
        self.boosts.retain(|boost| !is_same(boost));
        self.boosts.push(Boost { item, bonus, percent, until: from + seconds });
    }

    /// The ranks that a prestige would give. The level for it follows the best rank, so spending buys no quicker ones.
    pub fn prestige_gain(&self, rules: &HeroRules) -> u32 {
        rules.refund(self.best()).min(self.best() - self.rank).saturating_add(1)
    }

    pub fn prestige(&mut self, keep: &[Slot], vault: usize, rules: &HeroRules) -> Result<(), PrestigeRefusal> {
        let needed = rules.prestige_level(self.best());
        if self.level < needed {
            return Err(PrestigeRefusal::TooLow(needed));
        }
        if keep.len() > vault {
            return Err(PrestigeRefusal::VaultFull(vault));
        }
        *self = Self {
            gear: Slot::ALL.map(|slot| self.gear[slot as usize].take().filter(|_| keep.contains(&slot))),
            rank: self.rank.saturating_add(self.prestige_gain(rules)),
            best_rank: self.best_rank,
            calling: self.calling.take(),
            perks: std::mem::take(&mut self.perks),
            lasting: std::mem::take(&mut self.lasting),
            boosts: std::mem::take(&mut self.boosts),
            stormbreaker: self.stormbreaker,
            ..Self::default()
        };
        Ok(())
    }

    pub fn progress(&self, id: &str, zone: &Zone) -> ZoneProgress {
        let progress = self.zones.get(id).copied().unwrap_or_default();
        ZoneProgress { area: progress.area.min(zone.areas.saturating_sub(1)), ..progress }
    }

    /// The hardest zone in which the hero has won a fight since its last prestige, with its id. Dungeons, time away and
    /// other players' monsters match it.
    pub fn best_zone<'a>(&self, catalog: &'a Catalog) -> (&'a String, &'a Zone) {
        let has_won = |id: &String| self.zones.get(id).is_some_and(|at| *at != ZoneProgress::default());
        // A mod's zone is listed last, however easy it is.
        let won =
            catalog.zones.iter().filter(|it| has_won(it.0)).max_by(|a, b| a.1.health.base.total_cmp(&b.1.health.base));
        won.or(catalog.zones.first()).expect("content has at least one zone")
    }

    /// The points for an ordinary monster of its best zone, which other rewards are counted in. A prestige does not take
    /// it below that of the zones which its rank has outgrown.
    pub fn bounty(&self, catalog: &Catalog) -> f64 {
        let outgrown = catalog.zones.values().filter(|zone| zone.rank < self.best());
        outgrown.map(|zone| zone.bounty.base).fold(self.best_zone(catalog).1.bounty.base, f64::max)
    }
}

impl ZoneProgress {
    pub fn next_tier(self, zone: &Zone, rules: &HeroRules) -> Tier {
        match (self.kills >= rules.kills_per_boss, self.area + 1 >= zone.areas) {
            (false, _) => Tier::Ordinary,
            (true, false) => Tier::AreaBoss,
            (true, true) => Tier::ZoneBoss,
        }
    }

    /// A hero beaten by an ordinary monster steps back an area, so that it is never stuck where it cannot win.
    pub fn after(self, tier: Tier, won: bool, rules: &HeroRules) -> Self {
        match (tier, won) {
            (Tier::AreaBoss, true) => Self { area: self.area + 1, kills: 0, ..self },
            (Tier::ZoneBoss, true) => Self { kills: 0, cleared: true, ..self },
            (_, true) => Self { kills: self.kills.saturating_add(1), ..self },
            (Tier::Ordinary, false) if self.area > 0 => Self { area: self.area - 1, kills: 1, ..self },
            (Tier::Ordinary, false) => self,
            (_, false) => Self { kills: rules.kills_per_boss.saturating_sub(rules.kills_per_rematch), ..self },
        }
    }
}
