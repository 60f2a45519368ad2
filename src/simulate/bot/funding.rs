//! Choosing an upgrade, and going to pay for it.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::request;
use crate::rules::catalog::{Effect, Stat, Upgrade, Use, Warp};
use crate::rules::upgrader::{AMOUNTS, UpgradeKey};
use crate::simulate::seat::Played;

impl<'a> Bot<'a, '_> {
    /// Pays for the cheapest upgrade once the wallet covers it and the fares. False if it does not yet.
    pub(super) async fn invest(&mut self) -> Played<bool> {
        let journeys = self.journeys_from(self.seat.view.room);
        let remaining = |key, upgrade: &Upgrade| self.seat.view.funding(key).remaining(upgrade.need);
        let in_reach = self.unfunded().filter(|(key, _)| journeys.contains_key(&key.town));
        let cheapest = in_reach.min_by_key(|(key, upgrade)| remaining(*key, upgrade));
        let Some((key, upgrade)) = cheapest else { return Ok(false) };
        let (journey, mut amount) = (&journeys[&key.town], remaining(key, upgrade));
        // A newcomer does as the goal card says, and tries the upgrader with its first few coins.
        if self.seat.view.journal.stat(Stat::Invested) == 0 {
            amount = amount.min(AMOUNTS[0]);
            self.collect_coins(amount).await?;
        }
        let way_back = self.best_field(&self.journeys_from(key.town)).map_or(0, |journey| journey.fares);
        let onward = way_back.max(self.warp_of(upgrade).map_or(0, |warp| warp.fare.into()));
        if self.seat.view.points < amount.saturating_add(journey.fares).saturating_add(onward)
            || !self.make_journey(journey).await?
            || !self.walk_to_use(&Use::Upgrader).await?
        {
            return Ok(false);
        }
        self.seat.wait(PANEL_SECONDS).await?;
        while amount > 0 {
            let button = AMOUNTS.iter().rposition(|offer| *offer <= amount).unwrap_or(0);
            let (town, category, slot) = (key.town, key.category as u8, key.slot);
            self.seat.click(request::Invest { town, category, slot, code: button as u8 + 1 }).await?;
            amount = amount.saturating_sub(AMOUNTS[button]);
        }
        Ok(true)
    }

    /// The upgrades that would take points now.
    pub(super) fn unfunded(&self) -> impl Iterator<Item = (UpgradeKey, &'a Upgrade)> {
        self.content.upgrades().filter(|(key, _)| {
            let funding = self.seat.view.funding(*key);
            funding.unlocked && !funding.complete
        })
    }

    fn warp_of(&self, upgrade: &Upgrade) -> Option<&'a Warp> {
        let Effect::Warp { room, list, slot } = upgrade.effect else { return None };
        self.content.warp_centers.get(&room)?.list(list).get(&slot)
    }
}
