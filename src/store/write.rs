//! Writes one record.

use rusqlite::{Connection, Result, ToSql, params};

use super::{PERSONAL_PARTS, Record};

pub(super) fn write(connection: &Connection, record: &Record) -> Result<()> {
    let run = |sql: &str, values: &[&dyn ToSql]| connection.prepare_cached(sql)?.execute(values).map(drop);
    match record {
        Record::Clock(clock) => {
            run("REPLACE INTO clock VALUES (1, ?, ?, ?)", params![clock.seconds, clock.town.0, clock.wall])
        }
        Record::Account(id, who) => run(
            "REPLACE INTO accounts VALUES (?, ?, ?, ?, ?)",
            params![id.0, who.name, who.password_hash, who.banned, who.tint.map(String::from)],
        ),
        Record::Wallet(id, points) => run(
            "INSERT INTO wallets VALUES (?, ?) ON CONFLICT DO UPDATE SET points = excluded.points",
            params![id.0, points],
        ),
        Record::Part { account, part, json } => run(
            "INSERT INTO player_parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
            params![account.0, part, json],
        ),
        Record::WorldPart { part, key, json: Some(json) } => run(
            "INSERT INTO world_parts VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
            params![part, key, json],
        ),
        Record::WorldPart { part, key, json: None } => {
            run("DELETE FROM world_parts WHERE part = ? AND key = ?", params![part, key])
        }
        Record::Funding(key, funding) => run(
            "REPLACE INTO upgrader_state VALUES (?, ?, ?, ?, ?, ?)",
            params![key.town.0, key.category.so2_name(), key.slot, funding.paid, funding.unlocked, funding.complete],
        ),
        Record::Contribution(key, account, points) => run(
            "INSERT INTO contributions VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET points = excluded.points",
            params![key.town.0, key.category.so2_name(), key.slot, account.0, points],
        ),
        Record::Unlockable { room, object } => {
            run("REPLACE INTO unlockable_state VALUES (?, ?, TRUE)", params![room.0, object])
        }
        Record::Songs { room, slot, day, night } => {
            run("REPLACE INTO music_changer_state VALUES (?, ?, ?, ?)", params![room.0, slot, day, night])
        }
        Record::MusicChoice(room, choice) => run(
            "REPLACE INTO music_choices VALUES (?, ?, ?, ?)",
            params![room.0, choice.day_track, choice.night_track, choice.ready_at.0],
        ),
        Record::Warp(key) => run(
            "REPLACE INTO warp_center_state VALUES (?, ?, ?, TRUE)",
            params![key.center.0, key.slot, key.list as u8],
        ),
        Record::ShopSlot(room, slot, sales) => run(
            "REPLACE INTO shop_state VALUES (?, ?, ?, ?, ?)",
            params![room.0, slot, sales.unlocked, sales.sold, sales.sold_on],
        ),
        Record::RaceTime { race, account, seconds } => run(
            "INSERT INTO race_times VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET seconds = min(seconds, excluded.seconds)",
            params![race, account.0, seconds],
        ),
        Record::AccountDeleted(id) => {
            for table in ["wallets", "player_parts", "contributions", "race_times"] {
                run(&format!("DELETE FROM {table} WHERE account_id = ?"), params![id.0])?;
            }
            for part in PERSONAL_PARTS {
                run("DELETE FROM world_parts WHERE part = ? AND key = ?", params![part, id.0.to_string()])?;
            }
            run("DELETE FROM accounts WHERE id = ?", params![id.0])
        }
        Record::OrderDone(id) => run("DELETE FROM orders WHERE id = ?", params![id]),
    }
}
