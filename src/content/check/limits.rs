//! Holds each number to its range, and each list and text to its length.

use std::fmt;

use super::cursor::Cursor;
use crate::content::problem::Problem;
use crate::rules::catalog::SECTIONS;
use crate::rules::catalog::section::Limit::{self, Above, Between, Bytes, Count, Keys, Rising};

pub(super) fn check(root: Cursor) {
    for (pattern, limit) in SECTIONS.iter().flat_map(|section| section.limits) {
        root.matching(pattern).into_iter().for_each(|at| limit.check(at));
    }
}

impl Limit {
    fn check(self, at: Cursor) {
        let field = at.field;
        let refuse = |what: &dyn fmt::Display| {
            // A map is too long or too short because of the last mod to change it.
            let newest = &at.node.newest().place;
            let place = if newest.file.layer > at.place().file.layer { newest } else { at.place() };
            at.push(Problem::error(place, format!("`{field}` {what}")).with_hint(self.to_string()));
        };
        match (self, at.number(), at.text()) {
            (Between(min, max), Some(number), _) if number < min || number > max => {
                refuse(&format_args!("cannot be {}", Figure(number)));
            }
            // The smallest numbers would be read as 0 into a narrower field.
            (Above(min, max), Some(number), _) if number as f32 <= min as f32 || number > max => {
                refuse(&format_args!("cannot be {}", Figure(number)));
            }
            (Rising, ..) if !at.children().filter_map(Cursor::number).is_sorted() => refuse(&"is out of order"),
            (Count(min, max), ..) if at.is_reliable() => match at.children().count() {
                count if (min..=max).contains(&count) => {}
                0 => refuse(&"is empty"),
                count => refuse(&format_args!("has {count} entries")),
            },
            (Bytes(min, max), _, Some(text)) => match text.len() {
                _ if text.contains('\0') => at.error(format!("`{field}` holds a NUL character"), "remove the `\\0`"),
                length if length > max => refuse(&format_args!("is {length} bytes long")),
                _ if text.trim().len() < min => refuse(&"is empty"),
                _ => {}
            },
            (Keys(min, max), ..) => {
                for entry in at.children().filter(|it| it.field.parse().is_ok_and(|key| !(min..=max).contains(&key))) {
                    let message = format!("`{field}` cannot have a number {}", entry.field);
                    entry.push(Problem::error(entry.key_place(), message).with_hint(self.to_string()));
                }
            }
            _ => {}
        }
    }
}

/// The limit as a hint.
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Between(min, max) => write!(f, "it must be from {} to {}", Figure(min), Figure(max)),
            Above(min, max) => write!(f, "it must be above {} and at most {}", Figure(min), Figure(max)),
            Rising => write!(f, "write the lowest number first"),
            Count(min, max) if min == max => write!(f, "it must have all {min}"),
            Count(min, max) => write!(f, "it must have from {min} to {max} entries"),
            Bytes(min, max) => write!(f, "it must be from {min} to {max} bytes long"),
            Keys(min, max) => write!(f, "they are numbered from {min} to {max}"),
        }
    }
}

/// A number as a modder would write it.
struct Figure(f64);

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = self.0 == 0.0 || (1e-6..1e9).contains(&self.0.abs());
        if is_plain { write!(f, "{}", self.0) } else { write!(f, "{:e}", self.0) }
    }
}
