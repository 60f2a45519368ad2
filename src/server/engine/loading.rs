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
    let faults = faults.map(|(what, error)| Unloadable::of_json(&what, &error));
    // A newer version may have changed the other parts too, so one sign of it outweighs any damage.
    faults.min_by_key(|fault| matches!(fault, Unloadable::Damaged(_))).map_or(Ok(()), Err)
}
