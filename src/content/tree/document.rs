//! Changes to the text of one file, made at the spans of its tree, so that all the rest stays as it was written.
//!
//! A path is keys in their plain spelling. A value is RON, and its later lines are indented to suit their new place.

use std::ops::Range;
use std::sync::Arc;

use super::scanner::Scanner;
use super::{Entry, MAX_VALUES, Node, Value, parse};
use crate::content::place::SourceFile;
use crate::content::problem::{Problem, Problems};

const INDENT: &str = "    ";
/// A line that would grow longer than this is carried on in the next.
const LINE_LETTERS: usize = 120;

pub(in crate::content) struct Document {
    root: Node,
}

/// A list, as one file has it.
#[derive(Clone, Copy)]
pub(in crate::content) struct Listed {
    pub len: usize,
    /// Written as `Append(..)`.
    pub appends: bool,
}

type Edited = Result<(), Problems>;

impl Document {
    /// `path` names the file in problems.
    pub fn parse(path: &str, text: String) -> Result<Self, Problems> {
        let file = Arc::new(SourceFile { path: path.to_owned(), text, ..SourceFile::default() });
        let mut problems = Problems::default();
        let Some(root) = parse(&file, &mut { MAX_VALUES }, &mut problems) else { return Err(problems) };
        problems.or_ok(Self { root })
    }

    pub fn text(&self) -> &str {
        &self.root.place.file.text
    }

    /// How many of the steps of `path` are written here.
    pub fn depth(&self, path: &[&str]) -> usize {
        (0..=path.len()).rfind(|depth| self.node(&path[..*depth]).is_some()).unwrap_or(0)
    }

    pub fn has(&self, path: &[&str]) -> bool {
        self.node(path).is_some()
    }

    pub fn has_table(&self, path: &[&str]) -> bool {
        self.node(path).is_some_and(|node| node.table().is_some())
    }

    /// Writes `value` in place of the one at `path`, or else as the last entry of the table that should have it.
    pub fn set(&mut self, path: &[&str], value: &str) -> Edited {
        if let Some(entry) = self.entry(path) {
            let span = self.value_span(entry);
            return self.splice(span, &indented(value, self.indent_at(entry.key.span.start)));
        }
        if self.root.place.span.is_empty() {
            let (end, gap) = (self.text().len(), if self.text().is_empty() { "" } else { "\n" });
            self.splice(end..end, &format!("{gap}(\n)\n"))?;
        }
        let (key, above) = path.split_last().ok_or_else(|| self.lacks(path))?;
        let holder = self.node(above).ok_or_else(|| self.lacks(above))?;
        let table = holder.table().ok_or_else(|| self.lacks(path))?;
        let key = if table.is_map && key.parse::<u32>().is_err() { format!("{key:?}") } else { (*key).to_owned() };
        let last = table.entries.last().map(|(_, entry)| entry.key.span.start..entry.end);
        self.add(holder.place.span.clone(), last, &format!("{key}: {value}"))
    }

    pub fn rename(&mut self, path: &[&str], key: &str) -> Edited {
        let span = self.entry(path).ok_or_else(|| self.lacks(path))?.key.span.clone();
        self.splice(span, &format!("{key:?}"))
    }

    pub fn remove(&mut self, path: &[&str]) -> Edited {
        let entry = self.entry(path).ok_or_else(|| self.lacks(path))?;
        self.cut(entry.key.span.start..entry.end)
    }

    pub fn listed(&self, path: &[&str]) -> Option<Listed> {
        self.list(path).ok().map(|list| Listed { len: list.items().len(), appends: list.appends })
    }

    /// The texts in a list.
    pub fn texts(&self, path: &[&str]) -> Vec<&str> {
        let items = self.node(path).into_iter().flat_map(Node::items);
        items.filter_map(|item| if let Value::Text(text) = &item.value { Some(text.as_str()) } else { None }).collect()
    }

    pub fn push(&mut self, path: &[&str], item: &str) -> Edited {
        let list = self.list(path)?;
        self.add(list.place.span.clone(), list.items().last().map(|last| last.place.span.clone()), item)
    }

    /// `None` takes the item out.
    pub fn set_item(&mut self, path: &[&str], index: usize, item: Option<&str>) -> Edited {
        let span = self.list(path)?.items().get(index).ok_or_else(|| self.lacks(path))?.place.span.clone();
        match item {
            Some(item) => self.splice(span, item),
            None => self.cut(span),
        }
    }

    /// Turns `Append([..])` into a whole list that begins with `lines`.
    pub fn make_whole(&mut self, path: &[&str], lines: &[String]) -> Edited {
        let (entry, list) = (self.entry(path).ok_or_else(|| self.lacks(path))?, self.list(path)?);
        let (indent, own) = (self.indent_at(entry.key.span.start), &self.text()[list.place.span.clone()][1..]);
        let first: String = lines.iter().map(|line| format!("\n{indent}{INDENT}{line},")).collect();
        let gap = if own.starts_with('\n') { String::new() } else { format!("\n{indent}{INDENT}") };
        self.splice(self.value_span(entry), &format!("[{first}{gap}{own}"))
    }

    fn node(&self, path: &[&str]) -> Option<&Node> {
        path.iter().try_fold(&self.root, |node, key| Some(&node.entry(key)?.node))
    }

    fn entry(&self, path: &[&str]) -> Option<&Entry> {
        let (key, above) = path.split_last()?;
        self.node(above)?.entry(key)
    }

    fn list(&self, path: &[&str]) -> Result<&Node, Problems> {
        self.node(path).filter(|node| matches!(node.value, Value::List(_))).ok_or_else(|| self.lacks(path))
    }

    fn lacks(&self, path: &[&str]) -> Problems {
        Problem::error(&self.root.place, format!("`{}` is not written in a form that can be edited", path.join(".")))
            .into()
    }

    /// With any `Some(..)` or the like around the value.
    fn value_span(&self, entry: &Entry) -> Range<usize> {
        self.past_blanks(self.past_blanks(entry.key.span.end) + ":".len())..entry.end
    }

    fn past_blanks(&self, offset: usize) -> usize {
        let mut scanner = Scanner::new(&self.root.place.file);
        scanner.offset = offset;
        scanner.skip_blanks().map_or(offset, |()| scanner.offset)
    }

    /// Where the comma is that follows a value.
    fn comma_after(&self, end: usize) -> Option<usize> {
        Some(self.past_blanks(end)).filter(|next| self.text()[*next..].starts_with(','))
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text()[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn indent_at(&self, offset: usize) -> &str {
        let line = &self.text()[self.line_start(offset)..offset];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Adds a part after the `last` one in `holder`: on a line of its own, if the closing bracket has one.
    fn add(&mut self, holder: Range<usize>, last: Option<Range<usize>>, part: &str) -> Edited {
        let (text, comma) = (self.text(), last.as_ref().and_then(|last| self.comma_after(last.end)));
        let closer = last.as_ref().map_or(holder.end - 1, |it| self.past_blanks(comma.map_or(it.end, |at| at + 1)));
        let tail = text[..closer].trim_end().len();
        let indent = match last.as_ref().filter(|last| self.line_start(last.start) > holder.start) {
            Some(last) => self.indent_at(last.start).to_owned(),
            None => format!("{}{INDENT}", self.indent_at(holder.start)),
        };
        if text[tail..closer].contains('\n') {
            let (from, comma) = last.filter(|_| comma.is_none()).map_or((tail, ""), |last| (last.end, ","));
            let added = format!("{comma}{}\n{indent}{},", &text[from..tail], indented(part, &indent));
            return self.splice(from..tail, &added);
        }
        let at = last.as_ref().map_or(closer, |last| last.end);
        let letters = text[self.line_start(at)..at].chars().chain(part.chars().take_while(|it| *it != '\n')).count();
        let added = match last {
            Some(_) if letters > LINE_LETTERS => format!(",\n{indent}{}", indented(part, &indent)),
            Some(_) => format!(", {}", indented(part, self.indent_at(at))),
            None => indented(part, self.indent_at(at)),
        };
        self.splice(at..at, &added)
    }

    /// Takes out a part and its comma, and its line if nothing else is on that.
    fn cut(&mut self, part: Range<usize>) -> Edited {
        let (text, comma) = (self.text(), self.comma_after(part.end));
        let kept = comma.map(|comma| &text[part.end..comma]).filter(|it| !it.trim().is_empty()).unwrap_or_default();
        let (line, end) = (self.line_start(part.start), comma.map_or(part.end, |comma| comma + 1));
        let (before, after) = (text[line..part.start].trim_end(), text[end..].trim_start_matches([' ', '\t']));
        let next = text.len() - after.len();
        let span = match (before.is_empty(), after.starts_with('\n')) {
            _ if !kept.is_empty() => part.start..end,
            (true, true) => line..next + 1,
            (false, true) => line + before.len()..next,
            (false, false) if comma.is_none() && before.ends_with(',') => line + before.len() - 1..end,
            (_, false) => part.start..next,
        };
        let kept = kept.to_owned();
        self.splice(span, &kept)
    }

    fn splice(&mut self, span: Range<usize>, with: &str) -> Edited {
        let mut text = self.text().to_owned();
        text.replace_range(span, with);
        *self = Self::parse(&self.root.place.file.path, text)?;
        Ok(())
    }
}

fn indented(value: &str, indent: &str) -> String {
    value.replace('\n', &format!("\n{indent}"))
}
