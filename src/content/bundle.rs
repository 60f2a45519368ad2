//! A mod packed into one run of bytes, as a server sends it and a client caches it.

use blake2::{Blake2b256, Digest};

use super::files::MAX_MOD_BYTES;
use super::{Content, ModFiles};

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

    /// The files are not checked until `Content::build`.
    pub(crate) fn unpack(&self) -> Option<ModFiles> {
        ciborium::from_reader(&self.bytes[..]).ok()
    }
}

impl Content {
    /// In load order.
    pub(crate) fn bundles(&self) -> Vec<Bundle> {
        let pack = |files: &ModFiles| {
            let mut bytes = Vec::new();
            ciborium::into_writer(files, &mut bytes).expect("files are plain data, and a Vec takes any write");
            Bundle::new(bytes)
        };
        self.mods().iter().map(|this| pack(&this.files)).collect()
    }
}
