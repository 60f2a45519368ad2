//! Going to a festival: taking tokens until the giant comes, and fighting it.

use std::collections::BTreeSet;

use super::Bot;
use super::hands::REACTION_SECONDS;
use crate::protocol::request;
use crate::rules::catalog::Room;
use crate::rules::festival::{FestivalOrder, TOKEN_REACH, Token};
use crate::rules::fight::Role;
use crate::rules::movement::{GROUND, Keys};
use crate::simulate::Style;
use crate::simulate::seat::Played;

/// The longest that it plays the game, and that it then fights the giant.
const GAME_SECONDS: f64 = 240.0;
const GIANT_SECONDS: f64 = 180.0;
/// It goes for tokens up to this high, and hops at one above the second height, in art pixels.
const HIGHEST: f32 = 150.0;
const OVERHEAD: f32 = 60.0;

impl Bot<'_, '_> {
    pub(super) fn has_festival_to_see(&self) -> bool {
        self.seat.view.town.festival.as_ref().is_some_and(|(on, _)| Some(on.number) != self.festival_seen)
    }

    pub(super) async fn revel(&mut self) -> Played {
        let (Some(room), Some((on, _))) = (self.room(), &self.seat.view.town.festival) else { return Ok(()) };
        self.festival_seen = Some(on.number);
        let (until, mut taken) = (self.seat.now() + GAME_SECONDS, BTreeSet::new());
        self.set_hands(true);
        while self.seat.now() < until && self.seat.view.town.festival.as_ref().is_some_and(|(on, _)| !on.has_giant) {
            let gone = taken.clone();
            self.play_a_moment(room, |bot, now| bot.chase(&gone, now), |bot, now| bot.take_tokens(&mut taken, now))
                .await?;
        }
        self.fight_the_giant(room).await?;
        self.step(Keys::default(), room);
        Ok(())
    }

    /// With the seconds for which the festival has been on.
    fn tokens(&self, now: f64) -> impl Iterator<Item = (Token, f64)> {
        self.seat.view.town.festival.iter().flat_map(move |(on, told)| {
            let seconds = on.seconds + now - told;
            self.content.festivals.tokens(on, seconds).map(move |token| (token, seconds))
        })
    }

    fn chase(&self, taken: &BTreeSet<u32>, now: f64) -> Keys {
        let x = self.body.feet().0;
        let (gap, height) = (|token: &Token| (token.at.0 - x).abs(), |token: &Token| GROUND - token.at.1);
        let tokens = self.tokens(now).map(|(token, _)| token);
        let noticed = tokens.filter(|it| f64::from(it.age) >= REACTION_SECONDS && !taken.contains(&it.index));
        let effort = |it: &Token| (height(it) > HIGHEST, gap(it) as u32);
        let Some(token) = noticed.min_by_key(effort) else { return Keys::default() };
        let is_overhead = token.is_ripe && (OVERHEAD..HIGHEST).contains(&height(&token)) && gap(&token) <= TOKEN_REACH;
        Keys { jump: is_overhead && self.body.grounded, ..self.steer_to(token.at.0) }
    }

    fn take_tokens(&self, taken: &mut BTreeSet<u32>, now: f64) {
        for (token, seconds) in self.tokens(now) {
            if token.is_touched_by(&self.body) && taken.insert(token.index) {
                self.seat.post(request::Festive { order: FestivalOrder::Take { token: token.index, seconds } });
            }
        }
    }

    /// A giant fights only those who start on it, so even the idle bot hops on it once.
    async fn fight_the_giant(&mut self, room: &Room) -> Played {
        let until = self.seat.now() + GIANT_SECONDS;
        while self.seat.now() < until && self.seat.view.town.festival.as_ref().is_some_and(|(on, _)| on.has_giant) {
            let is_fought =
                self.seat.view.sight.monsters.iter().any(|it| it.monster.role == Role::Giant && it.is_fought);
            if is_fought && self.style == Style::Idle {
                self.watch(1).await?
            } else {
                self.fight_a_moment(room).await?
            }
        }
        Ok(())
    }
}
