//! Machines, facts, saved state of the world, and transfers.
