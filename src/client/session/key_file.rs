//! The entries of `keys.ron`. None is ever dropped, since it may be the only key to an account.

use std::collections::BTreeMap;
use std::fmt;

use bevy::prelude::Deref;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// Keys by `name@place`. It stays a plain map of strings, so that the first release can still read and add to it.
#[derive(Clone, Default, PartialEq, Deref, Serialize)]
#[serde(transparent)]
pub(super) struct KeyFile(BTreeMap<String, String>);

impl KeyFile {
    /// A different key that had the entry moves to `name~1@place`, or to the next number that is free.
    pub fn put(&mut self, entry: &str, key: &str) {
        let Some(displaced) = self.0.insert(entry.to_owned(), key.to_owned()).filter(|old| old != key) else { return };
        let (name, place) = entry.split_once('@').unwrap_or((entry, ""));
        let is_free = |spare: &String| self.0.get(spare).is_none_or(|held| *held == displaced);
        let spare = (1..).map(|number| format!("{name}~{number}@{place}")).find(is_free);
        self.0.insert(spare.expect("the entries are finite"), displaced);
    }

    /// The names and keys that are filed under `place`.
    pub fn at<'a>(&'a self, place: &str) -> impl Iterator<Item = (&'a str, &'a String)> + use<'a> {
        let suffix = format!("@{place}");
        self.0.iter().filter_map(move |(entry, key)| Some((entry.strip_suffix(&suffix)?, key)))
    }

    pub fn is_a_worlds(&self, key: &str) -> bool {
        self.0.iter().any(|(entry, filed)| filed == key && entry.contains("@world/"))
    }
}

/// A file that was merged by hand from two computers may have an entry twice, and a map would keep only the last.
impl<'de> Deserialize<'de> for KeyFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for KeyFile {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a map from names to keys")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((entry, key)) = entries.next_entry::<String, String>()? {
            self.put(&entry, &key);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn every_key_stays_at_its_place_and_the_last_has_the_entry(written in vec(("[ab](~[12])?", "[xy]", "[k-n]"), 1..12)) {
            let lines: String = written.iter().map(|(name, place, key)| format!(r#""{name}@{place}": "{key}","#)).collect();
            let file: KeyFile = ron::from_str(&format!("{{{lines}}}")).unwrap();
            for (_, place, key) in &written {
                prop_assert!(file.at(place).any(|(_, kept)| kept == key));
            }
            let (name, place, key) = written.last().unwrap();
            prop_assert_eq!(&file[&format!("{name}@{place}")], key);
            prop_assert!(ron::from_str::<KeyFile>(&ron::to_string(&file).unwrap()).unwrap() == file);
        }
    }
}
