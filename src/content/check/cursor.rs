//! A position in the merged tree, from which a check looks around and reports.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::Display;
use std::sync::Arc;

use crate::content::place::{Place, SourceFile};
use crate::content::problem::{Problem, Problems, Severity};
use crate::content::tree::{Entry, Node, Value};
use crate::content::{Layers, suggest};

pub(super) struct Report<'a> {
    layers: &'a Layers,
    /// What the files with syntax errors might have defined.
    unparsed_words: HashSet<&'a str>,
    problems: RefCell<Problems>,
    /// Where errors start. A value that is wrong in one way is not reported in another.
    faulted: RefCell<HashSet<(*const SourceFile, usize)>>,
}

impl<'a> Report<'a> {
    pub(super) fn new(layers: &'a Layers, problems: Problems) -> Self {
        let unparsed_words = layers.unparsed.iter().flat_map(|file| words(&file.text)).collect();
        Self { layers, unparsed_words, problems: RefCell::new(problems), faulted: RefCell::default() }
    }

    pub(super) fn into_problems(self) -> Problems {
        self.problems.into_inner()
    }

    pub(super) fn root(&self) -> Cursor<'_> {
        Cursor { report: self, node: &self.layers.root, key: None, field: "", full_name: None, is_written: true }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    report: &'a Report<'a>,
    /// The value, or else the nearest one around it that is written down.
    pub(super) node: &'a Node,
    key: Option<&'a Place>,
    /// The last key on the way here.
    pub(super) field: &'a str,
    full_name: Option<&'a str>,
    is_written: bool,
}

impl<'a> Cursor<'a> {
    /// Steps to a field, a map's entry or a list's item.
    pub(super) fn at(self, step: impl Display) -> Self {
        if !self.is_written {
            return self;
        }
        let step = step.to_string();
        let entry = self.node.table().and_then(|table| table.entries.get_key_value(&step));
        let item = || self.node.items().get(step.parse::<usize>().ok()?);
        let next = entry.map(|entry| self.in_entry(entry)).or_else(|| item().map(|item| self.in_item(item)));
        next.unwrap_or(Self { is_written: false, ..self })
    }

    fn in_entry(self, (field, entry): (&'a String, &'a Entry)) -> Self {
        let is_written = !matches!(entry.node.value, Value::Removed(_) | Value::Nothing);
        Self {
            node: &entry.node,
            key: Some(&entry.key),
            field,
            full_name: entry.full_name.as_deref(),
            is_written,
            ..self
        }
    }

    fn in_item(self, node: &'a Node) -> Self {
        Self { node, key: None, ..self }
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        let entries = self.node.table().into_iter().flat_map(|table| &table.entries).map(move |it| self.in_entry(it));
        let items = self.node.items().iter().map(move |item| self.in_item(item));
        entries.chain(items).filter(|child| child.is_written)
    }

    /// Every written value that fits a [pattern](crate::rules::catalog::section).
    pub(super) fn matching(self, pattern: &str) -> Vec<Self> {
        pattern.split('.').fold(vec![self], |from, step| {
            let mut found = Vec::new();
            for cursor in from {
                step.split('|').for_each(|choice| cursor.gather(choice, &mut found));
            }
            found
        })
    }

    fn gather(self, step: &str, found: &mut Vec<Self>) {
        match step {
            "*" => found.extend(self.children()),
            "**" => self.children().for_each(|child| {
                found.push(child);
                child.gather(step, found);
            }),
            _ if step.starts_with(char::is_uppercase) => {
                found.extend(Some(self).filter(|_| self.node.variant() == Some(step)));
            }
            _ => found.extend(Some(self.at(step)).filter(|next| next.is_written)),
        }
    }

    pub(super) fn number(self) -> Option<f64> {
        match *self.node.scalar() {
            Value::Integer(number) => Some(number as f64),
            Value::Float(number) => Some(number),
            _ => None,
        }
    }

    pub(super) fn text(self) -> Option<&'a str> {
        if let Value::Text(text) = self.node.scalar() { Some(text) } else { None }
    }

    /// Whether the catalog holds what was written here, with no stand-in and nothing lost to a syntax error.
    /// A check that compares several values runs only on such.
    pub(super) fn is_reliable(self) -> bool {
        !self.has_errors() || !self.is_flooded() && self.report.layers.unparsed.is_empty() && self.node.is_intact()
    }

    /// Whether nothing here has been reported as an error so far.
    pub(super) fn is_sound(self) -> bool {
        let is_faulted = self.report.faulted.borrow().contains(&self.spot());
        !self.node.is_damaged() && !is_faulted && (!self.is_written || self.children().all(Self::is_sound))
    }

    fn spot(self) -> (*const SourceFile, usize) {
        (Arc::as_ptr(&self.place().file), self.place().span.start)
    }

    /// Whether this map has an entry `key`, or would have but for a problem that was already reported.
    pub(super) fn may_have(self, key: impl Display) -> bool {
        let (key, unparsed) = (key.to_string(), &self.report.unparsed_words);
        let is_unparsed = || !unparsed.is_empty() && words(&key).all(|word| unparsed.contains(word));
        self.at(&key).is_written || self.node.is_damaged() || is_unparsed()
    }

    /// Whether the base game wrote this, and other content has been mixed with it.
    pub(super) fn is_base_under_mods(self) -> bool {
        self.node.newest().place.file.layer == 0 && self.report.layers.is_mixed
    }

    pub(super) fn has_errors(self) -> bool {
        self.report.problems.borrow().has_errors()
    }

    /// Whether there are too many problems for the next to deserve a costly hint.
    pub(super) fn is_flooded(self) -> bool {
        self.report.problems.borrow().is_flooded()
    }

    /// Reports that the value here names no entry of `section`, if that is so. Returns whether it names one.
    pub(super) fn refer(self, severity: Severity, section: Self, noun: &str, key: impl Display) -> bool {
        if section.may_have(&key) {
            return true;
        }
        let problem = Problem::new(severity, self.place(), format!("there is no {noun} `{key}`"));
        self.push(match section.node.entry(&key.to_string()).filter(|entry| entry.node.is_removed()) {
            Some(Entry { node: Node { place, .. }, .. }) => problem
                .with_related(place, format!("mod `{}` removes it here", place.mod_id()))
                .with_hint("change or remove what refers to it as well"),
            None if !section.is_written => problem.with_hint("there are none to choose from"),
            None if self.is_flooded() => problem,
            None => problem.with_hint(suggest::hint(&key.to_string(), section.children().map(Self::name))),
        });
        false
    }

    /// The key here, as a modder knows it.
    fn name(self) -> &'a str {
        self.full_name.unwrap_or(self.field)
    }

    /// Where the key is written, for a problem with that.
    pub(super) fn key_place(self) -> &'a Place {
        self.key.unwrap_or(&self.node.place)
    }

    /// The value if it is short, and otherwise its key.
    pub(super) fn place(self) -> &'a Place {
        let is_long = self.node.table().is_some() || self.node.place.span.len() > 80;
        let key = self.key.filter(|key| is_long && Arc::ptr_eq(&key.file, &self.node.place.file));
        key.unwrap_or(&self.node.place)
    }

    /// Of two values that clash, the one from the later mod and then the other.
    pub(super) fn blame(self, other: Self) -> (Self, Self) {
        if other.place().file.layer > self.place().file.layer { (other, self) } else { (self, other) }
    }

    pub(super) fn error(self, message: impl Into<String>, hint: impl Into<String>) {
        self.push(Problem::error(self.place(), message).with_hint(hint));
    }

    pub(super) fn warn(self, message: impl Into<String>, hint: impl Into<String>) {
        self.push(Problem::warning(self.place(), message).with_hint(hint));
    }

    /// Reports a problem with this value, unless it may follow from one that was already reported.
    pub(super) fn push(self, problem: Problem) {
        let is_doubtful = self.node.is_damaged() || !self.is_written && !self.is_reliable();
        if is_doubtful || self.report.faulted.borrow().contains(&self.spot()) {
            return;
        }
        if problem.severity() == Severity::Error && self.is_written && self.node.children().next().is_none() {
            self.report.faulted.borrow_mut().insert(self.spot());
        }
        self.report.problems.borrow_mut().push(problem);
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}
