//! The first route to a goal that is more than a total.

use super::bundles::{self, Leaning};
use super::outline::Outline;
use crate::rules::planner::aim::Aim;
use crate::rules::planner::{HOPELESS_LUMPS, Illegal, PlanError, Progress, Run, Signal};

type Watch<'a> = &'a mut dyn FnMut(Progress) -> Signal;

/// Keeps `outline`'s purchases and drafts the rest, or finds that the goal is out of reach.
pub(super) fn draft(start: &Run, aim: &Aim, mut outline: Outline, watch: Watch) -> Result<Outline, PlanError> {
    outline.levels = aim.missing_levels(start).collect();
    let mut report = |run: &Run| match watch(Progress::Drafting { fraction: run.progress_since(start) }) {
        Signal::Cancel => Err(Signal::Cancel),
        Signal::Continue | Signal::Enough => Ok(()),
    };
    let drafted = bundles::redraft(start, &outline, f64::INFINITY, &Leaning::none(start), &mut report);
    let drafted = drafted.map_err(|_| PlanError::Cancelled)?;
    // Left as it is, an outline buys only what it must, which is the better route if it is as quick.
    let best = if outline.finish_time(start) <= drafted.finish_time(start) { &outline } else { &drafted };
    if best.finish_time(start).is_finite() {
        return Ok(best.clone());
    }
    let end = drafted.play(start, |_, _, _| {});
    Err(if end.rate() == 0.0 {
        Illegal::NothingBaking.into()
    } else if end.state().lumps_ripened() > HOPELESS_LUMPS || !end.state().clock.is_finite() {
        Illegal::TooLong.into()
    } else {
        PlanError::TooManyMoves
    })
}

/// Whether `outline` ends the moment that the lumps for the goal's levels are ripe.
pub(super) fn waits_for_lumps(start: &Run, aim: &Aim, outline: &Outline) -> bool {
    let (end, owed) = (outline.play(start, |_, _, _| {}), aim.lumps_owed(start));
    let ripe = end.state().ripe_at(start.state().lumps_spent.saturating_add(owed));
    owed > 0 && ripe.is_some_and(|ripe| end.finish_time() <= ripe)
}

/// Only an earlier unlock can improve such a route, and that is a search for a total.
pub(super) fn hasten_unlock(
    start: &Run,
    aim: &Aim,
    first: Outline,
    seed: u64,
    watch: Watch,
) -> Result<Outline, PlanError> {
    if start.state().unlock_time.is_some() {
        return Ok(first);
    }
    let lumps = start.economy().lumps;
    let ripening = aim.lumps_owed(start) as f64 * lumps.seconds_per_lump;
    let sprint = super::best_outline(&start.for_total(lumps.unlock_at), seed, &mut |progress| {
        watch(match progress {
            Progress::Improving { completion_time } => {
                Progress::Improving { completion_time: completion_time + ripening }
            }
            drafting => drafting,
        })
    })?;
    let second = draft(start, aim, sprint, &mut |_| Signal::Continue).ok();
    Ok(second.filter(|second| second.finish_time(start) < first.finish_time(start)).unwrap_or(first))
}
