//! A real server in a temporary folder, and players that speak to it on the wire.

use std::any::Any;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

pub(super) use serde_json::json;
use tempfile::TempDir;

use crate::content::{Content, Sources};
use crate::headless::wire::Wire;
pub(super) use crate::headless::wire::{invest, log_in};
use crate::headless::{World, WorldBuilder};
use crate::net::{Link, Peer};
use crate::protocol::{EXTENSION_VERSION, LoginResult, PointsTotal, Profile, WorldKey};
pub(super) use crate::protocol::{Reply, Request, reply, request};
use crate::rules::catalog::{Effect, Upgrade};
use crate::rules::clock::TICK;
use crate::rules::hero::Hero;
use crate::rules::ids::{RoomId, WarpList};
use crate::rules::journal::Journal;
use crate::rules::place::Place;
use crate::rules::upgrader::UpgradeKey;
use crate::server::Server;
use crate::store::{AccountId, Identity, Record, WorldFolder, Writer};

pub(super) const MEADOW: RoomId = RoomId(32);
pub(super) const TOWN: RoomId = RoomId(42);
pub(super) const ITEM_SHOP: RoomId = RoomId(46);
pub(super) const WARP_CENTER: RoomId = RoomId(51);
pub(super) const CAVE: RoomId = RoomId(56);
pub(super) const TOWN_HALL: RoomId = RoomId(84);
pub(super) const MAGMA: RoomId = RoomId(91);

/// What every player starts with.
pub(super) const POINTS: u32 = 5_000_000;
pub(super) const HOUR: f64 = 3600.0;
pub(super) const DAY: f64 = 24.0 * HOUR;
/// How long another thread may take before a test gives up on it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Writes a mod whose one content file is `ron`.
pub(super) fn write_mod(folder: &Path, ron: &str) {
    fs::create_dir_all(folder.join("content")).unwrap();
    fs::write(folder.join("mod.ron"), r#"(id: "test", name: "Test", version: "1", format: 1)"#).unwrap();
    fs::write(folder.join("content/test.ron"), ron).unwrap();
}

pub(super) struct Game {
    /// None only while it is being opened again.
    world: Option<World>,
    guests: Vec<Wire>,
    address: Option<String>,
    home: TempDir,
}

/// One connection to a [`Game`].
#[derive(Clone, Copy)]
pub(super) struct Who(usize);

/// The world, its clock and its files.
impl Game {
    pub fn new() -> Self {
        Self::modded("()")
    }

    pub fn modded(ron: &str) -> Self {
        Self::built(ron, |world| world)
    }

    pub fn built(ron: &str, adjust: impl FnOnce(WorldBuilder) -> WorldBuilder) -> Self {
        let mut game = Self { world: None, guests: Vec::new(), address: None, home: tempfile::tempdir().unwrap() };
        write_mod(&game.mod_folder(), ron);
        let world = World::builder().saves(game.home.path()).with_mod(game.mod_folder()).starting_points(POINTS);
        game.world = Some(adjust(world).open().unwrap_or_else(|error| panic!("{error}")));
        game
    }

    /// Opens a copy of a saved world. Its clock is ahead of the harness's, so no time passes.
    pub fn from_fixture(database: &[u8]) -> Self {
        let mut game = Self::new();
        game.reopen(0.0, |server, home| {
            server.close().unwrap();
            fs::write(home.join("world.sqlite"), database).unwrap();
        });
        game
    }

    pub fn world(&mut self) -> &mut World {
        self.world.as_mut().unwrap()
    }

    pub fn content(&self) -> Arc<Content> {
        self.world.as_ref().unwrap().setup.content.clone()
    }

    pub fn mod_folder(&self) -> PathBuf {
        self.home.path().join("test mod")
    }

    pub fn sources(&self) -> Sources {
        Sources { extra: vec![self.mod_folder()], ..Sources::default() }
    }

    pub fn folder(&self) -> WorldFolder {
        Server::folder(self.home.path(), "home").unwrap()
    }

    pub fn advance(&mut self, seconds: f64) {
        self.world().advance(seconds);
        self.guests.iter_mut().for_each(Wire::listen);
    }

    /// Lets `seconds` pass in one go, as a suspend does.
    pub fn jump(&mut self, seconds: f64) {
        self.world().jump(seconds);
        self.guests.iter_mut().for_each(Wire::listen);
    }

    /// The real seconds in one day of the town's clock.
    pub fn town_day(&self) -> f64 {
        self.content().game.day_minutes * 60.0
    }

    /// Updates the server, with its clock standing still, until another thread has brought about `done`.
    pub fn until(&mut self, mut done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        self.jump(0.0);
        while !done(self) {
            assert!(began.elapsed() < PATIENCE, "it never happened");
            thread::sleep(Duration::from_millis(1));
            self.jump(0.0);
        }
    }

    /// Shuts down, and opens the world again `seconds` later.
    pub fn restart(&mut self, seconds: f64) {
        self.reopen(seconds, |server, _| server.close().unwrap());
    }

    /// Like [`Self::restart`], but nothing is saved that was not committed already.
    pub fn crash(&mut self, seconds: f64) {
        self.reopen(seconds, |server, _| drop(server));
    }

    pub fn restart_with_mod(&mut self, ron: &str) {
        write_mod(&self.mod_folder(), ron);
        self.world().setup.content = Arc::new(self.sources().load().unwrap_or_else(|problems| panic!("{problems}")));
        self.restart(0.0);
    }

    /// Hands `stop` the server to end, and the world's folder to do with as it likes. Then starts another.
    pub fn reopen(&mut self, seconds: f64, stop: impl FnOnce(Server, &Path)) {
        let mut world = self.world.take().unwrap();
        stop(world.server, &self.home.path().join("home"));
        world.wall += seconds;
        world.server = Server::open_at(world.setup.clone(), world.wall).unwrap_or_else(|error| panic!("{error}"));
        (self.world, self.address) = (Some(world), None);
        self.guests.iter_mut().for_each(Wire::listen);
    }

    /// Restarts on a disk where the database cannot grow.
    pub fn fill_disk(&mut self) {
        let mut world = self.world.take().unwrap();
        world.server.close().unwrap();
        let opened = self.folder().open().unwrap();
        opened.0.fill_disk();
        world.server = Server::start(world.setup.clone(), opened, world.wall).unwrap();
        self.world = Some(world);
    }

    /// Where the server listens on loopback.
    pub fn address(&mut self) -> String {
        let address = self.address.take();
        let address = address.unwrap_or_else(|| self.world().server.listen("127.0.0.1:0").unwrap().to_string());
        self.address.insert(address).clone()
    }
}

/// Connecting, speaking and listening.
impl Game {
    pub fn connect(&mut self) -> Who {
        let link = Link::in_process(&self.world().server.handle());
        self.admit(link)
    }

    pub fn connect_by_tcp(&mut self) -> Who {
        let link = Link::tcp(&self.address());
        self.admit(link)
    }

    /// Returns once the world has proved which it is.
    pub fn connect_encrypted(&mut self) -> (Who, WorldKey) {
        let link = Link::encrypted(&self.address());
        self.until(|_| link.peer().is_some());
        let Some(Peer::World(key)) = link.peer() else { panic!("{:?} answered", link.peer()) };
        (self.admit(link), key)
    }

    fn admit(&mut self, link: Link) -> Who {
        self.guests.push(Wire::new(link));
        Who(self.guests.len() - 1)
    }

    /// Logs in as the original client would.
    pub fn join_plain(&mut self, name: &str) -> Who {
        let who = self.connect();
        self.send(who, log_in(name, ""));
        assert_eq!(self.profile(who).name, name);
        who
    }

    /// Logs in with our extension.
    pub fn join(&mut self, name: &str) -> Who {
        let who = self.join_plain(name);
        self.send(who, request::Hello { version: EXTENSION_VERSION });
        who
    }

    /// Restarts with a new account that has these saved parts, such as `{"hero": {"rank": 9}}`, and joins as it.
    pub fn veteran(&mut self, name: &str, parts: serde_json::Value) -> Who {
        let folder = self.folder();
        self.reopen(0.0, |server, _| {
            server.close().unwrap();
            let (database, records) = folder.open().unwrap();
            let account = AccountId(1 + records.iter().filter(|it| matches!(it, Record::Account(..))).count() as i64);
            let identity = Identity { name: name.into(), password_hash: None, banned: false, tint: None };
            let mut records = vec![Record::Account(account, identity), Record::Wallet(account, POINTS)];
            for (part, json) in parts.as_object().unwrap() {
                records.push(Record::Part { account, part: part.clone(), json: json.to_string() });
            }
            Writer::start(database, |_| {}).unwrap().submit(records, || {});
        });
        self.join(name)
    }

    /// Sends a request without letting the server see it yet.
    pub fn queue(&mut self, who: Who, request: impl Into<Request>) {
        self.guests[who.0].send(request);
    }

    /// Sends a request, and returns once it has been dealt with. No time passes.
    pub fn send(&mut self, who: Who, request: impl Into<Request>) {
        let echoes = self.echoes(who);
        self.queue(who, request);
        self.queue(who, request::Echo {});
        self.until(|game| game.echoes(who) > echoes || game.farewell(who).is_some());
    }

    /// Sends a request, and returns the one reply of that type which it causes.
    #[track_caller]
    pub fn ask<M: Any + Clone + Debug>(&mut self, who: Who, request: impl Into<Request>) -> M {
        self.heard::<M>(who);
        self.send(who, request);
        self.one(who)
    }

    /// Sends a request, and returns all that it causes to be said to its sender.
    pub fn answers(&mut self, who: Who, request: impl Into<Request>) -> Vec<Reply> {
        self.everything(who);
        self.send(who, request);
        self.everything(who)
    }

    #[track_caller]
    pub fn refusal(&mut self, who: Who, request: impl Into<Request>) -> String {
        self.ask::<reply::Refused>(who, request).reason
    }

    /// The code of the one refusal that a request causes.
    #[track_caller]
    pub fn refusal_code(&mut self, who: Who, request: impl Into<Request>) -> String {
        self.ask::<reply::Refused>(who, request).code.unwrap()
    }

    /// Takes the unread replies of one type.
    pub fn heard<M: Any + Clone>(&mut self, who: Who) -> Vec<M> {
        self.guests[who.0].take().collect()
    }

    #[track_caller]
    pub fn one<M: Any + Clone + Debug>(&mut self, who: Who) -> M {
        let mut heard = self.heard::<M>(who);
        assert_eq!(heard.len(), 1, "{}: {heard:?}", std::any::type_name::<M>());
        heard.remove(0)
    }

    /// Takes all the unread replies.
    pub fn everything(&mut self, who: Who) -> Vec<Reply> {
        self.guests[who.0].take_all()
    }

    /// The newest reply of one type, read or not.
    #[track_caller]
    pub fn latest<M: Any + Clone>(&self, who: Who) -> M {
        let Some(message) = self.guests[who.0].latest::<M>() else {
            panic!("no {} was heard", std::any::type_name::<M>());
        };
        message.clone()
    }

    /// Ticks until a reply of that type is unread, and takes the oldest.
    #[track_caller]
    pub fn wait_for<M: Any + Clone>(&mut self, who: Who) -> M {
        for _ in 0..(600.0 / TICK) as u32 {
            if let Some(message) = self.guests[who.0].take().next() {
                return message;
            }
            self.advance(TICK);
        }
        panic!("no {} in ten minutes", std::any::type_name::<M>());
    }

    pub fn echoes(&self, who: Who) -> usize {
        self.guests[who.0].echoes
    }

    /// Why the connection has ended, if it has.
    pub fn farewell(&self, who: Who) -> Option<&str> {
        self.guests[who.0].farewell.as_deref()
    }
}

/// What most stories need along the way.
impl Game {
    #[track_caller]
    pub fn profile(&self, who: Who) -> Profile {
        match self.latest::<reply::LoggedIn>(who).result {
            LoginResult::Accepted { profile } => *profile,
            refused => panic!("{refused:?}"),
        }
    }

    pub fn hero(&self, who: Who) -> Hero {
        *self.latest::<reply::HeroState>(who).hero
    }

    pub fn journal(&self, who: Who) -> Journal {
        self.latest::<reply::JournalState>(who).journal.journal()
    }

    /// There is no coin 0, and reaching for it is answered with the wallet as it stands.
    pub fn points(&mut self, who: Who) -> u32 {
        let (PointsTotal::Silent { total } | PointsTotal::Chiming { total }) =
            self.ask::<reply::Points>(who, request::TakeCoin { index: 0 }).total;
        total
    }

    /// Goes to a room, forgetting what was unread.
    pub fn enter(&mut self, who: Who, room: RoomId) {
        self.everything(who);
        self.send(who, request::Enter { place: Place { room, x: 160, y: 300 } });
    }

    /// Pays for one of New City's warps, and goes where it leads.
    pub fn warp(&mut self, who: Who, list: WarpList, slot: u8) {
        self.enter(who, WARP_CENTER);
        let place = self.ask::<reply::Warped>(who, request::Warp { list: list as u8, slot }).to;
        self.send(who, request::Enter { place });
    }

    /// The key of one of New City's upgrades.
    pub fn upgrade(&self, id: &str) -> UpgradeKey {
        UpgradeKey::of(TOWN, &self.content().towns[&TOWN].upgrades[id])
    }

    /// Completes the upgrade that has `effect`, and first whatever opens it.
    pub fn fund(&mut self, who: Who, effect: Effect) {
        let content = self.content();
        let (key, upgrade) = content.upgrade_with(effect).expect("an upgrade with that effect");
        let tree = &content.towns[&key.town].upgrades;
        let is_parent = |other: &&Upgrade| other.opens.iter().any(|id| UpgradeKey::of(key.town, &tree[id]) == key);
        if let Some(parent) = tree.values().find(is_parent).filter(|_| upgrade.locked) {
            self.fund(who, parent.effect);
        }
        (0..upgrade.need.div_ceil(5000)).for_each(|_| self.send(who, invest(key, 4)));
    }
}
