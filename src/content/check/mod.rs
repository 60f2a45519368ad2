//! Everything about content that its types cannot enforce.
//!
//! Each feature lists its own rules in one of the [`SECTIONS`]. `limits` and `references` apply those about one value
//! to the tree. Rules that relate several run on the [`Catalog`], and a [`Cursor`] finds where those were written.

mod cursor;
mod hops;
mod letters;
mod limits;
mod media;
mod placement;
mod references;
mod rooms;
mod supply;
#[cfg(test)]
mod tests;
mod upgrades;
mod ways;

use self::cursor::{Cursor, Report};
use super::Layers;
use super::assets::Assets;
use super::problem::Problems;
use crate::rules::bakery::Economy;
use crate::rules::catalog::section::Flaw;
use crate::rules::catalog::{Catalog, SECTIONS};

/// Runs every check, and compiles the bakery, whose rules check themselves on the way.
pub(super) fn run(catalog: &Catalog, layers: &Layers, assets: &Assets, problems: &mut Problems) -> Option<Economy> {
    let report = Report::new(layers, std::mem::take(problems));
    let root = report.root();
    limits::check(root);
    references::check(root, assets);
    rooms::check(root, catalog);
    upgrades::check(root, catalog);
    SECTIONS.iter().flat_map(|section| (section.flaws)(catalog)).for_each(|flaw| report_flaw(root, flaw));
    media::check(root, catalog, assets);
    let economy = Economy::new(&catalog.bakery).map_err(|flaws| {
        flaws.into_iter().for_each(|flaw| relay(root.at("bakery"), &flaw.path, flaw.message, flaw.hint));
    });
    // These look at the content as a whole, which an error leaves incomplete.
    if !root.has_errors() {
        placement::check(root, catalog);
        ways::check(root, catalog);
        supply::check(root, catalog);
        if layers.is_mixed {
            letters::check(root, assets);
        }
    }
    *problems = report.into_problems();
    economy.ok()
}

fn report_flaw(root: Cursor, Flaw { subject, suspects, message, hint, is_playable, may_lie_dormant }: Flaw) {
    let subject = subject.iter().fold(root, Cursor::at);
    let suspects = suspects.iter().map(|steps| steps.iter().fold(subject, Cursor::at));
    let blamed = suspects.reduce(|first, next| first.blame(next).0).unwrap_or(subject);
    match subject.is_reliable() && subject.is_sound() && !(may_lie_dormant && blamed.is_base_under_mods()) {
        true if is_playable => blamed.warn(message, hint),
        true => blamed.error(message, hint),
        false => {}
    }
}

/// Reports a flaw that the rules found at `path` below `section`.
fn relay(section: Cursor, path: &[String], message: String, hint: Option<String>) {
    path.iter().fold(section, Cursor::at).error(message, hint.unwrap_or_default());
}
