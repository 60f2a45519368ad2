//! A mod as its clients get it: in format 1, with the world's numbers written in and nothing appended.
//!
//! So a client needs no ledger, and one that is older than format 2 can join.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::content::files::{MANIFEST, ModFiles, Role};
use crate::content::manifest::{Manifest, Mod};

/// How that differs from the mod's own files: by path, the new bytes, or None for a file that is left out.
#[derive(Clone, Default)]
pub(in crate::content) struct Plain(BTreeMap<String, Option<Arc<[u8]>>>);

impl Plain {
    /// It starts without any content or art of format 2.
    pub(super) fn of(this: &Mod) -> Self {
        let mut plain = Self::default();
        let is_named = this.manifest.format >= 2;
        for (path, _) in this.files.iter() {
            match Role::of(path) {
                Some(Role::Content | Role::Asset(..)) if is_named => _ = plain.0.insert(path.to_owned(), None),
                Some(Role::Manifest) if is_named || has_newer_fields(&this.manifest) => {
                    plain.0.insert(path.to_owned(), None);
                    plain.put_text(MANIFEST, &first_release_manifest(&this.manifest));
                }
                _ => {}
            }
        }
        plain
    }

    pub(in crate::content) fn put(&mut self, path: String, bytes: Arc<[u8]>) {
        self.0.insert(path, Some(bytes));
    }

    pub(in crate::content) fn put_text(&mut self, path: &str, text: &str) {
        self.put(path.to_owned(), text.as_bytes().into());
    }

    pub(in crate::content) fn files(&self, own: &ModFiles) -> ModFiles {
        if self.0.is_empty() {
            return own.clone();
        }
        let kept = own.iter().filter(|(path, _)| !self.0.contains_key(*path));
        kept.chain(self.0.iter().filter_map(|(path, bytes)| Some((path.as_str(), bytes.as_ref()?)))).collect()
    }
}

fn has_newer_fields(Manifest { depends, optional, conflicts, author, licence, .. }: &Manifest) -> bool {
    let has_range = |dependency: &String| dependency.contains([' ', '<', '=', '>', '^', '~']);
    depends.iter().any(has_range) || optional.len() + conflicts.len() + author.len() + licence.len() > 0
}

/// Mods are sent in load order, so it needs no dependencies.
fn first_release_manifest(Manifest { id, name, version, description, .. }: &Manifest) -> String {
    format!("(id: {id:?}, name: {name:?}, version: {version:?}, format: 1, description: {description:?})")
}
