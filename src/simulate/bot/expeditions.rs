//! A run of the dungeon or a climb of the Spire, by hand or by itself.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::{HallView, request};
use crate::rules::catalog::Stat;
use crate::rules::expedition::{HALL_ENTRY, Sign, Venture, door_x};
use crate::rules::movement::Body;
use crate::simulate::Style;
use crate::simulate::seat::Played;

const MAX_SECONDS: f64 = 600.0;
/// The doors that it takes, best first. It rests first of all when it has less than that share of its health.
const LIKED: [Sign; 7] = [Sign::Up, Sign::Boss, Sign::Elite, Sign::Treasure, Sign::Rest, Sign::Fight, Sign::Home];
const WORTH_RESTING: f32 = 0.6;

impl Bot<'_, '_> {
    /// It leaves a dungeon after its boss, and the Spire when it is beaten.
    pub(super) async fn venture(&mut self, venture: Venture) -> Played {
        let (room, by_itself) = (self.seat.view.room, self.style == Style::Idle);
        let gate = self.content.gate_x(venture, room);
        if !self.walk_to(gate).await? {
            return Ok(());
        }
        self.seat.click(request::SetOut { venture, with: None, by_itself }).await?;
        let (until, cleared) = (self.seat.now() + MAX_SECONDS, self.seat.view.journal.stat(Stat::Dungeons));
        while let Some(hall) = self.seat.view.hall.clone()
            && self.seat.view.journal.stat(Stat::Dungeons) == cleared
            && self.seat.now() < until
        {
            if by_itself { self.watch(1).await? } else { self.play_hall(&hall, until).await? }
        }
        self.seat.click(request::GiveUp {}).await?;
        self.body = Body::standing(gate);
        Ok(())
    }

    async fn play_hall(&mut self, hall: &HallView, until: f64) -> Played {
        let map = self.content.hall(hall.venture, hall.number, self.seat.view.room);
        self.body = Body::standing(HALL_ENTRY);
        while self.seat.view.hall.as_ref().is_some_and(|now| now.doors.is_empty()) && self.seat.now() < until {
            self.fight_a_moment(&map).await?;
        }
        let Some(HallView { doors, offer, .. }) = self.seat.view.hall.clone() else { return Ok(()) };
        if let Some(boon) = offer.into_iter().next() {
            self.seat.wait(PANEL_SECONDS).await?;
            self.seat.click(request::ChooseBoon { boon }).await?;
        }
        let rest = (self.seat.view.sight.health < WORTH_RESTING).then_some(Sign::Rest);
        let door = rest.into_iter().chain(LIKED).find_map(|liked| doors.iter().position(|sign| *sign == liked));
        let Some(door) = door.filter(|door| doors[*door] != Sign::Home) else { return self.seat.wait(1.0).await };
        self.walk_in(&map, door_x(door, doors.len())).await?;
        self.seat.click(request::TakeDoor { hall: hall.number, door: door as u8 }).await
    }
}
