//! Small goals, against a search of every order of purchases.

use std::collections::{BTreeMap, HashSet};

use super::goals::goal_cases;
use super::*;

/// The least time of any route without level-ups.
///
/// What a bakery owns decides its bank and its total, so only the earliest way to each holding matters.
fn optimum(goal: &Goal) -> f64 {
    // Floats that are not negative are in the same order as their bits.
    let mut queue = BTreeMap::from([((0, 0), goal.begin(economy()).unwrap())]);
    let (mut seen, mut queued, mut best) = (HashSet::new(), 0, f64::INFINITY);
    while let Some((_, run)) = queue.pop_first().filter(|(_, run)| run.state().clock < best) {
        let production = &run.state().production;
        let counts: Vec<_> = economy().buildings().map(|id| production.count(id)).collect();
        let upgrades: Vec<_> = economy().upgrades().filter(|&id| production.owns(id)).collect();
        if !seen.insert((counts, upgrades)) {
            continue;
        }
        best = best.min(run.finish_time());
        // No small goal takes an hour, and the queue would fill with purchases that take years.
        for purchase in run.catalogue().filter(|&purchase| run.wait_for(purchase).is_some_and(|wait| wait < 3600.0)) {
            let mut next = run.clone();
            next.buy(purchase);
            queued += 1;
            queue.insert((next.state().clock.to_bits(), queued), next);
        }
    }
    assert!(best < 3600.0);
    best
}

#[test]
fn the_benchmarks_optimal_times_are_optimal_and_the_search_finds_them() {
    for case in goal_cases().small {
        assert_close(optimum(&case.goal), case.optimal_time, 1e-9);
        assert_close(search(&case.goal, 1, 1500).completion_time, case.optimal_time, 1e-9);
    }
}
