//! The small language that quests, lines, requests, festivals, items and perks are written in: conditions and effects.

mod condition;
mod flaws;
mod passages;
mod section;
mod stuff;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use self::condition::{Condition, Situation, TownFacts};
pub(super) use self::section::SECTION;
pub(crate) use self::stuff::{Bill, Holdings, Stuff};
use super::catalog::{Bonus, Spot};
use super::ids::{GoodsId, Kind, RoomId};

/// One list of effects stops after this many, counting those that it runs in turn.
pub(crate) const MOST_EFFECTS: u32 = 200;

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Effect {
    Give(Stuff),
    /// If the player does not have it all, nothing is taken and no later effect runs.
    Take(Stuff),
    /// As much as that many ordinary monsters of the hero's best zone give.
    Xp(f64),
    Boost {
        bonus: Bonus,
        percent: f64,
        seconds: f64,
    },
    /// One of the player's own flags.
    Set(String),
    Clear(String),
    /// A flag that everyone shares.
    SetTown(String),
    /// Whatever its `when` says, unless it is under way or done.
    StartQuest(String),
    GoTo {
        room: RoomId,
        x: f32,
    },
    /// An entry of `sayings`.
    Say(String),
    Particles(String),
    Sound(String),
    If {
        when: Condition,
        #[serde(default)]
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
    /// In percent.
    Chance(f64, Vec<Effect>),
    OneOf(Vec<Vec<Effect>>),
    /// `then` runs the first time in each town day that the player comes to this `key`.
    Daily {
        key: String,
        #[serde(default)]
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
    /// For each player in the room.
    Everyone(Vec<Effect>),
    /// An entry of `scripts`.
    Run(String),
}

impl Effect {
    /// The lists of effects that are written inside it.
    pub fn branches(&self) -> Vec<&[Effect]> {
        match self {
            Self::If { then, otherwise, .. } | Self::Daily { then, otherwise, .. } => vec![then, otherwise],
            Self::Chance(_, effects) | Self::Everyone(effects) => vec![effects],
            Self::OneOf(choices) => choices.iter().map(Vec::as_slice).collect(),
            _ => Vec::new(),
        }
    }

    pub fn destination(&self) -> Option<RoomId> {
        if let Self::GoTo { room, .. } = self { Some(*room) } else { None }
    }

    /// Every effect in a list, at any depth.
    pub fn all_in(effects: &[Effect]) -> Vec<&Effect> {
        effects.iter().flat_map(|it| [it].into_iter().chain(it.branches().into_iter().flat_map(Self::all_in))).collect()
    }
}

/// A bonus that a hero has for as long as `when` holds.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastingPerk {
    pub name: String,
    pub when: Condition,
    pub bonus: Bonus,
    pub percent: f64,
}

/// What effects remember of a player.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    pub flags: BTreeSet<String>,
    /// The town day on which each `Daily` last ran.
    pub days: BTreeMap<String, u32>,
    /// Gifts that wait for room in the bag.
    pub kept: Vec<(Kind, GoodsId)>,
}

/// What an effect looks or sounds like.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Show {
    /// The id of a saying.
    Said(String),
    /// This and the next go to the whole room.
    Particles(String),
    Sound(String),
    /// Bounties are told as points. Goods that the bag has no room for come when it has.
    Given {
        stuff: Stuff,
        is_kept: bool,
    },
    Xp(u64),
    /// `item` is 0 unless it came from using one. The player named beside it is whoever caused it.
    Boosted {
        item: GoodsId,
        bonus: Bonus,
        percent: f64,
        seconds: f64,
    },
    /// The client goes there, as after a warp.
    Sent(Spot),
}

/// What conditions make of a player's room. Whatever has a `when` is absent unless it is listed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomState {
    pub room: RoomId,
    pub things: Vec<String>,
    pub residents: Vec<String>,
    pub shop_slots: Vec<u8>,
    /// By resident.
    pub marks: Vec<(String, Mark)>,
}

/// Why a resident wants a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    /// A line that the player has not heard.
    Chat,
    Quest,
    /// A step or a quest ends with talking to it.
    Ready,
}
