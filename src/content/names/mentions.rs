//! Finds the names in one content file.

use super::kinds::{self, KINDS, Kind, SLOTS};
use crate::content::place::Place;
use crate::content::tree::{Node, Value};

/// A name or number, as it is written.
#[derive(Clone)]
pub(super) struct Mention {
    pub kind: &'static Kind,
    pub name: String,
    pub room: Option<String>,
    /// In lower case: a warp's list, an upgrade's category, or the kind of some goods.
    pub list: Option<String>,
    pub form: Form,
    pub place: Place,
    /// The position of each node among its parent's children, from the top of the file.
    pub trail: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Key,
    Value,
    /// The slot of an upgrade that names none. The trail leads to the upgrade.
    Implied,
}

/// What the file may bring into being. Some of it will turn out to be changes to what is there already.
pub(super) fn definitions(file: &Node) -> Vec<Mention> {
    let mut found = Vec::new();
    for kind in KINDS {
        kind.definitions().iter().for_each(|pattern| find(file, pattern, kind, &mut found));
    }
    found
}

pub(super) fn uses(file: &Node) -> Vec<Mention> {
    let mut found = Vec::new();
    kinds::uses().for_each(|(pattern, kind)| find(file, pattern, kind, &mut found));
    found
}

pub(super) fn implied_slots(file: &Node) -> Vec<Mention> {
    let mut upgrades = Vec::new();
    find(file, "towns.@.upgrades.#", &SLOTS, &mut upgrades);
    let imply = |upgrade: Mention| {
        let node = Some(file.at(&upgrade.trail)).filter(|node| node.entry("slot").is_none())?;
        Some(Mention { list: Some(list_in(node)?), form: Form::Implied, ..upgrade })
    };
    upgrades.into_iter().filter_map(imply).collect()
}

/// A name or a whole number, spelt as a map's key would be.
pub(super) fn spelling(node: &Node) -> Option<String> {
    match node.scalar() {
        Value::Text(text) => Some(text.clone()),
        Value::Integer(number) => Some(number.to_string()),
        Value::Float(number) if number.fract() == 0.0 => Some(number.to_string()),
        _ => None,
    }
}

pub(super) fn word(node: &Node) -> Option<String> {
    if let Value::Word(word) | Value::Text(word) = &node.value { Some(word.to_lowercase()) } else { None }
}

fn list_in(node: &Node) -> Option<String> {
    ["list", "category", "kind"].iter().find_map(|field| word(&node.entry(field)?.node))
}

fn find(file: &Node, pattern: &str, kind: &'static Kind, found: &mut Vec<Mention>) {
    let steps: Vec<&str> = pattern.split('.').collect();
    Search { kind, trail: Vec::new(), found }.walk(Around { parent: file, room: None, list: None }, file, &steps);
}

struct Search<'a> {
    kind: &'static Kind,
    trail: Vec<usize>,
    found: &'a mut Vec<Mention>,
}

#[derive(Clone, Copy)]
struct Around<'a> {
    parent: &'a Node,
    room: Option<&'a String>,
    list: Option<&'a String>,
}

impl Search<'_> {
    fn walk<'a>(&mut self, around: Around<'a>, node: &'a Node, steps: &[&str]) {
        let Some((&step, rest)) = steps.split_first() else {
            return spelling(node).into_iter().for_each(|name| self.note(around, name, Form::Value, &node.place));
        };
        if step.starts_with(char::is_uppercase) {
            if node.variant().is_some_and(|variant| step.split('|').any(|choice| choice == variant)) {
                self.walk(around, node, rest);
            }
            return;
        }
        for (index, child) in node.children().enumerate() {
            let entry = node.table().and_then(|table| table.entries.get_index(index));
            let (key, around) = (entry.map(|(key, _)| key), Around { parent: node, ..around });
            let is_chosen = |choice: &str| key.map_or_else(|| choice.parse() == Ok(index), |key| key == choice);
            self.trail.push(index);
            match step {
                "#" => entry.into_iter().for_each(|(key, it)| self.note(around, key.clone(), Form::Key, &it.key)),
                "@" => self.walk(Around { room: key, ..around }, child, rest),
                "&" => self.walk(Around { list: key, ..around }, child, rest),
                "**" => {
                    self.walk(around, child, rest);
                    self.walk(around, child, steps);
                }
                _ if step == "*" || step.split('|').any(is_chosen) => self.walk(around, child, rest),
                _ => {}
            }
            self.trail.pop();
        }
    }

    fn note(&mut self, Around { parent, room, list }: Around, name: String, form: Form, place: &Place) {
        let (mut room, mut list) = (room.cloned(), list.cloned());
        if self.kind.is_by_room && form == Form::Value {
            let beside = parent.entry("room").map(|entry| &entry.node).or(parent.items().first());
            (room, list) = (room.or_else(|| spelling(beside?)), list_in(parent));
        }
        let (kind, place, trail) = (self.kind, place.clone(), self.trail.clone());
        self.found.push(Mention { kind, name, room, list, form, place, trail });
    }
}
