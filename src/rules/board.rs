//! The bulletin boards' categories and limits.

use serde::Deserialize;

use super::catalog::section::*;
use super::mail::TEXT_LIMIT;

/// SO2 fixes these. The title's is in bytes.
pub(crate) const POSTS_PER_PAGE: usize = 4;
pub(crate) const LONGEST_TITLE: usize = 50;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardRules {
    /// Posts are saved by their category's place in this list.
    pub categories: Vec<Topic>,
    pub cooldown_seconds: f64,
    /// In bytes.
    pub longest_text: usize,
    /// A post is taken down once this many newer ones have been written, on any board.
    pub most_posts: u16,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Topic {
    pub name: String,
    pub sprite: String,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("boards.categories", Count(1, 8)),
        ("boards.categories.*.name", Bytes(1, WIRE_TEXT)),
        ("boards.cooldown_seconds", FIGURE),
        ("boards.longest_text", TEXT_LIMIT),
        ("boards.most_posts", AT_LEAST_ONE),
    ],
    references: &[("boards.categories.*.sprite", SPRITE)],
    texts: &[("boards.categories.*.name", Naming::Path)],
    ..Section::EMPTY
};
