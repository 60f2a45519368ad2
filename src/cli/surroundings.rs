//! Where the saves and the content are, and the flags that every command takes.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::content::Sources;
use crate::server::{Answer, Policy, Server, ServerError, Setup, stored_answer};
use crate::store::{AccountId, Order, Record, StoreError, WorldFolder};

pub(super) const DEFAULT_WORLD: &str = "home";
/// How long to wait for a running server to carry out an order.
const PATIENCE: Duration = Duration::from_secs(10);
const UNANSWERED: &str = "the running server has not answered; it will make the change when it can. If it is an older \
                          version, restart it with this one";

#[derive(clap::Args)]
pub(super) struct Options {
    /// The folder of worlds, settings and installed mods
    #[arg(long, global = true, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// Load a mod from a folder or a zip; may be repeated, and a later one wins
    #[arg(long = "mod", global = true, value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Make every roll repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Surroundings {
    pub saves: PathBuf,
    pub sources: Sources,
    pub seed: Option<u64>,
}

impl Surroundings {
    pub fn find(options: Options) -> Result<Self, &'static str> {
        let checkout = std::env::current_dir()
            .ok()
            .and_then(|here| here.ancestors().find(|dir| is_checkout(dir)).map(Path::to_owned));
        let data = || directories::ProjectDirs::from("", "", "slimeforge").map(|dirs| dirs.data_dir().to_owned());
        let saves = (options.saves.or_else(|| checkout.as_ref().map(|root| root.join("saves"))).or_else(data))
            .ok_or("this user has no data folder; say where saves go with --saves DIR")?;
        let sources = Sources {
            base: checkout.map(|root| root.join("assets")),
            mods_folder: Some(saves.join("mods")),
            extra: options.mods,
            ..Sources::default()
        };
        Ok(Self { saves, sources, seed: options.seed })
    }

    pub fn world(&self, name: &str) -> Result<WorldFolder, StoreError> {
        Server::folder(&self.saves, name)
    }

    /// The mods as that world has them turned on and off.
    pub fn sources_of(&self, world: &WorldFolder) -> Sources {
        self.sources.in_world(world.path())
    }

    /// The mods of the world that was named, which must be there, or else those that a new world would have.
    pub fn sources_named(&self, world: Option<&str>) -> Result<Sources, StoreError> {
        let Some(folder) = world.map(|name| self.world(name)).transpose()? else { return Ok(self.sources.clone()) };
        if folder.exists() { Ok(self.sources_of(&folder)) } else { Err(folder.missing()) }
    }

    pub fn policy(&self) -> Policy {
        Policy { seed: self.seed, ..Policy::default() }
    }

    pub fn open(&self, folder: &WorldFolder) -> Result<Server, Box<dyn Error>> {
        let content = Arc::new(self.sources_of(folder).load()?);
        Ok(Server::open(Setup { content, folder: Some(folder.clone()), policy: self.policy() })?)
    }

    /// Has the world's server carry out `order`: the one that is running, or else one started for the purpose.
    pub fn order(&self, folder: &WorldFolder, order: &Order) -> Result<Answer, Box<dyn Error>> {
        // No order depends on mods, so a broken one is no obstacle.
        let content = Arc::new(Sources::default().load()?);
        let (id, asked) = (folder.place_order(order)?, Instant::now());
        while !folder.is_order_done(id)? {
            if asked.elapsed() > PATIENCE {
                return Err(UNANSWERED.into());
            }
            match Server::carry_out_orders(folder, content.clone()) {
                Err(ServerError::Store(StoreError::AlreadyOpen(_))) => std::thread::sleep(Duration::from_millis(100)),
                done => done?,
            }
        }
        match stored_answer(&folder.read_town()?, id)? {
            Answer::Refused(reason) => Err(reason.into()),
            answer => Ok(answer),
        }
    }
}

fn is_checkout(folder: &Path) -> bool {
    let is_ours = |manifest: String| manifest.lines().any(|line| line.trim() == r#"name = "slimeforge""#);
    folder.join("assets/mod.ron").is_file() && std::fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(is_ours)
}

pub(super) fn find_account(records: &[Record], name: &str) -> Result<AccountId, String> {
    let found = records.iter().find_map(|record| match record {
        Record::Account(id, identity) if identity.name.eq_ignore_ascii_case(name) => Some(*id),
        _ => None,
    });
    found.ok_or_else(|| format!("this world has no player called {name:?}; `slimeforge admin players` lists them"))
}
