//! A player with no screen, which sends the server what a client would.

use std::fmt::Display;
use std::sync::Arc;

use super::visit::Visit;
use super::wire::{Wire, invest, log_in};
use super::{Mark, Refusal, Slime, Talk, World, names};
use crate::content::Content;
use crate::net::Link;
use crate::protocol::{EXTENSION_VERSION, LoginResult, Message, Reply, Request, reply, request};
use crate::rules::catalog::Use;
use crate::rules::clock::TICK;
use crate::rules::ids::Kind;
use crate::rules::place::Place;
use crate::rules::script::RoomState;
use crate::rules::upgrader::AMOUNTS;

/// How long [`Player::wait_until`] waits.
const PATIENCE_SECONDS: f64 = 3600.0;

impl World {
    /// The player of that name, who logs in first if need be. It stays online once this is dropped.
    ///
    /// # Panics
    ///
    /// If the server turns it away: the name is not a valid one, or a client is playing that slime.
    #[track_caller]
    pub fn player(&mut self, name: &str) -> Player<'_> {
        let is_new = self.visits.get(name).is_none_or(|visit| visit.wire.farewell.is_some());
        let mut player = Player { world: self, name: name.into() };
        if is_new {
            let wire = Wire::new(Link::in_process(&player.world.server.handle()));
            wire.send(log_in(name, ""));
            player.world.visits.insert(name.into(), Visit::new(wire));
            player.exchange(request::Hello { version: EXTENSION_VERSION });
            let result = player.visit().wire.latest::<reply::LoggedIn>().map(|login| &login.result);
            assert!(matches!(result, Some(LoginResult::Accepted { .. })), "{name:?} cannot log in: {result:?}");
            player.wait(TICK);
        }
        player
    }
}

/// A player on the wire, which needs no `client` feature. Each thing that it does takes a tenth of a second, and its
/// hero fights by itself wherever there are monsters.
///
/// # Panics
///
/// A method panics if the content has nothing of the name that it is given. A thing must be in the player's room.
pub struct Player<'w> {
    world: &'w mut World,
    name: String,
}

/// What it does.
impl Player<'_> {
    /// Goes to a room on foot, or else as the map would take it, paying the fare. In a sandbox it goes anywhere.
    /// It passes doors that are not built yet, so test a door with [`Self::use_thing`].
    #[track_caller]
    pub fn go_to(&mut self, room: impl Display) -> Result<(), Refusal> {
        let (content, here) = (self.content(), self.visit().room);
        let room = names::room(&content, room);
        match content.trips_from(here, |_| false).get(&room) {
            _ if room == here => Ok(()),
            Some(walk) => self.enter(Place::on_ground(room, walk.to.x)),
            None if self.world.setup.policy.sandbox => {
                self.enter(Place::on_ground(room, content.rooms[&room].width / 2.0))
            }
            None => self.act(request::TravelTo { room, fare: u32::MAX }).map(drop),
        }
    }

    /// Goes through a door in its room, or runs the `effects` of a thing there. One that the player does not
    /// [see](Self::sees) is refused as `"not-there"`.
    ///
    /// # Panics
    ///
    /// Also if the thing is no door and has no effects.
    #[track_caller]
    pub fn use_thing(&mut self, thing: &str) -> Result<(), Refusal> {
        let (content, here) = (self.content(), self.visit().room);
        let id =
            names::key(&content, "things", thing, content.rooms.get(&here).into_iter().flat_map(|it| it.things.keys()));
        let is_there =
            self.sees(thing).then_some(()).ok_or_else(|| Refusal::in_english("not-there", "That is not there."));
        let it = &content.rooms[&here].things[&id];
        if let Some(Use::Door { room, x }) = it.does {
            return is_there.and_then(|()| self.enter(Place::on_ground(room, x)));
        }
        assert!(!it.effects.is_empty(), "{thing:?} is no door, and has no effects");
        // The server is asked even so, since it is the judge.
        self.act(request::UseThing { thing: id }).and(is_there)
    }

    /// Talks to a resident of its room, which hands in whatever is ready.
    #[track_caller]
    pub fn talk_to(&mut self, resident: &str) -> Result<Talk, Refusal> {
        let (content, here) = (self.content(), self.visit().room);
        let id =
            names::key(&content, "residents", resident, content.rooms.values().flat_map(|room| room.residents.keys()));
        self.act(request::Talk { resident: id.clone() })?;
        let spoke = self.visit().wire.latest::<reply::Spoke>().expect("a talk is either answered or refused");
        Ok(Talk::of(&spoke.speech, &content.rooms[&here].residents[&id], &self.name, &content))
    }

    /// Accepts a quest from its giver, who must be in the room.
    #[track_caller]
    pub fn accept(&mut self, quest: &str) -> Result<(), Refusal> {
        let content = self.content();
        let quest = names::key(&content, "quests", quest, content.quests.keys());
        self.act(request::AcceptQuest { quest }).map(drop)
    }

    /// Buys one of these goods from the shop in its room. It may be refused as `"not-on-sale"`, `"sold-out"` or
    /// `"too-dear"`, or for a full bag.
    #[track_caller]
    pub fn buy(&mut self, goods: impl Display) -> Result<(), Refusal> {
        let (content, not_on_sale) = (self.content(), Refusal::in_english("not-on-sale", "That is not on sale here."));
        let Some(shop) = content.shops.get(&self.visit().room) else { return Err(not_on_sale) };
        let goods = names::goods(&content, shop.sells, goods);
        let Some((&slot, _)) = shop.slots.iter().find(|(_, it)| it.goods == goods) else { return Err(not_on_sale) };
        let replies = self.act(request::Buy { slot })?;
        replies.iter().any(|reply| matches!(reply, Reply::Bought(_))).then_some(()).ok_or(not_on_sale)
    }

    /// Uses the first such item in its bag. It may be refused as `"not-in-bag"` or `"not-usable"`.
    #[track_caller]
    pub fn use_item(&mut self, item: impl Display) -> Result<(), Refusal> {
        let content = self.content();
        let item = names::goods(&content, Kind::Item, item);
        let bag = self.world.server.inspect().player(&self.name).map(|(_, now)| now.holdings.bag.clone());
        match bag.unwrap_or_default().contents(Kind::Item).find(|(_, held)| *held == item) {
            None => Err(Refusal::in_english("not-in-bag", "That is not in your bag.")),
            Some(_) if !content.items[&item].is_usable() => {
                Err(Refusal::in_english("not-usable", "That cannot be used."))
            }
            Some((slot, _)) => self.act(request::UseItem { slot, at: None, direction: None }).map(drop),
        }
    }

    /// Cooks a recipe at the stove in its room.
    #[track_caller]
    pub fn cook(&mut self, recipe: &str) -> Result<(), Refusal> {
        let content = self.content();
        let recipe = names::key(&content, "recipes", recipe, content.recipes.keys());
        self.act(request::Cook { recipe }).map(drop)
    }

    /// Pays towards an upgrade of the town in that room, in hundreds, until it has paid `points` or the upgrade is
    /// complete. It may be refused as `"locked"` or, part of the way, as `"too-dear"`.
    #[track_caller]
    pub fn invest(&mut self, town: impl Display, upgrade: &str, mut points: u32) -> Result<(), Refusal> {
        let (key, _) = names::upgrade(&self.content(), town, upgrade);
        while points > 0 && !self.world.server.inspect().funding(key).complete {
            let button = AMOUNTS.iter().rposition(|amount| *amount <= points).unwrap_or(0);
            let replies = self.exchange(invest(key, button as u8 + 1));
            if !replies.iter().any(|reply| matches!(reply, Reply::Charged(_))) {
                let is_open = self.world.server.inspect().funding(key).unlocked;
                return Err(if is_open {
                    Refusal::too_dear()
                } else {
                    Refusal::in_english("locked", "That is locked.")
                });
            }
            points = points.saturating_sub(AMOUNTS[button]);
        }
        self.wait(TICK);
        Ok(())
    }

    /// Sends any other request of the extension, in JSON and as `docs/protocol.md` has it, such as
    /// `{"Enhance": {"slot": "Weapon"}}`.
    ///
    /// # Panics
    ///
    /// If that is no request of the extension.
    #[track_caller]
    pub fn send(&mut self, json: &str) -> Result<(), Refusal> {
        match serde_json::from_str::<Request>(json) {
            Ok(request) if request.is_extension() => self.act(request).map(drop),
            Ok(request) => panic!("{} is one of SO2's messages, which have no JSON", request.name()),
            Err(error) => panic!("{json} is no request: {error}"),
        }
    }

    /// Lets `seconds` pass for the whole world, as [`World::advance`] does.
    pub fn wait(&mut self, seconds: f64) {
        self.world.advance(seconds);
    }

    /// Lets time pass until its slime `is_done`, and returns that slime.
    ///
    /// # Panics
    ///
    /// If an hour of play does not bring that about.
    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&Slime) -> bool) -> Slime {
        for _ in 0..(PATIENCE_SECONDS / TICK) as u32 {
            match self.slime() {
                slime if is_done(&slime) => return slime,
                _ => self.wait(TICK),
            }
        }
        panic!("an hour of play came only to {:?}", self.slime())
    }

    /// Leaves the world, so that a client can play this slime.
    pub fn log_out(mut self) {
        self.exchange(request::LogOut {});
        self.world.visits.remove(&self.name);
    }
}

/// What it has, and has been told. What other players or time have changed may take a second to show.
impl Player<'_> {
    /// The same as [`World::slime`].
    #[track_caller]
    pub fn slime(&self) -> Slime {
        self.world.slime(&self.name)
    }

    /// Whether a thing or a resident of its room is there for it: built, and with a `when` that holds.
    ///
    /// # Panics
    ///
    /// If the room has neither of that name.
    #[track_caller]
    pub fn sees(&self, name: &str) -> bool {
        let (content, visit, state) = (self.world.content(), self.visit(), self.room_state());
        let room = content.rooms.get(&visit.room);
        let resident = content.key_of("residents", name);
        if let Some(it) = room.and_then(|room| room.residents.get(resident)) {
            return it.when.is_always() || state.residents.iter().any(|listed| listed == resident);
        }
        let id = names::key(content, "things", name, room.into_iter().flat_map(|room| room.things.keys()));
        let thing = &content.rooms[&visit.room].things[&id];
        let is_built = thing.object.is_none_or(|object| visit.revealed.contains(&object));
        is_built && (thing.when.is_always() || state.things.contains(&id))
    }

    /// The sign over a resident of its room, if there is one.
    #[track_caller]
    pub fn mark_over(&self, resident: &str) -> Option<Mark> {
        let id = self.sees(resident).then(|| self.world.content().key_of("residents", resident))?;
        self.room_state().marks.into_iter().find(|(name, _)| name == id).map(|(_, mark)| Mark::of(mark))
    }

    /// The entries of `sayings` that it has been shown since this was last asked.
    pub fn sayings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.visit_mut().sayings)
    }

    /// The newest message of the extension with that name, such as `"HavenState"`, in JSON like that of [`Self::send`].
    pub fn told(&self, message: &str) -> Option<String> {
        let reply = self.visit().wire.latest_called(message).filter(|reply| reply.is_extension())?;
        Some(serde_json::to_string(reply).expect("messages are plain data"))
    }
}

impl Player<'_> {
    fn content(&self) -> Arc<Content> {
        self.world.content().clone()
    }

    fn visit(&self) -> &Visit {
        &self.world.visits[&self.name]
    }

    fn visit_mut(&mut self) -> &mut Visit {
        self.world.visits.get_mut(&self.name).expect("a player has a visit")
    }

    fn room_state(&self) -> RoomState {
        self.visit().wire.latest::<reply::RoomState>().map(|told| told.state.clone()).unwrap_or_default()
    }

    fn enter(&mut self, place: Place) -> Result<(), Refusal> {
        let content = self.content();
        self.visit_mut().enter(place, &content);
        self.act(request::Echo {}).map(drop)
    }

    /// Returns the answers to a request. No time passes.
    fn exchange(&mut self, request: impl Into<Request>) -> Vec<Reply> {
        self.visit().wire.send(request);
        self.world.server.step(self.world.wall);
        let content = self.content();
        self.visit_mut().catch_up(&content)
    }

    /// The same, and then a tick in which its consequences are reviewed.
    fn act(&mut self, request: impl Into<Request>) -> Result<Vec<Reply>, Refusal> {
        let replies = self.exchange(request);
        self.wait(TICK);
        replies.iter().find_map(Refusal::of).map_or(Ok(replies), Err)
    }
}
