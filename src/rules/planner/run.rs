//! How long the moves of a route take.

use std::rc::Rc;

use super::aim::Aim;
use super::{GoalError, MAX_LUMPS};
use crate::rules::bakery::{Action, BakeryRefusal, BuildingId, Economy, State};
use crate::rules::numbers::grouped;

/// Why a route cannot go on.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum Illegal {
    #[error(transparent)]
    Refused(#[from] BakeryRefusal),
    #[error("This goal forbids upgrades.")]
    UpgradesForbidden,
    #[error("The target is reached before this can be paid for.")]
    PastTarget,
    #[error("Nothing is baking, so the goal is unreachable. Click, or start with a building.")]
    NothingBaking,
    #[error(
        "That goal is too far off: the route would outlast {} sugar lumps. Choose a nearer one.",
        grouped(MAX_LUMPS)
    )]
    TooLong,
    #[error("The moves end before the goal is met.")]
    Unmet,
}

/// The parts of a goal that hold all along the route.
#[derive(Debug, Clone, Copy)]
pub(super) struct Terms {
    /// 0 if the goal has no total.
    pub(super) target: f64,
    pub(super) clicks: f64,
    pub(super) delay: f64,
    pub(super) upgrades: bool,
}

/// A bakery part of the way along a route.
#[derive(Debug, Clone)]
pub(super) struct Run<'e> {
    state: State<'e>,
    pub(super) terms: Terms,
    /// Cookies a second, clicks included.
    rate: f64,
    /// Cookies a second during the purchase delay.
    passive: f64,
    /// What the goal asks for besides its total.
    aim: Option<Rc<Aim>>,
    /// Whether that holds, as it does if there is none.
    holds: bool,
    /// Whether nothing may pass the total once the aim holds. The rules allow that beside an aim, but it never helps.
    is_capped: bool,
    /// The total that no move may pass.
    ceiling: f64,
}

impl<'e> Run<'e> {
    pub(super) fn new(state: State<'e>, terms: Terms) -> Self {
        let mut run = Self {
            state,
            terms,
            rate: 0.0,
            passive: 0.0,
            aim: None,
            holds: true,
            is_capped: true,
            ceiling: terms.target,
        };
        run.update_rates();
        run
    }

    pub(super) fn aiming_at(mut self, aim: Option<Aim>) -> Self {
        (self.is_capped, self.aim) = (aim.is_none(), aim.map(Rc::new));
        self.update_rates();
        self
    }

    /// The same start for a planner, unless the goal is plainly impossible.
    pub(super) fn for_planning(&self) -> Result<Self, GoalError> {
        Ok(self.capped(self.aim().map(|aim| aim.for_planning(self)).transpose()?))
    }

    /// The same, but done as soon as there is nothing more to buy or bake.
    pub(super) fn without_levels(&self) -> Self {
        self.capped(self.aim().map(|aim| Aim { levels: Vec::new(), ..aim.clone() }))
    }

    /// The same bakery and player, with only a total to bake.
    pub(super) fn for_total(&self, target: f64) -> Self {
        Self::new(self.state.clone(), Terms { target, ..self.terms })
    }

    fn capped(&self, aim: Option<Aim>) -> Self {
        let mut run = Self { aim: aim.map(Rc::new), is_capped: true, ..self.clone() };
        run.update_rates();
        run
    }

    /// Becomes a copy of `other`, which has the same goal, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.state.production.copy_from(&other.state.production);
        self.state.clock = other.state.clock;
        self.state.baked = other.state.baked;
        self.state.bank = other.state.bank;
        self.state.unlock_time = other.state.unlock_time;
        self.state.lumps_spent = other.state.lumps_spent;
        self.rate = other.rate;
        self.passive = other.passive;
        self.holds = other.holds;
        self.ceiling = other.ceiling;
    }

    pub(super) fn state(&self) -> &State<'e> {
        &self.state
    }

    pub(super) fn economy(&self) -> &'e Economy {
        self.state.production.economy()
    }

    pub(super) fn rate(&self) -> f64 {
        self.rate
    }

    pub(super) fn passive_rate(&self) -> f64 {
        self.passive
    }

    pub(super) fn aim(&self) -> Option<&Aim> {
        self.aim.as_deref()
    }

    /// The aim, for as long as it does not hold.
    #[inline]
    pub(super) fn unmet_aim(&self) -> Option<&Aim> {
        self.aim().filter(|_| !self.holds)
    }

    pub(super) fn ceiling(&self) -> f64 {
        self.ceiling
    }

    /// Whether the whole goal is met.
    #[inline]
    pub(super) fn is_done(&self) -> bool {
        self.holds && self.state.baked >= self.terms.target
    }

    /// How far a first route has come, from 0 to 1.
    pub(super) fn progress_since(&self, start: &Self) -> f64 {
        // Each power of ten takes about as many moves as the one before.
        let since_start = |baked: f64| baked.ln_1p() - start.state.baked.ln_1p();
        let (baked, target) = (since_start(self.state.baked), since_start(self.terms.target));
        let of_total = if baked < target { baked / target } else { 1.0 };
        self.aim().map_or(of_total, |aim| aim.progress(self).min(of_total))
    }

    #[inline]
    pub(super) fn rate_after(&self, action: Action) -> f64 {
        self.state.production.rates_after(action).with_clicks(self.terms.clicks)
    }

    /// Every purchase that the goal permits, legal just now or not: buildings, then upgrades not yet owned.
    #[inline]
    pub(super) fn catalogue(&self) -> impl Iterator<Item = Action> {
        let upgrades = self.economy().upgrades().take(if self.terms.upgrades { usize::MAX } else { 0 });
        let upgrades = upgrades.filter(|&id| !self.state.production.owns(id)).map(Action::Upgrade);
        self.economy().buildings().map(Action::Build).chain(upgrades)
    }

    /// The cookies still to bake before `purchase` can be paid for. Below zero if the bank has some to spare.
    #[inline]
    pub(super) fn shortfall(&self, purchase: Action) -> f64 {
        self.state.production.price(purchase) - self.state.bank
    }

    /// The seconds that `purchase` takes, if it is legal.
    #[inline]
    pub(super) fn wait_for(&self, purchase: Action) -> Option<f64> {
        let need = self.shortfall(purchase);
        let fits = need <= 0.0 || (self.state.baked + need <= self.ceiling && self.rate > 0.0);
        (fits && self.state.production.allows(purchase)).then(|| self.seconds_to_save(need))
    }

    /// What `purchase` takes from the bank, and what could have been baked in its `wait`.
    #[inline]
    pub(super) fn cost(&self, purchase: Action, wait: f64) -> f64 {
        self.state.production.price(purchase).min(self.state.bank) + wait * self.rate
    }

    #[inline]
    fn seconds_to_save(&self, need: f64) -> f64 {
        let clicked = need - self.terms.delay * self.passive;
        if need <= 0.0 {
            0.0
        } else if clicked > 0.0 {
            clicked / self.rate + self.terms.delay
        } else {
            need / self.passive
        }
    }

    /// Saves up for `purchase` and makes it, if it is legal.
    #[inline]
    pub(super) fn buy(&mut self, purchase: Action) -> bool {
        let Some(wait) = self.wait_for(purchase) else { return false };
        let need = self.shortfall(purchase);
        if need > 0.0 {
            let (rate, passive, delay) = (self.rate, self.passive, self.terms.delay);
            self.state.bake(need, self.state.clock + wait, |cookies| {
                let clicked = (need - delay * passive).max(0.0);
                if cookies > clicked && passive > 0.0 {
                    clicked / rate + (cookies - clicked) / passive
                } else {
                    cookies / rate
                }
            });
        }
        self.state.bank = if need < 0.0 { -need } else { 0.0 };
        self.state.production.apply(purchase);
        self.update_rates();
        true
    }

    /// When a building's next level would be made, if that is legal.
    pub(super) fn level_time(&self, building: BuildingId) -> Option<f64> {
        let time = self.state.level_ready_at(building)?.max(self.state.clock);
        let earned = (time - self.state.clock) * self.rate;
        let fits = time == self.state.clock || self.state.baked + earned <= self.ceiling;
        (fits && self.state.production.allows(Action::Level(building))).then_some(time)
    }

    /// Makes any move, or says why it is illegal.
    pub(super) fn make(&mut self, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Upgrade(_) if !self.terms.upgrades => return Err(Illegal::UpgradesForbidden),
            Action::Level(building) => {
                if let Some(time) = self.level_time(building) {
                    self.state.bake_until(time, self.rate);
                }
                self.state.level_up(building).map_err(|refusal| match refusal {
                    BakeryRefusal::TooFewLumps { .. } => Illegal::PastTarget,
                    other => other.into(),
                })?;
                self.update_rates();
            }
            _ if self.buy(action) => {}
            _ => {
                self.state.permit(action)?;
                return Err(if self.rate > 0.0 { Illegal::PastTarget } else { Illegal::NothingBaking });
            }
        }
        Ok(())
    }

    /// Bakes up to a total and raises a level there, with no regard for lumps. Only the search's estimates do this.
    pub(super) fn assume_level(&mut self, building: BuildingId, baked: f64) {
        if baked > self.state.baked && self.rate > 0.0 {
            self.state.bake_until(self.state.clock + (baked - self.state.baked) / self.rate, self.rate);
        }
        self.state.production.apply(Action::Level(building));
        self.update_rates();
    }

    /// When the goal is met if no more moves are made: infinite if it never is.
    #[inline]
    pub(super) fn finish_time(&self) -> f64 {
        if self.holds { self.time_of_total(self.terms.target) } else { f64::INFINITY }
    }

    #[inline]
    pub(super) fn time_of_total(&self, total: f64) -> f64 {
        let rest = total - self.state.baked;
        if rest > 0.0 { self.state.clock + rest / self.rate } else { self.state.clock }
    }

    /// Bakes the rest of the target.
    pub(super) fn finish(&mut self) -> Result<(), Illegal> {
        let (rest, time, rate) = (self.terms.target - self.state.baked, self.finish_time(), self.rate);
        if !self.holds {
            return Err(Illegal::Unmet);
        }
        if !time.is_finite() {
            return Err(if rate > 0.0 { Illegal::TooLong } else { Illegal::NothingBaking });
        }
        self.state.bake(rest.max(0.0), time, |cookies| cookies / rate);
        Ok(())
    }

    #[inline]
    fn update_rates(&mut self) {
        let rates = self.state.production.rates();
        self.passive = rates.passive;
        self.rate = rates.with_clicks(self.terms.clicks);
        if let Some(aim) = &self.aim {
            self.holds = aim.holds(self);
            self.ceiling = if self.holds && self.is_capped { self.terms.target } else { f64::INFINITY };
        }
    }
}
