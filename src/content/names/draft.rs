//! What one mod says that it defines, before any of it has a key.

use std::collections::BTreeMap;

use super::kinds::Kind;
use super::mentions::{self, Form, Mention};
use crate::content::files::{AssetKind, Role, stem_of};
use crate::content::manifest::{BASE_ID, Mod};
use crate::content::problem::{Problem, Problems};
use crate::content::text::composed;
use crate::content::tree::Node;

/// The section in which a mod says what keys its entries had in format 1.
pub(super) const FORMERLY: &str = "formerly";

/// A mod's content files, by path.
pub(in crate::content) type Files = Vec<(String, Node)>;

pub(super) struct Draft {
    pub id: String,
    /// Whether it is in format 2. In format 1, a key is just what is written.
    pub is_named: bool,
    /// The loaded mods that it builds on, each with its position in the load order. The base is among them.
    pub dependencies: Vec<(String, usize)>,
    pub definitions: Vec<Mention>,
    /// By sequence, with its room as this mod writes it, and then by name.
    pub formerly: BTreeMap<String, BTreeMap<String, String>>,
    /// The kind of goods in each shop, by its room as this mod writes it.
    pub shops: Vec<(String, &'static Kind)>,
}

impl Draft {
    /// Takes out of `files` those that are about an optional mod which is not loaded, and the section [`FORMERLY`].
    pub fn of(layer: usize, mods: &[Mod], files: &mut Files, problems: &mut Problems) -> Self {
        let this = &mods[layer];
        let earlier = mods[..layer].iter().enumerate().filter(|(at, it)| *at == 0 || this.depends_on(it.id()));
        let mut draft = Self {
            id: this.id().to_owned(),
            is_named: layer > 0 && this.manifest.format >= 2,
            dependencies: earlier.map(|(at, it)| (it.id().to_owned(), at)).collect(),
            definitions: Vec::new(),
            formerly: BTreeMap::new(),
            shops: Vec::new(),
        };
        if draft.is_named {
            let is_absent = |id: &str| this.depends_on(id) && !draft.depends_on(id);
            files.retain(|(_, file)| {
                let mut mentions = mentions::definitions(file).into_iter().chain(mentions::uses(file));
                !mentions.any(|mention| mention.name.split_once(':').is_some_and(|(id, _)| is_absent(id)))
            });
        }
        for (_, file) in files {
            if draft.is_named {
                file.take_entry(FORMERLY).into_iter().for_each(|section| draft.read_formerly(&section, problems));
            }
            draft.read(file);
        }
        for (path, _) in this.files.iter() {
            let Some((kind, name)) = draft.asset_name(path) else { continue };
            let (kind, place) = (Kind::of_files(kind), this.files.place(path, Some(this.id())));
            let (room, list, trail) = Default::default();
            draft.definitions.push(Mention { kind, name, room, list, form: Form::Value, place, trail });
        }
        draft
    }

    fn read(&mut self, file: &Node) {
        let kept = mentions::definitions(file).into_iter().filter(|mention| !file.at(&mention.trail).is_removed());
        self.definitions.extend(kept);
        if self.is_named {
            self.definitions.extend(mentions::implied_slots(file));
        }
        for (room, shop) in file.entry("shops").and_then(|shops| shops.node.table()).iter().flat_map(|it| &it.entries) {
            let sells = shop.node.entry("sells").and_then(|sells| Kind::of_goods(&mentions::word(&sells.node)?));
            self.shops.extend(sells.map(|sells| (room.clone(), sells)));
        }
    }

    fn read_formerly(&mut self, section: &Node, problems: &mut Problems) {
        let mut refuse = |node: &Node| {
            let problem = Problem::error(&node.place, format!("`{FORMERLY}` is a map of maps, from names to old keys"));
            problems.push(problem.with_hint(r#"write it like `{"rooms": {"grove": 200}}`"#));
        };
        let Some(sequences) = section.table() else { return refuse(section) };
        for (sequence, names) in &sequences.entries {
            let keys = names.node.table().and_then(|names| {
                let keys = names.entries.iter().map(|(name, key)| Some((name.clone(), mentions::spelling(&key.node)?)));
                keys.collect::<Option<Vec<_>>>()
            });
            match keys {
                Some(keys) => self.formerly.entry(sequence.clone()).or_default().extend(keys),
                None => refuse(&names.node),
            }
        }
    }

    /// The name of a sprite, sound or font as content would write it. One in `art/other_mod` is that mod's.
    pub fn asset_name(&self, path: &str) -> Option<(AssetKind, String)> {
        let Role::Asset(kind, _) = Role::of(path)? else { return None };
        let ((folders, _), stem) = (path.rsplit_once('/')?, composed(stem_of(path).to_owned()));
        let owner = folders.split('/').nth(1).filter(|folder| self.is_named && self.depends_on(folder));
        Some((kind, owner.map_or_else(|| stem.clone(), |owner| format!("{owner}:{stem}"))))
    }

    pub fn is_base(&self) -> bool {
        self.id == BASE_ID
    }

    pub fn depends_on(&self, id: &str) -> bool {
        self.dependencies.iter().any(|(other, _)| other == id)
    }

    pub fn ledger_name(&self, name: &str) -> String {
        format!("{}:{}{name}", self.id, if self.is_named { "" } else { "#" })
    }
}
