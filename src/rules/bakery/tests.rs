//! Tests of the bakery.
