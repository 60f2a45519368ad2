//! The cost with heat, found by carrying the chance of every (heat, level, ranks spent) forwards.
//!
//! A success raises the level and a failure the heat, so no state comes twice and the work always ends.

use std::collections::BTreeMap;

use super::{ROUNDING, Step};

const NEGLIGIBLE: f64 = 1e-20;
/// How many costs are told apart over all states. The base table needs far fewer. A mod's table that
/// needs more has neighbouring costs merged, which keeps the mean and blurs the percentiles.
const DETAIL: usize = 8_000_000;
const LEAST_DETAIL_PER_STATE: usize = 32;

/// Ranks spent, each with its probability.
type Costs = Vec<(u64, f64)>;

#[derive(Debug, Clone)]
pub(super) struct Heated {
    pub mean: f64,
    /// Each possible cost in rising order, with the chance of paying no more than that.
    within: Vec<(u64, f64)>,
}

impl Heated {
    /// `covers` is the heat that makes the rest of the way sure, from each level up to the target itself.
    pub fn new(steps: &[Step], covers: &[u32], from: usize, heat: u32) -> Self {
        let mut within = final_costs(steps, covers, from, heat);
        let (mut so_far, mut weighted) = (0.0, 0.0);
        for (cost, chance) in &mut within {
            weighted += *cost as f64 * *chance;
            so_far += *chance;
            *chance = so_far;
        }
        // The dearest cost is enough for certain, whatever rounding has lost.
        within.iter_mut().for_each(|(_, chance)| *chance /= so_far);
        Self { mean: weighted / so_far, within }
    }

    pub fn chance(&self, budget: u64) -> f64 {
        let affordable = self.within.partition_point(|(cost, _)| *cost <= budget);
        self.within[..affordable].last().map_or(0.0, |(_, chance)| *chance)
    }

    pub fn percentile(&self, probability: f64) -> Option<u64> {
        self.within.iter().find(|(_, chance)| *chance >= probability - ROUNDING).map(|(cost, _)| *cost)
    }
}

fn final_costs(steps: &[Step], covers: &[u32], from: usize, heat: u32) -> Costs {
    let states = covers.len() * (covers[0] as usize + 1);
    let detail = (DETAIL / states).max(LEAST_DETAIL_PER_STATE);
    let mut waiting: BTreeMap<(u32, usize), Costs> = BTreeMap::from([((heat, from), vec![(0, 1.0)])]);
    let mut finished = Costs::new();
    while let Some(((heat, level), costs)) = waiting.pop_first() {
        let costs = blurred(gathered(costs), detail);
        if heat >= covers[level] {
            let rest: u64 = steps[level..].iter().map(|step| u64::from(step.price)).sum();
            finished.extend(costs.iter().map(|(cost, chance)| (cost + rest, *chance)));
        } else if !costs.is_empty() {
            let Step { chance, lost, price, .. } = steps[level];
            let (success, failed) = (chance / 100.0, (heat + price, level.saturating_sub(lost.into())));
            for (state, share) in [((heat, level + 1), success), (failed, 1.0 - success)] {
                let paid = costs.iter().map(|(cost, chance)| (cost + u64::from(price), chance * share));
                waiting.entry(state).or_default().extend(paid.filter(|(_, chance)| *chance > NEGLIGIBLE));
            }
        }
    }
    gathered(finished)
}

/// In rising order, with each cost once.
fn gathered(mut costs: Costs) -> Costs {
    costs.sort_by_key(|(cost, _)| *cost);
    costs.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, total_chance(same))).collect()
}

/// Merges neighbours into their mean, so that at most `detail` are left.
fn blurred(costs: Costs, detail: usize) -> Costs {
    if costs.len() <= detail {
        return costs;
    }
    let merge = |near: &[(u64, f64)]| {
        let weighted: f64 = near.iter().map(|(cost, chance)| *cost as f64 * chance).sum();
        let chance = total_chance(near);
        ((weighted / chance).round() as u64, chance)
    };
    costs.chunks(costs.len().div_ceil(detail)).map(merge).collect()
}

fn total_chance(costs: &[(u64, f64)]) -> f64 {
    costs.iter().map(|(_, chance)| chance).sum()
}
