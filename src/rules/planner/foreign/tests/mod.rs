//! Other programs' files, and the table of their names.

mod routes;
mod saves;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::names::NAMES;
use super::upgrade_named;
use crate::rules::bakery::testing::economy;

/// Places in a text, each with how much to cut there and what to put in.
fn damage() -> impl Strategy<Value = Vec<(prop::sample::Index, usize, &'static str)>> {
    const PIECES: &[&str] =
        &["", "|", ";", ",", "-", "0", "1", "9999999", "e308", "e-320", "NaN", "Infinity", "é", "null", "{", "]", "\""];
    prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, prop::sample::select(PIECES)), 1..5)
}

/// Damages the first `reach` letters.
fn damaged(text: &str, reach: usize, edits: &[(prop::sample::Index, usize, &str)]) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for (at, cut, piece) in edits {
        let at = at.index(letters.len().min(reach));
        letters.splice(at..letters.len().min(at + cut), piece.chars());
    }
    letters.into_iter().collect()
}

#[test]
fn the_table_has_each_of_our_buildings_and_upgrades_once() {
    let economy = economy();
    assert!(economy.buildings().map(|id| &*economy[id].name).eq(NAMES.buildings.iter().map(String::as_str)));
    let ids: BTreeSet<_> = NAMES.upgrades.iter().map(|(id, ..)| id).collect();
    let ours: BTreeSet<_> = NAMES.upgrades.iter().map(|(_, name, _)| name).collect();
    assert_eq!([ids.len(), ours.len()], [economy.upgrades().len(); 2]);
    for (_, name, theirs) in &NAMES.upgrades {
        let id = economy.upgrade(name).unwrap();
        assert!(theirs.iter().all(|spelling| upgrade_named(economy, spelling) == Some(id)), "{name}");
    }
}

#[test]
fn an_upgrade_is_found_by_any_of_its_names() {
    let named = |name| upgrade_named(economy(), name).map(|id| &*economy()[id].name);
    for name in ["Recipe 27", "recipe 27", "Sablés", "SABLÉS", " Sables "] {
        assert_eq!(named(name), Some("Recipe 27"), "{name}");
    }
    assert_eq!([named("Kitten helpers"), named("Cursor"), named("")], [None; 3]);
}
