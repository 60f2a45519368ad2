//! The `bakery` section of content, as it is written.

use std::fmt;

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

/// One thing that an upgrade does. It displays as a phrase for players.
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

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Multiply { target, by } => write!(f, "{target} output ×{}", figure(*by)),
            Self::Synergy { target, source, each } => write!(f, "{target} +{}% per {source}", figure(each * 100.0)),
            Self::Global { percent } => write!(f, "All buildings +{}%", figure(*percent)),
            Self::Click { by } => write!(f, "Clicks ×{}", figure(*by)),
            Self::ClickShare { share } => write!(f, "Clicks gain {}% of a second's output", figure(share * 100.0)),
            Self::Fingers { by } if *by == 1.0 => write!(f, "Fingers bonus: clicks gain from every building"),
            Self::Fingers { by } => write!(f, "Fingers bonus ×{}", figure(*by)),
        }
    }
}

/// Small factors need more decimals than an amount of cookies gets.
fn figure(number: f64) -> String {
    if number < 1000.0 {
        ((number * 1000.0).round() / 1000.0).to_string()
    } else {
        crate::rules::numbers::short(number)
    }
}
