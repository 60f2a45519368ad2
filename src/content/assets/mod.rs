//! Sprites, sounds and fonts by name. Each is checked by the same decoder that the game draws or plays it with.

pub(crate) mod font;
mod opus;
pub(crate) mod picture;
pub(crate) mod sound;
pub(crate) mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock};

use self::font::Fonts;
use super::files::{AssetKind, Format, ModFiles, Role, stem_of};
use super::manifest::Mod;
use super::place::Place;
use super::problem::{Problem, Problems, Severity};
use super::text::{composed, folded};

/// The most pixels along either side of a sprite.
const MAX_SIDE: u32 = 8192;

static BUILT_IN: LazyLock<ModFiles> = LazyLock::new(ModFiles::embedded);

#[derive(Clone)]
pub(crate) struct Asset {
    /// An SVG is always plain UTF-8 here, and is drawn by the rule of format 1, whatever it was written for.
    pub bytes: Arc<[u8]>,
    pub format: Format,
    /// Changes when the bytes or the fonts do. It is not stable between builds of the game.
    pub hash: u64,
    /// Those of its mod, for the text in an SVG.
    pub fonts: Fonts,
    /// The `viewBox` of an SVG that is anchored by its top left corner, perhaps by mistake.
    pub(super) corner: Option<Place>,
}

/// Why a file cannot be decoded.
#[derive(Debug)]
pub(crate) enum Fault {
    /// It is another kind of file, or is over a limit.
    Unfit(String),
    /// It is the right kind of file, but is wrong inside.
    Damaged(String),
}

impl Fault {
    fn at(self, place: &Place, from: &Mod) -> Problem {
        match self {
            Self::Unfit(message) => {
                Problem::error(place, message).with_hint("export it again; renaming a file does not change its format")
            }
            Self::Damaged(message) => {
                // Mods of format 1 have always loaded with such files.
                let severity = if from.manifest.format >= 2 { Severity::Error } else { Severity::Warning };
                Problem::new(severity, place, message).with_hint("export it again")
            }
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Assets {
    named: BTreeMap<AssetKind, BTreeMap<String, Asset>>,
    /// The first name to be spelt that way once [`folded`].
    spellings: BTreeMap<(AssetKind, String), String>,
}

impl Assets {
    /// Adds a mod's assets, in place of earlier ones of the same name.
    pub(super) fn add(&mut self, from: &Mod, key_of: impl Fn(&str) -> Option<String>, problems: &mut Problems) {
        let name_of = |kind, path| key_of(path).unwrap_or_else(|| self.name_of(from, kind, path));
        let files = from.files.iter().filter_map(|(path, bytes)| match Role::of(path)? {
            Role::Asset(kind, format) => Some((path, bytes, kind, format, name_of(kind, path))),
            _ => None,
        });
        let files: Vec<_> = files.collect();
        let fonts: Fonts = files.iter().filter(|file| file.3 == Format::Font).map(|file| file.1.clone()).collect();
        let (mut seen, mut hashed_fonts) = (BTreeMap::new(), DefaultHasher::new());
        fonts.hash(&mut hashed_fonts);
        for (path, bytes, kind, format, name) in files {
            if let Some(first) = seen.insert((kind, name.clone()), path) {
                let place = from.files.place(path, Some(from.id()));
                let problem = Problem::warning(&place, format!("this file and `{first}` are both named `{name}`"));
                problems.push(problem.with_hint("folders and extensions are no part of a name; this one is used"));
            }
            let mut asset = Asset { bytes: bytes.clone(), format, hash: 0, fonts: fonts.clone(), corner: None };
            if !is_built_in(from, path, bytes) {
                // A faulty asset keeps its name, so that its users are not reported as well.
                problems.extend(asset.prepare(from, path, self.exactly(kind, &name)));
            }
            let mut hasher = if format == Format::Svg { hashed_fonts.clone() } else { DefaultHasher::new() };
            hasher.write(&asset.bytes);
            self.insert(kind, name, Asset { hash: hasher.finish(), ..asset });
        }
    }

    /// The name that a file of a format 1 mod is stored under.
    fn name_of(&self, from: &Mod, kind: AssetKind, path: &str) -> String {
        let name = composed(stem_of(path).to_owned());
        // `Coin.svg` redraws `coin`, unless the mod uses `Coin` as a sprite of its own.
        let earlier = self.spelling(kind, &name).filter(|earlier| *earlier != name && !refers_to(from, &name));
        earlier.map(str::to_owned).unwrap_or(name)
    }

    fn insert(&mut self, kind: AssetKind, name: String, asset: Asset) {
        self.spellings.entry((kind, folded(&name))).or_insert_with(|| name.clone());
        self.named.entry(kind).or_default().insert(name, asset);
    }

    /// Takes from `spare` whatever has no namesake here.
    pub(super) fn fill_in(&mut self, spare: &Self) {
        for (&kind, assets) in &spare.named {
            for (name, asset) in assets {
                if self.exactly(kind, name).is_none() {
                    self.insert(kind, name.clone(), asset.clone());
                }
            }
        }
    }

    /// The asset of that name, or else one whose name differs only by case or in how its accents are stored.
    pub(super) fn get(&self, kind: AssetKind, name: &str) -> Option<&Asset> {
        self.exactly(kind, name).or_else(|| self.exactly(kind, self.spelling(kind, name)?))
    }

    fn exactly(&self, kind: AssetKind, name: &str) -> Option<&Asset> {
        self.named.get(&kind)?.get(name)
    }

    fn spelling<'a>(&'a self, kind: AssetKind, name: &str) -> Option<&'a str> {
        let exact = self.named.get(&kind)?.get_key_value(name).map(|(name, _)| name);
        exact.or_else(|| self.spellings.get(&(kind, folded(name)))).map(String::as_str)
    }

    pub(super) fn all(&self, kind: AssetKind) -> impl Iterator<Item = (&str, &Asset)> {
        self.named.get(&kind).into_iter().flatten().map(|(name, asset)| (name.as_str(), asset))
    }

    pub(super) fn names(&self, kind: AssetKind) -> impl Iterator<Item = &str> {
        self.all(kind).map(|(name, _)| name)
    }
}

impl Asset {
    /// Decodes it as the game will, and leaves it ready for that. Returns what is wrong with it.
    fn prepare(&mut self, from: &Mod, path: &str, replaced: Option<&Self>) -> Vec<Problem> {
        let place = from.files.place(path, Some(from.id()));
        let shortfall = match self.format {
            Format::Svg => return svg::prepare(self, from, path, replaced),
            Format::Png => picture::decode(&self.bytes).map(|_| None),
            Format::Ogg | Format::Wav => sound::check(&self.bytes).map(|sound| sound.shortfall),
            Format::Font => font::check(&self.bytes).map(|()| None),
        };
        match shortfall {
            Ok(None) => Vec::new(),
            Ok(Some(why)) => vec![Problem::warning(&place, why).with_hint("export it again, 15 minutes long at most")],
            Err(fault) => vec![fault.at(&place, from)],
        }
    }
}

/// The tests decode the base game's files. Doing so here would take most of the time of a launch.
fn is_built_in(from: &Mod, path: &str, bytes: &[u8]) -> bool {
    let is_a_copy = || BUILT_IN.iter().any(|(own_path, own)| own_path == path && own[..] == *bytes);
    from.files.is_embedded || from.manifest.format < 2 && is_a_copy()
}

/// Whether a mod's content has `name` as a text that is not something's `name`.
fn refers_to(from: &Mod, name: &str) -> bool {
    let quoted = format!("\"{name}\"");
    let content = from.files.paths_of(Role::Content);
    content.filter_map(|path| from.files.source(path, None, 0).ok()).any(|file| {
        let text = composed(file.text.clone());
        text.match_indices(&quoted).any(|(at, _)| !text[..at].trim_end().ends_with("name:"))
    })
}
