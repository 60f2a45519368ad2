//! Tests that drive the real apps headless, one file for each feature.

mod accidents;
mod accounts;
mod admission;
mod away;
mod bakery;
mod blacksmith;
mod claims;
#[cfg(feature = "client")]
mod client;
mod coins;
mod discovery;
mod dungeon;
mod facts;
mod first_release;
mod fishing;
mod format_1;
mod format_2;
mod harness;
mod haven;
mod hero;
mod identity;
mod items;
mod limits;
mod mods;
mod music;
mod neighbours;
mod race;
mod refusals;
mod sandbox;
mod saves;
mod shop;
mod upgrader;
