//! Writing a file so that a crash leaves either the old one or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Replaces a file all at once or not at all, making its folder if need be, and returns once that is on the disk.
///
/// On Unix only its owner may read it; elsewhere the user's own data folder sees to that.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // The new name is part of the folder. Windows cannot open one, and its file system journals renames.
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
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
