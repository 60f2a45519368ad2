//! Positions in the files that content comes from.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A decoded file, kept so that a problem can quote it.
#[derive(Default)]
pub(super) struct SourceFile {
    /// The path as the user should see it.
    pub(super) path: String,
    pub(super) mod_id: Option<String>,
    /// The mod's position in the load order. The base is 0.
    pub(super) layer: usize,
    /// Empty for pictures, sounds and files that could not be read.
    pub(super) text: String,
}

impl SourceFile {
    /// The text with each span replaced. A span inside an earlier one is skipped.
    pub(super) fn edited(&self, mut edits: Vec<(Range<usize>, String)>) -> String {
        edits.sort_by_key(|(span, _)| span.start);
        super::svg::replaced(&self.text, edits)
    }
}

/// A run of bytes in a file.
#[derive(Clone)]
pub(super) struct Place {
    pub(super) file: Arc<SourceFile>,
    pub(super) span: Range<usize>,
}

impl Place {
    pub(super) fn new(file: &Arc<SourceFile>, span: Range<usize>) -> Self {
        let span = file.text.floor_char_boundary(span.start)..file.text.ceil_char_boundary(span.end.max(span.start));
        Self { file: Arc::clone(file), span }
    }

    /// A file or folder that has no text to quote.
    pub(super) fn path(path: impl fmt::Display, mod_id: Option<&str>) -> Self {
        let file = SourceFile { path: path.to_string(), mod_id: mod_id.map(str::to_owned), ..SourceFile::default() };
        Self::new(&Arc::new(file), 0..0)
    }

    pub(super) fn text(&self) -> &str {
        &self.file.text[self.span.clone()]
    }

    /// The line number, from 1.
    pub(super) fn line(&self) -> usize {
        self.file.text[..self.span.start].bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    /// The bytes of the line on which the place starts.
    pub(super) fn line_span(&self) -> Range<usize> {
        let (before, after) = self.file.text.split_at(self.span.start);
        before.rfind('\n').map_or(0, |newline| newline + 1)..before.len() + after.find('\n').unwrap_or(after.len())
    }

    pub(super) fn mod_id(&self) -> &str {
        self.file.mod_id.as_deref().unwrap_or_default()
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file, &other.file) && self.span == other.span
    }
}

/// `file:line:column`, or the path alone for a file without text.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.file.text.is_empty() {
            return f.write_str(&self.file.path);
        }
        let column = self.file.text[self.line_span().start..self.span.start].chars().count() + 1;
        write!(f, "{}:{}:{column}", self.file.path, self.line())
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
