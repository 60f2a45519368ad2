//! RON text to a tree. It carries on after the slips whose meaning is plain, such as a missing comma.

use std::sync::Arc;

use super::scanner::Scanner;
use super::{Entry, Node, Table, Value};
use crate::content::place::{Place, SourceFile};
use crate::content::problem::{Problem, Problems};

const MAX_DEPTH: usize = 64;
/// The most values in all the files of one mod.
pub(in crate::content) const MAX_VALUES: usize = 1_000_000;
const WRONG_QUOTES: [char; 6] = ['\'', '“', '”', '„', '‘', '’'];

/// Parses a file, counting its values against `allowance`. `None` means that it could not be understood.
pub(in crate::content) fn parse(
    file: &Arc<SourceFile>,
    allowance: &mut usize,
    problems: &mut Problems,
) -> Option<Node> {
    let mut parser = Parser { scanner: Scanner::new(file), depth: 0, allowance, slips: Problems::default() };
    let root = parser.file();
    match root {
        Ok(root) => {
            problems.extend(parser.slips.iter().cloned());
            Some(root)
        }
        Err(fatal) => {
            // Once the parser has lost its way, only the first slip can be trusted to be one.
            problems.extend(parser.slips.iter().next().cloned().into_iter().chain([fatal]));
            None
        }
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    depth: usize,
    allowance: &'a mut usize,
    slips: Problems,
}

impl Parser<'_> {
    fn file(&mut self) -> Result<Node, Problem> {
        self.scanner.skip_blanks()?;
        if self.scanner.rest().is_empty() {
            return Ok(Node::empty(self.scanner.place(0..0)));
        }
        if self.at_field() {
            return Err(self.unexpected("`(`").with_hint("put the whole file in parentheses: `(name: value, ...)`"));
        }
        let root = self.value()?;
        self.scanner.skip_blanks()?;
        self.scanner.eat(',');
        self.scanner.skip_blanks()?;
        if !self.scanner.rest().is_empty() {
            let hint = "a file is one `( ... )` around all its sections; look for a bracket that closes too early";
            return Err(self.unexpected("the end of the file").with_hint(hint));
        }
        Ok(root)
    }

    fn value(&mut self) -> Result<Node, Problem> {
        self.scanner.skip_blanks()?;
        let start = self.scanner.offset;
        *self.allowance = self.allowance.checked_sub(1).ok_or_else(|| {
            Problem::error(&self.scanner.here(), format!("this mod holds more than {MAX_VALUES} values"))
                .with_hint("split it into several mods")
        })?;
        let value = match self.scanner.peek() {
            Some('(') => self.parenthesised(None)?,
            Some('[') => Value::List(self.items(']')?),
            Some('{') => self.table(Table { is_map: true, ..Table::default() })?,
            _ if self.scanner.at_string() => Value::Text(self.scanner.string()?),
            _ if self.scanner.at_word() => return self.named(),
            _ if self.scanner.at_number() => self.number_or_range()?,
            _ => return Err(self.unexpected("a value")),
        };
        Ok(Node::new(value, self.scanner.since(start)))
    }

    /// `2..5` is the pair `(2, 5)`.
    fn number_or_range(&mut self) -> Result<Value, Problem> {
        let low = self.number();
        if !self.scanner.range_dots() {
            return Ok(low.value);
        }
        if !self.scanner.at_number() {
            return Err(self.unexpected("the end of the range").with_hint("write both ends, as `(2, 5)` or `2..5`"));
        }
        Ok(Value::Tuple(None, vec![low, self.number()]))
    }

    fn number(&mut self) -> Node {
        let start = self.scanner.offset;
        let value = self.scanner.number().unwrap_or_else(|problem| {
            self.slips.push(problem);
            Value::Broken
        });
        Node::new(value, self.scanner.since(start))
    }

    /// A value that starts with a word.
    fn named(&mut self) -> Result<Node, Problem> {
        let start = self.scanner.offset;
        let word = self.scanner.word();
        let mut ahead = self.scanner.clone();
        ahead.skip_blanks()?;
        let value = match word {
            "true" => Value::Bool(true),
            "false" => Value::Bool(false),
            "None" => Value::Nothing,
            "Remove" => Value::Removed(None),
            _ if ahead.peek() != Some('(') => Value::Word(word.to_owned()),
            "Some" | "Replace" | "Append" => {
                self.scanner = ahead;
                return self.wrapped(word, start);
            }
            _ => {
                self.scanner = ahead;
                flattened(self.parenthesised(Some(word.to_owned()))?)
            }
        };
        Ok(Node::new(value, self.scanner.since(start)))
    }

    /// The value inside `Some(..)`, `Replace(..)` or `Append(..)`. A struct there may share the wrapper's parentheses.
    fn wrapped(&mut self, wrapper: &str, start: usize) -> Result<Node, Problem> {
        let value = self.parenthesised(None)?;
        let place = self.scanner.since(start);
        let mut node = match value {
            Value::Tuple(_, items) => <[Node; 1]>::try_from(items).map(|[only]| only).map_err(|_| {
                Problem::error(&place, format!("`{wrapper}` takes one value"))
                    .with_hint(format!("write `{wrapper}((1, 2))` for a pair, or `{wrapper}([1, 2])` for a list"))
            })?,
            fields => Node::new(fields, place),
        };
        node.replaces |= wrapper == "Replace";
        node.appends |= wrapper == "Append";
        Ok(node)
    }

    fn parenthesised(&mut self, name: Option<String>) -> Result<Value, Problem> {
        let opening = self.scanner.clone();
        self.scanner.eat('(');
        self.scanner.skip_blanks()?;
        let has_fields = self.scanner.peek() == Some(')') || self.at_field();
        self.scanner = opening;
        if has_fields {
            self.table(Table { name, ..Table::default() })
        } else {
            Ok(Value::Tuple(name, self.items(')')?))
        }
    }

    /// Whether a name and a colon come next.
    fn at_field(&self) -> bool {
        let mut ahead = self.scanner.clone();
        let is_named = if ahead.at_string() { ahead.string().is_ok() } else { !ahead.word().is_empty() };
        is_named && ahead.skip_blanks().is_ok() && matches!(ahead.peek(), Some(':' | '='))
    }

    fn items(&mut self, closer: char) -> Result<Vec<Node>, Problem> {
        let mut items = Vec::new();
        self.separated(closer, |parser| parser.value().map(|item| items.push(item)))?;
        Ok(items)
    }

    fn table(&mut self, mut table: Table) -> Result<Value, Problem> {
        self.separated(if table.is_map { '}' } else { ')' }, |parser| {
            let (name, key) = parser.key(table.is_map)?;
            let node = parser.value()?;
            if let Some(first) = table.entries.get(&name) {
                let problem = Problem::error(&key, format!("`{name}` is written twice"))
                    .with_related(&first.key, "first written here")
                    .with_hint("join the two, or rename one");
                parser.slips.push(problem);
            } else {
                table.entries.insert(name, Entry { key, node, end: parser.scanner.offset, full_name: None });
            }
            Ok(())
        })?;
        Ok(Value::Table(Box::new(table)))
    }

    /// Takes a key and its colon.
    fn key(&mut self, is_map: bool) -> Result<(String, Place), Problem> {
        let start = self.scanner.offset;
        let name = if self.scanner.at_word() {
            self.scanner.word().to_owned()
        } else if self.scanner.at_string() {
            self.scanner.string()?
        } else if self.scanner.at_number() {
            match self.scanner.number()? {
                Value::Integer(number) => number.to_string(),
                Value::Float(number) => number.to_string(),
                _ => return Err(self.unexpected("a key")),
            }
        } else {
            return Err(self.unexpected(if is_map { "a key" } else { "the name of a field" }));
        };
        let key = self.scanner.since(start);
        self.scanner.skip_blanks()?;
        if self.scanner.peek() == Some('=') {
            self.slips.push(self.unexpected("`:`").with_hint(format!("write `{name}: ...`")));
            self.scanner.eat('=');
        } else if !self.scanner.eat(':') {
            let hint = if name.bytes().all(|byte| byte.is_ascii_digit()) && !is_map {
                "a comma ends a value, so write numbers as `1_500` or `0.25`"
            } else {
                "fields and entries are written `name: value`"
            };
            return Err(Problem::error(&key, format!("expected `:` after `{name}`")).with_hint(hint));
        }
        Ok((name, key))
    }

    /// Takes an opening bracket, then parts with commas between them, then `closer`.
    fn separated(
        &mut self,
        closer: char,
        mut part: impl FnMut(&mut Self) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let opening = self.scanner.here();
        if self.depth == MAX_DEPTH {
            return Err(Problem::error(&opening, format!("brackets are nested more than {MAX_DEPTH} deep"))
                .with_hint("look for brackets that are never closed"));
        }
        self.depth += 1;
        self.scanner.offset += 1;
        let mut missing_comma = None;
        loop {
            self.scanner.skip_blanks()?;
            match self.scanner.peek() {
                Some(found) if found == closer => break,
                None => {
                    return Err(Problem::error(&opening, "this bracket is never closed")
                        .with_hint(format!("the file ends before its `{closer}`")));
                }
                // A colon in a list belongs to a field of the struct around it.
                Some(')' | ']' | '}' | ':') => {
                    let problem = self.unexpected(&format!("`{closer}`")).with_related(&opening, "to close this");
                    return Err(problem.with_hint("brackets close in the reverse of the order in which they opened"));
                }
                Some(_) => part(self)?,
            }
            if let Some(offset) = missing_comma.take() {
                let problem = Problem::error(&self.scanner.place(offset..offset), "a comma is missing");
                self.slips.push(problem.with_hint("put `,` between one value and the next"));
            }
            let end = self.scanner.offset;
            self.scanner.skip_blanks()?;
            missing_comma = (!self.scanner.eat(',')).then_some(end);
        }
        self.scanner.offset += 1;
        self.depth -= 1;
        Ok(())
    }

    fn unexpected(&self, expected: &str) -> Problem {
        let found = self.scanner.peek();
        let hint = match found {
            Some(quote) if WRONG_QUOTES.contains(&quote) => "text goes in plain double quotes: \"like this\"",
            Some('#') => "comments start with `//`, and colours go in quotes",
            Some(';') => "values are separated by `,`, and comments start with `//`",
            Some(',') => "there is a comma too many, or a value too few",
            _ => "a value is a number, \"text\", a Name, a [list], a (struct) or a {map}",
        };
        let found = match found {
            Some(letter) if letter.is_control() => format!("the invisible character U+{:04X}", u32::from(letter)),
            Some(letter) => format!("`{letter}`"),
            None => "the end of the file".to_owned(),
        };
        Problem::error(&self.scanner.here(), format!("expected {expected}, found {found}")).with_hint(hint)
    }
}

/// Turns `Gum((jump: 2))` into `Gum(jump: 2)`, so that it merges field by field as any struct does.
fn flattened(mut value: Value) -> Value {
    if let Value::Tuple(name, items) = &mut value
        && let [Node { value: Value::Table(table), replaces: false, .. }] = items.as_mut_slice()
    {
        table.name = name.take();
        return Value::Table(std::mem::take(table));
    }
    value
}
