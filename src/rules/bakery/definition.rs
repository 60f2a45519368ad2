//! The `bakery` section of content, as it is written.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// The bakery's tables, before they are checked. `assets/content/bakery.ron` explains each field.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EconomyDef {
    pub(crate) price_growth: f64,
    pub(crate) max_clicks_per_second: u32,
    pub(crate) fingers: FingersDef,
    pub(crate) sugar_lumps: LumpRules,
    pub(crate) prizes: Vec<u32>,
    pub(crate) order: OrderRules,
    pub(crate) goals: Vec<f64>,
    #[serde(default)]
    pub(crate) categories: IndexMap<String, Category>,
    pub(crate) buildings: IndexMap<String, BuildingDef>,
    pub(crate) upgrades: IndexMap<String, UpgradeDef>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FingersDef {
    pub(crate) building: String,
    pub(crate) base: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LumpRules {
    pub(crate) unlock_at: f64,
    pub(crate) seconds_per_lump: f64,
    pub(crate) bonus_per_level: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OrderRules {
    pub(crate) seconds: f64,
    pub(crate) min_cookies: f64,
    pub(crate) points: u32,
}

/// A named goal for the planner. Its buildings are looked up only when it is used, so that a mod may remove them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Category {
    pub(crate) target: f64,
    pub(crate) clicks: f64,
    pub(crate) delay: f64,
    pub(crate) upgrades: bool,
    #[serde(default)]
    pub(crate) buildings: IndexMap<String, u32>,
    #[serde(default)]
    pub(crate) baked: f64,
    #[serde(default)]
    pub(crate) clock: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BuildingDef {
    pub(crate) base_price: f64,
    pub(crate) base_rate: f64,
    pub(crate) icon: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UpgradeDef {
    pub(crate) price: f64,
    #[serde(default)]
    pub(crate) needs: IndexMap<String, u32>,
    pub(crate) effects: Vec<Effect>,
}

/// One thing that an upgrade does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Effect {
    Multiply { target: String, by: f64 },
    Synergy { target: String, source: String, each: f64 },
    Global { percent: f64 },
    Click { by: f64 },
    ClickShare { share: f64 },
    Fingers { by: f64 },
}
