//! Mods that were fetched before, each in a file named by its digest. The cache only saves time, so no failure matters.

use std::fs;
use std::path::{Path, PathBuf};

use crate::content::{Bundle, write_whole};

const MAX_BYTES: u64 = 512 << 20;

pub(super) struct Cache(PathBuf);

impl Cache {
    pub(super) fn in_saves(saves: &Path) -> Self {
        Self(saves.join("mod.cache"))
    }

    /// `digest` must be known to be hexadecimal, since it comes from a server and names a file.
    pub(super) fn get(&self, digest: &str) -> Option<Bundle> {
        fs::read(self.0.join(digest)).ok().map(Bundle::new).filter(|bundle| bundle.digest == digest)
    }

    pub(super) fn keep(&self, bundles: &[Bundle]) {
        for bundle in bundles.iter().filter(|bundle| self.get(&bundle.digest).is_none()) {
            write_whole(&self.0.join(&bundle.digest), &bundle.bytes).ok();
        }
        self.trim_to(MAX_BYTES);
    }

    /// Removes the oldest files beyond the limit.
    fn trim_to(&self, limit: u64) {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter_map(|entry| entry.metadata().ok().map(|file| (file.modified().ok(), file.len(), entry.path())))
            .collect();
        files.sort_by(|a, b| b.cmp(a));
        let mut total = 0;
        for (_, bytes, path) in files {
            total += bytes;
            if total > limit {
                fs::remove_file(path).ok();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_damaged_file_is_replaced_and_the_oldest_goes_first() {
        let saves = tempfile::tempdir().unwrap();
        let (cache, bundles) = (Cache::in_saves(saves.path()), [b"old", b"new"].map(|it| Bundle::new(it.to_vec())));
        let held = || bundles.each_ref().map(|bundle| cache.get(&bundle.digest).is_some());
        let old = cache.0.join(&bundles[0].digest);
        cache.keep(&bundles);
        fs::write(&old, "odd").unwrap();
        assert_eq!(held(), [false, true]);
        cache.keep(&bundles);
        assert_eq!(held(), [true, true]);

        fs::File::options().write(true).open(old).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        cache.trim_to(5);
        assert_eq!(held(), [false, true]);
    }
}
