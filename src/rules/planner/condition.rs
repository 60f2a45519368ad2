//! A goal's conditions one by one, for showing them.

use std::fmt;

use super::Goal;
use crate::rules::numbers::{counted, grouped, spoken};

/// Something that must be at least so much. It displays as a phrase: "1 million cookies", "50 × Farm".
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Condition {
    Total(f64),
    Rate(f64),
    PassiveRate(f64),
    Building(String, u32),
    AllBuildings(u32),
    EachBuilding(u32),
    Upgrades(u32),
    Level(String, u32),
}

impl Goal {
    pub(crate) fn conditions(&self) -> Vec<Condition> {
        (self.target.map(Condition::Total).into_iter())
            .chain(self.rate.map(Condition::Rate))
            .chain(self.passive_rate.map(Condition::PassiveRate))
            .chain(self.buildings.iter().map(|(name, &count)| Condition::Building(name.clone(), count)))
            .chain(self.all_buildings.map(Condition::AllBuildings))
            .chain(self.each_building.map(Condition::EachBuilding))
            .chain(self.upgrades_owned.map(Condition::Upgrades))
            .chain(self.levels.iter().map(|(name, &level)| Condition::Level(name.clone(), level)))
            .collect()
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(total) => write!(f, "{} cookies", spoken(*total)),
            Self::Rate(rate) => write!(f, "{} cookies a second", spoken(*rate)),
            Self::PassiveRate(rate) => write!(f, "{} cookies a second from buildings", spoken(*rate)),
            Self::Building(name, count) => write!(f, "{} × {name}", grouped((*count).into())),
            Self::AllBuildings(count) => f.write_str(&counted((*count).into(), "building")),
            Self::EachBuilding(count) => write!(f, "{} of each building", grouped((*count).into())),
            Self::Upgrades(count) => f.write_str(&counted((*count).into(), "upgrade")),
            Self::Level(name, level) => write!(f, "{name} at level {level}"),
        }
    }
}
