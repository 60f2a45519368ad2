//! The rules of the game as plain Rust. Time and chance come in as arguments; nothing here does I/O or knows Bevy.

pub(crate) mod account;
pub(crate) mod bag;
pub(crate) mod bakery;
pub(crate) mod blacksmith;
pub(crate) mod board;
pub(crate) mod catalog;
pub(crate) mod chance;
pub(crate) mod civic;
pub(crate) mod clan;
pub(crate) mod classic;
pub(crate) mod clock;
pub(crate) mod cooking;
pub(crate) mod discovery;
pub(crate) mod dungeon;
pub(crate) mod expedition;
pub(crate) mod festival;
pub(crate) mod fight;
pub(crate) mod finds;
pub(crate) mod fishing;
pub(crate) mod garden;
pub(crate) mod graph;
pub(crate) mod haven;
pub(crate) mod hero;
pub(crate) mod hosting;
pub(crate) mod ids;
pub(crate) mod journal;
pub(crate) mod mail;
pub(crate) mod movement;
pub(crate) mod music;
pub(crate) mod numbers;
pub(crate) mod pastime;
pub(crate) mod place;
pub(crate) mod planner;
pub(crate) mod quest;
pub(crate) mod race;
pub(crate) mod reach;
pub(crate) mod refusal;
pub(crate) mod requests;
pub(crate) mod script;
pub(crate) mod shop;
pub(crate) mod site;
pub(crate) mod slime;
pub(crate) mod storage;
pub(crate) mod text;
pub(crate) mod transfer;
pub(crate) mod treasure;
pub(crate) mod upgrader;
pub(crate) mod wallet;
pub(crate) mod warp;

/// Quick, repeatable settings for every property test.
#[cfg(test)]
pub(crate) fn seeded_cases() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 256, ..Config::default() }
}
