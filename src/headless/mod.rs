//! The real server, and real clients, with no window: on a clock that is stepped by hand and a fixed seed.
//!
//! A [`Player`] speaks to the server and needs no `client` feature:
//!
//! ```no_run
//! use slimeforge::headless::{Mod, World};
//!
//! let lever = r#"(rooms: {42: (things: {"lever": (x: 500, effects: [Give(Points(7))])})})"#;
//! let mut world = World::builder().with_inline_mod(Mod::new("lucky", lever)).open()?;
//! let mut pip = world.player("Pip");
//! pip.use_thing("lucky:lever")?;
//! assert_eq!(pip.slime().points, 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A `Client` is the game itself, worked by keys and clicks:
//!
//! ```no_run
//! # #[cfg(feature = "client")] {
//! let mut world = slimeforge::headless::World::builder().starting_points(600).open()?;
//! let mut pip = world.join("Pip");
//! pip.press("E");
//! world.play(&mut [&mut pip], 0.5);
//! pip.click("500");
//! world.play(&mut [&mut pip], 0.5);
//! assert!(pip.sees("50%"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Content is named as a modder names it: the base game's by its number or id (`42`, `"gum_machine"`), and a mod's
//! own as `"my_mod:grove"`. `docs/testing.md` is the guide.

#![warn(missing_docs)]

mod answers;
#[cfg(feature = "client")]
mod client;
#[cfg(feature = "client")]
mod joining;
mod mods;
mod names;
mod player;
#[cfg(all(test, feature = "client"))]
mod testing;
mod views;
mod visit;
pub(crate) mod wire;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

pub use self::answers::{Mark, Refusal, Talk};
#[cfg(feature = "client")]
pub use self::client::Client;
#[cfg(all(test, feature = "client"))]
pub(crate) use self::client::Label;
#[cfg(feature = "client")]
pub use self::joining::ClientBuilder;
pub use self::mods::Mod;
pub use self::player::Player;
pub use self::views::{Bag, Fact, Hero, Quest, Slime, Upgrade};
use self::visit::Visit;
use crate::content::{Content, Sources};
use crate::rules::clock::TICK;
use crate::server::{Policy, Server, ServerError, Setup};

/// Where every headless clock starts, as a Unix time.
const EPOCH: f64 = 1_800_000_000.0;
const WORLD: &str = "home";

/// How to open a [`World`]. By default it is the base game, in memory, with seed 0.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct WorldBuilder {
    saves: Option<PathBuf>,
    has_temporary_saves: bool,
    mods: Vec<PathBuf>,
    inline_mods: Vec<Mod>,
    seed: u64,
    starting_points: u32,
    sandbox: bool,
}

impl WorldBuilder {
    /// Keeps the world on disk, as `home` in this folder.
    pub fn saves(self, folder: impl Into<PathBuf>) -> Self {
        Self { saves: Some(folder.into()), has_temporary_saves: false, ..self }
    }

    /// Keeps the world on disk until it is dropped, so that it outlasts a restart.
    pub fn temporary_saves(self) -> Self {
        Self { has_temporary_saves: true, ..self }
    }

    /// Loads the mod in this folder, after those given so far.
    pub fn with_mod(mut self, folder: impl Into<PathBuf>) -> Self {
        self.mods.push(folder.into());
        self
    }

    /// Loads a mod from memory, after all those in folders and the inline ones given so far.
    pub fn with_inline_mod(mut self, inline: Mod) -> Self {
        self.inline_mods.push(inline);
        self
    }

    /// Chooses the seed of every roll.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives each new account this many points.
    pub fn starting_points(self, starting_points: u32) -> Self {
        Self { starting_points, ..self }
    }

    /// Gives players the sandbox's head start and debug menu.
    pub fn sandbox(self) -> Self {
        Self { sandbox: true, ..self }
    }

    /// Starts the server. The error describes a broken mod or save.
    pub fn open(self) -> Result<World, Box<dyn Error>> {
        let Self { saves, has_temporary_saves, mods, inline_mods, seed, starting_points, sandbox } = self;
        let temporary_saves = has_temporary_saves.then(TempDir::new).transpose()?;
        let saves = temporary_saves.as_ref().map(|folder| folder.path().to_owned()).or(saves);
        let in_memory = inline_mods.into_iter().map(|inline| inline.0).collect();
        let sources = Sources { extra: mods, in_memory, ..Sources::default() };
        let setup = Setup {
            content: Arc::new(sources.load()?),
            folder: saves.map(|saves| Server::folder(&saves, WORLD)).transpose()?,
            policy: Policy {
                world_name: WORLD.into(),
                sandbox,
                starting_points,
                seed: Some(seed),
                ..Policy::default()
            },
        };
        Ok(World::start(setup, EPOCH, sources, temporary_saves)?)
    }
}

/// A server with one world open.
pub struct World {
    pub(crate) server: Server,
    pub(crate) setup: Setup,
    pub(crate) wall: f64,
    sources: Sources,
    /// Those of its [`Player`]s, by name.
    visits: BTreeMap<String, Visit>,
    /// It comes last, so that the server has let go of it when it is deleted.
    temporary_saves: Option<TempDir>,
}

impl World {
    /// Begins to describe a world.
    pub fn builder() -> WorldBuilder {
        WorldBuilder::default()
    }

    /// Lets `seconds` pass, tick by tick.
    pub fn advance(&mut self, seconds: f64) {
        for _ in 0..(seconds / TICK).round() as u64 {
            self.jump(TICK);
        }
    }

    /// Moves the clock in one go, as a suspend does. It may go backwards.
    pub fn jump(&mut self, seconds: f64) {
        self.wall += seconds;
        self.server.step(self.wall);
        let content = self.server.inspect().content();
        self.visits.values_mut().for_each(|visit| _ = visit.catch_up(content));
    }

    /// Shuts the server down, lets `seconds` pass, and opens the world again with nobody in it. A world that has no
    /// [saves](WorldBuilder::temporary_saves) starts afresh.
    pub fn restart(self, seconds: f64) -> Result<Self, Box<dyn Error>> {
        self.server.close()?;
        Ok(Self::start(self.setup, self.wall + seconds, self.sources, self.temporary_saves)?)
    }

    /// Like [`Self::restart`], but the server is killed: it saves nothing that it has not saved already.
    pub fn crash(self, seconds: f64) -> Result<Self, Box<dyn Error>> {
        self.require_saves()?;
        drop(self.server);
        Ok(Self::start(self.setup, self.wall + seconds, self.sources, self.temporary_saves)?)
    }

    fn start(setup: Setup, wall: f64, sources: Sources, temporary_saves: Option<TempDir>) -> Result<Self, ServerError> {
        let mut server = Server::open_at(setup.clone(), wall)?;
        server.log_deeds();
        Ok(Self { server, setup, wall, sources, visits: BTreeMap::new(), temporary_saves })
    }

    fn require_saves(&self) -> Result<(), &'static str> {
        let hint = "a world in memory ends with its server; open it with `temporary_saves` or `saves`";
        self.setup.folder.as_ref().map(drop).ok_or(hint)
    }

    /// What the server is running, in which the world has given each name its number.
    fn content(&self) -> &Arc<Content> {
        self.server.inspect().content()
    }
}
