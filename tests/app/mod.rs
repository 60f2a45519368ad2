//! Tests that drive the real apps headless, one file for each feature.

mod accounts;
mod away;
mod bakery;
mod blacksmith;
#[cfg(feature = "client")]
mod client;
mod coins;
mod discovery;
mod dungeon;
mod fishing;
mod format_1;
mod harness;
mod haven;
mod hero;
mod items;
mod limits;
mod mods;
mod music;
mod neighbours;
mod race;
mod sandbox;
mod saves;
mod shop;
mod upgrader;
