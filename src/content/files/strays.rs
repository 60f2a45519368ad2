//! Warnings about files that were surely meant to be loaded, and are not.
//!
//! A misnamed folder is not loaded all the same, since that would change mods that worlds already play with.

use super::{FOLDERS, ModFiles};
use crate::content::problem::Problem;
use crate::content::suggest;

/// A file with one of these endings was surely meant to be loaded.
const LOOKALIKES: [&str; 17] = [
    ".ron", ".ron.txt", ".ftl", ".ftl.txt", ".svg", ".svgz", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".ogg", ".wav",
    ".opus", ".mp3", ".ttf", ".otf",
];
/// What other games call each of a mod's folders.
const OTHER_NAMES: [(&str, &[&str]); 4] = [
    ("content", &["data"]),
    ("art", &["sprite", "sprites", "image", "images", "graphics", "gfx", "textures"]),
    ("audio", &["sound", "sounds", "music", "sfx"]),
    ("locales", &["lang", "language", "languages", "translations", "i18n"]),
];

impl ModFiles {
    pub(super) fn note_stray(&mut self, path: &str) {
        let lower = path.to_ascii_lowercase();
        let usual = "a mod loads content/*.ron, locales/CODE/*.ftl, art/*.svg or .png, audio/*.ogg or .wav, \
            and fonts/*.ttf or .otf";
        let (endings, hint) = match path.split_once('/').map(|(folder, _)| (folder, meant_by(folder))) {
            // A picture beside `mod.ron` is likelier a screenshot than a sprite.
            None => (&LOOKALIKES[..4], usual.to_owned()),
            Some((folder, Some(meant))) if folder.eq_ignore_ascii_case(meant) => (&LOOKALIKES[..], usual.to_owned()),
            Some((folder, Some(meant))) => (&LOOKALIKES[..], format!("rename the folder `{folder}` to `{meant}`")),
            Some((_, None)) => return,
        };
        if endings.iter().any(|ending| lower.ends_with(ending)) {
            let problem = Problem::warning(&self.place(path, None), "this file is not loaded").with_hint(hint);
            self.strays.push(problem);
        }
    }

    /// For a mod that was unpacked loose into the mods folder, whose other files are not its own.
    pub(in crate::content) fn forget_strays(&mut self) {
        self.strays = Default::default();
    }
}

/// Which of a mod's folders someone would mean by this name.
pub(super) fn meant_by(folder: &str) -> Option<&'static str> {
    let other = OTHER_NAMES.iter().find(|(_, names)| names.iter().any(|name| folder.eq_ignore_ascii_case(name)));
    let is_about_as_long = |meant: &&str| meant.len().abs_diff(folder.len()) <= 1;
    other.map(|(meant, _)| *meant).or_else(|| suggest::closest(folder, FOLDERS).filter(is_about_as_long))
}
