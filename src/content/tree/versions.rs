//! Fields that one version of the game has and another lacks, each named by its steps, where `*` is every entry.

use std::ops::Range;

use super::scanner::Scanner;
use super::{Node, Value};

/// The text of the file that `root` was parsed from, without those fields. None if it has none of them.
pub(in crate::content) fn text_without(root: &Node, fields: &[&[&str]]) -> Option<String> {
    let mut spans = Vec::new();
    fields.iter().for_each(|steps| find(root, steps, &mut spans));
    spans.sort_by_key(|span| span.start);
    let (text, mut kept, mut from) = (&root.place.file.text, String::new(), 0);
    for span in &spans {
        // One field may lie inside another.
        kept += text.get(from..span.start).unwrap_or_default();
        from = from.max(span.end);
    }
    (!spans.is_empty()).then(|| kept + &text[from..])
}

fn find(node: &Node, steps: &[&str], spans: &mut Vec<Range<usize>>) {
    let (Some((step, rest)), Some(table)) = (steps.split_first(), node.table()) else { return };
    for (_, entry) in table.entries.iter().filter(|(key, _)| *step == "*" || key == step) {
        if rest.is_empty() {
            let mut after = Scanner::new(&entry.key.file);
            after.offset = entry.end;
            let has_comma = after.skip_blanks().is_ok() && after.eat(',');
            spans.push(entry.key.span.start..if has_comma { after.offset } else { entry.end });
        } else {
            find(&entry.node, rest, spans);
        }
    }
}

/// Copies a field from `donor` wherever `node` has what is around it but not the field, or only a part of it.
pub(in crate::content) fn fill_in(node: &mut Node, donor: &Node, steps: &[&str]) {
    let (Value::Table(table), Some(given)) = (&mut node.value, donor.table()) else { return };
    let (step, rest) = steps.split_first().unwrap_or((&"*", &[]));
    for (key, given) in given.entries.iter().filter(|(key, _)| *step == "*" || key == step) {
        match table.entries.get_mut(key).filter(|entry| entry.node.is_present()) {
            Some(entry) => fill_in(&mut entry.node, &given.node, rest),
            None if rest.is_empty() => _ = table.entries.insert(key.clone(), given.clone()),
            None => {}
        }
    }
}
