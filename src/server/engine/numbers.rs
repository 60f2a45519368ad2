//! The numbers that this world has given to its mods' rooms, goods and the rest.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Ledger, Played, Problems};
use crate::rules::ids::RoomId;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Numbers>().add_world_part::<Given>().add_observer(note_progress);
}

/// The key of one name.
#[derive(Serialize, Deserialize)]
struct Given(String);

impl WorldPart for Given {
    const NAME: &str = "names";
    /// A sequence, and a name in it.
    type Key = (String, String);
}

#[derive(Resource, Default)]
struct Numbers(Ledger);

fn note_progress(restored: On<Restored>, mut numbers: ResMut<Numbers>) {
    for record in &restored.0 {
        numbers.0.note_played(match *record {
            Record::Funding(key, funding) if funding.paid > 0 || funding.complete => Played::Upgrade(key),
            Record::Unlockable { room, object } => Played::Object(room, object),
            Record::ShopSlot(room, slot, _) => Played::ShopSlot(room, slot),
            Record::Warp(key) => Played::Warp(key),
            _ => continue,
        });
    }
}

/// The content with this world's numbers. Those that are new are saved with the next commit, before anyone is told.
pub(super) fn numbered(world: &mut World, content: Arc<Content>) -> Result<Arc<Content>, Problems> {
    let mut ledger = world.resource::<Numbers>().0.clone();
    let mut saved = world.resource_mut::<Saved<Given>>();
    saved.iter().for_each(|((sequence, name), key)| ledger.insert(sequence.clone(), name.clone(), key.0.clone()));
    let content = content.numbered_by(&mut ledger)?;
    for (sequence, name, key) in ledger.iter() {
        let row = (sequence.clone(), name.clone());
        if !saved.contains_key(&row) {
            saved.insert(row, Given(key.clone()));
        }
    }
    world.insert_resource(Numbers(ledger));
    Ok(content)
}

/// Whether the room is that of a mod which is not loaded. Any other that the content lacks may be on a plain client's map.
pub(in crate::server::engine) fn is_dormant(world: &World, room: RoomId) -> bool {
    !world.resource::<ActiveContent>().rooms.contains_key(&room) && world.resource::<Numbers>().0.has_room(room)
}
