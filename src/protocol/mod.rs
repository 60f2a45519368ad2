//! SO2's frames and messages, and our extension to them. `docs/protocol.md` describes the bytes.
//!
//! Each message is a struct of its own, declared once in [`request`] or [`reply`].

#[macro_use]
mod declare;
mod community;
mod extension;
mod frame;
mod layouts;
pub(crate) mod reply;
pub(crate) mod request;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tolerant;
mod wire;
mod world_key;

pub(crate) use self::community::*;
pub(crate) use self::declare::{Message, Visitor};
pub(crate) use self::extension::*;
pub(crate) use self::frame::{FrameReader, write_frames};
pub(crate) use self::layouts::*;
pub(crate) use self::reply::Reply;
pub(crate) use self::request::Request;
pub(crate) use self::world_key::WorldKey;

pub(crate) const SO2_VERSION: &str = "0.106";
pub(crate) const EXTENSION_VERSION: u16 = 3;
pub(crate) const DEFAULT_PORT: u16 = 5555;
/// Who the host speaks as. No player has it.
pub(crate) const HOST_PID: crate::rules::ids::Pid = 0;
/// Longer chat is cut to this many characters.
pub(crate) const MAX_CHAT: usize = 100;
