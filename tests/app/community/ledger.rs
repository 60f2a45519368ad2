//! Whatever players do, every point and every thing is in the save after each step, but for what the town took or paid.

use std::collections::BTreeMap;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::*;
use crate::rules::chance::Chance;
use crate::rules::ids::Kind;
use crate::rules::wallet::MAX_POINTS;
use crate::store::Record;

/// Wallets, banks and mailboxes all fill within a few steps.
const TIGHT: &str = r#"(bank: (most_points: 3000), mail: (welcome: (points: 0)), drops: (most_in_a_room: 3),
    game: (items: [1, 2, 4, 9, 9, 24, 33, 5]))"#;
const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];
const STEPS: usize = 400;

#[derive(Debug, Clone, Default, PartialEq)]
struct Stock {
    points: i64,
    /// By kind and number.
    goods: BTreeMap<(u64, u64), i64>,
}

impl Stock {
    fn add(&mut self, kind: u64, goods: u64, count: i64) {
        *self.goods.entry((kind, goods)).or_default() += count;
        self.goods.retain(|(_, goods), count| *goods != 0 && *count != 0);
    }

    fn add_bag(&mut self, bag: &Value) {
        for (kind, slots) in [(1, "outfits"), (2, "items"), (3, "accessories")] {
            bag[slots].as_array().unwrap().iter().for_each(|goods| self.add(kind, goods.as_u64().unwrap(), 1));
        }
    }

    fn add_pouch(&mut self, pouch: &Value) {
        self.points += pouch["points"].as_i64().unwrap();
        if let Some((kind, goods)) = serde_json::from_value::<Option<(Kind, u64)>>(pouch["goods"].clone()).unwrap() {
            self.add(kind as u64, goods, 1);
        }
    }

    /// All that is committed, with each planted seed.
    fn take(game: &Game) -> Self {
        let mut stock = Self::default();
        let values = |map: &Value| map.as_object().unwrap().values().cloned().collect::<Vec<_>>();
        for record in game.folder().read().unwrap() {
            let (part, row): (_, Value) = match record {
                Record::Wallet(_, points) => ("bank".into(), points.into()),
                Record::Part { part, json, .. } | Record::WorldPart { part, json: Some(json), .. } => {
                    (part, json.parse().unwrap())
                }
                _ => continue,
            };
            match part.as_str() {
                "bank" => stock.points += row.as_i64().unwrap(),
                "slime" => stock.add_bag(&row["bag"]),
                "storage" => values(&row).iter().for_each(|page| stock.add_bag(page)),
                "mail" => values(&row).iter().for_each(|letter| stock.add_pouch(&letter["gift"])),
                "drops" => stock.add_pouch(&row["pouch"]),
                "trees" => stock.add(2, row["tree"]["seed"].as_u64().unwrap(), 1),
                _ => {}
            }
        }
        stock
    }
}

fn random_request(rng: &mut SmallRng) -> (u16, Vec<u8>) {
    let (slot, kind) = (rng.random_range(0..=10u8), *rng.one_of(&[2u8, 2, 2, 1, 3]).unwrap());
    let (name, points) = (*rng.one_of(&NAMES).unwrap(), *rng.one_of(&[0, 1, 400, 1500, 60_000u16]).unwrap());
    let (letter, small) = (*rng.one_of(&[2u8, 2, 3, 4, 50]).unwrap(), rng.random_range(1..=4u8));
    match rng.random_range(0..12) {
        0 => (45, body![rng.random_range(1..=2u8), u32::from(points)]),
        1 => (45, body![3, name, u32::from(points)]),
        2 | 3 => (78, body![0, 1, name, kind, u16::from(slot), points, "hi"]),
        4 | 5 => (47, body![rng.random_range(6..=8u8), letter]),
        6 | 7 => (58, body![kind, small, rng.random_range(0..=19u8), slot + 9]),
        8 => (39, body![slot, 0u16, 0u16]),
        9 => (40, body![rng.random_range(1..=6u16)]),
        10 => (65, body![slot, small]),
        _ => (55, body![kind, 1, slot]),
    }
}

fn play(seed: u64) -> usize {
    let mut game = Game::built(TIGHT, |world| world.starting_points(MAX_POINTS - 20));
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut players = NAMES.map(|name| game.join_plain(name));
    players.into_iter().for_each(|who| game.send(who, request::SaveSpot {}));
    // Dan's mailbox has one free place, and Dan is offline until the first restart.
    (0..48).for_each(|_| _ = game.say(players[0], 78, body![0, 1, "Dan", 0, 0u16, 1u16, ""]));
    game.send(players[3], request::LogOut {});
    let (mut expected, mut online, mut changes) = (Stock::take(&game), 3, 0);
    for step in 0..STEPS {
        if step % 100 == 99 {
            game.crash(0.0);
            (players, online) = (NAMES.map(|name| game.join_plain(name)), 4);
        }
        let ((id, body), who) = (random_request(&mut rng), players[rng.random_range(0..online)]);
        if id == 40 {
            game.queue(players[rng.random_range(0..online)], request::PickUp { instance: body[0].into() });
        }
        let (said, found) = (game.say(who, id, body.clone()), Stock::take(&game));
        match (id, said.iter().find(|said| said.0 == id).map(|said| &said.1[..])) {
            (78, Some([1, ..])) => expected.points -= 25,
            (55, Some(&[low, high, ..])) if low > 0 || high > 0 => {
                let (earned, kind) = (u16::from_le_bytes([low, high]), Kind::from_code(body[0]).unwrap());
                let is_sold = |key: &(u64, u64)| found.goods.get(key).unwrap_or(&0) + 1 == expected.goods[key];
                let (_, goods) = expected.goods.keys().copied().find(is_sold).expect("something was sold");
                assert_eq!(game.content().sell_price(kind, goods as u16), Some(earned));
                expected.points += i64::from(earned);
                expected.add(kind as u64, goods, -1);
            }
            _ => {}
        }
        assert_eq!(found, expected, "seed {seed}, step {step}: {id} {body:?}");
        changes += said.iter().filter(|said| [39, 41, 64, 75].contains(&said.0)).count();
    }
    changes
}

#[test]
fn nothing_is_made_or_destroyed() {
    assert!((0..3).map(play).sum::<usize>() > 60, "too few of the steps moved goods");
}
