//! Readers for the lists in a route file, which give up at a length that no economy has.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::rules::bakery::{MAX_BUILDINGS, MAX_UPGRADES};

/// A count or a level for each of some buildings.
pub(super) fn by_building<'de, D, Name, Table>(deserializer: D) -> Result<Table, D::Error>
where
    D: Deserializer<'de>,
    Name: Deserialize<'de>,
    Table: FromIterator<(Name, u32)>,
{
    struct Entries<Name>(PhantomData<Name>);

    impl<'de, Name: Deserialize<'de>> Visitor<'de> for Entries<Name> {
        type Value = Vec<(Name, u32)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a whole number for each building")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            at_most(MAX_BUILDINGS, "buildings", || map.next_entry())
        }
    }

    deserializer.deserialize_map(Entries(PhantomData)).map(Table::from_iter)
}

pub(super) fn upgrade_names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    list(deserializer, MAX_UPGRADES, "upgrades")
}

pub(super) fn list<'de, D, Item>(deserializer: D, limit: usize, what: &'static str) -> Result<Vec<Item>, D::Error>
where
    D: Deserializer<'de>,
    Item: Deserialize<'de>,
{
    struct Items<Item>(usize, &'static str, PhantomData<Item>);

    impl<'de, Item: Deserialize<'de>> Visitor<'de> for Items<Item> {
        type Value = Vec<Item>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "a list of {}", self.1)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            at_most(self.0, self.1, || list.next_element())
        }
    }

    deserializer.deserialize_seq(Items(limit, what, PhantomData))
}

/// Collects what `next` gives, failing as soon as that is more than `limit` items.
pub(super) fn at_most<T, E: Error>(
    limit: usize,
    what: &str,
    mut next: impl FnMut() -> Result<Option<T>, E>,
) -> Result<Vec<T>, E> {
    let mut items = Vec::new();
    while let Some(item) = next()? {
        if items.len() == limit {
            return Err(E::custom(format_args!("it lists more than {limit} {what}")));
        }
        items.push(item);
    }
    Ok(items)
}
