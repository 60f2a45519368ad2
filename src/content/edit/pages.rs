//! The RON files of one mod, edited as if they were one.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::files::{ModFiles, Role};
use crate::content::place::Place;
use crate::content::problem::{Problem, Problems};
use crate::content::text;
use crate::content::tree::Document;

/// For a room that the mod has not mentioned yet.
const NEW_FILE: &str = "content/rooms.ron";
const NEW_TEXT: &str = "// Made with the room editor. Edit it by hand too: the editor keeps your comments.\n(\n)\n";
/// What each step of `rooms.ROOM.things.THING` begins as.
const EMPTY: [&str; 4] = ["{\n}", "(\n)", "{\n}", "()"];
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A mod's manifest and content files, by path.
pub(super) type RonFiles = BTreeMap<String, Arc<[u8]>>;

pub(super) fn is_ron(path: &str) -> bool {
    matches!(Role::of(path), Some(Role::Manifest | Role::Content))
}

pub(super) fn ron_files(files: &ModFiles) -> RonFiles {
    files.iter().filter(|(path, _)| is_ron(path)).map(|(path, bytes)| (path.to_owned(), bytes.clone())).collect()
}

pub(super) struct Pages {
    files: RonFiles,
    documents: BTreeMap<String, Document>,
}

impl Pages {
    pub fn open(files: RonFiles) -> Result<Self, Problems> {
        let mut documents = BTreeMap::new();
        for (path, bytes) in &files {
            let text =
                text::decode(bytes).map_err(|error| Problem::error(&Place::path(path, None), error.to_string()))?;
            documents.insert(path.clone(), Document::parse(path, text)?);
        }
        Ok(Self { files, documents })
    }

    /// A file that has changed becomes UTF-8, and keeps its line endings and its byte order mark.
    pub fn close(mut self) -> RonFiles {
        for (path, document) in self.documents {
            let old = self.files.get(&path).cloned().unwrap_or_default();
            if text::decode(&old).is_ok_and(|text| text == document.text()) {
                continue;
            }
            let mark = if old.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
            let ending = if old.contains(&b'\r') { "\r\n" } else { "\n" };
            self.files.insert(path, format!("{mark}{}", document.text().replace('\n', ending)).as_bytes().into());
        }
        self.files
    }

    pub fn manifest(&mut self) -> Option<&mut Document> {
        self.documents.iter_mut().find(|(path, _)| Role::of(path) == Some(Role::Manifest)).map(|(_, it)| it)
    }

    /// The files that write `path`, in the order that they load.
    pub fn with(&mut self, path: &[&str]) -> Vec<&mut Document> {
        self.documents.values_mut().filter(|document| document.has(path)).collect()
    }

    /// Writes a part of a room, in the last of the files that come nearest to having it.
    pub fn set(&mut self, path: &[&str], value: &str) -> Result<(), Problems> {
        let nearest = self.documents.iter().max_by_key(|(_, document)| document.depth(path));
        let file =
            nearest.filter(|(_, document)| document.has(&path[..2])).map_or(NEW_FILE, |(file, _)| file).to_owned();
        let blank = Document::parse(NEW_FILE, NEW_TEXT.to_owned())?;
        let document = self.documents.entry(file).or_insert(blank);
        for (depth, empty) in (1..path.len()).zip(EMPTY) {
            match &path[..depth] {
                above if document.has_table(above) => {}
                // What the mod has removed must not come back.
                above if document.has(above) => document.set(above, &format!("Replace({empty})"))?,
                above => document.set(above, empty)?,
            }
        }
        document.set(path, value)
    }
}
