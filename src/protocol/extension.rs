//! The values that only extension messages carry.

use serde::{Deserialize, Serialize};

use crate::rules::catalog::Rgb;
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
