//! The shape of CookieRouter's four types of file. They nest one kind of record in different ways.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};

use crate::rules::bakery::{MAX_MOVES, MAX_UPGRADES};
use crate::rules::planner::{MAX_LEGS, bounded};

/// There is at most one harvest after each move.
const MAX_STEPS: usize = 2 * MAX_MOVES;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with a routeType and routeData")]
pub(super) struct File {
    pub(super) route_type: RouteType,
    pub(super) route_data: Record,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum RouteType {
    CalculatedRoute,
    AchievementRoute,
    SavedRoute,
    RouteChain,
}

/// A route, a chain, a leg of one, or its settings. Each has only some of the fields.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a route")]
pub(super) struct Record {
    pub(super) name: Option<String>,
    pub(super) category_id: Option<String>,
    pub(super) category_name: Option<String>,
    pub(super) version_id: Option<String>,
    #[serde(rename = "buildings")]
    pub(super) steps: Option<List<Step, MAX_STEPS>>,
    pub(super) starting_buildings: Option<Counts>,
    pub(super) starting_upgrades: Option<List<String, MAX_UPGRADES>>,
    pub(super) completion_time: Option<f64>,
    pub(super) used_imported_data: Option<bool>,
    /// The steps of a saved route.
    pub(super) route_data: Option<Box<Record>>,
    pub(super) routes: Option<List<Record, MAX_LEGS>>,
    /// The settings of a leg, and its steps.
    pub(super) route_config: Option<Box<Record>>,
    pub(super) calculated_route: Option<Box<Record>>,
}

#[derive(Deserialize)]
pub(super) struct Counts(#[serde(deserialize_with = "bounded::by_building")] pub(super) IndexMap<String, u32>);

pub(super) struct List<T, const LIMIT: usize>(pub(super) Vec<T>);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a step")]
pub(super) struct Step {
    /// A purchase has none.
    #[serde(rename = "type")]
    pub(super) kind: Option<StepType>,
    /// An upgrade's name too.
    pub(super) building_name: Option<String>,
    pub(super) building_count: Option<f64>,
    pub(super) cookies_required: Option<f64>,
    pub(super) cps_increase: Option<f64>,
    pub(super) time_since_last_step: Option<f64>,
    /// The first step has these three. The total is from before it, and the others from after.
    pub(super) initial_cookies_per_second: Option<f64>,
    pub(super) initial_time_elapsed: Option<f64>,
    pub(super) initial_total_cookies: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum StepType {
    SugarLumpHarvest,
    BuildingLevelUpgrade,
}

impl Record {
    /// The first that `pick` finds in this record or those that it holds.
    pub(super) fn find<'a, T>(&'a self, pick: fn(&'a Self) -> &'a Option<T>) -> Option<&'a T> {
        let inner = [&self.route_config, &self.route_data, &self.calculated_route].into_iter().flatten();
        [self].into_iter().chain(inner.map(Box::as_ref)).find_map(|record| pick(record).as_ref())
    }
}

impl Step {
    pub(super) fn price(&self) -> f64 {
        self.cookies_required.unwrap_or(0.0)
    }

    pub(super) fn gain(&self) -> f64 {
        self.cps_increase.unwrap_or(0.0)
    }

    pub(super) fn seconds(&self) -> f64 {
        self.time_since_last_step.unwrap_or(0.0)
    }
}

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for List<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        bounded::list(deserializer, LIMIT, "entries").map(Self)
    }
}
