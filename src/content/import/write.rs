//! Sets imported trees out as RON for a person to edit.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::tree::{Slot, SlotKey, Tree};
use crate::content::files::{MANIFEST, ModFiles};
use crate::rules::catalog::Effect;

pub(super) const CONTENT_PATH: &str = "content/upgrader.ron";
pub(super) const HEADING: &str = "// Written by `slimeforge import upgrader`.";
const MAX_ID_WORDS: usize = 6;
/// macOS may save `é` as `e` and one of these.
const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

pub(super) fn mod_files<'a>(id: &str, trees: impl Iterator<Item = &'a Tree>) -> ModFiles {
    // An SO2 tree gives each upgrade its slot, as format 1 does.
    let manifest = format!(
        "(
    id: {id:?},
    name: \"Imported upgrader\",
    version: \"1.0\",
    format: 1,
    description: \"The upgrade trees of a Slime Online 2 server.\",
)
"
    );
    let towns: String = trees.map(town).collect();
    let content = format!(
        "{HEADING} Edit it freely, but importing here again overwrites it.
// `Replace` discards the tree that a town had before. Progress is saved by category and slot, not by id.
(
    towns: {{
{towns}    }},
)
"
    );
    [(MANIFEST, manifest), (CONTENT_PATH, content)].into_iter().collect()
}

fn town(tree: &Tree) -> String {
    let ids = ids(tree);
    let mut lines = Vec::new();
    let mut heading = None;
    for (&key, slot) in &tree.slots {
        if heading.replace(key.0) != Some(key.0) {
            lines.extend((!lines.is_empty()).then(String::new));
            lines.push(format!("// {}", key.0.so2_name()));
        }
        lines.push(format!("{:?}: (", ids[&key]));
        lines.extend(fields(key, slot, &ids).into_iter().map(|line| format!("    {line},")));
        lines.push("),".to_owned());
    }
    let body: String = lines.iter().map(|line| format!("{:12}{line}", "").trim_end().to_owned() + "\n").collect();
    format!("        {}: (upgrades: Replace({{\n{body}        }})),\n", tree.town)
}

/// The lines of an upgrade, without the fields that have their default.
fn fields((category, number): SlotKey, slot: &Slot, ids: &BTreeMap<SlotKey, String>) -> Vec<String> {
    let opens: Vec<_> = slot.opens.iter().map(|key| &ids[key]).collect();
    let lines = [
        Some(format!("name: {:?}", slot.name)),
        Some(format!("category: {category:?}, slot: {number}, need: {}", slot.need)),
        effect(slot.effect).map(|effect| format!("effect: {effect}")),
        (!slot.unlocked).then(|| "locked: true".to_owned()),
        (!opens.is_empty()).then(|| format!("opens: {opens:?}")),
    ];
    lines.into_iter().flatten().collect()
}

fn effect(effect: Effect) -> Option<String> {
    Some(match effect {
        Effect::Nothing => return None,
        Effect::Reveal { room, object } => format!("Reveal(room: {room}, object: {object})"),
        Effect::DaySong { room, slot } => format!("DaySong(room: {room}, slot: {slot})"),
        Effect::NightSong { room, slot } => format!("NightSong(room: {room}, slot: {slot})"),
        Effect::Warp { room, list, slot } => format!("Warp(room: {room}, list: {list:?}, slot: {slot})"),
        Effect::ShopSlot { room, slot } => format!("ShopSlot(room: {room}, slot: {slot})"),
        Effect::Stock { room, by } => format!("Stock(room: {room}, by: {by})"),
    })
}

/// An id for each upgrade: its name in snake case, with a number after it where names repeat.
fn ids(tree: &Tree) -> BTreeMap<SlotKey, String> {
    let mut taken = BTreeSet::new();
    let id = |(&key, slot): (&SlotKey, &Slot)| {
        let name = slot.name.to_lowercase().replace('\'', "");
        let is_gap = |letter: char| !letter.is_alphanumeric() && !COMBINING_ACCENTS.contains(&letter);
        let words = name.split(is_gap).filter(|word| !word.is_empty());
        let stem = words.take(MAX_ID_WORDS).collect::<Vec<_>>().join("_");
        let stem = if stem.is_empty() { "upgrade".to_owned() } else { stem };
        let (mut id, mut count) = (stem.clone(), 1);
        while !taken.insert(id.clone()) {
            count += 1;
            id = format!("{stem}_{count}");
        }
        (key, id)
    };
    tree.slots.iter().map(id).collect()
}
