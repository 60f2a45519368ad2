//! Where mods come from: the base, the mods folder and the command line.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::files::{ModFiles, is_scratch};
use super::manifest::{BASE_ID, Manifest, Mod};
use super::place::{Place, SourceFile};
use super::problem::{Problem, Problems};
use super::{Content, text, tree, write_whole};

/// In the mods folder: a list of the names of the folders that are turned off.
const DISABLED: &str = "disabled.ron";
const MAX_DISABLED_BYTES: u64 = 1 << 20;

#[derive(Debug, Clone, Default)]
pub(crate) struct Sources {
    /// A checkout's `assets`. Without it, the base is the one in the binary.
    pub base: Option<PathBuf>,
    /// Each folder in here is a mod, unless it is turned off. They load in order of name.
    pub mods_folder: Option<PathBuf>,
    /// Mods that load after those. One with the id of the base or of an installed mod takes its place.
    pub extra: Vec<PathBuf>,
}

/// A folder in the mods folder.
#[derive(Debug, Clone)]
pub(crate) struct InstalledMod {
    /// Its name.
    pub folder: String,
    pub manifest: Option<Manifest>,
    pub enabled: bool,
    /// For a mod that is off, only those with its files and its manifest.
    pub problems: Problems,
}

impl Sources {
    pub(crate) fn load(&self) -> Result<Content, Problems> {
        let mut problems = Problems::default();
        let mods = self.open_all(&mut problems);
        Content::layer(problems.or_ok(mods)?)
    }

    /// The mods that can be opened. The others add to `problems`.
    fn open_all(&self, problems: &mut Problems) -> Vec<Mod> {
        let base = self.base.as_deref().map_or_else(|| Mod::open(ModFiles::embedded()), open);
        let mut mods = Vec::from_iter(problems.absorb(base));
        let disabled = problems.absorb(self.disabled()).unwrap_or_default();
        let enabled = self.installed_folders().into_iter().filter(|folder| !disabled.contains(&name_of(folder)));
        mods.extend(enabled.filter_map(|folder| problems.absorb(open(&folder))));

        let mut replaceable: BTreeSet<String> = mods.iter().map(|this| this.id().to_owned()).collect();
        for (index, folder) in self.extra.iter().enumerate() {
            if self.extra[index + 1..].iter().any(|later| is_same_folder(later, folder)) {
                continue;
            }
            let Some(extra) = problems.absorb(open(folder)) else { continue };
            if replaceable.remove(extra.id()) {
                mods.retain(|this| this.id() != extra.id());
            }
            mods.insert(if extra.id() == BASE_ID { 0 } else { mods.len() }, extra);
        }
        mods
    }

    /// Every mod in the mods folder, with the problems that it has or causes. This loads all the content.
    pub(crate) fn installed(&self) -> Vec<InstalledMod> {
        let layered = Content::layer(self.open_all(&mut Problems::default()));
        let found = layered.as_ref().map_or_else(|problems| problems, Content::warnings);
        let disabled = self.disabled().unwrap_or_default();
        let describe = |path: PathBuf| {
            let mut problems = Problems::default();
            let manifest = problems.absorb(open(&path)).map(|opened| opened.manifest);
            let is_involved = |problem: &&Problem| problem.paths().any(|file| Path::new(file).starts_with(&path));
            problems.extend(found.iter().filter(is_involved).cloned());
            let folder = name_of(&path);
            InstalledMod { enabled: !disabled.contains(&folder), folder, manifest, problems }
        };
        self.installed_folders().into_iter().map(describe).collect()
    }

    /// Turns the mod in the mods folder's `folder_name` on or off.
    pub(crate) fn set_enabled(&self, folder_name: &str, enabled: bool) -> io::Result<()> {
        let folder = self.mods_folder.as_ref().ok_or_else(|| io::Error::other("there is no mods folder"))?;
        // An unreadable list is replaced, so that the mods screen can mend it.
        let mut disabled = self.disabled().unwrap_or_default();
        if enabled {
            disabled.remove(folder_name);
        } else {
            disabled.insert(folder_name.to_owned());
        }
        let lines: String = disabled.iter().map(|name| format!("    {name:?},\n")).collect();
        let path = folder.join(DISABLED);
        write_whole(&path, format!("// The mods in this folder that are turned off.\n[\n{lines}]\n").as_bytes())
            .map_err(|error| io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display())))
    }

    pub(super) fn installed_folders(&self) -> Vec<PathBuf> {
        let entries = self.mods_folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let paths = entries.map(|entry| entry.path());
        let mut folders: Vec<_> = paths.filter(|path| path.is_dir() && !is_scratch(&name_of(path))).collect();
        folders.sort();
        folders
    }

    fn disabled(&self) -> Result<BTreeSet<String>, Problems> {
        let Some(path) = self.mods_folder.as_ref().map(|folder| folder.join(DISABLED)).filter(|path| path.is_file())
        else {
            return Ok(BTreeSet::new());
        };
        let text = text::read_bytes(&path, MAX_DISABLED_BYTES)
            .and_then(|bytes| text::decode(&bytes))
            .map_err(|error| Problem::error(&Place::path(path.display(), None), error.to_string()))?;
        let file = Arc::new(SourceFile { path: path.display().to_string(), text, ..SourceFile::default() });
        let mut problems = Problems::default();
        let root = tree::parse(&file, &mut { tree::MAX_VALUES }, &mut problems);
        let list = root.filter(|root| root.table().is_none_or(|table| !table.entries.is_empty()));
        let names = list.and_then(|mut list| tree::read(&mut list, true, &mut problems));
        problems.or_ok(names.unwrap_or_default())
    }
}

fn open(folder: &Path) -> Result<Mod, Problems> {
    Mod::open(ModFiles::read(folder)?)
}

fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_same_folder(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
