//! Reads a tree into a typed value and finds every fault, although serde stops at the first.
//!
//! Each fault is reported and mended in the tree, and the reading starts again. Sound content takes one pass.

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use super::deserializer::Reader;
use super::fault::{Fault, FaultKind};
use super::{Node, Table, Value};
use crate::content::place::Place;
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;

const MAX_PASSES: usize = 400;
/// The most values read over all passes, so that a huge tree gets fewer of them.
const MAX_VISITS: usize = 20_000_000;

/// Reads `root`, with stand-ins for whatever was reported. `None` means that too little of it made sense.
///
/// Unless `is_whole`, some file could not be parsed, so a missing field is not reported: it may be there.
pub(in crate::content) fn read<T: DeserializeOwned>(
    root: &mut Node,
    is_whole: bool,
    problems: &mut Problems,
) -> Option<T> {
    let mut mender = Mender { problems, gaps: IndexMap::new(), strangers: Vec::new() };
    let mut value = None;
    for _ in 0..passes(root) {
        match T::deserialize(Reader(root)) {
            Ok(read) => value = Some(read),
            Err(fault) => mender.mend(root, fault),
        }
        if value.is_some() || root.is_damaged() {
            break;
        }
    }
    if is_whole {
        mender.problems.extend(mender.gaps.into_values().map(Gap::into_problem));
    }
    value
}

struct Mender<'a> {
    problems: &'a mut Problems,
    /// By trail, so that all the fields missing from one struct make one problem.
    gaps: IndexMap<Vec<usize>, Gap>,
    /// The trails of structs with an unknown field, which was probably meant to be any that they lack.
    strangers: Vec<Vec<usize>>,
}

/// A struct that lacks fields.
struct Gap {
    place: Place,
    subject: String,
    fields: Vec<&'static str>,
    hint: String,
}

impl Gap {
    fn new(root: &mut Node, trail: &[usize]) -> Self {
        let (place, hint) = (follow(root, trail).place.clone(), "these have no default, so they must be written");
        let mut gap = Self { place, subject: "this".to_owned(), fields: Vec::new(), hint: hint.to_owned() };
        if let Some((table, index)) = parent_table(root, trail)
            && let Some((name, entry)) = table.entries.get_index(index)
        {
            gap.subject = format!("`{}`", entry.full_name.as_ref().unwrap_or(name));
            let layer = entry.node.place.file.layer;
            if entry.key.file.layer == layer {
                gap.place = entry.key.clone();
            }
            let older = table.entries.iter().filter(|(other, it)| *other != name && it.key.file.layer < layer);
            let older: Vec<&String> = older.map(|(other, _)| other).collect();
            if table.is_map && !older.is_empty() && !entry.node.replaces {
                let choices = suggest::hint(name, older);
                gap.hint = format!("a new entry needs them; if you meant to change an existing one, {choices}");
            }
        }
        gap
    }

    fn into_problem(self) -> Problem {
        let noun = if self.fields.len() == 1 { "field" } else { "fields" };
        let message = format!("{} is missing the {noun} {}", self.subject, suggest::list(&self.fields));
        Problem::error(&self.place, message).with_hint(self.hint)
    }
}

impl Mender<'_> {
    fn mend(&mut self, root: &mut Node, fault: Fault) {
        match fault.kind {
            FaultKind::Value => self.mend_value(root, fault),
            FaultKind::Key(meant) => self.mend_key(root, fault, meant),
            FaultKind::MissingField(field) => self.mend_gap(root, fault.trail, field),
        }
    }

    fn mend_value(&mut self, root: &mut Node, fault: Fault) {
        let mut node = follow(root, &fault.trail);
        if let Value::Dropped = node.value {
            // A variant cannot skip its only value, so it goes too.
            node = follow(root, fault.trail.get(1..).unwrap_or_default());
        }
        if node.is_intact() {
            self.problems.push(Problem::error(&node.place, fault.message).with_hint(fault.hint));
        }
        node.value = if node.is_damaged() { Value::Dropped } else { Value::Broken };
    }

    fn mend_key(&mut self, root: &mut Node, fault: Fault, meant: Option<&str>) {
        let Some((table, index)) = parent_table(root, &fault.trail) else { return self.mend_value(root, fault) };
        self.problems.push(Problem::error(&table.entries[index].key, fault.message).with_hint(fault.hint));
        // Under its right name, the value can be checked too.
        if meant.is_none_or(|meant| table.entries.replace_index(index, meant.to_owned()).is_err()) {
            table.entries[index].node.value = Value::Dropped;
            self.strangers.push(fault.trail[1..].to_vec());
        }
    }

    fn mend_gap(&mut self, root: &mut Node, trail: Vec<usize>, field: &'static str) {
        let gap = Gap::new(root, &trail);
        let node = follow(root, &trail);
        let place = node.place.clone();
        let Value::Table(table) = &mut node.value else { return node.value = Value::Dropped };
        let is_explained = self.strangers.contains(&trail);
        match table.entries.get_mut(field) {
            Some(entry) if entry.node.is_damaged() => node.value = Value::Broken,
            Some(entry) => {
                let problem = Problem::error(&entry.node.place, format!("`{field}` must have a value"));
                self.problems.push(problem.with_hint("only a field with a default can be `None` or removed"));
                entry.node.value = Value::Broken;
            }
            None => {
                node.add_entry(field, Value::Broken, &place);
                if !is_explained {
                    self.gaps.entry(trail).or_insert(gap).fields.push(field);
                }
            }
        }
    }
}

/// How often a tree of this size may be read.
pub(super) fn passes(root: &Node) -> usize {
    (MAX_VISITS / size(root)).clamp(2, MAX_PASSES)
}

fn size(node: &Node) -> usize {
    1 + node.children().map(size).sum::<usize>()
}

fn follow<'a>(root: &'a mut Node, trail: &[usize]) -> &'a mut Node {
    root.descend(trail.iter().rev())
}

/// The table that holds the end of the trail, and its position there.
fn parent_table<'a>(root: &'a mut Node, trail: &[usize]) -> Option<(&'a mut Table, usize)> {
    let (index, above) = trail.split_first()?;
    if let Value::Table(table) = &mut follow(root, above).value { Some((table, *index)) } else { None }
}
