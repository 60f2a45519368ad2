//! One player's bakery, as it is saved and sent.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::follow::Following;
use super::{
    Action, BakeryEvent, BakeryRefusal, BuildingId, Economy, MAX_COOKIES, MAX_OWNED, Production, State, capped,
};

/// The first prize is for ten to this power.
const FIRST_PRIZE_POWER: u32 = 2;

/// The clock stops here, some thirty million years on.
const MAX_CLOCK: f64 = 1e15;

/// A live bakery. It holds names, so what came from a removed mod lies dormant until the mod is back.
///
/// To read prices, rates and lumps, take its [`Bakery::state`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bakery {
    clock: f64,
    baked: f64,
    bank: f64,
    buildings: BTreeMap<String, u32>,
    upgrades: BTreeSet<String>,
    levels: BTreeMap<String, u32>,
    unlock_time: Option<f64>,
    lumps_spent: u64,
    prizes_paid: u32,
    last_order_day: Option<u64>,
    pub(super) route: Following,
}

impl Bakery {
    /// A bakery for looking around: just past the unlocking of lumps, with three in hand and its prizes behind it.
    pub(crate) fn sandbox(economy: &Economy) -> Self {
        let counts = economy.buildings().zip([52, 44, 41, 24, 14, 3]);
        let mut bakery = Self {
            clock: 3.45 * economy.lumps.seconds_per_lump,
            baked: capped(2.4 * economy.lumps.unlock_at),
            bank: 1_284_310.0,
            buildings: counts.map(|(id, count)| (economy[id].name.to_string(), count)).collect(),
            unlock_time: Some(0.0),
            ..Self::default()
        };
        let state = bakery.state(economy);
        let cheap = state.production.available_upgrades().map(|id| &economy[id]).filter(|upgrade| upgrade.price < 1e5);
        bakery.upgrades = cheap.map(|upgrade| upgrade.name.to_string()).collect();
        bakery.award_prizes(economy, &mut Vec::new());
        bakery
    }

    /// The bakery as it stands, for asking questions. It costs a look-up for each name, so take it once a frame.
    pub(crate) fn state<'e>(&self, economy: &'e Economy) -> State<'e> {
        let holding = |id: BuildingId| {
            let of = |table: &BTreeMap<String, u32>| table.get(&*economy[id].name).copied().unwrap_or(0);
            (of(&self.buildings), of(&self.levels))
        };
        let upgrades = self.upgrades.iter().filter_map(|name| economy.upgrade(name).ok());
        // These came from a save or over the wire.
        let within = |number: f64, limit: f64| if number > 0.0 { number.min(limit) } else { 0.0 };
        State {
            production: Production::with(economy, holding, upgrades),
            clock: within(self.clock, MAX_CLOCK),
            baked: within(self.baked, MAX_COOKIES),
            bank: within(self.bank, MAX_COOKIES),
            unlock_time: self.unlock_time.map(|time| within(time, MAX_CLOCK)),
            lumps_spent: self.lumps_spent,
        }
    }

    /// Bakes for `seconds`, making each move of a followed route when it falls due.
    ///
    /// The work depends on the number of those moves, never on the length of time.
    pub(crate) fn advance(&mut self, economy: &Economy, seconds: f64) -> Vec<BakeryEvent> {
        let mut state = self.state(economy);
        let mut events = Vec::new();
        let until = (state.clock + seconds.max(0.0)).min(MAX_CLOCK);
        self.make_due_moves(&mut state, until, &mut events);
        wait_until(&mut state, until, &mut events);
        self.settle(&state, events)
    }

    /// Bakes `clicks` clicks at once. The caller holds them to [`Economy::max_clicks_per_second`].
    pub(crate) fn click(&mut self, economy: &Economy, clicks: u32) -> Vec<BakeryEvent> {
        let mut state = self.state(economy);
        state.bake(capped(state.production.rates().per_click * f64::from(clicks)), state.clock, |_| 0.0);
        let unlocked = state.unlock_time.filter(|_| self.unlock_time.is_none());
        self.settle(&state, unlocked.map(|at| BakeryEvent::LumpsUnlocked { at }).into_iter().collect())
    }

    /// Buys all `count` of a building, or none.
    pub(crate) fn buy_buildings(
        &mut self,
        economy: &Economy,
        name: &str,
        count: u32,
    ) -> Result<Vec<BakeryEvent>, BakeryRefusal> {
        let building = economy.building(name)?;
        if count == 0 {
            return Ok(Vec::new());
        }
        let mut state = self.state(economy);
        let owned = state.production.count(building).saturating_add(count);
        if owned > MAX_OWNED {
            return Err(BakeryRefusal::NoRoom(name.to_owned()));
        }
        state.spend(state.price_of(building, count))?;
        self.buildings.insert(name.to_owned(), owned);
        Ok(self.settle(&state, Vec::new()))
    }

    pub(crate) fn buy_upgrade(&mut self, economy: &Economy, name: &str) -> Result<Vec<BakeryEvent>, BakeryRefusal> {
        let mut state = self.state(economy);
        let mut events = Vec::new();
        self.make(&mut state, Action::Upgrade(economy.upgrade(name)?), &mut events)?;
        Ok(self.settle(&state, events))
    }

    /// Spends lumps on a building's next level. That stops a followed route that was saving them for another.
    pub(crate) fn level_up(&mut self, economy: &Economy, name: &str) -> Result<Vec<BakeryEvent>, BakeryRefusal> {
        let building = economy.building(name)?;
        let mut state = self.state(economy);
        let mut events = Vec::new();
        let promised = self.route.next_level(&state);
        self.make(&mut state, Action::Level(building), &mut events)?;
        if let Some(other) = promised.filter(|&promised| promised != building) {
            self.stop_following();
            events.push(BakeryEvent::route_stopped(BakeryRefusal::LumpsPromised(economy[other].name.to_string())));
        }
        Ok(self.settle(&state, events))
    }

    pub(crate) fn bank(&self) -> f64 {
        self.bank
    }

    /// Takes cookies out for the kitchen or a neighbour. A followed route waits until it can afford its next move.
    pub(crate) fn hand_over(&mut self, cookies: f64) {
        self.bank = (self.bank - cookies).max(0.0);
    }

    /// The total that wins the next prize, and its points.
    pub(crate) fn next_prize(&self, economy: &Economy) -> (f64, Option<u32>) {
        let total = 10_f64.powf(self.prizes_paid.saturating_add(FIRST_PRIZE_POWER).into());
        (total, economy.prizes.get(self.prizes_paid as usize).or(economy.prizes.last()).copied())
    }

    /// Whether the order of `day` is still to be filled. The caller numbers the days.
    pub(crate) fn order_is_open(&self, day: u64) -> bool {
        self.last_order_day != Some(day)
    }

    /// Hands over [`State::order_price`] cookies for town points, once a day.
    pub(crate) fn fill_order(&mut self, economy: &Economy, day: u64) -> Result<Vec<BakeryEvent>, BakeryRefusal> {
        if !self.order_is_open(day) {
            return Err(BakeryRefusal::OrderAlreadyFilled);
        }
        let mut state = self.state(economy);
        let cookies = state.order_price();
        state.spend(cookies)?;
        self.last_order_day = Some(day);
        Ok(self.settle(&state, vec![BakeryEvent::OrderFilled { cookies, points: economy.order.points }]))
    }

    /// A copy to send with each update: of a followed route it keeps only the next move and the number left.
    pub(crate) fn summary(&self) -> Self {
        Self {
            buildings: self.buildings.clone(),
            upgrades: self.upgrades.clone(),
            levels: self.levels.clone(),
            route: self.route.summary(),
            ..*self
        }
    }

    /// Pays for `action` and makes it, both in `state` and under its name.
    pub(super) fn make(
        &mut self,
        state: &mut State,
        action: Action,
        events: &mut Vec<BakeryEvent>,
    ) -> Result<(), BakeryRefusal> {
        let economy = state.production.economy();
        if let Action::Level(id) = action {
            state.level_up(id)?;
        } else {
            state.permit(action)?;
            state.spend(state.production.price(action))?;
            state.production.apply(action);
        }
        match action {
            Action::Build(id) => {
                self.buildings.insert(economy[id].name.to_string(), state.production.count(id));
            }
            Action::Upgrade(id) => {
                self.upgrades.insert(economy[id].name.to_string());
            }
            Action::Level(id) => {
                let (building, level) = (economy[id].name.to_string(), state.production.level(id));
                self.levels.insert(building.clone(), level);
                events.push(BakeryEvent::LevelledUp { building, level, cost: level.into() });
            }
        }
        Ok(())
    }

    /// Ends an operation: takes over the figures of `state`, and adds any prizes they earn to `events`.
    fn settle(&mut self, state: &State, mut events: Vec<BakeryEvent>) -> Vec<BakeryEvent> {
        self.clock = state.clock;
        self.baked = state.baked;
        self.bank = state.bank;
        self.unlock_time = state.unlock_time;
        self.lumps_spent = state.lumps_spent;
        self.award_prizes(state.production.economy(), &mut events);
        events
    }

    fn award_prizes(&mut self, economy: &Economy, events: &mut Vec<BakeryEvent>) {
        loop {
            let (total, points) = self.next_prize(economy);
            if self.baked < total {
                return;
            }
            let power = self.prizes_paid.saturating_add(FIRST_PRIZE_POWER);
            events.extend(points.map(|points| BakeryEvent::Prize { power, points }));
            self.prizes_paid += 1;
        }
    }
}

/// Lets the buildings bake until the clock reads `until`, and reports what became of the lumps meanwhile.
pub(super) fn wait_until(state: &mut State, until: f64, events: &mut Vec<BakeryEvent>) {
    let (was_locked, ripened_before) = (state.unlock_time.is_none(), state.lumps_ripened());
    state.bake_until(until, state.production.rates().passive);
    if was_locked && let Some(at) = state.unlock_time {
        events.push(BakeryEvent::LumpsUnlocked { at });
    }
    let ripened = state.lumps_ripened();
    if ripened > ripened_before
        && let Some(at) = state.ripe_at(ripened)
    {
        let mut count = ripened - ripened_before;
        if let Some(BakeryEvent::Harvested { count: earlier, .. }) = events.last() {
            count += earlier;
            events.pop();
        }
        events.push(BakeryEvent::Harvested { count, available: state.lumps_available(), at });
    }
}
