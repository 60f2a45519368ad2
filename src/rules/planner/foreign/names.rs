//! Cookie Clicker's ids and names for what our bakery has.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::rules::bakery::{Economy, UpgradeId};

/// `assets/cookie_clicker/names.ron` explains each field.
#[derive(Deserialize)]
pub(super) struct Names {
    pub(super) buildings: Vec<String>,
    pub(super) minigames: Vec<String>,
    pub(super) kittens: Vec<usize>,
    pub(super) upgrades: Vec<(usize, String, Vec<String>)>,
}

pub(super) static NAMES: LazyLock<Names> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/cookie_clicker/names.ron")).expect("the tests have read this table")
});

/// Our name for an upgrade, by each of its names in lower case.
static OURS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let mut ours = HashMap::new();
    for (_, name, theirs) in &NAMES.upgrades {
        ours.extend(theirs.iter().chain([name]).map(|spelling| (spelling.to_lowercase(), name.as_str())));
    }
    ours
});

/// The upgrade that we call `name`, or else that Cookie Clicker or CookieRouter does, in any case.
pub(crate) fn upgrade_named(economy: &Economy, name: &str) -> Option<UpgradeId> {
    economy.upgrade(name).ok().or_else(|| economy.upgrade(OURS.get(&name.trim().to_lowercase())?).ok())
}
