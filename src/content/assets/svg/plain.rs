//! Rewrites what editors put in an SVG as the plain text that every release can read. Lines stay where they were.

use std::collections::HashMap;
use std::sync::Arc;

use super::replaced;
use crate::content::place::{Place, SourceFile};
use crate::content::problem::Problem;
use crate::content::text::{composed, size};

const ENTITY: &str = "<!ENTITY";
/// Of all the text that entities stand for, each time that they are used.
const MAX_EXPANDED_BYTES: usize = 4 << 20;
/// Of an entity's name, and of a media type.
const MAX_NAME_BYTES: usize = 100;

pub(super) fn rewritten(file: &Arc<SourceFile>) -> Result<Arc<SourceFile>, Problem> {
    let text = composed(relabelled(&without_entities(file)?));
    // XML allows nothing before its declaration, which a decoded text has no need of.
    let declaration = text.find("<?xml ").filter(|start| *start > 0).and_then(|start| {
        Some((start..start + text[start..].find("?>")? + 2, String::new())).filter(|_| !text[..start].contains("<svg"))
    });
    let text = replaced(&text, declaration);
    Ok(Arc::new(SourceFile { path: file.path.clone(), mod_id: file.mod_id.clone(), layer: file.layer, text }))
}

/// Illustrator names its namespaces and styles with entities.
fn without_entities(file: &Arc<SourceFile>) -> Result<String, Problem> {
    let error = |at: usize, message: String| {
        Problem::error(&Place::new(file, at..at + ENTITY.len()), message).with_hint("save it as plain SVG")
    };
    let too_large =
        |at| error(at, format!("the entities of this SVG stand for more than {}", size(MAX_EXPANDED_BYTES as u64)));
    let mut entities = Entities { values: HashMap::new(), allowance: MAX_EXPANDED_BYTES };
    let (mut plain, mut copied, mut last) = (String::new(), 0, 0);
    while let Some(start) = file.text[copied..].find(ENTITY).map(|offset| copied + offset) {
        let (name, value, after) = declaration(&file.text[start + ENTITY.len()..])
            .ok_or_else(|| error(start, "an entity in a mod's SVG can only name a text in quotes".to_owned()))?;
        let value = entities.expand(value).ok_or_else(|| too_large(start))?;
        // A quote must not end the attribute that it lands in.
        let value = if value.contains('<') { value } else { value.replace('"', "&quot;").replace('\'', "&apos;") };
        entities.values.entry(name).or_insert(value.replace('\n', " "));
        let end = file.text.len() - after.len();
        plain += &file.text[copied..start];
        plain.extend(file.text[start..end].matches('\n'));
        (copied, last) = (end, start);
    }
    plain += &entities.expand(&file.text[copied..]).ok_or_else(|| too_large(last))?;
    if plain.contains(ENTITY) { Err(error(last, "an entity cannot declare another".to_owned())) } else { Ok(plain) }
}

/// The name and the value in ` name "value">`, and what follows that.
fn declaration(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = text.trim_start().split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    let (value, rest) = rest[1..].split_once(quote)?;
    Some((name, value, rest.trim_start().strip_prefix('>')?))
}

struct Entities<'a> {
    values: HashMap<&'a str, String>,
    allowance: usize,
}

impl Entities<'_> {
    /// None once the allowance is spent.
    fn expand(&mut self, text: &str) -> Option<String> {
        let mut edits = Vec::new();
        for (start, _) in text.match_indices('&') {
            let Some(name) = name_before(&text[start + 1..], ';') else { continue };
            if let Some(value) = self.values.get(name) {
                self.allowance = self.allowance.checked_sub(value.len())?;
                edits.push((start..start + name.len() + 2, value.clone()));
            }
        }
        Some(replaced(text, edits))
    }
}

fn name_before(text: &str, end: char) -> Option<&str> {
    text[..text.floor_char_boundary(MAX_NAME_BYTES)].split_once(end).map(|(name, _)| name)
}

/// Calls all embedded data a PNG, which is allowed; its bytes say what it really is. An SVG stays one, and is refused.
fn relabelled(text: &str) -> String {
    let edits = text.match_indices("data:").filter_map(|(at, scheme)| {
        let start = at + scheme.len();
        let label = name_before(&text[start..], ',')?.strip_suffix(";base64")?;
        let is_label = label.chars().all(|letter| letter.is_ascii_alphanumeric() || "/+-.;=".contains(letter));
        (is_label && !label.contains("svg")).then(|| (start..start + label.len(), "image/png".to_owned()))
    });
    replaced(text, edits)
}
