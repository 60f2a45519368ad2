//! This release and the first one get along.
