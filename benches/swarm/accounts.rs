//! Accounts written straight into a save, and how a world starts that has as many as it may.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use argon2::{Argon2, Params};
use base64::prelude::*;
use rusqlite::Connection;

use crate::bot::Bot;
use crate::process::Home;
use crate::{Spread, memory, wire};

pub const POINTS: u32 = 10_000_000;
pub const SAVE: &str = "saves/home/world.sqlite";
const PLAYED: &[u8] = include_bytes!("../../tests/fixtures/saves/format-3.sqlite");
const ACCOUNTS: u16 = 50_000;
const STARTS: usize = 5;

pub fn name(number: u16) -> String {
    format!("bot{number}")
}

/// Gives the bots below that number accounts, whose passwords take no time to check.
pub fn register(home: &Home, bots: u16) -> Result<(), Box<dyn Error + Send + Sync>> {
    home.serve(&[]).stop("TERM");
    let (salt, mut hash) = (b"a benchmark", [0; 32]);
    let hasher = Argon2::from(Params::new(8, 1, 1, None).map_err(|error| error.to_string())?);
    hasher.hash_password_into(wire::PASSWORD.as_bytes(), salt, &mut hash).map_err(|error| error.to_string())?;
    let [salt, hash] = [&salt[..], &hash].map(|bytes| BASE64_STANDARD_NO_PAD.encode(bytes));
    let (hash, mut save) = (format!("$argon2id$v=19$m=8,t=1,p=1${salt}${hash}"), Connection::open(home.path(SAVE))?);
    let rows = save.transaction()?;
    for number in 0..bots {
        let id = 100 + u32::from(number);
        rows.execute("INSERT INTO accounts VALUES (?, ?, ?, FALSE, NULL)", (id, name(number), &hash))?;
        rows.execute("INSERT INTO wallets VALUES (?, ?)", (id, POINTS))?;
    }
    Ok(rows.commit()?)
}

/// Gives every bot all that the fixture's first account has, which has used every feature.
fn fill(home: &Home) -> Result<(), Box<dyn Error + Send + Sync>> {
    fs::create_dir_all(home.path("saves/home"))?;
    fs::write(home.path(SAVE), PLAYED)?;
    register(home, ACCOUNTS)?;
    Ok(Connection::open(home.path(SAVE))?.execute_batch(
        "BEGIN;
        CREATE TEMP VIEW bots AS SELECT id FROM accounts WHERE id >= 100;
        INSERT INTO player_parts SELECT id, part, json FROM bots, player_parts WHERE account_id = 1 ORDER BY id;
        INSERT INTO contributions
            SELECT town_id, category, slot_id, id, points + id % 977 FROM contributions, bots WHERE account_id = 1;
        INSERT INTO race_times SELECT race, id, seconds + id % 977 FROM race_times, bots WHERE account_id = 1;
        INSERT INTO world_parts SELECT part, id, json FROM bots, world_parts
            WHERE key = '1' AND part IN ('bank', 'last_posted', 'mail', 'spire_board', 'storage', 'weeks_seen');
        COMMIT",
    )?)
}

pub async fn run() -> io::Result<()> {
    let home = Home::new();
    fill(&home).map_err(io::Error::other)?;
    println!("{ACCOUNTS} accounts, in {:.0} MB", fs::metadata(home.path(SAVE))?.len() as f64 / 1e6);
    let mut rounds = Vec::new();
    for round in 0..STARTS {
        // With none to go by, the last start makes a backup, which reads every record.
        if round + 1 == STARTS {
            fs::remove_dir_all(home.path("saves/home/backups"))?;
        }
        let (began, server) = (Instant::now(), home.serve(&[]));
        let (start, resident) = (began.elapsed().as_secs_f64() * 1e3, memory(server.process.id(), "VmRSS"));
        thread::sleep(Duration::from_secs(1));
        let began = Instant::now();
        Bot::log_in(server.address, round as u16, true).await?;
        let login = began.elapsed().as_secs_f64() * 1e3;
        while home.path("saves/home/backups/unfinished.part").exists() {
            thread::sleep(Duration::from_millis(100));
        }
        rounds.push([start, resident, memory(server.process.id(), "VmHWM"), login]);
        server.stop("TERM");
    }
    let [start, resident, peak, login] = std::array::from_fn(|at| Spread::of(rounds.iter().map(|round| round[at])));
    println!("Start: {start} ms\nMemory: {resident} MB, and at its peak {peak} MB\nA login: {login:.1} ms");
    Ok(())
}
