//! Earning ranks by prestige, and spending them on the Haven, the blacksmith and the Stormbreaker; taking perks.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::{Request, request};
use crate::rules::blacksmith::Favour;
use crate::rules::catalog::{Bonus, Stat};
use crate::rules::ids::Slot;
use crate::simulate::seat::Played;

/// The bot takes all slots to this level together, and then one at a time to the top.
const EVEN_UP_TO: u8 = 7;
/// The hammering and its result, which a person has to watch.
const HAMMER_SECONDS: f64 = 4.5;
/// The Haven rooms that are built past their first tier.
const WORTH_FINISHING: [Bonus; 6] =
    [Bonus::Vault, Bonus::Xp, Bonus::Damage, Bonus::Crit, Bonus::DoubleStrike, Bonus::HealTime];
/// The bot goes for another rank after losing to the last boss this often.
const TRIES_AT_THE_LAST_BOSS: u32 = 5;

impl Bot<'_, '_> {
    /// Takes a rank as soon as it can, and keeps the best gear that the Vault holds.
    pub(super) async fn prestige(&mut self) -> Played {
        let (view, content) = (&self.seat.view, self.content);
        if view.hero.level < content.hero.prestige_level(view.hero.best()) || self.is_after_the_last_boss() {
            return Ok(());
        }
        let own = view.hero.attributes(&content.hero);
        let mut worn: Vec<_> = view.hero.gear.iter().flatten().collect();
        worn.sort_by(|a, b| b.score(own, &content.gear).total_cmp(&a.score(own, &content.gear)));
        let vault = view.hero.vault_size(&view.haven, content);
        let keep = worn.into_iter().take(vault).map(|gear| gear.slot).collect();
        self.seat.wait(2.0 * PANEL_SECONDS).await?;
        self.seat.click(request::Prestige { keep }).await
    }

    /// Takes the first perk of each offer.
    pub(super) async fn take_perk(&mut self) -> Played {
        let (hero, perks) = (&self.seat.view.hero, &self.content.perks);
        let Some((offer, (perk, _))) =
            hero.open_offer(perks).and_then(|offer| Some((offer, perks.offer(offer).next()?)))
        else {
            return Ok(());
        };
        self.seat.wait(PANEL_SECONDS).await?;
        self.seat.click(request::ChoosePerk { offer, perk: perk.clone() }).await
    }

    pub(super) async fn spend_ranks(&mut self) -> Played {
        while let Some(wish) = self.next_wish() {
            let watching =
                if matches!(wish, Request::Enhance(_) | Request::SureStrike(_)) { HAMMER_SECONDS } else { 0.0 };
            self.seat.wait(PANEL_SECONDS).await?;
            self.seat.click(wish).await?;
            self.seat.wait(watching).await?;
        }
        Ok(())
    }

    /// What to spend on now. Until the ending it spends only what the next prestige wins back, so that its best rank
    /// keeps rising, but for the forge and its weapon.
    fn next_wish(&self) -> Option<Request> {
        let (view, rules) = (&self.seat.view, &self.content.haven);
        if self.enhances && view.forge.favour == Favour::Owed {
            return Slot::ALL
                .into_iter()
                .find(|slot| view.enhancement.level(*slot) == 0)
                .map(|slot| request::Enhance { slot }.into());
        }
        let build = |is_wanted: &dyn Fn(Bonus, usize) -> bool| {
            let rooms = rules.rooms.iter().filter(|(id, room)| is_wanted(room.bonus, view.haven.tier(id)));
            let (price, room) = rooms.filter_map(|(id, _)| Some((view.haven.price(rules, id).ok()?, id))).min()?;
            Some((price, Request::from(request::BuildHaven { room: room.clone() })))
        };
        let can_forge = !view.hero.stormbreaker && view.haven.bonuses(rules).get(Bonus::Forge) > 0.0;
        let weapon = build(&|bonus, tier| bonus == Bonus::Forge && tier == 0)
            .or_else(|| can_forge.then(|| (rules.stormbreaker.price, request::ForgeStormbreaker {}.into())));
        let (rank, best) = (view.hero.rank, view.hero.best());
        if let Some((price, wish)) = weapon.filter(|(price, _)| *price <= best) {
            return (price <= rank).then_some(wish);
        }
        let kept = if view.journal.stat(Stat::LastBoss) > 0 { 0 } else { best - self.content.hero.refund(best) };
        let room = build(&|bonus, tier| bonus != Bonus::Forge && (tier == 0 || WORTH_FINISHING.contains(&bonus)));
        [room, self.next_strike()]
            .into_iter()
            .flatten()
            .find(|(price, _)| kept.saturating_add(*price) <= rank)
            .map(|(_, wish)| wish)
    }

    /// With its price. It saves a slot's heat until that covers the rest of the way.
    fn next_strike(&self) -> Option<(u32, Request)> {
        let (view, table) = (&self.seat.view, &self.content.blacksmith);
        let (level, heat) = (|slot| view.enhancement.level(slot), |slot| view.forge.heat[slot as usize]);
        let open = Slot::ALL
            .into_iter()
            .filter(|slot| self.enhances && view.enhancement.discovered && level(*slot) < table.max_level());
        let is_even = view.enhancement.highest_level_reached > EVEN_UP_TO
            || view.enhancement.levels.iter().all(|it| *it >= EVEN_UP_TO);
        let slot = open.min_by_key(|slot| if is_even { 0 } else { level(*slot) })?;
        let is_sure = table.heat_price(level(slot)).is_some()
            && heat(slot) >= table.heat_to_cover(level(slot), table.max_level());
        let strike = if is_sure { request::SureStrike { slot }.into() } else { request::Enhance { slot }.into() };
        Some((table.step_from(level(slot))?.price, strike))
    }

    /// Whether the hero is armed for the last boss, can win in its zone's last area, and has tries left.
    fn is_after_the_last_boss(&self) -> bool {
        let view = &self.seat.view;
        let is_there = self.content.zone_in(view.room).is_some_and(|(id, zone)| {
            zone.last && zone.rank <= view.hero.best() && view.hero.progress(id, zone).area + 1 >= zone.areas
        });
        is_there
            && view.hero.stormbreaker
            && view.journal.stat(Stat::LastBoss) == 0
            && view.boss_defeats < TRIES_AT_THE_LAST_BOSS
    }
}
