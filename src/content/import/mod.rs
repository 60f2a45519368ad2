//! Turns an SO2 server's upgrader files into a mod.
//!
//! `toml_file` and `upg_file` each read their syntax into [`RawTown`]s. `tree` gives those their meaning, the same
//! for both, and `write` sets the result out as RON.

#[cfg(test)]
mod tests;
mod toml_file;
mod tree;
mod upg_file;
mod write;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::tree::Tree;
use super::files::ModFiles;
use super::place::{Place, SourceFile};
use super::problem::{Problem, Problems};
use super::text;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;

/// A full town, with 255 slots in each category, takes about a twentieth of this.
const MAX_FILE_BYTES: u64 = 8 << 20;

/// Each slot of a `.upg` file, what was paid into it, and whether it was unlocked. TOML holds no progress.
pub(crate) type Progress = Vec<(UpgradeKey, u32, bool)>;

#[derive(Debug)]
pub(crate) struct Imported {
    trees: BTreeMap<RoomId, Tree>,
    pub progress: Progress,
    pub warnings: Problems,
}

/// A value as a file spells it, without quotes.
#[derive(Debug, Clone)]
struct Raw {
    text: String,
    place: Place,
}

struct RawTown {
    id: Raw,
    warp_center: Option<Raw>,
    slots: Vec<RawSlot>,
    has_progress: bool,
}

struct RawSlot {
    place: Place,
    /// By the names that upgrader.toml uses, and `paid`.
    fields: BTreeMap<&'static str, Raw>,
    /// The category, if it is given, and the slot of each upgrade that this one unlocks.
    chain: Vec<(Option<Raw>, Raw)>,
}

/// Reads any mix of upgrader.toml and `.upg` files.
pub(crate) fn upgrader(paths: &[PathBuf]) -> Result<Imported, Problems> {
    let mut problems = Problems::default();
    let files: Vec<_> = paths.iter().filter_map(|path| problems.absorb(open(path))).collect();
    convert(&files, problems)
}

fn open(path: &Path) -> Result<Arc<SourceFile>, Problems> {
    let text = text::read_bytes(path, MAX_FILE_BYTES)
        .and_then(|bytes| text::decode(&bytes))
        .map_err(|error| Problem::error(&Place::path(path.display(), None), error.to_string()))?;
    Ok(Arc::new(SourceFile { path: path.display().to_string(), text, ..SourceFile::default() }))
}

fn convert(files: &[Arc<SourceFile>], mut problems: Problems) -> Result<Imported, Problems> {
    let mut trees: BTreeMap<RoomId, Tree> = BTreeMap::new();
    let mut progress = Progress::new();
    for file in files {
        let read = if is_toml(file) { toml_file::read } else { upg_file::read };
        for town in read(file, &mut problems) {
            let Some(tree) = Tree::of(&town, &mut problems) else { continue };
            if let Some(first) = trees.get(&tree.town) {
                let problem = Problem::error(&tree.place, format!("town {} is given twice", tree.town));
                problems.push(problem.with_related(&first.place, "first here").with_hint("import only one of them"));
            } else {
                progress.extend(tree.progress().filter(|_| town.has_progress));
                trees.insert(tree.town, tree);
            }
        }
    }
    if problems.has_errors() { Err(problems) } else { Ok(Imported { trees, progress, warnings: problems }) }
}

fn is_toml(file: &SourceFile) -> bool {
    match Path::new(&file.path).extension() {
        Some(extension) if extension.eq_ignore_ascii_case("toml") => true,
        Some(extension) if extension.eq_ignore_ascii_case("upg") => false,
        _ => file.text.contains("town_id"),
    }
}

impl Imported {
    /// Each town, and how many upgrades it has.
    pub(crate) fn towns(&self) -> impl Iterator<Item = (RoomId, usize)> {
        self.trees.values().map(|tree| (tree.town, tree.slots.len()))
    }

    /// A mod that replaces the towns' trees.
    pub(crate) fn to_mod(&self, id: &str) -> ModFiles {
        write::mod_files(id, self.trees.values())
    }
}

/// Whether `folder` holds a mod that an earlier import wrote.
pub(crate) fn is_own_output(folder: &Path) -> bool {
    text::read_file(&folder.join(write::CONTENT_PATH), MAX_FILE_BYTES)
        .is_ok_and(|text| text.starts_with(write::HEADING))
}
