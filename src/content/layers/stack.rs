//! Everything in some mods, each laid over the last.

use std::collections::BTreeMap;

use super::{Layers, Plain};
use crate::content::assets::Assets;
use crate::content::files::{AssetKind, Format, Role, stem_of};
use crate::content::manifest::Mod;
use crate::content::names::{Files, Ledger, Names};
use crate::content::problem::{Problem, Problems};
use crate::content::tree::{self, Node};
use crate::content::words::Locales;

pub(super) struct Stack {
    pub layers: Layers,
    pub locales: Locales,
    pub assets: Assets,
    pub names: Names,
    /// Of each mod.
    pub plain: Vec<Plain>,
}

/// The mod and path of each sprite, sound and font so far, but the base game's.
type Authors<'a> = BTreeMap<(AssetKind, String), (&'a Mod, &'a str)>;

impl Stack {
    pub fn of(mods: &[Mod], ledger: &mut Ledger, locales: Locales, problems: &mut Problems) -> Self {
        let root = Node::empty(mods[0].files.place("", Some(mods[0].id())));
        let mut layers = Layers { root, unparsed: Vec::new(), is_mixed: false };
        let mut files: Vec<_> = mods.iter().enumerate().map(|(layer, it)| layers.parse(it, layer, problems)).collect();
        let names = Names::of(mods, &mut files, ledger, problems);
        let mut stack = Self { layers, locales, assets: Assets::default(), names, plain: Vec::new() };
        let mut authors = Authors::new();
        for (layer, (this, files)) in mods.iter().zip(files).enumerate() {
            problems.extend(this.files.strays().iter().cloned());
            let mut plain = Plain::of(this);
            stack.add_content(this, layer, files, &mut plain, problems);
            // A line that cannot be read is only ever a reason to show English, and a player cannot mend a server's.
            let mut unheeded = Problems::default();
            let heeded = if this.files.is_from_server { &mut unheeded } else { &mut *problems };
            stack.locales.add(this, layer, &stack.layers.root, &mut plain, heeded);
            stack.assets.add(this, |path| stack.names.asset_key(layer, path), problems);
            if layer > 0 {
                stack.note_assets(this, layer, &mut authors, &mut plain, problems);
            }
            stack.plain.push(plain);
        }
        stack
    }

    fn add_content(&mut self, from: &Mod, layer: usize, files: Files, plain: &mut Plain, problems: &mut Problems) {
        let is_whole = self.layers.unparsed.is_empty();
        for (path, mut file) in files {
            let is_resolved = self.names.resolve(layer, &mut file, is_whole, problems);
            let has_appends = tree::settle_appends(&mut file, Some(&self.layers.root), problems);
            if is_resolved || has_appends || from.manifest.format >= 2 {
                plain.put_text(&path, &file.to_string());
            }
            tree::merge(&mut self.layers.root, file, &|id| from.depends_on(id), problems);
        }
    }

    /// Files the assets that have just been added under their keys, and warns of any that replace a stranger's.
    fn note_assets<'a>(
        &self,
        from: &'a Mod,
        layer: usize,
        authors: &mut Authors<'a>,
        plain: &mut Plain,
        problems: &mut Problems,
    ) {
        for (path, bytes) in from.files.iter() {
            let Some(Role::Asset(kind, format)) = Role::of(path) else { continue };
            let key = self.names.asset_key(layer, path).unwrap_or_else(|| stem_of(path).to_owned());
            if let Some(asset) = self.assets.get(kind, &key).filter(|_| from.manifest.format >= 2) {
                let (folder, extension) = (path.split('/').next(), path.rsplit('.').next());
                let renamed = format!("{}/{key}.{}", folder.unwrap_or_default(), extension.unwrap_or_default());
                plain.put(renamed, asset.bytes.clone());
            } else if let Some(asset) = self.assets.get(kind, &key)
                && (format, asset.format) == (Format::Svg, Format::Svg)
                && asset.bytes != *bytes
            {
                // Earlier releases refuse some of what editors write, such as entities.
                plain.put(path.to_owned(), asset.bytes.clone());
            }
            let Some((first, first_path)) = authors.insert((kind, key), (from, path)) else { continue };
            let is_same = || first.files.iter().any(|file| file == (first_path, bytes));
            if first.id() != from.id() && !from.depends_on(first.id()) && !is_same() {
                let message = format!("mods `{}` and `{}` both have `{}`", first.id(), from.id(), stem_of(path));
                let hint = format!("`{}` loads later, so it wins; in format 2, a new name is its mod's own", from.id());
                problems.push(Problem::warning(&from.files.place(path, Some(from.id())), message).with_hint(hint));
            }
        }
    }
}
