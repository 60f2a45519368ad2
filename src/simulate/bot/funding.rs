//! Choosing an upgrade or the next festival, and going to pay for it.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::{Request, request};
use crate::rules::catalog::{Effect, Stat, Upgrade, Use, Warp};
use crate::rules::festival::FestivalOrder;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::{AMOUNTS, UpgradeKey};
use crate::simulate::seat::Played;

#[derive(Clone, Copy)]
enum Cause<'a> {
    Upgrade(UpgradeKey, &'a Upgrade),
    /// By its number.
    Festival(u32),
}

impl Cause<'_> {
    fn payment(self, code: u8) -> Request {
        match self {
            Self::Upgrade(key, _) => {
                request::Invest { town: key.town, category: key.category as u8, slot: key.slot, code }.into()
            }
            Self::Festival(number) => request::Festive { order: FestivalOrder::Invest { number, code } }.into(),
        }
    }
}

impl<'a> Bot<'a, '_> {
    /// Pays for the cheapest cause once the wallet covers it and the fares. False if it does not yet.
    pub(super) async fn invest(&mut self) -> Played<bool> {
        let journeys = self.journeys_from(self.seat.view.room);
        let remaining = |key, upgrade: &Upgrade| self.seat.view.funding(key).remaining(upgrade.need);
        let in_reach = self.unfunded().filter(|(key, _)| journeys.contains_key(&key.town));
        let upgrades = in_reach.map(|(key, upgrade)| (remaining(key, upgrade), key.town, Cause::Upgrade(key, upgrade)));
        let cheapest = upgrades.chain(self.next_festival()).min_by_key(|(amount, ..)| *amount);
        let Some((mut amount, town, cause)) = cheapest.filter(|(_, town, _)| journeys.contains_key(town)) else {
            return Ok(false);
        };
        let journey = &journeys[&town];
        // A newcomer does as the goal card says, and tries the upgrader with its first few coins.
        if self.seat.view.journal.stat(Stat::Invested) == 0 {
            amount = amount.min(AMOUNTS[0]);
            self.collect_coins(amount).await?;
        }
        let way_back = self.best_field(&self.journeys_from(town)).map_or(0, |(_, journey)| journey.fares);
        let onward = way_back.max(self.warp_of(cause).map_or(0, |warp| warp.fare.into()));
        if self.seat.view.points < amount.saturating_add(journey.fares).saturating_add(onward)
            || !self.make_journey(journey).await?
            || !self.walk_to_use(&Use::Upgrader).await?
        {
            return Ok(false);
        }
        self.seat.wait(PANEL_SECONDS).await?;
        while amount > 0 {
            let button = AMOUNTS.iter().rposition(|offer| *offer <= amount).unwrap_or(0);
            self.seat.click(cause.payment(button as u8 + 1)).await?;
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

    /// It pools for one at a time, in the street where they are held.
    fn next_festival(&self) -> Option<(u32, RoomId, Cause<'a>)> {
        let (town, rules) = (&self.seat.view.town, &self.content.festivals);
        let has_upgrader = self.content.towns.contains_key(&rules.room);
        let pool = town.pool.as_ref().filter(|pool| has_upgrader && pool.waiting == 0 && town.festival.is_none())?;
        Some((rules.need(pool.number).saturating_sub(pool.paid), rules.room, Cause::Festival(pool.number)))
    }

    fn warp_of(&self, cause: Cause) -> Option<&'a Warp> {
        let Cause::Upgrade(_, upgrade) = cause else { return None };
        let Effect::Warp { room, list, slot } = upgrade.effect else { return None };
        self.content.warp_centers.get(&room)?.list(list).get(&slot)
    }
}
