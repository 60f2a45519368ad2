//! The English that players read in content files, and the ids of the lines that translate it.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::syntax::Arguments;
use crate::content::tree::{Node, Value};
use crate::rules::catalog::SECTIONS;
use crate::rules::catalog::section::Naming::{self, Affix, Heading, Key, Noun, NumberedKey, Path};

const GEAR_NOUN: &str = "gear-noun";

pub(super) struct Text {
    pub(super) english: String,
    pub(super) naming: Naming,
    /// The position in the load order of the mod that wrote it.
    pub(super) layer: usize,
    /// Each place that it is written, as the position of each node among its parent's children.
    pub(super) trails: Vec<Vec<usize>>,
}

/// By id.
pub(in crate::content) struct Texts(IndexMap<String, Text>);

impl Texts {
    pub(in crate::content) fn find(root: &Node) -> Self {
        let mut texts = Self(IndexMap::new());
        for (pattern, naming) in SECTIONS.iter().flat_map(|section| section.texts) {
            let steps: Vec<&str> = pattern.split('.').collect();
            walk(root, &steps, &mut Vec::new(), &mut |node, way| texts.note(*naming, node, way));
        }
        texts
    }

    fn note(&mut self, naming: Naming, node: &Node, way: &[(usize, String)]) {
        let english = match (naming, node.scalar(), way.last()) {
            (Key(_), _, Some((_, key))) => key.clone(),
            (NumberedKey(_), _, Some((_, key))) => {
                split_number(key).map_or_else(|| key.clone(), |(stem, _)| format!("{stem} {{number}}"))
            }
            (Affix, Value::Text(text), _) => text.replace("{}", "{noun}"),
            (_, Value::Text(text), _) if !text.is_empty() => text.clone(),
            _ => return,
        };
        let id = match naming {
            Path | Affix => id_of(way.iter().map(|(_, step)| step.as_str())),
            Noun => noun_id(&english),
            Heading(prefix) | Key(prefix) => id_of([prefix, &english]),
            NumberedKey(prefix) => id_of([prefix, english.trim_end_matches(" {number}")]),
        };
        let new = || Text { english: english.clone(), naming, layer: node.place.file.layer, trails: Vec::new() };
        let text = self.0.entry(id).or_insert_with(new);
        // `Tea` and `tea` come to one id, which the first of them keeps.
        if text.english == english {
            text.trails.push(way.iter().map(|(index, _)| *index).collect());
        }
    }

    pub(super) fn get(&self, id: &str) -> Option<&Text> {
        self.0.get(id)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &Text)> {
        self.0.iter().map(|(id, text)| (id.as_str(), text))
    }
}

impl Text {
    /// Whether its translation can take its place in the catalog.
    pub(super) fn is_replaced(&self) -> bool {
        matches!(self.naming, Path | Heading(_))
    }

    /// The names in braces, such as the `{hop}` that stands for a key.
    pub(super) fn blanks(&self) -> impl Iterator<Item = &str> {
        self.english.split('{').skip(1).filter_map(leading_blank)
    }

    /// What a line that translates it is given.
    pub(super) fn arguments(&self) -> Arguments {
        let printed: BTreeSet<String> = self.blanks().map(str::to_owned).collect();
        let gender = (self.naming == Affix).then(|| "gender".to_owned());
        Arguments { all: printed.iter().cloned().chain(gender).collect(), printed }
    }
}

/// The `hop` of `hop} to jump`.
pub(super) fn leading_blank(text: &str) -> Option<&str> {
    let (name, _) = text.split_once('}')?;
    let is_name = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    (is_name && name.starts_with(char::is_alphabetic)).then_some(name)
}

fn walk(
    node: &Node,
    steps: &[&str],
    way: &mut Vec<(usize, String)>,
    found: &mut impl FnMut(&Node, &[(usize, String)]),
) {
    let Some((step, rest)) = steps.split_first() else { return found(node, way) };
    for (index, child) in node.children().enumerate().filter(|(_, child)| child.is_present()) {
        let key = node.table().and_then(|table| table.entries.get_index(index)).map(|(key, _)| key);
        if *step == "*" || key.is_some_and(|key| step.split('|').any(|choice| choice == key)) {
            way.push((index, key.cloned().unwrap_or_else(|| (index + 1).to_string())));
            walk(child, rest, way, found);
            way.pop();
        }
    }
}

/// Joins parts into a Fluent id, which can hold only ASCII: other letters go in as their code points.
pub(super) fn id_of<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut id = String::new();
    for part in parts {
        id.extend((!id.is_empty()).then_some('-'));
        for letter in part.chars() {
            match letter {
                _ if letter.is_ascii_alphanumeric() || letter == '_' => id.push(letter.to_ascii_lowercase()),
                _ if letter.is_ascii() => id.push('-'),
                _ => id += &format!("u{:04x}", u32::from(letter)),
            }
        }
    }
    id
}

pub(super) fn noun_id(noun: &str) -> String {
    id_of([GEAR_NOUN, noun])
}

/// `Farm tier` and 2, from `Farm tier 2`.
pub(super) fn split_number(name: &str) -> Option<(&str, u16)> {
    let (stem, number) = name.rsplit_once(' ')?;
    Some((stem, number.parse().ok()?))
}
