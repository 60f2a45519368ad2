//! Turns a table of messages into their structs, one enum for the direction, and its codec.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::frame::Cipher;
use super::wire::{Malformed, Reader};

/// Everything that travels in one direction.
pub(crate) trait Message: Serialize + DeserializeOwned {
    /// The most bytes in one extension message, once its chunks are joined.
    const MAX_EXTENSION: usize;

    /// Whether a message is still worth having without the parts that only a later version knows. A request is not: the
    /// server would be doing something else than it was asked.
    const SKIPS_UNKNOWN: bool;

    fn cipher() -> &'static Cipher;

    /// Appends the id and body of a message that has a binary layout. False for one that travels as CBOR.
    fn write_binary(&self, out: &mut Vec<u8>) -> bool;

    /// None for an unknown id.
    fn read_binary(id: u16, body: &mut Reader) -> Result<Option<Self>, Malformed>;

    /// The version of the extension that it came with, or 0 for one that any peer may be sent.
    fn since(&self) -> u16;

    fn is_extension(&self) -> bool {
        self.since() > 0
    }

    /// What the message is called in docs/protocol.md, and on the wire if it belongs to the extension.
    fn name(&self) -> &'static str;

    /// Hands over the message as its own type.
    fn visit(self, visitor: impl Visitor);
}

pub(crate) trait Visitor {
    fn visit<M: Send + Sync + 'static>(self, message: M);
}

macro_rules! messages {
    (
        $(#[$about:meta])* enum $direction:ident, key $key:literal, max_extension $max:expr, skips_unknown $skips:literal;
        binary { $($(#[$bin_doc:meta])* $id:literal $bin:ident { $($bin_field:ident: $bin_type:ty),* $(,)? })* }
        $(extension $since:literal {
            $($(#[$ext_doc:meta])* $ext:ident { $($ext_field:ident: $ext_type:ty),* $(,)? })*
        })*
    ) => {
        $(#[$about])*
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $direction {
            $($bin($bin),)*
            $($($ext($ext),)*)*
        }

        $(messages!(@struct $direction $(#[$bin_doc])* $bin { $($bin_field: $bin_type),* });)*
        $($(messages!(@struct $direction $(#[$ext_doc])* $ext { $($ext_field: $ext_type),* });)*)*

        impl super::Message for $direction {
            const MAX_EXTENSION: usize = $max;
            const SKIPS_UNKNOWN: bool = $skips;

            fn cipher() -> &'static super::frame::Cipher {
                static CIPHER: std::sync::LazyLock<super::frame::Cipher> =
                    std::sync::LazyLock::new(|| super::frame::Cipher::new($key));
                &CIPHER
            }

            fn write_binary(&self, out: &mut Vec<u8>) -> bool {
                use super::wire::Wire;
                match self {
                    $(Self::$bin($bin { $($bin_field),* }) => {
                        <u16 as Wire>::write(&$id, out);
                        $($bin_field.write(out);)*
                        true
                    })*
                    _ => false,
                }
            }

            fn read_binary(id: u16, body: &mut super::wire::Reader) -> Result<Option<Self>, super::wire::Malformed> {
                Ok(match id {
                    $($id => Some(Self::$bin($bin { $($bin_field: body.read()?),* })),)*
                    _ => None,
                })
            }

            fn since(&self) -> u16 {
                match self {
                    $($(Self::$ext(_) => $since,)*)*
                    _ => 0,
                }
            }

            fn name(&self) -> &'static str {
                match self {
                    $(Self::$bin(_) => stringify!($bin),)*
                    $($(Self::$ext(_) => stringify!($ext),)*)*
                }
            }

            fn visit(self, visitor: impl super::Visitor) {
                match self {
                    $(Self::$bin(message) => visitor.visit(message),)*
                    $($(Self::$ext(message) => visitor.visit(message),)*)*
                }
            }
        }
    };
    (@struct $direction:ident $(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name {
            $(pub $field: $type,)*
        }

        impl From<$name> for $direction {
            fn from(message: $name) -> Self {
                Self::$name(message)
            }
        }
    };
}
