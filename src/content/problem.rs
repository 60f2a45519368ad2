//! What is wrong with some content, told the way the Rust compiler would tell it.

use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use super::place::Place;
use crate::rules::numbers::{counted, grouped};
use crate::rules::text::plain_lines;

/// How many errors, and how many warnings, are kept. The rest are only counted.
const MAX_KEPT: usize = 200;
/// Longer messages and hints are cut, since they quote their input.
const MAX_MESSAGE_BYTES: usize = 600;
/// A problem further along its line than this is shown without the line.
const MAX_QUOTED_BYTES: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    /// The content cannot be played.
    Error,
    /// The content can be played, but probably not as its author meant.
    Warning,
}

#[derive(Debug, Clone)]
pub(crate) struct Problem {
    severity: Severity,
    message: String,
    hint: Option<String>,
    place: Place,
    /// A second place that explains the first, and its label.
    related: Option<Box<(Place, String)>>,
}

impl Problem {
    pub(super) fn new(severity: Severity, place: &Place, message: impl Into<String>) -> Self {
        Self { severity, message: printable(&message.into()), hint: None, place: place.clone(), related: None }
    }

    pub(super) fn error(place: &Place, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, place, message)
    }

    pub(super) fn warning(place: &Place, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, place, message)
    }

    pub(super) fn with_hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(printable(&hint.into())).filter(|hint| !hint.is_empty()), ..self }
    }

    pub(super) fn with_related(self, place: &Place, label: impl Into<String>) -> Self {
        Self { related: Some(Box::new((place.clone(), printable(&label.into())))), ..self }
    }

    pub(crate) fn severity(&self) -> Severity {
        self.severity
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    pub(crate) fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    pub(super) fn place(&self) -> &Place {
        &self.place
    }

    /// `file:line:column`, or the path alone for a folder, picture or sound.
    pub(crate) fn location(&self) -> String {
        printable(&self.place.to_string())
    }

    /// The line that the problem is on.
    pub(crate) fn line_text(&self) -> Option<&str> {
        quoted_line(&self.place).map(|(line, _)| line)
    }

    /// The mod that the problem is in, once its `mod.ron` has been understood.
    #[cfg(test)]
    pub(crate) fn mod_id(&self) -> Option<&str> {
        self.place.file.mod_id.as_deref()
    }

    /// The paths of the files involved.
    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        let related = self.related.iter().map(|related| &related.0);
        [&self.place].into_iter().chain(related).map(|place| place.file.path.as_str())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let group = Group::with_title(level.primary_title(self.message()))
            .element(quote(&self.place, None))
            .elements(self.related.iter().map(|related| quote(&related.0, Some(&related.1))))
            .elements(self.hint().map(|hint| Level::HELP.message(hint)));
        f.write_str(&plain_lines(&Renderer::plain().render(&[group])))
    }
}

/// The place's line, and the offset in the file at which it starts.
fn quoted_line(place: &Place) -> Option<(&str, usize)> {
    let span = place.line_span();
    let line = &place.file.text[span.clone()];
    let is_quotable = !place.file.text.is_empty() && place.span.start - span.start < MAX_QUOTED_BYTES;
    is_quotable.then(|| (&line[..line.floor_char_boundary(2 * MAX_QUOTED_BYTES)], span.start))
}

fn quote<'a>(place: &'a Place, label: Option<&'a str>) -> Element<'a> {
    let Some((line, start)) = quoted_line(place) else { return Origin::path(printable(&place.to_string())).into() };
    let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
    let underline = kind.span(place.span.start - start..line.len().min(place.span.end - start)).label(label);
    let snippet = Snippet::<Annotation>::source(line).path(printable(&place.file.path));
    snippet.line_start(place.line()).annotation(underline).into()
}

/// Text from a mod may come from a stranger's server, so it must not flood or steer a terminal.
fn printable(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(MAX_MESSAGE_BYTES)];
    plain_lines(&kept.replace(char::is_control, " ")) + if kept.len() < text.len() { "..." } else { "" }
}

/// Every problem found: errors first, each kind in the order found.
#[derive(Clone, Default)]
pub(crate) struct Problems {
    kept: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

impl Problems {
    pub(super) fn push(&mut self, problem: Problem) {
        let (count, position) = match problem.severity {
            Severity::Error => (self.errors, self.errors),
            Severity::Warning => (self.warnings, self.kept.len()),
        };
        *self.count_mut(problem.severity) += 1;
        if count < MAX_KEPT {
            self.kept.insert(position, problem);
        }
    }

    pub(super) fn reword(&mut self, reworded: impl Fn(String) -> String) {
        for problem in &mut self.kept {
            problem.message = reworded(std::mem::take(&mut problem.message));
            problem.hint = problem.hint.take().map(&reworded);
        }
    }

    fn count_mut(&mut self, severity: Severity) -> &mut usize {
        match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        }
    }

    /// Including those that were not kept.
    pub(crate) fn count(&self, severity: Severity) -> usize {
        match severity {
            Severity::Error => self.errors,
            Severity::Warning => self.warnings,
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.kept.iter()
    }

    #[cfg(any(test, feature = "client"))]
    pub(crate) fn is_empty(&self) -> bool {
        self.kept.is_empty()
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether there are so many problems that a costly hint for the next is not worth finding.
    pub(super) fn is_flooded(&self) -> bool {
        self.errors + self.warnings >= 2 * MAX_KEPT
    }

    /// Such as "2 errors and 1 warning".
    pub(crate) fn summary(&self) -> String {
        let count = |count, noun| counted(count as u64, noun);
        match (self.errors, self.warnings) {
            (0, 0) => "no problems".to_owned(),
            (errors, 0) => count(errors, "error"),
            (0, warnings) => count(warnings, "warning"),
            (errors, warnings) => format!("{} and {}", count(errors, "error"), count(warnings, "warning")),
        }
    }

    /// The first one's message and location, on one line.
    #[cfg(feature = "client")]
    pub(crate) fn first_in_brief(&self) -> Option<String> {
        self.kept.first().map(|first| format!("{} ({})", first.message(), first.location()))
    }

    /// The value of `result`, or else takes on its problems.
    pub(super) fn absorb<T>(&mut self, result: Result<T, Self>) -> Option<T> {
        let take_on = |Self { kept, errors, warnings }| {
            let counts = (self.errors + errors, self.warnings + warnings);
            self.extend(kept);
            (self.errors, self.warnings) = counts;
        };
        result.map_err(take_on).ok()
    }

    /// `value` if nothing here is an error.
    pub(super) fn or_ok<T>(self, value: T) -> Result<T, Self> {
        if self.has_errors() { Err(self) } else { Ok(value) }
    }
}

impl Extend<Problem> for Problems {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        let mut problems = Self::default();
        problems.push(problem);
        problems
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for problem in &self.kept {
            write!(f, "{problem}\n\n")?;
        }
        write!(f, "found {}", self.summary())?;
        match self.errors + self.warnings - self.kept.len() {
            0 => Ok(()),
            hidden => write!(f, " ({} not shown)", grouped(hidden as u64)),
        }
    }
}

impl fmt::Debug for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Problems {}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::content::place::SourceFile;

    fn place(text: &str, word: &str) -> Place {
        let file = SourceFile { path: "a.ron".into(), mod_id: Some("mine".into()), layer: 1, text: text.into() };
        let start = text.find(word).unwrap();
        Place::new(&Arc::new(file), start..start + word.len())
    }

    #[test]
    fn a_problem_shows_its_position_line_and_hint() {
        let place = place("(\n  é: 1, nede: 5,\n)", "nede");
        let problem = Problem::error(&place, "unknown field").with_hint("try `need`");
        let expected = "\
error: unknown field
 --> a.ron:2:9
  |
2 |   é: 1, nede: 5,
  |         ^^^^
  |
  = help: try `need`";
        assert_eq!(problem.to_string(), expected);
        assert_eq!(problem.location(), "a.ron:2:9");
        assert_eq!((problem.line_text(), problem.mod_id()), (Some("  é: 1, nede: 5,"), Some("mine")));
    }

    #[test]
    fn a_quoted_line_cannot_steer_the_terminal() {
        let place = place("(x: \"\u{1b}[2J\u{9b}\u{202e}\u{2028}\u{200f}\")", "x");
        let shown = Problem::error(&place, "a\u{202e}b").to_string();
        assert!(shown.starts_with("error: ab\n"), "{shown}");
        assert!(!shown.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{2028}', '\u{200f}']), "{shown:?}");
    }

    #[test]
    fn a_flood_of_warnings_hides_no_error() {
        let place = place("x", "x");
        let mut problems = Problems::default();
        problems.extend((0..1000).map(|_| Problem::warning(&place, "odd")));
        problems.push(Problem::error(&place, "wrong \u{1b}[2J"));
        assert_eq!(problems.iter().next().unwrap().message(), "wrong  [2J");
        assert!(problems.to_string().ends_with("found 1 error and 1,000 warnings (800 not shown)"));
    }
}
