//! The mod that is being edited: its text and rooms as they are now, as they were, and as they are on the disk.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::pages::{RonFiles, ron_files};
use super::save::compare;
use super::sheet::numbered;
use super::{EditError, Item, Save, Saved, Sheet};
use crate::content::files::MANIFEST;
use crate::content::problem::Problem;
use crate::content::tree::Entry;
use crate::content::{Content, FORMAT, Mod, id_from};
use crate::rules::catalog::Room;
use crate::rules::ids::RoomId;

const MAX_UNDO: usize = 500;
/// Leaves room for a number within the limit of an id or a name.
const MAX_STEM_BYTES: usize = 48;

pub(crate) struct Workbench {
    pub id: String,
    pub name: String,
    pub folder: PathBuf,
    /// Whether it is of format 2 or later.
    pub(super) has_names: bool,
    /// The last content that had the mod as it was then. Later edits lie over it.
    content: Arc<Content>,
    now: Stage,
    /// What a save that fails goes back to.
    saved: Stage,
    /// Empty until a new mod is first saved.
    on_disk: RonFiles,
}

#[derive(Clone, Default)]
pub(super) struct Stage {
    pub files: RonFiles,
    /// Those that have changed since the content was loaded.
    pub rooms: BTreeMap<RoomId, Room>,
    /// False once a room has come from the history, since other mods may have changed it meanwhile.
    pub is_fresh: bool,
    undo: Vec<Arc<Step>>,
    redo: Vec<Arc<Step>>,
}

/// What an edit changed, as it was on the other side of that edit.
struct Step {
    files: RonFiles,
    rooms: BTreeMap<RoomId, Room>,
    made_in: RoomId,
}

/// What newly loaded content means for the mod.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    Nothing,
    /// It has been taken as it is, and the history is forgotten.
    EditedOutside,
    Unloaded,
}

impl Content {
    /// The mods that can be edited, in load order.
    pub(crate) fn folder_mods(&self) -> impl Iterator<Item = (&Mod, &Path)> {
        self.mods.iter().skip(1).filter_map(|it| Some((it, it.files.folder()?)))
    }
}

impl Workbench {
    /// None unless the content has it from a folder.
    pub fn open(content: Arc<Content>, id: &str) -> Option<Self> {
        let (this, folder) = content.folder_mods().find(|(it, _)| it.id() == id)?;
        let (folder, name, has_names) = (folder.to_owned(), this.manifest.name.clone(), this.manifest.format >= 2);
        let on_disk = ron_files(&this.files);
        let now = Stage { files: on_disk.clone(), is_fresh: true, ..Stage::default() };
        Some(Self { id: id.to_owned(), name, folder, has_names, content, saved: now.clone(), now, on_disk })
    }

    /// A new mod, with an id like `stem`. Nothing is written until its first edit.
    pub fn create(content: Arc<Content>, mods_folder: &Path, stem: &str, name: &str) -> Option<Self> {
        let is_free = |id: &String| !mods_folder.join(id).exists() && !content.has_mod(id);
        let stem = id_from(stem);
        let id = numbered(&stem[..stem.floor_char_boundary(MAX_STEM_BYTES)]).find(is_free)?;
        let manifest =
            format!("(\n    id: {id:?},\n    name: {name:?},\n    version: \"1.0.0\",\n    format: {FORMAT},\n)\n");
        let files = RonFiles::from([(MANIFEST.to_owned(), manifest.as_bytes().into())]);
        let (folder, now) = (mods_folder.join(&id), Stage { files, is_fresh: true, ..Stage::default() });
        let (name, on_disk) = (name.to_owned(), RonFiles::new());
        Some(Self { id, name, folder, has_names: true, content, saved: now.clone(), now, on_disk })
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// With every edit so far.
    pub fn room(&self, id: RoomId) -> Option<&Room> {
        self.now.rooms.get(&id).or(self.content.rooms.get(&id))
    }

    /// The room that the mod writes under that key, once it is loaded.
    pub fn room_keyed(&self, key: &str) -> Option<RoomId> {
        let room = key.parse().map(RoomId).ok().or_else(|| self.content.room_named(&self.id, key));
        room.filter(|room| self.content.rooms.contains_key(room))
    }

    /// Whether `content` has that room as it is here.
    pub fn is_shown_by(&self, content: &Arc<Content>, room: RoomId) -> bool {
        Arc::ptr_eq(&self.content, content) && !self.now.rooms.contains_key(&room)
    }

    pub fn defines_room(&self, room: RoomId) -> bool {
        self.is_own(self.content.tree.entry("rooms").and_then(|rooms| rooms.node.entry(&room.to_string())))
    }

    /// Whether a thing or a resident comes from this mod, rather than being changed by it.
    pub fn defines(&self, room: RoomId, item: &Item) -> bool {
        let (Item::Thing(key) | Item::Resident(key)) = item else { return false };
        self.is_own(self.content.room_node(room).and_then(|room| room.entry(item.field())?.node.entry(key)))
    }

    /// An entry that is not loaded yet has just been made here.
    fn is_own(&self, entry: Option<&Entry>) -> bool {
        entry.is_none_or(|entry| entry.key.mod_id() == self.id)
    }

    /// What `check` has to say of the mod, as it was last loaded.
    pub fn warnings(&self) -> impl Iterator<Item = &Problem> {
        self.content.warnings.iter().filter(|problem| problem.place().mod_id() == self.id)
    }

    /// The same piece after a load, which may have given it another key.
    pub fn find_again(&self, room: RoomId, item: &Item) -> Option<Item> {
        self.room(room)?.items().find(|other| match (item, other) {
            (Item::Thing(a), Item::Thing(b)) | (Item::Resident(a), Item::Resident(b)) => {
                a == b || self.written(a) == self.written(b)
            }
            _ => item == other,
        })
    }

    pub(super) fn key_until_loaded(&self, name: &str) -> String {
        format!("{}:{name}", self.id)
    }

    /// How the mod writes a name, even one of its own that the content lacks.
    pub(super) fn written(&self, key: &str) -> String {
        let written = self.content.name_as_written(&self.id, key);
        written.strip_prefix(&self.id).and_then(|rest| rest.strip_prefix([':', '~'])).unwrap_or(&written).to_owned()
    }

    /// The start of a new key. Format 1 mods share their keys, so theirs begin with the mod's id.
    pub(super) fn stem(&self, name: &str) -> String {
        let stem = if name.contains(char::is_alphabetic) { id_from(name) } else { "room".to_owned() };
        let stem = &stem[..stem.floor_char_boundary(MAX_STEM_BYTES)];
        if self.has_names { stem.to_owned() } else { format!("{}_{stem}", self.id) }
    }

    /// Makes one step of the history, all of it or none.
    pub fn edit<T>(
        &mut self,
        made_in: RoomId,
        change: impl FnOnce(&mut Sheet) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let mut sheet = Sheet::open(self, self.now.files.clone())?;
        let result = change(&mut sheet)?;
        let (files, rooms) = sheet.close()?;
        if files != self.now.files {
            let before = self.step_to(&Step { files, rooms, made_in });
            self.now.undo.push(before);
            self.now.undo.drain(..self.now.undo.len().saturating_sub(MAX_UNDO));
            self.now.redo.clear();
        }
        Ok(result)
    }

    pub fn can_undo(&self) -> bool {
        !self.now.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.now.redo.is_empty()
    }

    /// Returns the room in which the edit was made.
    pub fn undo(&mut self) -> Option<RoomId> {
        let step = self.now.undo.pop()?;
        let after = self.step_to(&step);
        self.now.redo.push(after);
        self.now.is_fresh = false;
        Some(step.made_in)
    }

    pub fn redo(&mut self) -> Option<RoomId> {
        let step = self.now.redo.pop()?;
        let before = self.step_to(&step);
        self.now.undo.push(before);
        self.now.is_fresh = false;
        Some(step.made_in)
    }

    /// Returns the step that leads back.
    fn step_to(&mut self, step: &Step) -> Arc<Step> {
        let rooms = step.rooms.keys().filter_map(|id| Some((*id, self.room(*id)?.clone()))).collect();
        self.now.rooms.extend(step.rooms.clone());
        Arc::new(Step { files: mem::replace(&mut self.now.files, step.files.clone()), rooms, made_in: step.made_in })
    }

    pub fn is_saved(&self) -> bool {
        self.now.files == self.saved.files
    }

    pub fn is_on_disk(&self) -> bool {
        !self.on_disk.is_empty()
    }

    /// None if there is nothing to save. Its outcome goes to [`Self::finish`] before another is begun.
    pub fn save(&self) -> Option<Save> {
        (!self.is_saved()).then(|| Save {
            content: self.content.clone(),
            id: self.id.clone(),
            folder: self.folder.clone(),
            on_disk: self.on_disk.clone(),
            stage: self.now.clone(),
        })
    }

    /// After a failure, the edits since the last save are undone.
    pub fn finish(&mut self, outcome: Result<Saved, EditError>) -> Result<(), EditError> {
        let Saved(stage) = outcome.inspect_err(|_| self.now = self.saved.clone())?;
        (self.on_disk, self.saved) = (stage.files.clone(), stage);
        Ok(())
    }

    /// Takes in content that was loaded from the disk, at some time, while no save is under way.
    pub fn follow(&mut self, content: &Arc<Content>) -> News {
        let files_in =
            |content: &Content| content.mods.iter().find(|it| it.id() == self.id).map(|it| ron_files(&it.files));
        let loaded = match files_in(content) {
            None if files_in(&self.content).is_some() => return News::Unloaded,
            loaded => loaded.unwrap_or_default(),
        };
        if loaded != self.on_disk {
            // Otherwise it is an earlier save of ours, and the latest is on its way.
            let is_on_disk = compare(&self.folder, &loaded, &self.on_disk).is_ok();
            if let Some(reopened) = is_on_disk.then(|| Self::open(content.clone(), &self.id)).flatten() {
                *self = reopened;
                return News::EditedOutside;
            }
        } else if self.is_saved() {
            (self.content, self.now.is_fresh) = (content.clone(), true);
            self.now.rooms.clear();
            self.saved = self.now.clone();
        }
        News::Nothing
    }
}
