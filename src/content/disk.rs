//! Listing files, and writing and moving them so that a crash leaves either the old state or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Replaces a file all at once or not at all, making its folder if need be, and returns once that is on the disk.
///
/// On Unix only its owner may read it; elsewhere the user's own data folder sees to that.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_folder(folder_of(path))?;
    let mut draft = NamedTempFile::new_in(folder_of(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    sync_name(path)
}

/// Moves a file, and returns once that is on the disk.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_name(to)?;
    if from.parent() == to.parent() { Ok(()) } else { sync_name(from) }
}

/// Makes a folder and those above it, and returns once they are on the disk.
pub(crate) fn make_folder(path: &Path) -> io::Result<()> {
    let new: Vec<_> = path.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists()).collect();
    fs::create_dir_all(path)?;
    new.into_iter().try_for_each(sync_name)
}

/// The names of a folder's `.json` files, sorted and without that ending. One that cannot be read has none.
pub(crate) fn json_names(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut names: Vec<_> = files.filter_map(|name| Some(name.to_str()?.strip_suffix(".json")?.to_owned())).collect();
    names.sort();
    names
}

/// The same error, saying which file it kept from being written.
pub(crate) fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A name is part of its folder. Windows cannot open one, and its file system journals renames.
fn sync_name(path: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    match File::open(folder_of(path))?.sync_all() {
        // Some network file systems cannot sync a folder.
        Err(error) if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported) => Ok(()),
        synced => synced,
    }
}

/// Whether Windows takes a file or folder of that name for a device, whatever its extension.
pub(crate) fn is_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt")).and_then(|number| number.parse().ok());
    matches!(port, Some('0'..='9' | '¹' | '²' | '³'))
        || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_and_a_failure_leaves_no_draft() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("new");
        write_whole(&folder.join("keys.ron"), b"a longer first").unwrap();
        write_whole(&folder.join("keys.ron"), b"second").unwrap();
        assert_eq!(fs::read(folder.join("keys.ron")).unwrap(), b"second");

        assert!(write_whole(&folder, b"a folder is in the way").is_err());
        assert_eq!([root.path(), &folder].map(|it| fs::read_dir(it).unwrap().count()), [1, 1]);
    }
}
