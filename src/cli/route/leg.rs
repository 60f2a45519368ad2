//! The flags that say what a route, or one leg of a chain, is for.

use std::path::Path;

use clap::Parser;

use super::Outcome;
use super::report::listed;
use crate::content::categories::OwnCategories;
use crate::rules::bakery::Economy;
use crate::rules::numbers::{parse_amount, parse_figures};
use crate::rules::planner::Goal;

const USUAL_CLICKS: f64 = 8.0;
const USUAL_DELAY: f64 = 1.0;

#[derive(Parser)]
#[command(no_binary_name = true)]
struct Quoted {
    #[command(flatten)]
    leg: Leg,
}

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub(super) struct Leg {
    /// Cookies to bake in all: 1e9, 1,000,000,000, 1B or "1 billion"
    #[arg(long, value_name = "N", value_parser = parse_amount, allow_hyphen_values = true)]
    target: Option<f64>,
    /// Cookies a second, clicks included
    #[arg(long, value_name = "N", value_parser = parse_amount, allow_hyphen_values = true)]
    rate: Option<f64>,
    /// Cookies a second from buildings alone
    #[arg(long, value_name = "N", value_parser = parse_amount, allow_hyphen_values = true)]
    passive_rate: Option<f64>,
    /// Own this many of a building, such as Grandma=50; repeatable
    #[arg(long, value_name = "NAME=N", value_parser = parse_named_count)]
    buildings: Vec<(String, u32)>,
    /// Own this many buildings in all
    #[arg(long, value_name = "N", value_parser = parse_count, allow_hyphen_values = true)]
    all_buildings: Option<u32>,
    /// Own this many of every building
    #[arg(long, value_name = "N", value_parser = parse_count, allow_hyphen_values = true)]
    each_building: Option<u32>,
    /// Own this many upgrades
    #[arg(long, value_name = "N", value_parser = parse_count, allow_hyphen_values = true)]
    upgrades_owned: Option<u32>,
    /// Raise a building to this level, such as Farm=3; repeatable
    #[arg(long, value_name = "NAME=N", value_parser = parse_named_count)]
    level: Vec<(String, u32)>,
    /// A named goal, such as hardcore; other flags change it or add to it
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
    /// Clicks a second; 0 is allowed if you start with something [default: 8]
    #[arg(long, value_name = "N", value_parser = parse_amount, allow_hyphen_values = true)]
    clicks: Option<f64>,
    /// Seconds without clicking before each purchase [default: 1]
    #[arg(long, value_name = "S", value_parser = parse_figures, allow_hyphen_values = true)]
    delay: Option<f64>,
    /// Buy only buildings and their levels
    #[arg(long)]
    no_upgrades: bool,
}

impl Leg {
    /// Reads `hardcore`, `--rate 1 million --buildings Wizard tower=5`, or a category and then flags.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let spaced = format!(" {text}");
        let mut pieces = spaced.split(" --").map(str::trim);
        let category = pieces.next().filter(|name| !name.is_empty()).map(|name| format!("--category={name}"));
        let flags = pieces.map(|piece| match piece.split_once([' ', '=']) {
            Some((flag, value)) => format!("--{flag}={}", value.trim().replace(['"', '\''], "")),
            None => format!("--{piece}"),
        });
        Quoted::try_parse_from(category.into_iter().chain(flags)).map(|quoted| quoted.leg).map_err(|error| {
            let whole = error.to_string();
            whole.lines().next().and_then(|line| line.strip_prefix("error: ")).unwrap_or("give goal flags").to_owned()
        })
    }

    /// The pace of the `first` leg's flags holds for the whole chain, unless a leg has its own.
    pub(super) fn goal(&self, first: &Self, categories: &Categories) -> Outcome<Goal> {
        let mut goal = match &self.category {
            Some(name) => categories.find(name)?,
            None if self.says_what() => {
                Goal { clicks_per_second: USUAL_CLICKS, purchase_delay: USUAL_DELAY, ..Goal::default() }
            }
            None => return Err("give a goal, such as --target 1M, --rate 100 or --category short".into()),
        };
        first.set_pace(&mut goal);
        self.set_pace(&mut goal);
        self.add_conditions(&mut goal);
        Ok(goal)
    }

    /// Puts right a goal that was worked out from a file. It keeps its start.
    pub(super) fn correct(&self, goal: &mut Goal, categories: &Categories) -> Outcome {
        if let Some(name) = &self.category {
            *goal = categories.find(name)?.starting_like(goal);
        } else if self.says_what() {
            goal.target = None;
        }
        self.set_pace(goal);
        self.add_conditions(goal);
        Ok(())
    }

    /// Whether it gives a category or a condition, and not only a pace.
    pub(super) fn says_what(&self) -> bool {
        Self { clicks: None, delay: None, no_upgrades: false, ..self.clone() } != Self::default()
    }

    fn set_pace(&self, goal: &mut Goal) {
        goal.clicks_per_second = self.clicks.unwrap_or(goal.clicks_per_second);
        goal.purchase_delay = self.delay.unwrap_or(goal.purchase_delay);
        goal.upgrades &= !self.no_upgrades;
    }

    fn add_conditions(&self, goal: &mut Goal) {
        goal.target = self.target.or(goal.target);
        goal.rate = self.rate.or(goal.rate);
        goal.passive_rate = self.passive_rate.or(goal.passive_rate);
        goal.buildings.extend(self.buildings.iter().cloned());
        goal.all_buildings = self.all_buildings.or(goal.all_buildings);
        goal.each_building = self.each_building.or(goal.each_building);
        goal.upgrades_owned = self.upgrades_owned.or(goal.upgrades_owned);
        goal.levels.extend(self.level.iter().cloned());
    }
}

/// The categories of the content, and then the user's own.
pub(super) struct Categories<'a> {
    economy: &'a Economy,
    own: OwnCategories,
}

impl<'a> Categories<'a> {
    pub(super) fn new(economy: &'a Economy, saves: &Path) -> Self {
        Self { economy, own: OwnCategories::in_saves(saves) }
    }

    fn names(&self) -> Vec<String> {
        self.economy.categories.keys().cloned().chain(self.own.names()).collect()
    }

    fn find(&self, name: &str) -> Outcome<Goal> {
        if let Some(goal) = Goal::category(self.economy, name) {
            return Ok(goal);
        }
        let unknown = || format!("there is no category called {name:?}; there are {}", listed(&self.names()));
        Ok(self.own.load(name)?.ok_or_else(unknown)?)
    }

    /// A line for each.
    pub(super) fn list(&self) -> Vec<String> {
        let describe = |goal: Goal| {
            let (clicks, delay) = (goal.clicks_per_second, goal.purchase_delay);
            let upgrades = if goal.upgrades { "" } else { ", no upgrades" };
            let is_fresh = goal.starting_buildings.is_empty() && goal.start.is_none();
            let start = if is_fresh { "" } else { ", with a start of its own" };
            format!("{}; {clicks} clicks a second, a delay of {delay} s{upgrades}{start}", listed(&goal.conditions()))
        };
        let line = |name: String| format!("{name}: {}", self.find(&name).map_or_else(|why| why.to_string(), describe));
        self.names().into_iter().map(line).collect()
    }

    /// Says where it went.
    pub(super) fn store(&self, name: &str, goal: &Goal) -> Outcome<String> {
        if Goal::category(self.economy, name).is_some() {
            return Err(format!("the game already has a category called {name:?}").into());
        }
        goal.check(self.economy)?;
        Ok(format!("Stored the category in {}", self.own.store(name, goal)?.display()))
    }
}

pub(super) fn parse_count(text: &str) -> Result<u32, String> {
    let count = parse_amount(text).ok().filter(|count| count.fract() == 0.0 && *count <= u32::MAX.into());
    count.map(|count| count as u32).ok_or_else(|| "give a whole number that is not negative, such as 50".to_owned())
}

fn parse_named_count(text: &str) -> Result<(String, u32), String> {
    let (name, count) = text.rsplit_once('=').ok_or("write a building and a number, such as Cursor=10")?;
    Ok((name.trim().to_owned(), parse_count(count)?))
}
