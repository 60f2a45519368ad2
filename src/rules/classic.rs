//! What only Slime Online 2's own client plays: its quests, its timed races and its hazards.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::ids::{GoodsId, RoomId};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Classic {
    /// By quest, and then by step.
    pub quests: BTreeMap<u8, BTreeMap<u8, QuestTrade>>,
    pub races: BTreeMap<u8, TimeTrial>,
    pub hazards: BTreeMap<RoomId, Hazards>,
    /// In wire pixels: the stretch over which hazards appear, and the heights of fireballs and of rocks.
    pub hazard_x: (f64, f64),
    pub hazard_y: (u16, u16),
    /// What falling into a pit costs.
    pub pit_points: u32,
}

/// One item for another.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuestTrade {
    pub takes: GoodsId,
    pub gives: GoodsId,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TimeTrial {
    /// The room of each, in order.
    pub checkpoints: Vec<RoomId>,
    /// The time to beat, and the outfit for first beating it.
    pub seconds: f64,
    pub outfit: GoodsId,
}

/// Seconds between them.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Hazards {
    pub fireballs: Option<(f64, f64)>,
    pub rocks: Option<(f64, f64)>,
    pub volleys: Option<f64>,
}

/// The client runs each story, and the server only keeps its place.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuestLog {
    /// The active quest and its step, or zeros.
    pub active: (u8, u8),
    pub cleared: BTreeSet<u8>,
    /// Each quest and step whose reward has been paid.
    pub paid: BTreeSet<(u8, u8)>,
}

impl QuestLog {
    pub fn begin(&mut self, quest: u8) {
        if quest != 0 && !self.cleared.contains(&quest) {
            self.active = (quest, 1);
        }
    }

    pub fn advance(&mut self) {
        if self.active.0 != 0 {
            self.active.1 = self.active.1.saturating_add(1);
        }
    }

    pub fn clear(&mut self, quest: u8) {
        if quest != 0 && self.active.0 == quest {
            self.cleared.insert(std::mem::take(&mut self.active).0);
        }
    }
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("classic.hazards", Count(0, MANY)),
        ("classic.races.*.checkpoints", Count(0, 255)),
        ("classic.hazard_x", Rising),
        ("classic.hazards.*.fireballs|rocks", Rising),
        ("classic.hazards.**", Between(0.5, 500.0)),
        ("classic.**", FIGURE),
    ],
    ..Section::EMPTY
};
