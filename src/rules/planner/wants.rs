//! The shortest way to what an [`Aim`] still lacks, buying nothing that would only speed things up.

use super::aim::Aim;
use super::{HOPELESS_LUMPS, Run};
use crate::rules::bakery::{Action, BuildingId, MAX_OWNED, UpgradeId};

/// A shopping list: the cheapest buildings and upgrades that make up the numbers that an aim asks for.
pub(super) struct Wants {
    /// How many to own of every building.
    counts: Vec<u32>,
    upgrades: Vec<UpgradeId>,
}

impl Wants {
    pub(super) fn of(aim: &Aim, run: &Run) -> Self {
        let (economy, production) = (run.economy(), &run.state().production);
        let counts = economy.buildings().map(|id| production.count(id)).collect();
        let mut wants = Self { counts, upgrades: Vec::new() };
        wants.raise(&aim.counts);
        wants.add_upgrades(run, aim.upgrades.saturating_sub(production.upgrades_owned()) as usize);
        for _ in wants.counts.iter().sum()..aim.all_buildings {
            let with_room = economy.buildings().filter(|id| wants.counts[id.index()] < MAX_OWNED);
            let Some(id) = least(with_room.map(|id| (id, economy.building_price(id, wants.counts[id.index()])))) else {
                break;
            };
            wants.counts[id.index()] += 1;
        }
        wants
    }

    fn raise(&mut self, counts: &[(BuildingId, u32)]) {
        for &(id, count) in counts {
            self.counts[id.index()] = self.counts[id.index()].max(count);
        }
    }

    fn add_upgrades(&mut self, run: &Run, missing: usize) {
        if missing == 0 {
            return;
        }
        let economy = run.economy();
        let with_needs = |id: UpgradeId| {
            let needs = economy[id].needs.iter();
            let buildings = needs.map(|&(id, needed)| economy.rough_price(id, self.counts[id.index()]..needed));
            (id, economy[id].price + buildings.sum::<f64>())
        };
        let mut offers: Vec<_> =
            economy.upgrades().filter(|&id| !run.state().production.owns(id)).map(with_needs).collect();
        if missing < offers.len() {
            offers.select_nth_unstable_by(missing, |a, b| a.1.total_cmp(&b.1));
        }
        for &(id, _) in offers.iter().take(missing) {
            self.raise(&economy[id].needs);
            self.upgrades.push(id);
        }
    }

    pub(super) fn includes(&self, run: &Run, purchase: Action) -> bool {
        match purchase {
            Action::Build(id) => run.state().production.count(id) < self.counts[id.index()],
            Action::Upgrade(id) => self.upgrades.contains(&id),
            Action::Level(_) => false,
        }
    }

    /// How many purchases `run` has still to make.
    pub(super) fn left(&self, run: &Run) -> usize {
        let (economy, production) = (run.economy(), &run.state().production);
        let buildings = economy.buildings().map(|id| self.counts[id.index()].saturating_sub(production.count(id)));
        buildings.sum::<u32>() as usize + self.upgrades.iter().filter(|&&id| !production.owns(id)).count()
    }

    /// About what they cost.
    pub(super) fn price(&self, run: &Run) -> f64 {
        let (economy, production) = (run.economy(), &run.state().production);
        let buildings =
            economy.buildings().map(|id| economy.rough_price(id, production.count(id)..self.counts[id.index()]));
        buildings.chain(self.upgrades.iter().filter(|&&id| !production.owns(id)).map(|&id| economy[id].price)).sum()
    }

    /// The next purchase: from the list, then for the rates, then to unlock lumps. Nothing if there is no hope.
    pub(super) fn next(&self, aim: &Aim, run: &Run) -> Option<Action> {
        if aim.is_stocked(run) || run.state().lumps_ripened() > HOPELESS_LUMPS {
            return None;
        }
        self.next_listed(run).or_else(|| next_for_rates(aim, run)).or_else(|| next_for_lumps(aim, run))
    }

    /// The one that pays for itself soonest.
    fn next_listed(&self, run: &Run) -> Option<Action> {
        let buildings = run.economy().buildings().map(Action::Build).filter(|&purchase| self.includes(run, purchase));
        least(buildings.chain(self.upgrades.iter().map(|&id| Action::Upgrade(id))).filter_map(|purchase| {
            let (wait, gain) = (run.wait_for(purchase)?, run.rate_after(purchase) - run.rate());
            Some((purchase, wait + run.cost(purchase, wait) / gain.max(0.0)))
        }))
    }
}

/// How much of a rise in the two rates is still asked for.
pub(super) fn useful_gain(aim: &Aim, run: &Run, rate: f64, passive_rate: f64) -> f64 {
    (rate.min(aim.rate) - run.rate()).max(0.0) + (passive_rate.min(aim.passive_rate) - run.passive_rate()).max(0.0)
}

/// The one that closes most of the gap for each cookie.
fn next_for_rates(aim: &Aim, run: &Run) -> Option<Action> {
    let gap = useful_gain(aim, run, f64::INFINITY, f64::INFINITY);
    let mut best = (None, f64::INFINITY);
    for purchase in run.catalogue().take_while(|_| gap > 0.0) {
        if run.state().production.price(purchase) < best.1 * gap
            && let Some(wait) = run.wait_for(purchase)
        {
            let rates = run.state().production.rates_after(purchase);
            let gain = useful_gain(aim, run, rates.with_clicks(run.terms.clicks), rates.passive);
            let price_of_gain = run.cost(purchase, wait) / gain;
            if price_of_gain < best.1 {
                best = (Some(purchase), price_of_gain);
            }
        }
    }
    best.0
}

/// Only saving up for a purchase bakes anything before the first level-up, so one has to carry the total across.
fn next_for_lumps(aim: &Aim, run: &Run) -> Option<Action> {
    if !aim.lumps || run.state().unlock_time.is_some() {
        return None;
    }
    let lumps = run.economy().lumps;
    let short = lumps.unlock_at - run.state().baked;
    let offers = || run.catalogue().filter_map(|purchase| Some((purchase, run.wait_for(purchase)?)));
    let crosses = |&(purchase, wait): &(Action, f64)| run.shortfall(purchase) >= short && wait < lumps.seconds_per_lump;
    least(offers().filter(crosses)).or_else(|| least(offers()))
}

fn least<T>(scored: impl Iterator<Item = (T, f64)>) -> Option<T> {
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
