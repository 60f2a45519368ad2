//! RON as a tree that remembers where each value was written.
//!
//! Files are parsed to trees, the trees of all mods are merged into one, and that is read into typed values. A value
//! that cannot be read stays in the tree, marked, so that later checks know not to complain about its consequences.

mod access;
mod append;
mod deserializer;
mod document;
mod fault;
mod merge;
mod parser;
mod print;
mod read;
mod scanner;
mod skip;
mod stand_in;
#[cfg(test)]
mod tests;
mod versions;

use indexmap::IndexMap;

pub(super) use self::append::settle_appends;
pub(super) use self::document::Document;
pub(super) use self::merge::merge;
pub(super) use self::parser::{MAX_VALUES, parse};
pub(super) use self::read::read;
pub(super) use self::skip::{skip_at, skip_unknown};
pub(super) use self::versions::{fill_in, text_without};
use super::place::Place;

#[derive(Debug, Clone)]
pub(super) struct Node {
    pub(super) value: Value,
    pub(super) place: Place,
    /// Written as `Replace(..)`.
    replaces: bool,
    /// Written as `Append(..)`.
    pub(super) appends: bool,
}

#[derive(Debug, Clone)]
pub(super) enum Value {
    Bool(bool),
    Integer(i128),
    Float(f64),
    Text(String),
    /// A bare name, such as a unit variant.
    Word(String),
    /// `None`. `Some(x)` is parsed as `x`.
    Nothing,
    List(Vec<Node>),
    Tuple(Option<String>, Vec<Node>),
    Table(Box<Table>),
    /// `Remove`, with what it took away.
    Removed(Option<Box<Node>>),
    /// Wrong, and reported. It is read as a stand-in, so that its neighbours can still be checked.
    Broken,
    /// Wrong, and reported, and no stand-in will do. It is skipped.
    Dropped,
}

/// A struct, a struct variant or a map.
#[derive(Debug, Clone, Default)]
pub(super) struct Table {
    name: Option<String>,
    /// Written in braces.
    is_map: bool,
    /// By the key's plain spelling, so that `42`, `0x2A` and `"42"` are one key.
    pub(super) entries: IndexMap<String, Entry>,
}

#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub(super) key: Place,
    pub(super) node: Node,
    /// Where the value ends in the key's file, after any `Some(..)` or `Replace(..)` around it.
    end: usize,
    /// `mod:name`, if the key stands for a name in format 2.
    pub(super) full_name: Option<String>,
}

impl Node {
    fn new(value: Value, place: Place) -> Self {
        Self { value, place, replaces: false, appends: false }
    }

    /// `()`
    pub(super) fn empty(place: Place) -> Self {
        Self::new(Value::Table(Box::default()), place)
    }

    pub(super) fn table(&self) -> Option<&Table> {
        if let Value::Table(table) = &self.value { Some(table) } else { None }
    }

    pub(super) fn entry(&self, key: &str) -> Option<&Entry> {
        self.table()?.entries.get(key)
    }

    pub(super) fn items(&self) -> &[Node] {
        if let Value::List(items) | Value::Tuple(_, items) = &self.value { items } else { &[] }
    }

    pub(super) fn children(&self) -> impl Iterator<Item = &Node> {
        let entries = self.table().into_iter().flat_map(|table| table.entries.values());
        self.items().iter().chain(entries.map(|entry| &entry.node))
    }

    fn children_mut(&mut self) -> Vec<&mut Node> {
        match &mut self.value {
            Value::List(items) | Value::Tuple(_, items) => items.iter_mut().collect(),
            Value::Table(table) => table.entries.values_mut().map(|entry| &mut entry.node).collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn take_entry(&mut self, key: &str) -> Option<Node> {
        let Value::Table(table) = &mut self.value else { return None };
        table.entries.shift_remove(key).map(|entry| entry.node)
    }

    /// Adds a field that is not written anywhere, but follows from what is at `place`.
    pub(super) fn add_entry(&mut self, key: &str, value: Value, place: &Place) {
        if let Value::Table(table) = &mut self.value {
            let (node, end) = (Self::new(value, place.clone()), place.span.end);
            table.entries.insert(key.to_owned(), Entry { key: place.clone(), node, end, full_name: None });
        }
    }

    /// Returns false if another entry has that key.
    pub(super) fn rename_entry(&mut self, index: usize, key: String, full_name: Option<String>) -> bool {
        let Value::Table(table) = &mut self.value else { return false };
        table.entries[index].full_name = full_name;
        table.entries.replace_index(index, key).is_ok()
    }

    /// As [`Self::descend`], to look.
    pub(super) fn at(&self, trail: &[usize]) -> &Node {
        trail
            .iter()
            .fold(self, |node, &index| node.table().map_or_else(|| &node.items()[index], |it| &it.entries[index].node))
    }

    /// The node that `trail` leads to, through the position of each node among its parent's children.
    pub(super) fn descend<'a>(&mut self, trail: impl IntoIterator<Item = &'a usize>) -> &mut Node {
        trail.into_iter().fold(self, |node, &index| match &mut node.value {
            Value::Table(table) => &mut table.entries[index].node,
            Value::List(items) | Value::Tuple(_, items) => &mut items[index],
            _ => unreachable!("a trail passes only through values that have children"),
        })
    }

    /// The name of the variant, if this is one with values.
    pub(super) fn variant(&self) -> Option<&str> {
        match &self.value {
            Value::Tuple(name, _) => name.as_deref(),
            Value::Table(table) => table.name.as_deref(),
            _ => None,
        }
    }

    /// The value, without the wrapper of a newtype such as `RoomId(42)`.
    pub(super) fn scalar(&self) -> &Value {
        match &self.value {
            Value::Tuple(_, items) if items.len() == 1 => &items[0].value,
            value => value,
        }
    }

    pub(super) fn is_damaged(&self) -> bool {
        matches!(self.value, Value::Broken | Value::Dropped)
    }

    /// Whether this value and everything in it was read as written.
    pub(super) fn is_intact(&self) -> bool {
        !self.is_damaged() && self.children().all(Self::is_intact)
    }

    /// Whether a reader finds anything here.
    pub(super) fn is_present(&self) -> bool {
        !matches!(self.value, Value::Removed(_) | Value::Nothing | Value::Dropped)
    }

    pub(super) fn is_removed(&self) -> bool {
        matches!(self.value, Value::Removed(_))
    }

    /// The part of this value that the last mod wrote: the likeliest cause of a problem with the whole.
    pub(super) fn newest(&self) -> &Node {
        let layer = |node: &Node| node.place.file.layer;
        self.children().map(Self::newest).fold(self, |best, next| if layer(next) > layer(best) { next } else { best })
    }

    /// The value in a few words, to follow "found".
    fn describe(&self) -> String {
        match &self.value {
            Value::Bool(value) => format!("`{value}`"),
            Value::Integer(value) => format!("`{value}`"),
            Value::Float(value) => format!("`{value:?}`"),
            Value::Text(text) => format!("the text {text:?}"),
            Value::Word(word) => format!("`{word}`"),
            Value::Nothing => "`None`".to_owned(),
            Value::List(_) => "a list".to_owned(),
            Value::Tuple(Some(name), _) => format!("`{name}(..)`"),
            Value::Tuple(None, items) => format!("{} in parentheses", values(items.len())),
            Value::Table(table) => match &table.name {
                Some(name) => format!("`{name}(..)`"),
                None if table.is_map => "a map".to_owned(),
                None => "a struct".to_owned(),
            },
            Value::Removed(_) => "`Remove`".to_owned(),
            Value::Broken | Value::Dropped => "a mistake".to_owned(),
        }
    }
}

fn values(count: usize) -> String {
    if count == 1 { "1 value".to_owned() } else { format!("{count} values") }
}
