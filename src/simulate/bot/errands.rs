//! What the bot does once a town day: coins, races, some fishing, a dungeon run, the Spire and shopping for boosts.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::{Reply, reply, request};
use crate::rules::catalog::{Bonus, ItemEffect, Race, Stat, Use};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::expedition::Venture;
use crate::rules::fishing::FishingNews;
use crate::rules::ids::{Kind, RoomId};
use crate::rules::movement::{Body, CHECKPOINT_REACH, Keys, STEPS_PER_SECOND};
use crate::simulate::hops;
use crate::simulate::seat::Played;

const FISHING_SECONDS: f64 = 90.0;
/// How far a pull on the line may be from the moment that was meant.
const REEL_ERROR_SECONDS: f64 = 0.2;
const COUNTDOWN_SECONDS: f64 = 3.0;
/// A race is run this much slower than the route-finder's time for each medal short of silver.
const FUMBLE_SECONDS: f64 = 3.0;
/// The bot buys up to this many of a boost, each for at most this share of its wallet.
const HELPINGS: u32 = 4;
const TREAT_SHARE: f64 = 0.05;

/// In the order in which they are run within a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Errand {
    Coins,
    Race,
    Fish,
    Dungeon,
    Spire,
    Shop,
}

impl<'a> Bot<'a, '_> {
    /// Runs the nearest of today's errands. False if none is left.
    pub(super) async fn run_errand(&mut self) -> Played<bool> {
        let (journeys, day) = (self.affordable_journeys(), self.seat.view.day);
        let all = [Errand::Coins, Errand::Race, Errand::Fish, Errand::Dungeon, Errand::Spire, Errand::Shop];
        let next = (journeys.keys().flat_map(|room| all.map(|errand| (*room, errand))))
            .filter(|&(room, errand)| !self.errands_run.contains(&(day, room, errand)) && self.appeals(errand, room))
            .min_by_key(|(room, _)| journeys[room].rooms_crossed());
        let Some((room, errand)) = next else { return Ok(false) };
        self.errands_run.insert((day, room, errand));
        if self.make_journey(&journeys[&room]).await? {
            match errand {
                Errand::Coins => self.collect_coins(u32::MAX).await?,
                Errand::Race => self.race().await?,
                Errand::Fish => self.fish().await?,
                Errand::Dungeon => self.venture(Venture::Dungeon).await?,
                Errand::Spire => self.venture(Venture::Spire).await?,
                Errand::Shop => self.shop().await?,
            }
        }
        Ok(true)
    }

    /// Errands that only pay points lose their appeal once the towns are complete.
    fn appeals(&self, errand: Errand, id: RoomId) -> bool {
        let (content, view) = (self.content, &self.seat.view);
        let Some(room) = content.rooms.get(&id) else { return false };
        // The goal cards bring up the pastimes after the first prestige.
        let is_settled = view.journal.stat(Stat::Prestiges) > 0;
        let wants_points = || self.unfunded().next().is_some();
        match errand {
            Errand::Coins => !room.coins.is_empty() && wants_points(),
            Errand::Race => is_settled && self.race_in(id).is_some() && wants_points(),
            Errand::Fish => is_settled && self.pond_of_the_day() == Some(id) && wants_points(),
            Errand::Dungeon => is_settled && content.dungeons.contains_key(&id),
            Errand::Spire => view.journal.stat(Stat::LastBoss) > 0 && content.summit().is_some_and(|(it, _)| it == id),
            Errand::Shop => is_settled && content.shops.get(&id).is_some_and(|shop| shop.sells == Kind::Item),
        }
    }

    fn race_in(&self, room: RoomId) -> Option<(&'a String, &'a Race)> {
        self.content.races.iter().find(|(_, race)| race.room == room)
    }

    fn pond_of_the_day(&self) -> Option<RoomId> {
        let ponds = self.content.rooms.iter().filter(|(_, room)| room.thing_for(&Use::Pond).is_some());
        ponds.map(|(id, _)| *id).cycle().nth(self.seat.view.day as usize)
    }

    async fn race(&mut self) -> Played {
        let (Some((id, race)), Some(room)) = (self.race_in(self.seat.view.room), self.room()) else { return Ok(()) };
        let start = Body::standing(race.start);
        let run = hops::through(start, &race.checkpoints, CHECKPOINT_REACH, &self.content.movement, room);
        let (Some(run), true) = (run, self.walk_to_use(&Use::Race(id.clone())).await?) else { return Ok(()) };
        let medals = self.seat.view.races.get(id).map_or(0, |record| record.medals);
        let fumbles = f64::from(2u8.saturating_sub(medals)) * FUMBLE_SECONDS * STEPS_PER_SECOND;
        let keys = [vec![Keys::default(); fumbles as usize], run].concat();
        self.seat.click(request::StartRace { race: id.clone() }).await?;
        self.seat.wait(COUNTDOWN_SECONDS).await?;
        self.body = start;
        self.press_and_stop(&keys, room).await?;
        self.seat.send(request::FinishRace { tape: keys.into_iter().map(Keys::to_byte).collect::<Vec<_>>().into() })
    }

    async fn fish(&mut self) -> Played {
        if !self.walk_to_use(&Use::Pond).await? {
            return Ok(());
        }
        self.seat.click(request::Cast {}).await?;
        let until = self.seat.now() + FISHING_SECONDS;
        while self.seat.now() < until {
            self.seat.wait(TICK).await?;
            let bite = self.seat.view.take(|reply| match reply {
                Reply::Fishing(reply::Fishing { news: FishingNews::Bite(target) }) => Some(*target),
                _ => None,
            });
            if let Some(target) = bite {
                let meant = (target.from + target.to) / 2.0 * self.content.fishing.sweep_seconds;
                let seconds = (meant + self.rng.between((-REEL_ERROR_SECONDS, REEL_ERROR_SECONDS))).max(0.0);
                self.seat.wait(seconds).await?;
                self.seat.send(request::Reel { seconds })?;
            }
        }
        self.seat.click(request::SellFish {}).await?;
        self.seat.click(request::GiveUp {}).await
    }

    /// Buys boosts to XP and damage, and takes them on the spot.
    async fn shop(&mut self) -> Played {
        let content = self.content;
        let (Some(shop), true) = (content.shops.get(&self.seat.view.room), self.walk_to_use(&Use::Shop).await?) else {
            return Ok(());
        };
        self.seat.wait(PANEL_SECONDS).await?;
        for (slot, left) in self.seat.view.stock.clone() {
            let Some(item) = shop.slots.get(&slot).and_then(|entry| content.items.get(&entry.goods)) else { continue };
            let is_wanted = matches!(item.effect, ItemEffect::Boost { bonus: Bonus::Xp | Bonus::Damage, .. });
            for _ in 0..left.min(HELPINGS) {
                if is_wanted && f64::from(item.price) <= TREAT_SHARE * f64::from(self.seat.view.points) {
                    self.seat.click(request::Buy { slot }).await?;
                }
                if let Some(slot) = self.seat.view.bought.take() {
                    self.seat.click(request::UseItem { slot, at: None, direction: None }).await?;
                }
            }
        }
        Ok(())
    }
}
