//! Runs of one purchase, shown as one row.

use std::fmt;

use super::{Route, Step, StepKind};
use crate::rules::numbers::{counted, short};

/// Neighbouring steps that buy or level up one building, or that are all harvests.
///
/// It displays as a title: "Buy Cursor #3 to #7".
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Batch<'a> {
    /// Where it starts in the list of steps, from 0.
    pub(crate) first: usize,
    pub(crate) steps: &'a [Step],
}

impl Route {
    pub(crate) fn batches(&self) -> impl Iterator<Item = Batch<'_>> {
        Batch::of(&self.steps)
    }
}

impl<'a> Batch<'a> {
    pub(crate) fn of(steps: &'a [Step]) -> impl Iterator<Item = Self> {
        let alike = |one: &Step, next: &Step| match (&one.kind, &next.kind) {
            (StepKind::Building { name, .. }, StepKind::Building { name: next, .. })
            | (StepKind::LevelUp { name, .. }, StepKind::LevelUp { name: next, .. }) => name == next,
            (StepKind::Harvest { .. }, StepKind::Harvest { .. }) => true,
            _ => false,
        };
        steps.chunk_by(alike).scan(0, |passed, steps| {
            *passed += steps.len();
            Some(Self { first: *passed - steps.len(), steps })
        })
    }

    pub(crate) fn last(&self) -> &'a Step {
        &self.steps[self.steps.len() - 1]
    }

    /// Cookies, or for level-ups lumps.
    pub(crate) fn price(&self) -> f64 {
        let price = |step: &Step| match step.kind {
            StepKind::Building { price, .. } | StepKind::Upgrade { price, .. } => price,
            StepKind::LevelUp { level, .. } => level.into(),
            StepKind::Harvest { .. } => 0.0,
        };
        self.steps.iter().map(price).sum()
    }

    /// What goes beside the title: the price, the lumps spent, or the lumps in hand after a harvest.
    pub(crate) fn amount(&self) -> String {
        match self.last().kind {
            StepKind::Building { .. } | StepKind::Upgrade { .. } => short(self.price()),
            StepKind::LevelUp { .. } => counted(self.price() as u64, "lump"),
            StepKind::Harvest { .. } => {
                format!("{} in hand", self.last().lumps.as_ref().map_or(0, |lumps| lumps.available))
            }
        }
    }
}

impl fmt::Display for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = &self.steps[0].kind;
        match (first, &self.last().kind) {
            _ if self.steps.len() == 1 => first.fmt(f),
            (StepKind::LevelUp { name, level: from }, StepKind::LevelUp { level, .. }) => {
                write!(f, "{name} level {} → {level}", from.saturating_sub(1))
            }
            (_, StepKind::Harvest { number }) => write!(f, "{first} to #{number}"),
            (_, StepKind::Building { count, .. }) => write!(f, "{first} to #{count}"),
            _ => first.fmt(f),
        }
    }
}
