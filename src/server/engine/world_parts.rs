//! What features keep about the world: single values, and rows that are written and deleted one at a time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::accounts::AccountDeleted;
use super::holdings::{AccountLoaded, AccountUnloaded};
use super::parts::to_json;
use crate::server::prelude::*;
use crate::store::{AccountId, PERSONAL_PARTS};

/// One row of a [`Saved`] resource.
pub(crate) trait WorldPart: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its name in the database.
    const NAME: &str;
    /// `()` for a single value.
    type Key: Ord + Clone + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// The account that takes this row along when it is deleted.
    fn owner(_: &Self::Key) -> Option<AccountId> {
        None
    }
}

/// Every row of one part, or of one of the [`PERSONAL_PARTS`] those of the accounts that are loaded. Those that are
/// touched are written with the update's commit.
#[derive(Resource, Deref)]
pub(in crate::server) struct Saved<T: WorldPart> {
    #[deref]
    rows: BTreeMap<T::Key, T>,
    touched: Touched<T::Key>,
}

struct Touched<K> {
    keys: BTreeSet<K>,
    /// Shared by every part, so that the many updates which touch none need not visit each.
    in_any_part: Arc<AtomicBool>,
}

impl<K: Ord> Touched<K> {
    fn add(&mut self, key: K) {
        self.keys.insert(key);
        self.in_any_part.store(true, Relaxed);
    }
}

impl<T: WorldPart> Saved<T> {
    pub fn insert(&mut self, key: T::Key, row: T) {
        self.touched.add(key.clone());
        self.rows.insert(key, row);
    }

    pub fn edit(&mut self, key: &T::Key) -> Option<&mut T> {
        self.rows.get_mut(key).inspect(|_| self.touched.add(key.clone()))
    }

    pub fn remove(&mut self, key: &T::Key) -> Option<T> {
        self.rows.remove(key).inspect(|_| self.touched.add(key.clone()))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&T::Key, &T) -> bool) {
        self.rows.extract_if(.., |key, row| !keep(key, row)).for_each(|(key, _)| self.touched.add(key));
    }

    fn write_touched(&mut self, records: &mut Vec<Record>) {
        for key in std::mem::take(&mut self.touched.keys) {
            let json = self.rows.get(&key).map(to_json);
            records.push(Record::WorldPart { part: T::NAME.to_owned(), key: to_json(&key), json });
        }
    }
}

#[derive(Resource, Default)]
struct WorldParts {
    codecs: Vec<Codec>,
    is_any_touched: Arc<AtomicBool>,
}

#[derive(Clone, Copy)]
struct Codec {
    name: &'static str,
    write_touched: fn(&mut World, &mut Vec<Record>),
    check: fn(&[Record]) -> serde_json::Result<()>,
}

pub(super) fn register<T: WorldPart>(app: &mut App) {
    let mut parts = app.world_mut().get_resource_or_init::<WorldParts>();
    assert!(parts.codecs.iter().all(|codec| codec.name != T::NAME), "two parts of the world are called {}", T::NAME);
    parts.codecs.push(Codec {
        name: T::NAME,
        write_touched: |world, records| {
            world.resource_mut::<Saved<T>>().bypass_change_detection().write_touched(records)
        },
        check: |records| stored_rows::<T>(records).map(drop),
    });
    let touched = Touched { keys: BTreeSet::new(), in_any_part: parts.is_any_touched.clone() };
    app.insert_resource(Saved::<T> { rows: BTreeMap::new(), touched })
        .add_observer(|restored: On<Restored>, mut saved: ResMut<Saved<T>>| {
            saved.rows = stored_rows(&restored.0).expect("parts are checked when the world is opened");
        })
        .add_observer(|deleted: On<AccountDeleted>, mut saved: ResMut<Saved<T>>| {
            saved.retain(|key, _| T::owner(key) != Some(deleted.0));
        });
    if PERSONAL_PARTS.contains(&T::NAME) {
        app.add_observer(|loaded: On<AccountLoaded>, mut saved: ResMut<Saved<T>>| {
            saved.rows.extend(stored_rows(&loaded.records).expect("parts are checked as they are loaded"));
        })
        .add_observer(|unloaded: On<AccountUnloaded>, mut saved: ResMut<Saved<T>>| {
            saved.rows.retain(|key, _| T::owner(key) != Some(unloaded.0));
        });
    }
}

/// The rows of one part, from a world's records.
pub(crate) fn stored_rows<T: WorldPart>(records: &[Record]) -> serde_json::Result<BTreeMap<T::Key, T>> {
    let rows = records.iter().filter_map(|record| match record {
        Record::WorldPart { part, key, json: Some(json) } if part == T::NAME => Some((key, json)),
        _ => None,
    });
    rows.map(|(key, json)| Ok((serde_json::from_str(key)?, serde_json::from_str(json)?))).collect()
}

/// The records for every row that has been touched since the last call.
pub(super) fn take_touched(world: &mut World) -> Vec<Record> {
    let (parts, mut records) = (world.resource::<WorldParts>(), Vec::new());
    if parts.is_any_touched.swap(false, Relaxed) {
        parts.codecs.clone().into_iter().for_each(|codec| (codec.write_touched)(world, &mut records));
    }
    records
}

/// Each part that cannot be read, described, with the reason.
pub(super) fn unreadable(world: &World, records: &[Record]) -> impl Iterator<Item = (String, serde_json::Error)> {
    let codecs = world.resource::<WorldParts>().codecs.iter();
    codecs.filter_map(|codec| Some((format!("the world's {}", codec.name), (codec.check)(records).err()?)))
}
