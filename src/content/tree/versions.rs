//! Fields that one version of the game has and another lacks, each named by its steps, where `*` is every entry.

use std::ops::Range;

use super::scanner::Scanner;
use super::{Entry, Node, Value};

/// The text of the file that `root` was parsed from, without those fields. None if it has none of them.
pub(in crate::content) fn text_without(root: &Node, fields: &[&[&str]]) -> Option<String> {
    let mut spans = Vec::new();
    fields.iter().for_each(|steps| find(root, steps, &mut spans));
    (!spans.is_empty()).then(|| root.place.file.edited(spans.into_iter().map(|span| (span, String::new())).collect()))
}

fn find(node: &Node, steps: &[&str], spans: &mut Vec<Range<usize>>) {
    let (Some((step, rest)), Some(table)) = (steps.split_first(), node.table()) else { return };
    for (_, entry) in table.entries.iter().filter(|(key, _)| *step == "*" || key == step) {
        if rest.is_empty() {
            spans.push(entry.span());
        } else {
            find(&entry.node, rest, spans);
        }
    }
}

impl Entry {
    /// From its key to its comma.
    pub(in crate::content) fn span(&self) -> Range<usize> {
        let mut after = Scanner::new(&self.key.file);
        after.offset = self.end;
        let has_comma = after.skip_blanks().is_ok() && after.eat(',');
        self.key.span.start..if has_comma { after.offset } else { self.end }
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
