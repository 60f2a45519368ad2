//! What is worth buying, for a player who plans nothing.

use super::{Action, BuildingId, State};

/// Something is in sight once it costs no more than this many times the total baked.
const SIGHT: f64 = 10.0;

/// A purchase or a level, and what it would add.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Offer {
    pub(crate) action: Action,
    /// In cookies, or for a level in lumps.
    pub(crate) price: f64,
    /// Passive cookies a second.
    pub(crate) gain: f64,
    pub(crate) click_gain: f64,
}

impl Offer {
    /// The seconds in which a purchase bakes its own price, unless it adds nothing to the passive rate.
    pub(crate) fn payback(&self) -> Option<f64> {
        (self.gain > 0.0).then(|| self.price / self.gain)
    }
}

impl State<'_> {
    pub(crate) fn offer(&self, action: Action) -> Offer {
        let (before, after) = (self.production.rates(), self.production.rates_after(action));
        let price = match action {
            Action::Level(building) => self.production.level_cost(building) as f64,
            _ => self.production.price(action),
        };
        Offer { action, price, gain: after.passive - before.passive, click_gain: after.per_click - before.per_click }
    }

    /// The buildings and upgrades in sight, with those that pay back soonest first.
    pub(crate) fn best_buys(&self) -> Vec<Offer> {
        let (production, economy) = (&self.production, self.production.economy());
        let all = economy.buildings().map(Action::Build).chain(economy.upgrades().map(Action::Upgrade));
        let mut offers: Vec<_> = all.filter(|&it| production.allows(it)).map(|it| self.offer(it)).collect();
        let cheapest = offers.iter().map(|offer| offer.price).fold(f64::INFINITY, f64::min);
        offers.retain(|offer| offer.price <= SIGHT * self.baked.max(self.bank).max(cheapest));
        offers.sort_by(rank);
        offers
    }

    /// The next level of each building that is owned, with those that add most for a lump first.
    pub(crate) fn best_levels(&self) -> Vec<(BuildingId, Offer)> {
        let owned = self.production.economy().buildings().filter(|&id| self.production.allows(Action::Level(id)));
        let mut offers: Vec<_> = owned.map(|id| (id, self.offer(Action::Level(id)))).collect();
        offers.sort_by(|(_, a), (_, b)| rank(a, b));
        offers
    }
}

fn rank(a: &Offer, b: &Offer) -> std::cmp::Ordering {
    let payback = |offer: &Offer| offer.payback().unwrap_or(f64::INFINITY);
    payback(a).total_cmp(&payback(b)).then(a.price.total_cmp(&b.price))
}

#[cfg(test)]
mod tests {
    use crate::rules::bakery::testing::{assert_close, economy};
    use crate::rules::bakery::{Action, Bakery};

    #[test]
    fn a_new_bakery_sees_two_buildings_and_the_quicker_to_pay_back_is_first() {
        let state = Bakery::default().state(economy());
        let offers: Vec<_> = state.best_buys().iter().map(|offer| (offer.action, offer.payback())).collect();
        let build = |name| Action::Build(economy().building(name).unwrap());
        assert_eq!(offers, [(build("Grandma"), Some(100.0)), (build("Cursor"), Some(150.0))]);
    }

    #[test]
    fn what_only_helps_clicks_comes_last() {
        let offers = Bakery::sandbox(economy()).state(economy()).best_buys();
        assert!(offers.is_sorted_by_key(|offer| offer.payback().unwrap_or(f64::INFINITY)));
        let last = offers.last().unwrap();
        assert!(matches!(offers[0].action, Action::Upgrade(_)) && last.gain == 0.0 && last.click_gain > 0.0);
    }

    #[test]
    fn a_level_adds_what_it_was_said_to() {
        let mut bakery = Bakery::sandbox(economy());
        let before = bakery.state(economy());
        let (best, offer) = before.best_levels()[0];
        assert_eq!((&*economy()[best].name, offer.price), ("Bank", 1.0));
        bakery.level_up(economy(), "Bank").unwrap();
        let gain = bakery.state(economy()).production.rates().passive - before.production.rates().passive;
        assert_close(offer.gain, gain, 1e-9);
        assert_close(offer.gain, 42.0, 1e-9);
    }
}
