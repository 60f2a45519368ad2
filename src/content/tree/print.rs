//! A tree as RON that the first release can parse.

use std::fmt;

use super::{Node, Value};

/// A list that was appended is written out in full.
impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |f: &mut fmt::Formatter<'_>, items: &[Self]| items.iter().try_for_each(|it| write!(f, "{it},"));
        f.write_str(if self.replaces { "Replace(" } else { "" })?;
        match &self.value {
            Value::Bool(value) => write!(f, "{value}")?,
            Value::Integer(value) => write!(f, "{value}")?,
            Value::Float(value) => write!(f, "{value:+?}")?,
            Value::Text(text) => write!(f, "{text:?}")?,
            Value::Word(word) => f.write_str(word)?,
            Value::Nothing | Value::Broken | Value::Dropped => f.write_str("None")?,
            Value::Removed(_) => f.write_str("Remove")?,
            Value::List(items) => {
                f.write_str("[")?;
                listed(f, items)?;
                f.write_str("]")?;
            }
            Value::Tuple(name, items) => {
                write!(f, "{}(", name.as_deref().unwrap_or_default())?;
                listed(f, items)?;
                f.write_str(")")?;
            }
            Value::Table(table) => {
                let (opening, closing) = if table.is_map { ('{', '}') } else { ('(', ')') };
                write!(f, "{}{opening}", table.name.as_deref().unwrap_or_default())?;
                table.entries.iter().try_for_each(|(key, entry)| writeln!(f, "{key:?}:{},", entry.node))?;
                write!(f, "{closing}")?;
            }
        }
        f.write_str(if self.replaces { ")" } else { "" })
    }
}
