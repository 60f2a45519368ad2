//! Who is thanked for what the town has built.

use crate::content::{Words, say};
use crate::rules::account::MAX_NAME;
use crate::rules::civic::Names;
use crate::rules::text::plain;

/// However many a server sends.
const MOST_NAMES: usize = 3;

/// A player's name, fit to be shown.
pub(in crate::client) fn shown_name(name: &str) -> String {
    plain(name).chars().take(MAX_NAME).collect()
}

impl Words {
    /// Such as `Thanks to Ann, Bob and 3 more`. None if every backer's account has gone.
    pub(in crate::client) fn thanks(&self, backers: &Names) -> Option<String> {
        let mut names: Vec<String> = backers.top.iter().take(MOST_NAMES).map(|name| shown_name(name)).collect();
        names.extend(
            (backers.others > 0 && !names.is_empty()).then(|| say!(self, "civic-more", count = backers.others)),
        );
        let names = match names.pop()? {
            only if names.is_empty() => only,
            last => say!(self, "civic-and", first = names.join(", "), last = last),
        };
        Some(say!(self, "civic-thanks", names = names))
    }
}
