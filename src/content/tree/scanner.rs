//! The small pieces of RON: blanks, comments, words, numbers and strings.

use std::ops::Range;
use std::sync::Arc;

use unicode_normalization::char::is_combining_mark;

use super::Value;
use crate::content::place::{Place, SourceFile};
use crate::content::problem::Problem;

const NUMBER_SUFFIXES: [&str; 10] = ["u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "f32", "f64"];

#[derive(Clone)]
pub(super) struct Scanner<'a> {
    file: &'a Arc<SourceFile>,
    pub(super) offset: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(file: &'a Arc<SourceFile>) -> Self {
        Self { file, offset: 0 }
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.file.text[self.offset..]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub(super) fn eat(&mut self, expected: char) -> bool {
        let found = self.rest().starts_with(expected);
        self.offset += if found { expected.len_utf8() } else { 0 };
        found
    }

    pub(super) fn take_while(&mut self, mut keep: impl FnMut(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|letter| !keep(letter)).unwrap_or(rest.len())];
        self.offset += taken.len();
        taken
    }

    pub(super) fn place(&self, span: Range<usize>) -> Place {
        Place::new(self.file, span)
    }

    pub(super) fn since(&self, start: usize) -> Place {
        self.place(start..self.offset)
    }

    /// The next character, or the last one that is not blank if the file ends here.
    pub(super) fn here(&self) -> Place {
        let start =
            if self.rest().is_empty() { self.file.text.trim_end().len().saturating_sub(1) } else { self.offset };
        self.place(start..start + 1)
    }

    /// Skips white space, comments and `#![enable(..)]`, whose extensions are always on here.
    pub(super) fn skip_blanks(&mut self) -> Result<(), Problem> {
        loop {
            self.take_while(|letter| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}'));
            if self.rest().starts_with("//") {
                self.take_while(|letter| letter != '\n');
            } else if self.rest().starts_with("/*") {
                self.skip_block_comment()?;
            } else if self.rest().starts_with("#![") {
                let start = self.here();
                self.take_while(|letter| letter != ']');
                if !self.eat(']') {
                    return Err(Problem::error(&start, "this attribute is never closed").with_hint("end it with `]`"));
                }
            } else {
                return Ok(());
            }
        }
    }

    fn skip_block_comment(&mut self) -> Result<(), Problem> {
        let bytes = self.file.text.as_bytes();
        let (mut end, mut depth) = (self.offset + 2, 1);
        while depth > 0 {
            match &bytes[end..] {
                [b'/', b'*', ..] => (end, depth) = (end + 2, depth + 1),
                [b'*', b'/', ..] => (end, depth) = (end + 2, depth - 1),
                [_, ..] => end += 1,
                [] => {
                    let opening = self.place(self.offset..self.offset + 2);
                    return Err(Problem::error(&opening, "this comment is never closed").with_hint("end it with `*/`"));
                }
            }
        }
        self.offset = end;
        Ok(())
    }

    pub(super) fn at_word(&self) -> bool {
        self.peek().is_some_and(|letter| letter.is_alphabetic() || letter == '_') && !self.at_string()
    }

    pub(super) fn word(&mut self) -> &'a str {
        self.offset += if self.rest().starts_with("r#") { 2 } else { 0 };
        self.take_while(|letter| {
            letter.is_alphanumeric() || letter == '_' || !letter.is_ascii() && is_combining_mark(letter)
        })
    }

    pub(super) fn at_number(&self) -> bool {
        self.peek().is_some_and(|letter| letter.is_ascii_digit() || matches!(letter, '-' | '+' | '.'))
    }

    /// Takes a number. After an error, scanning can go on from behind it.
    pub(super) fn number(&mut self) -> Result<Value, Problem> {
        let start = self.offset;
        let run = self.take_while(|letter| letter.is_alphanumeric() || "_.+-%".contains(letter));
        // Two dots after a number begin the rest of a range.
        let written = run.find("..").filter(|dots| *dots > 0).map_or(run, |dots| &run[..dots]);
        self.offset = start + written.len();
        parse_number(&written.replace('_', "")).ok_or_else(|| {
            Problem::error(&self.since(start), format!("`{written}` is not a number"))
                .with_hint("numbers look like `1500`, `1_500`, `-0.25` or `1e9`, with no unit; text goes in quotes")
        })
    }

    /// Takes the `..` or `..=` of a range, and the blanks around it, if that comes next.
    pub(super) fn range_dots(&mut self) -> bool {
        let Some(rest) = self.rest().trim_start().strip_prefix("..") else { return false };
        self.offset = self.file.text.len() - rest.strip_prefix('=').unwrap_or(rest).trim_start().len();
        true
    }

    pub(super) fn at_string(&self) -> bool {
        let rest = self.rest();
        rest.strip_prefix('r').map_or(rest, |raw| raw.trim_start_matches('#')).starts_with('"')
    }

    pub(super) fn string(&mut self) -> Result<String, Problem> {
        let opening = self.here();
        let unclosed = || Problem::error(&opening, "this text is never closed").with_hint("end it with a `\"`");
        if self.eat('r') {
            let closing = format!("\"{}", self.take_while(|letter| letter == '#'));
            self.eat('"');
            let (text, _) = self.rest().split_once(&closing).ok_or_else(unclosed)?;
            self.offset += text.len() + closing.len();
            return Ok(text.to_owned());
        }
        self.eat('"');
        let mut text = String::new();
        loop {
            text += self.take_while(|letter| letter != '"' && letter != '\\');
            if self.eat('"') {
                break;
            } else if self.rest().is_empty() {
                return Err(unclosed());
            }
            text.extend(self.escape()?);
        }
        // Text may span lines, so a forgotten quote shows only as text that ends where the next should begin.
        let ends_oddly = !self.rest().trim_start().starts_with([',', ':', ')', ']', '}', '/']);
        if ends_oddly && self.file.text[opening.span.start..self.offset].contains('\n') {
            return Err(unclosed());
        }
        Ok(text)
    }

    /// Takes a backslash and what follows. One at the end of a line joins the lines and gives no character.
    fn escape(&mut self) -> Result<Option<char>, Problem> {
        let start = self.offset;
        self.eat('\\');
        let kind = self.peek();
        self.offset += kind.map_or(0, char::len_utf8);
        let letter = match kind {
            Some('\n') => {
                self.take_while(char::is_whitespace);
                return Ok(None);
            }
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('t') => Some('\t'),
            Some('0') => Some('\0'),
            Some('"' | '\'' | '\\' | '/') => kind,
            Some('x') => self.code_point(2),
            Some('u') if self.eat('{') => self.code_point(6).filter(|_| self.eat('}')),
            Some('u') => self.code_point(4),
            _ => None,
        };
        letter.map(Some).ok_or_else(|| {
            Problem::error(&self.since(start), "unknown escape in text").with_hint("write `\\\\` for a backslash")
        })
    }

    fn code_point(&mut self, max_digits: usize) -> Option<char> {
        let mut allowed = 0..max_digits;
        let digits = self.take_while(|letter| letter.is_ascii_hexdigit() && allowed.next().is_some());
        char::from_u32(u32::from_str_radix(digits, 16).ok()?)
    }
}

fn parse_number(written: &str) -> Option<Value> {
    let (sign, unsigned) = written.strip_prefix('-').map_or((1, written), |unsigned| (-1, unsigned));
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = unsigned.strip_prefix(prefix) {
            return Some(Value::Integer(sign * i128::from(u64::from_str_radix(digits, radix).ok()?)));
        }
    }
    let bare = NUMBER_SUFFIXES.iter().find_map(|suffix| written.strip_suffix(suffix)).unwrap_or(written);
    bare.parse().map(Value::Integer).or_else(|_| bare.parse().map(Value::Float)).ok()
}
