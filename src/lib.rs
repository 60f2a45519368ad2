//! Slimeforge, a cosy co-op town that slimes build together. `docs/architecture.md` maps the code.

// Without the client, what only it reads of the rules, the content and the protocol goes unused.
#![cfg_attr(not(feature = "client"), allow(unused))]

mod cli;
mod content;
mod net;
mod protocol;
mod rules;
mod server;
mod store;

pub use cli::main;
