//! A mod packed into one run of bytes, as a server sends it and a client caches it.

use std::sync::Arc;

use blake2::{Blake2b256, Digest};

use super::files::{MAX_MOD_BYTES, Role};
use super::{Content, ModFiles, Problems, tree};
use crate::rules::catalog::{ADDED_FIELDS, SO2_SHOP_SLOTS, SO2_WARPS};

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
    /// In load order, and [`Plain`](super::Plain).
    pub(crate) fn bundles(&self) -> Vec<Bundle> {
        self.plain_files().map(|files| Bundle::pack(&files)).collect()
    }

    /// The same for a client of the second release, which refuses shops and warp centers that are larger than SO2's.
    pub(crate) fn second_release_bundles(&self) -> Vec<Bundle> {
        self.bundles_without(&[], |_| true)
    }

    /// The same for one of the first, which also refuses any file or field that it does not know.
    pub(crate) fn first_release_bundles(&self) -> Vec<Bundle> {
        self.bundles_without(ADDED_FIELDS, |role| role != Role::Words)
    }

    fn plain_files(&self) -> impl Iterator<Item = ModFiles> {
        self.mods.iter().zip(self.plain.iter()).map(|(this, plain)| plain.files(&this.files))
    }

    fn bundles_without(&self, fields: &[&[&str]], is_known: impl Fn(Role) -> bool) -> Vec<Bundle> {
        let numbers: Vec<String> = (1..=u8::MAX).map(|slot| slot.to_string()).collect();
        let beyond = |slots: u8| numbers[usize::from(slots)..].iter().map(String::as_str);
        let shelves = beyond(SO2_SHOP_SLOTS).map(|slot| ["shops", "*", "slots", slot]);
        let extra: Vec<_> = shelves.chain(beyond(SO2_WARPS).map(|slot| ["warp_centers", "*", "*", slot])).collect();
        let fields: Vec<&[&str]> = extra.iter().map(|steps| &steps[..]).chain(fields.iter().copied()).collect();
        let readable = |files: ModFiles| {
            let known = files.iter().filter(|(path, _)| Role::of(path).is_some_and(&is_known));
            known.map(|(path, bytes)| (path, cut(&files, path, &fields).unwrap_or_else(|| bytes.clone()))).collect()
        };
        self.plain_files().map(|files| Bundle::pack(&readable(files))).collect()
    }
}

/// None unless it is a content file that has some of those fields.
fn cut(files: &ModFiles, path: &str, fields: &[&[&str]]) -> Option<Arc<[u8]>> {
    Role::of(path).filter(|role| *role == Role::Content)?;
    let root = tree::parse(&files.source(path, None, 0).ok()?, &mut { tree::MAX_VALUES }, &mut Problems::default())?;
    tree::text_without(&root, fields).map(|text| Arc::from(text.as_bytes()))
}
