//! Checks an edited mod by loading it, and writes it unless someone else has.

use std::collections::HashMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::EditError;
use super::pages::{RonFiles, is_ron};
use super::workbench::Stage;
use crate::content::files::{MANIFEST, MAX_MOD_BYTES};
use crate::content::text::{self, TextError};
use crate::content::{Content, Mod, write_whole};
use crate::rules::catalog::Room;
use crate::rules::ids::RoomId;

/// It takes as long as a load, so it can be run on another thread.
pub(crate) struct Save {
    pub(super) content: Arc<Content>,
    pub(super) id: String,
    pub(super) folder: PathBuf,
    pub(super) on_disk: RonFiles,
    pub(super) stage: Stage,
}

pub(crate) struct Saved(pub(super) Stage);

impl Save {
    pub fn run(self) -> Result<Saved, EditError> {
        let loaded = self.content.with_ron_files(&self.id, &self.stage.files)?;
        // It has not been numbered by the world, so its rooms are found by name.
        let rooms: HashMap<_, _> =
            loaded.rooms.iter().map(|(id, room)| (loaded.room_as_written(&self.id, *id), room)).collect();
        let is_as_drawn = |(id, drawn): (&RoomId, &Room)| {
            rooms.get(&self.content.room_as_written(&self.id, *id)).is_none_or(|room| outline(room) == outline(drawn))
        };
        if self.stage.is_fresh && !self.stage.rooms.iter().all(is_as_drawn) {
            return Err(EditError::Overruled);
        }
        let (old, new) = (&self.on_disk, &self.stage.files);
        compare(&self.folder, old, new)?;
        let mut changed: Vec<_> = new.keys().chain(old.keys().filter(|path| !new.contains_key(*path))).collect();
        changed.retain(|path| old.get(*path) != new.get(*path));
        // A folder is a mod from the moment that it has a manifest.
        changed.sort_by_key(|path| *path != MANIFEST);
        for (done, path) in changed.iter().enumerate() {
            if let Err(error) = put(&self.folder.join(path), new.get(*path)) {
                changed[..done].iter().for_each(|path| _ = put(&self.folder.join(path), old.get(*path)));
                return Err(EditError::Disk((*path).clone(), error));
            }
        }
        Ok(Saved(self.stage))
    }
}

/// Checks that `folder` has the `expected` files, and none that only `other` has.
pub(super) fn compare(folder: &Path, expected: &RonFiles, other: &RonFiles) -> Result<(), EditError> {
    for path in expected.keys().chain(other.keys().filter(|path| !expected.contains_key(*path))) {
        let found = match text::read_bytes(&folder.join(path), MAX_MOD_BYTES) {
            Err(TextError::Io(error)) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.map_err(|error| EditError::Disk(path.clone(), io::Error::other(error)))?),
        };
        if found.as_deref() != expected.get(path).map(|bytes| &bytes[..]) {
            return Err(EditError::ChangedOutside(path.clone()));
        }
    }
    Ok(())
}

/// `None` deletes the file. One that is there keeps its permissions, and a link to it stays a link.
fn put(path: &Path, bytes: Option<&Arc<[u8]>>) -> io::Result<()> {
    let Some(bytes) = bytes else { return fs::remove_file(path) };
    let Ok(path) = path.canonicalize() else { return write_whole(path, bytes) };
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    write_whole(&path, bytes)?;
    fs::set_permissions(&path, permissions)
}

/// What can be seen of a room, whatever the order and the keys of its pieces.
pub(super) fn outline(room: &Room) -> Vec<String> {
    let things = room.things.values().map(|it| format!("{:?}", (&it.sprite, it.x, it.y, it.scale, it.flip)));
    let residents = room.residents.values().map(|it| format!("{:?}", (it.x, it.tint)));
    let mut lines: Vec<_> = (things.chain(residents))
        .chain(room.platforms.iter().map(|platform| format!("{platform:?}")))
        .chain(room.coins.iter().map(|coin| format!("{coin:?}")))
        .chain([format!("{:?}", (&room.name, room.width, &room.scenery))])
        .collect();
    lines.sort();
    lines
}

impl Content {
    /// As it would be if that mod, which may be a new one, had these files.
    pub(super) fn with_ron_files(&self, id: &str, files: &RonFiles) -> Result<Self, EditError> {
        let mut mods = self.mods.clone();
        let place = mods.iter().position(|it| it.id() == id);
        let others = place.iter().flat_map(|place| self.mods[*place].files.iter()).filter(|(path, _)| !is_ron(path));
        let edited = Mod::open(others.chain(files.iter().map(|(path, bytes)| (path.as_str(), bytes))).collect())?;
        match place {
            Some(place) => mods[place] = edited,
            None => mods.push(edited),
        }
        Ok(Self::layer(mods)?)
    }
}
