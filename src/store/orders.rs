//! Changes asked for from the command line. They wait in the database for the server, whether or not it is running,
//! so that the server stays the only one to change a world.

use rusqlite::{Connection, Result};
use serde::{Deserialize, Serialize};

use super::{StoreError, WorldFolder};
use crate::rules::blacksmith::Enhancement;
use crate::rules::hosting::HostAction;
use crate::rules::upgrader::UpgradeKey;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    Grant {
        player: String,
        points: u32,
        ranks: u32,
    },
    SetPassword {
        player: String,
        hash: String,
    },
    /// A running server of the first release reads this, but no `Moderate`.
    Ban {
        player: String,
        banned: bool,
    },
    SetEnhancement {
        player: String,
        enhancement: Enhancement,
    },
    /// Raises each upgrade to what was paid, and unlocks it if it was.
    CarryOver {
        upgrades: Vec<(UpgradeKey, u32, bool)>,
    },
    Moderate(HostAction),
    ListOnline,
    ListReports,
}

impl WorldFolder {
    /// Returns the order's id.
    pub fn place_order(&self, order: &Order) -> Result<i64, StoreError> {
        let connection = self.visit()?;
        let json = serde_json::to_string(order).expect("an order is plain data");
        connection.execute("INSERT INTO orders (json) VALUES (?)", [json]).map_err(StoreError::at(self.database()))?;
        Ok(connection.last_insert_rowid())
    }

    pub fn is_order_done(&self, id: i64) -> Result<bool, StoreError> {
        let query = "SELECT NOT EXISTS (SELECT 1 FROM orders WHERE id = ?)";
        self.visit()?.query_row(query, [id], |row| row.get(0)).map_err(StoreError::at(self.database()))
    }
}

/// The orders placed after the one numbered `seen`. Any that this version cannot read stay where they are.
pub(super) fn orders_after(connection: &Connection, seen: i64) -> Result<Vec<(i64, Order)>> {
    let mut query = connection.prepare_cached("SELECT id, json FROM orders WHERE id > ? ORDER BY id")?;
    let rows: Vec<(i64, String)> = query.query_map([seen], |row| row.try_into())?.collect::<Result<_>>()?;
    Ok(rows.into_iter().filter_map(|(id, json)| Some((id, serde_json::from_str(&json).ok()?))).collect())
}
