//! One edit in the making: what it does to rooms, and the same in the mod's text.

use std::collections::{BTreeMap, BTreeSet};

use super::lists::List;
use super::pages::{Pages, RonFiles};
use super::spelling::{Fields, resident_fields, tuple};
use super::{EditError, Item, Piece, Workbench};
use crate::rules::catalog::{Room, Thing};
use crate::rules::ids::RoomId;

/// What a room is, apart from what stands in it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct RoomPlan {
    pub name: String,
    pub width: f32,
    pub scenery: String,
}

pub(crate) struct Sheet<'a> {
    pub(super) bench: &'a Workbench,
    pub(super) pages: Pages,
    /// Those that it has changed.
    rooms: BTreeMap<RoomId, Room>,
    /// The other mods whose names it has written.
    pub(super) needed: BTreeSet<String>,
}

impl<'a> Sheet<'a> {
    pub(super) fn open(bench: &'a Workbench, files: RonFiles) -> Result<Self, EditError> {
        Ok(Self { bench, pages: Pages::open(files)?, rooms: BTreeMap::new(), needed: BTreeSet::new() })
    }

    pub(super) fn close(mut self) -> Result<(RonFiles, BTreeMap<RoomId, Room>), EditError> {
        let manifest = self.pages.manifest().ok_or(EditError::Gone)?;
        for id in &self.needed {
            // An id may have a range of versions after it.
            let listed = ["depends", "optional"].map(|field| manifest.texts(&[field])).concat();
            let is_listed =
                listed.iter().any(|it| it.trim().split([' ', '<', '>', '=', '^', '~']).next() == Some(id.as_str()));
            match manifest.listed(&["depends"]) {
                _ if is_listed => {}
                Some(_) => manifest.push(&["depends"], &format!("{id:?}"))?,
                None => manifest.set(&["depends"], &format!("[{id:?}]"))?,
            }
        }
        Ok((self.pages.close(), self.rooms))
    }

    pub fn add(&mut self, room: RoomId, piece: Piece) -> Result<Item, EditError> {
        Ok(match piece {
            Piece::Thing(thing) => {
                let stem = self.bench.stem(&self.bench.content().short_name(thing.sprite.as_deref().unwrap_or("door")));
                let (given, usual) = (self.thing_fields(&thing), self.thing_fields(&Piece::decoration("")));
                let key = self.add_entry(room, "things", &stem, given, &usual)?;
                self.room(room)?.things.insert(key.clone(), thing);
                Item::Thing(key)
            }
            Piece::Resident(name, mut resident) => {
                let content = self.bench.content();
                let worn = |section, id| Some(id).filter(|id| content.base_goods(section).contains(id)).unwrap_or(0);
                (resident.outfit, resident.accessory) =
                    (worn("outfits", resident.outfit), worn("accessories", resident.accessory));
                let usual = [("outfit", "0"), ("accessory", "0"), ("lines", "[]")].map(|(it, ron)| (it, ron.into()));
                let name = self.add_entry(room, "residents", &name, resident_fields(&resident), &usual)?;
                self.room(room)?.residents.insert(name.clone(), resident);
                Item::Resident(name)
            }
            Piece::Platform(platform) => {
                let index = self.push(room, "platforms", &piece)?;
                self.room(room)?.platforms.insert(index, platform);
                Item::Platform(index)
            }
            Piece::Coin(coin) => {
                let index = self.push(room, "coins", &piece)?;
                self.room(room)?.coins.insert(index, coin);
                Item::Coin(index)
            }
        })
    }

    /// Writes only the fields that differ. The item is another afterwards if it is a resident with a new name.
    pub fn change(&mut self, room: RoomId, item: &Item, piece: Piece) -> Result<Item, EditError> {
        let old = self.room(room)?.piece(item).ok_or(EditError::Gone)?;
        match (item, old, &piece) {
            (Item::Thing(key), Piece::Thing(old), Piece::Thing(new)) => {
                self.change_thing(room, key, new.clone())?;
                self.keep_way_back(room, &old, new)?;
            }
            (Item::Resident(key), Piece::Resident(_, old), Piece::Resident(name, new)) => {
                let (at, written) = (self.room_key(room), self.written(key));
                let path = ["rooms", at.as_str(), "residents", written.as_str()];
                self.set_fields(&path, resident_fields(new), &resident_fields(&old))?;
                self.room(room)?.residents.insert(key.clone(), new.clone());
                if !name.is_empty() && name != key && *name != written && self.bench.defines(room, item) {
                    let name = self.free_key(room, "residents", name)?;
                    self.pages.with(&path).into_iter().try_for_each(|it| it.rename(&path, &name))?;
                    let name = self.bench.key_until_loaded(&name);
                    let residents = &mut self.room(room)?.residents;
                    let index = residents.shift_remove_full(key).map_or(0, |(index, ..)| index);
                    residents.shift_insert(index, name.clone(), new.clone());
                    return Ok(Item::Resident(name));
                }
            }
            (&Item::Platform(index), old, &Piece::Platform(platform)) if tuple(&old) != tuple(&piece) => {
                self.with_list(room, "platforms", |list| list.set(index, Some(&tuple(&piece))))?;
                self.room(room)?.platforms[index] = platform;
            }
            (&Item::Coin(index), old, &Piece::Coin(coin)) if tuple(&old) != tuple(&piece) => {
                self.with_list(room, "coins", |list| list.set(index, Some(&tuple(&piece))))?;
                self.room(room)?.coins[index] = coin;
            }
            _ => {}
        }
        Ok(item.clone())
    }

    pub fn remove(&mut self, room: RoomId, item: &Item) -> Result<(), EditError> {
        self.room(room)?.piece(item).ok_or(EditError::Gone)?;
        match item {
            Item::Thing(key) | Item::Resident(key) => {
                let (at, written) = (self.room_key(room), self.written(key));
                let path = ["rooms", at.as_str(), item.field(), written.as_str()];
                if self.bench.defines(room, item) {
                    self.pages.with(&path).into_iter().try_for_each(|it| it.remove(&path))?;
                } else {
                    self.pages.set(&path, "Remove")?;
                }
            }
            Item::Platform(index) | Item::Coin(index) => {
                self.with_list(room, item.field(), |list| list.set(*index, None))?;
            }
        }
        self.room(room)?.take_out(item);
        Ok(())
    }

    pub fn replan(&mut self, id: RoomId, plan: &RoomPlan) -> Result<(), EditError> {
        let room = self.room(id)?;
        let old = RoomPlan {
            name: std::mem::replace(&mut room.name, plan.name.clone()),
            width: std::mem::replace(&mut room.width, plan.width),
            scenery: room.scenery.replace(plan.scenery.clone()).unwrap_or_default(),
        };
        let (at, new, old) = (self.room_key(id), self.plan_fields(plan), self.plan_fields(&old));
        self.set_fields(&["rooms", at.as_str()], new, &old)
    }

    pub(super) fn room(&mut self, id: RoomId) -> Result<&mut Room, EditError> {
        let known = self.bench.room(id).ok_or(EditError::Gone)?;
        Ok(self.rooms.entry(id).or_insert_with(|| known.clone()))
    }

    pub(super) fn change_thing(&mut self, room: RoomId, key: &str, new: Thing) -> Result<(), EditError> {
        let old = self.room(room)?.things.insert(key.to_owned(), new.clone()).ok_or(EditError::Gone)?;
        let (at, key) = (self.room_key(room), self.written(key));
        let (new, old) = (self.thing_fields(&new), self.thing_fields(&old));
        self.set_fields(&["rooms", at.as_str(), "things", key.as_str()], new, &old)
    }

    pub(super) fn set_fields(&mut self, path: &[&str], new: Fields, old: &[(&str, String)]) -> Result<(), EditError> {
        for (field, value) in new.into_iter().filter(|field| !old.contains(field)) {
            self.pages.set(&[path, &[field]].concat(), &value)?;
        }
        Ok(())
    }

    /// Returns the entry's key.
    fn add_entry(
        &mut self,
        room: RoomId,
        field: &str,
        stem: &str,
        given: Fields,
        usual: &[(&str, String)],
    ) -> Result<String, EditError> {
        let (at, key) = (self.room_key(room), self.free_key(room, field, stem)?);
        let given = given.iter().filter(|field| field.0 == "x" || !usual.contains(field));
        let given: Vec<_> = given.map(|(field, value)| format!("{field}: {value}")).collect();
        self.pages.set(&["rooms", at.as_str(), field, key.as_str()], &format!("({})", given.join(", ")))?;
        Ok(self.bench.key_until_loaded(&key))
    }

    /// `stem`, or that with a number: a key that neither the room nor the mod's text has, even as a removed one.
    fn free_key(&mut self, id: RoomId, field: &str, stem: &str) -> Result<String, EditError> {
        let (at, bench) = (self.room_key(id), self.bench);
        let loaded = bench.content().room_node(id).and_then(|room| room.entry(field)?.node.table());
        let keys = loaded.into_iter().flat_map(|table| table.entries.keys());
        let taken: BTreeSet<_> = keys.map(|key| bench.written(key)).collect();
        let is_free =
            |key: &String| !taken.contains(key) && self.pages.with(&["rooms", &at, field, key.as_str()]).is_empty();
        numbered(stem).find(is_free).ok_or(EditError::Gone)
    }

    /// Returns the new item's place in the list.
    fn push(&mut self, room: RoomId, field: &str, piece: &Piece) -> Result<usize, EditError> {
        self.with_list(room, field, |list| {
            let index = list.items.len();
            list.push(&tuple(piece)).map(|()| index)
        })
    }

    fn with_list<T>(
        &mut self,
        id: RoomId,
        field: &str,
        edit: impl FnOnce(List) -> Result<T, EditError>,
    ) -> Result<T, EditError> {
        let (at, bench) = (self.room_key(id), self.bench);
        let room = self.room(id)?;
        let listed = room.items().filter(|item| item.field() == field).filter_map(|item| room.piece(&item));
        let mut items: Vec<_> = listed.map(|piece| tuple(&piece)).collect();
        let layer = bench.content().mods().iter().position(|it| it.id() == bench.id).unwrap_or(usize::MAX);
        let loaded = bench.content().room_node(id).and_then(|room| room.entry(field));
        let later = loaded.iter().flat_map(|list| list.node.items()).filter(|it| it.place.file.layer > layer).count();
        items.truncate(items.len().saturating_sub(later));
        edit(List { pages: &mut self.pages, path: ["rooms", &at, field], items, is_own_room: bench.defines_room(id) })
    }
}

/// `tree`, `tree_2`, `tree_3` and so on.
pub(super) fn numbered(stem: &str) -> impl Iterator<Item = String> {
    (1..=u16::MAX).map(move |number| if number == 1 { stem.to_owned() } else { format!("{stem}_{number}") })
}
