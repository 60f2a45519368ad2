//! The shape of a route file, for both reading and writing.

use std::fmt;
use std::sync::Arc;

use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::bakery::MAX_MOVES;
use crate::rules::planner::route::Levels;
use crate::rules::planner::{Goal, MAX_LEGS, MAX_LUMPS, Step, StepKind, bounded};

const MAX_STEPS: usize = MAX_MOVES + MAX_LUMPS as usize;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with a goal and steps")]
pub(super) struct RouteFile {
    pub(super) goal: Goal,
    pub(super) completion_time: Option<f64>,
    #[serde(deserialize_with = "read_steps")]
    pub(super) steps: Vec<StepRecord>,
}

/// Enough of a file to tell a chain from a route.
#[derive(Deserialize)]
pub(super) struct Outward {
    pub(super) goal: Option<IgnoredAny>,
    pub(super) legs: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ChainFile {
    pub(super) completion_time: Option<f64>,
    #[serde(deserialize_with = "read_legs")]
    pub(super) legs: Vec<RouteFile>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum StepType {
    #[default]
    BuildingPurchase,
    UpgradePurchase,
    SugarLumpHarvest,
    BuildingLevelUpgrade,
}

/// Any step. Its type decides which fields are written, and a reader may find any of them missing.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a step")]
pub(super) struct StepRecord {
    #[serde(rename = "type")]
    pub(super) kind: StepType,
    pub(super) order: Option<u64>,
    pub(super) time_elapsed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) building_name: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) building_count: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) upgrade_name: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cookies_required: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cookies_per_second: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) total_cookies: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) harvest_number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) level: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) previous_level: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) cost: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) available_sugar_lumps: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sugar_lumps: Option<LumpRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "the state of the sugar lumps")]
pub(super) struct LumpRecord {
    pub(super) unlocked: Option<bool>,
    pub(super) unlock_time: Option<f64>,
    pub(super) available: Option<u64>,
    pub(super) spent: Option<u64>,
    #[serde(default, serialize_with = "write_levels", deserialize_with = "bounded::by_building")]
    pub(super) building_levels: Levels,
}

impl StepRecord {
    pub(super) fn new(order: u64, step: &Step) -> Self {
        let sugar_lumps = step.lumps.as_ref().map(|lumps| LumpRecord {
            unlocked: Some(true),
            unlock_time: Some(lumps.unlock_time),
            available: Some(lumps.available),
            spent: Some(lumps.spent),
            building_levels: lumps.levels.clone(),
        });
        let available_sugar_lumps = step.lumps.as_ref().map(|lumps| lumps.available);
        let any = Self { order: Some(order), time_elapsed: Some(step.time), sugar_lumps, ..Self::default() };
        let purchase = |price: &f64, any: Self| Self {
            cookies_required: Some(*price),
            cookies_per_second: Some(step.rate),
            total_cookies: Some(step.baked),
            ..any
        };
        match &step.kind {
            StepKind::Building { name, count, price } => Self {
                kind: StepType::BuildingPurchase,
                building_name: Some(name.clone()),
                building_count: Some((*count).into()),
                ..purchase(price, any)
            },
            StepKind::Upgrade { name, price } => {
                Self { kind: StepType::UpgradePurchase, upgrade_name: Some(name.clone()), ..purchase(price, any) }
            }
            StepKind::Harvest { number } => {
                Self { kind: StepType::SugarLumpHarvest, harvest_number: Some(*number), available_sugar_lumps, ..any }
            }
            StepKind::LevelUp { name, level } => Self {
                kind: StepType::BuildingLevelUpgrade,
                building_name: Some(name.clone()),
                level: Some((*level).into()),
                previous_level: Some(level.saturating_sub(1).into()),
                cost: Some((*level).into()),
                available_sugar_lumps,
                ..any
            },
        }
    }
}

/// Reads the steps so that an error names the one it is in.
fn read_steps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<StepRecord>, D::Error> {
    struct Steps;

    impl<'de> Visitor<'de> for Steps {
        type Value = Vec<StepRecord>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of steps")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let (mut order, mut levels) = (0, Levels::default());
            bounded::at_most(MAX_STEPS, "steps", || {
                order += 1;
                let in_step = |error| A::Error::custom(format_args!("step {order}: {error}"));
                let mut step = list.next_element::<StepRecord>().map_err(in_step)?;
                // Levels are most of a long file and seldom change, so equal lists are kept once.
                if let Some(lumps) = step.as_mut().and_then(|step| step.sugar_lumps.as_mut()) {
                    if lumps.building_levels != levels {
                        levels = lumps.building_levels.clone();
                    }
                    lumps.building_levels = levels.clone();
                }
                Ok(step)
            })
        }
    }

    deserializer.deserialize_seq(Steps)
}

fn read_legs<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<RouteFile>, D::Error> {
    let legs = bounded::list(deserializer, MAX_LEGS, "legs")?;
    if legs.is_empty() { Err(D::Error::custom("it lists no legs")) } else { Ok(legs) }
}

fn write_levels<S: Serializer>(levels: &Levels, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(levels.iter().map(|(name, level)| (name, level)))
}
