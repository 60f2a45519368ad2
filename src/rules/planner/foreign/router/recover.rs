//! Works out what a route of CookieRouter's was for, which its file does not say.

use super::format::{Record, Step};
use super::{RouterError, RouterLeg, excerpt};
use crate::rules::bakery::{Action, Economy, Production};
use crate::rules::planner::Goal;
use crate::rules::planner::foreign::{Save, upgrade_named};

/// What CookieRouter plans with wherever it is given 0.
const USUAL_CLICKS: f64 = 8.0;
const USUAL_DELAY: f64 = 1.0;
/// People type settings below this, with at most four decimals. Any other result comes of tables that differ.
const MAX_SETTING: f64 = 1000.0;
const TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// With the save that the user has given, if any.
    Own(Option<&'a Save>),
    LegBefore,
}

/// A step that is no harvest, and its move unless we lack that.
type Made<'a> = (&'a Step, Option<Action>);

/// Gives `leg` its goal and its claimed time.
pub(super) fn goal(
    economy: &Economy,
    record: &Record,
    made: &[Made],
    origin: Origin,
    leg: &mut RouterLeg,
) -> Result<(), RouterError> {
    let name = record.find(|it| &it.category_id).and_then(|id| id.strip_prefix("predefined-"));
    let category = name.and_then(|name| Goal::category(economy, name));
    leg.is_guessed = category.is_none();
    leg.goal = category.unwrap_or_default();
    let or_usual = |setting: f64, usual| if setting > 0.0 { setting } else { usual };
    leg.goal.clicks_per_second = or_usual(leg.goal.clicks_per_second, USUAL_CLICKS);
    leg.goal.purchase_delay = or_usual(leg.goal.purchase_delay, USUAL_DELAY);

    let first = made.first().map(|&(step, _)| step);
    let has_buildings = inherit(economy, record, leg);
    // A category's own opening shows in the first total too.
    let opening = leg.goal.start.as_ref().map_or(0.0, |start| start.total_cookies);
    let bank = first.and_then(|step| step.initial_total_cookies);
    let bank = bank.filter(|&bank| bank != opening && (leg.is_guessed || has_buildings));
    let is_from_save = bank.is_some() || record.find(|it| &it.used_imported_data) == Some(&true);
    let save = match origin {
        Origin::Own(save) if is_from_save => Some(save.ok_or(RouterError::NeedsSave)?),
        _ => None,
    };
    if let Some(save) = save {
        save.start(&mut leg.goal);
    }
    let bank = save.and(bank).unwrap_or(0.0);

    let start = leg.goal.state(economy)?;
    let began = match first.and_then(|step| Some(step.initial_time_elapsed? - step.seconds())) {
        Some(began) if save.is_some() || leg.is_guessed => began,
        _ if save.is_some() => 0.0,
        _ => start.clock,
    };
    let moving: f64 = made.iter().map(|(step, _)| step.seconds()).sum();
    let claimed = record.find(|it| &it.completion_time).map(|end| end - began);
    leg.claimed_seconds = claimed.or((moving > 0.0).then_some(moving));

    let first_rate = first.and_then(|step| Some(step.initial_cookies_per_second? - step.gain()));
    if let Some(rate) = first_rate.filter(|_| leg.is_guessed || !keeps_its_time(economy, leg)) {
        recover_clicks(start.production.clone(), made, rate, bank, &mut leg.goal);
    }
    if leg.is_guessed {
        let first_rate = first_rate.unwrap_or(start.production.rates().with_clicks(leg.goal.clicks_per_second));
        let last_rate = made.iter().fold(first_rate, |rate, (step, _)| rate + step.gain());
        let paid = made.iter().fold(0.0, |paid, (step, _)| paid + step.price()).max(bank);
        let total = paid + last_rate * claimed.map_or(0.0, |claimed| claimed - moving);
        leg.goal.target = Some(format!("{total:.11e}").parse().unwrap_or(total).max(paid));
        leg.goal.upgrades = !shuns_upgrades(start.production, made);
    }
    if let Some(save) = save {
        // CookieRouter takes the bank for the total, so the route is for as many cookies more.
        leg.goal.target = leg.goal.target.map(|total| save.baked() + (total - bank).max(0.0));
    }
    Ok(())
}

/// Starts the goal with what the file says was owned. Returns whether that is any building.
fn inherit(economy: &Economy, record: &Record, leg: &mut RouterLeg) -> bool {
    let mut counts = record.calculated_route.as_deref().unwrap_or(record).find(|it| &it.starting_buildings);
    counts.take_if(|counts| counts.0.values().all(|&count| count == 0));
    if let Some(counts) = counts {
        leg.goal.starting_buildings = counts.0.clone();
        leg.goal.starting_buildings.retain(|_, count| *count > 0);
    }
    // A building's name among the upgrades is a level-up that was misfiled.
    let names = record.find(|it| &it.starting_upgrades).into_iter().flat_map(|names| &names.0);
    for name in names.filter(|name| economy.building(name).is_err()) {
        match upgrade_named(economy, name) {
            Some(id) => leg.goal.start.get_or_insert_default().upgrades.push(economy[id].name.to_string()),
            None => leg.lacking.push(excerpt(name)),
        }
    }
    counts.is_some()
}

fn keeps_its_time(economy: &Economy, leg: &RouterLeg) -> bool {
    let seconds = leg.retime(economy).ok().map(|timed| timed.route.seconds());
    seconds.zip(leg.claimed_seconds).is_some_and(|(ours, theirs)| (ours - theirs).abs() <= TOLERANCE * theirs)
}

/// Sets the click rate that gives the starting `rate`, and the delay that gives the steps their times.
fn recover_clicks(mut production: Production, made: &[Made], rate: f64, mut bank: f64, goal: &mut Goal) {
    // CookieRouter lists a category's opening purchases as if they had been made once already.
    if let Some(&(step, Some(Action::Build(id)))) = made.first() {
        let before = step.building_count.map_or(0, |count| (count - 1.0).min(made.len() as f64) as u32);
        (production.count(id)..before).for_each(|_| production.apply(Action::Build(id)));
    }
    let rates = production.rates();
    let Some(clicks) = as_typed((rate - rates.passive) / rates.per_click) else { return };
    goal.clicks_per_second = clicks;
    if clicks == 0.0 {
        goal.purchase_delay = 0.0;
        return;
    }
    for (step, action) in made {
        let (rates, need) = (production.rates(), step.price() - bank);
        // A purchase that the buildings pay for within the delay says nothing of its length.
        if need > 0.0 && step.seconds() * rates.passive < need * (1.0 - TOLERANCE) {
            let rate = rates.with_clicks(clicks);
            let delay = (step.seconds() - need / rate) / (1.0 - rates.passive / rate);
            goal.purchase_delay = as_typed(delay).unwrap_or(goal.purchase_delay);
            return;
        }
        let Some(action) = action else { return };
        production.apply(*action);
        bank = (-need).max(0.0);
    }
}

/// The setting that `number` is, but for rounding.
fn as_typed(number: f64) -> Option<f64> {
    let typed = (number * 1e4).round() / 1e4;
    ((0.0..MAX_SETTING).contains(&typed) && (number - typed).abs() < 1e-6).then_some(typed.abs())
}

/// Whether the route buys no upgrade, though one was to be had for less than it paid for a building.
fn shuns_upgrades(mut production: Production, made: &[Made]) -> bool {
    for (_, action) in made {
        match *action {
            Some(Action::Upgrade(_)) | None => return false,
            Some(action) => production.apply(action),
        }
    }
    let dearest = made.iter().map(|(step, _)| step.price()).fold(0.0, f64::max);
    production.available_upgrades().any(|id| production.economy()[id].price < dearest)
}
