//! Editing rooms in a mod's own RON.
//!
//! A [`Workbench`] holds one mod, with its history. Each edit is made on a [`Sheet`], which changes the room and the
//! text together; `pages` finds the file for each change. A [`Save`] loads the result before it writes anything.

mod doors;
mod lists;
mod pages;
mod piece;
mod save;
mod sheet;
mod spelling;
#[cfg(test)]
mod tests;
mod workbench;

use std::io;

pub(crate) use self::doors::Target;
pub(crate) use self::piece::{Item, Piece};
pub(crate) use self::save::{Save, Saved};
pub(crate) use self::sheet::{RoomPlan, Sheet};
pub(crate) use self::workbench::{News, Workbench};
use super::Problems;

/// Why an edit was not made. The files are then as they were.
#[derive(Debug)]
pub(crate) enum EditError {
    /// That file is no longer what the edit was made to.
    ChangedOutside(String),
    /// A mod that loads later has the last word on it.
    Overruled,
    /// What was to be changed is no longer there.
    Gone,
    Wrong(Problems),
    /// That file cannot be read or written.
    Disk(String, io::Error),
}

impl From<Problems> for EditError {
    fn from(problems: Problems) -> Self {
        Self::Wrong(problems)
    }
}
