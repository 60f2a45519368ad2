//! Slimeforge, a cosy co-op town that slimes build together. `docs/architecture.md` maps the code.

// Without the client, what only it reads of the rules, the content and the protocol goes unused.
#![cfg_attr(not(feature = "client"), allow(unused))]

mod cli;
#[cfg(feature = "client")]
mod client;
mod content;
pub mod headless;
mod net;
mod protocol;
mod rules;
mod server;
mod simulate;
mod store;

pub use cli::main;

// The stories among the app tests name this crate as any other would.
#[cfg(test)]
extern crate self as slimeforge;

// The app tests are compiled into this crate's one test binary, so that the engine is linked once and they need
// nothing to be public.
#[cfg(test)]
#[path = "../tests/app/mod.rs"]
mod app_tests;
