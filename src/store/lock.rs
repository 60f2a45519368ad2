//! One server to a world. The system releases every lock here when its process ends, however it ends.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use super::format::{PATIENCE, POLL};
use super::{StoreError, files};

const WORLD_LOCK: &str = "world.lock";

/// Holds `world.lock`, which every release heeds, and the folder itself, since that file can be deleted.
pub(super) struct Lock {
    folder: PathBuf,
    file: Option<File>,
    /// None on Windows, where a folder is no file, and where `world.lock` cannot be deleted instead.
    directory: Option<File>,
}

impl Lock {
    /// For serving the world or moving its files. It waits for visitors, but not for another server.
    pub fn exclusive(folder: &Path) -> Result<Self, StoreError> {
        files::make_folder(folder)?;
        let (path, began) = (folder.join(WORLD_LOCK), Instant::now());
        loop {
            let lock = Self::over(folder, Some(lock_file().open(&path).map_err(StoreError::at(&path))?));
            match lock.take(File::try_lock) {
                Ok(lock) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(StoreError::at(path)(error)),
                Err(TryLockError::WouldBlock) if began.elapsed() < PATIENCE && Self::shared(folder).is_some() => {
                    thread::sleep(POLL);
                }
                Err(TryLockError::WouldBlock) => return Err(StoreError::AlreadyOpen(folder.to_owned())),
            }
        }
    }

    /// For visiting a stopped world, which stays stopped meanwhile. None if it is running.
    pub fn shared(folder: &Path) -> Option<Self> {
        Self::over(folder, File::open(folder.join(WORLD_LOCK)).ok()).take(File::try_lock_shared).ok()
    }

    /// Notes in `world.lock` where the world is being served.
    pub fn sign(&self) -> io::Result<()> {
        let Some(mut file) = self.file.as_ref() else { return Ok(()) };
        file.set_len(0)?;
        file.rewind()?;
        file.write_all(&self.signature()?)
    }

    /// Whether the world was last served in this very folder, and not in one of which this is a copy.
    pub fn was_served_here(&self) -> bool {
        let (Some(file), Ok(here)) = (&self.file, self.signature()) else { return false };
        let mut signed = Vec::new();
        file.take(here.len() as u64 + 1).read_to_end(&mut signed).is_ok() && signed == here
    }

    fn signature(&self) -> io::Result<Vec<u8>> {
        Ok(fs::canonicalize(&self.folder)?.into_os_string().into_encoded_bytes())
    }

    fn over(folder: &Path, file: Option<File>) -> Self {
        Self { folder: folder.to_owned(), file, directory: File::open(folder).ok() }
    }

    fn take(self, try_lock: fn(&File) -> Result<(), TryLockError>) -> Result<Self, TryLockError> {
        // Some network file systems cannot lock a folder, so any other error is passed over.
        if let Some(Err(TryLockError::WouldBlock)) = self.directory.as_ref().map(try_lock) {
            return Err(TryLockError::WouldBlock);
        }
        self.file.iter().try_for_each(try_lock)?;
        Ok(self)
    }
}

/// Waits until no process is making a backup of the world in `folder`. None begins until the file is dropped.
pub(super) fn exclude_backups(folder: &Path) -> Result<File, StoreError> {
    let path = folder.join("backups.lock");
    // One that an administrator's `admin backup` made can still be read.
    let file = lock_file().open(&path).or_else(|error| File::open(&path).map_err(|_| error));
    file.and_then(|file| file.lock().map(|()| file)).map_err(StoreError::at(path))
}

fn lock_file() -> OpenOptions {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(windows)]
    {
        const FILE_SHARE_READ_AND_WRITE: u32 = 3;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, FILE_SHARE_READ_AND_WRITE);
    }
    options
}
