//! One Fluent file: parsing it, and noting what each of its lines asks for.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::{ErrorKind, ParserError};

use crate::content::place::{Place, SourceFile};
use crate::content::problem::{Problem, Problems};

/// Fluent's parser goes one call deeper for each bracket, and a line can repeat another a hundred times.
const MAX_BRACKETS: usize = 100;
const MAX_LINE_BYTES: usize = 16 << 10;
const MAX_NUMBER_BYTES: usize = 16;

/// A Fluent message or term.
#[derive(Clone)]
pub(super) struct Line {
    /// Where its id is written.
    pub(super) place: Place,
    /// A term is there only for other lines to quote.
    pub(super) is_term: bool,
    pub(super) arguments: Arguments,
    /// The other lines that it quotes.
    pub(super) quotes: Vec<(String, Place)>,
    /// The English that it was written for, if it translates a text of the content.
    pub(super) translates: Option<String>,
}

#[derive(Clone, Default)]
pub(super) struct Arguments {
    pub(super) all: BTreeSet<String>,
    /// Those that appear in the text. The rest only choose between variants.
    pub(super) printed: BTreeSet<String>,
}

/// The file without any entries that are wrong, and its lines by id.
pub(super) fn parse(file: &Arc<SourceFile>, problems: &mut Problems) -> Option<(FluentResource, Vec<(String, Line)>)> {
    problems.absorb(check_bounds(file).map_err(Problems::from))?;
    let resource = FluentResource::try_new(file.text.clone()).unwrap_or_else(|(rest, errors)| {
        problems.extend(errors.iter().map(|error| explain(file, error)));
        rest
    });
    let mut reader = Reader { file, source: resource.source(), problems };
    let lines = resource.entries().filter_map(|entry| reader.entry(entry)).collect();
    Some((resource, lines))
}

/// A copy of a file that lacks some lines.
pub(super) fn without(file: &FluentResource, is_unwanted: impl Fn(&str) -> bool) -> FluentResource {
    let is_kept = |entry: &&Entry<&str>| match entry {
        Entry::Message(ast::Message { id, .. }) | Entry::Term(ast::Term { id, .. }) => !is_unwanted(id.name),
        _ => false,
    };
    let kept = ast::Resource { body: file.entries().filter(is_kept).cloned().collect() };
    FluentResource::try_new(fluent_syntax::serializer::serialize(&kept)).unwrap_or_else(|(rest, _)| rest)
}

pub(in crate::content) fn with_ids(file: &Arc<SourceFile>, new_ids: &HashMap<String, &str>) -> Option<String> {
    renamed(&parse(file, &mut Problems::default())?.1, new_ids)
}

/// The file's text with other ids for some of its lines. None if it has none of those.
pub(super) fn renamed(lines: &[(String, Line)], new_ids: &HashMap<String, &str>) -> Option<String> {
    let ids = lines
        .iter()
        .flat_map(|(id, line)| [(id, &line.place)].into_iter().chain(line.quotes.iter().map(|it| (&it.0, &it.1))));
    let edits: Vec<_> =
        ids.filter_map(|(id, place)| Some((place.span.clone(), (*new_ids.get(id)?).to_owned()))).collect();
    Some(lines.first().filter(|_| !edits.is_empty())?.1.place.file.edited(edits))
}

/// Refuses what Fluent's parser would not survive.
fn check_bounds(file: &Arc<SourceFile>) -> Result<(), Problem> {
    let (mut start, mut end, mut brackets) = (0, 0, 0);
    for row in file.text.split_inclusive('\n') {
        let is_comment = row.starts_with('#');
        if is_comment || starts_entry(row) {
            (start, brackets) = (end, 0);
        }
        let place = Place::new(file, end..end + row.trim_end().len());
        end += row.len();
        if is_comment {
            continue;
        }
        brackets += row.matches(['{', '(']).count();
        if brackets > MAX_BRACKETS || end - start > MAX_LINE_BYTES {
            let hint = format!("the limit is {} KiB and {MAX_BRACKETS} pairs of brackets", MAX_LINE_BYTES >> 10);
            return Err(Problem::error(&place, "this line is too long").with_hint(hint));
        }
        if has_broken_escape(row) {
            return Err(Problem::error(&place, "an escape is cut short").with_hint(r#"write it like `{"\u00A0"}`"#));
        }
    }
    Ok(())
}

fn starts_entry(row: &str) -> bool {
    let rest = row.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter));
    rest.len() < row.len() && rest.trim_start_matches(' ').starts_with('=')
}

/// The parser panics when it quotes an escape that runs into a letter of several bytes.
fn has_broken_escape(row: &str) -> bool {
    [("\\u", 4), ("\\U", 6)].into_iter().any(|(escape, length)| {
        let first_stray = |rest: &str| rest.chars().take(length).find(|letter| !letter.is_ascii_hexdigit());
        row.split(escape).skip(1).filter_map(first_stray).any(|stray| !stray.is_ascii())
    })
}

fn explain(file: &Arc<SourceFile>, error: &ParserError) -> Problem {
    let is_at_hard_space =
        file.text.get(error.pos.start..).is_some_and(|rest| rest.starts_with(['\u{a0}', '\u{202f}']));
    let (message, hint) = match &error.kind {
        ErrorKind::ExpectedToken('=') if is_at_hard_space => {
            ("expected `=`, found a no-break space".to_owned(), "use an ordinary space before the `=`")
        }
        ErrorKind::ExpectedToken('=') => ("expected `=`".to_owned(), "write `id = text`, and indent any further rows"),
        ErrorKind::ExpectedToken(token) => (format!("expected `{token}`"), ""),
        ErrorKind::ExpectedCharRange { range } if range == "a-zA-Z" => {
            ("expected an id".to_owned(), "an id is made of a to z, digits, `-` and `_`, and starts with a letter")
        }
        ErrorKind::ExpectedMessageField { entry_id } => {
            (format!("`{entry_id}` has no text"), r#"`{""}` is empty text"#)
        }
        ErrorKind::MissingDefaultVariant => ("this choice has no default".to_owned(), "mark one, as in `*[other]`"),
        ErrorKind::UnbalancedClosingBrace => ("this `}` closes nothing".to_owned(), r#"`{"}"}` prints a brace"#),
        other => {
            let mut message = other.to_string();
            message[..1].make_ascii_lowercase();
            (message, "")
        }
    };
    // A bracket that is left open is noticed only at the next entry, which is not at fault.
    let entry = error.slice.clone().and_then(|entry| Some((entry.start, file.text.get(entry)?.trim_end().len())));
    let at = entry.map_or(error.pos.start, |(start, length)| error.pos.start.min(start + length));
    Problem::error(&Place::new(file, at..at + 1), message).with_hint(hint)
}

struct Reader<'a> {
    file: &'a Arc<SourceFile>,
    /// The copy of the file's text that the syntax tree borrows from.
    source: &'a str,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn entry(&mut self, entry: &Entry<&str>) -> Option<(String, Line)> {
        let (id, value, attributes, is_term) = match entry {
            Entry::Message(ast::Message { id, value, attributes, .. }) => (id.name, value.as_ref(), attributes, false),
            Entry::Term(ast::Term { id, value, attributes, .. }) => (id.name, Some(value), attributes, true),
            _ => return None,
        };
        let (place, arguments) = (self.place(id), Arguments::default());
        let Some(value) = value else {
            self.problems.push(Problem::error(&place, format!("`{id}` has no text")));
            return None;
        };
        let mut line = Line { place, is_term, arguments, quotes: Vec::new(), translates: None };
        for pattern in attributes.iter().map(|attribute| &attribute.value).chain([value]) {
            self.pattern(pattern, &mut line);
        }
        Some((id.to_owned(), line))
    }

    fn pattern(&mut self, pattern: &Pattern<&str>, line: &mut Line) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression, line);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>, line: &mut Line) {
        match expression {
            Expression::Inline(inline) => self.inline(inline, true, line),
            Expression::Select { selector, variants } => {
                self.inline(selector, false, line);
                variants.iter().for_each(|variant| self.pattern(&variant.value, line));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, is_printed: bool, line: &mut Line) {
        match inline {
            InlineExpression::VariableReference { id } => {
                line.arguments.all.insert(id.name.to_owned());
                line.arguments.printed.extend(is_printed.then(|| id.name.to_owned()));
            }
            InlineExpression::MessageReference { id, .. } => line.quotes.push((id.name.into(), self.place(id.name))),
            InlineExpression::TermReference { id, arguments, .. } => {
                line.quotes.push((id.name.into(), self.place(id.name)));
                arguments.iter().for_each(|arguments| self.call(arguments, false, line));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                if id.name != "NUMBER" {
                    let problem = Problem::error(&self.place(id.name), format!("there is no function `{}`", id.name));
                    self.problems.push(problem.with_hint("the only one is `NUMBER`"));
                }
                self.call(arguments, is_printed, line);
            }
            InlineExpression::NumberLiteral { value } if value.len() > MAX_NUMBER_BYTES => {
                self.problems.push(Problem::error(&self.place(value), "this number has too many digits"));
            }
            InlineExpression::Placeable { expression } => self.expression(expression, line),
            InlineExpression::NumberLiteral { .. } | InlineExpression::StringLiteral { .. } => {}
        }
    }

    fn call(&mut self, arguments: &ast::CallArguments<&str>, is_printed: bool, line: &mut Line) {
        for value in arguments.positional.iter().chain(arguments.named.iter().map(|named| &named.value)) {
            self.inline(value, is_printed, line);
        }
    }

    /// The tree has no positions, but its parts are slices of the source.
    fn place(&self, part: &str) -> Place {
        let start = part.as_ptr().addr() - self.source.as_ptr().addr();
        Place::new(self.file, start..start + part.len())
    }
}
