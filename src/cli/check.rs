//! `slimeforge check`: every problem in the base game and its mods.

use std::error::Error;
use std::path::PathBuf;

use super::say;
use super::surroundings::Surroundings;

/// Report every problem in the base game, the installed mods and the mods given
#[derive(Debug, clap::Args)]
pub(super) struct Check {
    /// Folders or zips of further mods, loaded in this order
    #[arg(value_name = "MOD")]
    folders: Vec<PathBuf>,
    /// Check the installed mods that this world has turned on
    #[arg(long, value_name = "NAME")]
    world: Option<String>,
}

pub(super) fn run(args: Check, here: &Surroundings) -> Result<(), Box<dyn Error>> {
    let mut sources = here.sources_named(args.world.as_deref())?;
    sources.extra.extend(args.folders);
    let content = sources.load()?;
    for warning in content.warnings().iter() {
        eprintln!("{warning}\n");
    }
    for gap in content.translation_gaps() {
        eprintln!("note: {gap}\n  = help: English is shown instead; `slimeforge mod words CODE` lists them all\n");
    }
    let ids: Vec<_> = content.mods().iter().map(|loaded| loaded.manifest.id.as_str()).collect();
    say(format_args!("checked {}: {}", ids.join(", "), content.warnings().summary()))
}
