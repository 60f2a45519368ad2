//! Lays one file's tree over everything loaded before it.

use std::mem;

use super::{Entry, Node, Table, Value};
use crate::content::place::Place;
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;

/// Merges the file `upper` into `lower`. Tables merge by key, and anything else replaces what was there.
///
/// It may change what its mod `depends_on` without a warning.
pub(in crate::content) fn merge(
    lower: &mut Node,
    upper: Node,
    depends_on: &dyn Fn(&str) -> bool,
    problems: &mut Problems,
) {
    if upper.table().is_none() || upper.replaces {
        let problem = Problem::error(&upper.place, "a content file must be a struct of sections");
        return problems.push(problem.with_hint("write it like `(towns: { ... }, rooms: { ... })`"));
    }
    Merger { path: Vec::new(), depends_on, problems }.node(lower, upper);
}

struct Merger<'a> {
    path: Vec<String>,
    depends_on: &'a dyn Fn(&str) -> bool,
    problems: &'a mut Problems,
}

impl Merger<'_> {
    fn node(&mut self, lower: &mut Node, upper: Node) {
        if let Value::Removed(taken) = &mut lower.value {
            if upper.is_removed() {
                return;
            }
            let taken = taken.take().filter(|_| lower.place.file.layer != upper.place.file.layer);
            // The later mod wins, and it may have written only the fields that it changes.
            let Some(taken) = taken else { return *lower = upper };
            self.clash(&lower.place, &upper.place, "removes");
            *lower = *taken;
        }
        match (&mut lower.value, upper) {
            (Value::Table(below), Node { value: Value::Table(above), replaces: false, .. })
                if below.is_like(&above) =>
            {
                self.table(below, *above);
            }
            (_, upper) => self.overwrite(lower, upper),
        }
    }

    fn table(&mut self, lower: &mut Table, upper: Table) {
        for (key, entry) in upper.entries {
            if let Some(below) = lower.entries.get_mut(&key) {
                self.path.push(entry.full_name.unwrap_or(key));
                self.node(&mut below.node, entry.node);
                self.path.pop();
            } else {
                self.find_idle_removals(&key, &entry, lower);
                lower.entries.insert(key, entry);
            }
        }
    }

    fn overwrite(&mut self, lower: &mut Node, upper: Node) {
        let earlier = &lower.newest().place;
        if upper.appends {
            // It holds the old list already, so nothing is lost.
        } else if earlier.file.layer == upper.place.file.layer {
            let problem = Problem::warning(&upper.place, format!("`{}` is written twice in this mod", self.path()))
                .with_related(earlier, "first written here")
                .with_hint("files load in order of name and the last one wins; delete one of the two");
            self.problems.push(problem);
        } else if !is_same(lower, &upper) {
            self.clash(earlier, &upper.place, "sets");
        }
        let old = mem::replace(lower, upper);
        match (&mut lower.value, old) {
            (Value::Removed(taken), old) => *taken = Some(Box::new(old)),
            // What `Replace` leaves out counts as removed, for the sake of other mods that change it.
            (Value::Table(new), Node { value: Value::Table(old), .. }) if new.is_map && old.is_map => {
                for (key, Entry { key: place, node, end, full_name }) in old.entries {
                    let taken = if let Value::Removed(taken) = node.value { taken } else { Some(Box::new(node)) };
                    let node = Node::new(Value::Removed(taken), lower.place.clone());
                    new.entries.entry(key).or_insert(Entry { key: place, node, end, full_name });
                }
            }
            _ => {}
        }
    }

    /// Warns that two mods disagree, unless the earlier is the base or a dependency, which is there to be changed.
    fn clash(&mut self, earlier: &Place, later: &Place, verb: &str) {
        if earlier.file.layer == 0 || (self.depends_on)(earlier.mod_id()) {
            return;
        }
        let (first, second) = (earlier.mod_id(), later.mod_id());
        let problem = Problem::warning(later, format!("mods `{first}` and `{second}` both change `{}`", self.path()))
            .with_related(earlier, format!("`{first}` {verb} it here"))
            .with_hint(format!("`{second}` loads later, so it wins"));
        self.problems.push(problem);
    }

    /// Warns of each `Remove` in an entry that is new to `table`.
    fn find_idle_removals(&mut self, key: &str, entry: &Entry, table: &Table) {
        if entry.node.is_removed() {
            let names = table.entries.keys().filter(|name| *name != key);
            let hint = if self.problems.is_flooded() { String::new() } else { suggest::hint(key, names) };
            self.problems.push(Problem::warning(&entry.key, format!("there is no `{key}` to remove")).with_hint(hint));
        } else if let Some(inner) = entry.node.table() {
            for (key, entry) in &inner.entries {
                self.find_idle_removals(key, entry, inner);
            }
        }
    }

    fn path(&self) -> String {
        self.path.join(".")
    }
}

impl Table {
    /// Names are optional, so only two different ones tell tables apart.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.name.is_none() || other.name.is_none() || self.name == other.name
    }
}

/// Whether two values mean the same, however they are spelt.
fn is_same(a: &Node, b: &Node) -> bool {
    let all_same = |a: &[Node], b: &[Node]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b));
    let covers = |table: &Table, other: &Node| {
        let mut present = table.entries.iter().filter(|(_, entry)| !entry.node.is_removed());
        present.all(|(key, entry)| other.entry(key).is_some_and(|twin| is_same(&entry.node, &twin.node)))
    };
    let present = |node: &Node| node.children().filter(|child| !child.is_removed()).count();
    match (&a.value, &b.value) {
        (Value::Bool(a), Value::Bool(b)) => a == b,
        (Value::Integer(a), Value::Integer(b)) => a == b,
        (Value::Float(a), Value::Float(b)) => a == b,
        (Value::Integer(a), Value::Float(b)) | (Value::Float(b), Value::Integer(a)) => *a as f64 == *b,
        (Value::Text(a), Value::Text(b)) | (Value::Word(a), Value::Word(b)) => a == b,
        (Value::Nothing, Value::Nothing) => true,
        (Value::List(a), Value::List(b)) => all_same(a, b),
        (Value::Tuple(a_name, a), Value::Tuple(b_name, b)) => a_name == b_name && all_same(a, b),
        (Value::Table(first), Value::Table(second)) => {
            first.is_like(second) && present(a) == present(b) && covers(first, b)
        }
        _ => false,
    }
}
