//! Simulated annealing on the order of purchases.
//!
//! A sweep walks along the route and tries edits on what lies just ahead. For its length each level-up is pinned to
//! the total baked at which it last fell, so a reordering changes the time of its own window and nothing else.

use super::edits::{self, Replaces};
use super::outline::Outline;
use super::random::Random;
use crate::rules::bakery::{Action, BuildingId, MAX_MOVES};
use crate::rules::planner::Run;
use crate::rules::planner::wants::Wants;

/// Edits tried in a sweep, for each purchase and in all.
const TRIES_PER_PURCHASE: usize = 3;
const TRIES: (usize, usize) = (100, 1500);

/// The pace around a purchase is the mean time of this many on either side.
const NEIGHBOURS: usize = 12;

pub(super) struct Annealer<'a, 'e> {
    start: &'a Run<'e>,
    /// Each level-up, and the total baked when it is made.
    pins: Vec<(BuildingId, f64)>,
    /// The seconds that each purchase takes, and last the final wait.
    waits: Vec<f64>,
    /// The total baked by the end.
    horizon: f64,
    /// How far the sweep has come.
    here: Walker<'e>,
    trial: Walker<'e>,
    edit: Vec<Action>,
    edit_waits: Vec<f64>,
}

/// A run whose level-ups are pinned.
struct Walker<'e> {
    run: Run<'e>,
    pins_passed: usize,
}

impl<'e> Walker<'e> {
    fn move_to(&mut self, run: &Run<'e>, pins_passed: usize) {
        self.run.copy_from(run);
        self.pins_passed = pins_passed;
    }

    /// False if `purchase` is illegal, or a level-up on the way has met the goal.
    #[inline]
    fn buy(&mut self, purchase: Action, pins: &[(BuildingId, f64)]) -> bool {
        let paid_at = self.run.state().baked + self.run.shortfall(purchase).max(0.0);
        if pins.get(self.pins_passed).is_some_and(|&(_, baked)| baked <= paid_at)
            && self.run.wait_for(purchase).is_some()
        {
            self.pass_pins(paid_at, pins);
        }
        self.run.buy(purchase)
    }

    /// When the goal is met.
    fn finish(&mut self, pins: &[(BuildingId, f64)]) -> f64 {
        self.pass_pins(self.run.terms.target, pins);
        self.run.finish_time()
    }

    fn pass_pins(&mut self, total: f64, pins: &[(BuildingId, f64)]) {
        for &(building, baked) in pins[self.pins_passed..].iter().take_while(|&&(_, baked)| baked <= total) {
            if self.run.is_done() {
                break;
            }
            self.run.assume_level(building, baked);
            self.pins_passed += 1;
        }
    }
}

impl<'a, 'e> Annealer<'a, 'e> {
    pub(super) fn new(start: &'a Run<'e>) -> Self {
        let walker = || Walker { run: start.clone(), pins_passed: 0 };
        let (pins, waits, edit, edit_waits) = Default::default();
        Self { start, pins, waits, horizon: 0.0, here: walker(), trial: walker(), edit, edit_waits }
    }

    /// One pass from start to finish. `temperature` is a loss that is often accepted, as a share of the local pace.
    pub(super) fn sweep(&mut self, outline: &mut Outline, temperature: f64, random: &mut Random) {
        self.measure(outline);
        let purchases = &mut outline.purchases;
        let paces = self.paces();
        // Most of a route's time passes near its end, so that is where most of the effort goes.
        let tries = (TRIES_PER_PURCHASE * purchases.len()).clamp(TRIES.0, TRIES.1);
        let tries_per_weight = tries as f64 / paces.iter().map(|pace| pace.sqrt()).sum::<f64>().max(f64::MIN_POSITIVE);
        self.here.move_to(self.start, 0);
        // Added purchases lengthen the walk; the bound keeps a sweep short even if every edit adds one.
        for position in 0..paces.len() + TRIES.0 {
            let pace = paces[position.min(paces.len() - 1)];
            for _ in 0..(pace.sqrt() * tries_per_weight + random.fraction()) as usize {
                self.try_edit(purchases, position, temperature * pace, random);
            }
            let Some(&purchase) = purchases.get(position) else { break };
            self.here.buy(purchase, &self.pins);
        }
    }

    /// Times `outline` exactly, and drops the purchases that it passes over.
    fn measure(&mut self, outline: &mut Outline) {
        self.pins.clear();
        self.waits.clear();
        let mut purchases = Vec::with_capacity(outline.purchases.len());
        let mut previous = self.start.state().clock;
        let end = outline.play(self.start, |run, action, time| {
            if let Action::Level(building) = action {
                self.pins.push((building, run.state().baked + (time - run.state().clock) * run.rate()));
            } else {
                purchases.push(action);
                self.waits.push(time - std::mem::replace(&mut previous, time));
            }
        });
        self.waits.push(end.finish_time() - previous);
        self.horizon = end.state().baked.max(end.terms.target);
        outline.purchases = purchases;
    }

    /// The typical seconds per purchase at each position. Purchases paid from the bank count as very quick ones.
    fn paces(&self) -> Vec<f64> {
        let mut elapsed = vec![0.0];
        self.waits.iter().for_each(|wait| elapsed.push(elapsed[elapsed.len() - 1] + wait));
        let free = elapsed[self.waits.len()] / self.waits.len() as f64 * 0.05;
        let pace = |position: usize| {
            let (from, to) = (position.saturating_sub(NEIGHBOURS), (position + NEIGHBOURS).min(self.waits.len()));
            if elapsed[to] > 0.0 { (elapsed[to] - elapsed[from]) / (to - from) as f64 } else { free }
        };
        (0..self.waits.len()).map(pace).collect()
    }

    fn try_edit(&mut self, purchases: &mut Vec<Action>, position: usize, temperature: f64, random: &mut Random) {
        let Some(replaces) =
            edits::propose(&self.here.run, &purchases[position..], self.horizon, &mut self.edit, random)
        else {
            return;
        };
        let end = if replaces == Replaces::Window { position + self.edit.len() } else { self.waits.len() };
        let present: f64 = self.waits[position..end].iter().sum();
        let Some(time) = self.time_edit(replaces, present + 20.0 * temperature) else { return };
        if time < present || time - present < random.slack(temperature) {
            purchases.splice(position..end.min(purchases.len()), self.edit.drain(..));
            self.waits.splice(position..end, self.edit_waits.drain(..));
        }
    }

    /// The seconds that the edit takes, if they are below `limit`.
    ///
    /// A window must be legal as it is. A new ending loses its illegal purchases, and gains what the goal then lacks.
    fn time_edit(&mut self, replaces: Replaces, limit: f64) -> Option<f64> {
        self.trial.move_to(&self.here.run, self.here.pins_passed);
        self.edit_waits.clear();
        let mut clock = self.here.run.state().clock;
        let deadline = clock + limit;
        let mut lap = |now: f64| (now <= deadline).then(|| now - std::mem::replace(&mut clock, now));
        for index in 0..self.edit.len() {
            if self.trial.buy(self.edit[index], &self.pins) {
                self.edit[self.edit_waits.len()] = self.edit[index];
                self.edit_waits.push(lap(self.trial.run.state().clock)?);
            } else if replaces == Replaces::Window {
                return None;
            }
        }
        self.edit.truncate(self.edit_waits.len());
        if replaces == Replaces::Rest {
            if let Some(aim) = self.start.aim().filter(|_| self.trial.run.unmet_aim().is_some()) {
                let wants = Wants::of(aim, &self.trial.run);
                while self.edit.len() < MAX_MOVES
                    && let Some(purchase) = wants.next(aim, &self.trial.run)
                    && self.trial.buy(purchase, &self.pins)
                {
                    self.edit.push(purchase);
                    self.edit_waits.push(lap(self.trial.run.state().clock)?);
                }
            }
            self.edit_waits.push(lap(self.trial.finish(&self.pins))?);
        }
        Some(self.edit_waits.iter().sum()).filter(|&time| time < limit)
    }
}
