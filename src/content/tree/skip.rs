//! Takes out of a tree what a later version of the game has put there.
//!
//! An unknown field goes by itself. An unknown variant takes along whatever cannot do without it: its field if that has
//! a default, or else the nearest item or entry around it.

use serde::de::DeserializeOwned;

use super::deserializer::Reader;
use super::fault::FaultKind;
use super::read::passes;
use super::{Node, Value};
use crate::content::place::Place;

/// Leaves out what `T` does not know, and returns whether anything went. Other mistakes stay, for `read` to report.
pub(in crate::content) fn skip_unknown<T: DeserializeOwned>(root: &mut Node) -> bool {
    let is_dropped = |node: &Node| matches!(node.value, Value::Dropped);
    for _ in 0..passes(root) {
        let Err(fault) = T::deserialize(Reader(root)) else { break };
        let mut trail: Vec<usize> = fault.trail.into_iter().rev().collect();
        let node = root.descend(&trail);
        if fault.is_unknown && matches!(fault.kind, FaultKind::Key(_)) {
            let steps = steps_along(root, &trail);
            drop_alike(root, &steps);
            continue;
        } else if is_dropped(node) {
            // A variant cannot skip its only value.
            trail.pop();
        } else if !fault.is_unknown && !node.children().any(is_dropped) {
            break;
        }
        if trail.is_empty() {
            break;
        }
        root.descend(&trail).value = Value::Dropped;
    }
    prune(root)
}

/// Marks the values or keys that are written at `places`, for [`skip_unknown`] to leave out.
pub(in crate::content) fn skip_at(node: &mut Node, places: &[&Place]) {
    if let Value::Table(table) = &mut node.value {
        for entry in table.entries.values_mut().filter(|entry| places.contains(&&entry.key)) {
            entry.node.value = Value::Dropped;
        }
    }
    for child in node.children_mut() {
        if places.contains(&&child.place) {
            child.value = Value::Dropped;
        }
        skip_at(child, places);
    }
}

/// One step of a trail, said so that it fits the other entries of a map and items of a list too.
struct Step {
    variant: Option<String>,
    to: Child,
}

enum Child {
    Any,
    Named(String),
    At(usize),
}

fn steps_along(root: &Node, trail: &[usize]) -> Vec<Step> {
    let (mut node, mut steps) = (root, Vec::new());
    for (depth, &index) in trail.iter().enumerate() {
        let to = match (&node.value, node.table().and_then(|table| table.entries.get_index(index))) {
            (Value::Table(table), Some((name, _))) if !table.is_map || depth + 1 == trail.len() => {
                Child::Named(name.clone())
            }
            (Value::Tuple(..), _) => Child::At(index),
            _ => Child::Any,
        };
        steps.push(Step { variant: node.variant().map(str::to_owned), to });
        node = node.children().nth(index).expect("a fault's trail leads through the tree");
    }
    steps
}

/// A new field may be in each of a thousand entries, and there are not that many passes.
fn drop_alike(node: &mut Node, steps: &[Step]) {
    let Some((step, rest)) = steps.split_first() else { return node.value = Value::Dropped };
    if node.variant() != step.variant.as_deref() {
        return;
    }
    let wanted = match &step.to {
        Child::Any => return node.children_mut().into_iter().for_each(|child| drop_alike(child, rest)),
        Child::Named(name) => node.table().and_then(|table| table.entries.get_index_of(name)),
        Child::At(index) => Some(*index),
    };
    if let Some(child) = wanted.and_then(|index| node.children_mut().into_iter().nth(index)) {
        drop_alike(child, rest);
    }
}

/// Removes what was dropped, so that a check sees what refers to it.
fn prune(node: &mut Node) -> bool {
    let (before, is_kept) = (node.children().count(), |node: &Node| !matches!(node.value, Value::Dropped));
    match &mut node.value {
        Value::List(items) | Value::Tuple(_, items) => items.retain(is_kept),
        Value::Table(table) => table.entries.retain(|_, entry| is_kept(&entry.node)),
        _ => {}
    }
    let mut is_pruned = node.children().count() < before;
    node.children_mut().into_iter().for_each(|child| is_pruned |= prune(child));
    is_pruned
}
