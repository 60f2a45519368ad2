//! The four kinds of thing that can be put in a room.

use crate::rules::catalog::{Resident, Room, Thing, Use};
use crate::rules::movement::GROUND;

/// Which of a room's pieces is meant.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Item {
    Thing(String),
    Resident(String),
    Platform(usize),
    Coin(usize),
}

#[derive(Debug, Clone)]
pub(crate) enum Piece {
    Thing(Thing),
    /// With its name.
    Resident(String, Resident),
    Platform((f32, f32)),
    Coin((f32, f32, u32)),
}

impl Item {
    /// The field of a room that has it.
    pub(super) fn field(&self) -> &'static str {
        match self {
            Self::Thing(_) => "things",
            Self::Resident(_) => "residents",
            Self::Platform(_) => "platforms",
            Self::Coin(_) => "coins",
        }
    }
}

impl Piece {
    pub fn decoration(sprite: &str) -> Thing {
        Thing { does: None, ..Thing::standing(sprite, 0.0, Use::Gum) }
    }

    pub fn at(&self) -> (f32, f32) {
        match *self {
            Self::Thing(Thing { x, y, .. }) | Self::Platform((x, y)) | Self::Coin((x, y, _)) => (x, y),
            Self::Resident(_, Resident { x, .. }) => (x, GROUND),
        }
    }

    pub fn moved_to(mut self, to: (f32, f32)) -> Self {
        match &mut self {
            Self::Thing(Thing { x, y, .. }) | Self::Platform((x, y)) | Self::Coin((x, y, _)) => (*x, *y) = to,
            Self::Resident(_, resident) => resident.x = to.0,
        }
        self
    }

    /// One that looks the same. Machines, upgrades and stories stay with the original.
    pub fn copy(&self) -> Self {
        match self.clone() {
            Self::Thing(thing) => {
                let does = thing.does.filter(|does| matches!(does, Use::Door { .. } | Use::Admire { .. }));
                let (object, when, effects, verb) = Default::default();
                Self::Thing(Thing { does, object, when, effects, verb, ..thing })
            }
            Self::Resident(name, resident) => {
                let (when, portrait, voice, talk) = Default::default();
                Self::Resident(name, Resident { when, portrait, voice, talk, ..resident })
            }
            other => other,
        }
    }
}

impl Room {
    /// From back to front.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        (self.things.keys().cloned().map(Item::Thing))
            .chain((0..self.platforms.len()).map(Item::Platform))
            .chain((0..self.coins.len()).map(Item::Coin))
            .chain(self.residents.keys().cloned().map(Item::Resident))
    }

    pub fn piece(&self, item: &Item) -> Option<Piece> {
        Some(match item {
            Item::Thing(key) => Piece::Thing(self.things.get(key)?.clone()),
            Item::Resident(name) => Piece::Resident(name.clone(), self.residents.get(name)?.clone()),
            Item::Platform(index) => Piece::Platform(*self.platforms.get(*index)?),
            Item::Coin(index) => Piece::Coin(*self.coins.get(*index)?),
        })
    }

    /// `item` must be one of its own.
    pub fn take_out(&mut self, item: &Item) {
        match item {
            Item::Thing(key) => _ = self.things.shift_remove(key),
            Item::Resident(name) => _ = self.residents.shift_remove(name),
            Item::Platform(index) => _ = self.platforms.remove(*index),
            Item::Coin(index) => _ = self.coins.remove(*index),
        }
    }
}
