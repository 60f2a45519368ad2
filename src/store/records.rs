//! What a world keeps. A save is read as a list of these records, and changed by writing more of them.

use serde::{Deserialize, Serialize};

use crate::rules::catalog::Rgb;
use crate::rules::clock::{TownTime, WorldClock};
use crate::rules::ids::RoomId;
use crate::rules::text::plain;
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::rules::warp::WarpKey;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct AccountId(pub i64);

/// The parts of the world whose key is an account, and whose rows are read only with that account's holdings.
/// Nothing may count or search the rows of one, since only some are in memory.
pub(crate) const PERSONAL_PARTS: [&str; 4] = ["bank", "last_posted", "mail", "storage"];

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
    /// Its key is JSON too. None deletes the row.
    WorldPart {
        part: String,
        key: String,
        json: Option<String>,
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
    ShopSlot(RoomId, u8, SlotSales),
    RaceTime {
        race: String,
        account: AccountId,
        seconds: f64,
    },
    /// Removes an account from every table that names it.
    AccountDeleted(AccountId),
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

/// Whether one slot of a shop has been opened, and what it has sold.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct SlotSales {
    pub unlocked: bool,
    /// Units sold on the town day `sold_on`.
    pub sold: u32,
    pub sold_on: u32,
}

/// Why a sound database still does not load.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Unloadable {
    /// It names something that this version does not know.
    Newer(String),
    Damaged(String),
}

/// A column holds a variant that this version does not know.
#[derive(Debug, thiserror::Error)]
#[error("unknown variant `{}`", plain(.0))]
pub(super) struct UnknownVariant(pub String);

impl Unloadable {
    /// Judges why the JSON of `what` could not be read.
    pub fn of_json(what: &str, error: &serde_json::Error) -> Self {
        let cause = plain(&error.to_string());
        // Serde tells its data errors apart by their words alone.
        let verdict = if cause.starts_with("unknown variant") { Self::Newer } else { Self::Damaged };
        verdict(format!("{what} is unreadable: {cause}"))
    }

    /// A newer version may have changed the other parts too, so one sign of it outweighs any damage.
    pub fn gravest(faults: impl Iterator<Item = Self>) -> Result<(), Self> {
        faults.min_by_key(|fault| matches!(fault, Self::Damaged(_))).map_or(Ok(()), Err)
    }

    /// The cause, if `error` is that of a column whose variant this version does not know.
    pub fn newer_column(error: &rusqlite::Error) -> Option<String> {
        let rusqlite::Error::FromSqlConversionFailure(_, _, cause) = error else { return None };
        cause.is::<UnknownVariant>().then(|| cause.to_string())
    }
}
