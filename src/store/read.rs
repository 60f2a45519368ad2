//! Reads a world's records: all of them, those that it needs to open, or those of one account.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Result, Row};

use super::figures::Figures;
use super::records::UnknownVariant;
use super::{AccountId, Identity, MusicChoice, PERSONAL_PARTS, Record, SlotSales};
use crate::rules::catalog::Rgb;
use crate::rules::clock::{TownTime, WorldClock};
use crate::rules::ids::{Category, RoomId, WarpList};
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::rules::warp::WarpKey;

type Table = (&'static str, fn(&Row) -> Result<Record>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Everything,
    /// Without what is in each account's holdings, and the rankings. It is a small part of a large world.
    Town,
}

const PARTS: Table = ("SELECT account_id, part, json FROM player_parts", |row| {
    Ok(Record::Part { account: row.get(0)?, part: row.get(1)?, json: row.get(2)? })
});
const CONTRIBUTIONS: Table = ("SELECT town_id, category, slot_id, account_id, points FROM contributions", |row| {
    Ok(Record::Contribution(upgrade(row)?, row.get(3)?, row.get(4)?))
});
const RACE_TIMES: Table = ("SELECT race, account_id, seconds FROM race_times", |row| {
    Ok(Record::RaceTime { race: row.get(0)?, account: row.get(1)?, seconds: row.get(2)? })
});

/// Accounts come before whatever names them.
const TABLES: [Table; 12] = [
    ("SELECT seconds, town_minutes, wall FROM clock", |row| {
        Ok(Record::Clock(WorldClock { seconds: row.get(0)?, town: TownTime(row.get(1)?), wall: row.get(2)? }))
    }),
    ("SELECT id, name, password_hash, banned, tint FROM accounts", |row| {
        let identity =
            Identity { name: row.get(1)?, password_hash: row.get(2)?, banned: row.get(3)?, tint: row.get(4)? };
        Ok(Record::Account(row.get(0)?, identity))
    }),
    ("SELECT account_id, points FROM wallets", |row| Ok(Record::Wallet(row.get(0)?, row.get(1)?))),
    PARTS,
    ("SELECT town_id, category, slot_id, paid, unlocked, completed FROM upgrader_state", |row| {
        Ok(Record::Funding(upgrade(row)?, Funding { paid: row.get(3)?, unlocked: row.get(4)?, complete: row.get(5)? }))
    }),
    CONTRIBUTIONS,
    ("SELECT room_id, unlockable_id FROM unlockable_state WHERE available", |row| {
        Ok(Record::Unlockable { room: row.get(0)?, object: row.get(1)? })
    }),
    ("SELECT room_id, slot_id, day_unlocked, night_unlocked FROM music_changer_state", |row| {
        Ok(Record::Songs { room: row.get(0)?, slot: row.get(1)?, day: row.get(2)?, night: row.get(3)? })
    }),
    ("SELECT room_id, day_track, night_track, ready_at FROM music_choices", |row| {
        let choice = MusicChoice { day_track: row.get(1)?, night_track: row.get(2)?, ready_at: TownTime(row.get(3)?) };
        Ok(Record::MusicChoice(row.get(0)?, choice))
    }),
    ("SELECT room_id, warp_category, slot_id FROM warp_center_state WHERE unlocked", |row| {
        Ok(Record::Warp(WarpKey { center: row.get(0)?, list: row.get(1)?, slot: row.get(2)? }))
    }),
    ("SELECT room_id, slot_id, unlocked, sold, sold_on FROM shop_state", |row| {
        let sales = SlotSales { unlocked: row.get(2)?, sold: row.get(3)?, sold_on: row.get(4)? };
        Ok(Record::ShopSlot(row.get(0)?, row.get(1)?, sales))
    }),
    RACE_TIMES,
];

/// Since format 2.
const WORLD_PARTS: Table = ("SELECT part, key, json FROM world_parts", |row| {
    Ok(Record::WorldPart { part: row.get(0)?, key: row.get(1)?, json: row.get(2)? })
});

/// Reads any format up to ours, so that a save can be judged before it is changed.
pub(super) fn scan(connection: &Connection, extent: Extent, mut visit: impl FnMut(Record)) -> Result<()> {
    // One transaction, so that a running world is seen between two of its commits.
    let snapshot = connection.unchecked_transaction()?;
    let format: u32 = snapshot.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let recent = if format >= 3 { Figures::read(&snapshot)? } else { Figures::default() };
    for (query, convert) in TABLES.into_iter().chain((format >= 2).then_some(WORLD_PARTS)) {
        let query = match extent {
            Extent::Town if [PARTS.0, CONTRIBUTIONS.0, RACE_TIMES.0].contains(&query) => continue,
            // The inner query reads only the index, and so none of the rows that it passes over.
            Extent::Town if query == WORLD_PARTS.0 => {
                format!("{query} WHERE rowid IN (SELECT rowid FROM world_parts WHERE part NOT IN {})", personal_parts())
            }
            _ => query.to_owned(),
        };
        for record in snapshot.prepare(&query)?.query_map([], convert)? {
            let record = record?;
            if !recent.replaces(&record) {
                visit(record);
            }
        }
    }
    let is_wanted = |record: &Record| extent == Extent::Everything || !matches!(record, Record::Contribution(..));
    recent.records().filter(is_wanted).for_each(visit);
    Ok(())
}

pub(super) fn read(connection: &Connection, extent: Extent) -> Result<Vec<Record>> {
    let mut records = Vec::new();
    scan(connection, extent, |record| records.push(record)).map(|()| records)
}

/// The rows of one part of the world, of which a save in the first format has none.
pub(super) fn world_part(connection: &Connection, part: &str) -> Result<Vec<Record>> {
    if !connection.table_exists(None, "world_parts")? {
        return Ok(Vec::new());
    }
    connection.prepare(&format!("{} WHERE part = ?", WORLD_PARTS.0))?.query_map([part], WORLD_PARTS.1)?.collect()
}

/// An account's parts, its personal rows of the world and its contributions. The tables must be up to date.
pub(super) fn holdings(connection: &Connection, account: AccountId) -> Result<Vec<Record>> {
    let (snapshot, mut records) = (connection.unchecked_transaction()?, Vec::new());
    for ((query, convert), condition) in [
        (PARTS, "account_id = ?".to_owned()),
        (WORLD_PARTS, format!("part IN {} AND key = CAST(? AS TEXT)", personal_parts())),
        // Naming each upgrade spares every investment an index by account.
        (
            CONTRIBUTIONS,
            "(town_id, category, slot_id) IN (SELECT town_id, category, slot_id FROM upgrader_state) AND account_id = ?".into(),
        ),
    ] {
        for record in snapshot.prepare_cached(&format!("{query} WHERE {condition}"))?.query_map([account.0], convert)? {
            records.push(record?);
        }
    }
    Ok(records)
}

/// The accounts whose row of that personal part is wanted.
pub(super) fn holders(connection: &Connection, part: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<AccountId>> {
    let mut query = connection.prepare("SELECT CAST(key AS INTEGER), json FROM world_parts WHERE part = ?")?;
    let rows = query.query_map([part], |row| is_wanted(row.get_ref(1)?.as_str()?).then(|| row.get(0)).transpose())?;
    rows.filter_map(Result::transpose).collect()
}

fn personal_parts() -> String {
    format!("('{}')", PERSONAL_PARTS.join("', '"))
}

pub(super) fn upgrade(row: &Row) -> Result<UpgradeKey> {
    Ok(UpgradeKey { town: row.get(0)?, category: row.get(1)?, slot: row.get(2)? })
}

fn unknown(variant: impl ToString) -> FromSqlError {
    FromSqlError::other(UnknownVariant(variant.to_string()))
}

impl FromSql for AccountId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        i64::column_result(value).map(Self)
    }
}

impl FromSql for RoomId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        u16::column_result(value).map(Self)
    }
}

impl FromSql for Category {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        Self::ALL.into_iter().find(|category| category.so2_name() == name).ok_or_else(|| unknown(name))
    }
}

impl FromSql for WarpList {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let code = u8::column_result(value)?;
        Self::from_code(code).ok_or_else(|| unknown(code))
    }
}

impl FromSql for Rgb {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        String::column_result(value)?.try_into().map_err(|_| FromSqlError::InvalidType)
    }
}
