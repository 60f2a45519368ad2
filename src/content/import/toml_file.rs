//! The syntax of upgrader.toml.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Raw, RawSlot, RawTown};
use crate::content::place::{Place, SourceFile};
use crate::content::problem::{Problem, Problems};
use crate::content::suggest;

const TOWN_KEYS: [&str; 3] = ["town_id", "warp_center_room", "upgrades"];
const CHAIN_KEY: &str = "unlock_chain";
const SLOT_KEYS: [&str; 15] = [
    "category",
    "slot",
    "name",
    "need",
    "unlocked",
    "option",
    "other1",
    "other2",
    "other3",
    "other4",
    "other5",
    "warp_room",
    "warp_slot",
    "warp_category",
    CHAIN_KEY,
];

type Table<'a> = (&'a DeTable<'a>, Place);

pub(super) fn read(file: &Arc<SourceFile>, problems: &mut Problems) -> Vec<RawTown> {
    let root = match DeTable::parse(&file.text) {
        Ok(root) => root,
        Err(error) => {
            let place = Place::new(file, error.span().unwrap_or_default());
            let is_invisible = file.text[place.line_span()].contains('\u{a0}');
            let hint = if is_invisible { "this line holds a no-break space; retype its spaces" } else { "" };
            problems
                .push(Problem::error(&place, format!("this is not valid TOML: {}", error.message())).with_hint(hint));
            return Vec::new();
        }
    };
    let mut reader = Reader { file, problems };
    let towns = reader.tables(root.get_ref(), "towns");
    if towns.is_empty() {
        let problem = Problem::error(&Place::new(file, 0..0), "this file has no towns");
        reader.problems.push(problem.with_hint("each starts with a `[[towns]]` line and a `town_id`"));
    }
    towns.into_iter().filter_map(|town| reader.town(town)).collect()
}

struct Reader<'a> {
    file: &'a Arc<SourceFile>,
    problems: &'a mut Problems,
}

impl Reader<'_> {
    fn town(&mut self, town: Table) -> Option<RawTown> {
        self.find_slips(town.0, &TOWN_KEYS);
        let slots = self.tables(town.0, "upgrades").into_iter().map(|slot| self.slot(slot)).collect();
        let warp_center = self.scalar(town.0, "warp_center_room");
        Some(RawTown { id: self.required(&town, "town_id")?, warp_center, slots, has_progress: false })
    }

    fn slot(&mut self, (table, place): Table) -> RawSlot {
        self.find_slips(table, &SLOT_KEYS);
        let keys = SLOT_KEYS.into_iter().filter(|key| *key != CHAIN_KEY);
        let fields = keys.filter_map(|key| Some((key, self.scalar(table, key)?))).collect();
        let links = self.tables(table, CHAIN_KEY).into_iter();
        let chain = links.filter_map(|link| Some((self.required(&link, "category"), self.required(&link, "slot")?)));
        RawSlot { place, fields, chain: chain.collect() }
    }

    /// The tables under `key`, whether it holds a list of them or just one.
    fn tables<'t>(&mut self, parent: &'t DeTable<'t>, key: &str) -> Vec<Table<'t>> {
        let Some(value) = parent.get(key) else { return Vec::new() };
        let items: &[Spanned<DeValue>] = value.get_ref().as_array().map_or(std::slice::from_ref(value), |items| items);
        let table = |item: &'t Spanned<DeValue>| {
            let place = Place::new(self.file, item.span());
            if item.get_ref().as_table().is_none() {
                self.problems.push(Problem::error(&place, format!("`{key}` must be a list of tables")));
            }
            Some((item.get_ref().as_table()?, place))
        };
        items.iter().filter_map(table).collect()
    }

    fn required(&mut self, (table, place): &Table, key: &str) -> Option<Raw> {
        if !table.contains_key(key) {
            self.problems.push(Problem::error(place, format!("`{key}` is missing")));
        }
        self.scalar(table, key)
    }

    fn scalar(&mut self, table: &DeTable, key: &str) -> Option<Raw> {
        let value = table.get(key)?;
        let place = Place::new(self.file, value.span());
        let text = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string()),
            DeValue::Float(number) => number.as_str().to_owned(),
            DeValue::Boolean(flag) => flag.to_string(),
            other => {
                self.problems.push(Problem::error(&place, format!("`{key}` cannot be a TOML {}", other.type_str())));
                return None;
            }
        };
        Some(Raw { text, place })
    }

    /// SO2's server ignores unknown keys, so only one that looks like a misspelling is worth a warning.
    fn find_slips(&mut self, table: &DeTable, known: &[&str]) {
        for key in table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            let absent = known.iter().filter(|known| !table.contains_key(**known));
            if let Some(meant) = suggest::closest(key.get_ref(), absent) {
                let problem = Problem::warning(&Place::new(self.file, key.span()), format!("`{key}` is ignored"));
                self.problems.push(problem.with_hint(format!("did you mean `{meant}`?")));
            }
        }
    }
}
