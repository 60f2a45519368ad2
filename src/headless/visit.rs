//! What a [`Player`](super::Player) keeps between its turns, and does unasked as any client would.

use std::collections::BTreeSet;

use super::wire::Wire;
use crate::content::Content;
use crate::protocol::{LoginResult, Reply, Spectacle, reply, request};
use crate::rules::ids::RoomId;
use crate::rules::place::Place;
use crate::rules::script::Show;

pub(super) struct Visit {
    pub wire: Wire,
    pub room: RoomId,
    /// The objects of that room which are ghosts no more.
    pub revealed: BTreeSet<u8>,
    /// The ids of the sayings that the test has not asked for yet.
    pub sayings: Vec<String>,
}

impl Visit {
    pub fn new(wire: Wire) -> Self {
        Self { wire, room: RoomId::default(), revealed: BTreeSet::new(), sayings: Vec::new() }
    }

    pub fn enter(&mut self, place: Place, content: &Content) {
        (self.room, self.revealed) = (place.room, BTreeSet::new());
        self.wire.send(request::Enter { place });
        // The next visit starts in the last town seen, and a wing flies back to it.
        if content.towns.contains_key(&place.room) {
            self.wire.send(request::SaveSpot {});
        }
    }

    /// Returns what the server has said since the last time, and goes wherever that sends the slime.
    pub fn catch_up(&mut self, content: &Content) -> Vec<Reply> {
        self.wire.listen();
        let (replies, mut sent) = (self.wire.take_all(), None);
        for reply in &replies {
            match reply {
                Reply::LoggedIn(reply::LoggedIn { result: LoginResult::Accepted { profile } }) => {
                    self.room = profile.room;
                }
                Reply::Revealed(told) => _ = self.revealed.insert(told.object),
                Reply::Shown(reply::Shown { show: Show::Said(id), .. }) => self.sayings.push(id.clone()),
                Reply::Shown(reply::Shown { show: Show::Sent(to), .. }) => sent = Some(Place::on_ground(to.room, to.x)),
                Reply::Warped(reply::Warped { to })
                | Reply::ItemUsed(reply::ItemUsed { spectacle: Spectacle::WingTo(to), .. }) => sent = Some(*to),
                _ => {}
            }
        }
        sent.into_iter().for_each(|place| self.enter(place, content));
        replies
    }
}
