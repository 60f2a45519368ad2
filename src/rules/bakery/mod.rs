//! The cookie bakery: its tables, its rules, and one player's live bakery.
//!
//! Content gives an [`EconomyDef`], which is checked and compiled into an [`Economy`]. A [`State`] is a bakery at one
//! instant under that economy, and holds every rule about prices, rates and sugar lumps. The planner works on states
//! directly. A [`Bakery`] is what gets saved and sent: it turns into a state for each operation.

mod check;
mod definition;
mod economy;
mod events;
mod follow;
mod live;
#[cfg(feature = "client")]
mod offers;
mod production;
mod state;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use definition::EconomyDef;
#[cfg(feature = "client")]
pub(crate) use definition::Effect;
pub(crate) use economy::{Action, BuildingId, Economy, UpgradeId};
pub(crate) use events::{BakeryEvent, BakeryRefusal};
pub(crate) use follow::Move;
pub(crate) use live::Bakery;
#[cfg(feature = "client")]
pub(crate) use offers::Offer;
pub(crate) use production::Production;
pub(crate) use state::State;

/// Every price, rate and total stops here, whatever a mod multiplies by. The room left above it is for sums.
pub(crate) const MAX_COOKIES: f64 = 1e300;

/// The longest that the two tables can be.
pub(crate) const MAX_BUILDINGS: usize = 256;
pub(crate) const MAX_UPGRADES: usize = 8192;

/// The most that anyone owns of one building. Base prices reach [`MAX_COOKIES`] at about half of this.
pub(crate) const MAX_OWNED: u32 = 10_000;

/// The most moves in a route. The longest that the base game can plan has about a tenth as many.
pub(crate) const MAX_MOVES: usize = 10_000;

/// Holds a sum or product of finite numbers at [`MAX_COOKIES`], so that no infinity is left to meet a zero.
fn capped(number: f64) -> f64 {
    if number < MAX_COOKIES { number } else { MAX_COOKIES }
}
