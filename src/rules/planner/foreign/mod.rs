//! What other programs write: Cookie Clicker's saves and CookieRouter's routes.

mod envelope;
mod names;
mod router;
mod save;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use names::upgrade_named;
pub(crate) use router::{Retimed, RouterError, RouterLeg, is_router_file, read_router};
pub(crate) use save::{LeftOut, MAX_SAVE_BYTES, Save, SaveError, is_save};

/// Our time and another program's are the same if they are this close, relative to their size.
pub(crate) const SAME_TIME: f64 = 1e-9;
