//! What is still to be translated, for `check` to count and for a translator to start from.

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};
use unic_langid::LanguageIdentifier;

use super::locales::{ENGLISH, parse_code};
use super::texts::{Text, leading_blank};
use crate::content::{Content, suggest};
use crate::rules::catalog::section::Naming;
use crate::rules::numbers::counted;

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a language's code; write one such as `fr` or `pt-BR`")]
pub(crate) struct NotALanguage(String);

impl Content {
    /// A sentence for each language that is missing lines. None answers for the content of mods that load after it.
    pub(crate) fn translation_gaps(&self) -> Vec<String> {
        let gap = |code: &LanguageIdentifier, layer| {
            let interface = self.interface_ids().filter(|id| self.lacks(Some(code), id)).map(str::to_owned);
            let texts = self.texts.iter().filter(|(id, text)| text.layer <= layer && self.lacks(Some(code), id));
            let ids: Vec<String> = interface.chain(texts.map(|(id, text)| text.id_in("", id))).collect();
            let count = counted(ids.len() as u64, "line");
            (!ids.is_empty()).then(|| format!("`{code}` is missing {count}: {}", suggest::list(&ids)))
        };
        let others = self.locales.iter().filter(|(code, _)| code.language != ENGLISH.language);
        others.filter_map(|(code, locale)| gap(code, locale.layer)).collect()
    }

    /// A Fluent file of the English for every line, or for those that `language` is missing.
    pub(crate) fn lines_to_translate(&self, language: Option<&str>) -> Result<String, NotALanguage> {
        let code = language.map(|code| parse_code(code).ok_or_else(|| NotALanguage(code.to_owned()))).transpose()?;
        let mut wanted: Vec<&str> = self.interface_ids().filter(|id| self.lacks(code.as_ref(), id)).collect();
        let mut parts = Vec::new();
        // Backwards, so that a line that a mod has changed is listed as it now reads.
        for file in self.locales.get(&ENGLISH).into_iter().flat_map(|english| english.files.iter().rev()) {
            // The bundle's own parser leaves out the comments.
            let mut resource = parser::parse(file.source()).unwrap_or_else(|(resource, _)| resource);
            let mut take = |id| wanted.iter().position(|it| *it == id).map(|at| wanted.swap_remove(at)).is_some();
            resource.body.retain(|entry| if let Entry::Message(it) = entry { take(it.id.name) } else { true });
            if resource.body.iter().any(|entry| matches!(entry, Entry::Message(_))) {
                parts.insert(0, serializer::serialize(&resource));
            }
        }
        let texts = self.texts.iter().filter(|(id, _)| self.lacks(code.as_ref(), id));
        parts.push(texts.map(|(id, text)| as_fluent(&text.id_in("", id), text)).collect());
        Ok(parts.join("\n"))
    }

    /// The lines that the program asks for.
    pub(super) fn interface_ids(&self) -> impl Iterator<Item = &str> {
        let english = self.locales.get(&ENGLISH).into_iter();
        english.flat_map(|english| {
            let lines = english.lines.iter().map(|(id, line)| (id, english.originals.get(id).unwrap_or(line)));
            lines.filter(|(_, line)| line.place.file.layer == 0 && !line.is_term).map(|(id, _)| id.as_str())
        })
    }

    fn lacks(&self, code: Option<&LanguageIdentifier>, id: &str) -> bool {
        let Some(code) = code else { return true };
        let mut own = self.locales.chain(code).filter(|(fallback, _)| fallback.language == code.language);
        let line = own.find_map(|(_, locale)| locale.lines.get(id));
        line.is_none_or(|line| self.texts.get(id).is_some_and(|text| !line.is_for(text)))
    }
}

pub(super) fn as_fluent(id: &str, text: &Text) -> String {
    let (mut value, mut rest) = (String::new(), text.english.as_str());
    while let Some(letter) = rest.chars().next() {
        let is_at_edge = value.is_empty() || rest.len() == 1;
        rest = &rest[letter.len_utf8()..];
        match letter {
            '{' if let Some(name) = leading_blank(rest) => {
                value += &format!("{{ ${name} }}");
                rest = &rest[name.len() + 1..];
            }
            '{' | '}' => value += &format!("{{\"{letter}\"}}"),
            _ if letter.is_control() || letter == ' ' && is_at_edge => {
                value += &format!("{{\"\\u{:04X}\"}}", u32::from(letter));
            }
            _ => value.push(letter),
        }
    }
    let comment = match text.naming {
        Naming::Noun => "# A noun. If adjectives must agree with it, add an indented `.gender = ...` below.\n",
        Naming::Affix => "# $gender is the noun's `.gender`.\n",
        _ => "",
    };
    format!("{comment}{id} = {value}\n")
}
