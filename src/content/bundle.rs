//! A mod packed into one run of bytes, as a server sends it and a client caches it.

use std::sync::Arc;

use blake2::{Blake2b256, Digest};

use super::files::{MAX_MOD_BYTES, Role};
use super::{Content, ModFiles, Problems, tree};
use crate::rules::catalog::ADDED_FIELDS;

/// A mod at its limit, with room for its paths.
pub(crate) const MAX_BUNDLE_BYTES: u64 = MAX_MOD_BYTES + (4 << 20);

pub(crate) struct Bundle {
    /// BLAKE2b-256 of the bytes, in hexadecimal.
    pub digest: String,
    pub bytes: Vec<u8>,
}

impl Bundle {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self { digest: Blake2b256::digest(&bytes).iter().map(|byte| format!("{byte:02x}")).collect(), bytes }
    }

    pub(crate) fn pack(files: &ModFiles) -> Self {
        let mut bytes = Vec::new();
        ciborium::into_writer(files, &mut bytes).expect("files are plain data, and a Vec takes any write");
        Self::new(bytes)
    }

    /// The files are not checked until [`Content::with_served`].
    pub(crate) fn unpack(&self) -> Option<ModFiles> {
        ciborium::from_reader(&self.bytes[..]).ok()
    }
}

impl Content {
    /// In load order.
    pub(crate) fn bundles(&self) -> Vec<Bundle> {
        self.mods().iter().map(|this| Bundle::pack(&this.files)).collect()
    }

    /// The same for a client of the first release, which refuses any file or field that it does not know.
    pub(crate) fn first_release_bundles(&self) -> Vec<Bundle> {
        self.mods().iter().map(|this| Bundle::pack(&for_first_release(&this.files))).collect()
    }
}

fn for_first_release(files: &ModFiles) -> ModFiles {
    let cut = |path: &str| {
        let source = files.source(path, None, 0).ok()?;
        let root = tree::parse(&source, &mut { tree::MAX_VALUES }, &mut Problems::default())?;
        tree::text_without(&root, ADDED_FIELDS).map(|text| Arc::from(text.as_bytes()))
    };
    let readable = files.iter().filter_map(|(path, bytes)| match Role::of(path)? {
        Role::Words => None,
        Role::Content => Some((path, cut(path).unwrap_or_else(|| bytes.clone()))),
        Role::Manifest | Role::Asset(..) | Role::Licence => Some((path, bytes.clone())),
    });
    readable.collect()
}
