//! Whether a save really loads. What cannot be read must never be taken for a fresh start.

use super::{parts, world_parts};
use crate::net::Inbox;
use crate::server::prelude::*;
use crate::store::Unloadable;

/// Reads every part in `records` as a server would. A part that no feature has registered is kept but not judged.
pub(crate) fn check_save(records: &[Record]) -> Result<(), Unloadable> {
    let mut features = App::empty();
    features.insert_resource(Policy::default()).insert_resource(Inbox::new().1).add_plugins(crate::server::plugin);
    let world = features.world();
    let faults = parts::unreadable(world, records).chain(world_parts::unreadable(world, records));
    Unloadable::gravest(faults.map(|(what, error)| Unloadable::of_json(&what, &error)))
}
