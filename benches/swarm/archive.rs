//! How a world that holds 10,000 letters and 10,000 posts starts and answers, beside an empty one.

use std::io;
use std::time::Instant;

use serde_json::json;

use crate::bot::Bot;
use crate::process::Home;
use crate::{Spread, wire};

const ACCOUNTS: u32 = 200;
const LETTERS_EACH: u32 = 50;
const POSTS: u32 = 10_000;
const TEXT_BYTES: usize = 300;
const STARTS: usize = 9;
const ASKS: usize = 2000;

/// Writes the rows that such a town's save would have. Account 1 is the bot's own.
fn fill(home: &Home) -> rusqlite::Result<()> {
    let mut save = rusqlite::Connection::open(home.path("saves/home/world.sqlite"))?;
    let (rows, text) = (save.transaction()?, "x".repeat(TEXT_BYTES));
    let add = |part: &str, key: String, json: serde_json::Value| {
        rows.execute("INSERT INTO world_parts VALUES (?, ?, ?)", (part, key, json.to_string()))
    };
    let gift = json!({ "points": 5, "goods": null });
    let letter = json!({ "from": 1, "sent": 0, "text": text, "paper": 0, "ink": 1, "gift": gift, "is_read": true });
    for account in 1..=ACCOUNTS {
        rows.execute(
            "INSERT OR IGNORE INTO accounts VALUES (?, ?, NULL, FALSE, NULL)",
            (account, format!("pal{account}")),
        )?;
        add("mail", account.to_string(), (1..=LETTERS_EACH).map(|it| (it.to_string(), letter.clone())).collect())?;
    }
    for serial in 1..=POSTS {
        let post =
            json!({ "column": [42, 0], "author": serial % ACCOUNTS + 1, "posted": 0, "title": "Hello", "text": text });
        add("posts", serial.to_string(), post)?;
    }
    add("last_post", "null".into(), POSTS.into())?;
    rows.commit()
}

pub async fn run() -> io::Result<()> {
    for is_full in [false, true] {
        let home = Home::new();
        let server = home.serve(&[]);
        Bot::log_in(server.address, 1, true).await?;
        server.stop("TERM");
        if is_full {
            fill(&home).map_err(io::Error::other)?;
        }
        let start = |_| {
            let (began, server) = (Instant::now(), home.serve(&[]));
            (began.elapsed().as_secs_f64() * 1e3, server.stop("TERM")).0
        };
        println!("{}: starts in {:.0} ms", if is_full { "Full" } else { "Empty" }, Spread::of((0..STARTS).map(start)));
        let server = home.serve(&["--no-rate-limits"]);
        let mut bot = Bot::log_in(server.address, 1, true).await?;
        for (what, id, body) in [("a page of letters", 47, &[3, 0][..]), ("a page of posts", 134, &[0, 200, 8])] {
            let mut times = Vec::new();
            for _ in 0..ASKS {
                let began = Instant::now();
                bot.send(&[wire::frame(id, body)]).await?;
                while bot.next().await? != id {}
                times.push(began.elapsed().as_secs_f64() * 1e6);
            }
            println!("  {what} takes {:.0} µs", Spread::of(times).median);
        }
    }
    Ok(())
}
