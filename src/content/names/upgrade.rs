//! Rewrites a format 1 mod in format 2. Only the values that have to change are touched, so its comments stay.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::ops::Range;

use super::draft::FORMERLY;
use super::kinds::{Kind, OBJECTS, ROOMS};
use super::ledger::sequence;
use super::mentions::{self, Form, Mention};
use super::{Found, Names};
use crate::content::files::{Format, Role};
use crate::content::manifest::{BASE_ID, Mod};
use crate::content::place::SourceFile;
use crate::content::problem::Problems;
use crate::content::tree::{self, Node};
use crate::content::{Content, ModFiles, id_from, words};

const FORMERLY_COMMENT: &str = "// What this mod's entries were saved under in format 1. With this, a world that has \
    played it keeps its progress.\n";

/// The new text of each file that changes, by path.
#[derive(Default)]
pub(crate) struct Upgraded(pub BTreeMap<String, String>);

impl Content {
    /// The mod of that id, which is in format 1, in format 2. The result has been loaded in its place.
    pub(crate) fn upgraded(&self, id: &str) -> Result<Upgraded, Problems> {
        let layer = self.mods.iter().position(|this| this.id() == id).expect("the mod to upgrade is loaded");
        let (this, mut problems, mut upgraded) = (&self.mods[layer], Problems::default(), Upgraded::default());
        let (mut content, mut lines) = (Vec::new(), Vec::new());
        for (path, _) in this.files.iter() {
            let source = || this.files.source(path, Some(id), layer);
            let mut parse = |source| tree::parse(&source, &mut { tree::MAX_VALUES }, &mut problems);
            match Role::of(path) {
                Some(Role::Content) => content.extend(parse(source()?).map(|file| (path, file))),
                Some(Role::Manifest) => upgraded.put(path, parse(source()?).and_then(|file| in_format_2(&file))),
                Some(Role::Asset(_, Format::Svg)) => upgraded.put(path, drawn_as_before(&*source()?)),
                Some(Role::Words) => lines.push((path, source()?)),
                _ => {}
            }
        }
        let renaming = Renaming::of(&self.names, layer, &content);
        content.iter().for_each(|(path, file)| upgraded.put(path, renaming.rewritten(file)));
        let mut unused = format!("content/{FORMERLY}.ron");
        while this.files.iter().any(|(path, _)| path.eq_ignore_ascii_case(&unused)) {
            unused = unused.replace(".ron", "_too.ron");
        }
        upgraded.put(&unused, renaming.formerly());

        // The two trees have the same shape, so a text is found in the same place in both.
        let after = self.with_upgraded(layer, &upgraded)?;
        let new_ids: HashMap<_, _> = after.texts.ids_in(id).collect();
        let old_ids = self.texts.ids_in(id).filter_map(|(trail, old)| Some((old, new_ids.get(trail)?.as_str())));
        let new_ids = old_ids.filter(|(old, new)| old != new).collect();
        lines.iter().for_each(|(path, source)| upgraded.put(path, words::with_ids(source, &new_ids)));
        self.with_upgraded(layer, &upgraded)?;
        problems.or_ok(upgraded)
    }

    fn with_upgraded(&self, layer: usize, upgraded: &Upgraded) -> Result<Self, Problems> {
        let mut mods = self.mods.clone();
        mods[layer] = Mod::open(upgraded.over(&mods[layer].files))?;
        Self::layer(mods)
    }
}

impl Upgraded {
    fn put(&mut self, path: &str, text: Option<String>) {
        self.0.extend(text.map(|text| (path.to_owned(), text)));
    }

    pub(crate) fn over(&self, files: &ModFiles) -> ModFiles {
        let old = files.iter().map(|(path, bytes)| (path, &bytes[..]));
        old.chain(self.0.iter().map(|(path, text)| (path.as_str(), text.as_bytes()))).collect()
    }
}

/// The names that a mod's own entries are to have.
struct Renaming<'a> {
    names: &'a Names,
    layer: usize,
    /// By sequence and key, with the first mention.
    entries: BTreeMap<(String, String), (String, Mention)>,
}

impl<'a> Renaming<'a> {
    fn of(names: &'a Names, layer: usize, files: &[(&str, Node)]) -> Self {
        let mut renaming = Self { names, layer, entries: BTreeMap::new() };
        for (file, mention) in
            files.iter().flat_map(|(_, it)| mentions::definitions(it).into_iter().map(move |m| (it, m)))
        {
            let entry = (names.sequence(layer, &mention), mention.name.clone());
            if names.meaning(layer, &mention).is_some_and(|it| it.owner == layer)
                && !renaming.entries.contains_key(&entry)
            {
                let mut name = suggested(file, &mention).replace(':', "_");
                while renaming.entries.iter().any(|((other, _), (taken, _))| *other == entry.0 && *taken == name) {
                    name += "_too";
                }
                renaming.entries.insert(entry, (name, mention));
            }
        }
        renaming
    }

    fn spelt(&self, sequence: String, found: &Found) -> String {
        match self.entries.get(&(sequence, found.name.to_owned())) {
            Some((name, _)) if found.owner == self.layer => name.clone(),
            _ if found.owner == 0 || found.owner == self.layer => found.name.to_owned(),
            _ => format!("{}:{}", self.names.drafts[found.owner].id, found.name),
        }
    }

    fn rewritten(&self, file: &Node) -> Option<String> {
        let edit = |mention: Mention| {
            let found = self.names.meaning(self.layer, &mention)?;
            let name = match found.owner == 0 && self.names.is_namesake(&mention) {
                true => format!("{BASE_ID}:{}", found.name),
                false => self.spelt(self.names.sequence(self.layer, &mention), &found),
            };
            (name != mention.name).then(|| (mention.place.span, format!("{name:?}")))
        };
        edited(&file.place.file, self.names.mentions(self.layer, file).into_iter().filter_map(edit).collect())
    }

    fn formerly(&self) -> Option<String> {
        let mut sequences = BTreeMap::<String, Vec<String>>::new();
        for ((_, key), (name, Mention { kind, room, list, .. })) in &self.entries {
            // A number that stays as it is asks for itself.
            if kind.is_saved() && !(kind.is_numbered() && name == key) {
                let found = room.as_ref().and_then(|room| self.names.find(self.layer, ROOMS.id, room));
                let room = found.map(|found| self.spelt(ROOMS.id.to_owned(), &found)).or(room.clone());
                let key = if kind.is_numbered() { key.clone() } else { format!("{key:?}") };
                let line = sequences.entry(sequence(kind, room.as_deref(), list.as_deref())).or_default();
                line.push(format!("{name:?}: {key}"));
            }
        }
        let mut text = format!("{FORMERLY_COMMENT}({FORMERLY}: {{\n");
        sequences.iter().for_each(|(id, line)| _ = writeln!(text, "  {id:?}: {{{}}},", line.join(", ")));
        (!sequences.is_empty()).then(|| text + "})\n")
    }
}

/// Rooms, goods and songs are named after what players call them, and an object after its thing. Slots keep their numbers.
fn suggested(file: &Node, Mention { kind, name, form, trail, .. }: &Mention) -> String {
    let numbered = |kind: &Kind| format!("{}_{name}", kind.noun);
    let title = match (form, &trail[..]) {
        (Form::Value, [things @ .., thing, _]) if kind.is(&OBJECTS) => {
            file.at(things).table().and_then(|things| Some(things.entries.get_index(*thing)?.0.clone()))
        }
        _ if kind.is_numbered() && !kind.is_by_room => {
            file.at(trail).entry("name").and_then(|it| mentions::spelling(&it.node))
        }
        _ => return name.clone(),
    };
    title.filter(|title| title.contains(char::is_alphabetic)).map_or_else(|| numbered(kind), |title| id_from(&title))
}

fn in_format_2(manifest: &Node) -> Option<String> {
    edited(&manifest.place.file, vec![(manifest.entry("format")?.node.place.span.clone(), "2".to_owned())])
}

/// Format 1 draws an SVG at the size of its box and from the box's origin, whatever its `width` and `height` say.
fn drawn_as_before(svg: &SourceFile) -> Option<String> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&svg.text, options).ok()?;
    let attribute = |name| document.root_element().attribute_node(name);
    let view_box = attribute("viewBox")?;
    let parts: Vec<_> = view_box.value().split([' ', ',', '\t', '\n']).filter(|part| !part.is_empty()).collect();
    let [x, y, width, height] = parts[..] else { return None };
    let mut edits = Vec::new();
    if x.parse() == Ok(0.0) && y.parse() == Ok(0.0) {
        // A box that starts a hair's breadth away keeps its origin.
        edits.push((view_box.range_value(), format!("-0.001 0 {width} {height}")));
    }
    for (side, length) in [(attribute("width"), width), (attribute("height"), height)] {
        edits.extend(side.filter(|side| side.value() != length).map(|side| (side.range_value(), length.to_owned())));
    }
    edited(svg, edits)
}

fn edited(file: &SourceFile, edits: Vec<(Range<usize>, String)>) -> Option<String> {
    (!edits.is_empty()).then(|| file.edited(edits))
}
