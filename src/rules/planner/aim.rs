//! What a goal asks for besides a total, with its names looked up.

use super::goal::{building_called, in_range};
use super::{Condition, Goal, GoalError, MAX_LUMPS, Run};
use crate::rules::bakery::{BuildingId, Economy, MAX_MOVES, MAX_OWNED};

/// A rate is a running sum, and ten Cursors must count as one cookie a second however that rounds.
const RATE_ROUNDING: f64 = 1e-12;

/// The least that a bakery must have of each thing. Zero asks for nothing.
#[derive(Debug, Clone, Default)]
pub(super) struct Aim {
    pub(super) rate: f64,
    pub(super) passive_rate: f64,
    /// Each building at most once. One that needs a level is among them, since a level needs a building.
    pub(super) counts: Vec<(BuildingId, u32)>,
    pub(super) all_buildings: u32,
    pub(super) upgrades: u32,
    pub(super) levels: Vec<(BuildingId, u32)>,
    /// Whether sugar lumps must be unlocked.
    pub(super) lumps: bool,
}

impl Aim {
    /// Nothing if `goal` is a total alone.
    pub(super) fn of(economy: &Economy, goal: &Goal) -> Result<Option<Self>, GoalError> {
        let conditions = goal.conditions();
        match conditions[..] {
            [] => return Err(GoalError::Empty),
            [Condition::Total(_)] => return Ok(None),
            _ => {}
        }
        let mut aim = Self::default();
        for condition in conditions {
            match condition {
                Condition::Total(_) => {}
                Condition::Rate(rate) => aim.rate = in_range("rate", rate)? * (1.0 - RATE_ROUNDING),
                Condition::PassiveRate(rate) => {
                    aim.passive_rate = in_range("passive rate", rate)? * (1.0 - RATE_ROUNDING);
                }
                Condition::Building(name, count) => aim.want(building_called(economy, &name)?, count),
                Condition::AllBuildings(count) => aim.all_buildings = count,
                Condition::EachBuilding(count) => economy.buildings().for_each(|id| aim.want(id, count)),
                Condition::Upgrades(count) => aim.upgrades = count,
                Condition::Level(name, level) => aim.levels.push((building_called(economy, &name)?, level)),
            }
        }
        Ok(Some(aim))
    }

    fn want(&mut self, building: BuildingId, count: u32) {
        match self.counts.iter_mut().find(|(known, _)| *known == building) {
            Some((_, wanted)) => *wanted = count.max(*wanted),
            None => self.counts.push((building, count)),
        }
    }

    /// Adds what the missing levels depend on, and refuses what no route from `start` could do.
    pub(super) fn for_planning(&self, start: &Run) -> Result<Self, GoalError> {
        let (mut aim, production) = (self.clone(), &start.state().production);
        aim.levels.retain(|&(id, level)| production.level(id) < level);
        aim.lumps = !aim.levels.is_empty();
        aim.levels.clone().into_iter().for_each(|(id, _)| aim.want(id, 1));

        let missing = aim.counts.iter().map(|&(id, count)| count.saturating_sub(production.count(id)) as usize);
        let buildings = || missing.clone().sum::<usize>();
        let upgrades = aim.upgrades.saturating_sub(production.upgrades_owned()) as usize;
        let in_table = start.economy().upgrades().len();
        if aim.counts.iter().any(|&(_, count)| count > MAX_OWNED) {
            Err(GoalError::NoRoom)
        } else if aim.upgrades as usize > in_table {
            Err(GoalError::TooFewUpgrades(in_table as u64))
        } else if upgrades > 0 && !start.terms.upgrades {
            Err(GoalError::UpgradesForbidden)
        } else if buildings().max(aim.all_buildings.saturating_sub(production.buildings_owned()) as usize)
            >= MAX_MOVES - upgrades
        {
            Err(GoalError::TooManyPurchases)
        } else if aim.lumps_owed(start) > MAX_LUMPS {
            Err(GoalError::TooManyLumps)
        } else {
            Ok(aim)
        }
    }

    #[inline]
    pub(super) fn holds(&self, run: &Run) -> bool {
        self.is_stocked(run) && self.levels.iter().all(|&(id, level)| run.state().production.level(id) >= level)
    }

    /// Whether nothing is left to buy.
    #[inline]
    pub(super) fn is_stocked(&self, run: &Run) -> bool {
        let production = &run.state().production;
        run.rate() >= self.rate
            && run.passive_rate() >= self.passive_rate
            && production.buildings_owned() >= self.all_buildings
            && production.upgrades_owned() >= self.upgrades
            && self.counts.iter().all(|&(id, count)| production.count(id) >= count)
            && (!self.lumps || run.state().unlock_time.is_some())
    }

    /// The level-ups still to be made, in an order that will do.
    pub(super) fn missing_levels(&self, run: &Run) -> impl Iterator<Item = BuildingId> {
        self.levels.iter().flat_map(|&(id, level)| (run.state().production.level(id)..level).map(move |_| id))
    }

    /// What those level-ups cost.
    pub(super) fn lumps_owed(&self, run: &Run) -> u64 {
        let up_to = |level: u32| u64::from(level) * (u64::from(level) + 1) / 2;
        let costs = self.levels.iter().map(|&(id, level)| (up_to(level), up_to(run.state().production.level(id))));
        costs.fold(0, |owed: u64, (all, paid)| owed.saturating_add(all.saturating_sub(paid)))
    }

    /// How far `run` has come with the condition that lags most, from 0 to 1.
    pub(super) fn progress(&self, run: &Run) -> f64 {
        let production = &run.state().production;
        let rates = [(run.rate(), self.rate), (run.passive_rate(), self.passive_rate)];
        let owned = [(production.buildings_owned(), self.all_buildings), (production.upgrades_owned(), self.upgrades)];
        let counts = (owned.into_iter())
            .chain(self.counts.iter().map(|&(id, count)| (production.count(id), count)))
            .map(|(has, wants)| (f64::from(has), f64::from(wants)));
        // Each power of ten takes about as many moves as the one before.
        let pairs = rates.map(|(has, wants)| (has.ln_1p(), wants.ln_1p())).into_iter().chain(counts);
        pairs.filter(|(has, wants)| has < wants).map(|(has, wants)| has / wants).fold(1.0, f64::min)
    }
}
