//! The cost by ordinary strikes alone, which has no upper bound.

use super::{ROUNDING, Step};

/// Budgets up to here are tabulated. Past it the chance of still being short falls by a constant ratio per rank,
/// because the process has long forgotten where it started.
const TABULATED: usize = 400_000;
const NEGLIGIBLE: f64 = 1e-13;

#[derive(Debug, Clone)]
pub(super) struct Bare {
    /// The chance of success within each budget, from 0.
    within: Vec<f64>,
}

impl Bare {
    pub fn new(steps: &[Step], from: usize) -> Self {
        Self { within: tabulate(steps, from) }
    }

    pub fn chance(&self, budget: u64) -> f64 {
        let last = self.within.len() - 1;
        match usize::try_from(budget).ok().and_then(|budget| self.within.get(budget)) {
            Some(chance) => *chance,
            None => -(self.log_shortfall(last) + self.decay() * (budget as f64 - last as f64)).exp_m1(),
        }
    }

    /// It looks past the table only for a target that `is_reachable`.
    pub fn percentile(&self, probability: f64, is_reachable: bool) -> Option<u64> {
        let budget = self.within.partition_point(|chance| *chance < probability - ROUNDING);
        if budget < self.within.len() {
            return Some(budget as u64);
        }
        let last = self.within.len() - 1;
        let further = ((-probability).ln_1p() - self.log_shortfall(last)) / self.decay();
        let budget = last as f64 + further.ceil();
        (is_reachable && (0.0..u64::MAX as f64).contains(&budget)).then_some(budget as u64)
    }

    fn log_shortfall(&self, budget: usize) -> f64 {
        (-self.within[budget].min(1.0)).ln_1p()
    }

    /// The change in `log_shortfall` per rank past the table.
    fn decay(&self) -> f64 {
        let last = self.within.len() - 1;
        if last < TABULATED {
            return 0.0;
        }
        (self.log_shortfall(last) - self.log_shortfall(last / 2)) / (last - last / 2) as f64
    }
}

/// Each level costs its price, plus the climb back after a failure, for every attempt that it takes.
pub(super) fn mean(steps: &[Step], from: usize) -> Option<f64> {
    let mut climbs: Vec<f64> = Vec::new();
    for (level, step) in steps.iter().enumerate() {
        let success = step.chance / 100.0;
        let back: f64 = climbs[level.saturating_sub(step.lost.into())..].iter().sum();
        let retries = if success < 1.0 { (1.0 - success) * back } else { 0.0 };
        climbs.push((f64::from(step.price) + retries) / success);
    }
    Some(climbs[from..].iter().fold(0.0, |sum, climb| sum + climb)).filter(|mean| mean.is_finite())
}

fn tabulate(steps: &[Step], from: usize) -> Vec<f64> {
    let target = steps.len();
    // The chances from every level, for as many budgets back as the dearest attempt reaches.
    let window = steps.iter().map(|step| step.price as usize).max().unwrap_or(0) + 1;
    let mut recent = vec![[vec![0.0; target], vec![1.0]].concat(); window];
    let mut within = Vec::new();
    for budget in 0..=TABULATED {
        for (level, step) in steps.iter().enumerate() {
            let Some(left) = budget.checked_sub(step.price as usize) else { continue };
            let (after, success) = (&recent[left % window], step.chance / 100.0);
            let chance = success * after[level + 1] + (1.0 - success) * after[level.saturating_sub(step.lost.into())];
            recent[budget % window][level] = chance;
        }
        let chance = recent[budget % window][from];
        within.push(chance);
        if chance > 1.0 - NEGLIGIBLE {
            break;
        }
    }
    within
}
