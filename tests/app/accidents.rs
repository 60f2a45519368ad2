//! A host's slips and a machine's faults lose nothing.
