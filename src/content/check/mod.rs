//! Everything about content that its types cannot enforce.
//!
//! Rules about one value at a time are listed in `limits` and `references`, and run on the tree. Rules that relate
//! several values run on the [`Catalog`], and use a [`Cursor`] to find where those were written.

mod adventure;
mod cursor;
mod graph;
mod limits;
mod media;
mod references;
mod rooms;
#[cfg(test)]
mod tests;
mod upgrades;

use self::cursor::{Cursor, Report};
use super::Layers;
use super::assets::Assets;
use super::problem::Problems;
use crate::rules::bakery::Economy;
use crate::rules::catalog::Catalog;

/// Runs every check, and compiles the bakery, whose rules check themselves on the way.
pub(super) fn run(catalog: &Catalog, layers: &Layers, assets: &Assets, problems: &mut Problems) -> Option<Economy> {
    let report = Report::new(layers, std::mem::take(problems));
    let root = report.root();
    limits::check(root);
    references::check(root, assets);
    rooms::check(root, catalog);
    upgrades::check(root, catalog);
    adventure::check(root, catalog);
    media::check(root, catalog, assets);
    let economy = Economy::new(&catalog.bakery).map_err(|flaws| {
        flaws.into_iter().for_each(|flaw| relay(root.at("bakery"), &flaw.path, flaw.message, flaw.hint));
    });
    *problems = report.into_problems();
    economy.ok()
}

/// Reports a flaw that the rules found at `path` below `section`.
fn relay(section: Cursor, path: &[String], message: String, hint: Option<String>) {
    path.iter().fold(section, Cursor::at).error(message, hint.unwrap_or_default());
}
