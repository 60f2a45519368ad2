//! Earning ranks by prestige, and spending them on the Haven, the blacksmith and the Stormbreaker.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::{Request, request};
use crate::rules::catalog::{Bonus, Stat};
use crate::rules::ids::Slot;
use crate::simulate::seat::Played;

/// The level that the bot takes every slot to.
const ENHANCE_TO: u8 = 5;
/// The hammering and its result, which a person has to watch.
const HAMMER_SECONDS: f64 = 4.5;
/// The Haven rooms that are built past their first tier.
const WORTH_FINISHING: [Bonus; 6] =
    [Bonus::Vault, Bonus::Xp, Bonus::Damage, Bonus::Crit, Bonus::DoubleStrike, Bonus::HealTime];
/// The bot goes for another rank after losing to the last boss this often.
const TRIES_AT_THE_LAST_BOSS: u32 = 5;

impl Bot<'_> {
    /// Takes a rank as soon as it can, and keeps the best gear that the Vault holds.
    pub(super) fn prestige(&mut self) -> Played {
        let (view, content) = (&self.seat.view, self.content);
        if view.hero.level < content.hero.prestige_level(view.hero.rank) || self.is_after_the_last_boss() {
            return Ok(());
        }
        let own = view.hero.attributes(&content.hero);
        let mut worn: Vec<_> = view.hero.gear.iter().flatten().collect();
        worn.sort_by(|a, b| b.score(own, &content.gear).total_cmp(&a.score(own, &content.gear)));
        let vault = view.haven.bonuses(&content.haven).get(Bonus::Vault) as usize;
        let keep = worn.into_iter().take(vault).map(|gear| gear.slot).collect();
        self.seat.wait(2.0 * PANEL_SECONDS)?;
        self.seat.click(request::Prestige { keep })
    }

    /// Ranks are held until both secrets are found, since that needs them. Then each is spent as soon as it can be.
    pub(super) fn spend_ranks(&mut self) -> Played {
        if !self.seat.view.haven.discovered || !self.seat.view.enhancement.discovered {
            return Ok(());
        }
        while let Some((_, wish)) = self.next_wish().filter(|(price, _)| *price <= self.seat.view.hero.rank) {
            let watching = if matches!(wish, Request::Enhance(_)) { HAMMER_SECONDS } else { 0.0 };
            self.seat.wait(PANEL_SECONDS)?;
            self.seat.click(wish)?;
            self.seat.wait(watching)?;
        }
        Ok(())
    }

    /// What to save up for, and its price: the Haven's rooms, then the blacksmith, then the forge and its weapon.
    fn next_wish(&self) -> Option<(u32, Request)> {
        let (view, rules) = (&self.seat.view, &self.content.haven);
        let build = |is_wanted: &dyn Fn(Bonus, usize) -> bool| {
            let rooms = rules.rooms.iter().filter(|(id, room)| is_wanted(room.bonus, view.haven.tier(id)));
            let (price, room) = rooms.filter_map(|(id, _)| Some((view.haven.price(rules, id).ok()?, id))).min()?;
            Some((price, request::BuildHaven { room: room.clone() }.into()))
        };
        let enhance = || {
            let (level, slot) = Slot::ALL.into_iter().map(|slot| (view.enhancement.level(slot), slot)).min()?;
            let step = self.content.blacksmith.step_from(level).filter(|_| self.enhances && level < ENHANCE_TO)?;
            Some((step.price, request::Enhance { slot }.into()))
        };
        let can_forge = !view.hero.stormbreaker && view.haven.bonuses(rules).get(Bonus::Forge) > 0.0;
        build(&|bonus, tier| bonus != Bonus::Forge && (tier == 0 || WORTH_FINISHING.contains(&bonus)))
            .or_else(enhance)
            .or_else(|| build(&|bonus, tier| bonus == Bonus::Forge && tier == 0))
            .or_else(|| can_forge.then(|| (rules.stormbreaker.price, request::ForgeStormbreaker {}.into())))
    }

    /// Whether the hero is armed for the last boss, can win in its zone's last area, and has tries left.
    fn is_after_the_last_boss(&self) -> bool {
        let view = &self.seat.view;
        let is_there = self.content.zone_in(view.room).is_some_and(|(id, zone)| {
            zone.last && zone.rank <= view.hero.rank && view.hero.progress(id, zone).area + 1 >= zone.areas
        });
        is_there
            && view.hero.stormbreaker
            && view.journal.stat(Stat::LastBoss) == 0
            && view.boss_defeats < TRIES_AT_THE_LAST_BOSS
    }
}
