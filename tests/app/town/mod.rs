//! Town life, where a test needs the wire's own types or a saved part. The rest is in `stories`.

mod board;
mod civic;
mod cooking;
mod festival;

use super::harness::*;
