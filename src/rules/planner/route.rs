//! A finished route, step by step.

use std::fmt;
use std::sync::Arc;

use super::{Goal, Illegal, MAX_LUMPS, Run};
use crate::rules::bakery::{Action, Move};
use crate::rules::numbers::duration;

/// A legal way to a goal. It holds names, so it can be shown and saved whatever content is loaded later.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Route {
    pub(crate) goal: Goal,
    /// The clock at the start, which is 0 unless the bakery was under way. All other times continue from it.
    pub(crate) start_time: f64,
    pub(crate) start_baked: f64,
    /// Cookies a second at the start, clicks included.
    pub(crate) start_rate: f64,
    pub(crate) completion_time: f64,
    /// The total at the end.
    pub(crate) end_baked: f64,
    /// When the goal would be met by buying nothing, if ever.
    pub(crate) idle_completion_time: Option<f64>,
    /// When sugar lumps are unlocked, if they are by the end.
    pub(crate) unlock_time: Option<f64>,
    pub(crate) steps: Vec<Step>,
    /// A goal that starts where this route ends.
    pub(super) ending: Goal,
}

/// A move or a harvest, and the bakery just after it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Step {
    pub(crate) time: f64,
    pub(crate) baked: f64,
    /// Cookies a second, clicks included.
    pub(crate) rate: f64,
    pub(crate) kind: StepKind,
    /// Nothing while lumps are locked.
    pub(crate) lumps: Option<LumpState>,
}

/// It displays as a title: "Buy Bank #4", "Sugar lump harvest #2", "Farm level 0 → 1".
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum StepKind {
    Building {
        name: Arc<str>,
        count: u32,
        price: f64,
    },
    Upgrade {
        name: Arc<str>,
        price: f64,
    },
    Harvest {
        number: u64,
    },
    /// It costs as many lumps as the new `level`.
    LevelUp {
        name: Arc<str>,
        level: u32,
    },
}

/// It displays as a step's details: "2 in hand, 1 spent, unlocked at 58 m. Levels: Farm 1".
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct LumpState {
    pub(crate) unlock_time: f64,
    pub(crate) available: u64,
    pub(crate) spent: u64,
    /// Every building's level, in table order.
    pub(crate) levels: Levels,
}

/// Steps between two level-ups have one list in common.
pub(super) type Levels = Arc<[(Arc<str>, u32)]>;

impl Route {
    pub(crate) fn seconds(&self) -> f64 {
        self.completion_time - self.start_time
    }

    /// What a live bakery needs to follow this route: its moves, and last its target if it has one.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.steps.iter().filter_map(|step| step.kind.to_move()).chain(self.goal.target.map(Move::Reach)).collect()
    }
}

impl StepKind {
    /// Nothing for a harvest, which happens by itself.
    pub(crate) fn to_move(&self) -> Option<Move> {
        match self {
            Self::Building { name, count, .. } => Some(Move::Build(name.to_string(), *count)),
            Self::Upgrade { name, .. } => Some(Move::Upgrade(name.to_string())),
            Self::LevelUp { name, level } => Some(Move::Level(name.to_string(), *level)),
            Self::Harvest { .. } => None,
        }
    }
}

impl fmt::Display for StepKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Harvest { number } => write!(f, "Sugar lump harvest #{number}"),
            _ => self.to_move().map_or(Ok(()), |made| made.fmt(f)),
        }
    }
}

impl fmt::Display for LumpState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in hand, {} spent, unlocked at {}", self.available, self.spent, duration(self.unlock_time))?;
        for (index, (name, level)) in self.levels.iter().filter(|(_, level)| *level > 0).enumerate() {
            write!(f, "{} {name} {level}", if index == 0 { ". Levels:" } else { "," })?;
        }
        Ok(())
    }
}

/// Plays moves and writes down their steps.
pub(super) struct Recorder<'e> {
    start: Run<'e>,
    run: Run<'e>,
    harvested: u64,
    levels: Levels,
    steps: Vec<Step>,
}

/// What a harvest needs to know of the bakery before the move that waited for it.
struct Before {
    time: f64,
    baked: f64,
    rate: f64,
    spent: u64,
}

impl<'e> Recorder<'e> {
    pub(super) fn new(start: Run<'e>) -> Self {
        let (harvested, levels) = (start.state().lumps_ripened(), levels(&start));
        Self { run: start.clone(), start, harvested, levels, steps: Vec::new() }
    }

    pub(super) fn run(&self) -> &Run<'e> {
        &self.run
    }

    pub(super) fn make(&mut self, action: Action) -> Result<(), Illegal> {
        let before = self.before();
        let price = self.run.state().production.price(action);
        self.run.make(action)?;
        self.harvest(&before)?;
        let (economy, state) = (self.run.economy(), self.run.state());
        let kind = match action {
            Action::Build(id) => {
                StepKind::Building { name: economy[id].name.clone(), count: state.production.count(id), price }
            }
            Action::Upgrade(id) => StepKind::Upgrade { name: economy[id].name.clone(), price },
            Action::Level(id) => {
                self.levels = levels(&self.run);
                StepKind::LevelUp { name: economy[id].name.clone(), level: state.production.level(id) }
            }
        };
        let lumps = self.lumps(state.lumps_spent);
        self.steps.push(Step { time: state.clock, baked: state.baked, rate: self.run.rate(), kind, lumps });
        Ok(())
    }

    pub(super) fn finish(mut self, goal: Goal) -> Result<Route, Illegal> {
        let before = self.before();
        self.run.finish()?;
        self.harvest(&before)?;
        Ok(Route {
            ending: goal.starting_at(self.run.state()),
            end_baked: self.run.state().baked,
            goal,
            start_time: self.start.state().clock,
            start_baked: self.start.state().baked,
            start_rate: self.start.rate(),
            completion_time: self.run.state().clock,
            idle_completion_time: Some(self.start.finish_time()).filter(|time| time.is_finite()),
            unlock_time: self.run.state().unlock_time,
            steps: self.steps,
        })
    }

    fn before(&self) -> Before {
        let state = self.run.state();
        Before { time: state.clock, baked: state.baked, rate: self.run.rate(), spent: state.lumps_spent }
    }

    /// Adds a step for each lump that has ripened since `before`.
    fn harvest(&mut self, before: &Before) -> Result<(), Illegal> {
        let state = self.run.state();
        let ripe = |number| state.ripe_at(number).filter(|&time| time <= state.clock);
        if ripe(MAX_LUMPS + 1).is_some() {
            return Err(Illegal::TooLong);
        }
        while let Some(time) = ripe(self.harvested + 1) {
            self.harvested += 1;
            self.steps.push(Step {
                time,
                baked: (before.baked + (time - before.time) * before.rate).min(state.baked),
                rate: before.rate,
                kind: StepKind::Harvest { number: self.harvested },
                lumps: self.lumps(before.spent),
            });
        }
        Ok(())
    }

    fn lumps(&self, spent: u64) -> Option<LumpState> {
        let unlock_time = self.run.state().unlock_time?;
        Some(LumpState {
            unlock_time,
            available: self.harvested.saturating_sub(spent),
            spent,
            levels: self.levels.clone(),
        })
    }
}

fn levels(run: &Run) -> Levels {
    let economy = run.economy();
    economy.buildings().map(|id| (economy[id].name.clone(), run.state().production.level(id))).collect()
}
