//! The error that serde passes up when a value does not fit its type.

use std::fmt;

use serde::de;

use crate::content::suggest;

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct Fault {
    pub(super) kind: FaultKind,
    pub(super) message: String,
    pub(super) hint: String,
    /// A field or a variant that a later version might have.
    pub(super) is_unknown: bool,
    /// The position of each node among its parent's children, from the faulty one up to the root.
    pub(super) trail: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum FaultKind {
    Value,
    /// The value's key is at fault, and may be a slip for this field.
    Key(Option<&'static str>),
    MissingField(&'static str),
}

impl Fault {
    pub(super) fn new(message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            kind: FaultKind::Value,
            message: message.into(),
            hint: hint.into(),
            is_unknown: false,
            trail: Vec::new(),
        }
    }

    pub(super) fn in_child(mut self, index: usize) -> Self {
        self.trail.push(index);
        self
    }

    pub(super) fn in_key(self, index: usize) -> Self {
        let kind = if let FaultKind::Key(_) = self.kind { self.kind } else { FaultKind::Key(None) };
        Self { kind, ..self }.in_child(index)
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(message.to_string(), "")
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self { is_unknown: true, ..Self::new(format!("unknown name `{variant}`"), suggest::hint(variant, expected)) }
    }

    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        let kind = FaultKind::Key(suggest::closest(field, expected).copied());
        Self { kind, is_unknown: true, ..Self::new(format!("unknown field `{field}`"), suggest::hint(field, expected)) }
    }

    fn missing_field(field: &'static str) -> Self {
        Self { kind: FaultKind::MissingField(field), ..Self::new(format!("`{field}` is missing"), "") }
    }
}
