//! How serde walks into lists, tables and enum variants.

use std::iter::Enumerate;
use std::slice;

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

use super::deserializer::Reader;
use super::fault::Fault;
use super::{Entry, Node, Table, Value};

pub(super) struct Items<'a>(Enumerate<slice::Iter<'a, Node>>);

impl<'a> Items<'a> {
    pub(super) fn new(items: &'a [Node]) -> Self {
        Self(items.iter().enumerate())
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        let next = self.0.find(|(_, node)| !matches!(node.value, Value::Dropped));
        next.map(|(index, node)| seed.deserialize(Reader(node)).map_err(|fault| fault.in_child(index))).transpose()
    }
}

pub(super) struct Entries<'a> {
    entries: Enumerate<indexmap::map::Iter<'a, String, Entry>>,
    /// The struct's fields, or `None` for a map.
    fields: Option<&'static [&'static str]>,
    pending: Option<(usize, &'a Node)>,
}

impl<'a> Entries<'a> {
    pub(super) fn new(table: &'a Table, fields: Option<&'static [&'static str]>) -> Self {
        Self { entries: table.entries.iter().enumerate(), fields, pending: None }
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        let fields = self.fields;
        let next = self.entries.find(|(_, (name, entry))| match entry.node.value {
            Value::Removed(_) | Value::Dropped => false,
            Value::Nothing => !fields.is_some_and(|fields| fields.contains(&name.as_str())),
            _ => true,
        });
        let Some((index, (name, entry))) = next else { return Ok(None) };
        self.pending = Some((index, &entry.node));
        let key = match fields {
            Some(_) => seed.deserialize(StrDeserializer::new(name)),
            None => seed.deserialize(Key { name, entry }),
        };
        key.map(Some).map_err(|fault| fault.in_key(index))
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let (index, node) = self.pending.take().expect("serde asks for a key before its value");
        seed.deserialize(Reader(node)).map_err(|fault| fault.in_child(index))
    }
}

/// A map's key, which is a number or text as the map requires, with or without quotes.
struct Key<'a> {
    name: &'a str,
    entry: &'a Entry,
}

impl Key<'_> {
    fn node(&self) -> Node {
        // "042" must not become a second 42.
        let number = self.name.parse().ok().filter(|number: &i128| number.to_string() == self.name);
        Node::new(number.map_or_else(|| Value::Text(self.name.to_owned()), Value::Integer), self.entry.key.clone())
    }
}

macro_rules! numeric_keys {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            Reader(&self.node()).$method(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Fault;

    numeric_keys! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
    }

    serde::forward_to_deserialize_any! {
        bool f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.name)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _name: &'static str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        Reader(&self.node()).deserialize_enum(name, variants, visitor)
    }
}

pub(super) struct Variant<'a> {
    pub(super) name: &'a str,
    pub(super) node: &'a Node,
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), Fault> {
        Ok((seed.deserialize(StrDeserializer::<Fault>::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        match self.node.children().next() {
            None => Ok(()),
            Some(_) => Err(Fault::new(format!("`{}` takes no values", self.name), "remove the parentheses")),
        }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Fault> {
        match (&self.node.value, self.node.items()) {
            (_, [only]) => seed.deserialize(Reader(only)).map_err(|fault| fault.in_child(0)),
            // A struct or a tuple may share the variant's parentheses.
            (Value::Table(_) | Value::Tuple(..), _) => seed.deserialize(Reader(self.node)),
            _ => Err(Fault::new(format!("`{}` needs a value", self.name), format!("write `{}(...)`", self.name))),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        Reader(self.node).deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value, Fault> {
        Reader(self.node).deserialize_struct("", fields, visitor)
    }
}
