//! Reads fonts, and finds one for a letter: the game's own, a mod's, or else one that is installed.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use fontdb::{Database, FaceInfo, ID, Source};
use skrifa::{FontRef, MetadataProvider, Tag};

use super::Fault;

/// The game's own fonts have the Latin, Greek and Cyrillic letters, which all come before this one.
pub(crate) const FIRST_FOREIGN: char = '\u{530}';
pub(in crate::content) const LACKING_HINT: &str = "put a font that has it in the mod's `fonts` folder";
const OWN: [&[u8]; 3] = [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF];

/// Listing them takes a while, so it waits for a letter that needs one.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut installed = Database::new();
    installed.load_system_fonts();
    installed
});

pub(super) fn check(bytes: &[u8]) -> Result<(), Fault> {
    let is_whole = |font: &FontRef| {
        [b"head", b"hhea", b"hmtx", b"maxp", b"cmap"].into_iter().all(|tag| font.table_data(Tag::new(tag)).is_some())
    };
    match FontRef::from_index(bytes, 0).ok().filter(is_whole) {
        None => Err(Fault::Unfit("this is not a whole TrueType or OpenType font".to_owned())),
        Some(font) if font.outline_glyphs().format().is_none() || !font.charmap().has_map() => {
            Err(Fault::Damaged("this font has no Unicode letters that are drawn as outlines".to_owned()))
        }
        Some(_) => Ok(()),
    }
}

/// A font of pictures, as colour emoji are, has no outlines to draw.
pub(crate) fn has_letter(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index)
        .is_ok_and(|font| font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some()))
}

/// At most `most` installed fonts that have some of the `missing` letters, which are struck off.
pub(crate) fn installed_with(missing: &mut Vec<char>, most: usize) -> Vec<&'static FaceInfo> {
    let mut faces: Vec<_> = INSTALLED.faces().collect();
    // Those that look most like our own come first.
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let oddness = (face.style != fontdb::Style::Normal, face.weight.0.abs_diff(fontdb::Weight::NORMAL.0));
        (oddness, Reverse(name.contains("Sans") && !name.contains("Mono")), name.clone())
    });
    let mut supply = |id: ID| {
        let strike = |font: &[u8], index: u32| missing.extract_if(.., |it| has_letter(font, index, *it)).count();
        let struck = INSTALLED.with_face_data(id, strike).unwrap_or(0);
        (struck > 0, missing.is_empty())
    };
    let mut found = Vec::new();
    for face in faces {
        let (helps, is_done) = supply(face.id);
        found.extend(helps.then_some(face));
        if is_done || found.len() >= most {
            break;
        }
    }
    found
}

pub(crate) fn read_installed(face: &FaceInfo) -> Option<Vec<u8>> {
    INSTALLED.with_face_data(face.id, |font, _| font.to_vec())
}

/// The fonts that mods bring.
#[derive(Clone, Default, Hash)]
pub(crate) struct Fonts(Arc<[Arc<[u8]>]>);

impl FromIterator<Arc<[u8]>> for Fonts {
    fn from_iter<I: IntoIterator<Item = Arc<[u8]>>>(fonts: I) -> Self {
        Self(fonts.into_iter().collect())
    }
}

impl Fonts {
    /// Those of `letters` that neither these fonts, nor the game's, nor any that is installed can draw.
    pub(in crate::content) fn lacking(&self, letters: impl IntoIterator<Item = char>) -> Vec<char> {
        let fonts = || self.0.iter().map(|font| &font[..]).chain([notosans::REGULAR_TTF]);
        let mut missing: Vec<char> = letters.into_iter().filter(|letter| is_foreign(*letter)).collect();
        missing.sort_unstable();
        missing.dedup();
        missing.retain(|letter| !fonts().any(|font| has_letter(font, 0, *letter)));
        if !missing.is_empty() {
            installed_with(&mut missing, usize::MAX);
        }
        missing
    }

    /// These and the game's own, which stands in for any family that is not among them. So a sprite looks the same on
    /// every computer.
    pub(super) fn for_svg(&self) -> Database {
        let mut fonts = Database::new();
        OWN.into_iter().for_each(|font| _ = fonts.load_font_source(Source::Binary(Arc::new(font))));
        self.0.iter().for_each(|font| _ = fonts.load_font_source(Source::Binary(Arc::new(font.clone()))));
        fonts.set_serif_family("Noto Sans");
        fonts
    }
}

pub(in crate::content) fn is_foreign(letter: char) -> bool {
    letter >= FIRST_FOREIGN && letter.is_alphabetic()
}

pub(in crate::content) fn describe_lacking(letter: char) -> String {
    format!("no font has the letter `{letter}` (U+{:04X}), so it is drawn as a box", u32::from(letter))
}

/// The next font to try for a letter of an SVG, which is added to `fonts` if it is an installed one.
pub(super) fn fall_back(letter: char, tried: &[ID], fonts: &mut Arc<Database>) -> Option<ID> {
    let has = |id: &ID| fonts.with_face_data(*id, |font, index| has_letter(font, index, letter)) == Some(true);
    let able: Vec<ID> = fonts.faces().map(|face| face.id).filter(has).collect();
    if !able.is_empty() {
        return able.into_iter().find(|id| !tried.contains(id));
    }
    let face = installed_with(&mut vec![letter], 1).pop()?;
    Some(Arc::make_mut(fonts).push_face_info(face.clone()))
}
