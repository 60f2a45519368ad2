//! A world's SQLite database: opening it safely, reading what is needed of it, and committing changes on a thread of their own.

mod backup;
mod database;
mod error;
mod figures;
mod files;
mod folder;
mod format;
mod header;
mod lock;
mod orders;
mod rankings;
mod read;
mod records;
mod rotation;
mod wal;
mod write;
mod writer;

pub(crate) use self::database::Database;
pub(crate) use self::error::StoreError;
pub(crate) use self::folder::WorldFolder;
pub(crate) use self::orders::Order;
pub(crate) use self::rankings::{Ranking, Rankings};
pub(crate) use self::records::*;
pub(crate) use self::writer::{Notice, Writer};
