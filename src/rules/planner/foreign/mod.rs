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
