//! The bakery's tables, checked and with every name resolved.

use std::collections::HashMap;
use std::ops::{Index, Range};
use std::sync::Arc;

use indexmap::IndexMap;

use super::check::{self, Flaw};
use super::definition::{Category, EconomyDef, Effect, LumpRules, OrderRules, UpgradeDef};
use super::{BakeryRefusal, capped};

/// How many prices of each building are worked out in advance. The planner asks for millions a second.
const TABULATED_PRICES: u32 = 768;

/// A building's place in one [`Economy`]. Anything that outlives the economy uses the name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct BuildingId(u16);

/// An upgrade's place in one [`Economy`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct UpgradeId(u16);

impl BuildingId {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl UpgradeId {
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// One change to what a bakery owns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    Build(BuildingId),
    Upgrade(UpgradeId),
    Level(BuildingId),
}

/// Everything that content says about the bakery. Index it by a [`BuildingId`] or an [`UpgradeId`].
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Economy {
    pub(crate) max_clicks_per_second: u32,
    pub(crate) lumps: LumpRules,
    pub(crate) order: OrderRules,
    /// The planner's preset targets.
    pub(crate) goals: Vec<f64>,
    pub(crate) categories: IndexMap<String, Category>,
    pub(super) prizes: Vec<u32>,
    pub(super) fingers_building: BuildingId,
    pub(super) fingers_base: f64,
    price_growth: f64,
    buildings: Vec<Building>,
    upgrades: Vec<Upgrade>,
    building_ids: HashMap<Arc<str>, BuildingId>,
    upgrade_ids: HashMap<Arc<str>, UpgradeId>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Building {
    pub(crate) name: Arc<str>,
    pub(crate) icon: String,
    pub(super) base_rate: f64,
    /// The synergies that speed this building up.
    pub(super) synergies: Vec<Synergy>,
    /// The other buildings that this one can speed up.
    pub(super) helps: Vec<BuildingId>,
    base_price: f64,
    prices: Vec<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Synergy {
    pub(super) upgrade: UpgradeId,
    pub(super) source: BuildingId,
    pub(super) each: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Upgrade {
    pub(crate) name: Arc<str>,
    pub(crate) price: f64,
    pub(crate) needs: Vec<(BuildingId, u32)>,
    pub(super) boost: Boost,
}

/// An upgrade's effects, folded together.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Boost {
    /// Each building that it changes, once, with its multiplier: 1 if it only gains a synergy.
    pub(super) buildings: Vec<(BuildingId, f64)>,
    pub(super) global: f64,
    pub(super) click: f64,
    pub(super) click_share: f64,
    pub(super) fingers: Option<f64>,
}

impl Economy {
    /// Compiles the tables, or lists everything that is wrong with them.
    pub(crate) fn new(def: &EconomyDef) -> Result<Self, Vec<Flaw>> {
        let flaws = check::flaws(def);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let buildings: Vec<_> = (def.buildings.iter())
            .map(|(name, building)| Building {
                name: name.as_str().into(),
                icon: building.icon.clone(),
                base_rate: capped(building.base_rate),
                synergies: Vec::new(),
                helps: Vec::new(),
                base_price: building.base_price,
                prices: (0..TABULATED_PRICES)
                    .map(|owned| price(building.base_price, def.price_growth, owned))
                    .collect(),
            })
            .collect();
        let building_ids: HashMap<_, _> =
            buildings.iter().zip(0..).map(|(building, id)| (building.name.clone(), BuildingId(id))).collect();
        let mut economy = Self {
            max_clicks_per_second: def.max_clicks_per_second,
            lumps: def.sugar_lumps,
            order: def.order,
            goals: def.goals.clone(),
            categories: def.categories.clone(),
            prizes: def.prizes.clone(),
            fingers_building: building_ids[def.fingers.building.as_str()],
            fingers_base: def.fingers.base,
            price_growth: def.price_growth,
            buildings,
            upgrades: Vec::new(),
            building_ids,
            upgrade_ids: HashMap::new(),
        };
        for ((name, upgrade), id) in def.upgrades.iter().zip(0..) {
            economy.add_upgrade(UpgradeId(id), name.as_str().into(), upgrade);
        }
        Ok(economy)
    }

    fn add_upgrade(&mut self, id: UpgradeId, name: Arc<str>, def: &UpgradeDef) {
        let building = |name: &String| self.building_ids[name.as_str()];
        let mut boost = Boost { buildings: Vec::new(), global: 1.0, click: 1.0, click_share: 0.0, fingers: None };
        for effect in &def.effects {
            match effect {
                Effect::Multiply { target, by } => boost.multiply(building(target), *by),
                Effect::Synergy { target, source, each } => {
                    let (target, source) = (building(target), building(source));
                    boost.multiply(target, 1.0);
                    self.buildings[target.index()].synergies.push(Synergy { upgrade: id, source, each: *each });
                    let helps = &mut self.buildings[source.index()].helps;
                    if target != source && !helps.contains(&target) {
                        helps.push(target);
                    }
                }
                Effect::Global { percent } => boost.global = capped(boost.global * (1.0 + percent / 100.0)),
                Effect::Click { by } => boost.click = capped(boost.click * by),
                Effect::ClickShare { share } => boost.click_share = capped(boost.click_share + share),
                Effect::Fingers { by } => boost.fingers = Some(capped(boost.fingers.unwrap_or(1.0) * by)),
            }
        }
        let needs = def.needs.iter().map(|(name, &count)| (building(name), count)).collect();
        self.upgrade_ids.insert(name.clone(), id);
        self.upgrades.push(Upgrade { name, price: def.price, needs, boost });
    }

    /// Every building, in table order.
    pub(crate) fn buildings(&self) -> impl ExactSizeIterator<Item = BuildingId> + Clone + use<> {
        (0..self.buildings.len() as u16).map(BuildingId)
    }

    /// Every upgrade, in table order.
    pub(crate) fn upgrades(&self) -> impl ExactSizeIterator<Item = UpgradeId> + Clone + use<> {
        (0..self.upgrades.len() as u16).map(UpgradeId)
    }

    pub(crate) fn building(&self, name: &str) -> Result<BuildingId, BakeryRefusal> {
        self.building_ids.get(name).copied().ok_or_else(|| BakeryRefusal::UnknownBuilding(excerpt(name)))
    }

    pub(crate) fn upgrade(&self, name: &str) -> Result<UpgradeId, BakeryRefusal> {
        self.upgrade_ids.get(name).copied().ok_or_else(|| BakeryRefusal::UnknownUpgrade(excerpt(name)))
    }

    /// A number for each building, by its name and in table order. Those with 0 are left out.
    pub(crate) fn by_name(&self, number: impl Fn(BuildingId) -> u32) -> IndexMap<String, u32> {
        self.buildings().filter(|&id| number(id) > 0).map(|id| (self[id].name.to_string(), number(id))).collect()
    }

    /// The building that a misspelt name most likely stands for.
    pub(crate) fn closest_building(&self, name: &str) -> Option<&str> {
        check::closest(name, self.buildings.iter().map(|building| &*building.name))
    }

    /// The price of one more, for someone who has `owned`.
    pub(crate) fn building_price(&self, id: BuildingId, owned: u32) -> f64 {
        let building = &self[id];
        match building.prices.get(owned as usize) {
            Some(&price) => price,
            None => price(building.base_price, self.price_growth, owned),
        }
    }

    /// About what it costs to go from one count to another, in constant time.
    pub(crate) fn rough_price(&self, id: BuildingId, owned: Range<u32>) -> f64 {
        if owned.is_empty() {
            return 0.0;
        }
        let (first, next) = (self.building_price(id, owned.start), self.building_price(id, owned.end));
        // The sum of a geometric series, unless prices do not grow or have hit their limit.
        capped(((next - first) / (self.price_growth - 1.0)).max(first * owned.len() as f64))
    }
}

impl Index<BuildingId> for Economy {
    type Output = Building;

    fn index(&self, id: BuildingId) -> &Building {
        &self.buildings[id.index()]
    }
}

impl Index<UpgradeId> for Economy {
    type Output = Upgrade;

    fn index(&self, id: UpgradeId) -> &Upgrade {
        &self.upgrades[id.index()]
    }
}

impl Boost {
    fn multiply(&mut self, building: BuildingId, by: f64) {
        match self.buildings.iter_mut().find(|(known, _)| *known == building) {
            Some((_, factor)) => *factor = capped(*factor * by),
            None => self.buildings.push((building, by)),
        }
    }
}

fn price(base: f64, growth: f64, owned: u32) -> f64 {
    capped((base * growth.powf(owned.into())).ceil())
}

/// An unknown name came from outside and may be of any length, so a refusal repeats only its start.
fn excerpt(name: &str) -> String {
    name.chars().take(60).collect()
}
