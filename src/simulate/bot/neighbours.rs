//! Errands about town: talking to a neighbour, the notice board, the stove, and what there is to play with.

use super::{Bot, PANEL_SECONDS};
use crate::protocol::{Reply, request};
use crate::rules::civic::CivicOrder;
use crate::rules::quest::Topic;
use crate::rules::site::Service;
use crate::simulate::seat::Played;

/// How long a line of speech takes to read.
const LINE_SECONDS: f64 = 3.0;

impl Bot<'_, '_> {
    /// It hears a neighbour out, and takes on whatever it is offered.
    pub(super) async fn talk(&mut self, name: &str) -> Played {
        let Some(resident) = self.room().and_then(|room| room.residents.get(name)) else { return Ok(()) };
        let has_business = self.seat.view.town.room.marks.iter().any(|(marked, _)| marked == name);
        if !has_business || !self.walk_to(resident.x).await? {
            return Ok(());
        }
        self.seat.click(request::Talk { resident: name.to_owned() }).await?;
        let topic =
            self.seat.view.take(|it| if let Reply::Spoke(it) = it { Some(it.speech.topic.clone()) } else { None });
        let quests = &self.content.quests;
        let lines = match &topic {
            Some(Topic::Offer(id)) => quests[id].offer.len(),
            Some(Topic::Step { quest, step }) => quests[quest].steps[*step].says.len(),
            Some(Topic::Thanks(id)) => quests[id].thanks.len(),
            Some(Topic::Chat(_)) | None => 1,
        };
        self.seat.wait(lines as f64 * LINE_SECONDS).await?;
        if let Some(Topic::Offer(quest)) = topic {
            self.seat.click(request::AcceptQuest { quest }).await?;
        }
        Ok(())
    }

    pub(super) async fn hand_in(&mut self) -> Played {
        if self.walk_to_counter(Service::Notices).await? {
            self.seat.wait(PANEL_SECONDS).await?;
            for number in self.seat.view.town.board.ready.clone() {
                self.seat.click(request::FillRequest { number }).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn cook(&mut self, recipe: &str) -> Played {
        if self.walk_to_counter(Service::Stove).await? {
            self.make_room(1).await?;
            self.seat.wait(PANEL_SECONDS).await?;
            self.seat.click(request::Cook { recipe: recipe.to_owned() }).await?;
        }
        Ok(())
    }

    pub(super) async fn play_with(&mut self, id: &str) -> Played {
        let Some(thing) = self.room().and_then(|room| room.things.get(id)) else { return Ok(()) };
        let is_there = thing.when.is_always() || self.seat.view.town.room.things.iter().any(|it| it == id);
        if is_there && self.walk_to(thing.x).await? {
            self.seat.click(request::UseThing { thing: id.to_owned() }).await?;
            self.seat.wait(LINE_SECONDS).await?;
        }
        Ok(())
    }

    pub(super) async fn ride(&mut self, id: &str) -> Played {
        let ride = &self.content.civic.rides[id];
        if let Some(thing) = ride.thing(self.content)
            && self.walk_to(thing.x).await?
        {
            self.seat.click(request::Civic { order: CivicOrder::Board { ride: id.to_owned() } }).await?;
            self.seat.wait(ride.seconds).await?;
        }
        Ok(())
    }
}
