//! Compares what a route file says with what playing its moves gave.

use std::fmt::Debug;

use super::RouteError;
use super::format::{LumpRecord, StepRecord, StepType};
use crate::rules::planner::{Step, StepKind};

/// Times and amounts agree if they are this close, relative to their size.
const TOLERANCE: f64 = 1e-9;

/// The file may leave out any harvest and any field, but what it has must be true.
pub(super) fn check_steps(claimed: &[StepRecord], actual: &[Step]) -> Result<(), RouteError> {
    let mut actual = actual.iter();
    for (order, claim) in (1..).zip(claimed) {
        let is_left_out = |step: &Step| match step.kind {
            StepKind::Harvest { number } => {
                claim.kind != StepType::SugarLumpHarvest || claim.harvest_number.is_some_and(|wanted| wanted != number)
            }
            _ => false,
        };
        let truth = actual.find(|step| !is_left_out(step)).map(|step| StepRecord::new(order as u64, step));
        let checked = match truth.filter(|truth| truth.kind == claim.kind) {
            Some(truth) => check_step(claim, &truth),
            None => Err("No such sugar lump ripens at this point.".to_owned()),
        };
        checked.map_err(|problem| RouteError::Stale { order, problem })?;
    }
    Ok(())
}

fn check_step(claim: &StepRecord, truth: &StepRecord) -> Result<(), String> {
    exact("order", claim.order, truth.order)?;
    exact("buildingCount", claim.building_count, truth.building_count)?;
    exact("harvestNumber", claim.harvest_number, truth.harvest_number)?;
    exact("level", claim.level, truth.level)?;
    exact("previousLevel", claim.previous_level, truth.previous_level)?;
    exact("cost", claim.cost, truth.cost)?;
    exact("availableSugarLumps", claim.available_sugar_lumps, truth.available_sugar_lumps)?;
    number("cookiesRequired", claim.cookies_required, truth.cookies_required)?;
    number("timeElapsed", claim.time_elapsed, truth.time_elapsed)?;
    number("cookiesPerSecond", claim.cookies_per_second, truth.cookies_per_second)?;
    number("totalCookies", claim.total_cookies, truth.total_cookies)?;
    match (&claim.sugar_lumps, &truth.sugar_lumps) {
        (None, _) => Ok(()),
        (Some(_), None) => Err("It has sugarLumps, but they are still locked.".to_owned()),
        (Some(claim), Some(truth)) => check_lumps(claim, truth),
    }
}

fn check_lumps(claim: &LumpRecord, truth: &LumpRecord) -> Result<(), String> {
    exact("sugarLumps.unlocked", claim.unlocked, truth.unlocked)?;
    number("sugarLumps.unlockTime", claim.unlock_time, truth.unlock_time)?;
    exact("sugarLumps.available", claim.available, truth.available)?;
    exact("sugarLumps.spent", claim.spent, truth.spent)?;
    if claim.building_levels == truth.building_levels {
        return Ok(());
    }
    // Buildings that only the writer's mods knew are passed over.
    for (name, level) in truth.building_levels.iter() {
        let claimed = claim.building_levels.iter().find(|(claimed, _)| claimed == name).map(|&(_, level)| level);
        exact(&format!("The level of {name}"), claimed, Some(*level))?;
    }
    Ok(())
}

fn exact<T: Copy + PartialEq + Debug>(field: &str, claim: Option<T>, truth: Option<T>) -> Result<(), String> {
    compare(field, claim, truth, |claim, truth| claim == truth)
}

pub(super) fn number(field: &str, claim: Option<f64>, truth: Option<f64>) -> Result<(), String> {
    compare(field, claim, truth, |claim, truth| (claim - truth).abs() <= TOLERANCE * claim.abs().max(truth.abs()))
}

fn compare<T: Copy + Debug>(
    field: &str,
    claim: Option<T>,
    truth: Option<T>,
    agree: fn(T, T) -> bool,
) -> Result<(), String> {
    match (claim, truth) {
        (None, _) => Ok(()),
        (Some(claim), Some(truth)) if agree(claim, truth) => Ok(()),
        (Some(claim), Some(truth)) => Err(format!("{field} is given as {claim:?}, but comes to {truth:?}.")),
        (Some(_), None) => Err(format!("This type of step has no {field}.")),
    }
}
