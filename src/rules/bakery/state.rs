//! A bakery at one instant: its clock, its cookies and its sugar lumps.

use super::{Action, BakeryRefusal, BuildingId, MAX_OWNED, Production, capped};

/// The lump count stops here, where a float still holds every whole number.
const MAX_LUMPS_RIPENED: f64 = 1e15;

/// The rules that the live bakery and the planner have in common.
#[derive(Debug, Clone)]
pub(crate) struct State<'e> {
    pub(crate) production: Production<'e>,
    /// Seconds since the bakery opened.
    pub(crate) clock: f64,
    /// Cookies baked in all. Spending does not lower it.
    pub(crate) baked: f64,
    pub(crate) bank: f64,
    /// When sugar lumps were unlocked.
    pub(crate) unlock_time: Option<f64>,
    pub(crate) lumps_spent: u64,
}

impl State<'_> {
    /// Bakes `cookies` while the clock runs on to `until`.
    ///
    /// If that unlocks lumps, `seconds_for` is asked how long the first so many of those cookies took.
    #[inline]
    pub(crate) fn bake(&mut self, cookies: f64, until: f64, seconds_for: impl FnOnce(f64) -> f64) {
        let unlock_at = self.production.economy().lumps.unlock_at;
        let baked = capped(self.baked + cookies);
        if self.unlock_time.is_none() && baked >= unlock_at {
            let short = unlock_at - self.baked;
            self.unlock_time =
                Some(if short > 0.0 { (self.clock + seconds_for(short)).min(until) } else { self.clock });
        }
        self.clock = until;
        self.baked = baked;
        self.bank = capped(self.bank + cookies);
    }

    /// Bakes at a steady `rate` until the clock reads `until`.
    pub(crate) fn bake_until(&mut self, until: f64, rate: f64) {
        self.bake(capped((until - self.clock) * rate), until, |cookies| cookies / rate);
    }

    /// The price of the next `count` of a building together.
    pub(crate) fn price_of(&self, building: BuildingId, count: u32) -> f64 {
        capped(self.next_prices(building).take(count as usize).sum())
    }

    /// How many of a building the bank would pay for.
    pub(crate) fn affordable(&self, building: BuildingId) -> u32 {
        let totals = self.next_prices(building).scan(0.0, |total, price| {
            *total += price;
            Some(*total)
        });
        totals.take_while(|&total| total <= self.bank).count() as u32
    }

    fn next_prices(&self, building: BuildingId) -> impl Iterator<Item = f64> {
        let economy = self.production.economy();
        (self.production.count(building)..MAX_OWNED).map(move |owned| economy.building_price(building, owned))
    }

    /// How long until the buildings alone fill the bank to `price`, if they ever do.
    pub(crate) fn seconds_until_affordable(&self, price: f64) -> Option<f64> {
        self.seconds_to_bake(price - self.bank)
    }

    pub(super) fn seconds_to_bake(&self, cookies: f64) -> Option<f64> {
        let seconds = if cookies > 0.0 { cookies / self.production.rates().passive } else { 0.0 };
        seconds.is_finite().then_some(seconds)
    }

    /// The cookies that the daily order takes.
    pub(crate) fn order_price(&self) -> f64 {
        let order = self.production.economy().order;
        capped((self.production.rates().passive * order.seconds).max(order.min_cookies).ceil())
    }

    /// When lump `number`, counted from 1, is ripe. Nothing while lumps are locked.
    pub(crate) fn ripe_at(&self, number: u64) -> Option<f64> {
        Some(self.unlock_time? + number as f64 * self.production.economy().lumps.seconds_per_lump)
    }

    /// How many lumps have ripened, spent or not.
    pub(crate) fn lumps_ripened(&self) -> u64 {
        let Some(unlock_time) = self.unlock_time else { return 0 };
        let periods = (self.clock - unlock_time) / self.production.economy().lumps.seconds_per_lump;
        let estimate = periods.min(MAX_LUMPS_RIPENED) as u64;
        // The division may round across a boundary. `ripe_at` decides, so that waiting for a lump always yields it.
        let is_ripe = |number| self.ripe_at(number).is_some_and(|time| time <= self.clock);
        if is_ripe(estimate + 1) { estimate + 1 } else { estimate.saturating_sub((!is_ripe(estimate)).into()) }
    }

    pub(crate) fn lumps_available(&self) -> u64 {
        self.lumps_ripened().saturating_sub(self.lumps_spent)
    }

    /// Nothing while lumps are locked.
    pub(crate) fn seconds_to_next_lump(&self) -> Option<f64> {
        Some(self.ripe_at(self.lumps_ripened() + 1)? - self.clock)
    }

    /// When there are lumps enough for a building's next level, which may be in the past.
    pub(crate) fn level_ready_at(&self, building: BuildingId) -> Option<f64> {
        self.ripe_at(self.lumps_spent.saturating_add(self.production.level_cost(building)))
    }

    /// The buildings that [`Self::level_up`] would accept now, in table order.
    pub(crate) fn affordable_levels(&self) -> impl Iterator<Item = BuildingId> {
        let (production, lumps) = (&self.production, self.lumps_available());
        let candidates = production.economy().buildings().take(if lumps == 0 { 0 } else { usize::MAX });
        candidates.filter(move |&id| production.level_cost(id) <= lumps && production.allows(Action::Level(id)))
    }

    /// Spends lumps on a building's next level. It never waits for them.
    pub(crate) fn level_up(&mut self, building: BuildingId) -> Result<(), BakeryRefusal> {
        if self.unlock_time.is_none() {
            return Err(BakeryRefusal::LumpsLocked { unlock_at: self.production.economy().lumps.unlock_at });
        }
        self.permit(Action::Level(building))?;
        let (cost, available) = (self.production.level_cost(building), self.lumps_available());
        if available < cost {
            return Err(BakeryRefusal::TooFewLumps { cost, available });
        }
        self.lumps_spent += cost;
        self.production.apply(Action::Level(building));
        Ok(())
    }

    /// Says what, other than its cost, stands in the way of `action`.
    pub(crate) fn permit(&self, action: Action) -> Result<(), BakeryRefusal> {
        let economy = self.production.economy();
        let name = |building: BuildingId| economy[building].name.to_string();
        Err(match action {
            _ if self.production.allows(action) => return Ok(()),
            Action::Build(id) => BakeryRefusal::NoRoom(name(id)),
            Action::Level(id) => BakeryRefusal::NoneOwned(name(id)),
            Action::Upgrade(id) => {
                let upgrade = economy[id].name.to_string();
                match self.production.unmet_need(id).filter(|_| !self.production.owns(id)) {
                    Some((building, needed)) => {
                        BakeryRefusal::NeedsBuildings { upgrade, building: name(building), needed }
                    }
                    None => BakeryRefusal::AlreadyOwned(upgrade),
                }
            }
        })
    }

    /// Takes `price` out of the bank.
    pub(super) fn spend(&mut self, price: f64) -> Result<(), BakeryRefusal> {
        if self.bank < price {
            return Err(BakeryRefusal::TooFewCookies { missing: (price - self.bank).ceil() });
        }
        self.bank -= price;
        Ok(())
    }
}
