//! Kills the server while pairs of players pass points and an item through the bank, the chest, the ground and the post.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use bytes::Buf;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::client::Client;
use crate::process::{Home, Server};
use crate::wire::{self, frame};

const PAIRS: [[&str; 2]; 2] = [["Ann", "Bob"], ["Cat", "Dan"]];
const POINTS: u32 = 5_000_000;
const STAMP: u32 = 25;
const STEPS_IN_A_ROUND: u64 = 13;
const PARCELS: &str = "(game: (items: [4]), drops: (seconds: 1000000))";

/// All that a pair holds. Each starts with one item, and the second player's never moves from its first slot.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Holdings {
    wallets: [u32; 2],
    banks: [u32; 2],
    items: [usize; 2],
    is_stored: bool,
    is_dropped: bool,
    /// The letter after the welcome: its points, and whether it has its present.
    letters: [Option<(u16, bool)>; 2],
}

#[derive(Debug, Clone, Copy)]
struct Round {
    step: u64,
    held: Holdings,
}

struct Pair {
    clients: [Client; 2],
    names: [&'static str; 2],
    /// That of the item on the ground.
    instance: [u8; 2],
}

impl Round {
    /// Who asks what next, and how things then stand.
    fn next(self, names: [&str; 2], instance: [u8; 2]) -> (usize, Vec<u8>, Self) {
        let letter = |to: usize, slot: u8, points: u8| {
            frame(78, &[&[0, 1], names[to].as_bytes(), &[0, 2, slot, 0, points, 0, 0]].concat())
        };
        let mut it = self.held;
        let (who, request) = match self.step % STEPS_IN_A_ROUND {
            0 => {
                (it.wallets[0], it.banks[0]) = (it.wallets[0] - 100, it.banks[0] + 100);
                (0, frame(45, &[1, 100, 0, 0, 0]))
            }
            1 => {
                it.banks = [it.banks[0] - 40, it.banks[1] + 40];
                (0, frame(45, &[&[3], names[1].as_bytes(), &[0, 40, 0, 0, 0]].concat()))
            }
            2 | 3 => {
                (it.items[0], it.is_stored) = (it.is_stored.into(), !it.is_stored);
                (0, frame(58, &[2, 1, 1, 10]))
            }
            4 | 5 => {
                (it.items[0], it.is_dropped) = (it.is_dropped.into(), !it.is_dropped);
                (0, if it.is_dropped { frame(39, &[1, 0, 0, 0, 0]) } else { frame(40, &instance) })
            }
            6 => {
                (it.wallets[0], it.items[0], it.letters[1]) = (it.wallets[0] - STAMP - 7, 0, Some((7, true)));
                (0, letter(1, 1, 7))
            }
            7 => {
                (it.wallets[1], it.letters[1]) = (it.wallets[1] + 7, Some((0, true)));
                (1, frame(47, &[6, 2]))
            }
            10 => {
                (it.wallets[1], it.items[1], it.letters[0]) = (it.wallets[1] - STAMP, 1, Some((0, true)));
                (1, letter(0, 2, 0))
            }
            step => {
                let (who, is_taking) = (usize::from(step < 10), step == 8 || step == 11);
                (it.items[who], it.letters[who]) =
                    (it.items[who] + usize::from(is_taking), is_taking.then_some((0, false)));
                (who, frame(47, &[if is_taking { 8 } else { 4 }, 2]))
            }
        };
        (who, request, Self { step: self.step + 1, held: it })
    }
}

impl Pair {
    /// Each pair has a room to itself. Returns what the server says that it holds.
    fn join(server: &Server, number: usize) -> (Self, Holdings) {
        let names = PAIRS[number];
        let mut clients = [Client::join_encrypted(server, names[0]), Client::join(server, names[1])];
        let arrival = clients[0].exchange(&wire::enter(44 + number as u8)).unwrap();
        let dropped: Vec<_> = arrival.iter().filter(|(id, _)| *id == 39).map(|(_, body)| [body[6], body[7]]).collect();
        assert!(dropped.len() <= 1, "{dropped:?}");
        let read = |client: &mut Client| {
            let (_, letter) =
                client.exchange(&frame(47, &[5, 2])).unwrap().into_iter().find(|(id, it)| *id == 47 && it[0] == 5)?;
            let mut gifts = &letter[letter.len() - 7..];
            Some((gifts.get_u16_le(), gifts[0] != 0))
        };
        let held = Holdings {
            wallets: clients.each_mut().map(|client| client.points() as u32),
            banks: clients.each_mut().map(|client| (&client.ask(&frame(44, &[1]), 44)[1..]).get_u32_le()),
            items: clients.each_mut().map(|client| client.ask(&frame(54, &[2]), 54).len() / 2),
            is_stored: clients[0].ask(&frame(56, &[2, 1]), 56)[0] != 0,
            is_dropped: !dropped.is_empty(),
            letters: clients.each_mut().map(read),
        };
        (Self { clients, names, instance: dropped.first().copied().unwrap_or_default() }, held)
    }

    /// Plays until the server dies, and returns all that it confirmed.
    fn play(mut self, mut round: Round, confirmations: &mpsc::Sender<()>) -> Round {
        loop {
            let (who, request, after) = round.next(self.names, self.instance);
            let Some(heard) = self.clients[who].exchange(&request) else { return round };
            self.instance =
                heard.iter().find(|(id, _)| *id == 39).map_or(self.instance, |(_, body)| [body[6], body[7]]);
            round = after;
            confirmations.send(()).ok();
        }
    }
}

#[test]
fn nothing_confirmed_is_lost_in_the_bank_the_chest_or_the_post() {
    let kills = std::env::var("SLIMEFORGE_KILLS").map_or(5, |kills| kills.parse().expect("a number of kills"));
    let (home, mut rng) = (Home::new(), SmallRng::seed_from_u64(1));
    home.write_mod("parcels", PARCELS);
    let serve = || home.serve(&["--mod", "parcels", "--no-rate-limits", "--starting-points", &POINTS.to_string()]);
    let server = serve();
    PAIRS.as_flattened().iter().for_each(|name| Client::register(&server, name));
    drop(server);
    let held = Holdings {
        wallets: [POINTS; 2],
        banks: [0; 2],
        items: [1; 2],
        is_stored: false,
        is_dropped: false,
        letters: [None; 2],
    };
    let mut confirmed = [Round { step: 0, held }; 2];
    for _ in 0..=kills {
        let (server, (confirmations, heard)) = (serve(), mpsc::channel());
        let pairs = [0, 1].map(|number| {
            let ((pair, found), confirmed) = (Pair::join(&server, number), confirmed[number]);
            let in_flight = confirmed.next(pair.names, pair.instance).2;
            let round = [confirmed, in_flight].into_iter().find(|round| round.held == found);
            (pair, round.unwrap_or_else(|| panic!("found {found:?} after confirming {confirmed:?}")))
        });
        let players = pairs.map(|(pair, round)| {
            let confirmations = confirmations.clone();
            thread::spawn(move || pair.play(round, &confirmations))
        });
        drop(confirmations);
        heard.iter().nth(rng.random_range(20..200)).expect("the players stopped early");
        thread::sleep(Duration::from_micros(rng.random_range(0..4000)));
        drop(server);
        confirmed = players.map(|player| player.join().unwrap());
    }
    println!("{kills} kills, {} steps", confirmed.iter().map(|round| round.step).sum::<u64>());
}
