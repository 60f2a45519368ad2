//! Kills the server while a player buys seeds and kits, and plants and builds with them.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::client::Client;
use crate::process::Home;
use crate::wire::{self, frame};

const SHED: u8 = 190;
const POINTS: u64 = 1_000_000;
const SEED_PRICE: u64 = 30;
const KIT_PRICE: u64 = 70;
/// A life of the server fills at most one plot and one pad, and a room has no more than this of each.
const MOST_LIVES: u64 = 255;

/// Buy a seed, plant it, buy a kit, build it.
fn request(step: u64) -> Vec<u8> {
    let spot = (step / 4 + 1) as u8;
    match step % 4 {
        0 => frame(28, &[2]),
        1 => frame(65, &[1, spot]),
        2 => frame(28, &[5]),
        _ => frame(105, &[1, spot]),
    }
}

/// Points, items in the bag, trees and cannons.
fn holdings_after(steps: u64) -> [u64; 4] {
    let spent = SEED_PRICE * steps.div_ceil(4) + KIT_PRICE * ((steps + 1) / 4);
    [POINTS - spent, steps % 2, (steps + 2) / 4, steps / 4]
}

#[test]
fn nothing_confirmed_is_lost_in_the_garden() {
    let kills = std::env::var("SLIMEFORGE_KILLS").map_or(5, |kills| kills.parse().expect("a number of kills"));
    let (home, mut rng) = (Home::new(), SmallRng::seed_from_u64(1));
    let spots = Vec::from_iter((1..=MOST_LIVES).map(|spot| format!("{spot}: 320"))).join(", ");
    let garden = format!(
        "(game: (home: (room: {SHED}, x: 320), items: []),
            items: {{232: (price: {SEED_PRICE}), 26: (price: {KIT_PRICE})}},
            sites: {{{SHED}: (plots: {{{spots}}}, building_spots: {{{spots}}})}})"
    );
    home.write_mod("garden", &garden);
    let serve = || home.serve(&["--mod", "garden", "--no-rate-limits", "--starting-points", &POINTS.to_string()]);
    Client::register(&serve(), "Eve");
    let mut confirmed = 0;
    for _ in 0..MOST_LIVES.min(kills + 1) {
        let (server, (confirmations, heard)) = (serve(), mpsc::channel());
        let mut eve = Client::join(&server, "Eve");
        let sights = eve.exchange(&wire::enter(SHED)).unwrap();
        let [trees, cannons] = [64, 104].map(|kind| sights.iter().filter(|(id, _)| *id == kind).count() as u64);
        let found = [eve.points(), eve.ask(&frame(54, &[2]), 54).len() as u64 / 2, trees, cannons];
        let first = [confirmed, confirmed + 1].into_iter().find(|steps| holdings_after(*steps) == found);
        let first = first.unwrap_or_else(|| panic!("found {found:?} after confirming {confirmed} steps"));
        let player = thread::spawn(move || {
            let is_confirmed = |step: &u64| confirmations.send(()).is_ok() && eve.exchange(&request(*step)).is_some();
            first + (first..first + 4).take_while(is_confirmed).count() as u64
        });
        heard.iter().nth(rng.random_range(0..4)).expect("the player stopped early");
        thread::sleep(Duration::from_micros(rng.random_range(0..1500)));
        drop(server);
        confirmed = player.join().unwrap();
    }
    println!("{kills} kills, {confirmed} steps");
}
