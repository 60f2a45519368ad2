//! What a bakery owns, and how fast that bakes.
//!
//! Totals are kept as running sums, so making or pricing one change takes constant time.

use super::{Action, BuildingId, Economy, MAX_OWNED, UpgradeId, capped};

/// How fast a bakery bakes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rates {
    /// Cookies a second from buildings.
    pub(crate) passive: f64,
    pub(crate) per_click: f64,
}

impl Rates {
    /// Cookies a second for a player who clicks steadily.
    pub(crate) fn with_clicks(self, clicks_per_second: f64) -> f64 {
        capped(self.passive + self.per_click * clicks_per_second)
    }
}

/// Buildings, levels and upgrades. It knows nothing of time or money.
#[derive(Debug, Clone)]
pub(crate) struct Production<'e> {
    economy: &'e Economy,
    lines: Vec<Line>,
    upgrades: Vec<bool>,
    upgrades_owned: u32,
    totals: Totals,
}

/// All the buildings of one kind.
#[derive(Debug, Clone, Copy)]
struct Line {
    count: u32,
    level: u32,
    /// The base rate times its multipliers.
    rate: f64,
    /// Cookies a second from all of them, before fingers and global factors.
    output: f64,
}

#[derive(Debug, Clone, Copy)]
struct Totals {
    output: f64,
    /// The buildings that get the fingers bonus, weighted by their level.
    hands: f64,
    /// The buildings that count towards it.
    others: f64,
    fingers: Option<f64>,
    global: f64,
    click: f64,
    click_share: f64,
}

impl Totals {
    fn fingers_bonus(&self) -> f64 {
        capped(self.fingers.unwrap_or(0.0) * self.others)
    }

    fn rates(&self) -> Rates {
        let bonus = self.fingers_bonus();
        let passive = capped((self.output + bonus * self.hands) * self.global);
        Rates { passive, per_click: capped(self.click + self.click_share * passive + bonus) }
    }
}

impl<'e> Production<'e> {
    /// Owns nothing.
    pub(crate) fn new(economy: &'e Economy) -> Self {
        let line = |id: BuildingId| Line { count: 0, level: 0, rate: economy[id].base_rate, output: 0.0 };
        Self {
            economy,
            lines: economy.buildings().map(line).collect(),
            upgrades: vec![false; economy.upgrades().len()],
            upgrades_owned: 0,
            totals: Totals {
                output: 0.0,
                hands: 0.0,
                others: 0.0,
                fingers: None,
                global: 1.0,
                click: 1.0,
                click_share: 0.0,
            },
        }
    }

    /// Owns whatever `holding` gives as each building's count and level, and those upgrades.
    pub(crate) fn with(
        economy: &'e Economy,
        holding: impl Fn(BuildingId) -> (u32, u32),
        upgrades: impl IntoIterator<Item = UpgradeId>,
    ) -> Self {
        let mut production = Self::new(economy);
        for upgrade in upgrades {
            if !production.owns(upgrade) {
                production.apply(Action::Upgrade(upgrade));
            }
        }
        for id in economy.buildings() {
            let (count, level) = holding(id);
            let count = count.min(MAX_OWNED);
            production.lines[id.index()].count = count;
            production.lines[id.index()].level = level;
            if id == economy.fingers_building {
                production.totals.hands = production.weight(count, level);
            } else {
                production.totals.others += f64::from(count);
            }
        }
        economy.buildings().for_each(|id| production.refresh(id));
        production
    }

    /// Becomes a copy of `other`, which has the same economy, without allocating.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.lines.copy_from_slice(&other.lines);
        self.upgrades.copy_from_slice(&other.upgrades);
        self.upgrades_owned = other.upgrades_owned;
        self.totals = other.totals;
    }

    /// Adds a global factor that no upgrade stands for.
    pub(crate) fn scale(&mut self, factor: f64) {
        self.totals.global = capped(self.totals.global * factor);
    }

    pub(crate) fn economy(&self) -> &'e Economy {
        self.economy
    }

    pub(crate) fn count(&self, building: BuildingId) -> u32 {
        self.lines[building.index()].count
    }

    pub(crate) fn buildings_owned(&self) -> u32 {
        self.totals.others as u32 + self.count(self.economy.fingers_building)
    }

    pub(crate) fn upgrades_owned(&self) -> u32 {
        self.upgrades_owned
    }

    pub(crate) fn level(&self, building: BuildingId) -> u32 {
        self.lines[building.index()].level
    }

    /// The lumps that the next level costs.
    pub(crate) fn level_cost(&self, building: BuildingId) -> u64 {
        u64::from(self.level(building)) + 1
    }

    pub(crate) fn owns(&self, upgrade: UpgradeId) -> bool {
        self.upgrades[upgrade.index()]
    }

    /// The upgrades that can be bought, given the cookies, in table order.
    pub(crate) fn available_upgrades(&self) -> impl Iterator<Item = UpgradeId> {
        self.economy.upgrades().filter(|&upgrade| self.allows(Action::Upgrade(upgrade)))
    }

    /// Whether nothing but its cost stands in the way of `action`.
    #[inline]
    pub(crate) fn allows(&self, action: Action) -> bool {
        match action {
            Action::Build(id) => self.count(id) < MAX_OWNED,
            Action::Upgrade(id) => !self.owns(id) && self.unmet_need(id).is_none(),
            Action::Level(id) => self.count(id) > 0,
        }
    }

    /// The first building of which `upgrade` needs more, with the count it needs.
    pub(crate) fn unmet_need(&self, upgrade: UpgradeId) -> Option<(BuildingId, u32)> {
        self.economy[upgrade].needs.iter().copied().find(|&(building, needed)| self.count(building) < needed)
    }

    /// The cookies that `action` costs.
    #[inline]
    pub(crate) fn price(&self, action: Action) -> f64 {
        match action {
            Action::Build(id) => self.economy.building_price(id, self.count(id)),
            Action::Upgrade(id) => self.economy[id].price,
            Action::Level(_) => 0.0,
        }
    }

    #[inline]
    pub(crate) fn rates(&self) -> Rates {
        self.totals.rates()
    }

    /// Cookies a second from all the buildings of one kind. These add up to the passive rate.
    #[cfg(test)]
    pub(crate) fn building_rate(&self, building: BuildingId) -> f64 {
        let hands = if building == self.economy.fingers_building { self.totals.hands } else { 0.0 };
        Totals { output: self.lines[building.index()].output, hands, ..self.totals }.rates().passive
    }

    /// The rates as they would be after `action`.
    #[inline]
    pub(crate) fn rates_after(&self, action: Action) -> Rates {
        let mut totals = self.totals_after(action);
        let mut change = |id: BuildingId, by: f64| {
            totals.output += self.output(id, by, Some(action)) - self.lines[id.index()].output;
        };
        match action {
            Action::Build(id) => {
                change(id, 1.0);
                self.economy[id].helps.iter().for_each(|&helped| change(helped, 1.0));
            }
            Action::Upgrade(id) => self.economy[id].boost.buildings.iter().for_each(|&(id, by)| change(id, by)),
            Action::Level(id) => change(id, 1.0),
        }
        totals.rates()
    }

    /// Makes the change, without asking whether it is allowed or paid for.
    #[inline]
    pub(crate) fn apply(&mut self, action: Action) {
        let economy = self.economy;
        self.totals = self.totals_after(action);
        match action {
            Action::Build(id) => {
                self.lines[id.index()].count += 1;
                self.refresh(id);
                economy[id].helps.iter().for_each(|&helped| self.refresh(helped));
            }
            Action::Upgrade(id) => {
                self.upgrades[id.index()] = true;
                self.upgrades_owned += 1;
                for &(building, by) in &economy[id].boost.buildings {
                    let line = &mut self.lines[building.index()];
                    line.rate = capped(line.rate * by);
                    self.refresh(building);
                    if by < 1.0 {
                        // Taking most of a running sum away would leave mostly its rounding error.
                        self.totals.output = self.lines.iter().map(|line| line.output).sum();
                    }
                }
            }
            Action::Level(id) => {
                self.lines[id.index()].level = self.level(id).saturating_add(1);
                self.refresh(id);
            }
        }
    }

    #[inline]
    fn refresh(&mut self, building: BuildingId) {
        let output = self.output(building, 1.0, None);
        let line = &mut self.lines[building.index()];
        self.totals.output += output - line.output;
        line.output = output;
    }

    /// The totals after `action`, all but `output`.
    #[inline]
    fn totals_after(&self, action: Action) -> Totals {
        let mut totals = self.totals;
        let hand = self.economy.fingers_building;
        match action {
            Action::Build(id) if id == hand => totals.hands = self.weight(self.count(id) + 1, self.level(id)),
            Action::Build(_) => totals.others += 1.0,
            Action::Level(id) if id == hand => {
                totals.hands = self.weight(self.count(id), self.level(id).saturating_add(1));
            }
            Action::Level(_) => {}
            Action::Upgrade(id) => {
                let boost = &self.economy[id].boost;
                totals.global = capped(totals.global * boost.global);
                totals.click = capped(totals.click * boost.click);
                totals.click_share = capped(totals.click_share + boost.click_share);
                if let Some(by) = boost.fingers {
                    totals.fingers = Some(capped(totals.fingers.unwrap_or(self.economy.fingers_base) * by));
                }
            }
        }
        totals
    }

    /// A line's output with its rate multiplied `by`, as if `pending` had been made.
    #[inline]
    fn output(&self, building: BuildingId, by: f64, pending: Option<Action>) -> f64 {
        let count = |id| self.count(id) + u32::from(pending == Some(Action::Build(id)));
        let line = &self.lines[building.index()];
        let mut rate = capped(line.rate * by);
        for synergy in &self.economy[building].synergies {
            if self.owns(synergy.upgrade) || pending == Some(Action::Upgrade(synergy.upgrade)) {
                rate = capped(rate * (1.0 + synergy.each * f64::from(count(synergy.source))));
            }
        }
        let level = line.level.saturating_add((pending == Some(Action::Level(building))).into());
        capped(rate * self.weight(count(building), level))
    }

    /// How many buildings of level 0 these are worth.
    #[inline]
    fn weight(&self, count: u32, level: u32) -> f64 {
        capped(f64::from(count) * capped(1.0 + self.economy.lumps.bonus_per_level * f64::from(level)))
    }
}
