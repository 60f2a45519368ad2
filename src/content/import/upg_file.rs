//! The syntax of the original server's `.upg` files: INI, one file for each town.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::tree::category_named;
use super::{Raw, RawSlot, RawTown};
use crate::content::place::{Place, SourceFile};
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;
use crate::rules::ids::Category;

/// The words that follow a slot's number, and what upgrader.toml calls them.
const WORDS: [(&str, &str); 12] = [
    ("name", "name"),
    ("need", "need"),
    ("paid", "paid"),
    ("unlocked", "unlocked"),
    ("option", "option"),
    ("other1", "other1"),
    ("other2", "other2"),
    ("other3", "other3"),
    ("other4", "other4"),
    ("other5", "other5"),
    ("warpslot", "warp_slot"),
    ("warpcat", "warp_category"),
];
const CHAIN_SLOT: &str = "unlockupgrade";
const CHAIN_CATEGORY: &str = "unlockcategory";

/// A key, and its value.
type Line = (Place, Raw);
/// A slot's lines, by the word after its number.
type SlotLines = BTreeMap<String, Line>;

pub(super) fn read(file: &Arc<SourceFile>, problems: &mut Problems) -> Vec<RawTown> {
    let mut sections = read_lines(file, problems);
    let warp_center = sections.get_mut(&(Category::WarpCenter, None)).and_then(|lines| lines.remove("room"));
    let slots: Vec<_> = sections.into_iter().filter_map(|(key, lines)| slot(key, lines, problems)).collect();
    let whole_file = Place::path(&file.path, None);
    let Some(id) = town_id(&file.path) else {
        let problem = Problem::error(&whole_file, "the file's name does not say which town it is for");
        problems.push(problem.with_hint("name it after the town's room, such as `42.upg`"));
        return Vec::new();
    };
    if slots.is_empty() {
        let problem = Problem::error(&whole_file, "this file has no upgrades");
        problems.push(problem.with_hint("expected a section such as `[Other]`, with keys such as `1name` and `1need`"));
    }
    let id = Raw { text: id.to_owned(), place: whole_file };
    vec![RawTown { id, warp_center: warp_center.map(|(_, room)| room), slots, has_progress: true }]
}

/// The number that the file's name starts with, or else the only one in it.
fn town_id(path: &str) -> Option<&str> {
    let stem = Path::new(path).file_stem()?.to_str()?;
    let mut numbers = stem.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty());
    numbers.next().filter(|first| stem.starts_with(first) || numbers.next().is_none())
}

/// Groups the lines by section and by the number that their keys start with.
fn read_lines(file: &Arc<SourceFile>, problems: &mut Problems) -> BTreeMap<(Category, Option<u64>), SlotLines> {
    let place = |part: &str| {
        let start = part.as_ptr().addr() - file.text.as_ptr().addr();
        Place::new(file, start..start + part.len())
    };
    let mut sections: BTreeMap<_, SlotLines> = BTreeMap::new();
    let (mut category, mut is_lost) = (None, false);
    for line in file.text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with([';', '#'])) {
        if let Some((name, _)) = line.strip_prefix('[').and_then(|header| header.split_once(']')) {
            category =
                category_named(&Raw { text: name.to_owned(), place: place(line) }).map_err(|it| problems.push(it)).ok();
            is_lost = category.is_none();
        } else if let Some(((key, value), category)) = line.split_once('=').zip(category) {
            let (key, value) = (key.trim(), value.trim());
            let (number, word) = key.split_at(key.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(key.len()));
            let lines = sections.entry((category, number.parse().ok())).or_default();
            let written = (place(key), Raw { text: unquoted(value).to_owned(), place: place(value) });
            let (first, earlier) = lines.entry(word.trim().to_lowercase()).or_insert(written);
            if earlier.text != unquoted(value) {
                let problem = Problem::error(&place(key), format!("`{key}` is given twice, with different values"));
                problems.push(problem.with_related(first, "first here").with_hint("delete the wrong one"));
            }
        } else if !is_lost {
            let problem = Problem::error(&place(line), "expected `[Section]`, or `key=value` under one");
            problems.push(problem.with_hint("a comment starts with `;`"));
            is_lost = category.is_none();
        }
    }
    sections
}

fn unquoted(value: &str) -> &str {
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(value)
}

fn slot((category, number): (Category, Option<u64>), lines: SlotLines, problems: &mut Problems) -> Option<RawSlot> {
    let place = lines.values().map(|(key, _)| key).min_by_key(|key| key.span.start)?.clone();
    let (mut fields, mut chain) = (BTreeMap::new(), BTreeMap::new());
    for (word, (key, value)) in &lines {
        if let Some((_, field)) = WORDS.iter().find(|(known, _)| known == word && number.is_some()) {
            fields.insert(*field, value.clone());
        } else if let Some(link) = word.strip_prefix(CHAIN_SLOT) {
            let category = lines.get(&format!("{CHAIN_CATEGORY}{link}")).map(|(_, category)| category.clone());
            chain.insert((link.len(), link), (category, value.clone()));
        } else if !word.starts_with(CHAIN_CATEGORY) {
            let known = WORDS.iter().map(|(known, _)| *known).chain(["unlockupgrade1", "unlockcategory1"]);
            let hint = match number {
                Some(_) => suggest::hint(word, known),
                None => "a key starts with its slot's number, except `room` under `[Warp Center]`".to_owned(),
            };
            problems.push(Problem::warning(key, "this key is ignored").with_hint(hint));
        }
    }
    fields.insert("slot", Raw { text: number?.to_string(), place: place.clone() });
    fields.insert("category", Raw { text: category.so2_name().to_owned(), place: place.clone() });
    Some(RawSlot { place, fields, chain: chain.into_values().collect() })
}
