//! `mod.ron`, and the load order that follows from it.

use serde::Deserialize;

use super::files::{MANIFEST, ModFiles, Role};
use super::place::Place;
use super::problem::{Problem, Problems};
use super::suggest;
use super::tree::{self, Node, Value};

/// The id of the base game.
pub(crate) const BASE_ID: &str = "base";
/// The version of the mod format that this build reads and writes.
pub(crate) const FORMAT: u32 = 1;
const MAX_ID_BYTES: usize = 64;
const MAX_MODS: usize = 256;

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    pub id: String,
    pub name: String,
    pub version: String,
    pub format: u32,
    /// Ids of the mods that must load before this one. The base is implied.
    #[serde(default)]
    pub depends: Vec<String>,
    #[serde(default)]
    pub description: String,
}

/// A mod that is part of some content.
#[derive(Debug, Clone)]
pub(crate) struct Mod {
    pub manifest: Manifest,
    pub files: ModFiles,
    id_place: Place,
    depends_places: Vec<Place>,
}

impl Mod {
    /// Checks the files' paths and sizes, and reads the manifest.
    pub(super) fn open(files: ModFiles) -> Result<Self, Problems> {
        files.validate()?;
        let (path, _) = files.iter().find(|(path, _)| Role::of(path) == Some(Role::Manifest)).ok_or_else(|| {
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
        let depends_places = root.entry("depends").iter().flat_map(|entry| entry.node.items()).map(place).collect();
        let is_plain = |letter: char| letter.is_alphanumeric() || "_-.".contains(letter);
        if !(1..=MAX_ID_BYTES).contains(&manifest.id.len()) || !manifest.id.chars().all(is_plain) {
            let hint = format!("use 1 to {MAX_ID_BYTES} letters, digits, `_`, `-` or `.`, such as `my_mod`");
            return Err(Problem::error(&id_place, "this cannot be a mod's id").with_hint(hint).into());
        }
        Ok(Self { manifest, files, id_place, depends_places })
    }

    pub(super) fn id(&self) -> &str {
        &self.manifest.id
    }

    /// Each dependency but the base, and where it is written.
    fn dependencies(&self) -> impl Iterator<Item = (&String, &Place)> {
        self.manifest.depends.iter().zip(&self.depends_places).filter(|(id, _)| *id != BASE_ID)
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
        let message = format!("{subject} is in format {format}, but this Slimeforge reads only format {FORMAT}");
        Err(Problem::error(&node.place, message).with_hint("update the game, or turn the mod off"))
    } else if format < 1 {
        Err(Problem::error(&node.place, format!("there is no format {format}")).with_hint(format!("write {FORMAT}")))
    } else {
        Ok(())
    }
}

/// Puts the base first and every other mod after those it depends on, and otherwise keeps the order given.
pub(super) fn in_load_order(mods: Vec<Mod>) -> Result<Vec<Mod>, Problems> {
    let mut problems = Problems::default();
    if let Some(extra) = mods.get(MAX_MODS) {
        let problem = Problem::error(&extra.id_place, format!("more than {MAX_MODS} mods are turned on"));
        return Err(problem.with_hint("turn some off").into());
    }
    if mods.first().is_none_or(|first| first.id() != BASE_ID) {
        let place = mods.first().map_or_else(|| Place::path(MANIFEST, None), |first| first.id_place.clone());
        problems.push(Problem::error(&place, format!("the first mod must be the base game, with the id `{BASE_ID}`")));
    }
    for (index, this) in mods.iter().enumerate() {
        if let Some(twin) = mods[..index].iter().find(|other| other.id() == this.id()) {
            let problem = Problem::error(&this.id_place, format!("two mods have the id `{}`", this.id()));
            problems
                .push(problem.with_related(&twin.id_place, "the other").with_hint("give this one an id of its own"));
        }
        for (id, place) in this.dependencies().filter(|(id, _)| mods.iter().all(|other| other.id() != *id)) {
            let close = (!problems.is_flooded()).then(|| suggest::closest(id, mods.iter().map(Mod::id))).flatten();
            let hint = close.map_or("install it and turn it on".to_owned(), |close| format!("did you mean `{close}`?"));
            let message = format!("mod `{}` depends on `{id}`, which is not loaded", this.id());
            problems.push(Problem::error(place, message).with_hint(hint));
        }
    }
    problems.or_ok(())?;

    let mut order = Vec::new();
    for index in 0..mods.len() {
        visit(&mods, index, &mut Vec::new(), &mut order)?;
    }
    let mut mods: Vec<_> = mods.into_iter().map(Some).collect();
    Ok(order.into_iter().filter_map(|index| mods[index].take()).collect())
}

/// Adds a mod to `order` after its dependencies. `waiting` holds the mods that led here.
fn visit(mods: &[Mod], index: usize, waiting: &mut Vec<usize>, order: &mut Vec<usize>) -> Result<(), Problem> {
    if order.contains(&index) {
        return Ok(());
    }
    waiting.push(index);
    for (id, place) in mods[index].dependencies() {
        let Some(needed) = mods.iter().position(|other| other.id() == id) else { continue };
        if let Some(start) = waiting.iter().position(|&other| other == needed) {
            let ring: Vec<&str> = waiting[start..].iter().chain([&needed]).map(|&other| mods[other].id()).collect();
            let message = format!("mods depend on each other in a loop: {}", ring.join(" -> "));
            return Err(Problem::error(place, message).with_hint("remove one of these dependencies"));
        }
        visit(mods, needed, waiting, order)?;
    }
    waiting.pop();
    order.push(index);
    Ok(())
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
