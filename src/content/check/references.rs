//! Every name or number that stands for something defined elsewhere.

use super::cursor::Cursor;
use crate::content::assets::Assets;
use crate::content::files::{AssetKind, stem_of};
use crate::content::problem::Severity;
use crate::content::suggest;
use crate::rules::catalog::SECTIONS;
use crate::rules::catalog::section::Target::{self, Dormant, Entry, EntryOrZero, Preferably};

pub(super) fn check(root: Cursor, assets: &Assets) {
    for &(pattern, target) in SECTIONS.iter().flat_map(|section| section.references) {
        for at in root.matching(pattern) {
            let Some(name) = at.text().map(str::to_owned).or_else(|| Some(at.number()?.to_string())) else { continue };
            match target {
                EntryOrZero(..) if name == "0" => {}
                Dormant(..) if at.is_base_under_mods() => {}
                Entry(section, noun) | Dormant(section, noun) | EntryOrZero(section, noun) => {
                    at.refer(Severity::Error, section.split('.').fold(root, Cursor::at), noun, name);
                }
                Preferably(section, noun) => _ = at.refer(Severity::Warning, root.at(section), noun, name),
                Target::Sprite => check_file(at, assets, AssetKind::Sprite, &name),
                Target::Recording => check_file(at, assets, AssetKind::Sound, &name),
                Target::Font => check_file(at, assets, AssetKind::Font, &name),
            }
        }
    }
}

fn check_file(at: Cursor, assets: &Assets, kind: AssetKind, name: &str) {
    if assets.get(kind, name).is_some() {
        return;
    }
    let stem = stem_of(name);
    let (noun, files) = match kind {
        AssetKind::Sprite => ("sprite", format!("art/{stem}.svg or .png")),
        AssetKind::Sound => ("sound file", format!("audio/{stem}.ogg or .wav")),
        AssetKind::Font => ("font", format!("fonts/{stem}.ttf or .otf")),
    };
    let hint = match (!at.is_flooded()).then(|| suggest::closest(stem, assets.names(kind))).flatten() {
        Some(close) if close == stem => format!("write `{stem}`: a name has no folder and no extension"),
        Some(close) => format!("did you mean `{close}`?"),
        None => format!("add {files} to the mod"),
    };
    at.error(format!("there is no {noun} `{name}`"), hint);
}
