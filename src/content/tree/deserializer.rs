//! A serde `Deserializer` over the tree. It takes any spelling whose meaning is clear, and stops at the first fault.

use serde::de::{self, Visitor};

use super::access::{Entries, Items, Variant};
use super::fault::Fault;
use super::stand_in::StandIn;
use super::{Node, Value, values};
use crate::content::suggest;

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub(super) &'a Node);

/// Hands a value that was already reported to [`StandIn`].
macro_rules! unless_broken {
    ($reader:ident.$method:ident($($argument:expr),*)) => {
        if let Value::Broken = $reader.0.value {
            return StandIn.$method($($argument),*);
        }
    };
}

macro_rules! integers {
    ($($method:ident $visit:ident $integer:ty,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            unless_broken!(self.$method(visitor));
            let narrow = <$integer>::try_from(self.integer()?);
            visitor.$visit(narrow.map_err(|_| self.out_of_range(<$integer>::MIN.into(), <$integer>::MAX.into()))?)
        }
    )*};
}

impl Reader<'_> {
    fn mismatch(self, expected: &str, hint: impl Into<String>) -> Fault {
        let hint = match self.0.value {
            Value::Removed(_) => "`Remove` deletes a field or a map's entry; write a list out again in full".to_owned(),
            _ => hint.into(),
        };
        Fault::new(format!("expected {expected}, found {}", self.0.describe()), hint)
    }

    fn not_a_number(self, expected: &str) -> Fault {
        let is_quoted = matches!(self.0.scalar(), Value::Text(text) if text.parse::<f64>().is_ok());
        self.mismatch(expected, if is_quoted { "remove the quotes" } else { "write digits, such as `5`" })
    }

    fn out_of_range(self, min: i128, max: i128) -> Fault {
        let hint = format!("this takes a whole number from {min} to {max}");
        Fault::new(format!("{} is out of range", self.0.describe()), hint)
    }

    fn integer(self) -> Result<i128, Fault> {
        match *self.0.scalar() {
            Value::Integer(number) => Ok(number),
            Value::Float(number) if number.fract() == 0.0 => Ok(number as i128),
            Value::Float(_) => Err(self.mismatch("a whole number", "round it")),
            _ => Err(self.not_a_number("a whole number")),
        }
    }

    fn float(self, max: f64) -> Result<f64, Fault> {
        match *self.0.scalar() {
            Value::Integer(number) => Ok(number as f64),
            Value::Float(number) if number.abs() <= max => Ok(number),
            Value::Float(_) => Err(Fault::new("this number is out of range", format!("keep it below {max:.0e}"))),
            _ => Err(self.not_a_number("a number")),
        }
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    integers! {
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32, deserialize_u64 visit_u64 u64,
        deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64,
    }

    serde::forward_to_deserialize_any! { char bytes byte_buf unit unit_struct identifier }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.0.value {
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Integer(_) => self.deserialize_i64(visitor),
            Value::Float(_) => self.deserialize_f64(visitor),
            Value::Text(text) | Value::Word(text) => visitor.visit_str(text),
            Value::List(_) | Value::Tuple(..) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
            Value::Nothing | Value::Removed(_) | Value::Broken | Value::Dropped => visitor.visit_unit(),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_bool(visitor));
        match self.0.scalar() {
            Value::Bool(value) => visitor.visit_bool(*value),
            _ => Err(self.mismatch("`true` or `false`", "write it in lower case, without quotes")),
        }
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_f32(visitor));
        visitor.visit_f32(self.float(f32::MAX.into())? as f32)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_f64(visitor));
        visitor.visit_f64(self.float(f64::MAX)?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_str(visitor));
        match self.0.scalar() {
            Value::Text(text) => visitor.visit_str(text),
            _ => Err(self.mismatch("text", "put it in double quotes")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0.value {
            Value::Nothing | Value::Broken => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Fault> {
        match &self.0.value {
            Value::Tuple(written, items) if items.len() == 1 && written.as_deref().is_none_or(|it| it == name) => {
                visitor.visit_newtype_struct(Reader(&items[0])).map_err(|fault| fault.in_child(0))
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_seq(visitor));
        match &self.0.value {
            Value::List(items) | Value::Tuple(None, items) => visitor.visit_seq(Items::new(items)),
            _ => Err(self.mismatch("a list", "write `[first, second]`, or `Append([third])` to add to one")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_tuple(length, visitor));
        match &self.0.value {
            Value::List(items) | Value::Tuple(_, items) if items.len() == length => {
                visitor.visit_seq(Items::new(items))
            }
            _ => {
                let hint = format!("write `({})`", vec!["_"; length].join(", "));
                Err(self.mismatch(&format!("{} in parentheses", values(length)), hint))
            }
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_map(visitor));
        let table = self.0.table().ok_or_else(|| self.mismatch("a map", "write `{key: value, key: value}`"))?;
        visitor.visit_map(Entries::new(table, None))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_struct(name, fields, visitor));
        let hint = || format!("write `(field: value)`; the fields are {}", suggest::list(fields));
        let table = self.0.table().ok_or_else(|| self.mismatch("a struct", hint()))?;
        visitor.visit_map(Entries::new(table, Some(fields)))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        unless_broken!(self.deserialize_enum(name, variants, visitor));
        let written = match &self.0.value {
            Value::Word(name) | Value::Text(name) | Value::Tuple(Some(name), _) => Some(name),
            Value::Table(table) => table.name.as_ref(),
            _ => None,
        };
        let hint = || format!("the choices are {}", suggest::list(variants));
        visitor.visit_enum(Variant { name: written.ok_or_else(|| self.mismatch("a name", hint()))?, node: self.0 })
    }
}
