//! The planner's categories that a user has stored. Each is a file that holds a route file's `goal`.

use std::path::{Path, PathBuf};

use super::disk::json_names;
use super::text::read_file;
use super::write_whole;
use crate::rules::planner::Goal;

const MAX_BYTES: u64 = 4 << 20;
const MAX_NAME_CHARS: usize = 60;

pub(crate) struct OwnCategories {
    folder: PathBuf,
}

impl OwnCategories {
    pub(crate) fn in_saves(saves: &Path) -> Self {
        // The dot keeps this folder apart from any world's.
        Self { folder: saves.join("bakery.categories") }
    }

    pub(crate) fn names(&self) -> Vec<String> {
        json_names(&self.folder)
    }

    /// The name may be in any case.
    pub(crate) fn load(&self, name: &str) -> Result<Option<Goal>, String> {
        let Some(file) = self.find(name) else { return Ok(None) };
        let text = read_file(&file, MAX_BYTES).map_err(|error| error.to_string())?;
        Goal::from_json(&text).map(Some).map_err(|cause| format!("{}: this is not a category: {cause}", file.display()))
    }

    /// Returns the new file. An existing category is never overwritten.
    pub(crate) fn store(&self, name: &str, goal: &Goal) -> Result<PathBuf, String> {
        let is_plain = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
        if !name.starts_with(char::is_alphanumeric)
            || !name.chars().all(is_plain)
            || name.chars().count() > MAX_NAME_CHARS
        {
            return Err(format!(
                "a category's name is 1 to {MAX_NAME_CHARS} letters and digits, with spaces, - or _ after the first"
            ));
        }
        if let Some(taken) = self.find(name) {
            return Err(format!("there is already such a category; to replace it, first delete {}", taken.display()));
        }
        let file = self.folder.join(format!("{name}.json"));
        let text = serde_json::to_string_pretty(goal).expect("a goal has only text for keys");
        write_whole(&file, text.as_bytes()).map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        Ok(file)
    }

    fn find(&self, name: &str) -> Option<PathBuf> {
        let known = self.names().into_iter().find(|known| known.to_lowercase() == name.to_lowercase())?;
        Some(self.folder.join(format!("{known}.json")))
    }
}
