//! What a purchase is worth to a draft, given all that its goal still asks for.

use crate::rules::bakery::Action;
use crate::rules::planner::Run;
use crate::rules::planner::aim::Aim;
use crate::rules::planner::wants::{Wants, useful_gain};

/// The shopping list is drawn up again once about this share of it could have been bought.
const STALE_AFTER: usize = 16;

pub(super) struct Outlook<'a> {
    aim: &'a Aim,
    wants: Wants,
    purchases_until_stale: usize,
    /// Above 1 a draft invests more on the way, and below 1 it heads straight for the list.
    boldness: f64,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(aim: &'a Aim, run: &Run, boldness: f64) -> Self {
        Self { aim, wants: Wants::of(aim, run), purchases_until_stale: 0, boldness }
    }

    /// To be called before each choice.
    pub(super) fn update(&mut self, run: &Run) {
        if self.purchases_until_stale == 0 {
            self.wants = Wants::of(self.aim, run);
            self.purchases_until_stale = 1 + self.wants.left(run) / STALE_AFTER;
        }
        self.purchases_until_stale -= 1;
    }

    /// What to buy when nothing is worth anything.
    pub(super) fn last_resort(&self, run: &Run) -> Option<Action> {
        self.wants.next(self.aim, run)
    }

    /// How much of the rate gained from `run` to `trial` counts. That bought `goal` and its needs for `cost`.
    pub(super) fn gain(&self, run: &Run, trial: &Run, goal: Action, cost: f64) -> f64 {
        let gain = trial.rate() - run.rate();
        if self.wants.includes(run, goal) || self.hastens(run, trial, cost) {
            return gain;
        }
        // Better clicks do nothing for a passive rate but bring it sooner, which matters less the nearer it is.
        let still_to_go = (1.0 - run.passive_rate() / self.aim.passive_rate).max(0.0);
        let from_clicks = gain - (trial.passive_rate() - run.passive_rate());
        useful_gain(self.aim, run, trial.rate(), trial.passive_rate()) + from_clicks * still_to_go
    }

    /// Whether the list is paid for sooner, or the total baked sooner if that is further off.
    fn hastens(&self, run: &Run, trial: &Run, cost: f64) -> bool {
        let locked = self.aim.lumps && run.state().unlock_time.is_none();
        let total = run.terms.target.max(if locked { run.economy().lumps.unlock_at } else { 0.0 });
        let left = self.wants.price(trial);
        let owed = (left - trial.state().bank).max(0.0);
        if total - trial.state().baked >= owed {
            return trial.time_of_total(total) < run.time_of_total(total);
        }
        let unlisted = cost - (self.wants.price(run) - left);
        unlisted < self.boldness * owed * (1.0 - run.rate() / trial.rate())
    }
}
