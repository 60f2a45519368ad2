//! A host decides who comes in.
