//! The files of one mod, held in memory, whether they came from a folder, a zip, the binary or a server.

mod folder;
mod search;
mod strays;
#[cfg(test)]
mod tests;
#[cfg(test)]
pub(super) mod zip_tests;
mod zipped;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs, io};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub(super) use self::folder::is_scratch;
pub(super) use self::search::{Found, Search, is_manifest, is_zip, listing, name_of, without_zip};
pub(super) use self::zipped::damage;
use super::disk::{cannot_write, is_device_name};
use super::place::{Place, SourceFile};
use super::problem::{Problem, Problems};
use super::text::{self, TextError};

pub(super) const MANIFEST: &str = "mod.ron";
/// The folders of a mod. Nothing else in it is read, except [`MANIFEST`].
pub(super) const FOLDERS: [&str; 5] = ["content", "art", "audio", "fonts", "locales"];
pub(crate) const MAX_MOD_BYTES: u64 = 64 << 20;
const MAX_TEXT_BYTES: u64 = 8 << 20;
const MAX_MEDIA_BYTES: u64 = 32 << 20;
const MAX_FILES: usize = 10_000;
const MAX_PATH_BYTES: usize = 240;

static BASE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// A mod's files. They are checked as they are layered, wherever they came from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct ModFiles {
    /// By path from the mod's folder, with `/` between the parts.
    #[serde(with = "as_bytes")]
    files: BTreeMap<String, Arc<[u8]>>,
    /// The folder to name in problems. A server keeps its paths to itself.
    #[serde(skip)]
    origin: Option<String>,
    /// Warnings about files that were left out.
    #[serde(skip)]
    strays: Problems,
    /// Set only for the files in the binary, which the tests have checked.
    #[serde(skip)]
    pub(super) is_embedded: bool,
    /// A server may be of a later version, so what is not known here is no mistake.
    #[serde(skip)]
    pub(super) is_from_server: bool,
}

/// What a file is to the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Manifest,
    Content,
    /// Fluent lines in some language.
    Words,
    Asset(AssetKind, Format),
    /// A font's licence, which has to travel with it.
    Licence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum AssetKind {
    Sprite,
    Sound,
    Font,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Format {
    Svg,
    Png,
    Ogg,
    Wav,
    /// TrueType or OpenType.
    Font,
}

impl Role {
    pub(super) fn of(path: &str) -> Option<Self> {
        let path = path.to_ascii_lowercase();
        let Some((folder, rest)) = path.split_once('/') else { return (path == MANIFEST).then_some(Self::Manifest) };
        Some(match (folder, rest.rsplit_once('.')?.1) {
            ("content", "ron") => Self::Content,
            ("locales", "ftl") => Self::Words,
            ("art", "svg") => Self::Asset(AssetKind::Sprite, Format::Svg),
            ("art", "png") => Self::Asset(AssetKind::Sprite, Format::Png),
            ("audio", "ogg" | "opus") => Self::Asset(AssetKind::Sound, Format::Ogg),
            ("audio", "wav") => Self::Asset(AssetKind::Sound, Format::Wav),
            ("fonts", "ttf" | "otf") => Self::Asset(AssetKind::Font, Format::Font),
            ("fonts", "txt") => Self::Licence,
            _ => return None,
        })
    }

    fn max_bytes(self) -> u64 {
        match self {
            Self::Asset(_, format) if format != Format::Svg => MAX_MEDIA_BYTES,
            _ => MAX_TEXT_BYTES,
        }
    }
}

impl ModFiles {
    /// The base game, as built into the binary.
    pub(crate) fn embedded() -> Self {
        let (mut files, mut folders) = (Vec::new(), vec![&BASE]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files
                .extend(folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents())));
        }
        files.retain(|(path, _)| Role::of(path).is_some() && !path.split('/').any(is_scratch));
        Self { is_embedded: true, ..files.into_iter().collect() }
    }

    /// macOS may keep an accent apart from its letter, so the two are joined as a keyboard types them.
    fn add(&mut self, path: &str, bytes: Vec<u8>) {
        let path: String = path.nfc().collect();
        if self.files.insert(path.clone(), bytes.into()).is_some() {
            let problem =
                Problem::warning(&self.place(&path, None), "two files have this name, and only one is loaded");
            self.strays.push(problem.with_hint("delete or rename the other"));
        }
    }

    /// The folder that it was read from, as problems name it.
    pub(crate) fn origin(&self) -> Option<&str> {
        self.origin.as_deref()
    }

    /// A server's files, without those of a kind that only a later version has.
    pub(super) fn into_served(mut self) -> Self {
        self.files.retain(|path, _| Role::of(path).is_some());
        Self { is_from_server: true, ..self }
    }

    /// Writes the files under `folder`, over any of the same name.
    pub(crate) fn write_to(&self, folder: &Path) -> io::Result<()> {
        self.validate().map_err(io::Error::other)?;
        self.files.iter().try_for_each(|(path, bytes)| {
            let target = folder.join(path);
            fs::create_dir_all(target.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&target, bytes))
                .map_err(|error| cannot_write(&target, error))
        })
    }

    /// Each path and its bytes, in order of path.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes))
    }

    /// The paths of the files that have that role, in order.
    pub(super) fn paths_of(&self, role: Role) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str).filter(move |path| Role::of(path) == Some(role))
    }

    /// The folder that they were read from, if it was one.
    pub(super) fn folder(&self) -> Option<&Path> {
        self.origin().map(Path::new).filter(|folder| folder.is_dir())
    }

    pub(super) fn strays(&self) -> &Problems {
        &self.strays
    }

    /// Checks the paths and the limits, which files from a server have not been held to yet.
    pub(super) fn validate(&self) -> Result<(), Problems> {
        let mut problems = Problems::default();
        for (path, bytes) in self.iter() {
            let limit = Role::of(path).map(Role::max_bytes);
            let flaw = match (path_flaw(path), limit) {
                (Some(flaw), _) => flaw.to_owned(),
                (None, None) => "this is not a kind of file that a mod can hold".to_owned(),
                (None, Some(limit)) if bytes.len() as u64 > limit => TextError::TooLarge(limit).to_string(),
                (None, Some(_)) => continue,
            };
            problems.push(Problem::error(&self.place(path, None), flaw));
        }
        let bytes = self.iter().map(|(_, bytes)| bytes.len() as u64).sum();
        problems.extend(self.excess(self.files.len(), bytes));
        problems.or_ok(())
    }

    fn excess(&self, files: usize, bytes: u64) -> Option<Problem> {
        let message = match (files > MAX_FILES, bytes > MAX_MOD_BYTES) {
            (true, _) => format!("this mod has more than {MAX_FILES} files"),
            (_, true) => format!("this mod is larger than the limit of {}", text::size(MAX_MOD_BYTES)),
            _ => return None,
        };
        Some(Problem::error(&self.place("", None), message).with_hint("split it into several mods"))
    }

    /// A file, or with an empty path the mod's folder, as the place of a problem.
    pub(super) fn place(&self, path: &str, mod_id: Option<&str>) -> Place {
        Place::path(self.shown_path(path, mod_id), mod_id)
    }

    /// Decodes one of the files.
    pub(super) fn source(&self, path: &str, mod_id: Option<&str>, layer: usize) -> Result<Arc<SourceFile>, Problem> {
        let bytes = &self.files[path];
        // The game's own files are clean UTF-8, and working that out would be much of the time that a launch takes.
        let text = if self.is_embedded { Ok(String::from_utf8_lossy(bytes).into_owned()) } else { text::decode(bytes) };
        let text = text.map_err(|error| Problem::error(&self.place(path, mod_id), error.to_string()))?;
        Ok(Arc::new(SourceFile { path: self.shown_path(path, mod_id), mod_id: mod_id.map(str::to_owned), layer, text }))
    }

    fn shown_path(&self, path: &str, mod_id: Option<&str>) -> String {
        let folder = self.origin.clone().unwrap_or_else(|| format!("<{}>", mod_id.unwrap_or("mod")));
        if path.is_empty() { folder } else { format!("{folder}/{path}") }
    }
}

impl<P: Into<String>, B: AsRef<[u8]>> FromIterator<(P, B)> for ModFiles {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path.into(), bytes.as_ref().into())).collect();
        Self { files, ..Self::default() }
    }
}

impl fmt::Debug for ModFiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.files.keys()).finish()
    }
}

/// The name that content knows a file by: without its folders and its extension.
pub(super) fn stem_of(path: &str) -> &str {
    let file_name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}

/// Why a path would be unsafe to write, on any system that a player might use.
fn path_flaw(path: &str) -> Option<&'static str> {
    if path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
        Some("this path is hidden or leads out of the mod's folder")
    } else if path.contains(|letter: char| letter.is_control() || "\\:*?\"<>|".contains(letter)) {
        Some("a file's name cannot hold any of \\ : * ? \" < > |")
    } else if path.split('/').any(is_device_name) {
        Some("Windows keeps this name for a device; rename the file")
    } else {
        (path.len() > MAX_PATH_BYTES).then_some("this path is too long; shorten it")
    }
}

/// Sends each file as one run of bytes, where serde would send a list of numbers.
mod as_bytes {
    use std::collections::BTreeMap;
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serializer};
    use serde_bytes::{ByteBuf, Bytes};

    type Files = BTreeMap<String, Arc<[u8]>>;

    pub(super) fn serialize<S: Serializer>(files: &Files, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(files.iter().map(|(path, bytes)| (path, Bytes::new(bytes))))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Files, D::Error> {
        let files = BTreeMap::<String, ByteBuf>::deserialize(deserializer)?;
        Ok(files.into_iter().map(|(path, bytes)| (path, bytes.into_vec().into())).collect())
    }
}
