//! `mod.ron`, and the load order that follows from it.

mod order;
mod relation;
#[cfg(test)]
mod tests;

use serde::Deserialize;

pub(super) use self::order::in_load_order;
use self::relation::{Bond, Relation};
use super::files::{MANIFEST, ModFiles, Role};
use super::place::Place;
use super::problem::{Problem, Problems};
use super::tree::{self, Node, Value};

/// The id of the base game.
pub(crate) const BASE_ID: &str = "base";
/// The newest version of the mod format. This build reads every one up to it.
pub(crate) const FORMAT: u32 = 2;
const MAX_ID_BYTES: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    pub id: String,
    pub name: String,
    pub version: String,
    pub format: u32,
    /// The mods that must load before this one, each an id and perhaps a range, as in `lib >=1.2`. The base is implied.
    #[serde(default)]
    pub depends: Vec<String>,
    /// Those that load before it if they are there.
    #[serde(default)]
    pub optional: Vec<String>,
    /// Those that it cannot be played with.
    #[serde(default)]
    pub conflicts: Vec<String>,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub author: String,
    #[serde(default, alias = "license")]
    pub licence: String,
}

/// A mod that is part of some content.
#[derive(Debug, Clone)]
pub(crate) struct Mod {
    pub manifest: Manifest,
    pub files: ModFiles,
    id_place: Place,
    relations: Vec<Relation>,
}

impl Mod {
    /// Checks the files' paths and sizes, and reads the manifest.
    pub(crate) fn open(files: ModFiles) -> Result<Self, Problems> {
        files.validate()?;
        let path = files.paths_of(Role::Manifest).next().ok_or_else(|| {
            let example = format!(r#"(id: "my_mod", name: "My mod", version: "1.0", format: {FORMAT})"#);
            Problem::error(&files.place("", None), format!("this folder has no `{MANIFEST}`"))
                .with_hint(format!("every mod needs one, such as `{example}`"))
        })?;
        let mut problems = Problems::default();
        let Some(mut root) = tree::parse(&files.source(path, None, 0)?, &mut { tree::MAX_VALUES }, &mut problems)
        else {
            return Err(problems);
        };
        // A newer format may have fields that mean nothing here, so it is refused before they are read.
        check_format(&root)?;
        if files.is_from_server {
            tree::skip_unknown::<Manifest>(&mut root);
        }
        let manifest: Option<Manifest> = tree::read(&mut root, true, &mut problems);
        let Some(manifest) = manifest.filter(|_| !problems.has_errors()) else { return Err(problems) };

        let source = files.source(path, Some(&manifest.id), 0)?;
        let place = |node: &Node| Place::new(&source, node.place.span.clone());
        let id_place = place(root.entry("id").map_or(&root, |entry| &entry.node));
        if !(1..=MAX_ID_BYTES).contains(&manifest.id.len()) || !manifest.id.chars().all(is_id_letter) {
            let hint = format!("use 1 to {MAX_ID_BYTES} letters, digits, `_`, `-` or `.`, such as `my_mod`");
            return Err(Problem::error(&id_place, "this cannot be a mod's id").with_hint(hint).into());
        }
        let mut relations = Vec::new();
        for (field, bond, texts) in [
            ("depends", Bond::Required, &manifest.depends),
            ("optional", Bond::Optional, &manifest.optional),
            ("conflicts", Bond::Conflict, &manifest.conflicts),
        ] {
            let nodes = root.entry(field).map_or(&[][..], |entry| entry.node.items());
            for (text, node) in texts.iter().zip(nodes) {
                relations.extend(problems.absorb(Relation::parse(text, bond, place(node)).map_err(Problems::from)));
            }
        }
        problems.or_ok(Self { manifest, files, id_place, relations })
    }

    pub(super) fn id(&self) -> &str {
        &self.manifest.id
    }

    /// Whether it declares a dependency on `id`, required or optional, loaded or not.
    pub(super) fn depends_on(&self, id: &str) -> bool {
        self.relations.iter().any(|relation| relation.bond != Bond::Conflict && relation.id == id)
    }

    /// The ids of the mods that it cannot load without.
    pub(super) fn required(&self) -> impl Iterator<Item = &str> {
        self.relations.iter().filter(|relation| relation.bond == Bond::Required).map(|relation| relation.id.as_str())
    }

    /// None for a version that is no number, such as `beta`.
    pub(super) fn version(&self) -> Option<semver::Version> {
        relation::version_from(&self.manifest.version)
    }
}

fn check_format(root: &Node) -> Result<(), Problem> {
    let Some(node) = root.entry("format").map(|entry| &entry.node) else { return Ok(()) };
    let format = match node.value {
        Value::Integer(format) => format,
        Value::Float(format) => format as i128,
        _ => return Ok(()),
    };
    let subject = match root.entry("id").map(|entry| &entry.node.value) {
        Some(Value::Text(id)) => format!("mod `{id}`"),
        _ => "this mod".to_owned(),
    };
    if format > FORMAT.into() {
        let message = format!("{subject} is in format {format}, but this Slimeforge reads only up to format {FORMAT}");
        Err(Problem::error(&node.place, message).with_hint("update the game, or turn the mod off"))
    } else if format < 1 {
        Err(Problem::error(&node.place, format!("there is no format {format}")).with_hint(format!("write {FORMAT}")))
    } else {
        Ok(())
    }
}

fn is_id_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "_-.".contains(letter)
}

/// An id made from a name that a person chose, such as a folder's.
pub(crate) fn id_from(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '-').filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>().join("_") {
        id if id.is_empty() || id == BASE_ID => "my_mod".to_owned(),
        id => id[..id.floor_char_boundary(MAX_ID_BYTES)].to_owned(),
    }
}
