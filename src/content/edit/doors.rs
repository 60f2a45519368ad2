//! Doors come in pairs, so that nobody has to work out where one should arrive.

use super::sheet::numbered;
use super::{EditError, Item, Piece, RoomPlan, Sheet};
use crate::rules::catalog::{Room, Thing, Use};
use crate::rules::ids::RoomId;

/// Where a door back stands, if that is free.
const WAY_BACK_X: f32 = 200.0;
/// How far apart two things must be for the action key to tell them apart.
const ELBOW_ROOM: f32 = 120.0;
/// A door that arrives this near to another is its partner.
const DOORSTEP: f32 = 60.0;
/// A format 1 mod numbers its rooms. SO2's own end well below this.
const FIRST_NUMBER: u16 = 1000;

/// Where a door leads.
#[derive(Debug, Clone)]
pub(crate) enum Target {
    Room(RoomId),
    New(RoomPlan),
}

impl Sheet<'_> {
    /// Makes a thing a door, and gives the other room a door back unless it has one. Returns a new room's key.
    pub fn link(&mut self, here: RoomId, item: &Item, target: &Target) -> Result<Option<String>, EditError> {
        let (Item::Thing(key), Some(Piece::Thing(door))) = (item, self.room(here)?.piece(item)) else {
            return Err(EditError::Gone);
        };
        let (sprite, way_back) =
            (door.sprite.clone().unwrap_or("signpost".into()), Use::Door { room: here, x: door.x });
        match target {
            &Target::Room(room) => {
                let there = self.room(room)?;
                let partner = there.things.values().find(|it| arrives_at(it, here, door.x)).map(|it| it.x);
                let x = partner.unwrap_or_else(|| free_spot(there));
                if partner.is_none() {
                    self.add(room, Piece::Thing(Thing::standing(&sprite, x, way_back)))?;
                }
                self.change_thing(here, key, Thing { does: Some(Use::Door { room, x }), ..door })?;
                Ok(None)
            }
            Target::New(plan) => {
                let (name, fields) = (self.free_room_key(&plan.name)?, self.plan_fields(plan));
                self.set_fields(&["rooms", name.as_str()], fields, &[])?;
                if let Some(songs) = self.songs_for(plan) {
                    self.pages.set(&["rooms", &name, "songs"], &format!("{songs:?}"))?;
                }
                let (sprite, home) = (self.written(&sprite), self.room_as_written(here));
                let back = format!("(sprite: {sprite:?}, x: {WAY_BACK_X}, does: Door(room: {home}, x: {}))", door.x);
                self.pages.set(&["rooms", &name, "things", "way_back"], &back)?;

                // The room has no number until it is loaded, so only the text can lead there.
                let room = if self.bench.has_names { format!("{name:?}") } else { name.clone() };
                let (at, key) = (self.room_key(here), self.written(key));
                let does = format!("Door(room: {room}, x: {WAY_BACK_X})");
                self.pages.set(&["rooms", &at, "things", &key, "does"], &does)?;
                Ok(Some(name))
            }
        }
    }

    /// Takes out a room of the mod's own, and the doors that lead to it.
    pub fn remove_room(&mut self, gone: RoomId) -> Result<(), EditError> {
        let bench = self.bench;
        for id in bench.content().rooms.keys().filter(|id| **id != gone) {
            for (key, thing) in bench.room(*id).into_iter().flat_map(|room| &room.things) {
                let door = Item::Thing(key.clone());
                if matches!(thing.does, Some(Use::Door { room, .. }) if room == gone) && bench.defines(*id, &door) {
                    self.remove(*id, &door)?;
                }
            }
        }
        let key = self.room_key(gone);
        let path = ["rooms", key.as_str()];
        Ok(self.pages.with(&path).into_iter().try_for_each(|document| document.remove(&path))?)
    }

    /// When a door moves, those that arrive at it follow.
    pub(super) fn keep_way_back(&mut self, here: RoomId, old: &Thing, new: &Thing) -> Result<(), EditError> {
        let Some(Use::Door { room, .. }) = old.does.clone().filter(|_| old.x != new.x) else { return Ok(()) };
        let things = self.room(room)?.things.clone();
        for (key, partner) in things.into_iter().filter(|(_, it)| arrives_at(it, here, old.x)) {
            self.change_thing(room, &key, Thing { does: Some(Use::Door { room: here, x: new.x }), ..partner })?;
        }
        Ok(())
    }

    /// Those of a room of the base game that looks the same.
    fn songs_for(&self, plan: &RoomPlan) -> Option<(u8, u8)> {
        let (content, scenery) = (self.bench.content(), Some(&plan.scenery));
        let songs_layer =
            |id: RoomId| content.room_node(id).and_then(|it| it.entry("songs")).map(|it| it.node.place.file.layer);
        content
            .rooms
            .iter()
            .find(|(id, room)| room.scenery.as_ref() == scenery && songs_layer(**id) == Some(0))?
            .1
            .songs
    }

    fn free_room_key(&mut self, name: &str) -> Result<String, EditError> {
        let (bench, stem) = (self.bench, self.bench.stem(name));
        let is_free = |key: &String| bench.room_keyed(key).is_none() && self.pages.with(&["rooms", key]).is_empty();
        let key = match bench.has_names {
            true => numbered(&stem).find(is_free),
            false => (FIRST_NUMBER..u16::MAX).map(|number| number.to_string()).find(is_free),
        };
        key.ok_or(EditError::Gone)
    }
}

impl Room {
    /// Where its door to that room stands, or else its middle.
    pub fn way_in_from(&self, other: RoomId) -> f32 {
        let door = self.things.values().rfind(|it| matches!(it.does, Some(Use::Door { room, .. }) if room == other));
        door.map_or(self.width / 2.0, |door| door.x)
    }
}

fn arrives_at(thing: &Thing, at: RoomId, spot: f32) -> bool {
    matches!(thing.does, Some(Use::Door { room, x }) if room == at && (x - spot).abs() <= DOORSTEP)
}

/// The first place with room for a door, or else the one with the most.
fn free_spot(room: &Room) -> f32 {
    let things = room.things.values().filter(|thing| thing.parallax == 1.0).map(|thing| thing.x);
    let taken: Vec<f32> = things.chain(room.residents.values().map(|resident| resident.x)).collect();
    let crowding = |x: &u32| taken.iter().map(|other| (ELBOW_ROOM - (other - *x as f32).abs()) as u32).max();
    let spots = (WAY_BACK_X as u32..(room.width - ELBOW_ROOM) as u32).step_by(20);
    spots.min_by_key(crowding).map_or(WAY_BACK_X, |x| x as f32)
}
