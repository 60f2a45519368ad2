//! What one mod says of another, and the versions that it means.

use semver::{BuildMetadata, Prerelease, Version, VersionReq};

use super::{Mod, is_id_letter};
use crate::content::place::Place;
use crate::content::problem::Problem;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bond {
    Required,
    Optional,
    Conflict,
}

#[derive(Debug, Clone)]
pub(super) struct Relation {
    pub(super) bond: Bond,
    pub(super) id: String,
    /// None means any version, even one that is no number.
    pub(super) range: Option<VersionReq>,
    pub(super) place: Place,
}

impl Relation {
    /// Reads an id and perhaps a range, such as `lib` or `lib >=1.2, <2`.
    pub(super) fn parse(text: &str, bond: Bond, place: Place) -> Result<Self, Problem> {
        let text = text.trim();
        let (id, range) = text.split_at(text.find(|letter| !is_id_letter(letter)).unwrap_or(text.len()));
        let refuse = |message: String| {
            Problem::error(&place, message)
                .with_hint(r#"write a mod's id and perhaps its versions, such as "lib" or "lib >=1.2, <2""#)
        };
        if id.is_empty() {
            return Err(refuse("this does not begin with a mod's id".to_owned()));
        }
        let range = range.trim();
        let parsed = (!range.is_empty()).then(|| VersionReq::parse(range)).transpose();
        let parsed = parsed.map_err(|error| refuse(format!("`{range}` is not a range of versions: {error}")))?;
        Ok(Self { bond, id: id.to_owned(), range: parsed.filter(|range| *range != VersionReq::STAR), place })
    }

    /// Whether `other` has one of the versions meant. A beta counts as the release that it leads to.
    pub(super) fn covers(&self, other: &Mod) -> bool {
        let Some(range) = &self.range else { return true };
        other.version().is_some_and(|it| range.matches(&it) || range.matches(&Version { pre: Prerelease::EMPTY, ..it }))
    }
}

/// A version as people write it: `2`, `v1.0`, `1.2.3.4` or `1.1 beta`, as well as `1.2.3-rc.1`.
pub(super) fn version_from(text: &str) -> Option<Version> {
    let text = text.trim().trim_start_matches(['v', 'V']).split('+').next()?;
    let (digits, label) = text.split_at(text.find(|it: char| !it.is_ascii_digit() && it != '.').unwrap_or(text.len()));
    let mut parts = digits.trim_end_matches('.').splitn(4, '.');
    let mut number = || parts.next().map_or(Some(0), |part| part.parse().ok());
    let (major, minor, patch) = (number()?, number()?, number()?);
    let words: Vec<_> = label.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let build = BuildMetadata::new(parts.next().unwrap_or_default()).ok()?;
    Some(Version { major, minor, patch, pre: Prerelease::new(&words.join(".")).ok()?, build })
}
