//! `slimeforge play`: the game.

use std::path::PathBuf;

use super::Outcome;
use super::surroundings::Surroundings;
use crate::rules::account::{NAME_RULE, is_valid_name};

#[derive(clap::Args, Default, PartialEq)]
pub(super) struct Play {
    /// Open this world, or make it, instead of showing the title screen
    #[arg(long, value_name = "NAME", group = "place")]
    world: Option<String>,
    /// Look around a throwaway world in which you are rich
    #[arg(long, group = "place")]
    sandbox: bool,
    /// Join a server, by its address, an invitation or a key line
    #[arg(long, value_name = "HOST:PORT", group = "place")]
    join: Option<String>,
    /// Your slime's name
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    name: Option<String>,
    /// The language to play in, such as en, de or ru
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Start the sandbox in this room, such as 32 or my_mod:grove
    #[arg(long, value_name = "ID", requires = "sandbox")]
    room: Option<String>,
    /// Start the sandbox with this panel open, such as upgrader, shop, warp, blacksmith, stats, bakery or haven
    #[arg(long, value_name = "PANEL", requires = "sandbox")]
    open: Option<String>,
    /// Start the sandbox with this festival on: lantern, harvest or snow
    #[arg(long, value_name = "ID", requires = "sandbox")]
    festival: Option<String>,
    /// Save a 1280x720 PNG once the game has loaded, and exit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
}

#[cfg(feature = "client")]
impl Play {
    /// None if nobody is watching.
    pub fn audience(&self) -> Option<super::alert::Audience> {
        let (has_flags, language) = (*self != Self::default(), self.language.clone());
        self.screenshot.is_none().then_some(super::alert::Audience { has_flags, language })
    }
}

fn parse_name(name: &str) -> Result<String, String> {
    if is_valid_name(name) { Ok(name.to_owned()) } else { Err(format!("a name is {NAME_RULE}")) }
}

/// A regional code such as de-AT is served by its language.
#[cfg(feature = "client")]
fn check_language(code: &str, content: &crate::content::Content) -> Outcome {
    let primary = |code: &str| code.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
    if primary(content.words(&[code]).language()) == primary(code) {
        return Ok(());
    }
    let codes: Vec<_> = content.languages().into_iter().map(|language| language.code).collect();
    Err(format!("there is no language {code:?}; choose from {}, or add one with a mod", codes.join(", ")).into())
}

#[cfg(not(feature = "client"))]
pub(super) fn run(_: Play, _: &Surroundings) -> Outcome {
    Err("this build has no window; run `slimeforge serve`, or build with the default features".into())
}

#[cfg(feature = "client")]
pub(super) fn run(play: Play, here: &Surroundings) -> Outcome {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use crate::client::Fault;

    let outcome = catch_unwind(AssertUnwindSafe(|| open_window(play, here)));
    super::stop::stop_servers();
    outcome.unwrap_or_else(|_| Err(Fault::Crash { log: super::crash_log::path_in(&here.saves) }.into()))?;
    super::stop::outcome()
}

#[cfg(feature = "client")]
fn open_window(play: Play, here: &Surroundings) -> Outcome {
    use std::sync::Arc;

    use super::host::{OwnWorlds, try_reaching};
    use crate::client::{self, Destination, Launch};
    use crate::content::Sources;
    use crate::rules::ids::RoomId;

    let began = std::time::Instant::now();
    let sandbox = play.sandbox.then_some(Destination::Sandbox);
    let destination =
        play.world.map(Destination::World).or(play.join.map(|address| Destination::server(&address, None))).or(sandbox);
    let sources = match &destination {
        Some(Destination::World(name)) => here.sources_of(&here.world(name)?),
        _ => here.sources.clone(),
    };
    let content = match sources.load() {
        // The title screen must open even so, since its Mods screen is where a broken mod is turned off.
        Err(problems) if destination.is_none() => {
            Sources { mods_folder: None, ..here.sources.clone() }.load().map_err(|_| problems)?
        }
        loaded => loaded?,
    };
    let panel = play
        .open
        .map(|name| name.parse().map_err(|panels| format!("there is no panel called {name:?}; {panels}")))
        .transpose()?;
    let room = play.room.map(|name| {
        let room = content.number_of("rooms", &name).map(RoomId).filter(|room| content.rooms.contains_key(room));
        let name = name.escape_debug();
        room.ok_or_else(|| format!("there is no room {name}; give a number such as 42, or a mod's as my_mod:grove"))
    });
    let room = room.transpose()?;
    if let Some(id) = play.festival.as_ref().filter(|id| !content.festivals.kinds.contains_key(*id)) {
        let kinds: Vec<_> = content.festivals.kinds.keys().map(String::as_str).collect();
        return Err(format!("there is no festival called {id:?}; choose from {}", kinds.join(", ")).into());
    }
    if let Some(code) = &play.language {
        check_language(code, &content)?;
    }
    destination.iter().try_for_each(|destination| try_reaching(destination, here))?;
    super::stop::on_signal()?;
    let launch = Launch {
        content: Arc::new(content),
        sources: Some(here.sources.clone()),
        saves: Some(here.saves.clone()),
        host: Arc::new(OwnWorlds(here.clone())),
        destination,
        name: play.name,
        room,
        panel,
        festival: play.festival,
        screenshot: play.screenshot,
        seed: here.seed,
        language: play.language,
        is_lockstep: false,
        began,
    };
    client::run(launch, super::stop::is_asked)
}
