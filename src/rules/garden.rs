//! Trees: how a seed grows through its stages in real time, what helps it, and its fruit.

use std::collections::BTreeMap;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::chance::Chance;
use super::ids::GoodsId;
use super::pastime::PayRate;
use super::refusal::Refusal;
use super::site::SOME_ITEM;

/// The stages before this one are growth, and the one after it is withering.
pub(crate) const BEARING: u8 = 4;
pub(crate) const WITHERING: u8 = 5;
pub(crate) const FRUITS: usize = 3;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GardenRules {
    /// By item.
    pub seeds: BTreeMap<GoodsId, Seed>,
    /// By item: the percentage that each cuts from growing times.
    pub pinwheels: BTreeMap<u8, f64>,
    /// The items that bring a fairy, the points that each adds to the chance of fruit, and how many a tree can have.
    pub fairies: Vec<GoodsId>,
    pub fairy_percent: f64,
    pub most_fairies: u8,
    /// Where each fruit hangs, from the tree's foot.
    pub fruit_at: Vec<(f32, f32)>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seed {
    /// One for each of the six stages.
    pub minutes: Vec<f64>,
    pub sprites: Vec<String>,
    /// Of each fruit, in percent.
    pub chance: f64,
    /// Items and their weights.
    pub fruit: Vec<(GoodsId, f64)>,
    /// The points that a new hero is paid for each fruit that it picks.
    #[serde(default)]
    pub harvest: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tree {
    pub seed: GoodsId,
    pub stage: u8,
    /// The world time at which its stage ends.
    pub until: f64,
    /// An item, or 0.
    pub pinwheel: u8,
    pub fairies: u8,
    pub fruit: [GoodsId; FRUITS],
}

impl GardenRules {
    /// The share of its growing times that a tree with that pinwheel takes.
    fn pace(&self, pinwheel: u8) -> f64 {
        1.0 - self.pinwheels.get(&pinwheel).copied().unwrap_or(0.0) / 100.0
    }

    fn stage_seconds(&self, tree: &Tree, stage: u8) -> f64 {
        let minutes = self.seeds.get(&tree.seed).and_then(|seed| seed.minutes.get(usize::from(stage)));
        60.0 * minutes.unwrap_or(&0.0) * if stage < BEARING { self.pace(tree.pinwheel) } else { 1.0 }
    }

    pub fn plant(&self, seed: GoodsId, now: f64) -> Result<Tree, Refusal> {
        let mut tree = Tree { seed, ..Tree::default() };
        tree.until = now + self.stage_seconds(&tree, 0);
        self.seeds.contains_key(&seed).then_some(tree).ok_or_else(|| Refusal::new("not-a-seed", "That will not grow."))
    }

    /// A seed that only a plain server knows looks like the first of ours.
    #[cfg(feature = "client")]
    pub fn sprite(&self, tree: &Tree) -> &str {
        let seed = self.seeds.get(&tree.seed).or(self.seeds.values().next());
        seed.and_then(|seed| seed.sprites.get(usize::from(tree.stage))).map_or("plant_0", String::as_str)
    }

    /// Each fruit's chance, in percent.
    pub fn chance(&self, tree: &Tree) -> f64 {
        let own = self.seeds.get(&tree.seed).map_or(0.0, |seed| seed.chance);
        (own + self.fairy_percent * f64::from(tree.fairies)).min(100.0)
    }

    /// The points for picking one fruit of that seed's tree.
    pub fn harvest(&self, seed: GoodsId, rate: PayRate) -> u32 {
        self.seeds.get(&seed).map_or(0, |seed| rate.pay(seed.harvest))
    }

    /// Whether its stage is over. A tree whose seed a mod has removed lies dormant.
    pub fn is_due(&self, tree: &Tree, now: f64) -> bool {
        tree.until <= now && self.seeds.contains_key(&tree.seed)
    }

    /// Moves it to its next stage, from the moment that this one ended. One that bears nothing withers at once.
    pub fn grow(&self, tree: &mut Tree, rng: &mut impl Rng) {
        (tree.stage, tree.fruit) = (tree.stage.saturating_add(1), [0; FRUITS]);
        if let Some(seed) = self.seeds.get(&tree.seed).filter(|_| tree.stage == BEARING) {
            let chance = self.chance(tree);
            tree.fruit = [(); FRUITS]
                .map(|()| rng.percent(chance).then(|| rng.weighted(seed.fruit.iter().copied())).flatten().unwrap_or(0));
        }
        if tree.stage != BEARING || tree.fruit != [0; FRUITS] {
            tree.until += self.stage_seconds(tree, tree.stage);
        }
    }

    /// The seconds until it bears, or else until its stage ends.
    pub fn seconds_left(&self, tree: &Tree, now: f64) -> f64 {
        let later = (tree.stage.saturating_add(1)..BEARING).map(|stage| self.stage_seconds(tree, stage));
        (tree.until - now).max(0.0) + later.sum::<f64>()
    }

    /// A better pinwheel takes the place of a lesser one.
    pub fn with_pinwheel(&self, tree: &Tree, item: GoodsId, now: f64) -> Result<Tree, Refusal> {
        let is_better = |pinwheel: &u8| self.pace(*pinwheel) < self.pace(tree.pinwheel) && tree.stage < BEARING;
        let pinwheel = u8::try_from(item).ok().filter(is_better).ok_or_else(no_help)?;
        let left = (tree.until - now) * self.pace(pinwheel) / self.pace(tree.pinwheel);
        Ok(Tree { pinwheel, until: now + left, ..tree.clone() })
    }

    pub fn with_fairy(&self, tree: &Tree, item: GoodsId) -> Result<Tree, Refusal> {
        let helps = self.fairies.contains(&item) && tree.fairies < self.most_fairies && tree.stage < BEARING;
        helps.then(|| Tree { fairies: tree.fairies + 1, ..tree.clone() }).ok_or_else(no_help)
    }
}

#[cfg(feature = "client")]
impl super::catalog::Catalog {
    /// Whether an item is used at a plot or a building spot.
    pub fn is_for_outdoors(&self, item: GoodsId) -> bool {
        let GardenRules { seeds, pinwheels, fairies, .. } = &self.gardens;
        let is_pinwheel = u8::try_from(item).is_ok_and(|item| pinwheels.contains_key(&item));
        is_pinwheel || seeds.contains_key(&item) || fairies.contains(&item) || self.cannons.contains_key(&item)
    }
}

fn no_help() -> Refusal {
    Refusal::new("no-help-to-tree", "That would not help this tree.")
}

/// What an item builds.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cannon {
    /// Real hours for which it stands.
    pub hours: f64,
    /// Like a hop's `jump`, at no power and at full power.
    pub speed: (f32, f32),
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("gardens.pinwheels.*", Between(0.0, 99.0)),
        ("gardens.fruit_at", Count(FRUITS, FRUITS)),
        ("gardens.fruit_at.*.*", PIXELS),
        ("gardens.seeds.*.minutes|sprites", Count(6, 6)),
        ("gardens.seeds.*.chance", PERCENT),
        ("gardens.seeds.*.fruit", NOT_EMPTY),
        ("gardens.seeds|pinwheels", Keys(1, 65_535)),
        ("gardens.seeds|fairy_percent.**", FIGURE),
        ("cannons.*.hours", POSITIVE),
        ("cannons.*.speed", Rising),
        ("cannons.*.speed.*", Between(1.0, 20.0)),
    ],
    references: &[
        ("gardens.seeds.*.sprites.*", SPRITE),
        ("gardens.seeds.*.fruit.*.0", SOME_ITEM),
        ("gardens.fairies.*", SOME_ITEM),
    ],
    ..Section::EMPTY
};
