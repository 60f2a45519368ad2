//! SO2's primitive types: little-endian integers and text that ends in a zero byte.

use crate::rules::bag::Look;
use crate::rules::ids::RoomId;
use crate::rules::place::Place;

const MAX_TEXT_BYTES: usize = 255;

/// A body that is too short for its message, or holds an impossible case.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Malformed;

pub(crate) struct Reader<'a>(pub(super) &'a [u8]);

impl<'a> Reader<'a> {
    pub(super) fn read<T: Wire>(&mut self) -> Result<T, Malformed> {
        T::read(self)
    }

    pub(super) fn many<T: Wire>(&mut self, count: usize) -> Result<Vec<T>, Malformed> {
        (0..count).map(|_| self.read()).collect()
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8], Malformed> {
        self.0.split_off(..count).ok_or(Malformed)
    }
}

pub(super) trait Wire: Sized {
    fn write(&self, out: &mut Vec<u8>);
    fn read(body: &mut Reader) -> Result<Self, Malformed>;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Wire for $type {
            fn write(&self, out: &mut Vec<u8>) {
                out.extend(self.to_le_bytes());
            }

            fn read(body: &mut Reader) -> Result<Self, Malformed> {
                Ok(Self::from_le_bytes(body.take(size_of::<Self>())?.try_into().map_err(|_| Malformed)?))
            }
        }
    )*};
}

integers!(u8, u16, i16, u32);

/// Lays a struct out as its fields, in the order given.
macro_rules! in_order {
    ($name:ident { $($field:tt),* }) => {
        impl Wire for $name {
            fn write(&self, out: &mut Vec<u8>) {
                $(self.$field.write(out);)*
            }

            fn read(body: &mut Reader) -> Result<Self, Malformed> {
                Ok(Self { $($field: body.read()?),* })
            }
        }
    };
}

pub(super) use in_order;

in_order!(RoomId { 0 });
in_order!(Place { room, x, y });
in_order!(Look { outfit, acs1, acs2 });

impl Wire for bool {
    fn write(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        Ok(body.read::<u8>()? != 0)
    }
}

impl Wire for String {
    fn write(&self, out: &mut Vec<u8>) {
        let text = &self.as_bytes()[..self.floor_char_boundary(MAX_TEXT_BYTES)];
        text.split(|byte| *byte == 0).for_each(|piece| out.extend_from_slice(piece));
        out.push(0);
    }

    /// The original client's text is in a one-byte code page, so what is not UTF-8 is read as Latin-1.
    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        let bytes = body.take(body.0.iter().position(|byte| *byte == 0).ok_or(Malformed)?)?;
        body.take(1)?;
        Ok(str::from_utf8(bytes).map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned))
    }
}

impl<T: Wire, const N: usize> Wire for [T; N] {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|value| value.write(out));
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        body.many(N)?.try_into().map_err(|_| Malformed)
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
        self.1.write(out);
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        Ok((body.read()?, body.read()?))
    }
}

/// A last field, which is there if the body goes on.
impl<T: Wire> Wire for Option<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|value| value.write(out));
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        if body.0.is_empty() { Ok(None) } else { body.read().map(Some) }
    }
}

/// A last field, which fills the rest of the body with no count.
impl<T: Wire> Wire for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|value| value.write(out));
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        std::iter::from_fn(|| body.read::<Option<T>>().transpose()).collect()
    }
}

impl<T: Wire> Wire for Box<T> {
    fn write(&self, out: &mut Vec<u8>) {
        T::write(self, out);
    }

    fn read(body: &mut Reader) -> Result<Self, Malformed> {
        body.read().map(Self::new)
    }
}
