//! Festivals: what the next one needs, whose turn it is, and what players are told of them.

#[cfg(test)]
mod tests;
mod tokens;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub(crate) use self::tokens::{Flight, TOKEN_REACH, Token, TokenGame};
use super::catalog::section::*;
use super::catalog::{Catalog, Rgb, Thing};
use super::ids::{GoodsId, Pid, RoomId};
use super::script::Effect;
use super::upgrader::AMOUNTS;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FestivalRules {
    /// Where they are held, and the part of it that tokens and giants keep to.
    pub room: RoomId,
    pub stretch: (f32, f32),
    pub need: Need,
    /// Town hours that one lasts. They pass only while somebody is online.
    pub hours: f64,
    /// The tokens that fill the meter, and how many more for each further player in the street.
    pub meter: u32,
    pub meter_per_friend: u32,
    /// A giant that nobody fights leaves after this long.
    pub giant_seconds: f64,
    /// How many of the latest festivals keep a parcel for those who missed them.
    pub parcels_kept: u32,
    /// They take turns, in this order.
    pub kinds: IndexMap<String, Festival>,
}

/// In points. Each festival needs `growth` times as much as the one before.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Need {
    pub first: u32,
    pub growth: f64,
    pub most: u32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Festival {
    pub name: String,
    pub about: String,
    pub sprite: String,
    pub song: u8,
    /// Shown as it begins, and where a token is taken.
    pub particles: String,
    /// Decorations, drawn in this order.
    #[serde(default)]
    pub things: IndexMap<String, Thing>,
    pub game: TokenGame,
    /// The monster that a full meter brings.
    pub giant: String,
    /// The accessory that the upgrader shows. It is given by the giant's `drops`.
    #[serde(default)]
    pub keepsake: Option<GoodsId>,
    /// For each player who has not helped to beat the giant, at the next login after the festival.
    #[serde(default)]
    pub away: Vec<Effect>,
}

impl FestivalRules {
    /// What the festival of that number needs, in whole smallest amounts. They are counted from 0.
    pub fn need(&self, number: u32) -> u32 {
        let (Need { first, growth, most }, step) = (self.need, f64::from(AMOUNTS[0]));
        let exact = (f64::from(first) * growth.powf(number.into())).min(most.into());
        ((exact / step).round().max(1.0) * step) as u32
    }

    /// The kind whose turn that number is, with its id.
    pub fn kind_of(&self, number: u32) -> Option<(&String, &Festival)> {
        self.kinds.get_index((number as usize).checked_rem(self.kinds.len())?)
    }

    /// Every list of effects that a festival runs.
    pub fn effects(&self) -> Vec<&[Effect]> {
        self.kinds.values().flat_map(|kind| [&kind.game.effects[..], &kind.away]).collect()
    }

    pub fn giants(&self) -> impl Iterator<Item = &String> {
        self.kinds.values().map(|kind| &kind.giant)
    }

    /// The tokens that fill the meter with so many players in the street.
    pub fn goal(&self, players: usize) -> u32 {
        self.meter.saturating_add(self.meter_per_friend.saturating_mul(players.saturating_sub(1) as u32))
    }
}

impl Catalog {
    /// The real seconds that a festival lasts.
    pub fn festival_seconds(&self) -> f64 {
        self.festivals.hours / 24.0 * self.game.day_minutes * 60.0
    }
}

/// The festival that points go towards.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pool {
    pub number: u32,
    pub paid: u32,
    /// Who has given most, and how much.
    pub top: Vec<Backer>,
    /// How many are funded and have yet to begin.
    pub waiting: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backer {
    pub name: String,
    pub tint: Option<Rgb>,
    pub points: u32,
}

/// The festival that is on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Underway {
    pub number: u32,
    pub kind: String,
    /// How long it has been on.
    pub seconds: f64,
    /// The shared meter.
    pub gathered: u32,
    pub goal: u32,
    /// Whether its giant is in the street.
    pub has_giant: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum FestivalOrder {
    /// `code` counts the upgrader's amounts from 1. Naming the festival keeps a late press from going to the next.
    Invest { number: u32, code: u8 },
    /// The player touched that token, so many seconds into the festival.
    Take { token: u32, seconds: f64 },
    /// In a sandbox: ends the festival that is on, and begins one of that kind, or else the next.
    Begin { kind: Option<String> },
    /// In a sandbox: fills the meter.
    CallGiant,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum FestivalNews {
    /// Not sent before the first upgrade is complete.
    Pool(Pool),
    /// Sent as it changes, and now and then to keep the tokens in step.
    On(Option<Underway>),
    /// To the investor's room.
    Invested {
        pid: Pid,
        points: u32,
    },
    /// It is funded, and begins when those before it are over.
    Queued {
        kind: String,
    },
    /// With those who gave most, and how many more gave.
    Began {
        kind: String,
        backers: Vec<String>,
        others: u32,
    },
    Ended {
        kind: String,
    },
    /// The player is being given that kind's `away` effects.
    Parcel {
        kind: String,
    },
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("festivals.stretch", Rising),
        ("festivals.stretch.*", Between(0.0, 10_000.0)),
        ("festivals.need.first|most", Between(100.0, 1e9)),
        ("festivals.need.growth", Between(1.0, 100.0)),
        ("festivals.hours", Above(0.0, 10_000.0)),
        ("festivals.meter", Between(1.0, 1e6)),
        ("festivals.meter_per_friend", Between(0.0, 1e6)),
        ("festivals.giant_seconds", Between(5.0, 3600.0)),
        ("festivals.parcels_kept", Between(0.0, 100.0)),
        ("festivals.kinds", Count(0, 255)),
        ("festivals.kinds.*.name", Bytes(1, WIRE_TEXT)),
        ("festivals.kinds.*.things", Count(0, 1000)),
        ("festivals.kinds.*.things.*.x|y|turn", PIXELS),
        ("festivals.kinds.*.things.*.scale", Above(0.0, 8.0)),
        ("festivals.kinds.*.things.*.parallax", Between(0.0, 2.0)),
        ("festivals.kinds.*.game.speed", Between(1.0, 1000.0)),
        ("festivals.kinds.*.game.every", Between(0.2, 600.0)),
        ("festivals.kinds.*.game.seconds", Between(1.0, 30.0)),
    ],
    references: &[
        ("festivals.room", Dormant("rooms", "room")),
        ("festivals.kinds.*.sprite", SPRITE),
        ("festivals.kinds.*.game.sprite", SPRITE),
        ("festivals.kinds.*.things.*.sprite", SPRITE),
        ("festivals.kinds.*.song", Dormant("songs", "song")),
        ("festivals.kinds.*.particles", Dormant("particles", "particle effect")),
        ("festivals.kinds.*.giant", Dormant("monsters", "monster")),
        ("festivals.kinds.*.keepsake", Dormant("accessories", "accessory")),
    ],
    texts: &[
        ("festivals.kinds.*.name", Naming::Path),
        ("festivals.kinds.*.about", Naming::Path),
        ("festivals.kinds.*.game.hint", Naming::Path),
    ],
    flaws,
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let (rules, mut flaws) = (&catalog.festivals, Vec::new());
    if !rules.kinds.is_empty() && catalog.rooms.get(&rules.room).is_some_and(|room| rules.stretch.1 > room.width) {
        let message = "the festival's stretch goes past the end of its room";
        let flaw = Flaw::warning(&[&"festivals", &"stretch"], message, "shorten it, or widen the room");
        flaws.push(Flaw { may_lie_dormant: true, ..flaw });
    }
    let is_decoration =
        |it: &Thing| it.does.is_none() && it.object.is_none() && it.effects.is_empty() && it.when.is_always();
    for (id, kind) in &rules.kinds {
        for (name, _) in kind.things.iter().filter(|(_, thing)| !is_decoration(thing)) {
            flaws.push(Flaw::error(
                &[&"festivals", &"kinds", id, &"things", name],
                "a festival's things are only decorations",
                format!("stand it in the room instead, with `when: Festival(\"{id}\")`"),
            ));
        }
    }
    flaws
}
