//! `slimeforge import enhancement` and `export enhancement`.

use std::path::PathBuf;

use super::surroundings::{DEFAULT_WORLD, Surroundings, find_account};
use super::{Outcome, say};
use crate::content::text::read_file;
use crate::rules::blacksmith::Enhancement;
use crate::server::stored_enhancement;
use crate::store::{Order, Record};

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Replace a player's progress at the blacksmith with an enhancement.json
#[derive(clap::Args)]
pub(super) struct Import {
    file: PathBuf,
    #[command(flatten)]
    whose: Export,
}

/// Print a player's enhancement.json
#[derive(clap::Args)]
pub(super) struct Export {
    #[arg(long, value_name = "NAME")]
    player: String,
    #[arg(long, value_name = "NAME", default_value = DEFAULT_WORLD)]
    world: String,
}

pub(super) fn import(Import { file, whose }: &Import, here: &Surroundings) -> Outcome {
    let refuse = |cause: String| format!("{} was not imported: {cause}", file.display());
    let text = read_file(file, MAX_FILE_BYTES)?;
    let enhancement: Enhancement = serde_json::from_str(&text).map_err(|error| refuse(error.to_string()))?;
    let folder = here.world(&whose.world)?;
    if let Some(contradiction) = enhancement.contradiction(&here.sources_of(&folder).load()?.blacksmith) {
        return Err(refuse(contradiction).into());
    }
    find_account(&folder.read_town()?, &whose.player)?;
    here.order(&folder, &Order::SetEnhancement { player: whose.player.clone(), enhancement })?;
    say(format_args!("imported {} for {}", file.display(), whose.player))
}

pub(super) fn export(whose: &Export, here: &Surroundings) -> Outcome {
    let folder = here.world(&whose.world)?;
    let id = find_account(&folder.read_town()?, &whose.player)?;
    let parts = folder.read_if(|record| matches!(record, Record::Part { account, .. } if *account == id))?;
    let enhancement = stored_enhancement(&parts, id)?;
    say(serde_json::to_string_pretty(&enhancement)?)
}
