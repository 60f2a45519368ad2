//! The shape of a route file, for both reading and writing.

use std::fmt;
use std::sync::Arc;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::bakery::{MAX_BUILDINGS, MAX_MOVES};
use crate::rules::planner::route::Levels;
use crate::rules::planner::{Goal, MAX_LUMPS, Step, StepKind};

const MAX_STEPS: usize = MAX_MOVES + MAX_LUMPS as usize;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with a goal, a completionTime and steps")]
pub(super) struct RouteFile {
    pub(super) goal: Goal,
    pub(super) completion_time: f64,
    #[serde(deserialize_with = "read_steps")]
    pub(super) steps: Vec<StepRecord>,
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
    #[serde(default, serialize_with = "write_levels", deserialize_with = "read_levels")]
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
            let mut steps: Vec<StepRecord> = Vec::new();
            let in_step = |order: usize, error| A::Error::custom(format_args!("step {order}: {error}"));
            while let Some(mut step) = list.next_element::<StepRecord>().map_err(|e| in_step(steps.len() + 1, e))? {
                if steps.len() == MAX_STEPS {
                    return Err(A::Error::custom(format_args!("it has more than {MAX_STEPS} steps")));
                }
                // Levels are most of a long file and seldom change, so equal lists are kept once.
                if let Some(lumps) = &mut step.sugar_lumps
                    && let Some(earlier) = steps.last().and_then(|earlier| earlier.sugar_lumps.as_ref())
                    && earlier.building_levels == lumps.building_levels
                {
                    lumps.building_levels = earlier.building_levels.clone();
                }
                steps.push(step);
            }
            Ok(steps)
        }
    }

    deserializer.deserialize_seq(Steps)
}

fn write_levels<S: Serializer>(levels: &Levels, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(levels.iter().map(|(name, level)| (name, level)))
}

fn read_levels<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Levels, D::Error> {
    struct ByName;

    impl<'de> Visitor<'de> for ByName {
        type Value = Levels;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a level for each building")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Levels, A::Error> {
            let mut levels = Vec::new();
            while let Some(entry) = map.next_entry()? {
                if levels.len() == MAX_BUILDINGS {
                    return Err(A::Error::custom(format_args!("it has levels for over {MAX_BUILDINGS} buildings")));
                }
                levels.push(entry);
            }
            Ok(levels.into())
        }
    }

    deserializer.deserialize_map(ByName)
}
