//! Racing and fishing, and a stint of one pastime that measures its pay.

use std::convert::Infallible;

use super::Bot;
use super::errands::Errand;
use super::wishes::fish_among;
use crate::protocol::{Reply, reply, request};
use crate::rules::catalog::{Race, Use};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::fishing::{Fish, FishingNews};
use crate::rules::ids::RoomId;
use crate::rules::movement::{Body, CHECKPOINT_REACH, Keys, STEPS_PER_SECOND};
use crate::simulate::seat::{Halt, Played};
use crate::simulate::{Pastime, SECONDS_PER_HOUR, Stint, hops};

/// How long it fishes at a time, and at most for a fish that is asked for.
const FISHING_SECONDS: f64 = 90.0;
const LONGEST_FISHING_SECONDS: f64 = 180.0;
/// How far a pull on the line may be from the moment that was meant.
const REEL_ERROR_SECONDS: f64 = 0.2;
const COUNTDOWN_SECONDS: f64 = 3.0;
/// A race is run this much slower than the route-finder's time for each medal short of silver.
const FUMBLE_SECONDS: f64 = 3.0;

impl<'a> Bot<'a, '_> {
    /// It takes no rank and pays for no upgrade meanwhile, so that the wallet shows the pay at one stage.
    pub(super) async fn end_with(&mut self, Stint { pastime, seconds }: Stint) -> Played<Infallible> {
        self.seat.click(request::SellFish {}).await?;
        let (start, points) = (self.seat.now(), self.seat.view.points);
        while self.seat.now() < start + seconds {
            self.seat.wait(1.0).await?;
            self.play_a_round_of(pastime).await?;
        }
        let earned = f64::from(self.seat.view.points) - f64::from(points);
        self.seat.note_pay((earned * SECONDS_PER_HOUR / (self.seat.now() - start)) as i64);
        Err(Halt::TimeUp)
    }

    /// In the place that pays best, of those that it can get to.
    async fn play_a_round_of(&mut self, pastime: Pastime) -> Played {
        let open = self.affordable_journeys();
        match pastime {
            Pastime::Fighting => self.go_fighting().await?,
            Pastime::Fishing => {
                let ponds = self.content.ponds().filter(|pond| open.contains_key(pond));
                if let Some(pond) = ponds.max_by_key(|pond| self.price_of_a_bite(*pond) as u64)
                    && self.go_to(pond).await?
                {
                    self.fish(FISHING_SECONDS, |_| false).await?;
                    self.seat.click(request::SellFish {}).await?;
                }
            }
            Pastime::Racing => {
                let races = self.content.races.values().filter(|race| open.contains_key(&race.room));
                if let Some(race) = races.max_by(|a, b| a.gold.seconds.total_cmp(&b.gold.seconds))
                    && self.go_to(race.room).await?
                {
                    self.race().await?;
                }
            }
            Pastime::Gardening => {
                let mut gardens = self.gardens().into_iter().filter(|it| open.contains_key(it));
                match gardens.find(|it| self.is_worth_tending(*it)).zip(self.staple_seed()) {
                    Some((garden, seed)) if self.go_to(garden).await? => self.garden(seed).await?,
                    // It waits where no monster will pay it.
                    _ => _ = self.go_to(self.content.game.home.room).await?,
                }
            }
        }
        Ok(())
    }

    pub(super) fn race_in(&self, room: RoomId) -> Option<(&'a String, &'a Race)> {
        self.content.races.iter().find(|(_, race)| race.room == room)
    }

    pub(super) fn has_gold_in(&self, id: &str) -> bool {
        self.seat.view.races.get(id).is_some_and(|it| usize::from(it.medals) == self.content.races[id].medals().len())
    }

    pub(super) async fn race(&mut self) -> Played {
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

    pub(super) fn pond_of_the_day(&self) -> Option<RoomId> {
        self.content.ponds().cycle().nth(self.seat.view.time.day() as usize)
    }

    pub(super) fn fish_in(&self, pond: RoomId) -> impl Iterator<Item = (&'a String, &'a Fish)> + use<'a> {
        self.content.fishing.fish.iter().filter(move |(_, fish)| fish.lives_in(pond))
    }

    fn price_of_a_bite(&self, pond: RoomId) -> f64 {
        let prices: f64 = self.fish_in(pond).map(|(_, fish)| fish.weight * f64::from(fish.price)).sum();
        prices / self.fish_in(pond).map(|(_, fish)| fish.weight).sum::<f64>()
    }

    /// Fish are sold all together, so it sells none while it holds any that is wanted.
    pub(super) async fn go_fishing(&mut self, is_wished: bool) -> Played {
        let seconds = if is_wished { LONGEST_FISHING_SECONDS } else { FISHING_SECONDS };
        self.fish(seconds, |bot| is_wished && !bot.wishes_for(Errand::Fish)).await?;
        if fish_among(&self.wishes().stuff).iter().all(|fish| self.holdings().held(fish) == 0) {
            self.seat.click(request::SellFish {}).await?;
        }
        Ok(())
    }

    async fn fish(&mut self, seconds: f64, has_enough: impl Fn(&Self) -> bool) -> Played {
        if !self.walk_to_use(&Use::Pond).await? {
            return Ok(());
        }
        self.seat.click(request::Cast {}).await?;
        let until = self.seat.now() + seconds;
        while self.seat.now() < until {
            self.seat.wait(TICK).await?;
            let bite = self.seat.view.take(|reply| match reply {
                Reply::Fishing(reply::Fishing { news: FishingNews::Bite(target) }) => Some(*target),
                _ => None,
            });
            let Some(target) = bite else { continue };
            let meant = (target.from + target.to) / 2.0 * self.content.fishing.sweep_seconds;
            let seconds = (meant + self.rng.between((-REEL_ERROR_SECONDS, REEL_ERROR_SECONDS))).max(0.0);
            self.seat.wait(seconds).await?;
            self.seat.send(request::Reel { seconds })?;
            self.seat.wait(TICK).await?;
            if has_enough(self) {
                break;
            }
        }
        self.seat.click(request::GiveUp {}).await
    }
}
