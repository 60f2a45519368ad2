//! Kills the server in mid-trade, again and again, and audits its books. `SLIMEFORGE_KILLS` sets how often.

use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::client::Client;
use crate::process::{Home, Server};
use crate::wire;

/// The first two trade over the encrypted link.
const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];
const POINTS: u64 = 10_000_000;
const RANKS: u64 = 1_000_000;
const STOCK: u64 = 65_000;
/// An item costs 30 and sells for 10. An attempt costs 2 ranks, and never reaches the top of the table.
const MARKET: &str = r#"(
    game: (items: [], day_minutes: 1000000),
    items: {1: (price: 30)},
    shops: {46: (slots: {1: (goods: 1, stock: 65000)})},
    towns: {42: (upgrades: {"gum_machine": (need: 40000000)})},
    blacksmith: (levels: Replace({
        1: (chance: 60, price: 2, bonus: 1), 2: (chance: 60, lost: 1, price: 2, bonus: 2),
        3: (chance: 60, lost: 1, price: 2, bonus: 3), 4: (chance: 0, lost: 2, price: 2, bonus: 4),
    })),
)"#;

/// What one player has done.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Book {
    investments: u64,
    purchases: u64,
    sales: u64,
    attempts: u64,
    /// None when the last roll was never told.
    level: Option<u64>,
}

impl Book {
    /// The next request of a round of four, the id of its answer, and the book once it has been carried out.
    fn next(self) -> (Vec<u8>, u16, Self) {
        match (self.investments + self.purchases + self.sales + self.attempts) % 4 {
            0 => (wire::invest(42, 0, 1, 1), wire::CHARGED, Self { investments: self.investments + 1, ..self }),
            1 => (wire::frame(28, &[1]), 28, Self { purchases: self.purchases + 1, ..self }),
            2 => (wire::frame(55, &[2, 1, 1]), 55, Self { sales: self.sales + 1, ..self }),
            _ => {
                let swing = wire::extension(&json!({ "Enhance": { "slot": "Weapon" } }));
                (swing, wire::EXTENSION, Self { attempts: self.attempts + 1, level: None, ..self })
            }
        }
    }

    /// Reads the book off what the server says, and checks that the wallet, the rank and the heat agree with it.
    fn audit(client: &mut Client) -> Self {
        let held = client.ask(&wire::frame(54, &[2]), 54).len() as u64 / 2;
        let points = client.points();
        let stat = |name: &str| client.told["JournalState"]["journal"]["stats"][name].as_u64().unwrap_or(0);
        let anvil = &client.told["EnhancementState"]["enhancement"];
        let book = Self {
            investments: stat("Invested") / 100,
            purchases: stat("Purchases"),
            sales: stat("Purchases") - held,
            attempts: anvil["total_attempts"].as_u64().unwrap(),
            level: anvil["levels"][0].as_u64(),
        };
        assert_eq!(points, POINTS - 100 * book.investments - 30 * book.purchases + 10 * book.sales, "{book:?}");
        assert_eq!(client.told["HeroState"]["hero"]["rank"], RANKS - 2 * book.attempts, "{book:?}");
        // Clients of the first release are not told of heat.
        if let Some(state) = client.told.get("ForgeState") {
            assert_eq!(state["forge"]["heat"][0], 2 * anvil["total_failures"].as_u64().unwrap(), "{book:?}");
        }
        book
    }

    /// Trades until the server dies, and returns all that it confirmed.
    fn trade(mut self, mut client: Client, confirmations: &mpsc::Sender<()>) -> Self {
        loop {
            let (request, answer, after) = self.next();
            client.told.remove("Enhanced");
            let Some(heard) = client.exchange(&request) else { return self };
            let level = after.level.or_else(|| client.told["Enhanced"]["outcome"]["to"].as_u64());
            assert!(answer == wire::EXTENSION || heard.iter().any(|(id, _)| *id == answer), "{heard:?}");
            self = Self { level, ..after };
            confirmations.send(()).ok();
        }
    }
}

fn prepare() -> Home {
    let home = Home::new();
    home.write_mod("market", MARKET);
    let server = home.serve(&["--mod", "market", "--starting-points", &POINTS.to_string()]);
    NAMES.iter().for_each(|name| Client::register(&server, name));
    drop(server);
    let found = json!({
        "discovered": true, "levels": [0, 0, 0, 0, 0, 0, 0], "highest_level_reached": 0,
        "total_attempts": 0, "total_successes": 0, "total_failures": 0,
    });
    fs::write(home.path("found.json"), found.to_string()).unwrap();
    for name in NAMES {
        home.ok(&["admin", "grant", name, "--ranks", &RANKS.to_string()]);
        home.ok(&["import", "enhancement", "found.json", "--player", name]);
    }
    home
}

/// Starts the server, and checks that it has all that was `confirmed` and at most the one request after that.
fn reopen(home: &Home, confirmed: [Book; 4]) -> (Server, [Client; 4], [Book; 4]) {
    let server = home.serve(&["--mod", "market", "--no-rate-limits"]);
    let join = |name| if NAMES[..2].contains(&name) { Client::join_encrypted } else { Client::join };
    let mut clients = NAMES.map(|name| join(name)(&server, name));
    let pools = clients[3].told["Funded"]["upgrades"].as_array().unwrap();
    let paid: u64 = pools.iter().map(|pool| pool["funding"]["paid"].as_u64().unwrap()).sum();
    clients.iter_mut().for_each(|client| drop(client.exchange(&wire::enter(46))));
    let books = clients.each_mut().map(Book::audit);
    assert!(clients[..2].iter().all(|client| client.told.contains_key("ForgeState")));
    for (book, confirmed) in books.iter().zip(confirmed) {
        let in_flight = confirmed.next().2;
        let landed = Book { level: in_flight.level.or(book.level), ..in_flight };
        assert!([confirmed, landed].contains(book), "found {book:?} after confirming {confirmed:?}");
    }
    assert_eq!(paid, 100 * books.iter().map(|book| book.investments).sum::<u64>());
    let sold: u64 = books.iter().map(|book| book.purchases).sum();
    assert_eq!(clients[0].told["StockLeft"]["slots"][0], json!([1, STOCK - sold]));
    (server, clients, books)
}

#[test]
fn nothing_confirmed_is_lost_and_nothing_is_made_or_destroyed() {
    let kills = std::env::var("SLIMEFORGE_KILLS").map_or(5, |kills| kills.parse().expect("a number of kills"));
    let (home, mut rng) = (prepare(), SmallRng::seed_from_u64(1));
    let (mut confirmed, mut unanswered) = ([Book { level: Some(0), ..Book::default() }; 4], 0);
    for _ in 0..kills {
        let (server, clients, books) = reopen(&home, confirmed);
        unanswered += books.iter().zip(confirmed).filter(|(found, confirmed)| **found != *confirmed).count();
        let (confirmations, heard) = mpsc::channel();
        let mut books = books.into_iter();
        let traders = clients.map(|client| {
            let (book, confirmations) = (books.next().unwrap(), confirmations.clone());
            thread::spawn(move || book.trade(client, &confirmations))
        });
        drop(confirmations);
        heard.iter().nth(rng.random_range(20..200)).expect("the traders stopped early");
        thread::sleep(Duration::from_micros(rng.random_range(0..4000)));
        drop(server);
        confirmed = traders.map(|trader| trader.join().unwrap());
    }
    let (.., books) = reopen(&home, confirmed);
    let trades: u64 = books.iter().map(|book| book.investments + book.purchases + book.sales + book.attempts).sum();
    println!("{kills} kills, {trades} trades, of which {unanswered} were saved but never answered");
}
