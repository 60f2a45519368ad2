//! Sprites, drawn from SVG or PNG off the main thread when first needed, and again when their files change.

mod cache;
mod icons;
mod pictures;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

pub(super) use self::icons::Icons;
pub(super) use self::pictures::{Pictures, plugin};
pub(super) use self::raster::Style;
