//! `Append([..])`, which adds to a list instead of replacing it.

use super::{Node, Value};
use crate::content::problem::{Problem, Problems};

/// Puts in front of each appended list in `upper` what `lower` has there. Returns whether there was any such list.
pub(in crate::content) fn settle_appends(upper: &mut Node, lower: Option<&Node>, problems: &mut Problems) -> bool {
    let lower = lower.filter(|lower| lower.is_present() && !upper.replaces);
    let mut has_appends = upper.appends;
    match &mut upper.value {
        Value::Table(table) => {
            let below = lower.and_then(Node::table).filter(|below| below.is_like(table));
            for (key, entry) in &mut table.entries {
                let below = below.and_then(|below| below.entries.get(key)).map(|entry| &entry.node);
                has_appends |= settle_appends(&mut entry.node, below, problems);
            }
        }
        Value::List(items) | Value::Tuple(_, items) => {
            items.iter_mut().for_each(|item| has_appends |= settle_appends(item, None, problems));
        }
        _ => {}
    }
    if upper.appends {
        match (&mut upper.value, lower) {
            (Value::List(_), None) => {}
            (Value::List(items), Some(Node { value: Value::List(first), .. })) => {
                drop(items.splice(..0, first.clone()))
            }
            (value, lower) => {
                let problem = match lower.filter(|_| matches!(value, Value::List(_))) {
                    Some(lower) => {
                        Problem::error(&upper.place, format!("`Append` adds to a list, not to {}", lower.describe()))
                            .with_hint("write the new value itself; a map or a struct merges without help")
                    }
                    None => Problem::error(&upper.place, "`Append` takes a list").with_hint("write `Append([value])`"),
                };
                problems.push(problem);
                *value = Value::Broken;
            }
        }
    }
    has_appends
}
