//! Why a request was not carried out, in a form that each client can put into its player's language.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::text::plain;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Refusal {
    /// The line `refused-CODE` words it.
    pub code: String,
    pub arguments: Arguments,
    /// The same in English, for logs and for clients that do not know the code.
    pub reason: String,
}

pub(crate) type Arguments = BTreeMap<String, Argument>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Argument {
    Number(f64),
    Text(String),
}

impl Refusal {
    pub fn new(code: &str, reason: impl Display) -> Self {
        Self { code: code.to_owned(), arguments: Arguments::new(), reason: reason.to_string() }
    }

    pub fn with_number(mut self, name: &str, number: impl Into<f64>) -> Self {
        self.arguments.insert(name.to_owned(), Argument::Number(number.into()));
        self
    }

    pub fn with_text(mut self, name: &str, text: impl Into<String>) -> Self {
        self.arguments.insert(name.to_owned(), Argument::Text(plain(&text.into())));
        self
    }
}
