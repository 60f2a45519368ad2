//! What a route is for, and where it starts.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::run::Terms;
use super::{Run, bounded};
use crate::rules::bakery::{Bakery, BuildingId, Economy, MAX_COOKIES, MAX_OWNED, Production, State};

/// A total to bake, and the way the player plays.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Goal {
    pub(crate) target: f64,
    pub(crate) clicks_per_second: f64,
    /// Seconds before each purchase in which the player does not click.
    pub(crate) purchase_delay: f64,
    /// Whether upgrades may be bought.
    pub(crate) upgrades: bool,
    #[serde(default, deserialize_with = "bounded::by_building")]
    pub(crate) starting_buildings: IndexMap<String, u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Start>,
}

/// The rest of a bakery that is already under way.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Start {
    time_elapsed: f64,
    total_cookies: f64,
    bank: f64,
    #[serde(deserialize_with = "bounded::upgrade_names")]
    upgrades: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sugar_lumps: Option<StartLumps>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StartLumps {
    unlock_time: f64,
    #[serde(default)]
    spent: u64,
    #[serde(default, deserialize_with = "bounded::by_building")]
    building_levels: IndexMap<String, u32>,
}

/// What is wrong with a goal.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum GoalError {
    #[error("The {what} must be a number from 0 to {MAX_COOKIES:e}, but is {value:?}.")]
    OutOfRange { what: &'static str, value: f64 },
    #[error("{0}")]
    UnknownName(String),
    #[error("A bakery cannot start with more than {MAX_OWNED} × {0}.")]
    TooMany(String),
    #[error("The start has baked enough for sugar lumps, but does not say when they were unlocked.")]
    MissingLumps,
}

impl Goal {
    /// From an empty bakery, with upgrades, without clicking and without delay.
    pub(crate) fn new(target: f64) -> Self {
        Self {
            target,
            clicks_per_second: 0.0,
            purchase_delay: 0.0,
            upgrades: true,
            starting_buildings: IndexMap::new(),
            start: None,
        }
    }

    /// Like [`Goal::new`], from `bakery` as it stands. The route's times continue that bakery's clock.
    pub(crate) fn from_bakery(economy: &Economy, bakery: &Bakery, target: f64) -> Self {
        let mut state = bakery.state(economy);
        // A mod may have brought the unlock within reach since the bakery last ran.
        state.bake_until(state.clock, 0.0);
        let production = &state.production;
        let table = |of: &dyn Fn(BuildingId) -> u32| {
            economy.buildings().filter(|&id| of(id) > 0).map(|id| (economy[id].name.to_string(), of(id))).collect()
        };
        let start = Start {
            time_elapsed: state.clock,
            total_cookies: state.baked,
            bank: state.bank,
            upgrades: (economy.upgrades().filter(|&id| production.owns(id)))
                .map(|id| economy[id].name.to_string())
                .collect(),
            sugar_lumps: state.unlock_time.map(|unlock_time| StartLumps {
                unlock_time,
                spent: state.lumps_spent,
                building_levels: table(&|id| production.level(id)),
            }),
        };
        Self { starting_buildings: table(&|id| production.count(id)), start: Some(start), ..Self::new(target) }
    }

    /// Checks the goal, and sets up a run at its start.
    pub(super) fn begin<'e>(&self, economy: &'e Economy) -> Result<Run<'e>, GoalError> {
        let terms = Terms {
            target: in_range("target", self.target)?,
            clicks: in_range("click rate", self.clicks_per_second)?,
            delay: in_range("purchase delay", self.purchase_delay)?,
            upgrades: self.upgrades,
        };
        let fresh = Start::default();
        let start = self.start.as_ref().unwrap_or(&fresh);
        let lumps = start.sugar_lumps.as_ref();
        let counts = by_building(economy, &self.starting_buildings)?;
        if let Some((name, _)) = self.starting_buildings.iter().find(|&(_, &count)| count > MAX_OWNED) {
            return Err(GoalError::TooMany(name.clone()));
        }
        let levels = by_building(economy, lumps.into_iter().flat_map(|lumps| &lumps.building_levels))?;
        let upgrades: Result<Vec<_>, _> = start.upgrades.iter().map(|name| economy.upgrade(name)).collect();
        let upgrades = upgrades.map_err(|refusal| GoalError::UnknownName(refusal.to_string()))?;
        let state = State {
            production: Production::with(economy, |id| (counts[id.index()], levels[id.index()]), upgrades),
            clock: in_range("starting time", start.time_elapsed)?,
            baked: in_range("starting total", start.total_cookies)?,
            bank: in_range("starting bank", start.bank)?,
            unlock_time: lumps.map(|lumps| in_range("unlock time", lumps.unlock_time)).transpose()?,
            lumps_spent: lumps.map_or(0, |lumps| lumps.spent),
        };
        if lumps.is_none() && state.baked >= economy.lumps.unlock_at {
            return Err(GoalError::MissingLumps);
        }
        Ok(Run::new(state, terms))
    }
}

fn in_range(what: &'static str, value: f64) -> Result<f64, GoalError> {
    if (0.0..=MAX_COOKIES).contains(&value) { Ok(value) } else { Err(GoalError::OutOfRange { what, value }) }
}

/// Turns numbers by name into a number for every building.
fn by_building<'a>(
    economy: &Economy,
    named: impl IntoIterator<Item = (&'a String, &'a u32)>,
) -> Result<Vec<u32>, GoalError> {
    let mut numbers = vec![0; economy.buildings().len()];
    for (name, &number) in named {
        let id = economy.building(name).map_err(|refusal| {
            GoalError::UnknownName(match economy.closest_building(name) {
                Some(meant) => format!("{refusal} Did you mean \"{meant}\"?"),
                None => refusal.to_string(),
            })
        })?;
        numbers[id.index()] = number;
    }
    Ok(numbers)
}
