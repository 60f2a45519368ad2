//! A host's slips, against the real program.
