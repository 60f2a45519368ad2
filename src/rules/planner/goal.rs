//! What a route is for, and where it starts.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::aim::Aim;
use super::foreign::upgrade_named;
use super::run::Terms;
use super::{MAX_LUMPS, Route, Run, bounded};
use crate::rules::bakery::{
    Bakery, BuildingId, Economy, MAX_COOKIES, MAX_MOVES, MAX_OWNED, Production, State, UpgradeId,
};
use crate::rules::numbers::{counted, grouped};

const MIN_RATE_FACTOR: f64 = 0.001;

/// Conditions that must all hold together, the way the player plays, and the bakery to start from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Goal {
    /// Cookies baked in all. Alone, no purchase may pass it; beside another condition it is only a floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) target: Option<f64>,
    /// Cookies a second, clicks included.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rate: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) passive_rate: Option<f64>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty", deserialize_with = "bounded::by_building")]
    pub(crate) buildings: IndexMap<String, u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) all_buildings: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) each_building: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) upgrades_owned: Option<u32>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty", deserialize_with = "bounded::by_building")]
    pub(crate) levels: IndexMap<String, u32>,
    pub(crate) clicks_per_second: f64,
    /// Seconds before each purchase in which the player does not click.
    pub(crate) purchase_delay: f64,
    /// Whether upgrades may be bought.
    pub(crate) upgrades: bool,
    /// One more global factor, standing for what a Cookie Clicker save has and our tables lack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rate_factor: Option<f64>,
    #[serde(default, deserialize_with = "bounded::by_building")]
    pub(crate) starting_buildings: IndexMap<String, u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Start>,
}

/// The rest of a bakery that is already under way.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Start {
    pub(crate) time_elapsed: f64,
    pub(crate) total_cookies: f64,
    pub(crate) bank: f64,
    #[serde(deserialize_with = "bounded::upgrade_names")]
    pub(crate) upgrades: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) sugar_lumps: Option<StartLumps>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StartLumps {
    pub(crate) unlock_time: f64,
    #[serde(default)]
    pub(crate) spent: u64,
    #[serde(default, deserialize_with = "bounded::by_building")]
    pub(crate) building_levels: IndexMap<String, u32>,
}

/// What is wrong with a goal.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum GoalError {
    #[error("The {what} must be a number from 0 to {MAX_COOKIES:e}, but is {value:?}.")]
    OutOfRange { what: &'static str, value: f64 },
    #[error("The rate factor must be a number from {MIN_RATE_FACTOR} to {MAX_COOKIES:e}, but is {0:?}.")]
    Factor(f64),
    #[error("{0}")]
    UnknownName(String),
    #[error("A bakery cannot start with more than {MAX_OWNED} × {0}.")]
    TooMany(String),
    #[error("The start has baked enough for sugar lumps, but does not say when they were unlocked.")]
    MissingLumps,
    #[error("The goal asks for nothing: it needs a target or another condition.")]
    Empty,
    #[error("That goal is impossible: a bakery has room for {} of each building.", grouped(MAX_OWNED.into()))]
    NoRoom,
    #[error("That goal is impossible: it takes more than {} purchases.", grouped(MAX_MOVES as u64))]
    TooManyPurchases,
    #[error("That goal is impossible: the bakery has only {}.", counted(*.0, "upgrade"))]
    TooFewUpgrades(u64),
    #[error("That goal is impossible: it asks for more upgrades, and forbids buying any.")]
    UpgradesForbidden,
    #[error("That goal is impossible: its levels cost more than {} sugar lumps.", grouped(MAX_LUMPS))]
    TooManyLumps,
}

/// No condition yet. From an empty bakery, with upgrades, without clicking and without delay.
impl Default for Goal {
    fn default() -> Self {
        Self {
            target: None,
            rate: None,
            passive_rate: None,
            buildings: IndexMap::new(),
            all_buildings: None,
            each_building: None,
            upgrades_owned: None,
            levels: IndexMap::new(),
            clicks_per_second: 0.0,
            purchase_delay: 0.0,
            upgrades: true,
            rate_factor: None,
            starting_buildings: IndexMap::new(),
            start: None,
        }
    }
}

impl Goal {
    pub(crate) fn new(target: f64) -> Self {
        Self { target: Some(target), ..Self::default() }
    }

    /// Like [`Goal::new`], from `bakery` as it stands. The route's times continue that bakery's clock.
    pub(crate) fn from_bakery(economy: &Economy, bakery: &Bakery, target: f64) -> Self {
        Self::new(target).starting_at(&bakery.state(economy))
    }

    /// The category that content gives this name, in any case.
    pub(crate) fn category(economy: &Economy, name: &str) -> Option<Self> {
        let (_, category) = economy.categories.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        let start = Start { time_elapsed: category.clock, total_cookies: category.baked, ..Start::default() };
        Some(Self {
            clicks_per_second: category.clicks,
            purchase_delay: category.delay,
            upgrades: category.upgrades,
            starting_buildings: category.buildings.clone(),
            start: Some(start).filter(|start| *start != Start::default()),
            ..Self::new(category.target)
        })
    }

    /// The same goal, from `state`.
    pub(crate) fn starting_at(&self, state: &State) -> Self {
        let mut state = state.clone();
        // A mod may have brought the unlock within reach since the bakery last ran.
        state.bake_until(state.clock, 0.0);
        let (production, economy) = (&state.production, state.production.economy());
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
                building_levels: economy.by_name(|id| production.level(id)),
            }),
        };
        Self { starting_buildings: economy.by_name(|id| production.count(id)), start: Some(start), ..self.clone() }
    }

    /// The same goal, with the start and the rate factor of `other`.
    pub(crate) fn starting_like(&self, other: &Self) -> Self {
        let Self { rate_factor, starting_buildings, start, .. } = other.clone();
        Self { rate_factor, starting_buildings, start, ..self.clone() }
    }

    /// The same goal as the next leg of a chain, which carries on from everything that `route` ends with.
    pub(crate) fn after(&self, route: &Route) -> Self {
        self.starting_like(&route.ending)
    }

    /// The bakery at the start.
    pub(crate) fn state<'e>(&self, economy: &'e Economy) -> Result<State<'e>, GoalError> {
        let fresh = Start::default();
        let start = self.start.as_ref().unwrap_or(&fresh);
        let lumps = start.sugar_lumps.as_ref();
        let counts = by_building(economy, &self.starting_buildings)?;
        if let Some((name, _)) = self.starting_buildings.iter().find(|&(_, &count)| count > MAX_OWNED) {
            return Err(GoalError::TooMany(name.clone()));
        }
        let levels = by_building(economy, lumps.into_iter().flat_map(|lumps| &lumps.building_levels))?;
        let upgrades: Result<Vec<_>, _> = start.upgrades.iter().map(|name| upgrade_called(economy, name)).collect();
        let mut production = Production::with(economy, |id| (counts[id.index()], levels[id.index()]), upgrades?);
        match self.rate_factor {
            Some(factor @ MIN_RATE_FACTOR..=MAX_COOKIES) => production.scale(factor),
            Some(factor) => return Err(GoalError::Factor(factor)),
            None => {}
        }
        let state = State {
            production,
            clock: in_range("starting time", start.time_elapsed)?,
            baked: in_range("starting total", start.total_cookies)?,
            bank: in_range("starting bank", start.bank)?,
            unlock_time: lumps.map(|lumps| in_range("unlock time", lumps.unlock_time)).transpose()?,
            lumps_spent: lumps.map_or(0, |lumps| lumps.spent),
        };
        if lumps.is_none() && state.baked >= economy.lumps.unlock_at {
            return Err(GoalError::MissingLumps);
        }
        Ok(state)
    }

    /// Whether every condition holds in `state`.
    #[cfg(test)]
    pub(crate) fn is_met(&self, state: &State) -> bool {
        self.run_from(state.clone()).is_ok_and(|run| run.is_done())
    }

    /// Finds what is plainly wrong or impossible, without planning.
    pub(crate) fn check(&self, economy: &Economy) -> Result<(), GoalError> {
        self.begin(economy)?.for_planning().map(drop)
    }

    /// Checks the goal, and sets up a run at its start.
    pub(super) fn begin<'e>(&self, economy: &'e Economy) -> Result<Run<'e>, GoalError> {
        self.run_from(self.state(economy)?)
    }

    fn run_from<'e>(&self, state: State<'e>) -> Result<Run<'e>, GoalError> {
        let terms = Terms {
            target: in_range("target", self.target.unwrap_or(0.0))?,
            clicks: in_range("click rate", self.clicks_per_second)?,
            delay: in_range("purchase delay", self.purchase_delay)?,
            upgrades: self.upgrades,
        };
        let aim = Aim::of(state.production.economy(), self)?;
        Ok(Run::new(state, terms).aiming_at(aim))
    }
}

pub(super) fn in_range(what: &'static str, value: f64) -> Result<f64, GoalError> {
    if (0.0..=MAX_COOKIES).contains(&value) { Ok(value) } else { Err(GoalError::OutOfRange { what, value }) }
}

pub(super) fn building_called(economy: &Economy, name: &str) -> Result<BuildingId, GoalError> {
    economy.building(name).map_err(|refusal| {
        GoalError::UnknownName(match economy.closest_building(name) {
            Some(meant) => format!("{refusal} Did you mean \"{meant}\"?"),
            None => refusal.to_string(),
        })
    })
}

/// Cookie Clicker's name will do.
pub(super) fn upgrade_called(economy: &Economy, name: &str) -> Result<UpgradeId, GoalError> {
    let found = upgrade_named(economy, name).map_or_else(|| economy.upgrade(name), Ok);
    found.map_err(|refusal| GoalError::UnknownName(refusal.to_string()))
}

/// Turns numbers by name into a number for every building.
fn by_building<'a>(
    economy: &Economy,
    named: impl IntoIterator<Item = (&'a String, &'a u32)>,
) -> Result<Vec<u32>, GoalError> {
    let mut numbers = vec![0; economy.buildings().len()];
    for (name, &number) in named {
        numbers[building_called(economy, name)?.index()] = number;
    }
    Ok(numbers)
}
