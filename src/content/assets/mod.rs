//! Sprites, sounds and fonts by name, each checked to be what its extension says.

mod headers;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use super::files::{AssetKind, Format, Role};
use super::manifest::Mod;
use super::problem::{Problem, Problems};

/// The most pixels along either side of a sprite.
const MAX_SIDE: u32 = 8192;

#[derive(Clone)]
pub(crate) struct Asset {
    /// An SVG is always UTF-8 here, however it was saved.
    pub bytes: Arc<[u8]>,
    pub format: Format,
    /// Changes when the bytes do. It is not stable between builds of the game.
    pub hash: u64,
}

#[derive(Clone, Default)]
pub(super) struct Assets(BTreeMap<AssetKind, BTreeMap<String, Asset>>);

impl Assets {
    /// Adds a mod's assets, in place of earlier ones of the same name.
    pub(super) fn add(&mut self, from: &Mod, key_of: impl Fn(&str) -> Option<String>, problems: &mut Problems) {
        let mut seen = BTreeMap::new();
        for (path, bytes) in from.files.iter() {
            let Some(Role::Asset(kind, format)) = Role::of(path) else { continue };
            let file_name = path.rsplit('/').next().unwrap_or(path);
            let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
            let key = key_of(path).unwrap_or_else(|| name.to_owned());
            if let Some(first) = seen.insert((kind, key.clone()), path) {
                let place = from.files.place(path, Some(from.id()));
                let problem = Problem::warning(&place, format!("this file and `{first}` are both named `{name}`"));
                problems.push(problem.with_hint("folders and extensions are no part of a name; this one is used"));
            }
            // A faulty asset keeps its name, so that its users are not reported as well.
            let bytes = checked(from, path, bytes, format).unwrap_or_else(|problem| {
                problems.push(problem);
                Arc::default()
            });
            let mut hasher = DefaultHasher::new();
            hasher.write(&bytes);
            self.0.entry(kind).or_default().insert(key, Asset { bytes, format, hash: hasher.finish() });
        }
    }

    /// Takes from `spare` whatever has no namesake here.
    pub(super) fn fill_in(&mut self, spare: &Self) {
        for (kind, assets) in &spare.0 {
            let own = self.0.entry(*kind).or_default();
            assets.iter().for_each(|(name, asset)| _ = own.entry(name.clone()).or_insert_with(|| asset.clone()));
        }
    }

    pub(super) fn get(&self, kind: AssetKind, name: &str) -> Option<&Asset> {
        self.0.get(&kind)?.get(name)
    }

    pub(super) fn names(&self, kind: AssetKind) -> impl Iterator<Item = &str> {
        self.0.get(&kind).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }
}

fn checked(from: &Mod, path: &str, bytes: &Arc<[u8]>, format: Format) -> Result<Arc<[u8]>, Problem> {
    let verdict = match format {
        Format::Svg => {
            let source = from.files.source(path, Some(from.id()), 0)?;
            // Parsing every sprite of the base would take most of the time that a launch spends here.
            if !from.files.is_embedded {
                svg::check(&source)?;
            }
            return Ok(if source.text.as_bytes() == &bytes[..] {
                bytes.clone()
            } else {
                source.text.as_bytes().into()
            });
        }
        Format::Png => headers::check_png(bytes),
        Format::Ogg => headers::check_ogg(bytes),
        Format::Wav => headers::check_wav(bytes),
        Format::Font => headers::check_font(bytes),
    };
    verdict.map(|()| bytes.clone()).map_err(|message| {
        Problem::error(&from.files.place(path, Some(from.id())), message)
            .with_hint("export it again; renaming a file does not change its format")
    })
}
