//! Cooking. A dish is an item, and what it does is in its `effects`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::ids::GoodsId;
use super::script::{Condition, Situation, Stuff};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    pub makes: GoodsId,
    /// When it is known.
    #[serde(default)]
    pub when: Condition,
    /// Shown until then.
    #[serde(default)]
    pub hint: String,
    pub takes: Vec<Stuff>,
}

/// The recipes that a player has cooked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Cookbook {
    pub cooked: BTreeSet<String>,
}

impl Situation<'_> {
    pub fn known_recipes(&self) -> Vec<String> {
        let recipes = self.catalog.recipes.iter();
        let known = recipes.filter(|(_, it)| self.catalog.items.contains_key(&it.makes) && self.meets(&it.when));
        known.map(|(id, _)| id.clone()).collect()
    }
}

pub(super) const SECTION: Section = Section {
    limits: &[("recipes", Count(0, 1000)), ("recipes.*.takes", Count(1, 6)), ("recipes.*.hint", Bytes(0, WIRE_TEXT))],
    references: &[("recipes.*.makes", Dormant("items", "item"))],
    texts: &[("recipes.*.hint", Naming::Path)],
    ..Section::EMPTY
};
