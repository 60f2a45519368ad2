//! Letters in a mod's text that would be drawn as empty boxes.

use super::cursor::Cursor;
use crate::content::assets::Assets;
use crate::content::assets::font::{self, Fonts};
use crate::content::files::AssetKind;
use crate::content::place::Place;
use crate::content::problem::Problem;

pub(super) fn check(root: Cursor, assets: &Assets) {
    let mut texts = Vec::new();
    gather(root, &mut texts);
    let fonts: Fonts = assets.all(AssetKind::Font).map(|(_, font)| font.bytes.clone()).collect();
    let lacking = fonts.lacking(texts.iter().flat_map(|(text, _)| text.chars()));
    let lacks = |text: &str| text.chars().find(|letter| lacking.binary_search(letter).is_ok());
    // One font mends them all, so one warning will do.
    if let Some((letter, place)) = texts.into_iter().find_map(|(text, place)| Some((lacks(text)?, place))) {
        root.push(Problem::warning(place, font::describe_lacking(letter)).with_hint(font::LACKING_HINT));
    }
}

/// Keys are among them, since a resident's is its name.
fn gather<'a>(at: Cursor<'a>, texts: &mut Vec<(&'a str, &'a Place)>) {
    for (text, place) in [(at.field, at.key_place()), (at.text().unwrap_or_default(), &at.node.place)] {
        if !text.is_ascii() && text.chars().any(font::is_foreign) {
            texts.push((text, place));
        }
    }
    at.children().for_each(|child| gather(child, texts));
}
