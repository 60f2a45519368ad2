//! CookieRouter's exports. Only their moves are trusted, and those are timed again on our tables.

mod format;
mod recover;

use self::format::{File, Record, RouteType, Step, StepType};
use self::recover::Origin;
use super::{Save, envelope, upgrade_named};
use crate::rules::bakery::{Action, BakeryRefusal, Economy, MAX_MOVES};
use crate::rules::planner::file::brief;
use crate::rules::planner::route::Recorder;
use crate::rules::planner::{Goal, GoalError, Illegal, Route};
use crate::rules::text::plain;

/// The largest export. Its longest category takes a few megabytes.
const MAX_ROUTER_BYTES: u64 = 32 << 20;

/// The versions of Cookie Clicker whose economy is ours.
const VERSIONS: [&str; 3] = ["v2052", "v2048", "v2031"];
/// How much of a name from the file is repeated.
const MAX_NAME_CHARS: usize = 60;

/// A route, or one leg of a chain. CookieRouter starts each leg's clock and total afresh.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RouterLeg {
    pub(crate) name: String,
    /// The file has none, so this is recovered. The user may correct it before the moves are timed.
    pub(crate) goal: Goal,
    /// Whether the total was worked out from the steps, for want of a category that we know.
    pub(crate) is_guessed: bool,
    /// How long the file says that it takes.
    pub(crate) claimed_seconds: Option<f64>,
    /// Each with its step's place in the file, from 1.
    moves: Vec<(usize, Action)>,
    lacking: Vec<String>,
}

/// Someone else's moves, on our tables.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Retimed {
    pub(crate) route: Route,
    /// The upgrades that we lack, which were left out.
    pub(crate) lacking: Vec<String>,
    /// How many moves had been made at the start, or come after the goal is met.
    pub(crate) passed_over: usize,
}

/// Why an export cannot be timed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum RouterError {
    #[error("A CookieRouter export can be at most {} MiB.", MAX_ROUTER_BYTES >> 20)]
    TooLarge,
    #[error("This CookieRouter export is cut short. Export it again, and copy all of it.")]
    CutShort,
    #[error("This CookieRouter export cannot be read: {0}")]
    Malformed(String),
    #[error("This CookieRouter route is for version \"{0}\" of Cookie Clicker, whose economy is not ours.")]
    OtherEconomy(String),
    #[error("This CookieRouter route was planned from a save, and lacks the upgrades that it began with.")]
    NeedsSave,
    #[error(transparent)]
    Goal(#[from] GoalError),
    #[error("Step {order}: {problem}")]
    Step { order: usize, problem: String },
    #[error(transparent)]
    Unfinished(#[from] Illegal),
}

/// Whether `text` is meant as one of CookieRouter's exports, even one that cannot be read.
pub(crate) fn is_router_file(text: &str) -> bool {
    // Our own files may be long, and are told apart at their first letter.
    !text.trim_start().starts_with('{') && envelope::open(text).is_some_and(|opened| holds_route(&opened.bytes))
}

pub(super) fn holds_route(bytes: &[u8]) -> bool {
    let has = |key: &[u8]| bytes.windows(key.len()).any(|window| window == key);
    bytes.starts_with(b"{") && (has(b"\"routeType\"") || has(b"\"routeData\""))
}

/// Reads an export of any type. `save` is used only by a route that was planned from one.
pub(crate) fn read_router(economy: &Economy, text: &str, save: Option<&Save>) -> Result<Vec<RouterLeg>, RouterError> {
    if text.len() as u64 > MAX_ROUTER_BYTES {
        return Err(RouterError::TooLarge);
    }
    let opened = envelope::open(text).ok_or_else(|| malformed("it is not Base64"))?;
    let latin_1: String = opened.bytes.into_iter().map(char::from).collect();
    let file: File = serde_json::from_str(&latin_1)
        .map_err(|error| if error.is_eof() { RouterError::CutShort } else { malformed(&brief(&error)) })?;
    if file.route_type != RouteType::RouteChain {
        return Ok(vec![read_leg(economy, &file.route_data, Origin::Own(save))?]);
    }
    check_version(&file.route_data)?;
    let legs = file.route_data.routes.filter(|legs| !legs.0.is_empty());
    let legs = legs.ok_or_else(|| malformed("its chain has no routes"))?.0;
    // A later leg starts from the one before it, whatever the first began with.
    let origin = |index| if index == 0 { Origin::Own(save) } else { Origin::LegBefore };
    legs.iter().enumerate().map(|(index, leg)| read_leg(economy, leg, origin(index))).collect()
}

fn read_leg(economy: &Economy, record: &Record, origin: Origin) -> Result<RouterLeg, RouterError> {
    check_version(record)?;
    let steps = &record.find(|it| &it.steps).ok_or_else(|| malformed("a route has no list of buildings"))?.0;
    let name = record.find(|it| &it.name).or(record.find(|it| &it.category_name)).or(record.find(|it| &it.category_id));
    let mut leg = RouterLeg {
        name: name.map(|name| excerpt(name)).unwrap_or_default(),
        goal: Goal::default(),
        is_guessed: true,
        claimed_seconds: None,
        moves: Vec::new(),
        lacking: Vec::new(),
    };
    let mut made = Vec::new();
    for (order, step) in (1..).zip(steps).filter(|(_, step)| step.kind != Some(StepType::SugarLumpHarvest)) {
        let refuse = |problem: String| RouterError::Step { order, problem };
        if made.len() == MAX_MOVES {
            return Err(refuse(BakeryRefusal::RouteTooLong.to_string()));
        }
        let name = step.building_name.as_deref().ok_or_else(|| refuse("It has no buildingName.".into()))?;
        let action = action_of(economy, step, name).map_err(|refusal| refuse(refusal.to_string()))?;
        match action {
            Some(action) => leg.moves.push((order, action)),
            None => leg.lacking.push(excerpt(name)),
        }
        made.push((step, action));
    }
    recover::goal(economy, record, &made, origin, &mut leg)?;
    Ok(leg)
}

/// Nothing for an upgrade that we lack.
fn action_of(economy: &Economy, step: &Step, name: &str) -> Result<Option<Action>, BakeryRefusal> {
    let building = economy.building(name);
    if step.kind == Some(StepType::BuildingLevelUpgrade) {
        return Ok(Some(Action::Level(building?)));
    }
    Ok(building.ok().map(Action::Build).or_else(|| upgrade_named(economy, name).map(Action::Upgrade)))
}

fn check_version(record: &Record) -> Result<(), RouterError> {
    match record.find(|it| &it.version_id) {
        Some(version) if !VERSIONS.contains(&version.as_str()) => Err(RouterError::OtherEconomy(excerpt(version))),
        _ => Ok(()),
    }
}

fn malformed(cause: &str) -> RouterError {
    RouterError::Malformed(plain(cause))
}

fn excerpt(name: &str) -> String {
    plain(name).chars().take(MAX_NAME_CHARS).collect()
}

impl RouterLeg {
    /// Plays the moves towards [`Self::goal`], on the economy that they were read with.
    pub(crate) fn retime(&self, economy: &Economy) -> Result<Retimed, RouterError> {
        let mut recorder = Recorder::new(self.goal.begin(economy)?);
        let mut passed_over = 0;
        for (index, &(order, action)) in self.moves.iter().enumerate() {
            match recorder.make(action) {
                Ok(()) => {}
                // CookieRouter misses the upgrades of some saves, and buys them again.
                Err(Illegal::Refused(BakeryRefusal::AlreadyOwned(_))) => passed_over += 1,
                // Its lumps ripen some minutes early.
                Err(Illegal::PastTarget) if matches!(action, Action::Level(_)) => passed_over += 1,
                Err(Illegal::PastTarget) => {
                    passed_over += self.moves.len() - index;
                    break;
                }
                Err(illegal) => return Err(RouterError::Step { order, problem: illegal.to_string() }),
            }
        }
        Ok(Retimed { route: recorder.finish(self.goal.clone())?, lacking: self.lacking.clone(), passed_over })
    }
}
