//! SO2's community systems, as bytes on the wire: one test for each rule, and for each fault of the community server.

/// The body of a message, from its fields.
macro_rules! body {
    ($($field:expr),* $(,)?) => {{
        let fields: &[&dyn $crate::app_tests::community::Field] = &[$(&$field),*];
        fields.iter().flat_map(|field| field.bytes()).collect::<Vec<u8>>()
    }};
}

mod bank;
mod board;
mod clan;
mod classic;
mod garden;
mod ledger;
mod mail;
mod outdoors;
mod storage;

use bytes::BytesMut;

use super::harness::*;
use crate::protocol::{FrameReader, Message};
use crate::rules::bag::Bag;
use crate::rules::hosting::HostAction;

const CHECKER: &str = include_str!("../../fixtures/mods/checker/content/checker.ron");
/// What the checker's mod puts in a new bag.
const ITEMS: [u16; 9] = [1, 4, 9, 51, 52, 24, 0, 0, 0];
const NOTHING: [Said; 0] = [];

/// An id and a body.
type Said = (u16, Vec<u8>);

/// A plain integer is one byte, as in SO2's tables.
trait Field {
    fn bytes(&self) -> Vec<u8>;
}

macro_rules! fields {
    ($($type:ty => $bytes:expr),*) => {$(
        impl Field for $type {
            fn bytes(&self) -> Vec<u8> {
                let bytes: fn(&Self) -> Vec<u8> = $bytes;
                bytes(self)
            }
        }
    )*};
}

fields! {
    i32 => |byte| vec![u8::try_from(*byte).unwrap()], u8 => |byte| vec![*byte],
    u16 => |number| number.to_le_bytes().into(), u32 => |number| number.to_le_bytes().into(),
    &str => |text| [text.as_bytes(), &[0]].concat(), String => |text| text.as_str().bytes().chain([0]).collect(),
    Vec<u8> => Vec::clone
}

/// The checker's world, with these plain clients in its town.
fn town<const N: usize>(names: [&str; N]) -> (Game, [Who; N]) {
    let mut game = Game::modded(CHECKER);
    let players = names.map(|name| game.join_plain(name));
    (game, players)
}

impl Game {
    /// Sends a message, and returns the binary ones that it causes to be said to its sender.
    fn say(&mut self, who: Who, id: u16, body: Vec<u8>) -> Vec<Said> {
        let mut payload = [&id.to_le_bytes(), &body[..]].concat();
        Request::cipher().apply(&mut payload);
        let mut frame = BytesMut::from(&[&(payload.len() as u16).to_le_bytes(), &payload[..]].concat()[..]);
        let request: Request = FrameReader::default().next(&mut frame).unwrap().flatten().expect("a known request");
        self.everything(who);
        self.send(who, request);
        self.said(who)
    }

    /// Takes what is unread.
    fn said(&mut self, who: Who) -> Vec<Said> {
        let written = self.everything(who).into_iter().filter_map(|reply| {
            let mut bytes = Vec::new();
            reply.write_binary(&mut bytes).then(|| (u16::from_le_bytes([bytes[0], bytes[1]]), bytes[2..].to_vec()))
        });
        written.collect()
    }

    /// Takes what is unread, and returns the bodies of one id.
    fn said_as(&mut self, who: Who, id: u16) -> Vec<Vec<u8>> {
        self.said(who).into_iter().filter(|said| said.0 == id).map(|said| said.1).collect()
    }

    fn pid(&self, who: Who) -> u16 {
        self.profile(who).pid
    }

    /// What has been committed of a player's bag. Everyone is disconnected.
    fn bag_after_crash(&mut self, name: &str) -> Bag {
        self.crash(0.0);
        let who = self.join_plain(name);
        self.profile(who).bag
    }

    /// A plain client with these items and nothing else changed. Everyone else is disconnected.
    fn holding(&mut self, name: &str, items: [u16; 9]) -> Who {
        let slime = json!({ "saved_at": { "room": 42, "x": 775, "y": 300 }, "bag": { "items": items, "tools": [1, 0, 0, 2, 0, 0, 0, 0, 0] } });
        let extended = self.veteran(name, json!({ "slime": slime }));
        self.send(extended, request::LogOut {});
        self.join_plain(name)
    }

    fn moderate(&mut self, action: HostAction) {
        let host = self.join("Host");
        self.send(host, request::Moderate { action });
        assert_eq!(self.heard::<reply::Refused>(host), []);
        self.send(host, request::LogOut {});
    }
}
