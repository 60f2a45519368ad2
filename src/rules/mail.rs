//! The post's papers, limits and letters from the town; and the bank's limit.

use indexmap::IndexMap;
use serde::Deserialize;

use super::catalog::Rgb;
use super::catalog::section::*;
use super::ids::GoodsId;
use super::site::SOME_ITEM;

/// SO2 fixes these.
pub(crate) const LETTERS: u8 = 50;
pub(crate) const LETTERS_PER_PAGE: u8 = 5;
/// With all that goes around it, such a text still fits in a frame.
pub(super) const TEXT_LIMIT: Limit = Between(1.0, 7000.0);

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MailRules {
    pub papers: Vec<Paper>,
    /// The wire counts them from 1.
    pub inks: Vec<Rgb>,
    pub most_points: u16,
    /// In bytes.
    pub longest_text: usize,
    /// Who signs the town's own letters.
    pub postmaster: String,
    pub welcome: TownLetter,
    /// By zone: sent for beating its boss, to a slime that is in no clan and does not have that item.
    pub rewards: IndexMap<String, TownLetter>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Paper {
    pub name: String,
    pub sprite: String,
    pub color: Rgb,
    /// At least 1, since SO2 takes 0 for a paper that is not owned.
    pub price: u8,
    #[serde(default)]
    pub needs_clan: bool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TownLetter {
    pub text: String,
    #[serde(default)]
    pub points: u16,
    #[serde(default)]
    pub item: Option<GoodsId>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BankRules {
    pub most_points: u32,
}

/// A Unix time as SO2 writes its day, in UTC.
pub(crate) fn date(unix: i64) -> String {
    let day = time::OffsetDateTime::from_unix_timestamp(unix).unwrap_or(time::OffsetDateTime::UNIX_EPOCH);
    format!("{:02}.{:02}.{}", day.day(), u8::from(day.month()), day.year())
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("mail.papers|inks", Count(1, 10)),
        ("mail.papers.*.price", Between(1.0, 255.0)),
        ("mail.longest_text", TEXT_LIMIT),
        ("mail.postmaster", Bytes(1, WIRE_TEXT)),
        ("mail.welcome.text", Bytes(0, 7000)),
        ("mail.rewards.*.text", Bytes(0, 7000)),
    ],
    references: &[
        ("mail.papers.*.sprite", SPRITE),
        ("mail.welcome.item", SOME_ITEM),
        ("mail.rewards.*.item", SOME_ITEM),
    ],
    texts: &[
        ("mail.papers.*.name", Naming::Path),
        ("mail.postmaster", Naming::Path),
        ("mail.welcome.text", Naming::Path),
        ("mail.rewards.*.text", Naming::Path),
    ],
    ..Section::EMPTY
};
