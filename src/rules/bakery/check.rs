//! Finds everything that is wrong with an [`EconomyDef`].

use std::ops::RangeInclusive;

use super::definition::{Category, EconomyDef, Effect, UpgradeDef};
use super::{MAX_BUILDINGS, MAX_COOKIES, MAX_OWNED, MAX_UPGRADES};

const MAX_EFFECTS: usize = 256;
const MAX_GOALS: usize = 300;
const MAX_NAME_BYTES: usize = 120;

/// A price or total. Nothing is free, or a route could buy it for ever.
const AMOUNT: RangeInclusive<f64> = 1.0..=MAX_COOKIES;
const BONUS: RangeInclusive<f64> = 0.0..=f64::MAX;
const FACTOR: RangeInclusive<f64> = 0.001..=f64::MAX;

/// One mistake in the bakery's content.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Flaw {
    /// Fields, map keys and list positions (from 0), starting inside the `bakery` section.
    pub(crate) path: Vec<String>,
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
}

pub(super) fn flaws(def: &EconomyDef) -> Vec<Flaw> {
    let mut checker = Checker { def, flaws: Vec::new() };
    checker.length(&["buildings"], def.buildings.len(), MAX_BUILDINGS);
    checker.length(&["upgrades"], def.upgrades.len(), MAX_UPGRADES);
    checker.length(&["goals"], def.goals.len(), MAX_GOALS);
    checker.length(&["categories"], def.categories.len(), MAX_GOALS);
    if checker.flaws.is_empty() {
        checker.settings();
        checker.tables();
    }
    checker.flaws
}

/// The one of `names` that was most likely meant, if any comes close.
pub(super) fn closest<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let name = name.to_lowercase();
    names
        .map(|known| (strsim::jaro_winkler(&name, &known.to_lowercase()), known))
        .filter(|(likeness, _)| *likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, known)| known)
}

struct Checker<'a> {
    def: &'a EconomyDef,
    flaws: Vec<Flaw>,
}

impl Checker<'_> {
    fn settings(&mut self) {
        let def = self.def;
        self.number(&["price_growth"], def.price_growth, 1.0..=f64::MAX);
        self.building(&["fingers", "building"], &def.fingers.building);
        self.number(&["fingers", "base"], def.fingers.base, BONUS);
        self.number(&["sugar_lumps", "unlock_at"], def.sugar_lumps.unlock_at, 1.0..=f64::MAX);
        self.number(&["sugar_lumps", "seconds_per_lump"], def.sugar_lumps.seconds_per_lump, 1.0..=1e12);
        self.number(&["sugar_lumps", "bonus_per_level"], def.sugar_lumps.bonus_per_level, BONUS);
        self.number(&["order", "seconds"], def.order.seconds, BONUS);
        self.number(&["order", "min_cookies"], def.order.min_cookies, BONUS);
        for (index, &goal) in def.goals.iter().enumerate() {
            self.number(&["goals", &index.to_string()], goal, AMOUNT);
        }
        for (name, category) in &def.categories {
            self.name("categories", name);
            self.number(&["categories", name, "target"], category.target, AMOUNT);
            let Category { clicks, delay, baked, clock, .. } = *category;
            for (field, value) in [("clicks", clicks), ("delay", delay), ("baked", baked), ("clock", clock)] {
                self.number(&["categories", name, field], value, 0.0..=MAX_COOKIES);
            }
        }
    }

    fn tables(&mut self) {
        for (name, building) in &self.def.buildings {
            self.name("buildings", name);
            self.number(&["buildings", name, "base_price"], building.base_price, AMOUNT);
            self.number(&["buildings", name, "base_rate"], building.base_rate, BONUS);
        }
        for (name, upgrade) in &self.def.upgrades {
            self.name("upgrades", name);
            self.upgrade(name, upgrade);
        }
    }

    fn upgrade(&mut self, name: &str, upgrade: &UpgradeDef) {
        self.number(&["upgrades", name, "price"], upgrade.price, AMOUNT);
        for (building, &count) in &upgrade.needs {
            let path = ["upgrades", name, "needs", building];
            self.building(&path, building);
            self.number(&path, count.into(), 0.0..=MAX_OWNED.into());
        }
        self.length(&["upgrades", name, "effects"], upgrade.effects.len(), MAX_EFFECTS);
        for (index, effect) in upgrade.effects.iter().enumerate() {
            let index = index.to_string();
            let at = |field| ["upgrades", name, "effects", &index, field];
            match effect {
                Effect::Multiply { target, by } => {
                    self.building(&at("target"), target);
                    self.number(&at("by"), *by, FACTOR);
                }
                Effect::Synergy { target, source, each } => {
                    self.building(&at("target"), target);
                    self.building(&at("source"), source);
                    self.number(&at("each"), *each, BONUS);
                }
                Effect::Global { percent } => self.number(&at("percent"), *percent, BONUS),
                Effect::ClickShare { share } => self.number(&at("share"), *share, BONUS),
                Effect::Click { by } | Effect::Fingers { by } => self.number(&at("by"), *by, FACTOR),
            }
        }
    }

    fn name(&mut self, table: &str, name: &str) {
        if name.trim().is_empty() || name.len() > MAX_NAME_BYTES {
            self.report(&[table, name], format!("a name must be 1 to {MAX_NAME_BYTES} bytes long"), None);
        }
    }

    fn building(&mut self, path: &[&str], name: &str) {
        if !self.def.buildings.contains_key(name) {
            let meant = closest(name, self.def.buildings.keys().map(String::as_str));
            let hint = meant.map(|meant| format!("did you mean `{meant}`?"));
            self.report(path, format!("there is no building called `{name}`"), hint);
        }
    }

    fn number(&mut self, path: &[&str], value: f64, allowed: RangeInclusive<f64>) {
        let rule = match value {
            _ if allowed.contains(&value) => return,
            _ if !value.is_finite() => "a finite number".to_owned(),
            _ if value < *allowed.start() => format!("at least {}", allowed.start()),
            _ => format!("at most {:?}", allowed.end()),
        };
        self.report(path, format!("this must be {rule}, but is {value:?}"), None);
    }

    fn length(&mut self, path: &[&str], length: usize, limit: usize) {
        if length > limit {
            self.report(path, format!("there are {length} of these, and the limit is {limit}"), None);
        }
    }

    fn report(&mut self, path: &[&str], message: String, hint: Option<String>) {
        self.flaws.push(Flaw { path: path.iter().map(|&part| part.to_owned()).collect(), message, hint });
    }
}
