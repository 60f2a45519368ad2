//! Mods of a few files, for the tests of what is drawn and heard.

use super::tests::over_base;
use super::{Content, Problems};

/// A file in `tests/fixtures/media`.
pub(crate) fn media(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/media/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The base game under a mod `m` of that format.
pub(crate) fn with_files(format: u32, files: &[(&str, &[u8])]) -> Result<Content, Problems> {
    let manifest = manifest_of(format);
    over_base([files.iter().copied().chain([("mod.ron", manifest.as_bytes())]).collect()])
}

pub(super) fn manifest_of(format: u32) -> String {
    format!(r#"(id: "m", name: "Test", version: "1.0.0", format: {format})"#)
}
