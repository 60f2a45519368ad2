//! The English that players read in content files, and the ids of the lines that translate it.

use std::collections::{BTreeSet, HashMap};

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
    /// The parts of its id with names in place of keys. Empty if those are the same.
    named: Vec<String>,
}

struct Step {
    index: usize,
    key: String,
    /// What a modder calls it, if that is not its key.
    full_name: Option<String>,
}

impl Step {
    fn name(&self) -> &str {
        self.full_name.as_deref().unwrap_or(&self.key)
    }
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

    fn note(&mut self, naming: Naming, node: &Node, way: &[Step]) {
        let Some(last) = way.last() else { return };
        let shown = last.full_name.as_deref().and_then(|name| name.split_once(':')).map_or(&*last.key, |it| it.1);
        let english = match (naming, node.scalar()) {
            (Key(_), _) => shown.to_owned(),
            (NumberedKey(_), _) => {
                split_number(shown).map_or_else(|| shown.to_owned(), |(stem, _)| format!("{stem} {{number}}"))
            }
            (Affix, Value::Text(text)) => text.replace("{}", "{noun}"),
            (_, Value::Text(text)) if !text.is_empty() => text.clone(),
            _ => return,
        };
        let parts = |spelt: fn(&Step) -> &str| match naming {
            Path | Affix => way.iter().map(spelt).collect(),
            Noun => vec![GEAR_NOUN, english.as_str()],
            Heading(prefix) => vec![prefix, english.as_str()],
            Key(prefix) => vec![prefix, spelt(last)],
            NumberedKey(prefix) => vec![prefix, split_number(spelt(last)).map_or(spelt(last), |(stem, _)| stem)],
        };
        let (keyed, named): (Vec<&str>, Vec<&str>) = (parts(|step| step.key.as_str()), parts(Step::name));
        let is_named = way.iter().any(|step| step.full_name.is_some());
        let named = named.into_iter().filter(|_| is_named).map(str::to_owned).collect();
        let new = || Text { english: english.clone(), naming, layer: node.place.file.layer, trails: Vec::new(), named };
        let text = self.0.entry(id_of(keyed)).or_insert_with(new);
        // `Tea` and `tea` come to one id, which the first of them keeps.
        if text.english == english {
            text.trails.push(way.iter().map(|step| step.index).collect());
        }
    }

    /// From the ids that a mod may write for what has a name, to the ids that go by keys.
    pub(super) fn aliases_in(&self, mod_id: &str) -> HashMap<String, &str> {
        let named = self.iter().filter(|(_, text)| !text.named.is_empty());
        named.flat_map(|(id, text)| [(text.id_in("", id), id), (text.id_in(mod_id, id), id)]).collect()
    }

    /// Each id as that mod writes it, with the trail to its text.
    pub(in crate::content) fn ids_in(&self, mod_id: &str) -> impl Iterator<Item = (&[usize], String)> {
        self.iter().filter_map(move |(id, text)| Some((&text.trails.first()?[..], text.id_in(mod_id, id))))
    }

    pub(super) fn get(&self, id: &str) -> Option<&Text> {
        self.0.get(id)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &Text)> {
        self.0.iter().map(|(id, text)| (id.as_str(), text))
    }
}

impl Text {
    /// Its id as that mod writes it: the mod's own names are bare, and those of others follow their mod's id.
    pub(super) fn id_in(&self, mod_id: &str, id: &str) -> String {
        let parts =
            self.named.iter().map(|part| part.strip_prefix(mod_id).and_then(|it| it.strip_prefix(':')).unwrap_or(part));
        if self.named.is_empty() { id.to_owned() } else { id_of(parts) }
    }

    /// Whether it is a name that is shown, and whose key would show its mod's id as well.
    pub(super) fn is_named_key(&self) -> bool {
        matches!(self.naming, Key(_) | NumberedKey(_)) && !self.named.is_empty()
    }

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

fn walk(node: &Node, steps: &[&str], way: &mut Vec<Step>, found: &mut impl FnMut(&Node, &[Step])) {
    let Some((step, rest)) = steps.split_first() else { return found(node, way) };
    for (index, child) in node.children().enumerate().filter(|(_, child)| child.is_present()) {
        let entry = node.table().and_then(|table| table.entries.get_index(index));
        if *step == "*" || entry.is_some_and(|(key, _)| step.split('|').any(|choice| choice == key)) {
            way.push(match entry {
                Some((key, entry)) => Step { index, key: key.clone(), full_name: entry.full_name.clone() },
                None => Step { index, key: (index + 1).to_string(), full_name: appended_name(node.items(), index) },
            });
            walk(child, rest, way, found);
            way.pop();
        }
    }
}

/// Where an appended item ends up depends on other mods, so it is counted among its own mod's: `new-1`.
fn appended_name(items: &[Node], index: usize) -> Option<String> {
    let (layer, place) = (|item: &Node| item.place.file.layer, &items[index].place);
    let count = || items[..=index].iter().filter(|item| layer(item) == place.file.layer).count();
    (place.file.layer > layer(&items[0])).then(|| format!("{}:new-{}", place.mod_id(), count()))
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
