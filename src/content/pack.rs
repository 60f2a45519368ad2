//! A mod as one zip, to pass on.

use std::fs;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::disk::cannot_write;
use super::files::{listing, name_of};
use super::installed::Candidate;
use super::manifest::{BASE_ID, Manifest, Mod};
use super::place::Place;
use super::problem::{Problem, Problems};
use super::{Content, Sources, text, write_whole};

/// Files beside `mod.ron` whose names begin with one of these travel with it, though the game does not read them.
const PAPERS: [&str; 6] = ["readme", "licence", "license", "copying", "credits", "changelog"];
const MAX_PAPER_BYTES: u64 = 8 << 20;
/// Of a version, in a file's name.
const MAX_VERSION_LETTERS: usize = 32;

pub(crate) struct Package {
    pub(super) this: Mod,
    /// Where its papers are.
    pub(super) folder: PathBuf,
}

impl Sources {
    /// Checks the mod at `path` over the base and the mods that it depends on. Returns it with its warnings.
    pub(crate) fn package(&self, path: &Path) -> Result<(Package, Problems), Problems> {
        let Ok([found]) = <[Candidate; 1]>::try_from(Candidate::mods_at(path)) else {
            let problem = Problem::error(&Place::path(path.display(), None), "there are several mods here");
            return Err(problem.with_hint("pack them one by one").into());
        };
        let this = found.opened?;
        let mut others = self.open_all(&mut Problems::default());
        others.retain(|other| other.id() != this.id());
        let mut mods = vec![this.clone()];
        let is_wanted =
            |other: &Mod, mods: &[Mod]| other.id() == BASE_ID || mods.iter().any(|it| it.depends_on(other.id()));
        while let Some(index) = others.iter().position(|other| is_wanted(other, &mods)) {
            mods.push(others.remove(index));
        }
        mods.sort_by_key(|it| it.id() != BASE_ID);
        let warnings = Content::layer(mods)?.warnings().clone();
        Ok((Package { this, folder: found.root }, warnings))
    }
}

impl Package {
    pub(crate) fn manifest(&self) -> &Manifest {
        &self.this.manifest
    }

    /// Such as `lucky-1.0`.
    pub(crate) fn name(&self) -> String {
        let plain = |letter: char| if letter.is_alphanumeric() || "-+.".contains(letter) { letter } else { '_' };
        let version: String = self.manifest().version.chars().take(MAX_VERSION_LETTERS).map(plain).collect();
        format!("{}-{version}", self.folder_name())
    }

    /// An id may have dots that would make its folder pass for a hidden or temporary one.
    fn folder_name(&self) -> String {
        self.this.id().replace('.', "_")
    }

    /// Writes the zip, over nothing but another of the same mod. The same files always make the same bytes.
    pub(crate) fn write(&self, path: &Path) -> io::Result<()> {
        let is_this_mod = |it: &Candidate| it.id() == Some(self.this.id()) && it.zipped_at.is_some();
        let written = if path.exists() && !matches!(&Candidate::all_at(path)[..], [only] if is_this_mod(only)) {
            Err(io::Error::other("something else is there already"))
        } else {
            self.zipped().and_then(|bytes| write_whole(path, &bytes))
        };
        written.map_err(|error| cannot_write(path, error))?;
        // It is meant for others to read. A memory stick has no permissions to set.
        #[cfg(unix)]
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o644)).ok();
        Ok(())
    }

    fn zipped(&self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options =
            SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated).unix_permissions(0o644);
        let mut add = |path: &str, bytes: &[u8]| {
            zip.start_file(format!("{}/{path}", self.folder_name()), options)?;
            zip.write_all(bytes)
        };
        self.this.files.iter().try_for_each(|(path, bytes)| add(path, bytes))?;
        for paper in listing(&self.folder).iter().filter(|path| is_paper(path)) {
            let unread = |error| io::Error::other(format!("{}: {error}", paper.display()));
            add(&name_of(paper), &text::read_bytes(paper, MAX_PAPER_BYTES).map_err(unread)?)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// A link is none, since it may lead to something private.
fn is_paper(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    PAPERS.iter().any(|start| name.starts_with(start)) && fs::symlink_metadata(path).is_ok_and(|it| it.is_file())
}
