//! A world is known by its key.
