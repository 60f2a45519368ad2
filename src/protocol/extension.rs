//! The values that only extension messages carry.

use serde::{Deserialize, Serialize};

use crate::rules::catalog::Rgb;
use crate::rules::expedition::{Sign, Venture};
use crate::rules::fight::{Foe, MonsterId, Role, Stride};
use crate::rules::ids::Pid;
use crate::rules::upgrader::{Funding, UpgradeKey};

/// The most bytes of a mod that one message carries.
pub(crate) const MOD_PART_BYTES: usize = 128 * 1024;

/// Names one of the server's mods by what is in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ModStamp {
    pub digest: String,
    pub bytes: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub upgrade: UpgradeKey,
    pub funding: Funding,
    pub backers: u32,
}

/// A line of a leaderboard: points for contributors, seconds for races.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub name: String,
    pub tint: Option<Rgb>,
    pub score: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Secret {
    Blacksmith,
    Haven,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FightResult {
    Won { xp: u64, points: u32 },
    Lost,
    Abandoned,
}

/// A monster, as it is when a player comes to see it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub id: MonsterId,
    pub role: Role,
    /// What it is to this player's hero.
    pub foe: Foe,
    pub stride: Stride,
    /// The share that it has left, from 0 to 1.
    pub health: f32,
    pub is_enraged: bool,
    /// Whether it has only just appeared.
    pub is_new: bool,
    /// Whether this player's hero would take it on if left alone.
    pub is_quarry: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hit {
    pub by: Pid,
    pub kind: HitKind,
    /// At the hitter's own stage.
    pub damage: u64,
    /// The share that the monster has left.
    pub health: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum HitKind {
    Blow {
        crit: bool,
        twice: bool,
    },
    Stomp {
        combo: u32,
    },
    /// One that dazes calls off the monster's attack.
    Skill {
        dazes: bool,
        by_itself: bool,
    },
    Reflected,
}

/// How a hero is doing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Vitals {
    /// The share that it has left. At 0 it has popped.
    pub health: f32,
    /// The share that it gets back each second.
    pub healing: f32,
    pub target: Option<MonsterId>,
    pub calling: String,
    pub has_stormbreaker: bool,
}

/// The hall of the dungeon or the Spire that a player is in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct HallView {
    pub venture: Venture,
    /// Counts the party's halls, from 0.
    pub number: u32,
    /// The Spire's floor, or how many levels down the dungeon is, from 1.
    pub level: u32,
    /// The sign over the door that led here. None in the first hall.
    pub sign: Option<Sign>,
    /// From left to right. There are none until the hall is cleared.
    pub doors: Vec<Sign>,
    pub by_itself: bool,
    /// The player's own boons, and those that it can choose one of now.
    pub boons: Vec<String>,
    pub offer: Vec<String>,
    /// The points that the player has at risk, or would put at risk by a door that leads deeper.
    pub stake: u32,
}

/// What the debug menu can ask for. Only a sandbox obliges.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum DebugCommand {
    Points(u32),
    Ranks(u32),
    Levels(u32),
    Gear,
    Discover(Secret),
    SkipSeconds(u32),
    FundTowns,
}
