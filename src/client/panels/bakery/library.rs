//! Routes saved by name. Each is a file in the route format, so exporting and importing are a matter of files.
//!
//! What is returned as text is a sentence for the player.

use std::fs;
use std::path::{Path, PathBuf};

use crate::content::disk::json_names;
use crate::content::text::read_file;
use crate::content::{Words, say, write_whole};
use crate::rules::planner::MAX_ROUTE_BYTES;

#[derive(Default)]
pub(super) struct Library {
    folder: Option<PathBuf>,
    pub names: Vec<String>,
}

impl Library {
    pub fn open(saves: Option<&Path>) -> Self {
        // The dot keeps this folder apart from any world's.
        let mut library = Self { folder: saves.map(|saves| saves.join("bakery.routes")), names: Vec::new() };
        library.list();
        library
    }

    fn list(&mut self) {
        self.names = self.folder.as_deref().map(json_names).unwrap_or_default();
    }

    pub fn file(&self, name: &str, words: &Words) -> Result<PathBuf, String> {
        Ok(self.folder.as_ref().ok_or_else(|| words.get("routes-no-folder"))?.join(format!("{name}.json")))
    }

    pub fn save(&mut self, name: &str, json: &str, words: &Words) -> Result<String, String> {
        if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter)) {
            return Err(words.get("routes-bad-name"));
        }
        export(json, &self.file(name, words)?, words).inspect(|_| self.list())
    }

    pub fn delete(&mut self, name: &str, words: &Words) -> Result<String, String> {
        fs::remove_file(self.file(name, words)?)
            .map_err(|error| say!(words, "routes-undeleted", cause = error.to_string()))?;
        self.list();
        Ok(say!(words, "routes-deleted", name = name))
    }
}

pub(super) fn export(json: &str, file: &Path, words: &Words) -> Result<String, String> {
    let path = file.display().to_string();
    if file.exists() {
        return Err(say!(words, "routes-taken", path = path));
    }
    match write_whole(file, json.as_bytes()) {
        Ok(()) => Ok(say!(words, "routes-saved", path = path)),
        Err(error) => Err(say!(words, "routes-unwritten", path = path, cause = error.to_string())),
    }
}

pub(super) fn read(file: &Path, words: &Words) -> Result<String, String> {
    read_file(file, MAX_ROUTE_BYTES).map_err(|error| say!(words, "routes-refused", cause = error.to_string()))
}
