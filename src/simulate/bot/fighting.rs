//! Choosing where the hero fights, and fighting there.

use std::collections::BTreeMap;

use super::Bot;
use super::errands::Errand;
use super::journeys::Journey;
use crate::rules::catalog::{Stat, Zone};
use crate::rules::hero::{Stage, Stats};
use crate::rules::ids::RoomId;
use crate::rules::movement::Keys;
use crate::simulate::Style;
use crate::simulate::seat::Played;
use crate::simulate::sight::Sight;

/// A zone is too hard while its first monsters take more blows than this, or more than this share of health.
const MAX_BLOWS: f64 = 8.0;
const MAX_HEALTH_LOST: f64 = 0.7;
/// The zone that the hero is in may be this much harder, so that a change of gear does not send it to and fro.
const STAYING_POWER: f64 = 1.4;
/// How many times as hard it expects to hit by hand.
const WORTH_OF_HANDS: f64 = 1.5;
/// How long the bot watches its hero, or plays it, before it thinks again.
const WATCH_SECONDS: u32 = 5;
const PLAY_SECONDS: f64 = 20.0;
/// The longest that it stays in a zone that it has outgrown.
const HUNT_SECONDS: f64 = 240.0;

impl Bot<'_, '_> {
    pub(super) async fn go_fighting(&mut self) -> Played {
        if let Some((_, journey)) = self.best_field(&self.affordable_journeys()) {
            self.make_journey(journey).await?;
        }
        self.fight_a_while().await
    }

    /// Fights here for what a quest or a request wants.
    pub(super) async fn hunt(&mut self) -> Played {
        let until = self.seat.now() + HUNT_SECONDS;
        while self.seat.now() < until && self.wishes_for(Errand::Hunt) {
            self.fight_a_while().await?;
        }
        Ok(())
    }

    async fn fight_a_while(&mut self) -> Played {
        // Its hands are busy with cookies until the bakery has a building.
        let is_playing = self.style == Style::Active && self.seat.view.journal.stat(Stat::Buildings) > 0;
        let Some(room) = self.room().filter(|room| is_playing && room.zone.is_some()) else {
            return self.watch(WATCH_SECONDS).await;
        };
        let until = self.seat.now() + PLAY_SECONDS;
        let is_mid_boss = |sight: &Sight| sight.monsters.iter().any(|it| it.is_fought && it.monster.role.is_grand());
        while self.seat.now() < until || is_mid_boss(&self.seat.view.sight) {
            self.fight_a_moment(room).await?;
        }
        self.step(Keys::default(), room);
        Ok(())
    }

    /// Of these journeys, that to the hardest zone in which the hero is at ease, or else to the easiest.
    pub(super) fn best_field<'j>(&self, journeys: &'j BTreeMap<RoomId, Journey>) -> Option<(RoomId, &'j Journey)> {
        let view = &self.seat.view;
        let fields = journeys.iter().filter_map(|(room, journey)| {
            let (id, _) = self.content.zone_in(*room).filter(|(_, zone)| zone.rank <= view.hero.best())?;
            let is_easy = self.is_at_ease_in(*room);
            let place = self.content.zones.get_index_of(id)? as isize;
            Some(((is_easy, if is_easy { place } else { -place }), (*room, journey)))
        });
        fields.max_by_key(|(appeal, _)| *appeal).map(|(_, field)| field)
    }

    pub(super) fn is_at_ease_in(&self, room: RoomId) -> bool {
        let view = &self.seat.view;
        let stats = view.loadout(self.content).stats_through(Stage::Prestige);
        let limit = if room == view.room { STAYING_POWER } else { 1.0 };
        let zone = self.content.zone_in(room).filter(|(_, zone)| zone.rank <= view.hero.best());
        zone.is_some_and(|(_, zone)| self.difficulty(zone, &stats) <= limit)
    }

    /// 1 where a zone's first monsters are just within the limits.
    fn difficulty(&self, zone: &Zone, stats: &Stats) -> f64 {
        let foe = &self.content.hero.tiers.ordinary;
        let luck = stats.luck() * if self.style == Style::Active { WORTH_OF_HANDS } else { 1.0 };
        let blows = zone.health.base * foe.health / ((stats.damage - zone.defence.base * foe.defence).max(1.0) * luck);
        let hurt = (zone.damage.base * foe.damage - stats.defence).max(1.0);
        let health_lost = hurt * blows.max(1.0) * stats.attack_seconds / foe.seconds / stats.health;
        (blows / MAX_BLOWS).max(health_lost / MAX_HEALTH_LOST)
    }
}
