//! What a player has done: its counts and achievements.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::catalog::{Catalog, Milestone, Stat};
use super::upgrader::UpgradeKey;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Journal {
    pub stats: BTreeMap<Stat, u64>,
    pub achievements: BTreeSet<String>,
    /// The upgrade that the HUD follows.
    pub pinned: Option<UpgradeKey>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Tally {
    Add(u64),
    AtLeast(u64),
}

impl Journal {
    pub fn stat(&self, stat: Stat) -> u64 {
        self.stats.get(&stat).copied().unwrap_or(0)
    }

    /// What `stat` would be after `tally`.
    pub fn after(&self, stat: Stat, tally: Tally) -> u64 {
        match tally {
            Tally::Add(amount) => self.stat(stat).saturating_add(amount),
            Tally::AtLeast(value) => self.stat(stat).max(value),
        }
    }

    pub fn meets(&self, milestone: &Milestone) -> bool {
        self.stat(milestone.stat) >= milestone.reach
    }

    /// The ids of achievements that are met but not yet awarded.
    pub fn due(&self, catalog: &Catalog) -> Vec<String> {
        let due = catalog.achievements.iter().filter(|(id, goal)| self.meets(goal) && !self.achievements.contains(*id));
        due.map(|(id, _)| id.clone()).collect()
    }

    pub fn next_goal<'a>(&self, catalog: &'a Catalog) -> Option<&'a Milestone> {
        catalog.goals.values().find(|goal| !self.meets(goal))
    }
}
