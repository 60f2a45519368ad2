//! Which mods are turned on: for all worlds in the mods folder's `disabled.ron`, and for one in its own `mods.ron`.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::content::disk::cannot_write;
use crate::content::files::without_zip;
use crate::content::place::{Place, SourceFile};
use crate::content::problem::{Problem, Problems};
use crate::content::{Content, Sources, text, tree, write_whole};

/// In the mods folder: a list of the names of the folders and zips that are turned off.
pub(super) const DISABLED: &str = "disabled.ron";
/// In a world's folder.
const CHOICES: &str = "mods.ron";
const MAX_LIST_BYTES: u64 = 1 << 20;

/// A mod that a world has run with.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct UsedMod {
    pub id: String,
    pub name: String,
    pub version: String,
}

pub(super) struct Switches {
    disabled: BTreeSet<String>,
    world: Choices,
}

/// By id, so that a choice outlasts a new version in a zip of another name.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Choices {
    on: BTreeSet<String>,
    off: BTreeSet<String>,
}

impl Switches {
    /// A zip goes off with the folder that it was unpacked to.
    pub(super) fn is_off_by_default(&self, name: &str) -> bool {
        self.disabled.contains(name) || self.disabled.contains(without_zip(name))
    }

    /// Whether what has this name is worth opening.
    pub(super) fn may_allow(&self, name: &str) -> bool {
        !self.is_off_by_default(name) || !self.world.on.is_empty()
    }

    /// A mod whose manifest cannot be read goes by its name.
    pub(super) fn allows(&self, name: &str, id: Option<&str>) -> bool {
        let id = id.unwrap_or(name);
        !self.world.off.contains(id) && (self.world.on.contains(id) || !self.is_off_by_default(name))
    }
}

impl Sources {
    /// The same, but heeding the choices of the world in `folder`.
    pub(crate) fn in_world(&self, folder: &Path) -> Self {
        Self { world: Some(folder.to_owned()), ..self.clone() }
    }

    pub(crate) fn choices_file(&self) -> Option<PathBuf> {
        self.world.as_ref().map(|folder| folder.join(CHOICES))
    }

    fn disabled_file(&self) -> Option<PathBuf> {
        self.mods_folder.as_ref().map(|folder| folder.join(DISABLED))
    }

    pub(super) fn switches(&self, problems: &mut Problems) -> Switches {
        Switches {
            disabled: problems.absorb(read(self.disabled_file())).unwrap_or_default(),
            world: problems.absorb(read(self.choices_file())).unwrap_or_default(),
        }
    }

    /// Turns what is called `name` in the mods folder on or off, for each world that has made no choice of its own.
    pub(crate) fn set_enabled(&self, name: &str, enabled: bool) -> io::Result<()> {
        // An unreadable list is replaced, so that the mods screen can mend it.
        let mut disabled = self.switches(&mut Problems::default()).disabled;
        if enabled {
            disabled.retain(|other| other != name && other != without_zip(name));
        } else {
            disabled.insert(name.to_owned());
        }
        write(
            self.disabled_file(),
            &format!("// The mods in this folder that are turned off.\n{}\n", list(&disabled, "")),
        )
    }

    /// Turns a mod on or off for the world alone.
    pub(crate) fn set_enabled_in_world(&self, id: &str, enabled: bool) -> io::Result<()> {
        let Choices { mut on, mut off } = self.switches(&mut Problems::default()).world;
        let (joined, left) = if enabled { (&mut on, &mut off) } else { (&mut off, &mut on) };
        joined.insert(id.to_owned());
        left.remove(id);
        let heading =
            "// The ids of the mods that are turned on or off for this world. Any other follows mods/disabled.ron.";
        let [on, off] = [on, off].map(|ids| list(&ids, "    "));
        write(self.choices_file(), &format!("{heading}\n(\n    on: {on},\n    off: {off},\n)\n"))
    }

    /// Whether the world has been told to do without this mod.
    pub(crate) fn is_off_in_world(&self, id: &str) -> bool {
        self.switches(&mut Problems::default()).world.off.contains(id)
    }

    /// Those of a world's mods that `content` lacks, though nobody has turned them off for it.
    pub(crate) fn missing(&self, mut used: Vec<UsedMod>, content: &Content) -> Vec<UsedMod> {
        used.retain(|it| !content.has_mod(&it.id) && !self.is_off_in_world(&it.id));
        used
    }
}

fn read<T: DeserializeOwned + Default>(path: Option<PathBuf>) -> Result<T, Problems> {
    let Some(path) = path.filter(|path| path.is_file()) else { return Ok(T::default()) };
    let text = text::read_bytes(&path, MAX_LIST_BYTES)
        .and_then(|bytes| text::decode(&bytes))
        .map_err(|error| Problem::error(&Place::path(path.display(), None), error.to_string()))?;
    let file = Arc::new(SourceFile { path: path.display().to_string(), text, ..SourceFile::default() });
    let mut problems = Problems::default();
    let root = tree::parse(&file, &mut { tree::MAX_VALUES }, &mut problems);
    let filled = root.filter(|root| root.table().is_none_or(|table| !table.entries.is_empty()));
    let value: Option<T> = filled.and_then(|mut root| tree::read(&mut root, true, &mut problems));
    problems.or_ok(value.unwrap_or_default())
}

fn list(names: &BTreeSet<String>, indent: &str) -> String {
    let lines: String = names.iter().map(|name| format!("{indent}    {name:?},\n")).collect();
    format!("[\n{lines}{indent}]")
}

fn write(path: Option<PathBuf>, text: &str) -> io::Result<()> {
    let path = path.ok_or_else(|| io::Error::other("there is no folder to keep that in"))?;
    write_whole(&path, text.as_bytes()).map_err(|error| cannot_write(&path, error))
}
