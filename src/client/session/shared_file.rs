//! A small file that several windows of the game may change at once.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::client::settings::{read_ron, write_ron};
use crate::content::disk::make_folder;

const LOCK: &str = "keys.lock";

#[derive(Debug)]
pub(super) enum FileError {
    /// The cause names the file.
    Unreadable(String),
    Unwritable {
        path: String,
        cause: String,
    },
}

/// With no folder it lives in memory.
pub(super) struct SharedFile<T> {
    path: Option<PathBuf>,
    /// As of the last refresh or edit.
    pub held: T,
}

impl<T: Serialize + DeserializeOwned + Default + Clone + PartialEq> SharedFile<T> {
    pub fn new(folder: Option<&Path>, name: &str) -> Self {
        Self { path: folder.map(|folder| folder.join(name)), held: T::default() }
    }

    pub fn refresh(&mut self) -> Result<(), FileError> {
        if let Some(path) = &self.path {
            self.held = read_ron(path).map_err(FileError::Unreadable)?;
        }
        Ok(())
    }

    /// An unreadable file is never replaced: it may hold the only key to an account.
    pub fn edit<R>(&mut self, edit: impl FnOnce(&mut T) -> R) -> Result<R, FileError> {
        let Some(path) = self.path.clone() else { return Ok(edit(&mut self.held)) };
        let unwritable =
            |error: io::Error| FileError::Unwritable { path: path.display().to_string(), cause: error.to_string() };
        let _lock = lock(&path).map_err(unwritable)?;
        self.refresh()?;
        let mut edited = self.held.clone();
        let result = edit(&mut edited);
        if edited != self.held {
            write_ron(&path, &edited).map_err(unwritable)?;
            self.held = edited;
        }
        Ok(result)
    }
}

fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), make_folder)?;
    let file = File::create(path.with_file_name(LOCK))?;
    file.lock().map(|()| file)
}

/// How an address is written in these files, so that its spellings are one.
pub(super) fn filed_address(address: &str) -> String {
    address.replace("localhost:", "127.0.0.1:").to_lowercase()
}
