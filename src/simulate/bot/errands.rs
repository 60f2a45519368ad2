//! Choosing the next errand: one of those that the bot runs each town day, or one that its wishes call for.

use super::Bot;
use crate::protocol::request;
use crate::rules::catalog::{Stat, Use};
use crate::rules::expedition::Venture;
use crate::rules::ids::{GoodsId, RoomId};
use crate::simulate::seat::Played;

/// How long the server may take to show what an errand has done for a quest or a request.
const NOTICE_SECONDS: f64 = 1.1;
/// How many times in a row it does something brief that is still wished for.
const MOST_GOES: u32 = 6;
/// An errand whose wish still stands waits this long, and twice as long each time after, up to the second figure.
const CHORE_RETRY_SECONDS: (f64, f64) = (300.0, 2400.0);
const STORY_RETRY_SECONDS: (f64, f64) = (20.0, 600.0);

/// In the order in which they are run within a room. Names and numbers are the content's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Errand<'a> {
    Talk(&'a str),
    HandIn,
    Visit,
    Use(GoodsId),
    Cook(&'a str),
    Coins,
    Play(&'a str),
    Ride(&'a str),
    Forage(GoodsId),
    /// With the seed to plant.
    Garden(GoodsId),
    Race,
    Fish,
    Festival,
    Hunt,
    Dungeon,
    Spire,
    /// With the code of the kind of goods.
    Buy(u8, GoodsId),
    Gum,
    Soda,
    Boosts,
}

impl Errand<'_> {
    fn is_brief(self) -> bool {
        use Errand::*;
        matches!(self, Talk(_) | Use(_) | Cook(_) | Play(_) | Ride(_) | Race | Buy(..) | Gum | Soda)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Retry {
    at: f64,
    wait: f64,
}

impl<'a> Bot<'a, '_> {
    /// Runs the nearest errand, and those for stories before the rest. False if there is none.
    pub(super) async fn run_errand(&mut self) -> Played<bool> {
        use Errand::{Boosts, Coins, Dungeon, Festival, Fish, Garden, Race, Spire};
        let (journeys, now, wishes) = (self.affordable_journeys(), self.seat.now(), self.wishes());
        let daily =
            [Coins, Race, Fish, Festival, Dungeon, Spire, Boosts].into_iter().chain(self.staple_seed().map(Garden));
        let daily = journeys.keys().flat_map(|room| daily.clone().map(|errand| (*room, errand)));
        let daily = daily.filter(|&(room, errand)| self.appeals(errand, room) && !self.has_run(room, errand));
        let due = wishes.errands.iter().copied().filter(|it| self.retries.get(it).is_none_or(|retry| retry.at <= now));
        let next = daily.chain(due).filter_map(|(room, errand)| {
            Some((!wishes.is_for_a_story(room, errand), journeys.get(&room)?.rooms_crossed(), room, errand))
        });
        let Some((is_chore, _, room, errand)) = next.min() else { return Ok(false) };
        let is_wished = wishes.errands.contains(&(room, errand));
        self.errands_run.insert((self.seat.view.time.day(), room, errand));
        if self.make_journey(&journeys[&room]).await? {
            for _ in 0..MOST_GOES {
                self.run(errand, is_wished).await?;
                if let Some(place) = self.seat.view.warped.take() {
                    self.enter(place).await?;
                }
                self.seat.wait(NOTICE_SECONDS).await?;
                if !(errand.is_brief() && self.seat.view.room == room && self.wishes_for(errand)) {
                    break;
                }
            }
        }
        if self.wishes().errands.contains(&(room, errand)) {
            self.put_off(room, errand, if is_chore { CHORE_RETRY_SECONDS } else { STORY_RETRY_SECONDS });
        } else {
            self.retries.remove(&(room, errand));
        }
        Ok(true)
    }

    async fn run(&mut self, errand: Errand<'a>, is_wished: bool) -> Played {
        match errand {
            Errand::Talk(name) => self.talk(name).await,
            Errand::HandIn => self.hand_in().await,
            Errand::Visit => self.enter(self.place()).await,
            Errand::Use(item) => self.use_item(item).await,
            Errand::Cook(recipe) => self.cook(recipe).await,
            Errand::Coins => self.collect_coins(u32::MAX).await,
            Errand::Play(thing) => self.play_with(thing).await,
            Errand::Ride(ride) => self.ride(ride).await,
            Errand::Forage(item) => self.forage(item).await,
            Errand::Garden(seed) => self.garden(seed).await,
            Errand::Race => self.race().await,
            Errand::Fish => self.go_fishing(is_wished).await,
            Errand::Festival => self.revel().await,
            Errand::Hunt => self.hunt().await,
            Errand::Dungeon => self.venture(Venture::Dungeon).await,
            Errand::Spire => self.venture(Venture::Spire).await,
            Errand::Buy(_, goods) => self.buy(goods).await,
            Errand::Gum => self.vend(&Use::Gum, request::BuyGum {}.into()).await,
            Errand::Soda => self.vend(&Use::Soda, request::BuySoda {}.into()).await,
            Errand::Boosts => self.buy_boosts().await,
        }
    }

    fn put_off(&mut self, room: RoomId, errand: Errand<'a>, (shortest, longest): (f64, f64)) {
        let wait = self.retries.get(&(room, errand)).map_or(shortest, |last| longest.min(2.0 * last.wait));
        self.retries.insert((room, errand), Retry { at: self.seat.now() + wait, wait });
    }

    pub(super) fn has_run(&self, room: RoomId, errand: Errand<'a>) -> bool {
        self.errands_run.contains(&(self.seat.view.time.day(), room, errand))
    }

    /// Errands that only pay points lose their appeal once the towns are complete.
    fn appeals(&self, errand: Errand, id: RoomId) -> bool {
        let (content, view) = (self.content, &self.seat.view);
        let Some(room) = content.rooms.get(&id) else { return false };
        // The goal cards bring up the pastimes after the first prestige.
        let is_settled = view.journal.stat(Stat::Prestiges) > 0;
        let wants_points = || self.unfunded().next().is_some();
        let has_new_fish = || self.fish_in(id).any(|(fish, _)| view.fish.get(fish).is_none_or(|it| it.caught == 0));
        match errand {
            Errand::Coins => !room.coins.is_empty() && wants_points(),
            Errand::Race => is_settled && self.race_in(id).is_some() && wants_points(),
            Errand::Fish => is_settled && self.pond_of_the_day() == Some(id) && (wants_points() || has_new_fish()),
            Errand::Garden(_) => is_settled && self.gardens().first() == Some(&id) && wants_points(),
            Errand::Festival => id == content.festivals.room && self.has_festival_to_see(),
            Errand::Dungeon => is_settled && content.dungeons.contains_key(&id),
            Errand::Spire => view.journal.stat(Stat::LastBoss) > 0 && content.summit().is_some_and(|(it, _)| it == id),
            Errand::Boosts => is_settled && content.shops.get(&id).is_some_and(|shop| self.sells_boosts(shop)),
            _ => false,
        }
    }
}
