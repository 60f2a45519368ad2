//! Reads a message from a later version, without the fields and variants that this one does not know.
//!
//! An unknown variant becomes `None` if it is optional. Otherwise it is left out, and so is whatever cannot do without
//! it, up to the nearest item of a list, entry of a map or field with a default.

use std::fmt::Display;

use ciborium::Value;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};

/// serde stops at the first fault, so each means reading again. This many bytes are read in all.
const MAX_BYTES_READ: usize = 32 << 20;

/// None if the message itself is unknown, or is wrong in a way that no later version would be.
pub(super) fn read<T: DeserializeOwned>(cbor: &[u8], max_depth: usize) -> Option<T> {
    let mut root: Value = ciborium::de::from_reader_with_recursion_limit(cbor, max_depth).ok()?;
    // The value that was last changed, whose faults are therefore our doing.
    let mut changed = None;
    for _ in 0..MAX_BYTES_READ / cbor.len() {
        let Fault { cause, mut trail } = match T::deserialize(Reader(&root)) {
            Ok(message) => return Some(message),
            Err(fault) => fault,
        };
        if cause == Cause::Malformed && changed.as_ref() != Some(&trail) {
            return None;
        }
        let (&index, above) = trail.split_first()?;
        let parent = above.iter().rev().try_fold(&mut root, |value, &index| child(value, index))?;
        if cause == Cause::UnknownKey || child(parent, index)?.is_null() {
            match parent {
                Value::Array(items) => _ = items.remove(index),
                _ => _ = parent.as_map_mut()?.remove(index),
            }
            trail.remove(0);
        } else {
            *child(parent, index)? = Value::Null;
        }
        changed = Some(trail);
    }
    None
}

fn child(value: &mut Value, index: usize) -> Option<&mut Value> {
    match value {
        Value::Array(items) => items.get_mut(index),
        other => Some(&mut other.as_map_mut()?.get_mut(index)?.1),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{cause:?}")]
struct Fault {
    cause: Cause,
    /// The position of each value in its parent, from the faulty one up to the message.
    trail: Vec<usize>,
}

#[derive(Debug, PartialEq)]
enum Cause {
    Malformed,
    UnknownVariant,
    UnknownKey,
}

const MALFORMED: Fault = Fault { cause: Cause::Malformed, trail: Vec::new() };

impl Fault {
    fn in_child(mut self, index: usize) -> Self {
        self.trail.push(index);
        self
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(_: T) -> Self {
        MALFORMED
    }

    fn unknown_variant(_: &str, _: &'static [&'static str]) -> Self {
        Self { cause: Cause::UnknownVariant, trail: Vec::new() }
    }
}

#[derive(Clone, Copy)]
struct Reader<'a>(&'a Value);

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    serde::forward_to_deserialize_any! {
        bool u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 char str string bytes byte_buf unit unit_struct seq map identifier
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Integer(number) => match u64::try_from(*number) {
                Ok(number) => visitor.visit_u64(number),
                Err(_) => visitor.visit_i64(i64::try_from(*number).map_err(|_| MALFORMED)?),
            },
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Text(text) => visitor.visit_str(text),
            Value::Bytes(bytes) => visitor.visit_bytes(bytes),
            Value::Null => visitor.visit_unit(),
            Value::Array(items) => visitor.visit_seq(Items { items, next: 0 }),
            Value::Map(entries) => visitor.visit_map(Entries { entries, fields: None, next: 0 }),
            _ => Err(MALFORMED),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    /// One that has lost an item must fail as a whole, before the rest are read in the wrong places.
    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        let items = self.0.as_array().filter(|items| items.len() == length).ok_or(MALFORMED)?;
        visitor.visit_seq(Items { items, next: 0 })
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_map(Entries { entries: self.0.as_map().ok_or(MALFORMED)?, fields: Some(fields), next: 0 })
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &'static str, _: Names, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_enum(match (self.0, self.0.as_map().map(Vec::as_slice)) {
            (Value::Text(_), _) => Variant { name: self.0, body: None },
            (_, Some([(name, body)])) => Variant { name, body: Some(body) },
            _ => return Err(MALFORMED),
        })
    }
}

type Names = &'static [&'static str];

struct Items<'a> {
    items: &'a [Value],
    next: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        let index = self.next;
        self.next += 1;
        self.items.get(index).map(|item| seed.deserialize(Reader(item)).map_err(|it| it.in_child(index))).transpose()
    }
}

struct Entries<'a> {
    entries: &'a [(Value, Value)],
    /// A struct's fields. Any other is passed over, even by a type that content files are held strictly to.
    fields: Option<Names>,
    next: usize,
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        let is_known = |key: &Value| self.fields.is_none_or(|all| key.as_text().is_some_and(|it| all.contains(&it)));
        let Some(index) = (self.next..self.entries.len()).find(|index| is_known(&self.entries[*index].0)) else {
            return Ok(None);
        };
        self.next = index + 1;
        seed.deserialize(Reader(&self.entries[index].0)).map(Some).map_err(|fault| match fault.cause {
            Cause::Malformed => MALFORMED.in_child(index),
            _ => Fault { cause: Cause::UnknownKey, trail: vec![index] },
        })
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let index = self.next - 1;
        seed.deserialize(Reader(&self.entries[index].1)).map_err(|fault| fault.in_child(index))
    }
}

struct Variant<'a> {
    name: &'a Value,
    body: Option<&'a Value>,
}

impl<'a> Variant<'a> {
    fn read<T>(self, read: impl FnOnce(Reader<'a>) -> Result<T, Fault>) -> Result<T, Fault> {
        read(Reader(self.body.ok_or(MALFORMED)?)).map_err(|fault| fault.in_child(0))
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), Fault> {
        Ok((seed.deserialize(Reader(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Fault> {
        self.read(|body| seed.deserialize(body))
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        self.read(|body| body.deserialize_tuple(length, visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Fault> {
        self.read(|body| body.deserialize_struct("", fields, visitor))
    }
}

#[cfg(test)]
mod tests;
