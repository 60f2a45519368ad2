//! Town life: the small language, and all that is written in it.

mod board;
mod civic;
mod cooking;
mod festival;
mod language;
mod quests;

use super::harness::*;
use crate::rules::bag::Bag;
use crate::rules::quest::Topic;

/// A resident of New City who belongs to no story of the base game.
const NEIGHBOUR: &str = r##"residents: {"Tess": (x: 500, tint: "#FFFFFF")}"##;

impl Game {
    /// Uses a thing of the room, and lets its consequences be reviewed.
    fn use_thing(&mut self, who: Who, thing: &str) {
        self.send(who, request::UseThing { thing: thing.into() });
        self.advance(0.2);
    }

    fn talk_to(&mut self, who: Who, resident: &str) -> Topic {
        self.ask::<reply::Spoke>(who, request::Talk { resident: resident.into() }).speech.topic
    }

    /// Sorting an empty list is answered with the whole bag.
    fn whole_bag(&mut self, who: Who) -> Bag {
        self.ask::<reply::BagState>(who, request::SortBag { kind: 4 }).bag
    }
}
