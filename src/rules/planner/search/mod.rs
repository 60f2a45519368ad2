//! The stronger planner. It starts from GPL's route, or from an [`opening`] aimed at the goal, and keeps improving it.
//!
//! Purchases and level-ups are kept as two lists (see [`outline`]). [`bundles`] drafts a better order of purchases,
//! then rounds of [`anneal`] refine it, while [`levels`] decides where the lumps go. Between rounds, ventures try
//! quite different endings.

mod anneal;
mod bundles;
mod edits;
mod levels;
mod opening;
mod outline;
mod outlook;
mod random;

use self::anneal::Annealer;
use self::bundles::Leaning;
use self::outline::Outline;
use self::random::Random;
use super::{MAX_LUMPS, PlanError, Progress, Run, Signal, gpl};
use crate::rules::bakery::Action;

/// Rounds start short, so that a brief search finishes a few, and grow by half each time.
const FIRST_SWEEPS: u32 = 12;
const MOST_SWEEPS: u32 = 400;

/// The search ends by itself after this many rounds in a row without a gain.
const PATIENCE: u32 = 25;

/// Rounds gain a few percent at most, so they cannot bring a route of this many lumps under the limit.
const OUT_OF_REACH_LUMPS: u64 = MAX_LUMPS + MAX_LUMPS / 10;

/// A round's first temperature is drawn from this range, and it cools to [`COLD`].
const HOT: (f64, f64) = (1e-3, 1e-1);
const COLD: f64 = 3e-5;

/// After each round comes one venture for every so many of its sweeps, and each gets a few sweeps of its own.
const SWEEPS_PER_VENTURE: u32 = 6;
const VENTURE_SWEEPS: u32 = 10;

/// Where a venture leaves the best route, as a share of the cookies to bake, and how strong its biases are.
const VENTURE_FROM: (f64, f64) = (0.003, 0.5);
const BIAS: (f64, f64) = (0.4, 2.0);
const BOLDNESS: (f64, f64) = (0.3, 2.0);

pub(super) fn plan(
    start: &Run,
    seed: u64,
    watch: &mut dyn FnMut(Progress) -> Signal,
) -> Result<Vec<Action>, PlanError> {
    Ok(best_outline(start, seed, watch)?.tidied(start).actions(start))
}

fn best_outline(start: &Run, seed: u64, watch: &mut dyn FnMut(Progress) -> Signal) -> Result<Outline, PlanError> {
    let best = match start.unmet_aim() {
        None => Outline::from_actions(&gpl::plan(start, 1, watch)?),
        Some(aim) => {
            let first = opening::draft(start, aim, Outline::default(), watch)?;
            if opening::waits_for_lumps(start, aim, &first) {
                return opening::hasten_unlock(start, aim, first, seed, watch);
            }
            first
        }
    };
    let (best_time, shopping) = (best.finish_time(start), &start.without_levels());
    let mut search = Search { start, shopping, best, best_time, random: Random::new(seed), watch };
    match search.improve() {
        Err(Signal::Cancel) => Err(PlanError::Cancelled),
        _ => Ok(search.best),
    }
}

struct Search<'a, 'e> {
    start: &'a Run<'e>,
    /// The start for annealing, which counts no lumps and so cannot tell when a level comes.
    shopping: &'a Run<'e>,
    best: Outline,
    best_time: f64,
    random: Random,
    watch: &'a mut dyn FnMut(Progress) -> Signal,
}

impl Search<'_, '_> {
    /// Ends early with the signal that stopped it.
    fn improve(&mut self) -> Result<(), Signal> {
        if !self.best_time.is_finite() || self.best_time <= self.start.state().clock {
            return Ok(());
        }
        let mut outline = self.best.clone();
        self.place_lumps(&mut outline)?;
        outline = bundles::redraft(self.start, &outline, 0.0, &Leaning::none(self.start), &mut |_| self.report())?;
        self.place_lumps(&mut outline)?;

        let (mut sweeps, mut fruitless) = (FIRST_SWEEPS, 0);
        while fruitless < PATIENCE && !self.is_out_of_reach() {
            let before = self.best_time;
            let hot = self.random.between(HOT);
            self.anneal(self.best.clone(), sweeps, hot)?;
            for _ in 0..sweeps / SWEEPS_PER_VENTURE {
                self.venture()?;
            }
            fruitless = if self.best_time < before * (1.0 - 1e-9) { 0 } else { fruitless + 1 };
            sweeps = (sweeps + sweeps / 2).min(MOST_SWEEPS);
        }
        Ok(())
    }

    fn is_out_of_reach(&self) -> bool {
        let end = self.best.play(self.start, |_, _, _| {});
        end.state().ripe_at(OUT_OF_REACH_LUMPS).is_some_and(|time| time < self.best_time)
    }

    /// Tries another ending, drafted with a bias for or against a few buildings.
    ///
    /// Annealing seldom takes up or gives up a costly upgrade with all that it needs, as every step there is a loss.
    fn venture(&mut self) -> Result<(), Signal> {
        let (start, random) = (self.start, &mut self.random);
        let opening = start.state().baked;
        let end = self.best.play(start, |_, _, _| {}).state().baked.max(start.terms.target);
        let from = opening + (end - opening) * random.between(VENTURE_FROM);
        let bias = |_| if random.below(3) == 0 { random.between(BIAS) } else { 1.0 };
        let bias = start.economy().buildings().map(bias).collect();
        let leaning = Leaning { bias, boldness: if start.aim().is_some() { random.between(BOLDNESS) } else { 1.0 } };
        let best = self.best.clone();
        let mut outline = bundles::redraft(start, &best, from, &leaning, &mut |_| self.report())?;
        self.place_lumps(&mut outline)?;
        self.anneal(outline, VENTURE_SWEEPS, HOT.0)
    }

    fn anneal(&mut self, mut outline: Outline, sweeps: u32, hot: f64) -> Result<(), Signal> {
        let mut annealer = Annealer::new(self.shopping);
        for sweep in 0..sweeps {
            let temperature = hot * (COLD / hot).powf(f64::from(sweep) / f64::from(sweeps - 1));
            annealer.sweep(&mut outline, temperature, &mut self.random);
            self.offer(&outline)?;
        }
        self.place_lumps(&mut outline)
    }

    fn place_lumps(&mut self, outline: &mut Outline) -> Result<(), Signal> {
        self.offer(outline)?;
        while levels::improve(self.start, outline, &mut self.random) {
            self.offer(outline)?;
        }
        Ok(())
    }

    fn offer(&mut self, outline: &Outline) -> Result<(), Signal> {
        let time = outline.finish_time(self.start);
        if time < self.best_time {
            self.best = outline.clone();
            self.best_time = time;
        }
        self.report()
    }

    fn report(&mut self) -> Result<(), Signal> {
        match (self.watch)(Progress::Improving { completion_time: self.best_time }) {
            Signal::Continue => Ok(()),
            stop => Err(stop),
        }
    }
}
