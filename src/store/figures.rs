//! The figures that an investment changes, held apart while they change quickly.
//!
//! Each lies on a page of its own table, and a commit writes whole pages. So in a rush they are appended together as
//! one row, which is as durable, and reach their tables only now and then.

use std::collections::BTreeMap;

use rusqlite::types::Type;
use rusqlite::{Connection, Error, Result};
use serde::{Deserialize, Serialize};

use super::write::write;
use super::{AccountId, Record};
use crate::rules::ids::{Category, RoomId};
use crate::rules::upgrader::{Funding, UpgradeKey};

/// This many contributions in one commit are a rush.
const RUSH: usize = 4;

/// An [`UpgradeKey`] without its fields' names, which would be most of a row.
type Slot = (RoomId, Category, u8);

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Figures {
    wallets: BTreeMap<AccountId, u32>,
    /// Paid, unlocked and complete.
    funding: BTreeMap<Slot, (u32, bool, bool)>,
    contributions: BTreeMap<(Slot, AccountId), u32>,
}

fn slot(UpgradeKey { town, category, slot }: UpgradeKey) -> Slot {
    (town, category, slot)
}

fn key((town, category, slot): Slot) -> UpgradeKey {
    UpgradeKey { town, category, slot }
}

impl Figures {
    /// All that has been appended since the tables were last brought up to date.
    pub fn read(connection: &Connection) -> Result<Self> {
        let (mut all, mut query) =
            (Self::default(), connection.prepare("SELECT cbor FROM recent_figures ORDER BY id")?);
        for cbor in query.query_map([], |row| row.get::<_, Vec<u8>>(0))? {
            let row = ciborium::from_reader(&cbor?[..]);
            all.merge(row.map_err(|error| Error::FromSqlConversionFailure(0, Type::Blob, Box::new(error)))?);
        }
        Ok(all)
    }

    /// False if the record is of another kind.
    pub fn take_in(&mut self, record: &Record) -> bool {
        match *record {
            Record::Wallet(id, points) => _ = self.wallets.insert(id, points),
            Record::Funding(key, it) => _ = self.funding.insert(slot(key), (it.paid, it.unlocked, it.complete)),
            Record::Contribution(key, id, points) => _ = self.contributions.insert((slot(key), id), points),
            _ => return false,
        }
        true
    }

    pub fn merge(&mut self, later: Self) {
        self.wallets.extend(later.wallets);
        self.funding.extend(later.funding);
        self.contributions.extend(later.contributions);
    }

    pub fn replaces(&self, record: &Record) -> bool {
        match *record {
            Record::Wallet(id, _) => self.wallets.contains_key(&id),
            Record::Funding(key, _) => self.funding.contains_key(&slot(key)),
            Record::Contribution(key, id, _) => self.contributions.contains_key(&(slot(key), id)),
            _ => false,
        }
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        let wallets = self.wallets.iter().map(|(id, points)| Record::Wallet(*id, *points));
        let funding = (self.funding.iter()).map(|(slot, &(paid, unlocked, complete))| {
            Record::Funding(key(*slot), Funding { paid, unlocked, complete })
        });
        let contributions =
            self.contributions.iter().map(|((slot, id), points)| Record::Contribution(key(*slot), *id, *points));
        wallets.chain(funding).chain(contributions)
    }

    pub fn is_empty(&self) -> bool {
        self.wallets.is_empty() && self.funding.is_empty() && self.contributions.is_empty()
    }

    pub fn is_rush(&self) -> bool {
        self.contributions.len() >= RUSH
    }

    pub fn append(&self, connection: &Connection) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        let mut cbor = Vec::new();
        ciborium::into_writer(self, &mut cbor).expect("figures are plain data");
        connection.prepare_cached("INSERT INTO recent_figures (cbor) VALUES (?)")?.execute([cbor]).map(drop)
    }

    /// Brings the tables up to date. These must be all the figures that have been appended.
    pub fn settle(&self, connection: &Connection) -> Result<()> {
        if self.is_empty() {
            return Ok(());
        }
        self.records().try_for_each(|record| write(connection, &record))?;
        connection.execute_batch("DELETE FROM recent_figures")
    }
}
