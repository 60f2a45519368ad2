//! The mods that a world has run with. It never forgets one, and is backed up before it first goes without one.

use serde::{Deserialize, Serialize};

use super::world_parts::stored_rows;
use crate::content::UsedMod;
use crate::rules::text::plain;
use crate::server::prelude::*;
use crate::store::WorldFolder;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Remembered>().add_observer(remember);
}

/// None for a world in memory.
#[derive(Resource)]
pub(in crate::server) struct Home(pub Option<WorldFolder>);

#[derive(PartialEq, Serialize, Deserialize)]
struct Remembered {
    name: String,
    version: String,
    /// Whether the world had it the last time that content was loaded.
    is_loaded: bool,
}

impl WorldPart for Remembered {
    const NAME: &str = "used_mods";
    /// The mod's id.
    type Key = String;
}

/// A world that cannot be read has none, since opening it says what is wrong.
pub(crate) fn stored_mods(folder: &WorldFolder) -> Vec<UsedMod> {
    let rows =
        folder.read_world_part(Remembered::NAME).ok().and_then(|records| stored_rows::<Remembered>(&records).ok());
    rows.into_iter().flatten().map(|(id, it)| UsedMod { id, name: it.name, version: it.version }).collect()
}

fn remember(_: On<ContentLoaded>, content: Res<ActiveContent>, home: Res<Home>, mut saved: ResMut<Saved<Remembered>>) {
    let mods = || content.mods().iter().skip(1).map(|it| &it.manifest);
    let gone = saved.iter().filter(|(id, it)| it.is_loaded && mods().all(|manifest| manifest.id != **id));
    let gone: Vec<String> = gone.map(|(id, _)| id.clone()).collect();
    // Nothing that follows from the new content is committed before this update ends.
    if let Some(folder) = home.0.as_ref().filter(|_| !gone.is_empty()) {
        let ids = plain(&gone.join(", "));
        match folder.back_up() {
            Ok(backup) => info!("Made the backup {} before going on without {ids}", backup.display()),
            Err(error) => warn!("No backup was made before going on without {ids}. {error}"),
        }
    }
    for id in &gone {
        saved.edit(id).into_iter().for_each(|it| it.is_loaded = false);
    }
    for manifest in mods() {
        let now = Remembered { name: manifest.name.clone(), version: manifest.version.clone(), is_loaded: true };
        if saved.get(&manifest.id) != Some(&now) {
            saved.insert(manifest.id.clone(), now);
        }
    }
}
