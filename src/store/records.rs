//! What a world keeps. A save is read as a list of these records, and changed by writing more of them.

use crate::rules::catalog::Rgb;
use crate::rules::clock::{TownTime, WorldClock};
use crate::rules::ids::RoomId;
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::rules::warp::WarpKey;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct AccountId(pub i64);

/// One row, which replaces any earlier one with the same key.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Record {
    Clock(WorldClock),
    Account(AccountId, Identity),
    Wallet(AccountId, u32),
    Part {
        account: AccountId,
        part: String,
        json: String,
    },
    Funding(UpgradeKey, Funding),
    Contribution(UpgradeKey, AccountId, u32),
    Unlockable {
        room: RoomId,
        object: u8,
    },
    Songs {
        room: RoomId,
        slot: u8,
        day: bool,
        night: bool,
    },
    MusicChoice(RoomId, MusicChoice),
    Warp(WarpKey),
    Shelf(RoomId, u8, Shelf),
    RaceTime {
        race: String,
        account: AccountId,
        seconds: f64,
    },
    /// Removes the order of that id.
    OrderDone(i64),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Identity {
    pub name: String,
    pub password_hash: Option<String>,
    pub banned: bool,
    pub tint: Option<Rgb>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct MusicChoice {
    pub day_track: Option<u8>,
    pub night_track: Option<u8>,
    pub ready_at: TownTime,
}

/// One slot of a shop.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Shelf {
    pub unlocked: bool,
    /// Units sold on the town day `sold_on`.
    pub sold: u32,
    pub sold_on: u32,
}
