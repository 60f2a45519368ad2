//! Coins and platforms, whose lists several mods may each write a stretch of.

use super::EditError;
use super::pages::Pages;

const PER_LINE: usize = 5;

/// One list of one room.
pub(super) struct List<'a> {
    pub pages: &'a mut Pages,
    pub path: [&'a str; 3],
    /// The items, as RON, up to those that later mods add.
    pub items: Vec<String>,
    /// Whether the room is the mod's own, so that no list lies under this one.
    pub is_own_room: bool,
}

impl List<'_> {
    pub fn push(self, item: &str) -> Result<(), EditError> {
        if self.pages.with(&self.path).last().is_none_or(|last| last.listed(&self.path).is_none()) {
            let is_whole = self.is_own_room || !self.pages.with(&self.path).is_empty();
            self.pages.set(&self.path, if is_whole { "[\n]" } else { "Append([\n])" })?;
        }
        Ok(self.pages.with(&self.path).pop().ok_or(EditError::Gone)?.push(&self.path, item)?)
    }

    /// `None` takes the item out. To change one that an earlier mod wrote, the mod takes over the whole list.
    pub fn set(self, index: usize, item: Option<&str>) -> Result<(), EditError> {
        if index >= self.items.len() {
            return Err(EditError::Overruled);
        }
        if self.pages.with(&self.path).is_empty() {
            self.pages.set(&self.path, "Append([\n])")?;
        }
        let mut start = self.items.len();
        let mut documents = self.pages.with(&self.path);
        while let Some(document) = documents.pop() {
            let listed = document.listed(&self.path).ok_or(EditError::Overruled)?;
            start = start.checked_sub(listed.len).ok_or(EditError::Overruled)?;
            if index >= start {
                return Ok(document.set_item(&self.path, index - start, item)?);
            }
            if documents.is_empty() && listed.appends {
                let lines: Vec<_> = self.items[..start].chunks(PER_LINE).map(|line| line.join(", ")).collect();
                document.make_whole(&self.path, &lines)?;
                return Ok(document.set_item(&self.path, index, item)?);
            }
        }
        Err(EditError::Overruled)
    }
}
