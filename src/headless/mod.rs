//! The real server, and real clients, with no window: on a clock that is stepped by hand and a fixed seed.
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

#[cfg(feature = "client")]
mod client;
#[cfg(all(test, feature = "client"))]
mod testing;

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

#[cfg(feature = "client")]
pub use self::client::Client;
#[cfg(all(test, feature = "client"))]
pub(crate) use self::client::Label;
use crate::content::Sources;
use crate::rules::clock::TICK;
use crate::server::{Policy, Server, Setup};

/// Where every headless clock starts, as a Unix time.
const EPOCH: f64 = 1_800_000_000.0;
const WORLD: &str = "home";

/// How to open a [`World`]. By default it is the base game, in memory, with seed 0.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct WorldBuilder {
    saves: Option<PathBuf>,
    mods: Vec<PathBuf>,
    seed: u64,
    starting_points: u32,
    sandbox: bool,
}

impl WorldBuilder {
    /// Keeps the world on disk, as `home` in this folder.
    pub fn saves(self, folder: impl Into<PathBuf>) -> Self {
        Self { saves: Some(folder.into()), ..self }
    }

    /// Loads the mod in this folder, after those given so far.
    pub fn with_mod(mut self, folder: impl Into<PathBuf>) -> Self {
        self.mods.push(folder.into());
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
        let Self { saves, mods, seed, starting_points, sandbox } = self;
        let setup = Setup {
            content: Arc::new(Sources { extra: mods, ..Sources::default() }.load()?),
            folder: saves.map(|saves| Server::folder(&saves, WORLD)).transpose()?,
            policy: Policy {
                world_name: WORLD.into(),
                sandbox,
                starting_points,
                seed: Some(seed),
                ..Policy::default()
            },
        };
        Ok(World { server: Server::open_at(setup.clone(), EPOCH)?, setup, wall: EPOCH })
    }
}

/// A server with one world open.
pub struct World {
    pub(crate) server: Server,
    pub(crate) setup: Setup,
    pub(crate) wall: f64,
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
    }

    /// Shuts the server down, lets `seconds` pass, and opens the world again with nobody in it.
    pub fn restart(self, seconds: f64) -> Result<Self, Box<dyn Error>> {
        let Self { server, setup, wall } = self;
        server.close()?;
        Ok(Self { server: Server::open_at(setup.clone(), wall + seconds)?, setup, wall: wall + seconds })
    }
}
